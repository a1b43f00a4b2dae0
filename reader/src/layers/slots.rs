//! Measures what shows in each slot of a grid.

use super::grid::{Grid, MOST_LAYERS};
use super::marks::Marks;
use crate::color::Color;
use crate::cups::Arrangement;
use crate::picture::Picture;
use crate::statistics::mean;

#[derive(Clone, Copy, Debug)]
pub(super) struct Slot {
    pub(super) shade: Color,
    /// The mean distance of its pixels from `shade`. A white ball on white shows only by this.
    pub(super) detail: f32,
    /// The background to the left and to the right of the cup.
    beside: [Color; 2],
    /// The colour just above the slot.
    pub(super) above: Color,
    /// The colours at the slot's middle and near its top, each on the cup's axis and well to its
    /// left and its right. A bare rod shows only on the axis.
    pub(super) across: [[Color; 3]; 2],
    pub(super) is_hidden: bool,
    /// Whether `is_hidden` may be wrong.
    pub(super) is_uncertain: bool,
    pub(super) has_icon: bool,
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
    let mut cups: Vec<Vec<Slot>> = Vec::new();
    for (cup, marks) in arrangement.cups.iter().zip(marks) {
        // A bottle's neck or a stand also makes a bold blob, so the ends of the cup are left out.
        let neck = (cup.height - arrangement.width).max(0.6 * cup.height);
        let body = grid.floor + 0.25 * arrangement.width..neck;
        let slot = |slot: usize| {
            let y = cup.bottom - grid.middle(slot).max(0.3 * grid.pitch);
            let is_here = |icon: &f32| {
                body.contains(icon) && (icon - grid.middle(slot)).abs() <= grid.pitch / 2.0
            };
            Slot {
                is_hidden: grid.has_one(&marks.questions, slot),
                has_icon: marks.icons.iter().any(is_here),
                ..Slot::unmarked(picture, arrangement, grid, (cup.x, y))
            }
        };
        let capacity = grid.slots as f32 + (cup.height - arrangement.height) / grid.pitch;
        cups.push((0..(capacity.round() as usize).clamp(1, MOST_LAYERS)).map(slot).collect());
    }

    confirm_hidden(&mut cups, grid, marks);
    // If more than two cups have icons, those are the game's symbols for colours, and no padlocks.
    // On pegs they are the rods.
    let has_icon = |slots: &&Vec<Slot>| slots.iter().any(|slot| slot.has_icon && !slot.is_hidden);
    if cups.iter().filter(has_icon).count() > 2 || arrangement.on_rod.is_some() {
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
    /// Measures the colours of the slot whose middle is at this point.
    fn unmarked(
        picture: &Picture,
        arrangement: &Arrangement,
        grid: &Grid,
        (x, y): (f32, f32),
    ) -> Self {
        let width = arrangement.width;
        // Offsets are in cup widths to the right, and in pitches upwards.
        let point = |right: f32, up: f32| (x + right * width, y - up * grid.pitch);
        let pixel = |(x, y)| picture.nearest(x, y);
        let shade = shade(picture, arrangement, grid, (x, y));
        let steps = || (-3..=3).map(|step| 0.1 * step as f32);
        let inside = steps().flat_map(|up| steps().map(move |right| point(right, up)));
        let aside = 0.5 + (arrangement.gap / width / 2.0).min(0.25);
        let column = |right| Color::median((-2..=2).map(|up| pixel(point(right, up as f32 / 8.0))));
        let just_above = 0.5 + 0.2 * width / grid.pitch;
        Self {
            shade,
            detail: mean(inside.map(|point| pixel(point).distance(shade))),
            beside: [-aside, aside].map(column),
            above: Color::median(
                [-0.2, -0.1, 0.0, 0.1, 0.2].map(|right| pixel(point(right, just_above))),
            ),
            across: [0.05, 0.4].map(|up| {
                [-0.33, 0.0, 0.33].map(|right| picture.mean_color(point(right, up), 0.03 * width))
            }),
            is_hidden: false,
            is_uncertain: false,
            has_icon: false,
        }
    }

    pub(super) fn background(&self) -> Color {
        Color::mean(self.beside)
    }

    pub(super) fn distance_from_background(&self) -> f32 {
        let backgrounds = [self.beside[0], self.beside[1], self.background()];
        backgrounds.map(|color| color.distance(self.shade)).into_iter().fold(f32::MAX, f32::min)
    }

    /// The distance in colour between this slot and one that is known to be empty. Clear glass
    /// shows the background, which may differ between the two, so as much of the distance as that
    /// could explain is not counted.
    pub(super) fn distance_from_empty(&self, empty: &Self) -> f32 {
        let change = self.background() - empty.background();
        let rest = self.shade - empty.shade;
        let clearness = (rest.dot(change) / change.dot(change).max(1.0)).clamp(0.0, 1.0);
        rest.distance(change * clearness)
    }
}
