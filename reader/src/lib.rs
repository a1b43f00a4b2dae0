//! Reads the board from a screenshot of a water, ball, nut or hoop game.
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
use crate::picture::Picture;

/// A reading that scores within this of the best one, and differs from it, raises a doubt.
const MARGIN: f32 = 1.5;
/// The height of large lettering, as a share of the picture's longer side.
const LETTERING: f32 = 0.05;

/// Reads a PNG, JPEG or WebP file of up to 20 megapixels, within the budget's time and memory.
pub fn read(file: &[u8], budget: &Budget) -> Result<Reading, Error> {
    let picture = decode::decode(file, budget)?;
    let mut candidates = candidates(&picture, budget)?;
    candidates.sort_by(|a, b| a.score.total_cmp(&b.score));
    let Candidate { mut reading, score, .. } = candidates.pop().ok_or(Error::NoBoard)?;
    for rival in candidates.iter().filter(|rival| rival.score > score - MARGIN) {
        reading.doubts.extend(difference(&reading, &rival.reading));
    }
    reading.doubts.sort_unstable();
    reading.doubts.dedup();
    Ok(reading)
}

/// Reads the arrangements that are found at each scale in turn, until the best is plausible.
fn candidates(picture: &Picture, budget: &Budget) -> Result<Vec<Candidate>, Error> {
    let mut candidates = Vec::new();
    for scale in cups::SCALES {
        let Some(mut finder) = cups::Finder::new(picture, scale, budget)? else { break };
        while let Some(arrangement) = finder.next(budget)? {
            let Some(candidate) = layers::read(picture, arrangement, budget)? else { continue };
            // Almost any picture has a few things alike, in its lettering or once it is shrunk, so
            // those need more proof.
            let is_small =
                arrangement.height < LETTERING * picture.width.max(picture.height) as f32;
            if (is_small || scale.is_shrunk()) && !candidate.is_surely_a_board {
                continue;
            }
            if candidate.fits_well {
                finder.prune();
            }
            candidates.push(candidate);
        }
        if select::best(&candidates, |one| one.score).is_some_and(|one| one.is_plausible) {
            break;
        }
    }
    Ok(candidates)
}

/// A doubt on the first cup that a rival reads otherwise, if the two differ in more than colours.
fn difference(reading: &Reading, rival: &Reading) -> Option<Doubt> {
    let [own, other] = [reading, rival].map(|reading| -> Vec<_> {
        reading.cups.iter().map(|cup| (cup.layers.len(), cup.capacity)).collect()
    });
    let cup = (0..own.len()).find(|&cup| own.get(cup) != other.get(cup)).unwrap_or(own.len() - 1);
    (own != other || reading.rules != rival.rules).then_some(Doubt { cup, layer: None })
}
