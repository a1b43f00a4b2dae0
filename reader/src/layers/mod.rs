//! Reads what the cups of one arrangement hold.
//!
//! No step of this is safe by itself: a pale layer can look like glass, and two colours can look
//! like one. So each step offers several choices, each with a *cost*, in which 1 is about one layer
//! that does not fit. One choice from every step makes a *hypothesis*, and the cheapest hypothesis
//! is the reading. Those that cost nearly as little are its *rivals*, and raise doubts.
//!
//! 1. `marks.rs` finds question marks and icons, among the blobs that `blobs.rs` detects.
//! 2. `grid.rs` proposes how to divide the cups into *slots*, each with room for one layer.
//! 3. `slots.rs` measures each slot's *shade*, which is its colour in the picture, and proposes how
//!    full each cup is.
//! 4. `lighting.rs` corrects the shades, and `palette.rs` clusters them into the game's colours.
//! 5. `hypothesis.rs` puts these choices together and sums their costs.
//!
//! The cheapest hypothesis is then finished. `symbols.rs` splits colours that differ only by a
//! symbol, `rules.rs` tells balls from water, `lifted.rs` puts back a ball that is in the air, and
//! `doubts.rs` lists what a person should check.

mod blobs;
mod doubts;
mod grid;
mod hypothesis;
mod lifted;
mod lighting;
mod marks;
mod palette;
mod rules;
mod slots;
mod symbols;

use pourhouse_core::Budget;
use pourhouse_core::water_sort::Rules;

use self::hypothesis::Hypothesis;
use self::marks::Marks;
use self::symbols::Symbol;
use crate::cups::Arrangement;
use crate::error::{Error, check_time};
use crate::picture::Picture;
use crate::reading::{Cup, Doubt, Layer, Reading};
use crate::statistics::mean;

/// A hypothesis that costs within this of the cheapest is a rival to it.
const MARGIN: f32 = 0.6;

/// A reading of one arrangement.
pub(crate) struct Candidate {
    pub(crate) reading: Reading,
    /// For comparing arrangements. It is higher if the reading fits well and covers much of the
    /// picture.
    pub(crate) score: f32,
    /// Whether it is so good that other arrangements of the same cups need not be tried.
    pub(crate) fits_well: bool,
}

/// Reads the cups of an arrangement. `None` if what they hold is nothing like a board.
pub(crate) fn read(
    picture: &Picture,
    arrangement: &Arrangement,
    budget: &Budget,
) -> Result<Option<Candidate>, Error> {
    let marks = arrangement
        .cups
        .iter()
        .map(|cup| check_time(budget).map(|()| Marks::new(picture, arrangement, cup)));
    let marks: Vec<Marks> = marks.collect::<Result<_, _>>()?;
    let mut rivals = hypotheses(picture, arrangement, &marks, budget)?;
    let Some(mut hypothesis) = rivals.pop() else { return Ok(None) };
    let layers = hypothesis.filling.counts.iter().sum::<usize>() as f32;
    if !hypothesis.is_like_a_board() {
        return Ok(None);
    }

    let symbols = split_by_symbols(picture, arrangement, &mut hypothesis);
    let (rules, are_rules_clear) = rules::rules(picture, arrangement, &hypothesis);
    let mut doubts = doubts::doubts(&hypothesis, rules, &symbols, &rivals);
    let mut cups = hypothesis.cups();
    if rules == Rules::Ball
        && let Some((cup, color)) = lifted::lifted_ball(picture, arrangement, &hypothesis)
    {
        doubts.retain(|doubt| {
            doubt.layer.is_none_or(|layer| cups[doubt.cup][layer] != Layer::Color(color))
        });
        doubts.push(Doubt { cup, layer: Some(cups[cup].len()) });
        cups[cup].push(Layer::Color(color));
    }
    let locations = arrangement.cups.iter().enumerate();
    let doubtful =
        locations.filter(|(cup, location)| location.is_doubtful || *cup == 0 && !are_rules_clear);
    doubts.extend(doubtful.map(|(cup, _)| Doubt { cup, layer: None }));

    let cups = cups.into_iter().zip(&arrangement.cups).zip(&hypothesis.slots).map(
        |((layers, location), slots)| {
            let bounds = picture.bounds(
                (location.x - arrangement.width / 2.0, location.bottom - location.height),
                (location.x + arrangement.width / 2.0, location.bottom),
            );
            Cup { layers, capacity: slots.len(), bounds }
        },
    );
    let mut reading = Reading { cups: cups.collect(), rules, doubts };
    // An empty cup with a padlock or a plus in it is for sale, and no part of the level.
    for cup in
        (0..marks.len()).rev().filter(|&cup| hypothesis.slots[cup].iter().any(|slot| slot.has_icon))
    {
        if reading.cups[cup].layers.is_empty() {
            reading.leave_out(cup);
        }
    }
    let similarity =
        mean(arrangement.cups.iter().map(|cup| (6.0 * (cup.similarity - 0.7)).min(0.8)))
            * arrangement.cups.len().min(16) as f32;
    let squatness = 10.0 * (1.8 - arrangement.height / arrangement.width).max(0.0);
    let score =
        10.0 * (layers * hypothesis.grid.pitch).ln() + similarity - squatness - hypothesis.cost;
    let is_whole = hypothesis.palette.adds_up() && hypothesis.room() >= 2 * hypothesis.grid.slots;
    let fits_well = reading.is_sure() || is_whole && hypothesis.cost < 2.5;
    Ok(Some(Candidate { reading, score, fits_well }))
}

