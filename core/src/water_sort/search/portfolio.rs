//! Shares the effort between the searches.

use std::ops::Range;

use super::beam::BeamLimits;
use super::best_first::{AnyBestFirst, Explored};
use super::prover::{Prover, Schedule};
use super::space::Probe;
use crate::budget::Stopped;
use crate::outcome::MAX_LISTED_MOVES;
use crate::water_sort::{Board, Pour};
use crate::{Budget, Puzzle};

/// Each dive counts as this many positions more, so that a board with few still ends its turn.
const PROBE_COST: u64 = 200;
/// Most boards are proved before a turn is this long, so nothing else is tried until then.
const SLOW: u64 = 4000;
/// Bounds this far apart are unlikely to meet, so the beam then has most of the effort.
const HOPELESS_GAP: u32 = 24;

/// What is known about a board that is not proved unsolvable.
pub(super) struct Bounds {
    pub(super) lower: u32,
    pub(super) best: Option<Vec<Pour>>,
}

impl Bounds {
    /// `None` until a solution is known.
    pub(super) fn range(&self) -> Option<(u64, u64)> {
        self.best.as_ref().map(|best| (self.lower.into(), best.len() as u64))
    }

    pub(super) fn is_tight(&self) -> bool {
        debug_assert!(self.range().is_none_or(|(least, most)| least <= most), "a bound is wrong");
        self.best.as_ref().is_some_and(|best| best.len() == self.lower as usize)
    }
}

/// When to stop before the bounds meet, other than at the end of the budget.
#[derive(Clone, Copy)]
pub(super) struct StopWhen<'a> {
    /// No turn is longer than this.
    pub(super) most_effort: u64,
    /// A lower bound that is high enough, with or without a solution.
    pub(super) enough_lower: u32,
    /// Whether to stop at these bounds.
    pub(super) are_enough: Option<&'a dyn Fn(u64, u64) -> bool>,
}

impl StopWhen<'_> {
    pub(super) const PROOF: Self = Self::up_to(u64::MAX);

    pub(super) const fn up_to(most_effort: u64) -> Self {
        Self { most_effort, enough_lower: u32::MAX, are_enough: None }
    }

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
    /// Reads the solution that deciding comes upon.
    pub(super) to_pours: &'a dyn Fn(Vec<Pour>) -> Option<Vec<Pour>>,
}

/// How a best-first search shares the work of raising the bound with the depth-first one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// It has every turn until its memory is full.
    Leads,
    /// It joins in once this much waste is refuted, and gets less the further it falls behind.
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
    /// Searches until the bounds meet, the aim is met or the budget ends. `None` if the board is unsolvable.
    pub(super) fn take_turns(mut self, stop_when: StopWhen, budget: &Budget) -> Option<Bounds> {
        let mut bounds = Bounds { lower: self.prover.bound(), best: None };
        match self.narrow(&mut bounds, stop_when, budget) {
            Ok(()) | Err(End::Stopped) => Some(bounds),
            Err(End::Unsolvable) => None,
        }
    }

    fn narrow(
        &mut self,
        bounds: &mut Bounds,
        stop_when: StopWhen,
        budget: &Budget,
    ) -> Result<(), End> {
        let (first_bound, Schedule { first_turn, beam_from }) =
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
                    || effort >= SLOW && stop_when.is_met_by(bounds)
            };
            if is_done(bounds) {
                break;
            }
            if effort >= beam_from {
                self.shorten(effort, bounds, budget)?;
            } else if effort >= SLOW && stop_when.are_enough.is_some() {
                self.shorten(effort / 8, bounds, budget)?;
            }
            if is_done(bounds) {
                break;
            }
            if !is_solvable && bounds.best.is_none() {
                // The more waste has been refuted, the likelier it is that no waste would do. A
                // best-first search that leads will prove that by itself.
                let suspicion = match self.best_first {
                    Some((_, Role::Leads)) => 0,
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
            Role::Rivals { from_waste } if effort < SLOW || waste < from_waste => {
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

    /// The depth-first search's turn. `lengths` begins at its first bound.
    fn deepen(
        &mut self,
        lengths: Range<u32>,
        mut allowance: u64,
        bounds: &mut Bounds,
        budget: &Budget,
    ) -> Result<(), Stopped> {
        while allowance > 0 && !bounds.is_tight() && bounds.lower < lengths.end {
            match self.prover.probe(bounds.lower - lengths.start, &mut allowance, budget)? {
                Probe::Found(pours) => bounds.best = Some(pours),
                Probe::Refuted => {
                    bounds.lower += 1;
                    budget.check()?;
                }
                Probe::Paused => {}
            }
            allowance = allowance.saturating_sub(PROBE_COST);
        }
        Ok(())
    }

    /// The beam's turn. The opening is where it most often dies out, so it also sets out from points
    /// along the best solution so far.
    fn shorten(&self, effort: u64, bounds: &mut Bounds, budget: &Budget) -> Result<(), Stopped> {
        let bytes = budget.bytes() - prover_bytes(budget);
        let is_far = |best: &Vec<Pour>| best.len() as u32 >= bounds.lower + HOPELESS_GAP;
        let effort = if bounds.best.as_ref().is_some_and(is_far) { 4 * effort } else { effort };
        let mut limits = BeamLimits { effort, allowance: 2 * effort, bytes, to_beat: None, budget };
        for eighths in [0, 4, 2, 1] {
            if bounds.is_tight() || limits.allowance == 0 || (eighths > 0 && bounds.best.is_none())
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
        mut allowance: u64,
        bounds: &mut Bounds,
        budget: &Budget,
    ) -> Result<bool, End> {
        match self.prover.decide(&mut allowance, budget)? {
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
