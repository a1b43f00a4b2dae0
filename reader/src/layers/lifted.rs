//! A ball that has been tapped waits above its cup, and still belongs to it.

use super::hypothesis::Hypothesis;
use super::slots::shade;
use crate::color::Color;
use crate::cups::Arrangement;
use crate::picture::Picture;
use crate::select::best;

/// Two shades count as the same if they are within this distance.
const NEAR: f32 = 25.0;

/// If the board is one ball short, looks above each cup that has room for a ball that stands out
/// from the background and has a colour that is short. Gives that cup and that colour.
pub(super) fn lifted_ball(
    picture: &Picture,
    arrangement: &Arrangement,
    hypothesis: &Hypothesis,
) -> Option<(usize, [u8; 3])> {
    let (grid, counts, palette) =
        (&hypothesis.grid, &hypothesis.filling.counts, &hypothesis.palette);
    if (counts.iter().sum::<usize>() + 1) % grid.slots != 0 {
        return None;
    }
    let lacking = palette.clusters.iter().zip(palette.distinct_colors());
    let lacking: Vec<_> =
        lacking.filter(|(cluster, _)| cluster.members.len() % grid.slots != 0).collect();
    let mut sightings: Vec<(f32, usize, [u8; 3])> = Vec::new();
    for (cup, location) in arrangement
        .cups
        .iter()
        .enumerate()
        .filter(|&(cup, _)| counts[cup] < hypothesis.slots[cup].len())
    {
        for step in -4..=16 {
            let y = location.bottom - location.height - step as f32 * grid.pitch / 8.0;
            if step > 0 && arrangement.covers(location.x, y - grid.pitch / 3.0) {
                break;
            }
            let [left, seen, right]: [Color; 3] = [-0.9, 0.0, 0.9].map(|aside| {
                shade(picture, arrangement, grid, (location.x + aside * arrangement.width, y))
            });
            if seen.distance(left).min(seen.distance(right)) > NEAR {
                sightings.extend(
                    lacking
                        .iter()
                        .map(|(cluster, color)| (seen.distance(cluster.centroid), cup, *color)),
                );
            }
        }
    }
    let (distance, cup, color) = best(sightings, |sighting| -sighting.0)?;
    (distance < NEAR).then_some((cup, color))
}
