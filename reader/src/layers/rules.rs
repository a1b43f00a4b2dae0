//! Tells balls from water: a ball's colour does not reach the corners of its slot.

use pourhouse_core::water_sort::Rules;

use super::guess::Guess;
use crate::color::Color;
use crate::cups::Layout;
use crate::picture::Picture;

/// Gives the rules, and whether that is plain to see.
pub(super) fn rules(picture: &Picture, layout: &Layout, guess: &Guess) -> (Rules, bool) {
    let grid = &guess.grid;
    // The lowest layer follows the cup's round bottom.
    let slots = layout.cups.iter().zip(&guess.slots).zip(&guess.filling.levels);
    let layers = slots.flat_map(|((cup, slots), &level)| {
        (1..level).map(move |slot| (cup, slot, slots[slot].shade))
    });
    let layers: Vec<_> = layers.collect();
    let usual = Color::mean(layers.iter().map(|layer| layer.2));
    // How much the colour at this point of a slot goes with the layer's own, from 0 to 1.
    let influence = |across: f32, up: f32| {
        let (mut shared, mut total) = (0.0, 1.0);
        for (cup, slot, shade) in &layers {
            let y = cup.bottom - grid.middle(*slot) - up * grid.pitch;
            let sides = [-across, across].map(|x| picture.near(cup.x + x, y));
            shared += Color::mean(sides).dot(*shade - usual);
            total += (*shade - usual).dot(*shade - usual);
        }
        shared / total
    };
    let half_width = |up: f32| {
        let columns = (0..=(layout.width / 2.0) as i32).map(|x| x as f32);
        columns.rev().find(|&x| influence(x, up) > 0.45).map_or(0.0, |x| x + 0.5)
    };
    let widest = [-0.15, 0.0, 0.15].map(half_width).into_iter().fold(1.0, f32::max);
    let reaches = |up: f32| {
        [0.0, 0.3]
            .iter()
            .any(|aside| influence(aside * widest, up).min(influence(aside * widest, -up)) > 0.35)
    };
    let half_height =
        (5..=10).rev().map(|step| step as f32 / 20.0).find(|&up| reaches(up - 0.05)).unwrap_or(0.5);
    let squareness = half_width(0.76 * half_height).max(half_width(-0.76 * half_height)) / widest;
    let aspect = widest / (half_height * grid.pitch);
    let is_ball = squareness < 0.84 && (0.65..1.3).contains(&aspect);
    let is_plain =
        if is_ball { squareness < 0.8 } else { squareness > 0.88 && aspect > 0.6 || aspect > 1.5 };
    (if is_ball { Rules::Ball } else { Rules::Water }, is_plain)
}
