//! Checked settings, and what a search for a deal that meets them can come back with.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use super::deal::Deal;
use super::frame::Frame;
use crate::MoveRange;
use crate::water_sort::{Difficulty, Goal};

pub(super) struct Wanted {
    pub(super) frame: Frame,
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
    /// The candidates took too few moves. This is the most that one was proved to take.
    TooShort(Option<u64>),
    /// The candidates took too many. This is the fewest that one was proved to take.
    TooLong(Option<Reverse<u64>>),
    /// The candidates were too easy. This is the highest score among them.
    TooEasy(u8),
    /// The candidates were too hard. This is the lowest score among them.
    TooHard(Reverse<u8>),
    NeedsLuck,
    IdleCups,
}

impl Wanted {
    /// How many candidates are tried. Larger boards take longer to judge, and so do a template's.
    pub(super) fn most_steps(&self) -> usize {
        match &self.frame {
            Frame::Shape(shape) if shape.colors * shape.capacity <= 32 => 4000,
            Frame::Shape(_) => 1500,
            Frame::Template(_) => 500,
        }
    }

    /// The most disorder that a candidate is given.
    pub(super) fn most_disorder(&self) -> u64 {
        let most = self.frame.most_disorder().max(self.moves.least().saturating_add(1));
        let Frame::Template(template) = &self.frame else { return most.min(self.moves.most()) };
        // Disorder counts too many pours where a colour may stay in several cups. Under another goal
        // it says little of them.
        let board = &template.board;
        let beyond_moves = match board.goal {
            Goal::Full => board.cups.len().saturating_sub(board.color_count()) as u64,
            Goal::Unmixed | Goal::Named => u64::MAX,
        };
        most.max(Deal::of_template(template).disorder())
            .min(self.moves.most().saturating_add(beyond_moves))
    }
}
