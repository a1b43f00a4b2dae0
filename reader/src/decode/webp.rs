use std::io::Cursor;

use image_webp::WebPDecoder;
use pourhouse_core::Budget;

use super::exif::upright;
use super::shrink::Shrinker;
use super::{check_memory, check_size};
use crate::error::{Error, check_time};
use crate::picture::Picture;

const DAMAGED: Error = Error::Damaged("WebP");

pub(super) fn decode(file: &[u8], budget: &Budget) -> Result<Picture, Error> {
    let mut decoder = WebPDecoder::new(Cursor::new(file)).or(Err(DAMAGED))?;
    let (width, height) = (decoder.dimensions().0 as usize, decoder.dimensions().1 as usize);
    check_size(width, height)?;
    let channels = if decoder.has_alpha() { 4 } else { 3 };
    check_memory(width * height * 12, budget)?;
    decoder.set_memory_limit(1 << 16);
    let exif = decoder.exif_metadata().ok().flatten();
    let mut whole = vec![0; width * height * channels];
    decoder.read_image(&mut whole).or(Err(DAMAGED))?;
    let mut shrinker = Shrinker::new(width, height, channels);
    for row in whole.chunks_exact(width * channels) {
        check_time(budget)?;
        shrinker.push(row);
    }
    Ok(upright(shrinker.finish().ok_or(DAMAGED)?, exif.as_deref()))
}
