//! Whether a board needs luck: whether a player who cannot see its hidden layers may lose, however
//! well they play.
//!
//! The player knows which colours the hidden layers have between them, and never undoes. That is a
//! game against an opponent, who picks the colour of each hidden layer as it is uncovered. The board
//! needs no luck exactly if the player can win that game, which an AND-OR search decides: some move
//! of the player's must win against every choice of the opponent's.
//!
//! [`bag`] lists the opponent's choices, and [`history`] orders them. [`by_digs`] plays the boards that digs cover, and [`by_pours`]
//! plays any board by the plain rules. Both remember positions in [`verdicts`].

mod bag;
mod by_digs;
mod by_pours;
mod history;
#[cfg(test)]
mod tests;
mod verdicts;

use crate::water_sort::Board;
use crate::{Budget, Error};

/// Whether a board's hidden layers can make the best play lose.
///
/// It is false if a player who sees no hidden layer, knows only which colours those have between
/// them, and never undoes, can win however the colours lie. It is false too if nothing is hidden.
/// Either answer is proved. If the budget ends first, the error is
/// [`Stopped`](crate::ErrorKind::Stopped).
///
/// ```
/// use pourhouse_core::Budget;
/// use pourhouse_core::water_sort::{Board, Spec, SpecialCup, needs_luck};
///
/// let mut first = SpecialCup::new(0);
/// first.hidden = vec![0, 1, 2];
/// let mut spec = Spec::default();
/// (spec.layout, spec.special_cups) = (Some("ABAB/BABA/-/-"), vec![first]);
/// assert!(!needs_luck(&Board::new(&spec)?, &Budget::default())?);
/// # Ok::<(), pourhouse_core::Error>(())
/// ```
pub fn needs_luck(board: &Board, budget: &Budget) -> Result<bool, Error> {
    if board.hidden_layers() == 0 {
        return Ok(false);
    }
    let is_sure = if by_digs::claims(board) { by_digs::is_sure } else { by_pours::is_sure };
    Ok(!is_sure(board, budget)?)
}
