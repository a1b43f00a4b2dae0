use crate::picture::Picture;

const ORIENTATION_TAG: u16 = 0x112;

/// Turns and mirrors the picture as its EXIF data says, as a browser does.
pub(super) fn upright(picture: Picture, exif: Option<&[u8]>) -> Picture {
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

fn orientation(exif: &[u8]) -> Option<u16> {
    let tiff = exif.strip_prefix(b"Exif\0\0").unwrap_or(exif);
    let is_big_endian = tiff.starts_with(b"MM");
    let short = |at: usize| {
        let bytes = *tiff.get(at..)?.first_chunk()?;
        Some(if is_big_endian { u16::from_be_bytes(bytes) } else { u16::from_le_bytes(bytes) })
    };
    let (high, low) = if is_big_endian { (short(4)?, short(6)?) } else { (short(6)?, short(4)?) };
    let directory = usize::from(high) << 16 | usize::from(low);
    let mut entries = (0..usize::from(short(directory)?)).map(|entry| directory + 2 + 12 * entry);
    short(entries.find(|&entry| short(entry) == Some(ORIENTATION_TAG))? + 8)
}
