//! Finds question marks in any plain typeface, and icons such as padlocks.

use super::blobs::{Blob, blobs};
use crate::cups::{Arrangement, Location};
use crate::picture::Picture;
use crate::statistics::mean;

/// The template for a question mark: how much of each cell of its bounding box is ink, from 0 to 9.
const SHAPE: [[u8; 5]; 8] = [
    [4, 8, 9, 8, 3],
    [6, 4, 2, 7, 8],
    [1, 0, 1, 7, 7],
    [0, 2, 7, 7, 2],
    [0, 5, 8, 1, 0],
    [0, 2, 3, 0, 0],
    [0, 4, 6, 1, 0],
    [0, 5, 8, 1, 0],
];

/// What is drawn in one cup. Each mark is given as the height of its middle above the cup's bottom.
#[derive(Default)]
pub(super) struct Marks {
    /// The question marks, from the lowest.
    pub(super) questions: Vec<f32>,
    /// The blobs with the size and the place of a question mark, whatever their shape. A blurred
    /// question mark is found only here.
    pub(super) possible_questions: Vec<f32>,
    /// The large, bold blobs.
    pub(super) icons: Vec<f32>,
}

impl Marks {
    pub(super) fn new(picture: &Picture, arrangement: &Arrangement, cup: &Location) -> Self {
        let mut marks = Self::default();
        for blobs in [1.0, -1.0].map(|sign| blobs(picture, arrangement, cup, sign)) {
            for hook in blobs.iter().filter(|blob| {
                ((2 * blob.left + blob.width) as f32).abs() <= 0.3 * arrangement.width
            }) {
                let dot = blobs.iter().find(|dot| is_dot_of(dot, hook));
                let pixels = hook.pixels.iter().chain(dot.iter().flat_map(|dot| &dot.pixels));
                let whole = Blob::new(pixels.copied().collect(), hook.contrast);
                let (width, height) = (whole.width as f32, whole.height as f32);
                let middle = cup.height - whole.top as f32 - height / 2.0;
                if (0.9..3.0).contains(&(height / width))
                    && (0.16..0.9).contains(&(height / arrangement.width))
                {
                    marks.possible_questions.push(middle);
                    let least = if dot.is_some() { 0.6 } else { 0.72 };
                    if (1.15..2.6).contains(&(height / width))
                        && height >= 6.0
                        && correlation(&whole) >= least
                    {
                        marks.questions.push(middle);
                    }
                }
                let is_large = [width, height]
                    .iter()
                    .all(|side| (0.25..0.8).contains(&(side / arrangement.width)));
                marks.icons.extend((is_large && hook.contrast > 70.0).then_some(middle));
            }
        }
        marks.questions.sort_by(f32::total_cmp);
        marks.questions.dedup_by(|a, b| *a - *b < 0.2 * arrangement.width);
        marks
    }
}

/// Whether `dot` is where a question mark would have its dot, if `hook` were the curve above it.
fn is_dot_of(dot: &Blob, hook: &Blob) -> bool {
    (0..=hook.height / 2).contains(&(dot.top - hook.top - hook.height))
        && dot.left >= hook.left
        && dot.left + dot.width <= hook.left + hook.width
        && dot.width < hook.width
        && 3 * dot.height <= 2 * hook.height
}

/// The correlation, from -1 to 1, between [`SHAPE`] and the blob scaled to the same size.
fn correlation(blob: &Blob) -> f32 {
    let mut covered = [[0.0f32; 5]; 8];
    for &(x, y) in &blob.pixels {
        for (across, down) in (0..5).flat_map(|across| (0..8).map(move |down| (across, down))) {
            let (row, column) = (
                (8 * (y - blob.top) + down) / blob.height,
                (5 * (x - blob.left) + across) / blob.width,
            );
            covered[row as usize][column as usize] += 1.0;
        }
    }
    let centred = |values: Vec<f32>| -> Vec<f32> {
        let middle = mean(values.iter().copied());
        values.iter().map(|value| value - middle).collect()
    };
    let own = centred(covered.concat());
    let shape = centred(SHAPE.concat().into_iter().map(f32::from).collect());
    let dot = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
    dot(&own, &shape) / (dot(&own, &own) * dot(&shape, &shape)).sqrt().max(1e-6)
}
