//! EXIF orientation: a camera may store a picture on its side, and note how to turn it.

use exif::{In, Reader, Tag};

use crate::picture::Picture;

/// The most EXIF data that the standard allows. Cutting it off there bounds the memory that a
/// damaged file can ask for.
const MOST_BYTES: usize = 64 << 10;

/// Turns and mirrors the picture as its EXIF data says, as a browser does.
pub(super) fn upright(picture: Picture, exif: Option<&[u8]>) -> Picture {
    // 1 is upright. 2 to 4 mirror one axis or both, and 5 to 8 also swap the axes.
    let Some(orientation @ 2..=8) = exif.and_then(orientation) else { return picture };
    let Picture { width: old_width, height: old_height, full_size: (across, down), .. } = picture;
    let is_transposed = orientation >= 5;
    let (width, height, full_size) = if is_transposed {
        (old_height, old_width, (down, across))
    } else {
        (old_width, old_height, (across, down))
    };
    let pixel = |index: i32| {
        let (x, y) = (index % width, index / width);
        let (x, y) = if is_transposed { (y, x) } else { (x, y) };
        let x = if matches!(orientation, 2 | 3 | 7 | 8) { old_width - 1 - x } else { x };
        let y = if matches!(orientation, 3 | 4 | 6 | 7) { old_height - 1 - y } else { y };
        picture.pixels[(y * old_width + x) as usize]
    };
    Picture { width, height, pixels: (0..width * height).map(pixel).collect(), full_size }
}

fn orientation(exif: &[u8]) -> Option<u32> {
    let tiff = exif.strip_prefix(b"Exif\0\0").unwrap_or(exif);
    let tiff = tiff[..tiff.len().min(MOST_BYTES)].to_vec();
    // A fault in another field does not keep a browser from turning the picture.
    let fields = Reader::new().continue_on_error(true).read_raw(tiff);
    let fields = fields.or_else(|error| error.distill_partial_result(|_| {})).ok()?;
    fields.get_field(Tag::Orientation, In::PRIMARY)?.value.get_uint(0)
}
