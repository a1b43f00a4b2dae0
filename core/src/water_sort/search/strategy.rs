//! Chooses the engine for a board.

use super::anchored::Anchored;
use super::balls::Balls;
use super::by_color::ByColor;
use super::homes;
use crate::water_sort::Board;
use crate::water_sort::packed::DigState;

/// The engine that searches a board. Each gives the same counts on the boards that it claims, so
/// the choice changes only the speed, and which of several shortest solutions is found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Strategy {
    /// [`by_color`](super::by_color), for the commonest water board.
    ByColor,
    /// [`anchored`](super::anchored), for other water boards with one cupful of each colour.
    Anchored,
    /// [`balls`](super::balls), for ball boards with one cupful of each colour. `is_narrow` means
    /// that its sets of slots fit in 64 bits rather than 128.
    Balls { is_narrow: bool },
    /// [`homes`], for other sizes and for special cups. `can_dig` means that
    /// [`digging`](super::digging) covers the board, and so can decide whether it is solvable.
    Homes { can_dig: bool },
    /// [`homes`] for goal colours and target cups that each take all of a colour.
    NamedGoal,
    /// [`general`](super::general), for a board that no other claims.
    General,
}

impl Strategy {
    /// The fastest engine that claims the board.
    pub(super) fn of(board: &Board) -> Self {
        let features = board.features();
        if ByColor::claims(board, features) {
            Self::ByColor
        } else if Anchored::claims(board, features) {
            Self::Anchored
        } else if Balls::<u128>::claims(board, features) {
            Self::Balls { is_narrow: Balls::<u64>::claims(board, features) }
        } else if homes::claims(features) {
            Self::Homes { can_dig: DigState::COVERS.contains(features) }
        } else if homes::claims_named_goal(board, features) {
            Self::NamedGoal
        } else {
            Self::General
        }
    }
}
