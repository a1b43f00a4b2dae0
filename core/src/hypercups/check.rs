//! Whether a puzzle can be solved, and why (Theorems 2 and 4).

use super::Hypercups;
use super::needs::Needs;
use super::reasons::{finished, gcd_divides, in_step};
use super::verdict::{Verdict, verdict};
use crate::budget::Stopped;
use crate::{Budget, Count, Error, Reason};

/// Whether a puzzle can be solved, without the moves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Check {
    /// Whether some moves finish it.
    pub solvable: bool,
    /// The greatest common divisor of the flips and every cup's number of sides.
    pub gcd: u64,
    /// The fewest moves, if it is solvable.
    pub fewest_moves: Option<Count>,
    /// Why not (`too_few_cups`, `gcd`, `lockstep`) or why (`finished`, `gcd_divides`, `in_step`).
    pub reason: Reason,
}

/// Decides a puzzle. Only cups with different numbers of sides draw on the budget.
pub fn check(puzzle: &Hypercups, budget: &Budget) -> Result<Check, Error> {
    let needs = Needs::of(puzzle);
    let (fewest_moves, reason) = match verdict(&needs, budget) {
        Verdict::Finished => (Some(0.into()), finished()),
        Verdict::InStep(moves) => (Some(moves.clone()), in_step(&moves)),
        Verdict::Planned(plan) => (Some(plan.moves.into()), gcd_divides(&needs)),
        Verdict::Unsolvable(reason) => (None, reason),
        Verdict::Stopped { .. } => return Err(Stopped.into()),
    };
    Ok(Check { solvable: fewest_moves.is_some(), gcd: needs.gcd(), fewest_moves, reason })
}
