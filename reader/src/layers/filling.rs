//! Proposes which slots are empty.
//!
//! Empty glass looks different in every game, so its look is learnt from the picture. A slot's
//! *opacity* is the distance in colour between the slot and that look.

use super::grid::MOST_LAYERS;
use super::slots::Slot;
use crate::color::Color;
use crate::select::distinct;

/// The opacity that divides filled slots from empty ones in most games.
pub(super) const OPAQUE: f32 = 30.0;
/// The opacity of a slot that is surely filled.
const SOLID: f32 = 255.0;
/// This bounds the work on a picture that is no board.
const MOST_FILLINGS: usize = 10;
/// The thresholds that are tried for the opacity above which a slot is filled.
const TOLERANCES: [f32; 5] = [28.0, 12.0, 50.0, 85.0, 6.0];
/// The same for pegs, where opacity is the distance from the colour of the rod.
const ROD_TOLERANCES: [f32; 3] = [40.0, 18.0, 70.0];

/// A way to tell a filled slot from one of empty glass.
#[derive(Clone, Copy)]
enum Comparison {
    Shade,
    /// By shade, where the glass itself changes much from one slot to the next.
    UnevenShade,
    /// By shade, and by what is drawn in the slot, since a layer may have the colour of the glass.
    Detail,
    /// Only the top slot is tinted, by a bottle's shoulder, and the glass below it is clear.
    TintedTop,
}

impl Comparison {
    /// Each with its cost.
    const ALL: [(Self, f32); 4] =
        [(Self::Shade, 0.0), (Self::UnevenShade, 0.4), (Self::Detail, 0.5), (Self::TintedTop, 0.5)];

    /// How much empty glass may change from one slot to the next.
    fn most_change(self) -> f32 {
        if matches!(self, Self::UnevenShade) { 50.0 } else { 22.0 }
    }
}

/// How many slots of each cup hold something.
#[derive(Clone)]
pub(super) struct Filling {
    /// The number of layers in each cup.
    pub(super) counts: Vec<usize>,
    /// The opacity of each slot of each cup.
    pub(super) opacity: Vec<Vec<f32>>,
    pub(super) cost: f32,
}

impl Filling {
    /// The number of layers in all cups.
    pub(super) fn layers(&self) -> usize {
        self.counts.iter().sum()
    }
}

/// The different ways in which the cups may be filled, the cheapest first. `rod` is the colour of a
/// bare rod, if the cups are pegs.
pub(super) fn fillings(cups: &[Vec<Slot>], rod: Option<Color>) -> Vec<Filling> {
    let cheapest_first = |mut fillings: Vec<Filling>| {
        fillings.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        distinct(fillings, MOST_FILLINGS, |known, filling| known.counts == filling.counts)
    };
    let mut fillings = cheapest_first(match rod {
        Some(rod) => [0, 1].into_iter().flat_map(|height| by_rod(cups, rod, height)).collect(),
        None => [by_glass(cups), vec![by_background(cups)]].concat(),
    });
    let lowered: Vec<Filling> =
        fillings.iter().take(3).filter_map(|filling| without_surfaces(cups, filling)).collect();
    fillings.extend(lowered);
    cheapest_first(fillings)
}

/// Fills each peg up to where its rod shows, going by one of the heights in [`Slot::across`].
fn by_rod(cups: &[Vec<Slot>], rod: Color, height: usize) -> [Filling; 3] {
    // Shadows fall on a rod, so it is compared at the brightness that suits it best, within limits.
    let unlike_rod = |color: Color| {
        color.distance(rod * (color.dot(rod) / rod.dot(rod).max(1.0)).clamp(0.85, 1.15))
    };
    let opacity = opacities(cups, |index, slot| {
        let [left, axis, right] = slot.across[height];
        // A nut may have the rod's colour, but it is wider. So is the base, behind the lowest slot.
        let is_wide = index > 0
            && left.distance(axis).min(right.distance(axis))
                < 0.4 * slot.background().distance(axis);
        if is_wide && unlike_rod(axis) > 12.0 { SOLID } else { unlike_rod(axis) }
    });
    ROD_TOLERANCES.map(|tolerance| fill(cups, &opacity, tolerance, 0.0))
}

/// Fills the cups wherever they differ from the background beside them. This needs no empty slot as
/// a model, so it serves where the empty cups were too faint to find.
fn by_background(cups: &[Vec<Slot>]) -> Filling {
    let opacity = opacities(cups, |_, slot| slot.distance_from_background());
    fill(cups, &opacity, TOLERANCES[0], 1.0)
}

/// Seen from above, the surface of a liquid or the upper face of a nut covers much of the next slot,
/// and is taken for one more layer. This takes that layer off each cup. `None` unless every cup with
/// room has one.
fn without_surfaces(cups: &[Vec<Slot>], filling: &Filling) -> Option<Filling> {
    let is_surface = |surface: Color, layer: Color| {
        let tints = [0.0, 0.15, 0.3, 0.45].map(|share| layer + (Color([255.0; 3]) - layer) * share);
        tints.iter().any(|tint| tint.distance(surface) < 45.0)
    };
    let mut lowered = Filling { cost: filling.cost + 0.8, ..filling.clone() };
    for (cup, slots) in cups.iter().enumerate().filter(|&(cup, _)| filling.counts[cup] > 0) {
        let count = filling.counts[cup];
        let (top, is_full) = (slots[count - 1], count == slots.len());
        if count >= 2 && is_surface(top.shade, slots[count - 2].shade) {
            if !(is_full && is_surface(top.above, top.shade)) {
                lowered.counts[cup] -= 1;
                lowered.opacity[cup][count - 1] = 0.0;
            }
        } else if !is_full {
            return None;
        }
    }
    Some(lowered)
}