/// The cheapest hypothesis and its rivals, with the cheapest last.
fn hypotheses(
    picture: &Picture,
    arrangement: &Arrangement,
    marks: &[Marks],
    budget: &Budget,
) -> Result<Vec<Hypothesis>, Error> {
    let (mut hypotheses, mut limit) = (Vec::new(), f32::MAX);
    for grid in grid::grids(picture, arrangement, marks, budget)? {
        if grid.cost > limit {
            break;
        }
        let slots = slots::sample(picture, arrangement, &grid, marks);
        for filling in slots::fillings(&slots) {
            check_time(budget)?;
            if grid.cost + filling.cost < limit
                && let Some(hypothesis) = Hypothesis::new(grid, slots.clone(), filling)
            {
                let hypothesis = hypothesis
                    .with_unmarked_hidden_layers()
                    .filter(|with_hidden| with_hidden.cost < hypothesis.cost)
                    .unwrap_or(hypothesis);
                limit = limit.min(hypothesis.cost + MARGIN);
                hypotheses.push(hypothesis);
            }
        }
    }
    hypotheses.retain(|hypothesis| hypothesis.cost < limit);
    hypotheses.sort_by(|a, b| b.cost.total_cmp(&a.cost));
    Ok(hypotheses)
}

/// Splits the colours whose layers carry different symbols. Gives the symbol of each layer in
/// `hypothesis.shown`.
fn split_by_symbols(
    picture: &Picture,
    arrangement: &Arrangement,
    hypothesis: &mut Hypothesis,
) -> Vec<Symbol> {
    let size = 0.3 * arrangement.width.min(1.1 * hypothesis.grid.pitch);
    let symbol = |&(cup, slot): &(usize, usize)| {
        let location = arrangement.cups[cup];
        Symbol::new(
            picture,
            (location.x, location.bottom - hypothesis.grid.middle(slot)),
            (size, size),
        )
    };
    let symbols: Vec<Symbol> = hypothesis.shown.iter().map(symbol).collect();
    let slots: Vec<usize> = hypothesis.shown.iter().map(|&(_, slot)| slot).collect();
    hypothesis
        .palette
        .split(|cluster| symbols::split(cluster, &symbols, &slots, hypothesis.grid.slots));
    symbols
}
