//! Keeps the lists of a search within its memory budget.

use std::collections::BinaryHeap;

use crate::Budget;
use crate::budget::Stopped;

/// The bytes that a search may still take.
pub(crate) struct Allowance<'a> {
    pub(crate) bytes: usize,
    budget: &'a Budget,
}

impl<'a> Allowance<'a> {
    /// However large the budget, the allowance keeps the numbers of states within 32 bits.
    pub(crate) fn of(budget: &'a Budget) -> Self {
        Self { bytes: budget.bytes().min(u32::MAX as usize), budget }
    }

    /// Trades a block for a larger one. Both exist while the contents move.
    pub(crate) fn trade(&mut self, old_bytes: usize, new_bytes: usize) -> Result<(), Stopped> {
        self.bytes = self.bytes.checked_sub(new_bytes).ok_or(Stopped)? + old_bytes;
        Ok(())
    }

    /// Makes sure that `items` can take `more` without growing.
    #[inline(always)]
    pub(crate) fn reserve<T: Copy>(
        &mut self,
        items: &mut Vec<T>,
        more: usize,
    ) -> Result<(), Stopped> {
        if items.capacity() - items.len() >= more { Ok(()) } else { self.grow(items, more) }
    }

    /// Adds an item to a heap, and counts the heap's growth as that of a list.
    pub(crate) fn push<T: Copy + Ord>(
        &mut self,
        heap: &mut BinaryHeap<T>,
        item: T,
    ) -> Result<(), Stopped> {
        if heap.len() == heap.capacity() {
            let mut items = std::mem::take(heap).into_vec();
            self.grow(&mut items, 1)?;
            *heap = items.into();
        }
        heap.push(item);
        Ok(())
    }

    #[cold]
    fn grow<T: Copy>(&mut self, items: &mut Vec<T>, more: usize) -> Result<(), Stopped> {
        let capacity = 2 * (items.len() + more).max(16);
        self.trade(items.capacity() * size_of::<T>(), capacity * size_of::<T>())?;
        self.budget.grow(items, capacity)
    }
}
