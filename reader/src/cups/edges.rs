//! Edge detection, like the first steps of Canny's: Sobel gradients, non-maximum suppression and a
//! threshold. Vertical and horizontal edges are kept apart, so that a wall can match only a wall.
//!
//! An edge's *strength* is the change in colour across it, from 0 to 255, in the channel that
//! changes most.

use pourhouse_core::Budget;

use super::background::{drop_faint, ruled_line_threshold};
use crate::error::{Error, check_time};
use crate::picture::Picture;

pub(super) type Point = (i32, i32);

/// Which way an edge runs. A slanting one is both.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Direction {
    Vertical,
    Horizontal,
}

/// How faint an edge may be.
#[derive(Clone, Copy)]
pub(super) struct Sensitivity {
    /// The least strength of an edge. It is low because empty cups can be very faint.
    pub(super) faintest: u8,
    /// An edge with less than this fraction of the strength of one just inside it is taken for
    /// ringing: the faint echo that lossy compression leaves beside a sharp edge.
    pub(super) ringing: f32,
}

/// Where the colour changes fastest, in lines one pixel wide.
pub(super) struct Edges {
    pub(super) width: i32,
    pub(super) height: i32,
    pub(super) sensitivity: Sensitivity,
    /// For each direction, the strength at each pixel that is on an edge, and 0 at the others.
    strengths: [Vec<u8>; 2],
    /// `strengths`, with each edge widened by a pixel on both sides.
    dilated: [Vec<u8>; 2],
}

impl Edges {
    pub(super) fn new(
        picture: &Picture,
        sensitivity: Sensitivity,
        budget: &Budget,
    ) -> Result<Self, Error> {
        let width = picture.width as usize;
        let [across, down] = gradients(picture, budget)?;
        // Keeps a pixel only where the gradient `own` peaks between its two neighbours, which are
        // `stride` away, and is at least half of the gradient in the other direction.
        let suppress_non_maxima = |own: &[u8], other: &[u8], stride: usize| {
            let mut strengths = vec![0; own.len()];
            let sides = own.iter().zip(own.iter().skip(2 * stride));
            let middles = own.iter().zip(other).zip(&mut strengths).skip(stride);
            for (((&strength, &other), kept), (&before, &after)) in middles.zip(sides) {
                let is_peak = (strength >= before) & (strength > after);
                *kept = strength * u8::from(is_peak & (strength >= other / 2));
            }
            check_time(budget).map(|()| strengths)
        };
        let mut strengths =
            [suppress_non_maxima(&across, &down, 1)?, suppress_non_maxima(&down, &across, width)?];
        let threshold = ruled_line_threshold(&strengths[1], width).max(sensitivity.faintest);
        for (strengths, gradient) in strengths.iter_mut().zip([across, down]) {
            check_time(budget)?;
            drop_faint(strengths, &gradient, width, threshold);
        }
        let dilated = [dilate(&strengths[0], 1), dilate(&strengths[1], width)];
        Ok(Self { width: picture.width, height: picture.height, sensitivity, strengths, dilated })
    }

    /// The strength of the edge at this pixel, or 0.
    #[inline]
    pub(super) fn at(&self, direction: Direction, x: i32, y: i32) -> u8 {
        self.index(x, y).map_or(0, |index| self.strengths[direction as usize][index])
    }

    /// The strength of the strongest edge at this pixel or one pixel off, or 0.
    #[inline]
    pub(super) fn near(&self, direction: Direction, x: i32, y: i32) -> u8 {
        self.index(x, y).map_or(0, |index| self.dilated[direction as usize][index])
    }

    /// The strength of the fainter wall, in row `y`, of a cup with its middle at `x`.
    pub(super) fn walls(&self, x: i32, width: i32, y: i32) -> f32 {
        let wall = |x: i32| {
            self.near(Direction::Vertical, x - 1, y).max(self.near(Direction::Vertical, x + 1, y))
        };
        wall(x - width / 2).min(wall(x + width - width / 2)).into()
    }

    /// Slides a set of points along row `y`, with their origin at each of its first `count` pixels
    /// in turn. Gives, for each of those pixels, how many of the points are then near an edge.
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
            let strengths =
                &self.dilated[direction as usize][start..][..(self.width - dx.max(0)) as usize];
            let hits = hits.get_mut((-dx).max(0) as usize..).unwrap_or_default();
            for (hits, &strength) in hits.iter_mut().zip(strengths) {
                *hits = hits.wrapping_add(u8::from(strength > 0));
            }
        }
        hits
    }

    fn index(&self, x: i32, y: i32) -> Option<usize> {
        let is_inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        is_inside.then(|| (y * self.width + x) as usize)
    }

    pub(super) fn vertical_row(&self, y: i32) -> &[u8] {
        &self.strengths[Direction::Vertical as usize][(y * self.width) as usize..]
            [..self.width as usize]
    }
}

/// Replaces each strength by the greatest of itself and its two neighbours, which are `stride`
/// away.
fn dilate(strengths: &[u8], stride: usize) -> Vec<u8> {
    let mut dilated = strengths.to_vec();
    let sides = strengths.iter().zip(strengths.iter().skip(2 * stride));
    for (strength, (&before, &after)) in dilated.iter_mut().skip(stride).zip(sides) {
        *strength = before.max(after).max(*strength);
    }
    dilated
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
            row.for_each(|(strength, &[red, green, blue])| *strength = red.max(green).max(blue));
        }
    }
    Ok(gradients)
}

/// The Sobel kernel for one row: the difference between the two sides of each pixel, where a side
/// is the mean of three pixels, weighted 1, 2 and 1.
fn difference(strengths: &mut [u8], [before, after]: [[&[u8]; 3]; 2]) {
    fn sums([first, middle, last]: [&[u8]; 3]) -> impl Iterator<Item = u16> {
        let lines = first.iter().zip(middle).zip(last);
        lines.map(|((&first, &middle), &last)| first as u16 + 2 * middle as u16 + last as u16)
    }
    for (strength, (before, after)) in strengths.iter_mut().zip(sums(before).zip(sums(after))) {
        *strength = (before.abs_diff(after) / 4) as u8;
    }
}
