//! Reads what the cups hold. Each step offers several guesses, each with a cost of about one for
//! a layer that does not fit, and the cheapest whole is the reading.

mod grid;
mod marks;
mod palette;
mod rules;
mod slots;

use pourhouse_core::Budget;
use pourhouse_core::water_sort::Rules;

use self::grid::Grid;
use self::palette::{Palette, Quota};
use self::slots::{Filling, Slot};
use crate::cups::Layout;
use crate::error::{Error, check_time};
use crate::picture::Picture;
use crate::reading::{Doubt, Layer};

/// A guess that costs less than this more than the cheapest is a rival to it.
pub(crate) const MARGIN: f32 = 0.8;

/// One way to read a layout's cups.
#[derive(Debug)]
pub(crate) struct Contents {
    pub(crate) cups: Vec<Vec<Layer>>,
    pub(crate) capacity: usize,
    pub(crate) rules: Rules,
    pub(crate) doubts: Vec<Doubt>,
    pub(crate) cost: f32,
}

pub(crate) fn read(
    picture: &Picture,
    layout: &Layout,
    budget: &Budget,
) -> Result<Option<Contents>, Error> {
    let marks = layout
        .cups
        .iter()
        .map(|cup| check_time(budget).map(|()| marks::marks(picture, layout, cup)));
    let marks: Vec<Vec<f32>> = marks.collect::<Result<_, _>>()?;
    let mut guesses: Vec<(Contents, Grid, Vec<Vec<Slot>>)> = Vec::new();
    let mut cheapest = f32::MAX;
    for grid in grid::grids(picture, layout, &marks) {
        if grid.cost > cheapest + MARGIN {
            break;
        }
        let cups = layout.cups.iter().zip(&marks);
        let cups: Vec<_> =
            cups.map(|(cup, marks)| slots::sample(picture, layout, cup, &grid, marks)).collect();
        for filling in slots::fillings(&cups) {
            check_time(budget)?;
            if grid.cost + filling.cost < cheapest + MARGIN
                && let Some(contents) = name_colors(&cups, &grid, &filling)
            {
                cheapest = cheapest.min(contents.cost);
                guesses.push((contents, grid, cups.clone()));
            }
        }
    }
    guesses.sort_by(|a, b| a.0.cost.total_cmp(&b.0.cost));
    let Some((mut contents, grid, slots)) = guesses.into_iter().next() else { return Ok(None) };
    let layers =
        (0..slots.len()).flat_map(|cup| (0..contents.cups[cup].len()).map(move |slot| (cup, slot)));
    let layers: Vec<_> =
        layers.map(|(cup, slot)| (layout.cups[cup], slot, slots[cup][slot].shade)).collect();
    contents.rules = rules::rules(picture, layout, &grid, &layers).0;
    Ok(Some(contents))
}

fn name_colors(slots: &[Vec<Slot>], grid: &Grid, filling: &Filling) -> Option<Contents> {
    let levels = filling.levels.iter().enumerate();
    let filled = levels.flat_map(|(cup, &level)| (0..level).map(move |layer| (cup, layer)));
    let (hidden, shown): (Vec<_>, Vec<_>) =
        filled.partition(|&(cup, layer)| slots[cup][layer].is_marked);
    let shades: Vec<_> = shown.iter().map(|&(cup, layer)| slots[cup][layer].shade).collect();
    let quota = Quota { capacity: grid.slots, hidden: hidden.len() };
    let palette = Palette::new(&shades, quota).filter(|palette| !palette.groups.is_empty())?;
    let mut cups: Vec<_> = filling.levels.iter().map(|&level| vec![Layer::Hidden; level]).collect();
    let mut doubts = Vec::new();
    let adds_up = quota.misfit(&palette.groups) == 0;
    for (index, group) in palette.groups.iter().enumerate() {
        for &member in &group.members {
            let (cup, layer) = shown[member];
            cups[cup][layer] = Layer::Color(group.centre.to_bytes());
            if palette.is_close_call(index, shades[member], quota)
                || filling.solidity[cup][layer] < 12.0
                || !adds_up && group.members.len() != grid.slots
            {
                doubts.push(Doubt { cup, layer: Some(layer) });
            }
        }
    }
    let runs = cups
        .iter()
        .flat_map(|cup| cup.chunk_by(|a, b| a == b && *a != Layer::Hidden).map(<[_]>::len));
    let is_too_fine = [2, 3].iter().any(|parts| runs.clone().all(|run| run % parts == 0));
    let cost = grid.cost + filling.cost + palette.cost + if is_too_fine { 2.0 } else { 0.0 };
    Some(Contents { cups, capacity: grid.slots, rules: Rules::Water, doubts, cost })
}
