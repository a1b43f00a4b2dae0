//! Whether a board needs luck: whether a player who cannot see its hidden layers may lose, however
//! well they play.
//!
//! The player knows which colours the hidden layers have between them, and never undoes. That is a
//! game against an opponent, who picks the colour of each hidden layer as it is uncovered. The board
//! needs no luck exactly if the player can win that game, which an AND-OR search decides: some move
//! of the player's must win against every choice of the opponent's.
//!
//! The game starts from the player's [`knowledge`]. [`bag`] lists the opponent's choices, and
//! [`history`] orders them. There are two searches, each a [`referee`]: [`by_digs`] plays the boards
//! that digs cover, and [`by_pours`] plays any board by the plain rules. Both remember positions in
//! [`verdicts`]. [`sure_way`] turns their verdicts into pours.

mod bag;
mod by_digs;
mod by_pours;
mod history;
mod knowledge;
mod referee;
mod sure_way;
#[cfg(test)]
mod tests;
mod verdicts;

pub(crate) use knowledge::Knowledge;
use referee::Referee;

use crate::budget::Stopped;
use crate::water_sort::board::{Board, Pour, UNKNOWN};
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
    let known = Knowledge::new(board.as_seen(), |_, _| false);
    Ok(SureGame::prove(&known, budget)?.is_none())
}

/// A position that is proved to be won whatever its unknown layers are.
pub(crate) struct SureGame<'a> {
    board: &'a Board,
    referee: Box<dyn Referee + 'a>,
    budget: &'a Budget,
}

impl<'a> SureGame<'a> {
    /// `None` if the position needs luck.
    pub(crate) fn prove(known: &'a Knowledge, budget: &'a Budget) -> Result<Option<Self>, Stopped> {
        let (board, bytes) = (&known.board, budget.bytes() / 2);
        let mut referee: Box<dyn Referee> = if by_digs::claims(board) {
            Box::new(by_digs::Search::new(known, bytes, budget))
        } else {
            Box::new(by_pours::Search::new(known, bytes, budget))
        };
        Ok(referee.is_sure(board)?.then_some(Self { board, referee, budget }))
    }

    /// A pour that keeps it sure. The board must be unfinished.
    pub(crate) fn next_pour(&mut self) -> Result<Pour, Stopped> {
        Ok(sure_way::next_leg(self.board, &mut *self.referee, self.budget)?[0])
    }

    /// Such pours up to a win, or to the first that uncovers an unknown layer.
    pub(crate) fn opening(&mut self) -> Result<Vec<Pour>, Stopped> {
        let (mut board, mut pours) = (self.board.clone(), Vec::new());
        while !board.is_won() && board.cups.iter().all(|cup| cup.top() != Some(UNKNOWN)) {
            for pour in sure_way::next_leg(&board, &mut *self.referee, self.budget)? {
                board.pour(&pour).map_err(|_| Stopped)?;
                pours.push(pour);
            }
        }
        Ok(pours)
    }

    /// Whether it is still sure after this pour.
    pub(crate) fn allows(&mut self, pour: Pour) -> Result<bool, Stopped> {
        self.referee.is_sure_after(self.board, pour)
    }
}
