//! Decodes a WebP. The decoder cannot give rows one at a time, so the picture is held whole.

use std::io::{self, BufReader, Cursor, Read, Seek, SeekFrom};

use image_webp::WebPDecoder;
use pourhouse_core::Budget;

use super::downscale::Downscaler;
use super::exif::upright;
use super::{check_memory, check_size, webp_tables};
use crate::error::{Error, check_time};
use crate::picture::Picture;

const DAMAGED: Error = Error::Damaged("WebP");
/// The offset of the chunk's data in a file that has only one chunk.
const DATA: usize = 20;

/// The decoder is given a new file that holds only the picture's chunk. In the original file, the
/// outer header could state a small size while that chunk states a far larger one, which would get
/// past the check. An animation has no such chunk, and is refused.
pub(super) fn decode(file: &[u8], budget: &Budget) -> Result<Picture, Error> {
    let is_picture = |(name, _): &(&[u8], &[u8])| matches!(*name, b"VP8 " | b"VP8L");
    let (name, data) = chunks(file).find(is_picture).ok_or(DAMAGED)?;
    let is_lossless = name == b"VP8L";
    check_memory(data.len(), budget)?;
    let size = |more: usize| ((data.len() + more) as u32).to_le_bytes();
    let mut alone = [b"RIFF", &size(12), b"WEBP", name, &size(0), data].concat();
    // Set the header's `alpha_is_used` bit. The decoder then writes RGBA straight to our buffer,
    // and needs no second copy of the pixels.
    if let Some(flags) = alone.get_mut(DATA + 4).filter(|_| is_lossless) {
        *flags |= 0x10;
    }

    let failure = || check_time(budget).err().unwrap_or(DAMAGED);
    let cancellable = BufReader::new(Cancellable { file: Cursor::new(alone), budget });
    let mut decoder = WebPDecoder::new(cancellable).map_err(|_| failure())?;
    let (width, height) = (decoder.dimensions().0 as usize, decoder.dimensions().1 as usize);
    check_size(width, height)?;
    let (channels, scratch) = if is_lossless {
        (4, webp_tables::memory_needed(data, width, height, budget).ok_or_else(failure)?)
    } else {
        (3, data.len() + width.next_multiple_of(16) * height.next_multiple_of(16) * 3 / 2)
    };
    check_memory(data.len() + width * height * channels + scratch, budget)?;
    let mut whole = vec![0; width * height * channels];
    decoder.read_image(&mut whole).map_err(|_| failure())?;

    let mut downscaler = Downscaler::new(width, height, channels);
    for row in whole.chunks_exact(width * channels) {
        check_time(budget)?;
        downscaler.push(row);
    }
    drop(whole);
    let exif = chunks(file).find(|(name, _)| name == b"EXIF").map(|(_, data)| data);
    Ok(upright(downscaler.finish().ok_or(DAMAGED)?, exif))
}

/// The name and the data of each RIFF chunk in the file, up to the first that is cut short.
fn chunks(file: &[u8]) -> impl Iterator<Item = (&[u8], &[u8])> {
    let mut rest = file.get(12..).unwrap_or_default();
    let next = move || {
        let (name, after) = rest.split_at_checked(4)?;
        let (size, after) = after.split_first_chunk()?;
        let (data, after) = after.split_at_checked(u32::from_le_bytes(*size) as usize)?;
        rest = after.get(data.len() % 2..).unwrap_or_default();
        Some((name, data))
    };
    std::iter::from_fn(next).take(64)
}

/// A file whose reads fail once the budget is spent, which is the only way to stop the decoder.
struct Cancellable<'a> {
    file: Cursor<Vec<u8>>,
    budget: &'a Budget,
}

impl Read for Cancellable<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        check_time(self.budget).map_err(io::Error::other)?;
        self.file.read(buffer)
    }
}

impl Seek for Cancellable<'_> {
    fn seek(&mut self, place: SeekFrom) -> io::Result<u64> {
        self.file.seek(place)
    }
}
