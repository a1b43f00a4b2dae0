//! Reads what the cups of one arrangement hold.
//!
//! No step of this is safe by itself: a pale layer can look like glass, and two colours can look
//! like one. So each step offers several choices, each with a *cost*, in which 1 is about one layer
//! that does not fit. One choice from every step makes a *hypothesis*, and the cheapest hypothesis
//! is the reading. Those that cost nearly as little are its *rivals*, and raise doubts.
//!
//! 1. `marks.rs` finds question marks and icons, among the blobs that `blobs.rs` detects.
//! 2. `grid.rs` proposes how to divide the cups into *slots*, each with room for one layer.
//! 3. `slots.rs` measures each slot's *shade*, which is its colour in the picture, and
//!    `filling.rs` proposes how full each cup is.
//! 4. `lighting.rs` corrects the shades, and `palette.rs` clusters them into the game's colours.
//! 5. `hypothesis.rs` puts these choices together and sums their costs.
//!
//! If the cheapest hypothesis shows a mistake in the arrangement, `revision.rs` mends that and the
//! steps run once more. The hypothesis is then finished. `symbols.rs` splits colours that differ
//! only by a symbol, `rules.rs` tells balls from water, `lifted.rs` puts back a ball that is in the
//! air, `doubts.rs` lists what a person should check, and `candidate.rs` scores the result.

mod blobs;
mod candidate;
mod doubts;
mod filling;
mod grid;
mod hypothesis;
mod lifted;
mod lighting;
mod marks;
mod palette;
mod revision;
mod rules;
mod slots;
mod symbols;

use pourhouse_core::Budget;
use pourhouse_core::water_sort::Rules;

pub(crate) use self::candidate::Candidate;
use self::hypothesis::Hypothesis;
use self::marks::Marks;
use self::symbols::Symbol;
use crate::cups::Arrangement;
use crate::error::{Error, check_time};
use crate::picture::Picture;
use crate::reading::{Cup, Doubt, Layer, Reading};

/// A hypothesis that costs within this of the cheapest is a rival to it.
const MARGIN: f32 = 0.6;

/// Reads the cups of an arrangement. `None` if what they hold is nothing like a board.
pub(crate) fn read(
    picture: &Picture,
    arrangement: &Arrangement,
    budget: &Budget,
) -> Result<Option<Candidate>, Error> {
    let mut rivals = hypotheses(picture, arrangement, budget)?;
    let revised = rivals.last().and_then(|cheapest| revision::revised(arrangement, cheapest));
    if let Some(revised) = &revised {
        rivals = hypotheses(picture, revised, budget)?;
    }
    let arrangement = revised.as_ref().unwrap_or(arrangement);
    let Some(mut hypothesis) = rivals.pop().filter(Hypothesis::is_like_a_board) else {
        return Ok(None);
    };

    let symbols = split_by_symbols(picture, arrangement, &mut hypothesis);
    let (rules, are_rules_clear) = rules::rules(picture, arrangement, &hypothesis);
    let mut doubts = doubts::doubts(arrangement, &hypothesis, rules, &symbols, &rivals);
    let mut cups = hypothesis.cups();
    let mut adds_up = hypothesis.palette.adds_up();
    if rules == Rules::Ball
        && let Some((cup, color)) = lifted::lifted_ball(picture, arrangement, &hypothesis)
    {
        doubts.retain(|doubt| {
            doubt.layer.is_none_or(|layer| cups[doubt.cup][layer] != Layer::Color(color))
        });
        doubts.push(Doubt { cup, layer: Some(cups[cup].len()) });
        cups[cup].push(Layer::Color(color));
        adds_up = hypothesis.palette.miscount() <= 1;
    }
    doubts.extend((!are_rules_clear).then_some(Doubt { cup: 0, layer: None }));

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
    for cup in (0..arrangement.cups.len())
        .rev()
        .filter(|&cup| hypothesis.slots[cup].iter().any(|slot| slot.has_icon))
    {
        if reading.cups[cup].layers.is_empty() {
            reading.leave_out(cup);
        }
    }
    Ok(Some(Candidate::new(reading, arrangement, &hypothesis, adds_up)))
}

/// The cheapest hypothesis and its rivals, with the cheapest last.
fn hypotheses(
    picture: &Picture,
    arrangement: &Arrangement,
    budget: &Budget,
) -> Result<Vec<Hypothesis>, Error> {
    let marks = arrangement
        .cups
        .iter()
        .map(|cup| check_time(budget).map(|()| Marks::new(picture, arrangement, cup)));
    let marks = &marks.collect::<Result<Vec<_>, _>>()?;
    let rod = arrangement.on_rod.map(|point| picture.mean_color(point, 0.03 * arrangement.width));
    let (mut hypotheses, mut limit) = (Vec::new(), f32::MAX);
    for grid in grid::grids(picture, arrangement, marks, budget)? {
        if grid.cost > limit {
            break;
        }
        let slots = slots::sample(picture, arrangement, &grid, marks);
        for filling in filling::fillings(&slots, rod) {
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
