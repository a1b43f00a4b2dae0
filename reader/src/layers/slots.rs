//! Measures what shows in each slot of a grid, and proposes which slots are empty.
//!
//! Empty glass looks different in every game, so its look is learnt from the picture. A slot's
//! *opacity* is the distance in colour between the slot and that look.

use super::grid::{Grid, MOST_LAYERS};
use super::marks::Marks;
use crate::color::Color;
use crate::cups::Arrangement;
use crate::picture::Picture;
use crate::select::distinct;

/// The thresholds that are tried for the opacity above which a slot is filled.
const TOLERANCES: [f32; 4] = [28.0, 12.0, 50.0, 85.0];

#[derive(Clone, Copy, Debug)]
pub(super) struct Slot {
    pub(super) shade: Color,
    /// The background to the left and to the right of the cup.
    beside: [Color; 2],
    /// The colour just above the slot.
    above: Color,
    pub(super) is_hidden: bool,
    /// Whether `is_hidden` may be wrong.
    pub(super) is_uncertain: bool,
    pub(super) has_icon: bool,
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

/// The colour of a layer whose middle is at this point.
pub(super) fn shade(
    picture: &Picture,
    arrangement: &Arrangement,
    grid: &Grid,
    point: (f32, f32),
) -> Color {
    let height = grid.coverage * grid.pitch;
    let across = if grid.coverage < 1.0 { 0.45 * height } else { f32::MAX };
    picture.dominant_color(
        point,
        (across.min(0.33 * arrangement.width), (0.3 * grid.pitch).min(0.38 * height)),
    )
}

/// Each cup's slots, from the bottom.
pub(super) fn sample(
    picture: &Picture,
    arrangement: &Arrangement,
    grid: &Grid,
    marks: &[Marks],
) -> Vec<Vec<Slot>> {
    let aside = arrangement.width / 2.0 + (arrangement.gap / 2.0).min(0.25 * arrangement.width);
    let mut cups: Vec<Vec<Slot>> = Vec::new();
    for (cup, marks) in arrangement.cups.iter().zip(marks) {
        let slot = |slot: usize| {
            let y = cup.bottom - grid.middle(slot).max(0.3 * grid.pitch);
            let column = |x: f32| {
                Color::median(
                    (-2..=2).map(|dy| picture.nearest(x, y + dy as f32 * grid.pitch / 8.0)),
                )
            };
            let beside = [column(cup.x - aside), column(cup.x + aside)];
            let above = Color::median([-0.2, -0.1, 0.0, 0.1, 0.2].map(|x| {
                picture.nearest(
                    cup.x + x * arrangement.width,
                    y - 0.5 * grid.pitch - 0.2 * arrangement.width,
                )
            }));
            // A bottle's neck or a stand also makes a bold blob, so the ends of the cup are left
            // out.
            let is_in_body = |icon: &&f32| {
                (grid.floor + 0.25 * arrangement.width..cup.height - arrangement.width)
                    .contains(*icon)
            };
            let has_icon = marks
                .icons
                .iter()
                .filter(is_in_body)
                .any(|icon| (icon - grid.middle(slot)).abs() <= grid.pitch / 2.0);
            Slot {
                shade: shade(picture, arrangement, grid, (cup.x, y)),
                beside,
                above,
                is_hidden: grid.has_one(&marks.questions, slot),
                is_uncertain: false,
                has_icon,
            }
        };
        let capacity = grid.slots as f32 + (cup.height - arrangement.height) / grid.pitch;
        cups.push((0..(capacity.round() as usize).clamp(1, MOST_LAYERS)).map(slot).collect());
    }

    confirm_hidden(&mut cups, grid, marks);
    // If more than two cups have icons, those are the game's symbols for colours, and no padlocks.
    if cups.iter().filter(|slots| slots.iter().any(|slot| slot.has_icon && !slot.is_hidden)).count()
        > 2
    {
        cups.iter_mut().flatten().for_each(|slot| slot.has_icon = false);
    }
    cups
}

/// Checks the question marks against the shades. All hidden layers are drawn in one colour. So a
/// slot of that colour is hidden even if its mark is blurred, and a vivid slot of another colour is
/// not, even if something in it looks like a mark.
fn confirm_hidden(cups: &mut [Vec<Slot>], grid: &Grid, marks: &[Marks]) {
    let marked = || cups.iter().flatten().filter(|slot| slot.is_hidden);
    let (count, hidden_look) = (marked().count(), Color::median(marked().map(|slot| slot.shade)));
    // If the marked layers are vivid and fit in one cup, they are an ordinary colour whose symbol
    // looks like a question mark.
    let is_a_color = count <= grid.slots && hidden_look.chroma() > 70.0;
    for (slots, marks) in cups.iter_mut().zip(marks).filter(|_| count > 0) {
        let highest = slots.iter().rposition(|slot| slot.is_hidden).unwrap_or(0);
        for (index, slot) in slots.iter_mut().enumerate() {
            let distance = slot.shade.distance(hidden_look);
            let may_be_marked = grid.has_one(&marks.possible_questions, index);
            (slot.is_hidden, slot.is_uncertain) = match (slot.is_hidden, is_a_color) {
                (is_marked, true) => (false, is_marked),
                (true, false) => (distance < 60.0 || slot.shade.chroma() < 70.0, distance > 45.0),
                _ if may_be_marked && distance < 25.0 => (true, false),
                _ => (index < highest && distance < 28.0, distance < 40.0),
            };
        }
    }
}

impl Slot {
    fn background(&self) -> Color {
        Color::mean(self.beside)
    }

