//! The solver. It finds the fewest pours that sort a board, or proves that the board cannot be
//! sorted. `docs/solver.md` gives the method.
//!
//! Every search works against a lower bound on the number of pours still needed. A pour that does
//! not lower the bound is *wasted*, so a solution's length is the starting bound plus its waste.
//! The *slack* is the waste that a search can still afford. A *home* is a cup in which a colour
//! ends up. [`packed`](super::packed) defines *run*, *pure*, *mixed* and *dig*.
//!
//! **Engines** know the puzzle. Each has its own form of position, lower bound and pruning rules,
//! and *claims* the boards for which those are sound. [`by_color`], [`anchored`], [`balls`] and
//! [`homes`] are tuned, and [`general`] plays any board by the plain rules. [`digging`] only
//! decides whether a board can be sorted. The engines share [`deadlock`], [`sleep_set`],
//! [`savings`] and the hashes in [`zobrist`].
//!
//! **Algorithms** know an engine only through a trait such as [`space::SearchSpace`]:
//!
//! - [`depth_first`] is IDA* with a [`transposition`] table, and [`best_first`] is A*. Both rule
//!   out each amount of waste before they allow more, so their first solution is a shortest one.
//! - The same depth-first search, with no limit on waste, decides whether there is any solution.
//!   [`prover`] puts its two uses behind one trait.
//! - [`beam`] finds good solutions on boards that are too large for a proof.
//!
//! [`strategy`] chooses the engine, [`assemble`] sets up its searches, and [`portfolio`] runs them
//! in turn. A turn is measured in positions, not time. So a search that ends in a proof finds the
//! same solution whenever it has the same cups in the same order, and the same memory. If the board
//! is unsolvable, [`stuck`] says why.
//!
//! [`luck`] answers another question: whether a board can be won without seeing its hidden layers.

mod anchored;
mod assemble;
mod balls;
mod beam;
mod best_first;
mod by_color;
mod chunked_vec;
mod deadlock;
mod depth_first;
mod digging;
mod general;
mod homes;
mod luck;
mod portfolio;
mod prover;
mod savings;
mod sleep_set;
mod space;
mod strategy;
mod stuck;
#[cfg(test)]
mod tests;
mod transposition;
mod zobrist;

pub use by_color::warm_up;
pub use luck::needs_luck;
pub(super) use luck::{Knowledge, SureGame};
use portfolio::{Bounds, StopWhen};
use strategy::Strategy;
pub(super) use stuck::can_reach;
pub(super) use zobrist::scrambled;

use super::board::{Board, Pour};
use crate::budget::Stopped;
use crate::{Budget, Outcome, Solution};

/// A shortest solution or a proof that there is none. If the budget ends first, the outcome has the
/// best solution and the lower bound found so far.
pub(super) fn shortest(board: &Board, budget: &Budget) -> Outcome<Pour> {
    match bounds(board, StopWhen::PROOF, budget) {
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
    match bounds(board, StopWhen::PROOF, budget) {
        None => Ok(None),
        Some(bounds) if bounds.is_tight() => Ok(Some(bounds.lower.into())),
        Some(_) => Err(Stopped),
    }
}

/// Whether some solution is shorter than `pours`. This is cheaper than [`fewest`], because it stops
/// as soon as the lower bound reaches `pours`.
pub(super) fn beats(board: &Board, pours: u64, budget: &Budget) -> Result<bool, Stopped> {
    budget.check()?;
    let are_enough = |_, most| most < pours;
    let stop_when =
        StopWhen { enough_lower: pours as u32, are_enough: Some(&are_enough), ..StopWhen::PROOF };
    match bounds(board, stop_when, budget) {
        Some(bounds) if stop_when.is_met_by(&bounds) => Ok(true),
        Some(bounds) if bounds.lower < stop_when.enough_lower => Err(Stopped),
        _ => Ok(false),
    }
}

/// A lower and an upper bound on the fewest pours. The search stops once the two are equal, or
/// `are_enough` accepts them. Gives `None` for an unsolvable board.
pub(super) fn fewest_within(
    board: &Board,
    are_enough: &dyn Fn(u64, u64) -> bool,
    budget: &Budget,
) -> Result<Option<(u64, u64)>, Stopped> {
    budget.check()?;
    let stop_when = StopWhen { are_enough: Some(are_enough), ..StopWhen::PROOF };
    match bounds(board, stop_when, budget) {
        None => Ok(None),
        Some(bounds) if bounds.is_tight() || stop_when.is_met_by(&bounds) => Ok(bounds.range()),
        Some(_) => Err(Stopped),
    }
}

pub(super) fn is_winnable(board: &Board, budget: &Budget) -> Result<bool, Stopped> {
    assemble::is_winnable(Strategy::of(board), board, budget)
}

fn bounds(board: &Board, stop_when: StopWhen, budget: &Budget) -> Option<Bounds> {
    assemble::bounds(Strategy::of(board), board, stop_when, budget)
}
