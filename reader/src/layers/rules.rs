//! Tells balls from water: a ball's colour does not reach the corners of its slot.

use pourhouse_core::water_sort::Rules;

use super::grid::Grid;
use crate::color::Color;
use crate::cups::{Layout, Place};
use crate::picture::Picture;

/// Gives the rules, and whether that is plain to see. A layer is its cup, its slot and its shade.
pub(super) fn rules(
    picture: &Picture,
    layout: &Layout,
    grid: &Grid,
    layers: &[(Place, usize, Color)],
) -> (Rules, bool) {
    // The lowest layer follows the cup's round bottom.
    let layers: Vec<_> = layers.iter().filter(|(_, slot, _)| *slot > 0).collect();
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
        columns.rev().find(|&x| influence(x, up) > 0.35).map_or(0.0, |x| x + 0.5)
    };
    let widest = half_width(0.0).max(1.0);
    let squareness = half_width(0.38).max(half_width(-0.38)) / widest;
    let aspect = 2.0 * widest / grid.pitch;
    let is_ball = squareness < 0.84 && (0.7..1.3).contains(&aspect);
    (if is_ball { Rules::Ball } else { Rules::Water }, true)
}
