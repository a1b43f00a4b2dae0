//! Decodes a JPEG: row by row if it is a baseline one, and whole if it is progressive.

use pourhouse_core::Budget;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::options::DecoderOptions;
use zune_jpeg::{JpegDecoder, JpegScale, ScanlineReadStatus};

use super::downscale::{Downscaler, WANTED_PIXELS};
use super::exif::upright;
use super::{check_memory, check_size};
use crate::error::{Error, check_time};
use crate::picture::Picture;

const DAMAGED: Error = Error::Damaged("JPEG");

pub(super) fn decode(file: &[u8], budget: &Budget) -> Result<Picture, Error> {
    let any_size = DecoderOptions::default().set_max_width(usize::MAX).set_max_height(usize::MAX);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(file), any_size);
    let cancellable = budget.clone();
    decoder.set_cancel(move || cancellable.is_spent());
    let failure = || check_time(budget).err().unwrap_or(DAMAGED);
    decoder.decode_headers().map_err(|_| failure())?;
    let (width, height) = decoder.dimensions().ok_or(DAMAGED)?;
    check_size(width, height)?;

    // A progressive JPEG refines every pixel in each pass, so the decoder holds all of its samples,
    // at 17 bits each. Reading it by rows would double that, so where the picture is large enough
    // the decoder is asked for a half-size or quarter-size one instead.
    let planes = decoder.raw_output().layout().ok_or(DAMAGED)?;
    let samples: usize = planes.iter().map(|plane| plane.byte_size).sum();
    let held = if decoder.buffers_all_coefficients() == Some(true) { 17 * samples / 8 } else { 0 };
    let keeps_enough =
        |scale: &JpegScale| width * height / scale.denominator().pow(2) >= WANTED_PIXELS;
    let scale =
        [JpegScale::Quarter, JpegScale::Half].into_iter().find(keeps_enough).filter(|_| held > 0);
    let scaled_bytes = scale.and_then(|scale| decoder.scaled_output_buffer_size(scale));
    // Besides the scaled picture's bytes, the decoder has a 16-bit copy of them. It also copies the
    // metadata, which may be as large as the file.
    check_memory(held + scaled_bytes.map_or(held, |bytes| 3 * bytes) + file.len(), budget)?;

    let picture = match scale {
        Some(scale) => scaled(&mut decoder, scale, budget),
        None => by_rows(&mut decoder, budget),
    };
    let picture = Picture { full_size: (width, height), ..picture.ok_or_else(failure)? };
    let exif = decoder.exif().cloned();
    drop(decoder);
    Ok(upright(picture, exif.as_deref()))
}

type Decoder<'a> = JpegDecoder<ZCursor<&'a [u8]>>;

fn by_rows(decoder: &mut Decoder, budget: &Budget) -> Option<Picture> {
    let (width, height) = decoder.dimensions()?;
    let (mut downscaler, mut row) = (Downscaler::new(width, height, 3), vec![0; 3 * width]);
    let mut rows = decoder.scanline_output();
    for _ in 0..height {
        check_time(budget).ok()?;
        match rows.read_scanlines(&mut row, 3 * width) {
            Ok(ScanlineReadStatus::RowsProcessed { rows: 1 }) => downscaler.push(&row),
            _ => return None,
        }
    }
    downscaler.finish()
}

fn scaled(decoder: &mut Decoder, scale: JpegScale, budget: &Budget) -> Option<Picture> {
    let (width, height) = decoder.scaled_dimensions(scale)?;
    let mut whole = vec![0; 3 * width * height];
    decoder.decode_scaled_into(scale, &mut whole).ok()?;
    let mut downscaler = Downscaler::new(width, height, 3);
    for row in whole.chunks_exact(3 * width) {
        check_time(budget).ok()?;
        downscaler.push(row);
    }
    downscaler.finish()
}
