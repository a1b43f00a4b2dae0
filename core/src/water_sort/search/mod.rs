//! The solver. `docs/solver.md` gives the method as a whole.
//!
//! Three searches take turns, each with twice the effort of its last turn:
//!
//! - the exact search allows one more wasted pour each time it fails, which raises the lower
//!   bound until it finds a shortest solution;
//! - a search for any solution at all proves a board unsolvable;
//! - a [`beam`] finds good solutions on boards too large for the first.
//!
//! The first two are [`depth_first`] searches, each of a [`Game`]. For the fewest pours that is
//! [`plain`] on the common board and [`homing`] on any other. For any solution it is [`digging`] in
//! like cups, and [`homing`] again in others. On the common board with four layers of water,
//! [`tabled`] does both jobs.
//!
//! Turns are counted in positions, not time. So a search that ends in a proof finds the same
//! solution whenever it has the same cups in the same order, and the same memory.

mod beam;
mod depth_first;
mod digging;
mod fingerprint;
mod game;
mod homing;
mod knots;
mod memo;
mod plain;
mod prover;
mod savings;
mod sets;
mod sleep;
mod stacks;
mod stuck;
mod tabled;
#[cfg(test)]
mod tests;
mod turns;
mod witness;

use depth_first::DepthFirst;
use digging::Digging;
use game::{ANY_WASTE, Game};
use homing::{Facts, Homing};
use plain::{Balls, Plain, Water};
use prover::{Dive, Pace, Paired};
use sets::CupSet;
use stacks::Strata;
pub(super) use stuck::can_reach;
use tabled::Tabled;
pub use tabled::warm_up;
use turns::{Bounds, Task, prover_bytes, take_turns};

use super::board::balance::shared_capacity;
use super::board::{Board, Pour, Rules};
use crate::budget::Stopped;
use crate::{Budget, Outcome, Solution};

const WATER_PACE: Pace = Pace { first_turn: 2000, beam_from: 0 };
/// Balls set out with a solution from the search as water, so the beam can wait.
const BALL_PACE: Pace = Pace { first_turn: 2000, beam_from: 8000 };
/// Special cups make many boards unsolvable, so that is asked early.
const HOMING_PACE: Pace = Pace { first_turn: 500, beam_from: 8000 };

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
    Ok(!facts.is_hopeless() && decide(Homing::new(&facts), budget)?)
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
            None if has_like_cups(board) => return None,
            found => task.known = found.and_then(|found| witness::ball_moves(water, &found.best?)),
        }
    }
    search(board, task)
}

/// Picks the searches that suit the board.
fn search(board: &Board, task: Task) -> Option<Bounds> {
    let is_narrow = board.cups.len() <= u64::BITS as usize;
    match board.rules {
        Rules::Water if is_narrow && has_a_cup_each(board) => search_water(board, task),
        Rules::Ball if is_narrow && has_a_cup_each(board) => search_balls(board, task),
        Rules::Water | Rules::Ball if is_narrow => search_any::<u64>(board, task),
        Rules::Water | Rules::Ball => search_any::<u128>(board, task),
    }
}

fn search_water(board: &Board, task: Task) -> Option<Bounds> {
    let (budget, bytes) = (task.budget, prover_bytes(task.budget));
    let beam = &|from: &Board, run: beam::Run| {
        beam::search(Plain::new(Water, from, &Strata::of(from)), run)
    };
    if Tabled::suits(board)
        && let Ok(mut tabled) = Tabled::new(board, bytes, budget)
    {
        return take_turns(&mut tabled, board, beam, &Some, task);
    }
    let strata = Strata::of(board);
    let digging = || Digging::new(board, &strata);
    let mut prover = Paired::new(Plain::new(Water, board, &strata), digging, WATER_PACE, bytes);
    take_turns(&mut prover, board, beam, &|digs| witness::pours(board, &digs, budget), task)
}

fn search_balls(board: &Board, task: Task) -> Option<Bounds> {
    let (budget, bytes) = (task.budget, prover_bytes(task.budget));
    let beam = &|from: &Board, run: beam::Run| {
        let strata = Strata::of(from);
        beam::search(Plain::new(&Balls::of(from, &strata), from, &strata), run)
    };
    let strata = Strata::of(board);
    let (balls, digging) = (Balls::of(board, &strata), || Digging::new(board, &strata));
    let mut prover = Paired::new(Plain::new(&balls, board, &strata), digging, BALL_PACE, bytes);
    take_turns(&mut prover, board, beam, &|digs| witness::pours(board, &digs, budget), task)
}

fn search_any<S: CupSet>(board: &Board, task: Task) -> Option<Bounds> {
    let (budget, bytes) = (task.budget, prover_bytes(task.budget));
    let beam = &|from: &Board, run: beam::Run| {
        beam::search(Homing::new(&Facts::<S>::of(from, &Strata::of(from))), run)
    };
    let strata = Strata::of(board);
    let facts = Facts::<S>::of(board, &strata);
    if facts.is_hopeless() {
        return None;
    }
    let homing = || Homing::new(&facts);
    if has_like_cups(board) {
        let mut prover = Paired::new(homing(), || Digging::new(board, &strata), HOMING_PACE, bytes);
        take_turns(&mut prover, board, beam, &|digs| witness::pours(board, &digs, budget), task)
    } else {
        take_turns(&mut Paired::new(homing(), homing, HOMING_PACE, bytes), board, beam, &Some, task)
    }
}

/// Whether the board is plain, and its cups are of one height.
fn has_like_cups(board: &Board) -> bool {
    board.is_plain() && shared_capacity(&board.cups).is_some()
}

/// Whether it has like cups, and each colour fills exactly one.
fn has_a_cup_each(board: &Board) -> bool {
    let capacity = board.cups[0].capacity();
    has_like_cups(board) && board.totals().iter().all(|&total| usize::from(total) == capacity)
}