    fn distance_from_background(&self) -> f32 {
        let backgrounds = [self.beside[0], self.beside[1], self.background()];
        backgrounds.map(|color| color.distance(self.shade)).into_iter().fold(f32::MAX, f32::min)
    }

    /// The distance in colour between this slot and one that is known to be empty. Clear glass
    /// shows the background, which may differ between the two, so as much of the distance as that
    /// could explain is not counted.
    fn distance_from_empty(&self, empty: &Self) -> f32 {
        let change = self.background() - empty.background();
        let rest = self.shade - empty.shade;
        let clearness = (rest.dot(change) / change.dot(change).max(1.0)).clamp(0.0, 1.0);
        rest.distance(change * clearness)
    }
}

/// The different ways in which the cups may be filled, the cheapest first.
///
/// If a move can be made, some cup's top slot is empty, but it is not known which. So up to four
/// different top slots are each tried as the model of an empty one. A model costs less if it is
/// dull, and looks like the background or like the space above it.
pub(super) fn fillings(cups: &[Vec<Slot>]) -> Vec<Filling> {
    let top = |cup: &[Slot]| cup[cup.len() - 1];
    let prior_cost = |cup: &[Slot]| {
        (top(cup).distance_from_background().min(10.0 + top(cup).shade.distance(top(cup).above))
            + 0.2 * top(cup).shade.chroma())
            / 60.0
    };
    let mut models: Vec<&[Slot]> =
        cups.iter().map(Vec::as_slice).filter(|cup| !top(cup).is_hidden).collect();
    models.sort_by(|a, b| prior_cost(a).total_cmp(&prior_cost(b)));
    let mut fillings: Vec<Filling> = Vec::new();
    for _ in 0..4 {
        let Some(&model) = models.first() else { break };
        let alike: Vec<&[Slot]> =
            models.extract_if(.., |cup| top(cup).distance_from_empty(&top(model)) < 15.0).collect();
        for (most_change, cost) in [(22.0, 0.0), (50.0, 0.4)] {
            let looks = empty_looks(&alike, most_change);
            let distance_from_empty = |(index, slot): (usize, &Slot)| {
                let look = looks.get(index).copied().unwrap_or(top(model));
                if slot.is_hidden {
                    255.0
                } else {
                    slot.distance_from_empty(&look).min(slot.distance_from_empty(&top(model)))
                }
            };
            let opacity: Vec<Vec<f32>> = cups
                .iter()
                .map(|cup| cup.iter().enumerate().map(distance_from_empty).collect())
                .collect();
            let cost = cost + prior_cost(model).min(2.5);
            fillings.extend(TOLERANCES.map(|tolerance| fill(cups, &opacity, tolerance, cost)));
        }
    }
    fillings.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    distinct(fillings, usize::MAX, |known, filling| known.counts == filling.counts)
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
