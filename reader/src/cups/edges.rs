use pourhouse_core::Budget;

use super::background::{drop_faint, ruling};
use crate::error::{Error, check_time};
use crate::picture::Picture;

pub(super) type Point = (i32, i32);

/// Which way an edge runs. A slanting one is both.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Direction {
    Vertical,
    Horizontal,
}

/// Where the colour changes fastest, in lines one pixel thick.
pub(crate) struct Edges {
    pub(super) width: i32,
    pub(super) height: i32,
    /// For each direction, each pixel's step in colour if it is on an edge, and otherwise 0.
    steps: [Vec<u8>; 2],
    /// The same, with each edge a pixel thicker on both sides.
    thick: [Vec<u8>; 2],
}

impl Edges {
    pub(crate) fn new(picture: &Picture, budget: &Budget) -> Result<Self, Error> {
        let width = picture.width as usize;
        let [across, down] = gradients(picture, budget)?;
        let thinned = |own: &[u8], other: &[u8], stride: usize| {
            let mut steps = vec![0; own.len()];
            let sides = own.iter().zip(own.iter().skip(2 * stride));
            let middles = own.iter().zip(other).zip(&mut steps).skip(stride);
            for (((&step, &other), kept), (&before, &after)) in middles.zip(sides) {
                let is_peak = (step >= before) & (step > after);
                *kept = step * u8::from(is_peak & (step >= other / 2));
            }
            check_time(budget).map(|()| steps)
        };
        let mut steps = [thinned(&across, &down, 1)?, thinned(&down, &across, width)?];
        let floor = ruling(&steps[1], width);
        for (steps, gradient) in steps.iter_mut().zip([across, down]) {
            check_time(budget)?;
            drop_faint(steps, &gradient, width, floor);
        }
        let thick = [thickened(&steps[0], 1), thickened(&steps[1], width)];
        Ok(Self { width: picture.width, height: picture.height, steps, thick })
    }

    /// The step of the edge at this pixel, or 0.
    #[inline]
    pub(super) fn at(&self, direction: Direction, x: i32, y: i32) -> u8 {
        self.index(x, y).map_or(0, |index| self.steps[direction as usize][index])
    }

    /// The same, allowing for an edge that is a pixel off.
    #[inline]
    pub(super) fn near(&self, direction: Direction, x: i32, y: i32) -> u8 {
        self.index(x, y).map_or(0, |index| self.thick[direction as usize][index])
    }

    /// The step of the fainter wall, in row `y`, of a cup with its middle at `x`.
    pub(super) fn walls(&self, x: i32, width: i32, y: i32) -> f32 {
        let wall = |x: i32| {
            self.near(Direction::Vertical, x - 1, y).max(self.near(Direction::Vertical, x + 1, y))
        };
        wall(x - width / 2).min(wall(x + width - width / 2)).into()
    }

    /// For each of the first `count` pixels of row `y`, how many of the points that are measured
    /// from it are near an edge.
    pub(super) fn hits_along_row(
        &self,
        direction: Direction,
        points: &[Point],
        y: i32,
        count: i32,
    ) -> Vec<u8> {
        let mut hits = vec![0u8; count as usize];
        for &(dx, dy) in points {
            let Some(start) = self.index(dx.max(0), y + dy) else { continue };
            let steps =
                &self.thick[direction as usize][start..][..(self.width - dx.max(0)) as usize];
            let hits = hits.get_mut((-dx).max(0) as usize..).unwrap_or_default();
            for (hits, &step) in hits.iter_mut().zip(steps) {
                *hits = hits.wrapping_add(u8::from(step > 0));
            }
        }
        hits
    }

    fn index(&self, x: i32, y: i32) -> Option<usize> {
        let is_inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        is_inside.then(|| (y * self.width + x) as usize)
    }

    pub(super) fn vertical_row(&self, y: i32) -> &[u8] {
        &self.steps[Direction::Vertical as usize][(y * self.width) as usize..]
            [..self.width as usize]
    }
}

fn thickened(steps: &[u8], stride: usize) -> Vec<u8> {
    let mut thick = steps.to_vec();
    let sides = steps.iter().zip(steps.iter().skip(2 * stride));
    for (step, (&before, &after)) in thick.iter_mut().skip(stride).zip(sides) {
        *step = before.max(after).max(*step);
    }
    thick
}

/// Sobel's gradients across and down, each in the channel where it is largest.
fn gradients(picture: &Picture, budget: &Budget) -> Result<[Vec<u8>; 2], Error> {
    let (width, bytes) = (picture.width as usize, picture.pixels.as_flattened());
    let mut gradients = [vec![0; picture.pixels.len()], vec![0; picture.pixels.len()]];
    let inner = 3 * width.saturating_sub(2);
    let mut channels = [vec![0u8; inner], vec![0u8; inner]];
    for y in (1..picture.height as usize - 1).filter(|_| inner > 0) {
        check_time(budget)?;
        let shifted = |dx: usize, dy: usize| &bytes[3 * ((y + dy - 1) * width + dx)..][..inner];
        let [across, down] = &mut channels;
        difference(across, [0, 2].map(|dx| [0, 1, 2].map(|dy| shifted(dx, dy))));
        difference(down, [0, 2].map(|dy| [0, 1, 2].map(|dx| shifted(dx, dy))));
        for (gradient, channels) in gradients.iter_mut().zip(&channels) {
            let row = gradient[y * width + 1..].iter_mut().zip(channels.as_chunks().0);
            row.for_each(|(step, &[red, green, blue])| *step = red.max(green).max(blue));
        }
    }
    Ok(gradients)
}

/// Between two sides, each the mean of three lines with the middle one counted twice.
fn difference(steps: &mut [u8], [before, after]: [[&[u8]; 3]; 2]) {
    fn sums([first, middle, last]: [&[u8]; 3]) -> impl Iterator<Item = u16> {
        let lines = first.iter().zip(middle).zip(last);
        lines.map(|((&first, &middle), &last)| first as u16 + 2 * middle as u16 + last as u16)
    }
    for (step, (before, after)) in steps.iter_mut().zip(sums(before).zip(sums(after))) {
        *step = (before.abs_diff(after) / 4) as u8;
    }
}
