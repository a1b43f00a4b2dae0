//! Scales a picture down with a box filter: each new pixel is the mean of the area that it covers.

use crate::color::Color;
use crate::picture::Picture;

/// The size to scale down to. Cups stay over 20 pixels wide at it, even in a desktop's window.
pub(super) const WANTED_PIXELS: usize = 800_000;
/// The grey that shows through transparent pixels. Both light and dark outlines stand out on it.
const BACKDROP: f32 = 110.0;

/// Takes a picture one row at a time, so that it never has to be held at full size.
pub(super) struct Downscaler {
    picture: Picture,
    /// The bytes in a pixel: 1 for grey, 2 for grey and alpha, 3 for RGB and 4 for RGBA.
    channels: usize,
    rows_taken: usize,
    /// The weighted sum of the old rows that make up the next new row, still at full width.
    sums: Vec<f32>,
}

impl Downscaler {
    pub(super) fn new(width: usize, height: usize, channels: usize) -> Self {
        let scale = (WANTED_PIXELS as f32 / (width * height) as f32).sqrt().min(1.0);
        let scaled = |length: usize| ((length as f32 * scale) as i32).max(1);
        let pixels = Vec::with_capacity((scaled(width) * scaled(height)) as usize);
        let full_size = (width, height);
        let picture = Picture { width: scaled(width), height: scaled(height), pixels, full_size };
        Self { picture, channels, rows_taken: 0, sums: vec![0.0; width * channels] }
    }

    pub(super) fn push(&mut self, row: &[u8]) {
        let (old, new) = (self.picture.full_size.1, self.picture.height as usize);
        // Heights are counted in units that make an old row `new` high and a new row `old` high, so
        // that both are whole numbers. `room` is the height that the new row still lacks. An old
        // row that does not fit in it is shared with the next new row.
        let room = old - self.rows_taken * new % old;
        self.add(row, room.min(new) as f32 / old as f32);
        if room <= new {
            self.end_row();
            self.add(row, (new - room) as f32 / old as f32);
        }
        self.rows_taken += 1;
    }

    /// `None` if rows are missing.
    pub(super) fn finish(self) -> Option<Picture> {
        (self.rows_taken == self.picture.full_size.1).then_some(self.picture)
    }

    fn add(&mut self, row: &[u8], weight: f32) {
        self.sums.iter_mut().zip(row).for_each(|(sum, &byte)| *sum += weight * f32::from(byte));
    }

    fn end_row(&mut self) {
        let over = |color: [f32; 3], alpha: f32| {
            color.map(|channel| BACKDROP + (channel - BACKDROP) * alpha * 255f32.recip())
        };
        match self.channels {
            1 => self.narrow(|[grey]| [grey; 3]),
            2 => self.narrow(|[grey, alpha]| over([grey; 3], alpha)),
            3 => self.narrow(|color| color),
            _ => self.narrow(|[red, green, blue, alpha]| over([red, green, blue], alpha)),
        }
        self.sums.fill(0.0);
    }

    /// Scales the finished row across, in the way that [`Self::push`] scales down, and adds it to
    /// the picture. `color` converts a pixel to RGB.
    fn narrow<const CHANNELS: usize>(&mut self, color: impl Fn([f32; CHANNELS]) -> [f32; 3]) {
        let (old, new) = (self.picture.full_size.0 as i32, self.picture.width);
        let (mut sum, mut room, unit) = (Color::default(), old, (old as f32).recip());
        for &pixel in self.sums.as_chunks().0 {
            let color = Color(color(pixel));
            if room > new {
                sum = sum + color * new as f32;
            } else {
                let whole = (sum + color * room as f32) * unit;
                self.picture.pixels.push(whole.0.map(|channel| (channel + 0.5) as u8));
                sum = color * (new - room) as f32;
                room += old;
            }
            room -= new;
        }
    }
}
