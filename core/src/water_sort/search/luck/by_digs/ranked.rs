//! A small priority queue that needs no allocation, for the moves of one position.

use super::MOST_CUPS;
use crate::water_sort::sets::Array;

/// Cups or colours, each with a rank of up to 24 bits. Most positions are settled by the first.
#[derive(Default)]
pub(super) struct Ranked {
    entries: Array<u32, MOST_CUPS>,
    count: u8,
}

impl Ranked {
    pub(super) fn only(item: u8) -> Self {
        let mut ranked = Self::default();
        ranked.push(0, item);
        ranked
    }

    pub(super) fn push(&mut self, rank: u32, item: u8) {
        self.entries[self.count] = rank << 8 | u32::from(item);
        self.count += 1;
    }

    /// Takes out the item of the highest rank.
    pub(super) fn pop(&mut self) -> Option<u8> {
        let best = (0..self.count).max_by_key(|&index| self.entries[index])?;
        self.count -= 1;
        let last = self.entries[self.count];
        Some(std::mem::replace(&mut self.entries[best], last) as u8)
    }
}
