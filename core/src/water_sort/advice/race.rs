//! Chooses among openings by playing each out on the same guesses. The worse half drops out after
//! each round, so most of the work goes to the close calls.

use std::cmp::Reverse;

use super::openings::{Game, Guess, Planner};
use crate::Budget;
use crate::budget::Stopped;
use crate::water_sort::Pour;

/// The work of a whole race. It is counted, not timed, so that the winner is always the same.
const WORK: usize = 4_000_000;
/// Enough to give a chance to within a point or two.
const ENOUGH_GUESSES: u32 = 1500;
/// The winner's chance rests on at least this many, whatever they cost.
const FEWEST_GUESSES: u32 = 24;
/// An opening that has won on this many guesses, and lost on none, cannot be much bettered.
const SURE_WINS: u32 = 300;
/// A simulated player gives up after this much work without a reveal.
const WORK_PER_REVEAL: usize = 60_000;
/// A win counts for this many uncovered layers, which help only after a restart.
const WIN: u64 = 1000;
/// The best-looking opening is right more often than a few lucky guesses are.
const HEAD_START: u64 = 3 * WIN;

pub(super) struct Choice {
    pub(super) steps: Vec<Pour>,
    /// The share of the guesses that were won after these steps.
    pub(super) win_rate: f64,
    /// False if the budget ended the race.
    pub(super) is_complete: bool,
}

impl Choice {
    pub(super) fn with_steps(self, change: impl FnOnce(&[Pour]) -> Vec<Pour>) -> Self {
        Self { steps: change(&self.steps), ..self }
    }
}

struct Runner {
    steps: Vec<Pour>,
    wins: u32,
    points: u64,
}

struct Race<'a, G> {
    runners: Vec<Runner>,
    /// How many guesses each of the runners has played.
    guesses: u32,
    planner: Planner<'a, G>,
    budget: &'a Budget,
}

/// The best of `openings`, which come best-looking first.
pub(super) fn run<G: Game>(
    openings: Vec<Vec<Pour>>,
    mut guess: impl FnMut() -> Guess,
    budget: &Budget,
) -> Result<Option<Choice>, Stopped> {
    let runner = |steps| Runner { steps, wins: 0, points: 0 };
    let mut runners: Vec<Runner> = openings.into_iter().map(runner).collect();
    let Some(favourite) = runners.first_mut() else { return Ok(None) };
    favourite.points = HEAD_START;
    let mut race = Race::<G> { runners, guesses: 0, planner: Planner::new(budget), budget };
    let is_complete = race.run(&mut guess).is_ok();
    if race.guesses == 0 {
        return Err(Stopped);
    }
    race.keep_best(1);
    let Runner { steps, wins, .. } = race.runners.swap_remove(0);
    Ok(Some(Choice { steps, win_rate: f64::from(wins) / f64::from(race.guesses), is_complete }))
}

impl<G: Game> Race<'_, G> {
    fn run(&mut self, guess: &mut dyn FnMut() -> Guess) -> Result<(), Stopped> {
        let rounds = self.runners.len().next_power_of_two().ilog2().max(1);
        for round in 1..=rounds {
            let work = WORK / rounds as usize * round as usize;
            while self.planner.work < work && self.guesses < ENOUGH_GUESSES * round {
                self.play(&guess())?;
                if self.guesses == SURE_WINS && self.runners.iter().any(|one| one.wins == SURE_WINS)
                {
                    return Ok(());
                }
            }
            self.keep_best(self.runners.len().div_ceil(2));
        }
        while self.guesses < FEWEST_GUESSES {
            self.play(&guess())?;
        }
        Ok(())
    }

    fn keep_best(&mut self, count: usize) {
        self.runners.sort_by_key(|runner| Reverse(runner.points));
        self.runners.truncate(count);
    }

    /// Plays every runner on one guess. If the budget ends, none of them counts it.
    fn play(&mut self, guess: &Guess) -> Result<(), Stopped> {
        self.budget.check()?;
        let start = G::new(guess);
        self.planner.work += start.cost();
        let mut results = Vec::with_capacity(self.runners.len());
        for runner in &self.runners {
            let mut game = start.clone();
            runner.steps.iter().for_each(|&step| game.make(step));
            self.planner.work += runner.steps.len() * start.cost() / 4;
            results.push(play_out(game, &mut self.planner, self.budget)?);
        }
        for (runner, (is_won, unknown)) in self.runners.iter_mut().zip(results) {
            runner.wins += u32::from(is_won);
            runner.points += WIN * u64::from(is_won) + u64::from(start.unknown() - unknown);
        }
        self.guesses += 1;
        Ok(())
    }
}

/// Whether a player who takes the best-looking opening each time wins, and how many layers stay
/// unknown.
fn play_out<G: Game>(
    mut game: G,
    planner: &mut Planner<G>,
    budget: &Budget,
) -> Result<(bool, u32), Stopped> {
    loop {
        let (unknown, cost) = (game.unknown(), game.cost());
        if let Some(is_won) = game.verdict(budget)? {
            planner.work += 4 * cost;
            return Ok((is_won, if is_won { 0 } else { unknown }));
        }
        match planner.advance(game, WORK_PER_REVEAL / cost + 8)? {
            Some(next) => game = next,
            None => return Ok((false, unknown)),
        }
    }
}
