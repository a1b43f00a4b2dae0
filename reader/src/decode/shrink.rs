use crate::picture::Picture;

/// Cups stay over 20 pixels wide at this size, even in a desktop's window.
const MOST_PIXELS: f32 = 800_000.0;
/// What shows through transparent pixels. Both light and dark outlines stand out on it.
const BACKDROP: f32 = 110.0;

/// Scales a picture down as its rows arrive, so that it is never held whole. Each new pixel is the
/// mean of the area that it covers.
pub(super) struct Shrinker {
    picture: Picture,
    /// Grey, grey and alpha, RGB or RGBA.
    channels: usize,
    rows_taken: usize,
    /// The row being made, still at full width.
    sums: Vec<f32>,
}

impl Shrinker {
    pub(super) fn new(width: usize, height: usize, channels: usize) -> Self {
        let scale = (MOST_PIXELS / (width * height) as f32).sqrt().min(1.0);
        let scaled = |length: usize| ((length as f32 * scale) as i32).max(1);
        let pixels = Vec::with_capacity((scaled(width) * scaled(height)) as usize);
        let full_size = (width, height);
        let picture = Picture { width: scaled(width), height: scaled(height), pixels, full_size };
        Self { picture, channels, rows_taken: 0, sums: vec![0.0; width * channels] }
    }

    pub(super) fn push(&mut self, row: &[u8]) {
        let (old, new) = (self.picture.full_size.1, self.picture.height as usize);
        // In these units an old row is `new` high, and a new row `old`.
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
        let (old, new) = (self.picture.full_size.0, self.picture.width as usize);
        let (mut sum, mut room, unit) = ([0.0f32; 3], old, (old as f32).recip());
        for pixel in self.sums.chunks_exact(self.channels) {
            let (color, alpha) = match *pixel {
                [red, green, blue] => ([red, green, blue], 1.0),
                [red, green, blue, alpha] => ([red, green, blue], alpha * 255f32.recip()),
                [grey, alpha] => ([grey; 3], alpha * 255f32.recip()),
                _ => ([pixel[0]; 3], 1.0),
            };
            let color = color.map(|channel| BACKDROP + (channel - BACKDROP) * alpha);
            let weight = room.min(new) as f32 * unit;
            sum = [0, 1, 2].map(|channel| sum[channel] + weight * color[channel]);
            if room <= new {
                self.picture.pixels.push(sum.map(|channel| (channel + 0.5) as u8));
                sum = color.map(|channel| (new - room) as f32 * unit * channel);
                room += old;
            }
            room -= new;
        }
        self.sums.fill(0.0);
    }
}
