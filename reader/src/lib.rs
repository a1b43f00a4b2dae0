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

use crate::cups::{Layout, Place};
use crate::picture::Picture;
use crate::statistics::best;

/// Reads a PNG, JPEG or WebP file of up to 20 megapixels, within the budget's time and memory.
pub fn read(file: &[u8], budget: &Budget) -> Result<Reading, Error> {
    let picture = decode::decode(file, budget)?;
    let mut guesses = Vec::new();
    for layout in cups::layouts(&picture, budget)? {
        guesses.extend(layers::read(&picture, &layout, budget)?.map(|contents| (layout, contents)));
    }
    let (layout, mut contents) = best(guesses, |(layout, contents)| {
        (layout.cups.len() as f32 * layout.width * layout.height).ln() * 12.0 - contents.cost
    })
    .ok_or(Error::NoBoard)?;
    let cups = layout.cups.iter().zip(contents.cups).map(|(place, layers)| Cup {
        layers,
        capacity: contents.capacity,
        bounds: bounds(&picture, &layout, place),
    });
    contents.doubts.sort_unstable();
    Ok(Reading { cups: cups.collect(), rules: contents.rules, doubts: contents.doubts })
}

fn bounds(picture: &Picture, layout: &Layout, cup: &Place) -> Bounds {
    let scaled =
        |at: f32, length: i32, full: usize| (at / length as f32).clamp(0.0, 1.0) * full as f32;
    let across = |x: f32| scaled(x, picture.width, picture.full_size.0) as u32;
    let down = |y: f32| scaled(y, picture.height, picture.full_size.1) as u32;
    let (x, y) = (across(cup.x - layout.width / 2.0), down(cup.bottom - layout.height));
    Bounds {
        x,
        y,
        width: across(cup.x + layout.width / 2.0 + 1.0) - x,
        height: down(cup.bottom + 1.0) - y,
    }
}
