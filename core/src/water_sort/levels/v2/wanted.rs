//! Checked settings, and how a code's aim becomes a band of scores.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use super::deal::{Deal, Shape};
use super::walk;
use crate::plan::Aim;
use crate::rng::SeededRng;
use crate::water_sort::Difficulty;
use crate::{Budget, Error, MoveRange};

/// About how many scores a band has. Any score in its band meets an aim.
const BAND: usize = 5;

pub(super) struct Wanted {
    pub(super) shape: Shape,
    pub(super) moves: MoveRange,
    /// Without a range, a level is as hard as its shuffle happens to be.
    pub(super) scores: Option<RangeInclusive<u8>>,
}

/// A deal that meets the settings.
pub(super) struct Found {
    pub(super) deal: Deal,
    pub(super) fewest_moves: u64,
    pub(super) difficulty: Difficulty,
}

/// How the candidates fell short, from the first test to the last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Miss {
    Unsolvable,
    TooShort,
    TooLong,
    /// With the highest score that was seen.
    TooEasy(u8),
    /// With the lowest.
    TooHard(Reverse<u8>),
    IdleCups,
}

impl Wanted {
    /// How many candidates are tried. Larger boards take longer to judge.
    pub(super) fn most_steps(&self) -> usize {
        if self.shape.colors * self.shape.capacity <= 32 { 4000 } else { 1500 }
    }

    /// A deal in the band of scores that `aim` points to. If that lies beyond what this size has to
    /// offer, another band is drawn from the rest of the range, which keeps the spread even.
    pub(super) fn find(
        &self,
        aim: Aim,
        rng: &mut SeededRng,
        budget: &Budget,
    ) -> Result<Result<Found, Miss>, Error> {
        let Some(scores) = &self.scores else { return walk::nearest(self, 0..=100, rng, budget) };
        let aimed = band(scores, aim.among(scores.len()));
        let found = match walk::nearest(self, aimed.clone(), rng, budget)? {
            Ok(found) if !aimed.contains(&found.difficulty.score) => found,
            result => return Ok(result),
        };
        let reach = found.difficulty.score;
        let rest =
            if reach < *aimed.start() { *scores.start()..=reach } else { reach..=*scores.end() };
        let aimed = band(&rest, rng.below(rest.len()));
        if aimed.contains(&reach) {
            return Ok(Ok(found));
        }
        Ok(Ok(walk::nearest(self, aimed, rng, budget)?.unwrap_or(found)))
    }
}

/// Cuts `scores` into bands of nearly equal size, and gives the one with the score at `place`.
fn band(scores: &RangeInclusive<u8>, place: usize) -> RangeInclusive<u8> {
    let (count, bands) = (scores.len(), (scores.len() / BAND).max(1));
    let first = |band: usize| scores.start() + (band * count).div_ceil(bands) as u8;
    let band = place * bands / count;
    first(band)..=first(band + 1) - 1
}
