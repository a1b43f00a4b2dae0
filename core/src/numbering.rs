//! Numbers positions in the order in which a search meets them.

use crate::allowance::Allowance;
use crate::budget::{Meter, Stopped};

/// Positions that are lists of `width` numbers, stored end to end under a hash index.
pub(crate) struct Numbering {
    width: usize,
    positions: Vec<u32>,
    /// A position's number plus one, so that zeroed memory is free slots.
    slots: Vec<u32>,
    count: usize,
}

impl Numbering {
    pub(crate) fn new(width: usize) -> Self {
        Self { width, positions: Vec::new(), slots: Vec::new(), count: 0 }
    }

    pub(crate) fn position(&self, number: usize) -> &[u32] {
        &self.positions[number * self.width..][..self.width]
    }

    /// The position's number. A new one gets the next, counting from 0.
    pub(crate) fn number(
        &mut self,
        position: &[u32],
        allowance: &mut Allowance,
        meter: &mut Meter,
    ) -> Result<usize, Stopped> {
        if self.count >= self.slots.len() / 2 {
            self.grow(allowance, meter)?;
        }
        let slot = self.slot(position);
        if self.slots[slot] == 0 {
            allowance.reserve(&mut self.positions, self.width)?;
            self.positions.extend_from_slice(position);
            self.count += 1;
            self.slots[slot] = self.count as u32;
        }
        Ok(self.slots[slot] as usize - 1)
    }

    /// The slot that holds `position`, or the free one where it belongs.
    fn slot(&self, position: &[u32]) -> usize {
        let mut slot = first_slot(position, self.slots.len());
        while self.slots[slot] != 0 && self.position(self.slots[slot] as usize - 1) != position {
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        slot
    }

    fn grow(&mut self, allowance: &mut Allowance, meter: &mut Meter) -> Result<(), Stopped> {
        let size = (2 * self.slots.len()).max(64);
        allowance.trade(size_of_val(&*self.slots), size * size_of::<u32>())?;
        self.slots = vec![0; size];
        for number in 0..self.count {
            meter.step()?;
            let slot = self.slot(self.position(number));
            self.slots[slot] = number as u32 + 1;
        }
        Ok(())
    }
}

/// Where to start looking for a position among a power of two of slots.
#[inline(always)]
pub(crate) fn first_slot(position: &[u32], slots: usize) -> usize {
    let hash = position.iter().fold(0u64, |hash, &part| {
        (hash.rotate_left(32) ^ u64::from(part)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    });
    (hash >> (64 - slots.ilog2())) as usize
}
