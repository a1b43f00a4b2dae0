//! The decoded picture, and ways to sample its colours. `x` runs rightwards and `y` downwards.

use crate::color::Color;
use crate::reading::Bounds;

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
    /// The colour of a pixel. A point beyond the border gets the colour of the nearest pixel.
    #[inline]
    pub(crate) fn at(&self, x: i32, y: i32) -> Color {
        let (x, y) = (x.clamp(0, self.width - 1), y.clamp(0, self.height - 1));
        self.pixels[(y * self.width + x) as usize].into()
    }

    /// The colour of the pixel that is nearest to a point.
    pub(crate) fn nearest(&self, x: f32, y: f32) -> Color {
        self.at((x + 0.5) as i32, (y + 0.5) as i32)
    }

    /// The mean colour of the square that extends `reach` from a point.
    pub(crate) fn mean_color(&self, (x, y): (f32, f32), reach: f32) -> Color {
        let steps = [-reach, 0.0, reach];
        Color::mean(steps.iter().flat_map(|dy| steps.map(|dx| self.nearest(x + dx, y + dy))))
    }

    /// A smaller copy, in which each pixel is the mean of a square with sides of `factor` pixels.
    pub(crate) fn shrunk(&self, factor: i32) -> Self {
        let (width, height) = (self.width / factor, self.height / factor);
        let pixel = |index: i32| {
            let (left, top) = (index % width * factor, index / width * factor);
            let mut sums = [factor * factor / 2; 3];
            for y in top..top + factor {
                for pixel in &self.pixels[(y * self.width + left) as usize..][..factor as usize] {
                    sums.iter_mut().zip(pixel).for_each(|(sum, &own)| *sum += i32::from(own));
                }
            }
            sums.map(|sum| (sum / (factor * factor)) as u8)
        };
        let pixels = (0..width * height).map(pixel).collect();
        Self { width, height, pixels, full_size: self.full_size }
    }

    /// Converts a box, given by its corner pixels here, to the picture's size before scaling.
    pub(crate) fn bounds(&self, (left, top): (f32, f32), (right, bottom): (f32, f32)) -> Bounds {
        let share = |at: f32, length: i32| (at / length as f32).clamp(0.0, 1.0);
        let across = |x: f32| (share(x, self.width) * self.full_size.0 as f32) as u32;
        let down = |y: f32| (share(y, self.height) * self.full_size.1 as f32) as u32;
        let (x, y) = (across(left), down(top));
        Bounds { x, y, width: across(right + 1.0) - x, height: down(bottom + 1.0) - y }
    }

    /// The main colour of the rectangle that extends `reach` from `centre`, across and down.
    /// Highlights, bubbles and symbols are mostly white, so the whitest 30% of it is left out.
    pub(crate) fn dominant_color(&self, centre: (f32, f32), reach: (f32, f32)) -> Color {
        const SIDE: usize = 9;
        let offset = |step: usize| 2.0 * step as f32 / (SIDE - 1) as f32 - 1.0;
        let mut colors: [Color; SIDE * SIDE] = std::array::from_fn(|at| {
            self.nearest(
                centre.0 + offset(at % SIDE) * reach.0,
                centre.1 + offset(at / SIDE) * reach.1,
            )
        });
        let whiteness = |color: &Color| color.0[0].min(color.0[1]).min(color.0[2]) as u8;
        Color::median(
            colors.select_nth_unstable_by_key(SIDE * SIDE * 7 / 10, whiteness).0.iter().copied(),
        )
    }
}
