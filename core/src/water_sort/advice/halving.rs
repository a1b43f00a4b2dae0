//! Chooses among openings by successive halving. Every candidate is played out on the same samples,
//! and the worse half is dropped after each round, so most of the work goes to the close calls.

use std::cmp::Reverse;

use super::openings::{Planner, Playout, Sample};
use crate::Budget;
use crate::budget::Stopped;
use crate::water_sort::Pour;

/// The total work of all the rounds, in the units of [`Playout::cost`]. Work is counted rather than
/// timed, so that the same board always gets the same winner.
const WORK: usize = 4_000_000;
/// The most samples in one round, which is enough to estimate a chance to within a percentage point
/// or two.
const ENOUGH_SAMPLES: u32 = 1500;
/// The winner's chance is estimated from at least this many samples, whatever they cost.
const FEWEST_SAMPLES: u32 = 24;
/// The rounds end early if an opening wins all of this many samples, since no other can be much
/// better.
const SURE_WINS: u32 = 300;
/// A simulated player gives up after this much work without a reveal.
const WORK_PER_REVEAL: usize = 60_000;
/// The points for a win. Each uncovered layer also scores one point, since knowing it helps the
/// player after a restart.
const WIN: u64 = 1000;
/// The points that the best-looking opening starts with. It is more often the right choice than one
/// that is ahead by a few lucky samples.
const HEAD_START: u64 = 3 * WIN;

/// Testing whether a deal is solvable is as much work as visiting this many positions.
const WORK_PER_DEAL: usize = 12;

/// A sample, and how many deals were tested to find it.
type Drawn = Result<(Sample, usize), Stopped>;

/// The opening that was chosen.
pub(super) struct Choice {
    pub(super) steps: Vec<Pour>,
    /// The share of the samples that were won after these steps.
    pub(super) win_rate: f64,
    /// False if the budget ended before the last round did.
    pub(super) is_complete: bool,
}

impl Choice {
    pub(super) fn with_steps(self, change: impl FnOnce(&[Pour]) -> Vec<Pour>) -> Self {
        Self { steps: change(&self.steps), ..self }
    }
}

struct Candidate {
    steps: Vec<Pour>,
    wins: u32,
    points: u64,
}

struct Halving<'a, G> {
    candidates: Vec<Candidate>,
    /// How many samples each remaining candidate has been played on.
    samples: u32,
    planner: Planner<'a, G>,
    budget: &'a Budget,
}

/// Chooses the best of `openings`, which must be sorted with the best-looking first. Gives `None`
/// if there are none.
pub(super) fn run<G: Playout>(
    openings: Vec<Vec<Pour>>,
    mut sample: impl FnMut() -> Drawn,
    budget: &Budget,
) -> Result<Option<Choice>, Stopped> {
    let candidate = |steps| Candidate { steps, wins: 0, points: 0 };
    let mut candidates: Vec<Candidate> = openings.into_iter().map(candidate).collect();
    let Some(favourite) = candidates.first_mut() else { return Ok(None) };
    favourite.points = HEAD_START;
    let mut halving =
        Halving::<G> { candidates, samples: 0, planner: Planner::new(budget), budget };
    let is_complete = halving.run(&mut sample).is_ok();
    if halving.samples == 0 {
        return Err(Stopped);
    }
    halving.keep_best(1);
    let Candidate { steps, wins, .. } = halving.candidates.swap_remove(0);
    Ok(Some(Choice { steps, win_rate: f64::from(wins) / f64::from(halving.samples), is_complete }))
}

impl<G: Playout> Halving<'_, G> {
    fn run(&mut self, sample: &mut dyn FnMut() -> Drawn) -> Result<(), Stopped> {
        let rounds = self.candidates.len().next_power_of_two().ilog2().max(1);
        for round in 1..=rounds {
            let work = WORK / rounds as usize * round as usize;
            while self.planner.work < work && self.samples < ENOUGH_SAMPLES * round {
                self.play(sample()?)?;
                if self.samples == SURE_WINS
                    && self.candidates.iter().any(|one| one.wins == SURE_WINS)
                {
                    return Ok(());
                }
            }
            self.keep_best(self.candidates.len().div_ceil(2));
        }
        while self.samples < FEWEST_SAMPLES {
            self.play(sample()?)?;
        }
        Ok(())
    }

    fn keep_best(&mut self, count: usize) {
        self.candidates.sort_by_key(|candidate| Reverse(candidate.points));
        self.candidates.truncate(count);
    }

    /// Plays every candidate out on one sample. If the budget ends part of the way through, the
    /// sample counts for none of them.
    fn play(&mut self, (sample, deals): (Sample, usize)) -> Result<(), Stopped> {
        self.budget.check()?;
        let start = G::new(&sample);
        self.planner.work += WORK_PER_DEAL * deals * start.cost();
        let mut results = Vec::with_capacity(self.candidates.len());
        for candidate in &self.candidates {
            let mut playout = start.clone();
            candidate.steps.iter().for_each(|&step| playout.make(step));
            self.planner.work += candidate.steps.len() * start.cost() / 4;
            results.push(play_out(playout, &mut self.planner, self.budget)?);
        }
        for (candidate, (is_won, unknown)) in self.candidates.iter_mut().zip(results) {
            candidate.wins += u32::from(is_won);
            candidate.points += WIN * u64::from(is_won) + u64::from(start.unknown() - unknown);
        }
        self.samples += 1;
        Ok(())
    }
}

/// Whether a player who takes the best-looking opening each time wins, and how many layers stay
/// unknown.
fn play_out<G: Playout>(
    mut playout: G,
    planner: &mut Planner<G>,
    budget: &Budget,
) -> Result<(bool, u32), Stopped> {
    loop {
        let (unknown, cost) = (playout.unknown(), playout.cost());
        if let Some(is_won) = playout.verdict(budget)? {
            planner.work += 4 * cost;
            return Ok((is_won, if is_won { 0 } else { unknown }));
        }
        match planner.advance(playout, WORK_PER_REVEAL / cost + 8)? {
            Some(next) => playout = next,
            None => return Ok((false, unknown)),
        }
    }
}
