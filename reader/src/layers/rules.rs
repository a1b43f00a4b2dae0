//! Tells balls from water: a ball's colour does not reach the corners of its slot.

use pourhouse_core::water_sort::Rules;

use super::hypothesis::Hypothesis;
use crate::color::Color;
use crate::cups::Arrangement;
use crate::picture::Picture;

/// Gives the rules, and whether the evidence for them is clear.
pub(super) fn rules(
    picture: &Picture,
    arrangement: &Arrangement,
    hypothesis: &Hypothesis,
) -> (Rules, bool) {
    // Nuts and hoops are round, but a run of them moves together, as water does.
    if arrangement.on_rod.is_some() {
        return (Rules::Water, true);
    }
    let grid = &hypothesis.grid;
    // Each cup's lowest layer is left out, because even water is round where the cup is.
    let slots = arrangement.cups.iter().zip(&hypothesis.slots).zip(&hypothesis.filling.counts);
    let layers = slots.flat_map(|((cup, slots), &count)| {
        (1..count).map(move |slot| (cup, slot, slots[slot].shade))
    });
    let layers: Vec<_> = layers.collect();
    let usual = Color::mean(layers.iter().map(|layer| layer.2));
    // Regresses the colour at one point of a slot on the layer's own shade, over all layers. The
    // slope is near 1 where the layer covers that point, and near 0 where the background shows.
    let influence = |across: f32, up: f32| {
        let (mut shared, mut total) = (0.0, 1.0);
        for (cup, slot, shade) in &layers {
            let y = cup.bottom - grid.middle(*slot) - up * grid.pitch;
            let sides = [-across, across].map(|x| picture.nearest(cup.x + x, y));
            shared += Color::mean(sides).dot(*shade - usual);
            total += (*shade - usual).dot(*shade - usual);
        }
        shared / total
    };
    let half_width = |up: f32| {
        let columns = (0..=(arrangement.width / 2.0) as i32).map(|x| x as f32);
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
    // The layer's width near its top or its bottom, as a fraction of its greatest width. That is 1
    // for a rectangle and about 0.65 for a circle.
    let squareness = half_width(0.76 * half_height).max(half_width(-0.76 * half_height)) / widest;
    let aspect = widest / (half_height * grid.pitch);
    let is_ball = squareness < 0.84 && (0.65..1.3).contains(&aspect);
    let is_clear =
        if is_ball { squareness < 0.8 } else { squareness > 0.88 && aspect > 0.6 || aspect > 1.5 };
    (if is_ball { Rules::Ball } else { Rules::Water }, is_clear)
}
