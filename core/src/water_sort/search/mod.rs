//! The solver. `docs/solver.md` gives the method as a whole.
//!
//! Three searches take turns, each with twice the effort of its last turn:
//!
//! - the exact search allows one more wasted pour each time it fails, which raises the lower
//!   bound until it finds a shortest solution;
//! - a search for any solution at all proves a board unsolvable;
//! - a [`beam`] finds good solutions on boards too large for the first.
//!
//! On the commonest boards [`tabled`] does the first two jobs. On the others [`depth_first`] does
//! them, with [`water`], [`ball`] or [`general`] for the one and [`digging`] or [`exhaustive`] for
//! the other.
//!
//! Turns are counted in positions, not time. So a search that ends in a proof finds the same
//! solution whenever it has the same cups in the same order, and the same memory.

mod anchors;
mod ball;
mod beam;
mod depth_first;
mod digging;
mod exhaustive;
mod fingerprint;
mod game;
mod general;
mod memo;
mod prover;
mod sets;
mod sleep;
mod stacks;
mod stuck;
mod tabled;
#[cfg(test)]
mod tests;
mod turns;
mod water;
mod witness;

use std::cell::LazyCell;

use ball::Ball;
use depth_first::DepthFirst;
use digging::Digging;
use exhaustive::Exhaustive;
use game::Game;
use general::General;
use prover::{Dive, Paired};
use stacks::{Stacks, Strata};
pub(super) use stuck::can_reach;
use tabled::Tabled;
pub use tabled::warm_up;
use turns::{Bounds, Task, prover_bytes, take_turns};
use water::Water;

use super::board::balance::shared_capacity;
use super::board::{Board, Pour, Rules};
use crate::budget::Stopped;
use crate::{Budget, Outcome, Solution};

pub(super) fn shortest(board: &Board, budget: &Budget) -> Outcome<Pour> {
    match bounds(board, Task::within(budget)) {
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
    match bounds(board, Task::within(budget)) {
        None => Ok(None),
        Some(bounds) if bounds.is_tight() => Ok(Some(bounds.lower.into())),
        Some(_) => Err(Stopped),
    }
}

pub(super) fn is_winnable(board: &Board, budget: &Budget) -> Result<bool, Stopped> {
    fn decide<'a>(game: impl Game<'a>, budget: &Budget) -> Result<bool, Stopped> {
        let mut unlimited = u64::MAX;
        let dive = DepthFirst::new(game, budget.bytes()).dive(0, &mut unlimited, budget)?;
        Ok(matches!(dive, Dive::Found(_)))
    }
    let strata = Strata::of(board);
    let stacks = Stacks::<u128>::new(board, &strata);
    if stacks.alike {
        decide(Digging::new(stacks), budget)
    } else {
        decide(Exhaustive(General::new(board, stacks)), budget)
    }
}

/// `None` if the board is unsolvable.
fn bounds(board: &Board, mut task: Task) -> Option<Bounds> {
    const MOST_EFFORT_AS_WATER: u64 = 128_000;

    // Water is far quicker to search. Its solutions serve for balls too, a layer at a time, and in
    // like cups it can be sorted whenever balls can.
    if board.rules == Rules::Ball {
        let mut water = board.clone();
        water.rules = Rules::Water;
        match search(
            &water,
            Task { most_effort: MOST_EFFORT_AS_WATER, ..Task::within(task.budget) },
        ) {
            None if shared_capacity(&board.cups).is_some() => return None,
            found => task.known = found.and_then(|found| witness::ball_moves(water, &found.best?)),
        }
    }
    search(board, task)
}

/// Picks the searches that suit the board.
fn search(board: &Board, task: Task) -> Option<Bounds> {
    let strata = LazyCell::new(|| Strata::of(board));
    let (narrow, wide) = (|| Stacks::<u64>::new(board, &strata), || Stacks::new(board, &strata));
    let (water, bytes) = (|| Water::new(narrow()), prover_bytes(task.budget));
    let from_digs =
        |digs: Vec<Pour>| witness::pours(board, digs.iter().map(|dig| dig.from), task.budget);
    if !has_a_cup_each(board) || board.cups.len() > u64::BITS as usize {
        let general = General::new(board, wide());
        let game = || general.clone();
        return if shared_capacity(&board.cups).is_some() {
            let digging = || Digging::new(wide());
            take_turns(&mut Paired::new(game(), digging, bytes), game, from_digs, task)
        } else {
            take_turns(&mut Paired::new(game(), || Exhaustive(game()), bytes), game, Some, task)
        };
    }
    let (ball, digging) = (|| Ball::new(narrow()), || Digging::new(narrow()));
    match board.rules {
        _ if Tabled::suits(board) => match Tabled::new(board, bytes, task.budget) {
            Ok(mut tabled) => take_turns(&mut tabled, water, Some, task),
            Err(Stopped) => Some(Bounds { lower: water().bound(), best: task.known }),
        },
        Rules::Water => {
            take_turns(&mut Paired::new(water(), digging, bytes), water, from_digs, task)
        }
        Rules::Ball => take_turns(&mut Paired::new(ball(), digging, bytes), ball, from_digs, task),
    }
}

/// Whether the cups are alike and each colour fills exactly one.
fn has_a_cup_each(board: &Board) -> bool {
    let capacity = shared_capacity(&board.cups);
    board.totals().iter().all(|&total| Some(total.into()) == capacity)
}
