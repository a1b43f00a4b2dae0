//! Reads the board from a screenshot of any water-sort or ball-sort game.
//!
//! The reader knows no particular game and has no trained model. It relies on two things that all
//! such games share: the cups of one game are drawn alike, and each colour has enough layers to
//! fill whole cups. When the layers that were read meet the second condition, the colours *add up*.
//!
//! [`read`] works in three stages, each with a folder of its own:
//!
//! 1. `decode/` turns the file into a small upright picture.
//! 2. `cups/` proposes *arrangements*: ways to see the picture as a set of cups.
//! 3. `layers/` reads what the cups of each arrangement hold, and scores the result.
//!
//! The reading with the best score is returned, with a [`Doubt`] wherever it may be wrong.

// Each module uses only those above it.
mod error;
mod reading;
mod select;
mod statistics;

mod color;
mod picture;

mod cups;
mod decode;

mod layers;

pub use error::Error;
use pourhouse_core::Budget;
pub use reading::{Bounds, Cup, Doubt, Layer, Reading};

use crate::layers::Candidate;

/// A reading that scores within this of the best one, and differs from it, raises a doubt.
const MARGIN: f32 = 1.5;

/// Reads a PNG, JPEG or WebP file of up to 20 megapixels, within the budget's time and memory.
pub fn read(file: &[u8], budget: &Budget) -> Result<Reading, Error> {
    let picture = decode::decode(file, budget)?;
    let mut candidates = Vec::new();
    let mut finder = cups::Finder::new(&picture, budget)?;
    while let Some(arrangement) = finder.next(budget)? {
        let Some(candidate) = layers::read(&picture, arrangement, budget)? else { continue };
        if candidate.fits_well {
            finder.prune();
        }
        candidates.push(candidate);
    }
    candidates.sort_by(|a, b| a.score.total_cmp(&b.score));
    let Candidate { mut reading, score, .. } = candidates.pop().ok_or(Error::NoBoard)?;
    for rival in candidates.iter().filter(|rival| rival.score > score - MARGIN) {
        let shapes = |reading: &Reading| -> Vec<_> {
            reading.cups.iter().map(|cup| (cup.layers.len(), cup.capacity)).collect()
        };
        let (own, other) = (shapes(&reading), shapes(&rival.reading));
        if own != other || reading.rules != rival.reading.rules {
            let cup = (0..own.len()).find(|&cup| own.get(cup) != other.get(cup));
            reading.doubts.push(Doubt { cup: cup.unwrap_or(own.len() - 1), layer: None });
        }
    }
    reading.doubts.sort_unstable();
    reading.doubts.dedup();
    Ok(reading)
}
