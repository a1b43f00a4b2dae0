//! The history heuristic, which orders the opponent's choices.
//!
//! A board that needs luck is mostly lost to a few deals. So a colour that has refuted the player's
//! moves at some hidden place is likely to do so again, and is tried there first. The order changes
//! only the speed, which it does tenfold and more.

use crate::water_sort::board::{Board, MAX_COLORS};

/// How often each colour has refuted a move, at each place.
pub(super) struct History {
    counts: Vec<[u32; MAX_COLORS]>,
    tallest: usize,
}

impl History {
    pub(super) fn new(board: &Board) -> Self {
        let tallest = board.cups.iter().map(|cup| cup.height()).max().unwrap_or(0);
        Self { counts: vec![[0; _]; board.cups.len() * tallest], tallest }
    }

    /// For the hidden layer that shows when a cup is poured down to `height`.
    #[inline]
    pub(super) fn count(&mut self, cup: usize, height: usize, color: u8) -> &mut u32 {
        &mut self.counts[cup * self.tallest + height][usize::from(color)]
    }
}
