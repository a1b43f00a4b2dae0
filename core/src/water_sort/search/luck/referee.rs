//! What both searches can say of a game against luck.

use crate::budget::Stopped;
use crate::water_sort::board::{Board, Pour};

/// A search that began with some [`Knowledge`](super::Knowledge), and remembers what it has settled.
/// A position is *sure* if the player can win it whatever the unknown layers are.
///
/// Each `board` must be the start, or be reached from it without uncovering an unknown layer.
pub(super) trait Referee {
    fn is_sure(&mut self, board: &Board) -> Result<bool, Stopped>;

    /// Whether a pour that uncovers an unknown layer leaves a sure position, whatever it uncovers.
    fn is_sure_after_reveal(&mut self, board: &Board, pour: Pour) -> Result<bool, Stopped>;

    /// The same for any pour.
    fn is_sure_after(&mut self, board: &Board, pour: Pour) -> Result<bool, Stopped> {
        if height_if_revealing(board, &pour).is_some() {
            return self.is_sure_after_reveal(board, pour);
        }
        let mut after = board.clone();
        Ok(after.pour(&pour).is_ok() && self.is_sure(&after)?)
    }
}

/// The layers that a legal pour leaves in its cup, if the highest of them is unknown.
pub(super) fn height_if_revealing(board: &Board, pour: &Pour) -> Option<usize> {
    let source = &board.cups[pour.from];
    let height = source.height() - board.load(pour).ok()?.1;
    source.is_unknown(height.checked_sub(1)?).then_some(height)
}
