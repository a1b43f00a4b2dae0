//! Decodes a PNG: row by row, unless it is interlaced.

use std::io::Cursor;

use png::{Decoder, InterlaceInfo, Limits, Transformations, expand_interlaced_row};
use pourhouse_core::Budget;

use super::downscale::Downscaler;
use super::exif::upright;
use super::{check_memory, check_size};
use crate::error::{Error, check_time};
use crate::picture::Picture;

const DAMAGED: Error = Error::Damaged("PNG");
/// The decoder's own memory limit, which covers a row and the chunks that it keeps.
const DECODER_BYTES: usize = 2 << 20;

pub(super) fn decode(file: &[u8], budget: &Budget) -> Result<Picture, Error> {
    let mut decoder = Decoder::new_with_limits(Cursor::new(file), Limits { bytes: DECODER_BYTES });
    decoder.set_transformations(Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let header = decoder.read_header_info().or(Err(DAMAGED))?;
    let (width, height) = (header.width as usize, header.height as usize);
    check_size(width, height)?;

    let mut reader = decoder.read_info().or(Err(DAMAGED))?;
    let channels = reader.output_color_type().0.samples();
    let stride = width * channels;
    // No row of an interlaced picture is complete until the last pass, so all of them are held.
    let held = if reader.info().interlaced { stride * height } else { 0 };
    check_memory(held, budget)?;
    let (mut whole, mut downscaler) = (vec![0; held], Downscaler::new(width, height, channels));
    // An animation's first frame may claim another size than the one that was checked.
    if reader
        .info()
        .frame_control
        .is_some_and(|frame| (frame.width, frame.height) != reader.info().size())
    {
        return Err(DAMAGED);
    }
    while let Some(row) = reader.next_interlaced_row().or(Err(DAMAGED))? {
        check_time(budget)?;
        match row.interlace() {
            InterlaceInfo::Adam7(pass) => {
                expand_interlaced_row(&mut whole, stride, row.data(), pass, 8 * channels as u8);
            }
            InterlaceInfo::Null(_) => downscaler.push(row.data()),
        }
    }
    for row in whole.chunks_exact(stride) {
        check_time(budget)?;
        downscaler.push(row);
    }
    drop(whole);
    Ok(upright(downscaler.finish().ok_or(DAMAGED)?, reader.info().exif_metadata.as_deref()))
}
