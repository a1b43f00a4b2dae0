//! The states that a search has met, kept within its memory budget.

use super::space::Faces;
use crate::allowance::Allowance;
use crate::budget::{Meter, Stopped};
use crate::numbering::first_slot;

pub(super) trait Seen<const N: usize> {
    /// Makes room for `more` states.
    fn reserve(
        &mut self,
        more: usize,
        allowance: &mut Allowance,
        meter: &mut Meter,
    ) -> Result<(), Stopped>;

    /// Records a state that a move has led to, and says whether it is new.
    fn insert(&mut self, state: [u32; N]) -> bool;
}

/// A bit for every state that a move can lead to.
pub(super) struct Bits<const N: usize> {
    faces: Faces<N>,
    words: Vec<u64>,
}

impl<const N: usize> Bits<N> {
    /// `None` if the bits would take more than half of the allowance.
    pub(super) fn new(capacities: [u32; N], allowance: &mut Allowance) -> Option<Self> {
        let faces = Faces::new(capacities)?;
        let words = faces.count.div_ceil(64);
        let bytes = words * size_of::<u64>();
        (bytes <= allowance.bytes / 2).then(|| {
            allowance.bytes -= bytes;
            Self { faces, words: vec![0; words] }
        })
    }
}

impl<const N: usize> Seen<N> for Bits<N> {
    #[inline(always)]
    fn reserve(&mut self, _: usize, _: &mut Allowance, _: &mut Meter) -> Result<(), Stopped> {
        Ok(())
    }

    #[inline(always)]
    fn insert(&mut self, state: [u32; N]) -> bool {
        let number = self.faces.number(state);
        let (word, bit) = (&mut self.words[number / 64], 1 << (number % 64));
        let new = *word & bit == 0;
        if new {
            *word |= bit;
        }
        new
    }
}

/// A hash set of whole states. The standard one cannot be stopped while it grows, which at this
/// size would overrun a deadline.
#[derive(Default)]
pub(super) struct StateSet<const N: usize> {
    /// States with their bits inverted, so that zeroed memory is free slots.
    slots: Vec<[u32; N]>,
    len: usize,
}

impl<const N: usize> StateSet<N> {
    const FREE: [u32; N] = [0; N];

    /// The slot that holds `key`, or the free one where it belongs.
    #[inline(always)]
    fn slot(&mut self, key: [u32; N]) -> &mut [u32; N] {
        let mut place = first_slot(&key, self.slots.len());
        while self.slots[place] != key && self.slots[place] != Self::FREE {
            place = (place + 1) & (self.slots.len() - 1);
        }
        &mut self.slots[place]
    }
}

impl<const N: usize> Seen<N> for StateSet<N> {
    fn reserve(
        &mut self,
        more: usize,
        allowance: &mut Allowance,
        meter: &mut Meter,
    ) -> Result<(), Stopped> {
        if self.len + more <= self.slots.len() / 4 * 3 {
            return Ok(());
        }
        let count = (2 * self.slots.len()).max(256);
        allowance.trade(size_of_val(&*self.slots), count * size_of::<[u32; N]>())?;
        for key in std::mem::replace(&mut self.slots, vec![Self::FREE; count]) {
            meter.step()?;
            if key != Self::FREE {
                *self.slot(key) = key;
            }
        }
        Ok(())
    }

    #[inline]
    fn insert(&mut self, state: [u32; N]) -> bool {
        let key = state.map(|amount| !amount);
        let new = std::mem::replace(self.slot(key), key) != key;
        self.len += usize::from(new);
        new
    }
}
