//! Pixels to paint on, and what happens to a screenshot on its way: scaling, cropping, encoding.

pub type Rgb = [f32; 3];

pub const WHITE: Rgb = [255.0; 3];
pub const BLACK: Rgb = [0.0; 3];

pub fn mix(under: Rgb, over: Rgb, share: f32) -> Rgb {
    let channel = |index: usize| under[index] + (over[index] - under[index]) * share;
    [channel(0), channel(1), channel(2)]
}

/// How much of a pixel a shape covers, from the distance to its border, which is negative inside.
pub fn cover(distance: f32) -> f32 {
    (0.5 - distance).clamp(0.0, 1.0)
}

pub fn length(x: f32, y: f32) -> f32 {
    (x * x + y * y).sqrt()
}

/// The distance to a box about the origin, with round corners.
pub fn rounded(x: f32, y: f32, half_width: f32, half_height: f32, radius: f32) -> f32 {
    let (x, y) = (x.abs() - half_width + radius, y.abs() - half_height + radius);
    length(x.max(0.0), y.max(0.0)) + x.max(y).min(0.0) - radius
}

#[derive(Clone)]
pub struct Canvas {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<[u8; 3]>,
}

impl Canvas {
    pub fn new(width: usize, height: usize, paint: impl Fn(f32, f32) -> Rgb) -> Self {
        let mut canvas = Self { width, height, pixels: vec![[0; 3]; width * height] };
        canvas.paint((0.0, 0.0), (width as f32, height as f32), |x, y, _| paint(x, y));
        canvas
    }

    /// Repaints the pixels within `reach` of `centre`, from their offset and their present colour.
    pub fn paint(
        &mut self,
        centre: (f32, f32),
        reach: (f32, f32),
        paint: impl Fn(f32, f32, Rgb) -> Rgb,
    ) {
        let span = |centre: f32, reach: f32, end: usize| {
            (centre - reach) as usize..end.min((centre + reach + 2.0) as usize)
        };
        for y in span(centre.1, reach.1, self.height) {
            for x in span(centre.0, reach.0, self.width) {
                let pixel = &mut self.pixels[y * self.width + x];
                let color = paint(x as f32 - centre.0, y as f32 - centre.1, pixel.map(f32::from));
                *pixel = color.map(|channel| (channel + 0.5) as u8);
            }
        }
    }

    /// By the mean of nine samples a pixel.
    pub fn scaled(&self, factor: f32) -> Self {
        let size = |length: usize| (length as f32 * factor) as usize;
        Self::new(size(self.width), size(self.height), |x, y| {
            let mut sum = BLACK;
            for sample in 0..9 {
                let source =
                    |at: f32, third: usize| ((at + (third as f32 + 0.5) / 3.0) / factor) as usize;
                let pixel = self.pixels[source(y, sample / 3) * self.width + source(x, sample % 3)];
                sum = mix(sum, pixel.map(f32::from), 1.0 / (sample + 1) as f32);
            }
            sum
        })
    }

    pub fn cropped(&self, [left, top, right, bottom]: [f32; 4]) -> Self {
        let (left, right) = (left as usize, self.width.min(right as usize));
        let rows = self.pixels.chunks(self.width).take(bottom as usize).skip(top as usize);
        let pixels: Vec<_> = rows.flat_map(|row| &row[left..right]).copied().collect();
        Self { width: right - left, height: pixels.len() / (right - left), pixels }
    }

    pub fn png(&self) -> Vec<u8> {
        self.png_with(self.pixels.as_flattened(), |_| {})
    }

    /// `data` is in the form that `set_up` chooses.
    pub fn png_with(
        &self,
        data: &[u8],
        set_up: impl FnOnce(&mut png::Encoder<&mut Vec<u8>>),
    ) -> Vec<u8> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::Fast);
        set_up(&mut encoder);
        encoder.write_header().unwrap().write_image_data(data).unwrap();
        file
    }

    pub fn jpeg(&self, quality: u8) -> Vec<u8> {
        self.jpeg_with(quality, |_| {})
    }

    pub fn jpeg_with(
        &self,
        quality: u8,
        set_up: impl FnOnce(&mut jpeg_encoder::Encoder<&mut Vec<u8>>),
    ) -> Vec<u8> {
        let mut file = Vec::new();
        let mut encoder = jpeg_encoder::Encoder::new(&mut file, quality);
        set_up(&mut encoder);
        let (width, height) = (self.width as u16, self.height as u16);
        encoder
            .encode(self.pixels.as_flattened(), width, height, jpeg_encoder::ColorType::Rgb)
            .unwrap();
        file
    }

    /// Lossless.
    pub fn webp(&self) -> Vec<u8> {
        let mut file = Vec::new();
        let (width, height) = (self.width as u32, self.height as u32);
        let encoder = image_webp::WebPEncoder::new(&mut file);
        encoder
            .encode(self.pixels.as_flattened(), width, height, image_webp::ColorType::Rgb8)
            .unwrap();
        file
    }
}
