//! When locked cups open.

use super::position::Homes;
use crate::water_sort::board::{Lock, LockView};
use crate::water_sort::search::sleep_set::SleepSet;
use crate::water_sort::sets::CupSet;

impl<S: CupSet> Homes<'_, S> {
    /// Opens each lock that is due, and then each that this makes due.
    pub(super) fn open_locks(&mut self) {
        while let Some(cup) = self.now.locked.cups().find(|&cup| self.is_due(cup)) {
            self.take_out_of_key(cup);
            self.now.locked = self.now.locked ^ S::of(cup);
            self.add_to_key(cup);
            self.now.asleep = SleepSet::default();
        }
    }

    /// Whether a locked cup might open, for the deadlock test. `shown` gives how many layers of a
    /// colour have been uncovered. The answer is false only if the lock waits for a colour that
    /// needs all its layers to complete a cup, and some of them are still buried.
    pub(super) fn may_open(&self, cup: u8, shown: impl Fn(u8) -> u8) -> bool {
        match self.facts.board.cups[usize::from(cup)].lock().and_then(Lock::color) {
            Some(color) => {
                let facts = self.facts.color(color);
                facts.overfills || u16::from(shown(color)) >= facts.layers
            }
            None => true,
        }
    }

    fn is_due(&self, cup: u8) -> bool {
        self.facts.board.cups[usize::from(cup)].lock().is_none_or(|lock| lock.is_due(self))
    }
}

impl<S: CupSet> LockView for Homes<'_, S> {
    #[inline]
    fn complete_cups(&self, color: Option<u8>) -> u128 {
        let (now, cups) = (&self.now, &self.cups);
        let of_color = color.map_or(self.facts.all, |color| cups.showing[color]);
        let full = of_color & !(now.mixed | now.roomy | now.locked);
        let is_kept = |&cup: &u8| self.facts.color(cups.tops[cup].color).keepers.has(cup);
        full.cups().filter(is_kept).fold(0, |all, cup| all | u128::of(cup))
    }

    #[inline]
    fn height_if_open(&self, cup: u8) -> Option<u8> {
        (!self.now.locked.has(cup)).then_some(self.cups.tops[cup].height)
    }
}
