//! A priority queue. The standard one cannot be stopped while it grows.

use crate::allowance::Allowance;
use crate::budget::Stopped;

/// A binary heap, with its least item first.
pub(super) struct Queue<T>(Vec<T>);

impl<T: Copy + Ord> Queue<T> {
    pub(super) fn new() -> Self {
        Self(Vec::new())
    }

    pub(super) fn push(&mut self, item: T, allowance: &mut Allowance) -> Result<(), Stopped> {
        let heap = &mut self.0;
        allowance.reserve(heap, 1)?;
        let mut place = heap.len();
        heap.push(item);
        while place > 0 && item < heap[(place - 1) / 2] {
            heap.swap(place, (place - 1) / 2);
            place = (place - 1) / 2;
        }
        Ok(())
    }

    pub(super) fn pop(&mut self) -> Option<T> {
        let heap = &mut self.0;
        let least = (!heap.is_empty()).then(|| heap.swap_remove(0))?;
        let mut place = 0;
        loop {
            let children = 2 * place + 1..heap.len().min(2 * place + 3);
            match children.min_by_key(|&child| heap[child]) {
                Some(child) if heap[child] < heap[place] => {
                    heap.swap(place, child);
                    place = child;
                }
                _ => return Some(least),
            }
        }
    }
}
