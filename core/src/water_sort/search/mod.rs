//! The solver. `docs/solver.md` gives the method as a whole.
//!
//! Searches take [`turns`], each with twice the effort of its last turn:
//!
//! - an exact search, [`depth_first`] or [`best_first`], allows one more wasted pour each time it
//!   fails, which raises the lower bound until it finds a shortest solution;
//! - a search for any solution at all proves a board unsolvable;
//! - a [`beam`] finds good solutions on boards too large for the first.
//!
//! Each searches a game: [`plain`] or [`tabled`] for the common water board, [`balls`] for the common
//! ball board, [`homing`] for any board, and [`digging`] for any solution in like cups. [`teams`]
//! picks among them.
//!
//! Turns are counted in positions, not time. So a search that ends in a proof finds the same
//! solution whenever it has the same cups in the same order, and the same memory.

mod balls;
mod beam;
mod best_first;
mod depth_first;
mod digging;
mod fingerprint;
mod game;
mod homing;
mod knots;
mod memo;
mod pile;
mod plain;
mod prover;
mod savings;
mod sets;
mod sleep;
mod stacks;
mod stuck;
mod tabled;
mod teams;
#[cfg(test)]
mod tests;
mod turns;
mod witness;

use depth_first::DepthFirst;
use digging::Digging;
use game::{ANY_WASTE, Game};
use homing::{Facts, Homing};
use prover::Dive;
use stacks::Strata;
pub(super) use stuck::can_reach;
pub use tabled::warm_up;
use teams::{bounds, has_like_cups};
use turns::{Aim, Bounds};

use super::board::{Board, Pour};
use crate::budget::Stopped;
use crate::{Budget, Outcome, Solution};

pub(super) fn shortest(board: &Board, budget: &Budget) -> Outcome<Pour> {
    match bounds(board, Aim::PROOF, budget) {
        Some(Bounds { lower, best: Some(pours) }) => {
            Outcome::Solved(Solution::best_found(pours, lower.into()))
        }
        Some(Bounds { lower, best: None }) => Outcome::Unknown { lower_bound: lower.into() },
        None => Outcome::Unsolvable(stuck::reason(board, budget)),
    }
}

/// The fewest pours, or `None` for an unsolvable board.
pub(super) fn fewest(board: &Board, budget: &Budget) -> Result<Option<u64>, Stopped> {
    budget.check()?;
    match bounds(board, Aim::PROOF, budget) {
        None => Ok(None),
        Some(bounds) if bounds.is_tight() => Ok(Some(bounds.lower.into())),
        Some(_) => Err(Stopped),
    }
}

/// The least and the most that the fewest pours can be, as soon as those are equal or `are_enough`.
/// `None` for an unsolvable board.
pub(super) fn fewest_within(
    board: &Board,
    are_enough: &dyn Fn(u64, u64) -> bool,
    budget: &Budget,
) -> Result<Option<(u64, u64)>, Stopped> {
    budget.check()?;
    let aim = Aim { are_enough: Some(are_enough), ..Aim::PROOF };
    match bounds(board, aim, budget) {
        None => Ok(None),
        Some(bounds) if bounds.is_tight() || aim.is_met_by(&bounds) => Ok(bounds.range()),
        Some(_) => Err(Stopped),
    }
}

pub(super) fn is_winnable(board: &Board, budget: &Budget) -> Result<bool, Stopped> {
    fn decide(game: impl Game, budget: &Budget) -> Result<bool, Stopped> {
        let mut unlimited = u64::MAX;
        let dive = DepthFirst::new(game, budget.bytes()).dive(ANY_WASTE, &mut unlimited, budget)?;
        Ok(matches!(dive, Dive::Found(_)))
    }
    let strata = Strata::of(board);
    if has_like_cups(board) {
        return decide(Digging::new(board, &strata), budget);
    }
    let facts = Facts::<u128>::of(board, &strata);
    Ok(!facts.is_hopeless() && decide(Homing::left_open(&facts), budget)?)
}
