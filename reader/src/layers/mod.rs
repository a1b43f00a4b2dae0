//! Reads what the cups hold. Each step offers several guesses, each with a cost of about one for
//! a layer that does not fit, and the cheapest whole is the reading.

mod blots;
mod doubts;
mod grid;
mod guess;
mod lifted;
mod marks;
mod palette;
mod rules;
mod shading;
mod slots;
mod symbols;

use pourhouse_core::Budget;
use pourhouse_core::water_sort::Rules;

use self::guess::Guess;
use self::marks::Marks;
use self::symbols::Symbol;
use crate::cups::Layout;
use crate::error::{Error, check_time};
use crate::picture::Picture;
use crate::reading::{Cup, Doubt, Layer, Reading};
use crate::statistics::mean;

/// A guess that costs less than this more than the cheapest is a rival to it.
const MARGIN: f32 = 0.6;

/// A reading of one layout.
pub(crate) struct Candidate {
    pub(crate) reading: Reading,
    /// More for one that fits well and covers much of the picture.
    pub(crate) worth: f32,
    /// Nothing is left that another view of the same cups could explain better.
    pub(crate) fits_well: bool,
}

/// `None` if what the layout holds is nothing like a board.
pub(crate) fn read(
    picture: &Picture,
    layout: &Layout,
    budget: &Budget,
) -> Result<Option<Candidate>, Error> {
    let marks =
        layout.cups.iter().map(|cup| check_time(budget).map(|()| Marks::new(picture, layout, cup)));
    let marks: Vec<Marks> = marks.collect::<Result<_, _>>()?;
    let mut rivals = guesses(picture, layout, &marks, budget)?;
    let Some(mut guess) = rivals.pop() else { return Ok(None) };
    let layers = guess.filling.levels.iter().sum::<usize>() as f32;
    if !guess.is_like_a_board() {
        return Ok(None);
    }

    let symbols = split_by_symbols(picture, layout, &mut guess);
    let (rules, are_rules_plain) = rules::rules(picture, layout, &guess);
    let mut doubts = doubts::doubts(&guess, rules, &symbols, &rivals);
    let mut cups = guess.cups();
    if rules == Rules::Ball
        && let Some((cup, color)) = lifted::lifted_ball(picture, layout, &guess)
    {
        doubts.retain(|doubt| {
            doubt.layer.is_none_or(|layer| cups[doubt.cup][layer] != Layer::Color(color))
        });
        doubts.push(Doubt { cup, layer: Some(cups[cup].len()) });
        cups[cup].push(Layer::Color(color));
    }
    let places = layout.cups.iter().enumerate();
    let doubtful = places.filter(|(cup, place)| place.is_doubtful || *cup == 0 && !are_rules_plain);
    doubts.extend(doubtful.map(|(cup, _)| Doubt { cup, layer: None }));

    let cups =
        cups.into_iter().zip(&layout.cups).zip(&guess.slots).map(|((layers, place), slots)| {
            let bounds = picture.bounds(
                (place.x - layout.width / 2.0, place.bottom - place.height),
                (place.x + layout.width / 2.0, place.bottom),
            );
            Cup { layers, capacity: slots.len(), bounds }
        });
    let mut reading = Reading { cups: cups.collect(), rules, doubts };
    // An empty cup with a padlock or a plus in it is for sale, and no part of the level.
    for cup in
        (0..marks.len()).rev().filter(|&cup| guess.slots[cup].iter().any(|slot| slot.has_icon))
    {
        if reading.cups[cup].layers.is_empty() {
            reading.leave_out(cup);
        }
    }
    let likeness = mean(layout.cups.iter().map(|cup| (6.0 * (cup.likeness - 0.7)).min(0.8)))
        * layout.cups.len().min(16) as f32;
    let squatness = 10.0 * (1.8 - layout.height / layout.width).max(0.0);
    let worth = 10.0 * (layers * guess.grid.pitch).ln() + likeness - squatness - guess.cost;
    let is_whole = guess.palette.adds_up() && guess.room() >= 2 * guess.grid.slots;
    let fits_well = reading.is_sure() || is_whole && guess.cost < 2.5;
    Ok(Some(Candidate { reading, worth, fits_well }))
}

/// The cheapest guess, last, after its rivals.
fn guesses(
    picture: &Picture,
    layout: &Layout,
    marks: &[Marks],
    budget: &Budget,
) -> Result<Vec<Guess>, Error> {
    let (mut guesses, mut limit) = (Vec::new(), f32::MAX);
    for grid in grid::grids(picture, layout, marks, budget)? {
        if grid.cost > limit {
            break;
        }
        let slots = slots::sample(picture, layout, &grid, marks);
        for filling in slots::fillings(&slots) {
            check_time(budget)?;
            if grid.cost + filling.cost < limit
                && let Some(guess) = Guess::new(grid, slots.clone(), filling)
            {
                let guess = guess
                    .with_plain_veil()
                    .filter(|veiled| veiled.cost < guess.cost)
                    .unwrap_or(guess);
                limit = limit.min(guess.cost + MARGIN);
                guesses.push(guess);
            }
        }
    }
    guesses.retain(|guess| guess.cost < limit);
    guesses.sort_by(|a, b| b.cost.total_cmp(&a.cost));
    Ok(guesses)
}

/// Gives the symbol of each shown layer.
fn split_by_symbols(picture: &Picture, layout: &Layout, guess: &mut Guess) -> Vec<Symbol> {
    let size = 0.3 * layout.width.min(1.1 * guess.grid.pitch);
    let symbol = |&(cup, slot): &(usize, usize)| {
        let place = layout.cups[cup];
        Symbol::new(picture, (place.x, place.bottom - guess.grid.middle(slot)), (size, size))
    };
    let symbols: Vec<Symbol> = guess.shown.iter().map(symbol).collect();
    let levels: Vec<usize> = guess.shown.iter().map(|&(_, slot)| slot).collect();
    guess.palette.split(|group| symbols::split(group, &symbols, &levels, guess.grid.slots));
    symbols
}
