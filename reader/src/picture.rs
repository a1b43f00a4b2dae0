use crate::color::Color;

/// Upright pixels, scaled down to a size that is quick to work on.
pub(crate) struct Picture {
    pub(crate) width: i32,
    pub(crate) height: i32,
    /// Row by row.
    pub(crate) pixels: Vec<[u8; 3]>,
    /// The width and the height before scaling.
    pub(crate) full_size: (usize, usize),
}

impl Picture {
    /// Beyond the border, the nearest pixel's.
    pub(crate) fn at(&self, x: i32, y: i32) -> Color {
        let (x, y) = (x.clamp(0, self.width - 1), y.clamp(0, self.height - 1));
        self.pixels[(y * self.width + x) as usize].into()
    }

    pub(crate) fn near(&self, x: f32, y: f32) -> Color {
        self.at((x + 0.5) as i32, (y + 0.5) as i32)
    }

    /// The median of a grid of samples, up to `reach` from `centre` across and down.
    pub(crate) fn patch(&self, centre: (f32, f32), reach: (f32, f32)) -> Color {
        let steps = || (-4..=4).map(|step| step as f32 / 4.0);
        let row = |down: f32| steps().map(move |across| (across * reach.0, down * reach.1));
        Color::median(steps().flat_map(row).map(|(x, y)| self.near(centre.0 + x, centre.1 + y)))
    }
}
