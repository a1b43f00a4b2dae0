//! Reads the board from a screenshot of any water-sort or ball-sort game.
//!
//! It knows no game and has no trained model. [`read`] decodes the picture, finds the cups by the
//! outline that they share, and reads their layers in the way that makes the colours add up.

// Each module uses only those above it.
mod error;
mod reading;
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

/// Another layout that is worth nearly as much, and reads differently, raises a doubt.
const MARGIN: f32 = 1.5;

/// Reads a PNG, JPEG or WebP file of up to 20 megapixels, within the budget's time and memory.
pub fn read(file: &[u8], budget: &Budget) -> Result<Reading, Error> {
    let picture = decode::decode(file, budget)?;
    let mut candidates = Vec::new();
    let mut finder = cups::Finder::new(&picture, budget)?;
    while let Some(layout) = finder.next(budget)? {
        let Some(candidate) = layers::read(&picture, layout, budget)? else { continue };
        if candidate.fits_well {
            finder.settle();
        }
        candidates.push(candidate);
    }
    candidates.sort_by(|a, b| a.worth.total_cmp(&b.worth));
    let Candidate { mut reading, worth, .. } = candidates.pop().ok_or(Error::NoBoard)?;
    for rival in candidates.iter().filter(|rival| rival.worth > worth - MARGIN) {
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
