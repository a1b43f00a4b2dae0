//! A local search that finds a deal of the wanted length and score, by changing a shuffled deal a
//! little at a time and restarting from a new shuffle now and then.
//!
//! The *aim* is the narrow band of scores that this level should have. The settings may allow a
//! wider range, so a deal that meets them but misses the aim is kept as a fallback.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use super::deal::Deal;
use super::frame::Frame;
use super::idle_cups::has_idle_cups;
use super::scale::{difficulty, rough_difficulty};
use super::shape::Shape;
use super::wanted::{Found, Miss, Wanted};
use crate::rng::SeededRng;
use crate::water_sort::{Board, Rules, needs_luck, search};
use crate::{Budget, Error, MoveRange};

const STEPS_PER_SHUFFLE: usize = 250;
/// Most aims are met within this many steps, so until then no fallback is kept.
const EARLY_STEPS: usize = 40;
/// Once there is a fallback, the search gives up after this many steps that do not improve on it.
const MOST_STEPS_IN_VAIN: usize = 50;
/// A deal whose rough score is this near to the aim is worth scoring in full.
const NEAR: u64 = 2;
/// A special cup must change a level clearly. Once this many levels have failed that test, or the
/// first shuffle's steps are used up, levels are scarce and any change will do.
const MOST_TURNED_DOWN: usize = 3;
/// Each time that this many deals have needed luck, the hidden layers move one place lower.
const UNLUCKY_PER_DEPTH: usize = 3;
/// The search gives up once this many deals have needed luck, since each takes a proof.
const MOST_UNLUCKY: usize = 150;

/// A deal that meets the settings, with a score as near to `aimed` as could be found.
pub(super) fn nearest(
    wanted: &Wanted,
    aimed: RangeInclusive<u8>,
    rng: &mut SeededRng,
    budget: &Budget,
) -> Result<Result<Found, Miss>, Error> {
    let mut local_search = LocalSearch {
        wanted,
        aimed,
        budget,
        best: Err(Miss::Unsolvable),
        smallest_gap: u64::MAX,
        least_disorder: 0,
        steps: 0,
        steps_in_vain: 0,
        turned_down: 0,
        unlucky: 0,
    };
    // Runs of three or more look arranged, so only one level in twelve starts by allowing them.
    // That makes them about as rare as in a true shuffle.
    let longest_run = if rng.below(12) == 0 { wanted.frame.height() } else { 2 };
    while !local_search.is_over() {
        let longer = local_search.steps / (2 * STEPS_PER_SHUFFLE);
        let deal = match &wanted.frame {
            Frame::Shape(shape) => Deal::shuffled(*shape, longest_run + longer, rng),
            Frame::Template(template) => {
                Deal::of_template(template).shuffled_winnably(rng, budget)?
            }
        };
        local_search.follow(deal, rng)?;
    }
    Ok(local_search.best)
}

/// How far a candidate is above the aim, or below it if negative.
#[derive(Clone, Copy)]
enum Gap {
    Unsolvable,
    Moves(i64),
    Score(i64),
    /// It needs luck, and no score was asked for, so it may as well become easier.
    Luck,
}

impl Gap {
    fn size(self) -> u64 {
        match self {
            Self::Unsolvable => 1000,
            Self::Moves(moves) => 100 + 10 * moves.unsigned_abs().min(80),
            Self::Score(score) => score.unsigned_abs(),
            Self::Luck => 0,
        }
    }

    /// By how much to lower the disorder next, or to raise it if negative. Boards with less
    /// disorder are shorter, easier and more often solvable.
    fn stride(self, frame: &Frame, rng: &mut SeededRng) -> i64 {
        let (tenths, sign) = match self {
            Self::Unsolvable => (5, 1),
            Self::Luck => (3, 1),
            Self::Moves(moves) => (10 * moves.abs().min(3), moves.signum()),
            Self::Score(score) => (score.abs().min(50) * frame.pace() / 2, score.signum()),
        };
        (tenths + rng.below(10) as i64) / 10 * sign
    }
}

