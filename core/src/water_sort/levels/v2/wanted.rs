//! Checked settings, and what a search for a deal that meets them can come back with.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use super::deal::{Deal, Shape};
use crate::MoveRange;
use crate::water_sort::Difficulty;

pub(super) struct Wanted {
    pub(super) shape: Shape,
    pub(super) moves: MoveRange,
    /// Without a range, a level is as hard as its shuffle happens to be.
    pub(super) scores: Option<RangeInclusive<u8>>,
}

/// A deal that meets the settings.
pub(super) struct Found {
    pub(super) deal: Deal,
    pub(super) fewest_moves: u64,
    pub(super) difficulty: Difficulty,
}

/// Why no candidate met the settings. The variants are in the order in which a candidate is tested,
/// so the greatest value is the nearest miss.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Miss {
    Unsolvable,
    TooShort,
    TooLong,
    /// The candidates were too easy. This is the highest score among them.
    TooEasy(u8),
    /// The candidates were too hard. This is the lowest score among them.
    TooHard(Reverse<u8>),
    NeedsLuck,
    IdleCups,
}

impl Wanted {
    /// How many candidates are tried. Larger boards take longer to judge.
    pub(super) fn most_steps(&self) -> usize {
        if self.shape.colors * self.shape.capacity <= 32 { 4000 } else { 1500 }
    }
}
