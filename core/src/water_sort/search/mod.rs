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
use sets::CupSet;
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

/// Whether some solution has fewer than `pours`. Unlike [`fewest`], it never looks for one as long.
pub(super) fn beats(board: &Board, pours: u64, budget: &Budget) -> Result<bool, Stopped> {
    budget.check()?;
    let are_enough = |_, most| most < pours;
    let aim = Aim { enough_lower: pours as u32, are_enough: Some(&are_enough), ..Aim::PROOF };
    match bounds(board, aim, budget) {
        Some(bounds) if aim.is_met_by(&bounds) => Ok(true),
        Some(bounds) if bounds.lower < aim.enough_lower => Err(Stopped),
        _ => Ok(false),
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
    fn by_pours(facts: &Facts<impl CupSet>, budget: &Budget) -> Result<bool, Stopped> {
        Ok(!facts.is_hopeless() && decide(Homing::left_open(facts), budget)?)
    }
    let strata = Strata::of(board);
    if has_like_cups(board) {
        decide(Digging::new(board, &strata), budget)
    } else if board.cups.len() <= u64::BITS as usize {
        by_pours(&Facts::<u64>::of(board, &strata), budget)
    } else {
        by_pours(&Facts::<u128>::of(board, &strata), budget)
    }
}
