//! An algorithm portfolio: several searches take turns on one board, and share the bounds that they
//! find.
//!
//! In each round the exact searches raise the lower bound, the beam looks for a shorter solution,
//! and, until some solution is known, a further search tries to decide whether there is one. A
//! turn's *effort* is the number of positions that it may visit, and doubles with each round.

use std::ops::Range;

use super::beam::BeamLimits;
use super::best_first::{AnyBestFirst, Explored};
use super::prover::{Prover, Schedule};
use super::space::Probe;
use crate::budget::Stopped;
use crate::outcome::MAX_LISTED_MOVES;
use crate::water_sort::{Board, Pour};
use crate::{Budget, Puzzle};

/// Each probe is charged this many extra positions, so that a turn ends even on a board that has
/// very few.
const PROBE_COST: u64 = 200;
/// Most boards are proved before a turn is this long. Until then no rival best-first search starts,
/// and bounds that are only good enough do not end the search.
const LONG_TURN: u64 = 4000;
/// Bounds this far apart are unlikely to meet, so the beam then has most of the effort.
const HOPELESS_GAP: u32 = 24;

/// What is known about a board that is not proved unsolvable.
pub(super) struct Bounds {
    /// No solution is shorter than this.
    pub(super) lower: u32,
    /// The shortest solution found so far.
    pub(super) best: Option<Vec<Pour>>,
}

impl Bounds {
    /// The lower and the upper bound on the fewest pours. `None` until a solution is known.
    pub(super) fn range(&self) -> Option<(u64, u64)> {
        self.best.as_ref().map(|best| (self.lower.into(), best.len() as u64))
    }

    /// Whether the best solution is proved to be a shortest one.
    pub(super) fn is_tight(&self) -> bool {
        debug_assert!(self.range().is_none_or(|(least, most)| least <= most), "a bound is wrong");
        self.best.as_ref().is_some_and(|best| best.len() == self.lower as usize)
    }
}

/// When to stop before the bounds meet, other than at the end of the budget.
#[derive(Clone, Copy)]
pub(super) struct StopWhen<'a> {
    /// Stop before the first turn whose effort would be more than this.
    pub(super) most_effort: u64,
    /// Stop once the lower bound reaches this, whether or not a solution is known.
    pub(super) enough_lower: u32,
    /// Stop once this accepts the lower and the upper bound.
    pub(super) are_enough: Option<&'a dyn Fn(u64, u64) -> bool>,
}

impl StopWhen<'_> {
    /// Never stop early.
    pub(super) const PROOF: Self = Self::up_to(u64::MAX);

    pub(super) const fn up_to(most_effort: u64) -> Self {
        Self { most_effort, enough_lower: u32::MAX, are_enough: None }
    }

    /// Whether `are_enough` accepts these bounds.
    pub(super) fn is_met_by(self, bounds: &Bounds) -> bool {
        self.are_enough
            .zip(bounds.range())
            .is_some_and(|(are_enough, (least, most))| are_enough(least, most))
    }
}

/// The prover's share of the memory. The beam has the rest.
pub(super) fn prover_bytes(budget: &Budget) -> usize {
    budget.bytes() / 8 * 7
}

/// Runs a beam from a position.
type Beam<'a> = &'a dyn Fn(&Board, &mut BeamLimits) -> Result<Option<Vec<Pour>>, Stopped>;

/// The searches that suit a board.
pub(super) struct Portfolio<'a> {
    pub(super) board: &'a Board,
    pub(super) prover: &'a mut dyn Prover,
    pub(super) best_first: Option<(Box<dyn AnyBestFirst + 'a>, Role)>,
    pub(super) beam: Beam<'a>,
    /// Turns what [`Prover::decide`] finds, which may be a list of digs, into pours on the board.
    pub(super) to_pours: &'a dyn Fn(Vec<Pour>) -> Option<Vec<Pour>>,
}

/// How a best-first search shares the work of raising the bound with the depth-first one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// The best-first search runs in place of the depth-first one until its memory is full.
    Leads,
    /// Both run. The best-first search starts once `from_waste` wasted pours have been proved
    /// necessary, and its turns shrink the further its lower bound falls behind.
    Rivals { from_waste: u32 },
}

/// Why the turns end before the bounds meet.
enum End {
    Unsolvable,
    Stopped,
}

impl From<Stopped> for End {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}

