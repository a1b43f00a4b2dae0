//! Every reason not to be sure of a guess.

use pourhouse_core::water_sort::Rules;

use super::guess::Guess;
use super::symbols::{self, Symbol};
use crate::reading::{Doubt, Layer};

/// A filled slot that is nearer than this to looking empty, or an empty one that is further, is in
/// doubt unless the counts vouch for it.
const SOLID: f32 = 30.0;
/// A grid that costs more leaves about a layer in every cup unexplained.
const POOR_GRID: f32 = 3.0;

/// `symbols` has one for each shown layer. `rivals` cost nearly as little as `guess`.
pub(super) fn doubts(
    guess: &Guess,
    rules: Rules,
    symbols: &[Symbol],
    rivals: &[Guess],
) -> Vec<Doubt> {
    let Guess { palette, filling, shown, .. } = guess;
    let cups = guess.cups();
    let at = |(cup, layer): (usize, usize)| Doubt { cup, layer: Some(layer) };
    let whole = |cup: usize| Doubt { cup, layer: None };
    let mut doubts = Vec::new();

    let (adds_up, capacity) = (palette.adds_up(), guess.grid.slots);
    for (index, group) in palette.groups.iter().enumerate() {
        let is_counted = group.members.len() == capacity;
        let is_miscounted = !adds_up && group.members.len() % capacity != 0;
        for &member in &group.members {
            let (cup, slot) = shown[member];
            let is_faint =
                filling.solidity[cup][slot] < if is_counted { SOLID / 2.0 } else { SOLID };
            if is_miscounted || is_faint || palette.is_close_call(index, guess.shades[member]) {
                doubts.push(at((cup, slot)));
            }
        }
    }
    let strays = symbols::strays(&palette.groups, symbols, capacity);
    doubts.extend(strays.into_iter().map(|member| at(shown[member])));

    let has_hidden = palette.quota.hidden > 0;
    for (cup, layers) in cups.iter().enumerate() {
        let is_part_full = (1..guess.slots[cup].len()).contains(&layers.len());
        let most = if is_part_full {
            SOLID / 2.0
        } else if has_hidden {
            SOLID
        } else {
            2.0 * SOLID
        };
        let is_murky =
            filling.solidity[cup].get(layers.len()).is_some_and(|&solidity| solidity > most);
        // With so much room, a whole colour may have passed for glass.
        let is_too_roomy = is_part_full && guess.room() >= 3 * capacity;
        if is_murky || is_too_roomy || layers.last() == Some(&Layer::Hidden) {
            doubts.push(whole(cup));
        }
        let guessed = (0..layers.len()).filter(|&slot| guess.slots[cup][slot].is_guessed);
        doubts.extend(guessed.map(|slot| at((cup, slot))));
        let differs = |rival: &Guess| {
            runs(&rival.cups()[cup]) != runs(layers) || rival.grid.slots != capacity
        };
        doubts.extend(rivals.iter().any(differs).then(|| whole(cup)));
    }
    doubts.extend(rivals.iter().flat_map(|rival| regrouped(guess, rival)).map(at));

    if guess.grid.cost > POOR_GRID || guess.is_too_fine() && rules == Rules::Water {
        doubts.extend(cups.iter().position(|cup| !cup.is_empty()).map(whole));
    }
    // Then an empty cup has probably been missed, and those stand last.
    if guess.room() < capacity || palette.groups.len() < 2 || !adds_up && doubts.is_empty() {
        doubts.push(whole(cups.len() - 1));
    }
    doubts
}

/// The lengths of a cup's runs of one colour.
fn runs(layers: &[Layer]) -> Vec<usize> {
    layers.chunk_by(|a, b| a == b).map(<[_]>::len).collect()
}

/// The layers that go with other layers in the rival.
fn regrouped(guess: &Guess, rival: &Guess) -> Vec<(usize, usize)> {
    if guess.shown != rival.shown {
        return Vec::new();
    }
    let groups = guess.palette.groups.iter();
    let changed = groups
        .filter(|group| !rival.palette.groups.iter().any(|other| other.members == group.members));
    changed.flat_map(|group| &group.members).map(|&member| guess.shown[member]).collect()
}
