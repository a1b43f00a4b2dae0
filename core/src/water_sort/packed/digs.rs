//! A position as how far each cup has been dug out.
//!
//! To *dig* a cup is to pour off its top run, by whatever pours that takes. Where the cups are
//! plain and of one height, whether a board can be sorted depends only on how many of its original
//! runs each cup still has (Ito et al., "Sorting Balls and Water", FUN 2022), for water and balls
//! alike.
//!
//! The reason is that the uncovered layers of a colour can be moved about freely. They can be
//! gathered onto the colour's top runs in mixed cups until those are full, and the *excess* into as
//! few pure cups as hold it. No arrangement uses fewer cups. So a cup can be dug exactly when the
//! excesses still fit without the room in that cup.

use super::Run;
use crate::water_sort::board::Features;
use crate::water_sort::sets::PerColor;

/// The counts that say which cups can be dug. The top runs themselves are kept by the caller.
#[derive(Clone)]
pub(crate) struct DigState {
    capacity: i16,
    /// Each colour's uncovered layers, less the room for it in mixed cups. It may be below zero.
    excess: PerColor<i16>,
    /// The cups that are neither mixed nor needed for an excess.
    free_cups: i16,
}

impl DigState {
    /// The features of the boards that the argument above covers.
    pub(crate) const COVERS: Features =
        Features::BALLS.union(Features::HIDING).union(Features::UNEVEN_COLORS);

    /// Builds the counts from the top run of each cup.
    pub(crate) fn new(tops: &[Run]) -> Self {
        let capacity = tops[0].capacity.into();
        let mut state = Self { capacity, excess: PerColor::default(), free_cups: 0 };
        tops.iter().for_each(|&top| state.uncover(top, 1));
        state
    }

    /// What a run adds to its colour's excess when it is uncovered.
    #[inline(always)]
    pub(crate) fn excess_of(run: Run) -> i16 {
        i16::from(run.len()) - i16::from(run.headroom()) * i16::from(!run.is_pure())
    }

    #[inline(always)]
    pub(crate) fn excess(&self, color: u8) -> i16 {
        self.excess[color]
    }

    #[inline(always)]
    pub(crate) fn free_cups(&self) -> i16 {
        self.free_cups
    }

    /// Whether digging out this top run of a mixed cup takes one of the free cups.
    #[inline(always)]
    pub(crate) fn needs_a_cup(&self, top: Run) -> bool {
        let excess = self.excess[top.color];
        self.cups_for(excess + i16::from(top.headroom())) > self.cups_for(excess)
    }

    /// Updates the counts for digging out the run `dug`, which uncovers the run `under`. `sign` is
    /// 1 to make the dig, or -1 to take it back.
    #[inline(always)]
    pub(crate) fn dig(&mut self, dug: Run, under: Run, sign: i16) {
        self.add_excess(dug.color, sign * i16::from(dug.headroom()));
        self.uncover(under, sign);
    }

    /// Makes a dig, but changes the excess of each run's colour only if that run is `counted`.
    #[inline(always)]
    pub(crate) fn dig_counting(&mut self, dug: Run, under: Run, counted: [bool; 2]) {
        self.add_excess(dug.color, i16::from(counted[0]) * i16::from(dug.headroom()));
        self.add_excess(under.color, i16::from(counted[1]) * Self::excess_of(under));
        self.free_cups += i16::from(under.is_pure());
    }

    #[inline(always)]
    fn uncover(&mut self, run: Run, sign: i16) {
        self.add_excess(run.color, sign * Self::excess_of(run));
        self.free_cups += sign * i16::from(run.is_pure());
    }

    #[inline(always)]
    fn add_excess(&mut self, color: u8, layers: i16) {
        let before = self.excess[color];
        self.excess[color] += layers;
        self.free_cups += self.cups_for(before) - self.cups_for(before + layers);
    }

    /// How many pure cups it takes to hold an excess.
    #[inline(always)]
    fn cups_for(&self, excess: i16) -> i16 {
        if excess <= self.capacity {
            i16::from(excess > 0)
        } else {
            (excess - 1) / self.capacity + 1
        }
    }
}
