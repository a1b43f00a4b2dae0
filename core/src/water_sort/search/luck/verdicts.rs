//! What the searches for luck remember, and how deep they may go.

use crate::Budget;
use crate::budget::Stopped;
use crate::water_sort::search::transposition::TranspositionTable;

/// The searches recurse. A board that takes them deeper is far too large to settle, and would
/// overflow a small stack.
pub(super) const MOST_DEPTH: usize = 160;

/// Whether each position that has been settled is a sure win. A full table forgets losses first.
pub(super) struct Verdicts(TranspositionTable);

impl Verdicts {
    pub(super) fn within(bytes: usize) -> Self {
        Self(TranspositionTable::within(bytes))
    }

    #[inline]
    pub(super) fn get(&self, hash: u128) -> Option<bool> {
        self.0.get(hash).map(|value| value == 1)
    }

    #[inline]
    pub(super) fn put(
        &mut self,
        hash: u128,
        is_sure: bool,
        budget: &Budget,
    ) -> Result<(), Stopped> {
        self.0.insert(hash, is_sure.into(), budget)
    }
}
