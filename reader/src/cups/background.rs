//! Drops the edges that belong to the background. Both functions take a picture's worth of steps
//! in colour, row by row.

use crate::statistics::median;

/// The least step in any channel that is an edge. Empty cups can be very faint.
const FAINTEST: u8 = 5;
/// The most that a grainy background can raise that to.
const ROUGHEST: u8 = 24;
/// The side of the squares in which grain is measured.
const BLOCK: usize = 64;
/// The most that ruled lines can raise it to.
const BOLDEST_RULING: u8 = 45;
/// So many long edges, two for a line, make a ruled background.
const LEAST_RULED_EDGES: usize = 14;

/// Keeps the edges that are above `floor`, and stand out from the grain of the `gradient` near them.
pub(super) fn drop_faint(steps: &mut [u8], gradient: &[u8], width: usize, floor: u8) {
    for (steps, gradient) in steps.chunks_mut(BLOCK * width).zip(gradient.chunks(BLOCK * width)) {
        for left in (0..width).step_by(BLOCK) {
            let around = left.saturating_sub(BLOCK / 2)..width.min(left + BLOCK * 3 / 2);
            let rows = gradient.chunks(width).step_by(8);
            let mut sample: Vec<u8> =
                rows.flat_map(|row| row[around.clone()].iter().step_by(3)).copied().collect();
            let third = sample.len() / 3;
            let grain = *sample.select_nth_unstable(third).1;
            let least = grain.saturating_mul(4).clamp(FAINTEST, ROUGHEST).max(floor);
            for row in steps.chunks_mut(width) {
                for step in &mut row[left..width.min(left + BLOCK)] {
                    *step = if *step < least { 0 } else { *step };
                }
            }
        }
    }
}

/// A step just above that of the lines on squared paper or tiles, or 0 if there are none. They
/// would pass for cups. A board has no horizontal edge that runs on unbroken, so those tell.
pub(super) fn ruling(horizontal: &[u8], width: usize) -> u8 {
    let line = |row: &[u8]| {
        let is_faint = |step: &u8| (FAINTEST..=BOLDEST_RULING).contains(step);
        let run = row.split(|step| !is_faint(step)).find(|run| run.len() > width / 4)?;
        run.iter().step_by(8).copied().max().map(f32::from)
    };
    let lines: Vec<f32> = horizontal.chunks(width).filter_map(line).collect();
    if lines.len() < LEAST_RULED_EDGES {
        0
    } else {
        BOLDEST_RULING.min((1.3 * median(lines)) as u8 + 2)
    }
}
