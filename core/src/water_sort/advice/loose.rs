//! Guesses the unknown layers where the goal does not need the colours to fill whole cups.
//!
//! Counting proves nothing there. But most such games still deal whole cupfuls, so the unknown
//! layers first make up what the goal asks for, then the cupfuls of the colours that show, and then
//! cupfuls of new colours.

use crate::rng::SeededRng;
use crate::water_sort::board::{Board, Cup, UNKNOWN};

/// Draws one way to share out the unknown layers: how many of them each colour has, with the
/// colours that have not been seen last.
pub(super) fn missing_layers(board: &Board, rng: &mut SeededRng) -> Vec<usize> {
    let mut seen = vec![0; board.color_count()];
    for &color in board.cups.iter().flat_map(Cup::layers).filter(|&&color| color != UNKNOWN) {
        seen[usize::from(color)] += 1;
    }
    // A colour that only a rule names must be among the unknown layers.
    let mut totals: Vec<usize> = seen.iter().map(|&layers: &usize| layers.max(1)).collect();
    let layers: usize = board.cups.iter().map(Cup::height).sum();
    let mut left = layers - totals.iter().sum::<usize>();
    let mut raise = |total: &mut usize, wanted: usize| {
        let added = wanted.saturating_sub(*total).min(left);
        (*total, left) = (*total + added, left - added);
    };

    let homes = board.cups.iter().filter(|cup| cup.rule().receives && !cup.rule().spare);
    let heights: Vec<usize> = homes.map(Cup::capacity).collect();
    let any_cupful =
        |rng: &mut SeededRng| heights.get(rng.below(heights.len())).map_or(layers, |&n| n);
    let mut cupfuls: Vec<_> = (0..seen.len()).map(|color| (color, any_cupful(rng))).collect();
    rng.shuffle(&mut cupfuls);
    for &(color, cupful) in &cupfuls {
        let cups = board.goal_colors().filter(|&named| usize::from(named) == color).count();
        raise(&mut totals[color], cups * cupful);
    }
    for &(color, cupful) in &cupfuls {
        let wanted = totals[color].next_multiple_of(cupful);
        raise(&mut totals[color], wanted);
    }

    let mut missing: Vec<usize> = totals.iter().zip(seen).map(|(all, seen)| all - seen).collect();
    while left > 0 {
        let cupful = any_cupful(rng).min(left);
        missing.push(cupful);
        left -= cupful;
    }
    missing
}
