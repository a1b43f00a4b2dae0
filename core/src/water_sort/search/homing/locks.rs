//! When locked cups open.

use super::Homing;
use super::facts::set_of;
use crate::water_sort::board::{Board, Cup, Lock};
use crate::water_sort::search::sets::CupSet;
use crate::water_sort::search::sleep::Asleep;

pub(super) struct Locks<S> {
    /// The cups that are locked at the start.
    pub(super) cups: S,
    /// The cups that hold a key.
    pub(super) key_holders: S,
}

impl<S: CupSet> Locks<S> {
    pub(super) fn of(board: &Board) -> Self {
        let key_holder = |lock| match lock {
            Lock::Key { cup, layer: _ } => S::of(cup),
            Lock::Color(_) | Lock::Completed(_) | Lock::Cups(_) => S::zero(),
        };
        let locks = board.cups.iter().filter_map(Cup::lock);
        let key_holders = locks.fold(S::zero(), |all, lock| all | key_holder(lock));
        Self { cups: set_of(board, &|cup| cup.lock().is_some()), key_holders }
    }

    /// Whether some liquid would stay locked in even if any layer of an open cup could go anywhere.
    pub(super) fn keep_liquid_in(&self, board: &Board) -> bool {
        let cup = |index: u8| &board.cups[usize::from(index)];
        let mut locked = self.cups;
        while locked != S::zero() {
            let open =
                || (0..board.cups.len() as u8).filter(move |&index| !locked.has(index)).map(cup);
            let most_complete = |color: u8| {
                let layers = open().flat_map(Cup::layers).filter(|&&layer| layer == color).count();
                let keepers = open().filter(|cup| cup.rule().can_keep(color));
                keepers.map(Cup::capacity).min().map_or(0, |smallest| layers / smallest)
            };
            let may_open = |&index: &u8| match cup(index).lock() {
                Some(Lock::Color(color)) => most_complete(color) > 0,
                Some(Lock::Completed(count)) => {
                    (0..board.color_count() as u8).map(most_complete).sum::<usize>() >= count.into()
                }
                Some(Lock::Cups(cups)) => cups.cups().any(|cup| !locked.has(cup)),
                Some(Lock::Key { cup, layer: _ }) => !locked.has(cup),
                None => true,
            };
            let Some(opened) = locked.cups().find(may_open) else { break };
            locked = locked ^ S::of(opened);
        }
        locked.cups().any(|index| !cup(index).is_empty())
    }
}

impl<S: CupSet> Homing<'_, S> {
    /// Opens each lock whose time has come, and then each that this brings on.
    pub(super) fn open_locks(&mut self) {
        while let Some(cup) = self.now.locked.cups().find(|&cup| self.is_due(cup)) {
            self.take_out_of_key(cup);
            self.now.locked = self.now.locked ^ S::of(cup);
            self.add_to_key(cup);
            self.now.asleep = Asleep::default();
        }
    }

    /// False only if the lock waits for all of a colour, and too few of its layers have `shown`.
    pub(super) fn may_open(&self, cup: u8, shown: impl Fn(u8) -> u8) -> bool {
        match self.facts.board.cups[usize::from(cup)].lock() {
            Some(Lock::Color(color)) => {
                let facts = self.facts.color(color);
                facts.overfills || u16::from(shown(color)) >= facts.layers
            }
            Some(Lock::Completed(_) | Lock::Cups(_) | Lock::Key { .. }) | None => true,
        }
    }

    fn is_due(&self, cup: u8) -> bool {
        let (now, tops) = (&self.now, &self.stacks.tops);
        let full = self.facts.all & !(now.mixed | now.roomy | now.locked);
        let mut complete =
            full.cups().filter(|&cup| self.facts.color(tops[cup].color).keepers.has(cup));
        match self.facts.board.cups[usize::from(cup)].lock() {
            Some(Lock::Color(color)) => complete.any(|cup| tops[cup].color == color),
            Some(Lock::Completed(count)) => complete.count() >= count.into(),
            Some(Lock::Cups(cups)) => complete.any(|cup| u128::from(cups).has(cup)),
            Some(Lock::Key { cup, layer }) => !now.locked.has(cup) && tops[cup].height <= layer + 1,
            None => true,
        }
    }
}
