use pourhouse_core::Budget;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::options::DecoderOptions;
use zune_jpeg::{JpegDecoder, ScanlineReadStatus};

use super::exif::upright;
use super::shrink::Shrinker;
use super::{check_memory, check_size};
use crate::error::{Error, check_time};
use crate::picture::Picture;

const DAMAGED: Error = Error::Damaged("JPEG");

pub(super) fn decode(file: &[u8], budget: &Budget) -> Result<Picture, Error> {
    let any_size = DecoderOptions::default().set_max_width(usize::MAX).set_max_height(usize::MAX);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(file), any_size);
    let watched = budget.clone();
    decoder.set_cancel(move || watched.is_spent());
    let failure = || check_time(budget).err().unwrap_or(DAMAGED);
    decoder.decode_headers().map_err(|_| failure())?;
    let (width, height) = decoder.dimensions().ok_or(DAMAGED)?;
    check_size(width, height)?;

    // A progressive picture is held whole, twice over, at two bytes a sample.
    let planes = decoder.raw_output().layout().ok_or(DAMAGED)?;
    let samples: usize = planes.iter().map(|plane| plane.byte_size).sum();
    let held = if decoder.buffers_all_coefficients() == Some(true) { 4 * samples } else { 0 };
    // The decoder copies the metadata, which may be most of the file.
    check_memory(held + file.len(), budget)?;

    let (mut shrinker, mut row) = (Shrinker::new(width, height, 3), vec![0; 3 * width]);
    let mut rows = decoder.scanline_output();
    for _ in 0..height {
        check_time(budget)?;
        match rows.read_scanlines(&mut row, 3 * width) {
            Ok(ScanlineReadStatus::RowsProcessed { rows: 1 }) => shrinker.push(&row),
            _ => return Err(failure()),
        }
    }
    drop(rows);
    let exif = decoder.exif().cloned();
    drop(decoder);
    Ok(upright(shrinker.finish().ok_or(DAMAGED)?, exif.as_deref()))
}
