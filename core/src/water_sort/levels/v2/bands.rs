//! Spreads levels evenly over a range of scores, by cutting it into bands and aiming at one.

use std::ops::RangeInclusive;

use super::local_search;
use super::wanted::{Found, Miss, Wanted};
use crate::plan::Aim;
use crate::rng::SeededRng;
use crate::{Budget, Error};

/// About how many scores a band has. A level may have any score in the band that it aims at.
const BAND: usize = 5;

impl Wanted {
    /// Finds a deal in the band of scores that `aim` points to. If boards of this size cannot reach
    /// that band, another is drawn from the part of the range that they can reach, so that levels
    /// stay evenly spread.
    pub(super) fn find(
        &self,
        aim: Aim,
        rng: &mut SeededRng,
        budget: &Budget,
    ) -> Result<Result<Found, Miss>, Error> {
        let Some(scores) = &self.scores else {
            return local_search::nearest(self, 0..=100, rng, budget);
        };
        let mut aimed = band(scores, aim.among(scores.len()));
        let found = loop {
            let below = usize::from(aimed.start() - scores.start());
            match local_search::nearest(self, aimed.clone(), rng, budget)? {
                Ok(found) if !aimed.contains(&found.difficulty.score) => break found,
                // Easier boards need luck less often.
                Err(Miss::NeedsLuck) if below > 0 => aimed = band(scores, rng.below(below)),
                result => return Ok(result),
            }
        };
        let reach = found.difficulty.score;
        let rest =
            if reach < *aimed.start() { *scores.start()..=reach } else { reach..=*scores.end() };
        let aimed = band(&rest, rng.below(rest.len()));
        if aimed.contains(&reach) {
            return Ok(Ok(found));
        }
        Ok(Ok(local_search::nearest(self, aimed, rng, budget)?.unwrap_or(found)))
    }
}

/// Cuts `scores` into bands of nearly equal size, and gives the one with the score at `place`.
fn band(scores: &RangeInclusive<u8>, place: usize) -> RangeInclusive<u8> {
    let (count, bands) = (scores.len(), (scores.len() / BAND).max(1));
    let first = |band: usize| scores.start() + (band * count).div_ceil(bands) as u8;
    let band = place * bands / count;
    first(band)..=first(band + 1) - 1
}
