//! Turns the verdict on a position into moves.

use super::needs::{Needs, Plan, distance};
use super::spelling::spelling;
use super::verdict::{Verdict, verdict};
use super::{Hypercups, MAX_LISTED_FLIPS, MAX_PLAYED_CUPS, Move};
use crate::budget::Stopped;
use crate::outcome::MAX_LISTED_MOVES;
use crate::puzzle::Engine;
use crate::spelling::Spelling;
use crate::{Budget, Count, Error, Outcome, Solution};

impl Engine<Move, ()> for Hypercups {
    fn search(&self, budget: &Budget) -> Result<Outcome<Move>, Error> {
        Ok(match verdict(&Needs::of(self), budget) {
            Verdict::Finished => Outcome::Solved(Solution::shortest(Vec::new())),
            Verdict::InStep(moves) => self.solved(moves, |listed| {
                Ok(vec![Move::new((0..self.flips as usize).collect()); listed])
            }),
            Verdict::Planned(plan) => {
                self.solved(plan.moves.into(), |listed| self.first_moves(plan, listed, budget))
            }
            Verdict::Unsolvable(reason) => Outcome::Unsolvable(reason),
            Verdict::Stopped { lower_bound } => Outcome::Unknown { lower_bound },
        })
    }

    fn spelling(&self, _: &Budget) -> Result<Spelling, Error> {
        Ok(spelling(self))
    }

    fn take_back(&mut self, step: &Move, (): &()) {
        self.turn_each(step, |cup| cup.side.checked_sub(1).unwrap_or(cup.sides - 1));
    }

    fn check_playable(&self) -> Result<(), Error> {
        self.check_at_most(MAX_PLAYED_CUPS)
    }

    /// Only a cup's distance from its goal matters, not which sides those are.
    fn normal_form(&self) -> (Vec<u8>, Vec<u8>) {
        let mut key = vec![b'h'];
        key.extend(self.flips.to_le_bytes());
        for run in Needs::of(self).runs {
            let parts = [run.count, run.sides, run.distance];
            key.extend(parts.into_iter().flat_map(|part| (part as u32).to_le_bytes()));
        }
        (key, Vec::new())
    }

    fn heap_bytes(step: &Move) -> usize {
        step.cups.capacity() * size_of::<usize>()
    }
}

impl Hypercups {
    /// A solution of `length` moves, with as many from `first_moves` as are worth listing.
    fn solved(
        &self,
        length: Count,
        first_moves: impl FnOnce(usize) -> Result<Vec<Move>, Stopped>,
    ) -> Outcome<Move> {
        let most_listed = (MAX_LISTED_FLIPS / self.flips).min(MAX_LISTED_MOVES as u64);
        let solution = match length.get() {
            Some(moves) if moves <= most_listed => {
                first_moves(moves as usize).map(Solution::shortest)
            }
            _ if self.cup_count() > MAX_PLAYED_CUPS => Ok(Solution::counted(length.clone())),
            _ => {
                first_moves(1).map(|mut first| Solution::unlisted(length.clone(), first.remove(0)))
            }
        };
        solution.map_or_else(|Stopped| Outcome::at_least(&length), Outcome::Solved)
    }

    /// Deals each cup's turns out to the moves in rotation, like cards (Theorem 1). No cup has
    /// more turns than there are moves, so none is dealt to a move twice.
    fn first_moves(
        &self,
        mut plan: Plan,
        listed: usize,
        budget: &Budget,
    ) -> Result<Vec<Move>, Stopped> {
        const TURNS_PER_STEP: u64 = 64;

        let (mut next, mut meter) = (0, budget.meter());
        let mut moves = Vec::with_capacity(listed);
        for _ in 0..listed {
            meter.step()?;
            moves.push(Move::new(Vec::with_capacity(self.flips as usize)));
        }
        for (index, cup) in self.cups().enumerate() {
            let (sides, distance) = (u64::from(cup.sides), distance(cup));
            let family = plan.laps.partition_point(|&(other, _)| other < sides);
            let laps_left = &mut plan.laps[family].1;
            let laps = (*laps_left).min(((plan.moves - distance) / sides).into());
            *laps_left -= laps;
            let end = next + distance + laps as u64 * sides;
            meter.steps((end - next).min(listed as u64).div_ceil(TURNS_PER_STEP) as usize)?;
            let (wrapped, onward) = (0..end.saturating_sub(plan.moves), next..end);
            for dealt in [wrapped, onward] {
                for step in dealt.start..dealt.end.min(listed as u64) {
                    moves[step as usize].cups.push(index);
                }
            }
            next = end % plan.moves;
        }
        Ok(moves)
    }
}
