//! Shares the effort between the three searches.

use super::beam::Run;
use super::prover::{Dive, Pace, Prover};
use crate::budget::Stopped;
use crate::outcome::MAX_LISTED_MOVES;
use crate::water_sort::{Board, Pour};
use crate::{Budget, Puzzle};

/// Each dive counts as this many positions more, so that a board with few still ends its turn.
const DIVE_COST: u64 = 200;

/// What is known about a board that is not proved unsolvable.
pub(super) struct Bounds {
    pub(super) lower: u32,
    pub(super) best: Option<Vec<Pour>>,
}

impl Bounds {
    pub(super) fn is_tight(&self) -> bool {
        self.best.as_ref().is_some_and(|best| best.len() == self.lower as usize)
    }
}

/// What a search may spend, and what it starts from.
pub(super) struct Task<'b> {
    pub(super) budget: &'b Budget,
    /// No turn is longer than this.
    pub(super) most_effort: u64,
    /// A solution to improve on.
    pub(super) known: Option<Vec<Pour>>,
}

impl<'b> Task<'b> {
    pub(super) fn within(budget: &'b Budget) -> Self {
        Self { budget, most_effort: u64::MAX, known: None }
    }
}

/// The prover's share of the memory. The beam has the rest.
pub(super) fn prover_bytes(budget: &Budget) -> usize {
    budget.bytes() / 8 * 7
}

/// Runs a beam from a position.
pub(super) type Beam<'a> = &'a dyn Fn(&Board, Run) -> Result<Option<Vec<Pour>>, Stopped>;

/// Searches until the bounds meet or the task's limits are reached. `None` if the board is unsolvable.
///
/// `to_pours` reads the solution that deciding comes upon.
pub(super) fn take_turns(
    prover: &mut dyn Prover,
    board: &Board,
    beam: Beam,
    to_pours: &dyn Fn(Vec<Pour>) -> Option<Vec<Pour>>,
    Task { budget, most_effort, known }: Task,
) -> Option<Bounds> {
    let (first_bound, Pace { first_turn, beam_from }) = (prover.bound(), prover.pace());
    let mut bounds = Bounds { lower: first_bound, best: known };
    let mut is_solvable = false;
    let efforts = (0..).map(|turn: u32| first_turn << turn.min(32));
    for effort in efforts.take_while(|&effort| effort <= most_effort) {
        let mut turn = deepen(prover, first_bound, effort, &mut bounds, budget);
        if effort >= beam_from {
            turn = turn.and_then(|()| shorten(board, beam, effort, &mut bounds, budget));
        }
        if turn.is_err() || bounds.is_tight() {
            break;
        }
        if is_solvable || bounds.best.is_some() {
            continue;
        }
        // The more waste has been refuted, the likelier it is that no waste would do.
        let suspicion = u64::from(bounds.lower - first_bound).min(4);
        match prover.decide(&mut ((effort << (2 * suspicion)) / 4), budget) {
            Ok(Dive::Found(found)) => {
                is_solvable = true;
                bounds.best = to_pours(found).filter(|pours| pours.len() <= MAX_LISTED_MOVES);
            }
            Ok(Dive::Refuted) => return None,
            Ok(Dive::Paused) => {}
            Err(Stopped) => break,
        }
    }
    Some(bounds)
}

/// The exact search's turn.
fn deepen(
    prover: &mut dyn Prover,
    first_bound: u32,
    mut allowance: u64,
    bounds: &mut Bounds,
    budget: &Budget,
) -> Result<(), Stopped> {
    while allowance > 0 && !bounds.is_tight() {
        match prover.dive(bounds.lower - first_bound, &mut allowance, budget)? {
            Dive::Found(pours) => bounds.best = Some(pours),
            Dive::Refuted => {
                bounds.lower += 1;
                budget.check()?;
            }
            Dive::Paused => {}
        }
        allowance = allowance.saturating_sub(DIVE_COST);
    }
    Ok(())
}

/// The beam's turn. The opening is where it most often dies out, so it also sets out from points
/// along the best solution so far.
fn shorten(
    board: &Board,
    beam: Beam,
    effort: u64,
    bounds: &mut Bounds,
    budget: &Budget,
) -> Result<(), Stopped> {
    for eighths in [0, 4, 2, 1] {
        if bounds.is_tight() || (eighths > 0 && bounds.best.is_none()) {
            break;
        }
        budget.check()?;
        let best = bounds.best.as_deref().unwrap_or_default();
        let opening = &best[..best.len() * eighths / 8];
        let mut position = board.clone();
        opening.iter().try_for_each(|pour| position.play(pour).map(drop)).map_err(|_| Stopped)?;
        let to_beat = bounds.best.as_ref().map(|best| (best.len() - opening.len()) as u32);
        let run = Run { effort, bytes: budget.bytes() - prover_bytes(budget), to_beat, budget };
        if let Some(rest) = beam(&position, run)? {
            bounds.best = Some([opening, &rest].concat());
        }
    }
    Ok(())
}
