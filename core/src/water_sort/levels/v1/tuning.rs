//! A local search that finds a deal of the wanted length and difficulty, by changing a shuffled
//! deal a little at a time.
//!
//! Every decision here depends only on the seeded RNG and on facts about a board. So the result is
//! the same whatever solver establishes those facts, and however long it is given.

use std::ops::RangeInclusive;

use super::deal::{Deal, Shape};
use super::rating::{Question, Rated, Rater, Rating};
use crate::budget::Stopped;
use crate::rng::SeededRng;
use crate::water_sort::{Board, Rules};
use crate::{Budget, MoveRange};

/// Candidates tried from one shuffle before another is drawn.
const TRIES_PER_SHUFFLE: usize = 100;
/// The most swaps tried, and the most solvable boards rated, to make a level look shuffled.
const MIXING_TRIES: usize = 600;
const MIXING_RATINGS: usize = 30;

/// What a level must be like, and how long to look for one.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Wanted {
    pub(crate) shape: Shape,
    pub(crate) moves: MoveRange,
    pub(crate) scores: RangeInclusive<u8>,
    /// How many candidates are tried.
    pub(crate) candidates: usize,
}

/// A solvable candidate. Its difficulty is measured only if its length is right.
struct Candidate {
    deal: Deal,
    fewest_moves: u64,
    score: Option<u8>,
}

impl Wanted {
    pub(crate) fn new(shape: Shape, moves: MoveRange, scores: RangeInclusive<u8>) -> Self {
        // Larger boards take longer to solve.
        let candidates = match shape.layers() {
            ..=36 => 3000,
            37..=56 => 1000,
            _ => 300,
        };
        Self { shape, moves, scores, candidates }
    }

    /// The same request narrowed to the middle of the wanted scores, which is worth a short try
    /// first. Tuning stops as soon as a score is in range, so without this the levels of a grade
    /// would all lie at its edge. `None` if narrowing changes nothing.
    pub(crate) fn preferred(&self) -> Option<Self> {
        const MARGIN: u8 = 8;

        let (easiest, hardest) = (*self.scores.start(), *self.scores.end());
        let scores =
            easiest + MARGIN * u8::from(easiest > 0)..=hardest - MARGIN * u8::from(hardest < 100);
        (scores != self.scores).then_some(Self {
            scores,
            candidates: 2 * TRIES_PER_SHUFFLE,
            ..*self
        })
    }

    pub(crate) fn is_met_by(&self, rated: &Rated) -> bool {
        self.moves.contains(rated.fewest_moves) && self.scores.contains(&rated.score)
    }

    /// The first `admitted` candidate that is as wanted or, failing that, the one of the right
    /// length that comes closest in difficulty.
    pub(crate) fn closest(
        &self,
        admitted: impl Fn(&Board) -> Result<bool, Stopped>,
        rater: Rater,
        rng: &mut SeededRng,
        budget: &Budget,
    ) -> Result<Option<Rated>, Stopped> {
        let mut best: Option<(u8, Rated)> = None;
        for _ in 0..self.candidates / TRIES_PER_SHUFFLE {
            let mut deal = self.first_deal(rng);
            let mut current: Option<Candidate> = None;
            for _ in 0..TRIES_PER_SHUFFLE {
                budget.check()?;
                while !admitted(&deal.board())? {
                    deal.nudge(rng);
                }
                // A candidate whose score is further off than the current one's will be dropped, so
                // its exact score is not needed.
                let kept_off =
                    current.as_ref().and_then(|kept| kept.score).map(|score| self.score_off(score));
                let candidate = match self.judge(&deal, kept_off.unwrap_or(100), rater, budget)? {
                    Rating::Unsolvable | Rating::FarOff => None,
                    Rating::WrongLength(fewest_moves) => Some((fewest_moves, None)),
                    Rating::Rated(rated) => {
                        let (facts, off) =
                            ((rated.fewest_moves, Some(rated.score)), self.score_off(rated.score));
                        if off == 0 {
                            return Ok(Some(rated));
                        }
                        if best.as_ref().is_none_or(|(least, _)| off < *least) {
                            best = Some((off, rated));
                        }
                        Some(facts)
                    }
                };
                if let Some((fewest_moves, score)) = candidate {
                    let candidate = Candidate { deal: deal.clone(), fewest_moves, score };
                    if current.as_ref().is_none_or(|kept| self.off(&candidate) <= self.off(kept)) {
                        current = Some(candidate);
                    }
                }
                deal = self.next_deal(deal, current.as_ref(), rng);
            }
        }
        Ok(best.map(|(_, rated)| rated))
    }

