//! Every way to store the same picture gives the same board.

use png::{BitDepth, ColorType};
use pourhouse_reader::Error;

use crate::drawing::{Canvas, Scene, Shape, Style};
use crate::{read, read_exactly};

/// These show [`scene`]. They were made with other encoders, for forms that ours cannot write.
pub const KEPT: [&[u8]; 4] = [
    include_bytes!("../pictures/plain.png"),
    include_bytes!("../pictures/interlaced.png"),
    include_bytes!("../pictures/lossy.webp"),
    include_bytes!("../pictures/lossless.webp"),
];

pub fn scene() -> Scene {
    Scene::new(
        "ABCA/BCAB/CABC/-/-",
        Style { size: (360, 640), shape: Shape::Lipped, ..Style::default() },
    )
}

pub fn exif(orientation: u8) -> Vec<u8> {
    let little = [b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0", &[orientation, 0, 0, 0][..]];
    let big = [b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01", &[0, orientation, 0, 0][..]];
    if orientation.is_multiple_of(2) { little.concat() } else { big.concat() }
}

pub fn jpeg_with_exif(canvas: &Canvas, exif: &[u8]) -> Vec<u8> {
    canvas.jpeg_with(90, |encoder| encoder.add_exif_metadata(exif).unwrap())
}

#[test]
fn every_form_of_file_is_read() {
    let (scene, canvas) = (scene(), scene().draw());
    let bytes = canvas.pixels.as_flattened();
    let deep: Vec<u8> = bytes.iter().flat_map(|&byte| [byte, 77]).collect();
    let indices: Vec<u8> =
        canvas.pixels.iter().map(|[r, g, b]| r & 0xe0 | g >> 5 << 2 | b >> 6).collect();
    let palette: Vec<u8> =
        (0..=255u8).flat_map(|index| [index & 0xe0, index >> 2 << 5, index << 6]).collect();
    // What is transparent has a colour that must not show.
    let cut_out = |(at, &[r, g, b]): (usize, &[u8; 3])| {
        if [r, g, b] == canvas.pixels[0] { [at as u8, 0, 255, 0] } else { [r, g, b, 255] }
    };
    let with_alpha: Vec<u8> = canvas.pixels.iter().enumerate().flat_map(cut_out).collect();
    let files = [
        canvas.png_with(&deep, |encoder| encoder.set_depth(BitDepth::Sixteen)),
        canvas.png_with(&with_alpha, |encoder| encoder.set_color(ColorType::Rgba)),
        canvas.png_with(&indices, |encoder| {
            encoder.set_color(ColorType::Indexed);
            encoder.set_palette(palette);
        }),
        canvas.jpeg_with(75, |encoder| encoder.set_progressive(true)),
        canvas.webp(),
    ];
    for file in files.iter().map(Vec::as_slice).chain(KEPT) {
        read_exactly(file, &scene);
    }
}

#[test]
fn a_large_progressive_jpeg_is_read_at_its_own_size() {
    let (scene, canvas) = (scene(), scene().draw());
    let factor = (3.4e6 / (canvas.width * canvas.height) as f32).sqrt();
    let file = canvas.scaled(factor).jpeg_with(85, |encoder| encoder.set_progressive(true));
    let small = read(&canvas.png()).unwrap().cups[0].bounds;
    let large = read_exactly(&file, &scene).cups[0].bounds;
    assert!((large.y as f32 - factor * small.y as f32).abs() < 8.0 * factor, "{large:?}");
}

#[test]
fn exif_turns_the_picture_upright() {
    let (scene, canvas) = (scene(), scene().draw());
    let (width, height) = (canvas.width, canvas.height);
    let upright = read(&canvas.png()).unwrap().cups[0].bounds;
    for orientation in 1..=8u8 {
        let (across, down) = if orientation < 5 { (width, height) } else { (height, width) };
        let stored = Canvas::new(across, down, |x, y| {
            let (x, y) = (x as usize, y as usize);
            let (left, up) = (across - 1 - x, down - 1 - y);
            let shown =
                [(x, y), (left, y), (left, up), (x, up), (y, x), (up, x), (up, left), (y, left)];
            let (x, y) = shown[usize::from(orientation) - 1];
            canvas.pixels[y * width + x].map(f32::from)
        });
        let bounds =
            read_exactly(&jpeg_with_exif(&stored, &exif(orientation)), &scene).cups[0].bounds;
        assert!(bounds.x.abs_diff(upright.x) + bounds.y.abs_diff(upright.y) < 8, "{orientation}");
    }
}

#[test]
fn a_file_that_is_cut_short_is_not_half_read() {
    let canvas = scene().draw();
    for (file, format) in
        [(canvas.png(), "PNG"), (canvas.jpeg(80), "JPEG"), (canvas.webp(), "WebP")]
    {
        assert_eq!(read(&file[..file.len() * 2 / 3]), Err(Error::Damaged(format)));
    }
    assert_eq!(read(b"GIF89a"), Err(Error::UnknownFormat));
}