struct LocalSearch<'a> {
    wanted: &'a Wanted,
    aimed: RangeInclusive<u8>,
    budget: &'a Budget,
    /// The deal nearest to the aim that meets the settings or, until there is one, the nearest
    /// miss.
    best: Result<Found, Miss>,
    /// The smallest distance from the aim of any score that was worked out in full.
    smallest_gap: u64,
    /// A board with less disorder than this looks arranged rather than shuffled.
    least_disorder: u64,
    steps: usize,
    steps_in_vain: usize,
    /// How many levels have been rejected for having idle cups.
    turned_down: usize,
    /// How many have been rejected for needing luck.
    unlucky: usize,
}

impl LocalSearch<'_> {
    fn is_over(&self) -> bool {
        let is_done = |best: &Found| {
            self.off_aim(best.difficulty.score) == 0 || self.steps_in_vain >= MOST_STEPS_IN_VAIN
        };
        self.steps >= self.wanted.most_steps()
            || self.unlucky >= MOST_UNLUCKY
            || self.best.as_ref().is_ok_and(is_done)
    }

    /// How far a score is above the aim, or below it if negative.
    fn off_aim(&self, score: u8) -> i64 {
        i64::from(score) - i64::from(score.clamp(*self.aimed.start(), *self.aimed.end()))
    }

    /// Changes one shuffled deal step by step towards the aim, keeping each change that leaves it
    /// no further away.
    fn follow(&mut self, mut deal: Deal, rng: &mut SeededRng) -> Result<(), Error> {
        let (moves, most) = (self.wanted.moves, self.wanted.most_disorder());
        // Going a little way into the range keeps levels from all lying on its edge.
        let inward = rng.below((moves.most() - moves.least()).min(3) as usize + 1) as u64;
        deal.hide_lower(self.unlucky / UNLUCKY_PER_DEPTH);
        deal.tidy(most.saturating_sub(inward), rng);
        self.least_disorder = deal.disorder() * 3 / 4;
        let (mut gap, mut age) = (self.judge(&deal)?, 0);
        for _ in 1..STEPS_PER_SHUFFLE {
            if self.is_over() {
                break;
            }
            deal.hide_lower(self.unlucky / UNLUCKY_PER_DEPTH);
            let (mut next, disorder) = (deal.clone(), deal.disorder());
            let target =
                disorder.saturating_add_signed(-gap.stride(&self.wanted.frame, rng)).min(most);
            // In tall cups, every deal whose runs are at most pairs may be too hard or too long.
            if next.stir(target, rng) > target && gap.size() > 40 && self.steps > EARLY_STEPS {
                deal.allow_longer_runs();
            }
            if next.disorder() > most.max(disorder) {
                continue;
            }
            let next_gap = self.judge(&next)?;
            // The current deal's rough score may have been lucky, so the longer it stays, the more
            // readily it is replaced.
            age += 1;
            if next_gap.size() <= gap.size() + age / 4 {
                (deal, gap, age) = (next, next_gap, 0);
            }
        }
        Ok(())
    }

    /// Measures how far a deal is from the aim, and keeps it if it is the best so far. The cheap
    /// tests come first.
    fn judge(&mut self, deal: &Deal) -> Result<Gap, Error> {
        self.budget.check()?;
        self.steps += 1;
        self.steps_in_vain += 1;
        let board = deal.board();
        if deal.has_flaw() || board.is_won() {
            return Ok(Gap::Score(-100));
        }
        if self.wanted.moves != MoveRange::default()
            && let Some(gap) = self.gap_in_moves(deal, &board)?
        {
            return Ok(gap);
        }
        if let Some(gap) = self.rough_gap(deal, &board)? {
            return Ok(gap);
        }
        let difficulty = difficulty(&board, self.budget)?;
        let (score, off) = (difficulty.score, self.off_aim(difficulty.score));
        self.smallest_gap = self.smallest_gap.min(off.unsigned_abs());
        let is_nearer = |best: &Found| off.abs() < self.off_aim(best.difficulty.score).abs();
        if self.wanted.scores.as_ref().is_some_and(|scores| !scores.contains(&score)) {
            self.note(if off < 0 { Miss::TooEasy(score) } else { Miss::TooHard(Reverse(score)) });
        } else if (off == 0 || self.steps > EARLY_STEPS)
            && self.best.as_ref().map_or(true, is_nearer)
        {
            if self.wanted.frame.needs_no_luck() && needs_luck(&board, self.budget)? {
                self.unlucky += 1;
                self.note(Miss::NeedsLuck);
                return Ok(if self.wanted.scores.is_some() { Gap::Score(off) } else { Gap::Luck });
            }
            let Some(fewest_moves) = search::fewest(&board, self.budget)? else {
                return Ok(Gap::Unsolvable);
            };
            self.offer(&board, Found { deal: deal.clone(), fewest_moves, difficulty })?;
        }
        Ok(Gap::Score(off))
    }

    /// How far the deal's fewest moves are outside the wanted range, or `None` if they are in it. A
    /// shape that is far outside is judged by its disorder, with no search.
    fn gap_in_moves(&mut self, deal: &Deal, board: &Board) -> Result<Option<Gap>, Error> {
        let (moves, disorder) = (self.wanted.moves, deal.disorder());
        let is_far = |shape: &Shape| {
            let most_waste = match shape.rules {
                Rules::Water | Rules::WholeRun => 5 + disorder / 8 + shape.hidden_layers as u64,
                Rules::Ball => 5 + disorder / 2,
            };
            disorder > moves.most() || disorder + most_waste < moves.least()
        };
        let proved = match &self.wanted.frame {
            Frame::Shape(shape) if is_far(shape) => None,
            _ => match search::fewest(board, self.budget)? {
                None => return Ok(Some(Gap::Unsolvable)),
                fewest => fewest,
            },
        };
        let length = proved.unwrap_or(disorder);
        if moves.contains(length) {
            return Ok(None);
        }
        let excess = length as i64 - length.clamp(moves.least(), moves.most()).min(1000) as i64;
        self.note(if excess < 0 {
            Miss::TooShort(proved)
        } else {
            Miss::TooLong(proved.map(Reverse))
        });
        Ok(Some(Gap::Moves(excess)))
    }

    /// The deal's gap as judged by a rough score, or `None` if the deal is worth scoring in full.
    fn rough_gap(&self, deal: &Deal, board: &Board) -> Result<Option<Gap>, Error> {
        let rough = rough_difficulty(board, self.budget)?;
        if !rough.is_ever_won() && !search::is_winnable(board, self.budget)? {
            return Ok(Some(Gap::Unsolvable));
        }
        if self.wanted.scores.is_none() {
            // Where few boards can be won, the first that can is often nearly sorted.
            let lack = self.least_disorder.saturating_sub(deal.disorder()) as i64;
            let has_time = self.steps < STEPS_PER_SHUFFLE - EARLY_STEPS;
            return Ok((lack > 0 && has_time).then_some(Gap::Score(-5 * lack.min(10))));
        }
        let off = self.off_aim(rough.score);
        // The aim may be out of reach at this size, so the nearest misses are scored in full too.
        let is_allowed = self.wanted.scores.as_ref().is_some_and(|all| all.contains(&rough.score));
        let is_notable = self.steps > EARLY_STEPS
            && (off.unsigned_abs() < self.smallest_gap || is_allowed && self.best.is_err());
        Ok((off.unsigned_abs() > NEAR && !is_notable).then_some(Gap::Score(off)))
    }

    /// Takes a level as the best so far, unless one of its special cups makes no difference.
    fn offer(&mut self, board: &Board, found: Found) -> Result<(), Error> {
        // A smaller change of score could be noise in the simulation.
        let clear_change = (2 + found.difficulty.score / 12).min(5);
        let can_be_choosy = self.turned_down < MOST_TURNED_DOWN && self.steps < STEPS_PER_SHUFFLE;
        let least_change = if can_be_choosy { clear_change } else { 1 };
        // A template's special cups are its designer's choice.
        if matches!(self.wanted.frame, Frame::Shape(_))
            && has_idle_cups(board, &found, least_change, self.budget)?
        {
            self.turned_down += 1;
            self.note(Miss::IdleCups);
        } else {
            (self.best, self.steps_in_vain) = (Ok(found), 0);
        }
        Ok(())
    }

    /// Records a miss, if nothing has been found yet and it is the nearest so far.
    fn note(&mut self, miss: Miss) {
        if let Err(known) = &mut self.best {
            *known = miss.max(*known);
        }
    }
}
