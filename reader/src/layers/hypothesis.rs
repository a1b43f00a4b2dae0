//! One whole way to read the cups: a grid, how full each cup is, and which layers are one colour.

use super::filling::{Filling, OPAQUE};
use super::grid::Grid;
use super::lighting::{without_shoulder, without_slope};
use super::palette::{CountRule, Palette};
use super::slots::Slot;
use crate::color::Color;
use crate::reading::Layer;
use crate::statistics::median;

/// The cost of taking the top slot to be shaded.
const SHOULDER: f32 = 0.8;

pub(super) struct Hypothesis {
    pub(super) grid: Grid,
    /// Each cup's slots, whether filled or not.
    pub(super) slots: Vec<Vec<Slot>>,
    pub(super) filling: Filling,
    /// The cup and the slot of each layer that is not hidden. A cluster's members are indices into
    /// this.
    pub(super) shown: Vec<(usize, usize)>,
    /// The shade of each layer in `shown`, corrected for the lighting.
    pub(super) shades: Vec<Color>,
    /// Whether the top slot was taken to lie in the shade of a bottle's shoulder.
    pub(super) is_top_shaded: bool,
    pub(super) palette: Palette,
    pub(super) cost: f32,
}

impl Hypothesis {
    pub(super) fn new(grid: Grid, slots: Vec<Vec<Slot>>, filling: Filling) -> Option<Self> {
        let counts = filling.counts.iter().enumerate();
        let filled = counts.flat_map(|(cup, &count)| (0..count).map(move |slot| (cup, slot)));
        let (hidden, shown): (Vec<_>, Vec<_>) =
            filled.partition(|&(cup, slot)| slots[cup][slot].is_hidden);
        let shades: Vec<_> =
            shown.iter().map(|&(cup, slot)| (slots[cup][slot].shade, slot)).collect();
        let count_rule = CountRule { capacity: grid.slots, hidden: hidden.len() };
        let (shades, palette, is_top_shaded) = in_best_light(&shades, count_rule)?;
        let cost = grid.cost + filling.cost + palette.cost + SHOULDER * f32::from(is_top_shaded);
        let mut hypothesis =
            Self { grid, slots, filling, shown, shades, is_top_shaded, palette, cost };
        hypothesis.cost += hypothesis.prior_cost();
        Some(hypothesis)
    }

    /// Some games hide a layer with a dull colour alone, or under a sign that is no question mark.
    /// If the colours do not add up, this takes the largest dull cluster that is never on top of a
    /// cup for hidden layers. `None` unless the colours then add up.
    pub(super) fn with_unmarked_hidden_layers(&self) -> Option<Self> {
        let is_covered =
            |&member: &usize| self.shown[member].1 + 1 < self.filling.counts[self.shown[member].0];
        let clusters = self.palette.clusters.iter().filter(|_| !self.palette.adds_up());
        let dull_clusters = clusters.filter(|cluster| {
            cluster.centroid.chroma() < 70.0 && cluster.members.iter().all(is_covered)
        });
        let hidden_look = dull_clusters.max_by_key(|cluster| cluster.members.len())?;
        let mut slots = self.slots.clone();
        for (cup, slot) in hidden_look.members.iter().map(|&member| self.shown[member]) {
            (slots[cup][slot].is_hidden, slots[cup][slot].is_uncertain) = (true, true);
        }
        let with_hidden = Self::new(self.grid, slots, self.filling.clone())?;
        with_hidden
            .palette
            .adds_up()
            .then_some(Self { cost: with_hidden.cost + 2.5, ..with_hidden })
    }

    pub(super) fn cups(&self) -> Vec<Vec<Layer>> {
        let mut cups: Vec<_> =
            self.filling.counts.iter().map(|&count| vec![Layer::Hidden; count]).collect();
        for (cluster, color) in self.palette.clusters.iter().zip(self.palette.distinct_colors()) {
            for (cup, slot) in cluster.members.iter().map(|&member| self.shown[member]) {
                cups[cup][slot] = Layer::Color(color);
            }
        }
        cups
    }