    /// Splits runs for as long as the level stays as wanted, until it looks shuffled. With many
    /// colours, the first deal that is solvable or easy enough is often nearly sorted.
    pub(crate) fn mixed(
        &self,
        mut rated: Rated,
        rater: Rater,
        rng: &mut SeededRng,
        budget: &Budget,
    ) -> Result<Rated, Stopped> {
        let enough_runs = self.shape.colors * (self.shape.capacity + 2) / 2;
        let most_disorder = provable_disorder(self.shape).min(self.moves.most());
        // Rating a board takes far longer than finding it unsolvable.
        let mut ratings_left = MIXING_RATINGS;
        for _ in 0..MIXING_TRIES {
            let (mut deal, runs) = (rated.deal.clone(), rated.deal.runs());
            if runs >= enough_runs || ratings_left == 0 {
                break;
            }
            deal.nudge(rng);
            if !(runs + 1..=runs + 3).contains(&deal.runs()) || deal.disorder() > most_disorder {
                continue;
            }
            let rating = self.judge(&deal, 0, rater, budget)?;
            ratings_left -= usize::from(!matches!(rating, Rating::Unsolvable));
            if let Rating::Rated(better_mixed) = rating {
                rated = better_mixed;
            }
        }
        Ok(rated)
    }

    /// The deal that a search starts from. It is a plain shuffle, steered towards another disorder
    /// if it is clearly too long, too short or too large to prove.
    fn first_deal(&self, rng: &mut SeededRng) -> Deal {
        let mut deal = Deal::shuffled(self.shape, rng);
        let (least, most) = (self.moves.least(), self.moves.most());
        // Going a little way into the range keeps levels from all lying on its edge.
        let inward = rng.below((most - least).min(3) as usize + 1) as u64;
        let mut target = deal.disorder().min(provable_disorder(self.shape));
        if target > most {
            target = most - inward;
        } else if target + self.usual_waste(target) < least {
            target = least - self.usual_waste(least);
        }
        deal.steer(target, rng);
        deal
    }

    /// The next deal to try: a small change to the current candidate, or to the `last` deal if
    /// there is none yet, in the direction of what is wanted.
    fn next_deal(&self, last: Deal, current: Option<&Candidate>, rng: &mut SeededRng) -> Deal {
        let mut deal = current.map_or(last, |current| current.deal.clone());
        let disorder = deal.disorder();
        let target = match current {
            None if self.is_far_too_short(disorder) => disorder + 2,
            // Nothing has been solvable yet, and boards with fewer runs more often are.
            None => disorder - disorder.div_ceil(16),
            Some(&Candidate { fewest_moves, score: None, .. }) => {
                let wanted = fewest_moves.clamp(self.moves.least(), self.moves.most());
                disorder.saturating_add(wanted).saturating_sub(fewest_moves).min(disorder + 2)
            }
            Some(&Candidate { score: Some(score), .. }) if score > *self.scores.end() => {
                // The player loses nearly every game on a large board, so small changes barely move
                // the score. The stride therefore grows with the board.
                let stride = usize::from(self.score_off(score)) * disorder as usize / 400;
                disorder - rng.below(2 + stride) as u64
            }
            Some(_) => disorder + rng.below(2) as u64,
        };
        deal.nudge(rng);
        deal.steer(target, rng);
        deal
    }

    /// Rates a deal. `leeway` is how far a score may be outside the wanted range and still be of
    /// interest. A deal that is far too short is reported as unsolvable.
    fn judge(
        &self,
        deal: &Deal,
        leeway: u8,
        rater: Rater,
        budget: &Budget,
    ) -> Result<Rating, Stopped> {
        if self.is_far_too_short(deal.disorder()) {
            return Ok(Rating::Unsolvable);
        }
        let of_interest = self.scores.start().saturating_sub(leeway)..=self.scores.end() + leeway;
        rater(
            deal,
            &Question { moves: self.moves, wanted: self.scores.clone(), of_interest },
            budget,
        )
    }

    /// By how much the fewest moves commonly exceed the disorder.
    fn usual_waste(&self, disorder: u64) -> u64 {
        match self.shape.rules {
            Rules::Water | Rules::WholeRun => 1 + disorder / 64,
            Rules::Ball => 1 + disorder / 6,
        }
    }

    /// Whether a deal of this disorder is so far short of the wanted length that it is not worth a
    /// search.
    fn is_far_too_short(&self, disorder: u64) -> bool {
        disorder + 4 * self.usual_waste(disorder) < self.moves.least()
    }

    /// How far a candidate is from what is wanted: in moves first, then in difficulty.
    fn off(&self, candidate: &Candidate) -> (u64, u8) {
        let nearest = candidate.fewest_moves.clamp(self.moves.least(), self.moves.most());
        (
            candidate.fewest_moves.abs_diff(nearest),
            candidate.score.map_or(0, |score| self.score_off(score)),
        )
    }

    fn score_off(&self, score: u8) -> u8 {
        score.abs_diff(score.clamp(*self.scores.start(), *self.scores.end()))
    }
}

/// The most disorder that a board is given unless the move range asks for more. Beyond it, proving
/// the fewest moves takes too long too often.
fn provable_disorder(shape: Shape) -> u64 {
    match (shape.rules, shape.capacity) {
        (Rules::Water | Rules::WholeRun, ..=4) => 72,
        (Rules::Water | Rules::WholeRun, 5..=6) => 66,
        (Rules::Water | Rules::WholeRun, _) => 60,
        (Rules::Ball, ..=4) => 48,
        (Rules::Ball, 5) => 42,
        (Rules::Ball, 6) => 36,
        (Rules::Ball, _) => 33,
    }
}
