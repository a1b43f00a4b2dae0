//! The moves still to try at a position, as a set of pairs of a [class](CLASSES) of move and a
//! colour.
//!
//! Pruning rule: the agenda is also a [sleep set](crate::water_sort::search::sleep_set). Moves of
//! different colours commute. So once a colour's moves of some class have failed, they stay off the
//! agenda in the later branches from that position, until that colour moves or is uncovered. Moves
//! into an empty cup also come back when a cup is freed after none was empty.

use std::ops::BitOr;

use super::states::{CLASSES, State};
use crate::water_sort::sets::CupSet;

pub(super) const MOST_COLORS: usize = 32;

/// A bit for each class and colour. Each class has 32 bits, and the class that is tried first has
/// the lowest.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Agenda(u128);

/// The entries of all colours, for each set of classes.
const LANES: [u128; 1 << CLASSES] = {
    let (mut lanes, mut classes) = ([0; _], 1usize);
    while classes < lanes.len() {
        let lowest = (u32::MAX as u128) << (MOST_COLORS as u32 * classes.trailing_zeros());
        lanes[classes] = lanes[classes & (classes - 1)] | lowest;
        classes += 1;
    }
    lanes
};

/// The entries of all classes, for each colour.
const COLUMNS: [u128; MOST_COLORS] = {
    let (mut columns, mut color) = ([0; _], 0);
    while color < MOST_COLORS {
        columns[color] = (u128::MAX / u32::MAX as u128) << color;
        color += 1;
    }
    columns
};

const INTO_EMPTY: u128 = LANES[0b1010];
const NEEDING_SLACK: u128 = LANES[0b1100];

impl Agenda {
    /// Replaces the entries of `color` by those for all the moves of `state`.
    #[inline(always)]
    pub(super) fn with(self, color: u8, state: &State) -> Self {
        let column = COLUMNS[usize::from(color) % MOST_COLORS];
        Self(self.0 & !column | column & LANES[usize::from(state.classes) % LANES.len()])
    }

    /// Drops the classes that need slack, or an empty cup, if there is none.
    #[inline(always)]
    pub(super) fn affordable(self, slack: u8, empties: u8) -> Self {
        Self(self.0 & !INTO_EMPTY.when(empties == 0) & !NEEDING_SLACK.when(slack == 0))
    }

    /// Keeps only the moves into an empty cup.
    #[inline(always)]
    pub(super) fn into_empty(self) -> Self {
        Self(self.0 & INTO_EMPTY)
    }

    /// The colours that have an entry in the first class, whose moves need no slack and no empty
    /// cup.
    #[inline(always)]
    pub(super) fn free_colors(self) -> u32 {
        self.0 as u32
    }

    /// The class and the colour of the first entry.
    #[inline(always)]
    pub(super) fn first(self) -> Option<(usize, u8)> {
        let entry = usize::from(self.0.lowest()?);
        Some((entry / MOST_COLORS % CLASSES, (entry % MOST_COLORS) as u8))
    }

    /// The agenda without its first entry.
    #[inline(always)]
    pub(super) fn rest(self) -> Self {
        Self(self.0 & self.0.wrapping_sub(1))
    }
}

impl BitOr for Agenda {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
