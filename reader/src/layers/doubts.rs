//! Every reason not to be sure of a hypothesis.

use pourhouse_core::water_sort::Rules;

use super::filling::OPAQUE;
use super::hypothesis::Hypothesis;
use super::palette::Cluster;
use super::symbols::{self, Symbol};
use crate::cups::Arrangement;
use crate::reading::{Doubt, Layer};

/// Glass of this lightness could hold a white layer unseen.
const WHITE: f32 = 225.0;
/// A grid that costs more leaves about a layer in every cup unexplained.
const POOR_GRID: f32 = 3.0;

/// The places to check in a hypothesis. `symbols` has an entry for each layer in its `shown`.
pub(super) fn doubts(
    arrangement: &Arrangement,
    hypothesis: &Hypothesis,
    rules: Rules,
    symbols: &[Symbol],
    rivals: &[Hypothesis],
) -> Vec<Doubt> {
    let Hypothesis { palette, shown, grid, .. } = hypothesis;
    let cups = hypothesis.cups();
    let at = |(cup, layer): (usize, usize)| Doubt { cup, layer: Some(layer) };
    let whole = |cup: usize| Doubt { cup, layer: None };

    let outliers = symbols::outliers(&palette.clusters, symbols, grid.slots);
    let members = unclear_colors(hypothesis).into_iter().chain(outliers);
    let mut doubts: Vec<Doubt> = members.map(|member| at(shown[member])).collect();
    doubts.extend(rivals.iter().flat_map(|rival| reclustered(hypothesis, rival)).map(at));
    for (cup, layers) in cups.iter().enumerate() {
        let uncertain = (0..layers.len()).filter(|&slot| hypothesis.slots[cup][slot].is_uncertain);
        doubts.extend(uncertain.map(|slot| at((cup, slot))));
        let differs = |rival: &Hypothesis| {
            runs(&rival.cups()[cup]) != runs(layers) || rival.grid.slots != grid.slots
        };
        if arrangement.cups[cup].is_doubtful
            || may_hold_more(hypothesis, cup)
            || layers.last() == Some(&Layer::Hidden)
            || rivals.iter().any(differs)
        {
            doubts.push(whole(cup));
        }
    }

    if grid.cost > POOR_GRID || hypothesis.is_over_segmented() && rules == Rules::Water {
        doubts.extend(cups.iter().position(|cup| !cup.is_empty()).map(whole));
    }
    // A board with too little room, one colour, or counts that are off for no known reason has
    // probably lost a cup. The likeliest is an empty one, and games put those last. A bare peg is
    // easier to miss than an empty cup, and most levels have two.
    let least_room = if arrangement.on_rod.is_some() { 2 * grid.slots } else { grid.slots };
    if hypothesis.room() < least_room
        || palette.clusters.len() < 2
        || !palette.adds_up() && doubts.is_empty()
    {
        doubts.push(whole(cups.len() - 1));
    }
    doubts
}

/// The layers that may be of another colour, or be no layers, as indices into `shown`.
fn unclear_colors(hypothesis: &Hypothesis) -> Vec<usize> {
    let Hypothesis { palette, filling, shown, grid, .. } = hypothesis;
    let mut unclear = Vec::new();
    for (index, cluster) in palette.clusters.iter().enumerate() {
        let count = cluster.members.len();
        let is_miscounted = !palette.adds_up() && !count.is_multiple_of(grid.slots);
        // A colour that fills just one cup is vouched for by its count, so it may be fainter.
        let faintest = if count == grid.slots { OPAQUE / 2.0 } else { OPAQUE };
        unclear.extend(cluster.members.iter().filter(|&&member| {
            let (cup, slot) = shown[member];
            is_miscounted
                || filling.opacity[cup][slot] < faintest
                || hypothesis.is_top_shaded && slot == grid.slots - 1
                || palette.is_close_call(index, hypothesis.shades[member])
        }));
    }
    unclear
}

/// Whether the lowest empty slot of a cup may have a layer in it.
fn may_hold_more(hypothesis: &Hypothesis, cup: usize) -> bool {
    let Hypothesis { palette, filling, grid, .. } = hypothesis;
    let count = filling.counts[cup];
    let Some(slot) = hypothesis.slots[cup].get(count) else { return false };
    let is_part_full = count > 0;
    // An empty cup may be murkier, if the counts would show a layer that was missed in it.
    let murkiest = match (is_part_full, palette.count_rule.hidden) {
        (true, _) => OPAQUE / 2.0,
        (false, 0) => 2.0 * OPAQUE,
        (false, _) => OPAQUE,
    };
    // If three cups' worth of slots are empty, a pale colour may have been taken for glass.
    let is_too_roomy =
        (is_part_full || slot.shade.lightness() > WHITE) && hypothesis.room() >= 3 * grid.slots;
    // A layer that a colour lacks may lie on any other, or in an empty cup that looks like it.
    let may_be_lacking = |cluster: &Cluster| {
        !cluster.members.len().is_multiple_of(grid.slots)
            && (is_part_full || cluster.centroid.distance(slot.shade) < OPAQUE)
    };
    filling.opacity[cup][count] > murkiest
        || is_too_roomy
        || !filling.layers().is_multiple_of(grid.slots)
            && palette.clusters.iter().any(may_be_lacking)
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
