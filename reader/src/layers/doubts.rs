//! Every reason not to be sure of a hypothesis.

use pourhouse_core::water_sort::Rules;

use super::hypothesis::Hypothesis;
use super::symbols::{self, Symbol};
use crate::reading::{Doubt, Layer};

/// The opacity that divides filled slots from empty ones. A filled slot below it, or an empty one
/// above it, is in doubt. The checks halve or double it, by how far the counts would show a
/// mistake.
const OPAQUE: f32 = 30.0;
/// A grid that costs more leaves about a layer in every cup unexplained.
const POOR_GRID: f32 = 3.0;

/// The places to check in a hypothesis. `symbols` has an entry for each layer in its `shown`.
pub(super) fn doubts(
    hypothesis: &Hypothesis,
    rules: Rules,
    symbols: &[Symbol],
    rivals: &[Hypothesis],
) -> Vec<Doubt> {
    let Hypothesis { palette, filling, shown, .. } = hypothesis;
    let cups = hypothesis.cups();
    let at = |(cup, layer): (usize, usize)| Doubt { cup, layer: Some(layer) };
    let whole = |cup: usize| Doubt { cup, layer: None };
    let mut doubts = Vec::new();

    let (adds_up, capacity) = (palette.adds_up(), hypothesis.grid.slots);
    for (index, cluster) in palette.clusters.iter().enumerate() {
        let is_counted = cluster.members.len() == capacity;
        let is_miscounted = !adds_up && cluster.members.len() % capacity != 0;
        for &member in &cluster.members {
            let (cup, slot) = shown[member];
            let is_faint =
                filling.opacity[cup][slot] < if is_counted { OPAQUE / 2.0 } else { OPAQUE };
            if is_miscounted || is_faint || palette.is_close_call(index, hypothesis.shades[member])
            {
                doubts.push(at((cup, slot)));
            }
        }
    }
    let outliers = symbols::outliers(&palette.clusters, symbols, capacity);
    doubts.extend(outliers.into_iter().map(|member| at(shown[member])));

    let has_hidden = palette.count_rule.hidden > 0;
    for (cup, layers) in cups.iter().enumerate() {
        let is_part_full = (1..hypothesis.slots[cup].len()).contains(&layers.len());
        let most = if is_part_full {
            OPAQUE / 2.0
        } else if has_hidden {
            OPAQUE
        } else {
            2.0 * OPAQUE
        };
        let is_murky =
            filling.opacity[cup].get(layers.len()).is_some_and(|&opacity| opacity > most);
        // If three cups' worth of slots are empty, a pale colour may have been taken for glass.
        let is_too_roomy = is_part_full && hypothesis.room() >= 3 * capacity;
        if is_murky || is_too_roomy || layers.last() == Some(&Layer::Hidden) {
            doubts.push(whole(cup));
        }
        let uncertain = (0..layers.len()).filter(|&slot| hypothesis.slots[cup][slot].is_uncertain);
        doubts.extend(uncertain.map(|slot| at((cup, slot))));
        let differs = |rival: &Hypothesis| {
            runs(&rival.cups()[cup]) != runs(layers) || rival.grid.slots != capacity
        };
        doubts.extend(rivals.iter().any(differs).then(|| whole(cup)));
    }
    doubts.extend(rivals.iter().flat_map(|rival| reclustered(hypothesis, rival)).map(at));

    if hypothesis.grid.cost > POOR_GRID || hypothesis.is_over_segmented() && rules == Rules::Water {
        doubts.extend(cups.iter().position(|cup| !cup.is_empty()).map(whole));
    }
    // A board with too little room, one colour, or counts that are off for no known reason has
    // probably lost a cup. The likeliest is an empty one, and games put those last.
    if hypothesis.room() < capacity || palette.clusters.len() < 2 || !adds_up && doubts.is_empty() {
        doubts.push(whole(cups.len() - 1));
    }
    doubts
}

/// The lengths of a cup's runs of one colour.
fn runs(layers: &[Layer]) -> Vec<usize> {
    layers.chunk_by(|a, b| a == b).map(<[_]>::len).collect()
}

/// The cup and the slot of each layer whose cluster has other members in the rival.
fn reclustered(hypothesis: &Hypothesis, rival: &Hypothesis) -> Vec<(usize, usize)> {
    if hypothesis.shown != rival.shown {
        return Vec::new();
    }
    let clusters = hypothesis.palette.clusters.iter();
    let changed = clusters.filter(|cluster| {
        !rival.palette.clusters.iter().any(|other| other.members == cluster.members)
    });
    changed.flat_map(|cluster| &cluster.members).map(|&member| hypothesis.shown[member]).collect()
}