impl Portfolio<'_> {
    /// Searches until the bounds meet, `stop_when` is satisfied or the budget ends. Gives `None` if
    /// the board is unsolvable.
    pub(super) fn take_turns(mut self, stop_when: StopWhen, budget: &Budget) -> Option<Bounds> {
        let mut bounds = Bounds { lower: self.prover.bound(), best: None };
        match self.narrow(&mut bounds, stop_when, budget) {
            Ok(()) | Err(End::Stopped) => Some(bounds),
            Err(End::Unsolvable) => None,
        }
    }

    /// Runs round after round of turns, narrowing `bounds`.
    fn narrow(
        &mut self,
        bounds: &mut Bounds,
        stop_when: StopWhen,
        budget: &Budget,
    ) -> Result<(), End> {
        let (first_bound, Schedule { first_turn, beam_from, expects_waste }) =
            (bounds.lower, self.prover.schedule());
        let mut is_solvable = false;
        let efforts = (0..).map(|turn: u32| first_turn << turn.min(32));
        for effort in efforts.take_while(|&effort| effort <= stop_when.most_effort) {
            self.explore(bounds.lower - first_bound, effort, bounds, budget)?;
            if !matches!(self.best_first, Some((_, Role::Leads))) {
                self.deepen(first_bound..stop_when.enough_lower, effort, bounds, budget)?;
            }
            let is_done = |bounds: &Bounds| {
                bounds.is_tight()
                    || bounds.lower >= stop_when.enough_lower
                    || effort >= LONG_TURN && stop_when.is_met_by(bounds)
            };
            if is_done(bounds) {
                break;
            }
            if effort >= beam_from {
                self.shorten(effort, bounds, budget)?;
            } else if effort >= LONG_TURN && stop_when.are_enough.is_some() {
                self.shorten(effort / 8, bounds, budget)?;
            }
            if is_done(bounds) {
                break;
            }
            if !is_solvable && bounds.best.is_none() {
                // The more waste has been ruled out, the likelier the board is to be unsolvable, so
                // the longer this turn is. A leading best-first search would prove that by itself,
                // so there the turn stays short.
                let suspicion = match self.best_first {
                    Some((_, Role::Leads)) => 0,
                    _ if expects_waste => 0,
                    _ => (bounds.lower - first_bound).min(4),
                };
                is_solvable = self.decide((effort << (2 * suspicion)) / 4, bounds, budget)?;
            }
        }
        Ok(())
    }

    /// The best-first search's turn.
    fn explore(
        &mut self,
        waste: u32,
        effort: u64,
        bounds: &mut Bounds,
        budget: &Budget,
    ) -> Result<(), End> {
        let Some((explorer, role)) = &mut self.best_first else { return Ok(()) };
        let effort = match *role {
            Role::Leads => effort,
            Role::Rivals { from_waste } if effort < LONG_TURN || waste < from_waste => {
                return Ok(());
            }
            Role::Rivals { .. } => {
                (4 * effort) >> bounds.lower.saturating_sub(explorer.lower_bound()).min(4)
            }
        };
        let enough = bounds.best.as_ref().map_or(u32::MAX, |best| best.len() as u32);
        let explored = explorer.explore(effort, enough, budget);
        bounds.lower = bounds.lower.max(explorer.lower_bound());
        match explored? {
            Explored::Found(pours) => bounds.best = Some(pours),
            Explored::Unsolvable => return Err(End::Unsolvable),
            Explored::Paused => {}
            Explored::OutOfMemory => self.best_first = None,
        }
        Ok(())
    }

    /// The depth-first search's turn: iterative deepening, in which each refuted probe raises the
    /// lower bound by one. `lengths` runs from the prover's starting bound up to the lower bound at
    /// which to stop.
    fn deepen(
        &mut self,
        lengths: Range<u32>,
        mut positions_left: u64,
        bounds: &mut Bounds,
        budget: &Budget,
    ) -> Result<(), Stopped> {
        while positions_left > 0 && !bounds.is_tight() && bounds.lower < lengths.end {
            match self.prover.probe(bounds.lower - lengths.start, &mut positions_left, budget)? {
                Probe::Found(pours) => bounds.best = Some(pours),
                Probe::Refuted => {
                    bounds.lower += 1;
                    budget.check()?;
                }
                Probe::Paused => {}
            }
            positions_left = positions_left.saturating_sub(PROBE_COST);
        }
        Ok(())
    }

    /// The beam's turn. A beam most often dies out in the opening, so it is also started from a
    /// half, a quarter and an eighth of the way along the best solution so far.
    fn shorten(&self, effort: u64, bounds: &mut Bounds, budget: &Budget) -> Result<(), Stopped> {
        let bytes = budget.bytes() - prover_bytes(budget);
        let is_far = |best: &Vec<Pour>| best.len() as u32 >= bounds.lower + HOPELESS_GAP;
        let effort = if bounds.best.as_ref().is_some_and(is_far) { 4 * effort } else { effort };
        let mut limits =
            BeamLimits { effort, positions_left: 2 * effort, bytes, to_beat: None, budget };
        for eighths in [0, 4, 2, 1] {
            if bounds.is_tight()
                || limits.positions_left == 0
                || (eighths > 0 && bounds.best.is_none())
            {
                break;
            }
            budget.check()?;
            let best = bounds.best.as_deref().unwrap_or_default();
            let opening = &best[..best.len() * eighths / 8];
            let mut position = self.board.clone();
            opening
                .iter()
                .try_for_each(|pour| position.play(pour).map(drop))
                .map_err(|_| Stopped)?;
            limits.to_beat = bounds.best.as_ref().map(|best| (best.len() - opening.len()) as u32);
            if let Some(rest) = (self.beam)(&position, &mut limits)? {
                bounds.best = Some([opening, &rest].concat());
            }
        }
        Ok(())
    }

    /// The turn of the search for any solution. Gives whether it found one.
    fn decide(
        &mut self,
        mut positions_left: u64,
        bounds: &mut Bounds,
        budget: &Budget,
    ) -> Result<bool, End> {
        match self.prover.decide(&mut positions_left, budget)? {
            Probe::Found(found) => {
                bounds.best =
                    (self.to_pours)(found).filter(|pours| pours.len() <= MAX_LISTED_MOVES);
                Ok(true)
            }
            Probe::Refuted => Err(End::Unsolvable),
            Probe::Paused => Ok(false),
        }
    }
}
