//! Turns a file's bytes into an upright [`Picture`] of at most 0.8 megapixels.
//!
//! Anyone may send a file, and a small one can unpack to gigabytes. So the size and the memory
//! needed are worked out from the header, and checked before any pixel is decoded.
//!
//! `png.rs`, `jpeg.rs` and `webp.rs` each drive one decoding crate. They feed its rows to
//! `downscale.rs`, and then `exif.rs` turns the result upright. `webp_tables.rs` works out the one
//! need for memory that no header states.

mod downscale;
mod exif;
mod jpeg;
mod png;
mod webp;
mod webp_tables;

use pourhouse_core::Budget;

use crate::error::Error;
use crate::picture::Picture;

const MOST_PIXELS: usize = 20_000_000;
const LONGEST_SIDE: usize = 1 << 14;
/// The memory allowed for a decoder's row buffers and the scaled picture.
const DECODING_BYTES: usize = 5 << 20;
/// The memory allowed for the scaled picture and all that is worked out from it, once the decoder
/// has been dropped.
const READING_BYTES: usize = 14 << 20;

pub(crate) fn decode(file: &[u8], budget: &Budget) -> Result<Picture, Error> {
    match file {
        [0x89, b'P', b'N', b'G', ..] => png::decode(file, budget),
        [0xff, 0xd8, ..] => jpeg::decode(file, budget),
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => {
            webp::decode(file, budget)
        }
        _ => Err(Error::UnknownFormat),
    }
}

fn check_size(width: usize, height: usize) -> Result<(), Error> {
    if width.max(height) > LONGEST_SIDE || width * height > MOST_PIXELS {
        return Err(Error::TooManyPixels { width, height });
    }
    if width * height == 0 { Err(Error::NoBoard) } else { Ok(()) }
}

/// Checks that both decoding and reading fit the budget. `held` is the number of bytes that the
/// decoder needs beyond a few rows.
fn check_memory(held: usize, budget: &Budget) -> Result<(), Error> {
    if READING_BYTES.max(held + DECODING_BYTES) > budget.bytes() {
        Err(Error::OutOfMemory)
    } else {
        Ok(())
    }
}
