//! Pruning rule: with no slack left, give up on water that needs waste even by easier rules.
//!
//! With no waste a run can only move whole: onto its colour in another cup, or into an empty cup if
//! its colour lacks a home. The easier rules never run out of empty cups, and let a run that has
//! once shown stay a target for good, with the room that it had then. So digging can only help, and
//! needs no search. What stays buried is a *knot*: runs that wait for each other.

use std::cell::Cell;

use crate::water_sort::packed::{Run, RunTable};
use crate::water_sort::sets::{CupSet, PerColor, PerCup};

/// Decides when to look for a knot. A look costs as much as a few positions, and on a crowded board
/// it seldom finds one. So it is made only while the recent looks have paid.
#[derive(Clone, Default)]
pub(super) struct Throttle {
    loss: Cell<i32>,
}

impl Throttle {
    const FOR_A_MISS: i32 = 64;
    const FOR_A_DEADLOCK: i32 = -48;
    const FOR_NOT_LOOKING: i32 = -1;
    const LEAST_LOSS: i32 = -1024;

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

/// What the runs that have shown offer to the others of their colour.
#[derive(Clone, Copy, Default)]
pub(super) struct Offer {
    /// The most room, and the cup that has it.
    room: u8,
    cup: u8,
    /// No other cup has more room than this.
    other_room: u8,
    /// The layers that have shown.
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

    #[inline(always)]
    fn room_for(self, cup: u8) -> u8 {
        if cup == self.cup { self.other_room } else { self.room }
    }
}

/// A position, to be dug out by the easier rules.
pub(super) struct Relaxation<S> {
    pub(super) tops: PerCup<Run>,
    /// The open cups whose top runs are on offer.
    pub(super) open: S,
    pub(super) locked: S,
    pub(super) mixed: S,
}

impl<S: CupSet> Relaxation<S> {
    /// `may_open` says whether a locked cup could open once these runs have shown.
    #[inline(always)]
    pub(super) fn is_deadlocked(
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
