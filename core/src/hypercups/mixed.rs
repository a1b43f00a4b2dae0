//! The fewest moves for cups with different numbers of sides (Theorem 6).
//!
//! A number of moves works if the turns that it makes beyond those needed can be spent on whole
//! laps, and each cup has time for only so many. That is paying an exact sum from a purse of
//! coins. Counts are tried in order: a quick test dismisses nearly all, and an exact one decides.

use super::coins::{Coins, LeastSums, pay};
use super::modular::next_like;
use super::needs::{Needs, Plan};
use crate::Budget;
use crate::budget::Stopped;

/// How many counts of moves are prepared at once.
const BATCH: usize = 1024;

/// The cups that have one number of sides.
struct Family {
    sides: u64,
    /// One for each cup, ascending.
    distances: Vec<u64>,
}

impl Family {
    /// The laps that these cups have time for in `moves`, which is at least every distance.
    fn laps(&self, moves: u64) -> u64 {
        let cups = self.distances.len();
        (cups as u64) * (moves / self.sides) - (cups - self.arrived(moves)) as u64
    }

    /// The next count after `moves` that has time for another lap.
    fn next_lap(&self, moves: u64) -> u64 {
        let next = self.distances.get(self.arrived(moves)).unwrap_or(&self.distances[0]);
        next_like(moves + 1, *next, self.sides)
    }

    fn arrived(&self, moves: u64) -> usize {
        self.distances.partition_point(|&distance| distance <= moves % self.sides)
    }
}

/// The plan for a puzzle that the gcd allows, in which a move leaves some cup out.
///
/// When the budget ends, gives the count below which there is no solution.
pub(super) fn plan(needs: &Needs, budget: &Budget) -> Result<Plan, u64> {
    let mut moves = needs.lower_bound();
    search(needs, &mut moves, budget).map_err(|Stopped| moves)
}

fn search(needs: &Needs, moves: &mut u64, budget: &Budget) -> Result<Plan, Stopped> {
    let families = families(needs);
    let mut sieve = Sieve::new(&families);
    loop {
        for purse in purses(&families, *moves) {
            let extra = *moves * needs.flips - needs.turns;
            if extra <= purse && sieve.passes(*moves, extra, purse - extra, budget)? {
                let coins =
                    |family: &Family| Coins { value: family.sides, count: family.laps(*moves) };
                let coins: Vec<_> = families.iter().map(coins).collect();
                if let Some(paid) = pay(extra, &coins, budget)? {
                    let laps = paid.iter().map(|coins| (coins.value, coins.count.into())).collect();
                    return Ok(Plan { moves: *moves, laps });
                }
            }
            *moves += 1;
        }
        budget.check()?;
    }
}

fn families(needs: &Needs) -> Vec<Family> {
    let mut cups: Vec<_> = (needs.runs.iter())
        .flat_map(|run| std::iter::repeat_n((run.sides, run.distance), run.count as usize))
        .collect();
    cups.sort_unstable();
    let family = |cups: &[(u64, u64)]| Family {
        sides: cups[0].0,
        distances: cups.iter().map(|&(_, distance)| distance).collect(),
    };
    cups.chunk_by(|a, b| a.0 == b.0).map(family).collect()
}

/// For a batch of counts from `first` on, the turns in all the laps that there is time for.
fn purses(families: &[Family], first: u64) -> impl Iterator<Item = u64> + use<> {
    let mut gains = [0; BATCH];
    for family in families {
        gains[0] += family.sides * family.laps(first);
        for cups in family.distances.chunk_by(|a, b| a == b) {
            let next_lap = next_like(first + 1, cups[0], family.sides) - first;
            for gain in gains.iter_mut().skip(next_lap as usize).step_by(family.sides as usize) {
                *gain += family.sides * cups.len() as u64;
            }
        }
    }
    gains.into_iter().scan(0, |purse, gain| {
        *purse += gain;
        Some(*purse)
    })
}

/// The quick test, kept up to date as the count of moves rises.
struct Sieve<'a> {
    sums: LeastSums,
    /// The families whose further laps may still lower a sum, and the laps counted so far.
    open: Vec<(&'a Family, u64)>,
    /// The count of moves at which one of them next gains a lap.
    stale_at: u64,
}

impl<'a> Sieve<'a> {
    fn new(families: &'a [Family]) -> Self {
        // Any modulus is sound. The most plentiful coin lets the fewest false counts through.
        let plenty = |family: &&Family| ((family.distances.len() as u64) << 32) / family.sides;
        let modulus = families.iter().max_by_key(plenty).map_or(1, |family| family.sides);
        let open = families.iter().map(|family| (family, 0)).collect();
        Self { sums: LeastSums::new(modulus), open, stale_at: 0 }
    }

    /// False if the laps surely cannot be split into `spent` turns and `kept` turns.
    #[inline]
    fn passes(
        &mut self,
        moves: u64,
        spent: u64,
        kept: u64,
        budget: &Budget,
    ) -> Result<bool, Stopped> {
        if moves >= self.stale_at {
            budget.check()?;
            self.catch_up(moves, budget)?;
        }
        Ok(self.sums.may_reach(spent) && self.sums.may_reach(kept))
    }

    fn catch_up(&mut self, moves: u64, budget: &Budget) -> Result<(), Stopped> {
        const STEPS_PER_FAMILY: usize = 4;

        let (mut meter, mut in_time) = (budget.meter(), Ok(()));
        self.open.retain_mut(|(family, counted)| {
            let count = family.laps(moves) - *counted;
            *counted += count;
            if count > 0 {
                in_time = in_time.and_then(|()| meter.steps(STEPS_PER_FAMILY));
            }
            count == 0 || in_time.is_ok() && self.sums.add(Coins { value: family.sides, count })
        });
        let next_laps = self.open.iter().map(|(family, _)| family.next_lap(moves));
        self.stale_at = next_laps.min().unwrap_or(u64::MAX);
        in_time
    }
}
