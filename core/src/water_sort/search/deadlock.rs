//! Pruning rule for water: with no slack left, give up on a position that cannot be sorted without
//! waste even under relaxed rules.
//!
//! Without waste a run can only move whole: onto its colour in another cup, or into an empty cup if
//! its colour lacks a home. The relaxed rules allow more than that. They never run out of empty
//! cups, and a run that has once been on top stays available as a target for good, with the room
//! that it had then. Under those rules digging can only help, so it is enough to dig greedily until
//! nothing changes. Any runs that stay buried are in a *deadlock*: each waits for another to move.

use std::cell::Cell;

use crate::water_sort::packed::{Run, RunTable};
use crate::water_sort::sets::{CupSet, PerColor, PerCup};

/// Decides when to test for a deadlock. A test costs as much as visiting a few positions, and on a
/// crowded board it seldom finds one. So it is made only while recent tests have paid for
/// themselves.
#[derive(Clone, Default)]
pub(super) struct Throttle {
    /// The cost of recent tests, less what they saved. Tests are skipped while this is positive.
    loss: Cell<i32>,
}

impl Throttle {
    const FOR_A_MISS: i32 = 64;
    const FOR_A_DEADLOCK: i32 = -48;
    const FOR_NOT_LOOKING: i32 = -1;
    const LEAST_LOSS: i32 = -1024;

    /// Runs the test if it is worth running, and gives whether a deadlock was found.
    #[inline(always)]
    pub(super) fn finds(&self, is_deadlocked: impl FnOnce() -> bool) -> bool {
        let found = (self.loss.get() <= 0).then(is_deadlocked);
        let change = match found {
            Some(true) => Self::FOR_A_DEADLOCK,
            Some(false) => Self::FOR_A_MISS,
            None => Self::FOR_NOT_LOOKING,
        };
        self.loss.set((self.loss.get() + change).max(Self::LEAST_LOSS));
        found == Some(true)
    }
}

/// The room that one colour's uncovered runs offer to its other runs. A run cannot be poured into
/// its own cup, so the best room in a second cup is kept as well.
#[derive(Clone, Copy, Default)]
pub(super) struct Offer {
    /// The most room, and the cup that has it.
    room: u8,
    cup: u8,
    /// No other cup has more room than this.
    other_room: u8,
    /// How many layers of the colour have been uncovered.
    pub(super) layers: u8,
}

impl Offer {
    #[inline(always)]
    fn add(&mut self, cup: u8, run: Run) {
        let room = run.room();
        if cup != self.cup {
            self.other_room = self.other_room.max(room.min(self.room));
        }
        if room > self.room {
            (self.room, self.cup) = (room, cup);
        }
        self.layers = self.layers.saturating_add(run.len());
    }

    /// The most room that is on offer to a run in `cup`.
    #[inline(always)]
    fn room_for(self, cup: u8) -> u8 {
        if cup == self.cup { self.other_room } else { self.room }
    }
}

/// A position to be dug out under the relaxed rules.
pub(super) struct Relaxation<S> {
    pub(super) tops: PerCup<Run>,
    /// The unlocked cups whose top runs serve as targets from the start.
    pub(super) open: S,
    pub(super) locked: S,
    pub(super) mixed: S,
}

impl<S: CupSet> Relaxation<S> {
    /// Whether some cup stays mixed under the relaxed rules. `lacks_home` says whether a colour may
    /// take an empty cup, and `may_open` whether a locked cup could open, given the runs uncovered
    /// so far.
    #[inline(always)]
    pub(super) fn ends_in_deadlock(
        self,
        run_table: &RunTable,
        lacks_home: impl Fn(u8) -> bool,
        may_open: impl Fn(u8, &PerColor<Offer>) -> bool,
    ) -> bool {
        let Self { mut tops, open, mut locked, mut mixed } = self;
        let mut offers = PerColor::<Offer>::default();
        open.cups().for_each(|cup| offers[tops[cup].color].add(cup, tops[cup]));
        let mut has_changed = true;
        while mixed != S::zero() && std::mem::take(&mut has_changed) {
            for cup in (mixed & !locked).cups() {
                let mut top = tops[cup];
                while !top.is_pure()
                    && (offers[top.color].room_for(cup) >= top.len() || lacks_home(top.color))
                {
                    top = run_table.under(cup, top);
                    offers[top.color].add(cup, top);
                    has_changed = true;
                }
                (tops[cup], mixed) = (top, mixed.with(cup, !top.is_pure()));
            }
            for cup in locked.cups() {
                if may_open(cup, &offers) {
                    offers[tops[cup].color].add(cup, tops[cup]);
                    (locked, has_changed) = (locked ^ S::of(cup), true);
                }
            }
        }
        mixed != S::zero()
    }
}
