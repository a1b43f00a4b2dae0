//! A ball that has been tapped waits above its cup, and still belongs to it.

use super::guess::Guess;
use super::slots::shade;
use crate::color::Color;
use crate::cups::Layout;
use crate::picture::Picture;
use crate::statistics::best;

/// How near a ball's shade must be to a colour that lacks one.
const NEAR: f32 = 25.0;

/// The cup and the colour of the lifted ball, if the board is one short and there is one.
pub(super) fn lifted_ball(
    picture: &Picture,
    layout: &Layout,
    guess: &Guess,
) -> Option<(usize, [u8; 3])> {
    let (grid, levels, palette) = (&guess.grid, &guess.filling.levels, &guess.palette);
    if (levels.iter().sum::<usize>() + 1) % grid.slots != 0 {
        return None;
    }
    let lacking = palette.groups.iter().zip(palette.names());
    let lacking: Vec<_> =
        lacking.filter(|(group, _)| group.members.len() % grid.slots != 0).collect();
    let mut sightings: Vec<(f32, usize, [u8; 3])> = Vec::new();
    for (cup, place) in
        layout.cups.iter().enumerate().filter(|&(cup, _)| levels[cup] < guess.slots[cup].len())
    {
        for step in -4..=16 {
            let y = place.bottom - place.height - step as f32 * grid.pitch / 8.0;
            if step > 0 && layout.covers(place.x, y - grid.pitch / 3.0) {
                break;
            }
            let [left, seen, right]: [Color; 3] = [-0.9, 0.0, 0.9]
                .map(|aside| shade(picture, layout, grid, (place.x + aside * layout.width, y)));
            if seen.distance(left).min(seen.distance(right)) > NEAR {
                sightings.extend(
                    lacking.iter().map(|(group, name)| (seen.distance(group.centre), cup, *name)),
                );
            }
        }
    }
    let (distance, cup, name) = best(sightings, |sighting| -sighting.0)?;
    (distance < NEAR).then_some((cup, name))
}
