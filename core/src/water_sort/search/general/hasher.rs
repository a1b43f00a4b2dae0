//! Hashes of positions of the plain board.

use crate::water_sort::search::zobrist::{Zobrist, zobrist};
use crate::water_sort::{Board, Cup};

/// Hashes the positions of one game, ignoring the order of interchangeable cups.
pub(crate) struct PositionHasher {
    zobrist: &'static Zobrist,
    /// For each cup, the number of the first of its kind that starts with the same lock.
    classes: Vec<u8>,
}

impl PositionHasher {
    pub(crate) fn new(start: &Board) -> Self {
        let kinds: Vec<_> = start.kinds().zip(start.cups.iter().map(Cup::lock)).collect();
        let class = |kind| kinds.iter().take_while(|&other| other != kind).count() as u8;
        Self { zobrist: zobrist(), classes: kinds.iter().map(class).collect() }
    }

    pub(crate) fn hash(&self, position: &Board) -> u128 {
        let cups = self.classes.iter().zip(&position.cups);
        cups.map(|(&class, cup)| self.zobrist.of_cup(class, cup)).fold(0, u128::wrapping_add)
    }

    /// A word to add to the hash for a `note` about one cup. It goes with the cup if cups change places.
    pub(crate) fn note_on(&self, position: &Board, cup: usize, note: u8) -> u128 {
        let word = self.zobrist.of_cup(self.classes[cup], &position.cups[cup]);
        word.wrapping_mul(self.zobrist.word(note.into()) | 1).rotate_left(64)
    }

    /// Whether the position stays the same if these two cups change places.
    pub(super) fn are_twins(&self, position: &Board, one: usize, other: usize) -> bool {
        self.classes[one] == self.classes[other] && position.cups[one] == position.cups[other]
    }
}