    /// How many slots are empty.
    pub(super) fn room(&self) -> usize {
        self.slots.iter().map(Vec::len).sum::<usize>() - self.filling.layers()
    }

    /// Whether the length of every run of one colour is a multiple of the same number. If so, the
    /// grid has probably cut each true layer into that many slots.
    pub(super) fn is_over_segmented(&self) -> bool {
        let cups = self.cups();
        let runs = cups.iter().flat_map(|cup| cup.chunk_by(|a, b| a == b && *a != Layer::Hidden));
        (2..=self.grid.slots).any(|parts| runs.clone().all(|run| run.len() % parts == 0))
    }

    /// Tells a board from buttons, lettering and charts, which can be read as cups too. A board has
    /// cups that differ, layers that stand out, two colours or more that nearly add up, little
    /// empty room and few cups of odd sizes. Its cost must be low as well, though each change of
    /// colour within a cup excuses some.
    pub(super) fn is_like_a_board(&self) -> bool {
        let cups = self.cups();
        let pairs = cups.iter().flat_map(|cup| cup.windows(2));
        let changes = pairs.filter(|pair| pair[0] != pair[1] || pair[0] == Layer::Hidden).count();
        let odd = self.slots.iter().filter(|slots| slots.len() != self.grid.slots).count();
        let mut filled = cups.iter().filter(|cup| !cup.is_empty());
        let first = filled.next();
        let contrast = median(
            self.shown.iter().map(|&(cup, slot)| self.slots[cup][slot].distance_from_background()),
        );
        filled.any(|cup| Some(cup) != first)
            && self.cost <= 3.5 + 0.6 * changes as f32
            && contrast > OPAQUE
            && 4 * self.palette.miscount() <= self.filling.layers()
            && self.palette.clusters.len() + self.palette.count_rule.hidden >= 2
            && self.room() <= (2 + cups.len() / 4) * self.grid.slots + self.grid.slots / 2
            && odd <= 1 + cups.len() / 2
    }

    /// The cost of features that real levels seldom have, even if the colours add up.
    fn prior_cost(&self) -> f32 {
        let hidden_tops =
            self.cups().iter().filter(|cup| cup.last() == Some(&Layer::Hidden)).count();
        let is_none_full = self.filling.counts.iter().all(|&count| count < self.grid.slots);
        // The more slots there are, the less likely it is to be chance.
        let over_segmented = if self.grid.slots >= 6 { 4.0 } else { 1.5 };
        over_segmented * f32::from(self.is_over_segmented())
            + 3.0 * f32::from(self.room() < self.grid.slots)
            + 0.7 * f32::from(self.room() < 2 * self.grid.slots)
            + 2.0 * f32::from(self.palette.clusters.len() < 2)
            + 1.5 * f32::from(is_none_full)
            + 0.5 * hidden_tops as f32
    }
}

/// Corrects the layers' shades for the lighting and clusters them. The flag is whether the top slot
/// was taken to be shaded, which it is only if the colours then add up.
fn in_best_light(
    layers: &[(Color, usize)],
    count_rule: CountRule,
) -> Option<(Vec<Color>, Palette, bool)> {
    let CountRule { capacity, hidden } = count_rule;
    let shades = without_slope(layers, capacity - 1);
    let palette = Palette::new(&shades, count_rule)?;
    // Relighting changes no count, so it cannot help unless the layers could fill whole cups.
    if palette.cost > SHOULDER
        && (layers.len() + hidden).is_multiple_of(capacity)
        && let Some(relit) = without_shoulder(layers, capacity - 1)
        && let Some(other) = Palette::new(&relit, count_rule)
        && other.adds_up()
        && other.cost + SHOULDER < palette.cost
    {
        return Some((relit, other, true));
    }
    Some((shades, palette, false))
}
