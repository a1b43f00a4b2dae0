//! What the searches for luck remember, and how deep they may go.

use crate::Budget;
use crate::budget::Stopped;
use crate::water_sort::search::transposition::TranspositionTable;

/// The searches recurse. A board that takes them deeper is far too large to settle, and would
/// overflow a small stack.
pub(super) const MOST_DEPTH: usize = 160;

/// Iterative broadening: most boards that need luck are lost to an opponent who considers only the
/// worst-looking colours. That is far quicker to show than to prove each of the others harmless first.
pub(super) const BREADTHS: [u8; 4] = [1, 2, 3, FULL_BREADTH];

/// The *breadth* of a search is how many colours the opponent may choose from at each reveal. This one
/// is more than any board has, so a win at this breadth is a proof. A loss at any breadth is one.
pub(super) const FULL_BREADTH: u8 = 64;
const LOST: u8 = FULL_BREADTH + 1;

/// For each position that has been searched, that it is lost, or the greatest breadth at which it is won.
pub(super) struct Verdicts(TranspositionTable);

impl Verdicts {
    pub(super) fn within(bytes: usize) -> Self {
        Self(TranspositionTable::within(bytes))
    }

    /// Whether the position is won at this breadth, if that is known.
    #[inline]
    pub(super) fn get(&self, hash: u128, breadth: u8) -> Option<bool> {
        self.0.get(hash).filter(|&value| value >= breadth).map(|value| value != LOST)
    }

    #[inline]
    pub(super) fn put(
        &mut self,
        hash: u128,
        breadth: u8,
        is_won: bool,
        budget: &Budget,
    ) -> Result<(), Stopped> {
        self.0.insert(hash, if is_won { breadth } else { LOST }.into(), budget)
    }
}
