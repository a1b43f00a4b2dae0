//! Drops the edges that belong to the background. Both functions take an edge strength for each
//! pixel of the picture, row by row.

use crate::statistics::median;

/// The least strength of a ruled line.
const FAINTEST_RULED_LINE: u8 = 5;
/// The most that a noisy background can raise the threshold to.
const MOST_NOISE_THRESHOLD: u8 = 24;
/// The side of the squares for which the noise is measured.
const BLOCK: usize = 64;
/// The most that ruled lines can raise the threshold to. A stronger line is not background.
const STRONGEST_RULED_LINE: u8 = 45;
/// A background counts as ruled if it has this many long edges. Each line makes two.
const LEAST_RULED_EDGES: usize = 14;

/// Adaptive thresholding: erases the edges that are weaker than `threshold`, or than four times the
/// noise around them. Most pixels are on no edge, so the noise is taken to be the value of
/// `gradient` that a third of the pixels nearby are below.
pub(super) fn drop_faint(strengths: &mut [u8], gradient: &[u8], width: usize, threshold: u8) {
    for (strengths, gradient) in
        strengths.chunks_mut(BLOCK * width).zip(gradient.chunks(BLOCK * width))
    {
        for left in (0..width).step_by(BLOCK) {
            let around = left.saturating_sub(BLOCK / 2)..width.min(left + BLOCK * 3 / 2);
            let rows = gradient.chunks(width).step_by(8);
            let mut sample: Vec<u8> =
                rows.flat_map(|row| row[around.clone()].iter().step_by(3)).copied().collect();
            let third = sample.len() / 3;
            let noise = *sample.select_nth_unstable(third).1;
            let least = noise.saturating_mul(4).min(MOST_NOISE_THRESHOLD).max(threshold);
            for row in strengths.chunks_mut(width) {
                for strength in &mut row[left..width.min(left + BLOCK)] {
                    *strength = if *strength < least { 0 } else { *strength };
                }
            }
        }
    }
}

/// A threshold just above the strength of the lines in a background of squared paper or tiles, or 0
/// if there are none. Left in, such lines would be taken for cups. They are recognised as faint
/// horizontal edges that run unbroken for a quarter of the picture's width, which no cup has.
pub(super) fn ruled_line_threshold(horizontal: &[u8], width: usize) -> u8 {
    let line = |row: &[u8]| {
        let is_faint =
            |strength: &u8| (FAINTEST_RULED_LINE..=STRONGEST_RULED_LINE).contains(strength);
        let run = row.split(|strength| !is_faint(strength)).find(|run| run.len() > width / 4)?;
        run.iter().step_by(8).copied().max().map(f32::from)
    };
    let lines: Vec<f32> = horizontal.chunks(width).filter_map(line).collect();
    if lines.len() < LEAST_RULED_EDGES {
        0
    } else {
        STRONGEST_RULED_LINE.min((1.3 * median(lines)) as u8 + 2)
    }
}