/// Fills the cups by how unlike empty glass their slots are.
///
/// If a move can be made, some cup's top slot is empty, but it is not known which. So up to four
/// different top slots are each tried as the model of an empty one. A model costs less if it is
/// dull, and looks like the background or like the space above it.
fn by_glass(cups: &[Vec<Slot>]) -> Vec<Filling> {
    let top = |cup: &[Slot]| cup[cup.len() - 1];
    let prior_cost = |cup: &[Slot]| {
        (top(cup).distance_from_background().min(10.0 + top(cup).shade.distance(top(cup).above))
            + 0.2 * top(cup).shade.chroma())
            / 60.0
    };
    let mut models: Vec<&[Slot]> =
        cups.iter().map(Vec::as_slice).filter(|cup| !top(cup).is_hidden).collect();
    models.sort_by(|a, b| prior_cost(a).total_cmp(&prior_cost(b)));
    // The glass itself has some detail at each height, where it curves or shines.
    let least_detail = |index: usize| {
        cups.iter()
            .filter_map(|cup| cup.get(index))
            .map(|slot| slot.detail)
            .fold(f32::MAX, f32::min)
    };
    let least_details: Vec<f32> = (0..MOST_LAYERS).map(least_detail).collect();
    let mut fillings: Vec<Filling> = Vec::new();
    for _ in 0..4 {
        let Some(&model) = models.first() else { break };
        let alike: Vec<&[Slot]> =
            models.extract_if(.., |cup| top(cup).distance_from_empty(&top(model)) < 15.0).collect();
        for (comparison, cost) in Comparison::ALL {
            let looks = empty_looks(&alike, comparison.most_change());
            let opacity = opacities(cups, |index, slot| {
                let look = looks.get(index).copied().unwrap_or(top(model));
                let from_model = slot.distance_from_empty(&top(model));
                let by_shade = slot.distance_from_empty(&look).min(from_model);
                match comparison {
                    Comparison::Shade | Comparison::UnevenShade => by_shade,
                    Comparison::Detail => by_shade.max(2.0 * (slot.detail - least_details[index])),
                    Comparison::TintedTop if index + 1 == model.len() => from_model,
                    Comparison::TintedTop => slot.distance_from_background(),
                }
            });
            let cost = cost + prior_cost(model).min(2.5);
            fillings.extend(TOLERANCES.map(|tolerance| fill(cups, &opacity, tolerance, cost)));
        }
    }
    fillings
}

/// How an empty slot looks at each height, given cups whose top slots are empty. Each cup is
/// followed downwards until it changes by `most_change` or more from one slot to the next, which is
/// where its layers begin. Below the last such cup, the lowest known look is repeated.
fn empty_looks(cups: &[&[Slot]], most_change: f32) -> Vec<Slot> {
    let mut looks = cups[0].to_vec();
    let mut cups = cups.to_vec();
    cups.retain(|cup| cup.len() == looks.len());
    for index in (0..looks.len() - 1).rev() {
        cups.retain(|cup| {
            !cup[index].is_hidden && cup[index].distance_from_empty(&cup[index + 1]) < most_change
        });
        looks[index] = cups.first().map_or(looks[index + 1], |cup| cup[index]);
    }
    looks
}

/// The opacity of each slot of each cup. `measure` is given a slot's index in its cup, and the slot.
fn opacities(cups: &[Vec<Slot>], measure: impl Fn(usize, &Slot) -> f32) -> Vec<Vec<f32>> {
    let opacity =
        |(index, slot): (usize, &Slot)| if slot.is_hidden { SOLID } else { measure(index, slot) };
    cups.iter().map(|cup| cup.iter().enumerate().map(opacity).collect()).collect()
}

/// Fills each cup up to its highest slot with an opacity above `tolerance`. The cost grows with
/// each faint slot that is then filled, and each opaque one that is left empty.
fn fill(cups: &[Vec<Slot>], opacity: &[Vec<f32>], tolerance: f32, mut cost: f32) -> Filling {
    let mut counts = Vec::new();
    for (cup, slots) in opacity.iter().zip(cups) {
        let count = cup.iter().rposition(|&opacity| opacity > tolerance).map_or(0, |top| top + 1);
        // An icon over an empty bottom slot marks a cup for sale, and is no layer.
        if slots.iter().any(|slot| slot.has_icon) && cup[0] < tolerance.min(15.0) {
            cost += 0.3 * count as f32;
            counts.push(0);
            continue;
        }
        let (full, empty) = cup.split_at(count);
        cost += full.iter().map(|opacity| ((28.0 - opacity) / 40.0).max(0.0)).sum::<f32>();
        cost += empty.iter().map(|opacity| ((opacity - 25.0) / 80.0).max(0.0)).sum::<f32>();
        counts.push(count);
    }
    Filling { counts, opacity: opacity.to_vec(), cost }
}
