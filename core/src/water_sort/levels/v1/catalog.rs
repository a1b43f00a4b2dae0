//! A complete list of the levels of each of the smallest shapes. With it, the generator can say
//! exactly how many levels meet some settings, or that none does.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use super::deal::{Deal, Shape};
use super::rating::Rated;
use super::{identity, player};
use crate::Budget;
use crate::budget::Stopped;
use crate::water_sort::search;

/// The solvable boards of a shape, in a fixed order. Boards that differ only in cup order and
/// colour names are listed once. Gives `None` for a shape that has more than a few thousand.
pub(crate) fn catalog(shape: Shape, budget: &Budget) -> Result<Option<Arc<[Rated]>>, Stopped> {
    static CATALOGS: LazyLock<Mutex<HashMap<Shape, Arc<[Rated]>>>> = LazyLock::new(Mutex::default);

    if shape.colors > 2 && shape.layers() > 12 {
        return Ok(None);
    }
    let catalogs = || CATALOGS.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(known) = catalogs().get(&shape) {
        return Ok(Some(known.clone()));
    }
    let (mut levels, mut seen) = (Vec::new(), HashSet::new());
    each_filling(shape, &mut Vec::new(), &mut |layers| {
        budget.check()?;
        let Some(deal) = Deal::new(shape, layers) else { return Ok(()) };
        let board = deal.board();
        if seen.insert(identity::key(&board))
            && let Some(fewest_moves) = search::fewest(&board, budget)?
        {
            levels.push(Rated {
                deal,
                fewest_moves,
                score: player::score(&board, fewest_moves),
                is_exact: true,
            });
        }
        Ok(())
    })?;
    Ok(Some(catalogs().entry(shape).or_insert(levels.into()).clone()))
}

/// Visits every way to extend `layers` to a full deal. Colours first appear in the order of their
/// numbers, which leaves out deals that only rename the colours.
pub(crate) fn each_filling(
    shape: Shape,
    layers: &mut Vec<u8>,
    visit: &mut impl FnMut(&[u8]) -> Result<(), Stopped>,
) -> Result<(), Stopped> {
    if layers.len() == shape.layers() {
        return visit(layers);
    }
    let next_new = layers.iter().max().map_or(0, |highest| highest + 1);
    for color in 0..=next_new.min(shape.colors as u8 - 1) {
        if layers.iter().filter(|&&layer| layer == color).count() < shape.capacity {
            layers.push(color);
            each_filling(shape, layers, visit)?;
            layers.pop();
        }
    }
    Ok(())
}
