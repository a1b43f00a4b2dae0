//! What shows in each slot of a grid, and which slots may be empty.

use super::grid::{Grid, MOST_LAYERS};
use super::marks::Marks;
use crate::color::Color;
use crate::cups::Layout;
use crate::picture::Picture;

/// Each is tried as the distance from the look of glass within which a slot is empty.
const TOLERANCES: [f32; 4] = [28.0, 12.0, 50.0, 85.0];

#[derive(Clone, Copy, Debug)]
pub(super) struct Slot {
    pub(super) shade: Color,
    /// The background to the left and to the right of the cup.
    beside: [Color; 2],
    /// Just above the slot.
    above: Color,
    pub(super) is_hidden: bool,
    /// Whether it is hidden is a guess.
    pub(super) is_guessed: bool,
    pub(super) has_icon: bool,
}

/// How many slots of each cup hold something.
#[derive(Clone)]
pub(super) struct Filling {
    pub(super) levels: Vec<usize>,
    /// For each slot of each cup, how far it is from looking empty.
    pub(super) solidity: Vec<Vec<f32>>,
    pub(super) cost: f32,
}

/// The colour of a layer whose middle is at this point.
pub(super) fn shade(picture: &Picture, layout: &Layout, grid: &Grid, point: (f32, f32)) -> Color {
    let height = grid.fill * grid.pitch;
    let across = if grid.fill < 1.0 { 0.45 * height } else { f32::MAX };
    picture.patch(point, (across.min(0.33 * layout.width), (0.3 * grid.pitch).min(0.38 * height)))
}

/// Each cup's slots, from the bottom.
pub(super) fn sample(
    picture: &Picture,
    layout: &Layout,
    grid: &Grid,
    marks: &[Marks],
) -> Vec<Vec<Slot>> {
    let aside = layout.width / 2.0 + (layout.gap / 2.0).min(0.25 * layout.width);
    let mut cups: Vec<Vec<Slot>> = Vec::new();
    for (cup, marks) in layout.cups.iter().zip(marks) {
        let slot = |slot: usize| {
            let y = cup.bottom - grid.middle(slot).max(0.3 * grid.pitch);
            let column = |x: f32| {
                Color::median((-2..=2).map(|dy| picture.near(x, y + dy as f32 * grid.pitch / 8.0)))
            };
            let beside = [column(cup.x - aside), column(cup.x + aside)];
            let above = Color::median([-0.2, -0.1, 0.0, 0.1, 0.2].map(|x| {
                picture.near(cup.x + x * layout.width, y - 0.5 * grid.pitch - 0.2 * layout.width)
            }));
            // A neck or a stand looks like one too.
            let is_in_body = |icon: &&f32| {
                (grid.floor + 0.25 * layout.width..cup.height - layout.width).contains(*icon)
            };
            let has_icon = marks
                .icons
                .iter()
                .filter(is_in_body)
                .any(|icon| (icon - grid.middle(slot)).abs() <= grid.pitch / 2.0);
            Slot {
                shade: shade(picture, layout, grid, (cup.x, y)),
                beside,
                above,
                is_hidden: grid.has_one(&marks.questions, slot),
                is_guessed: false,
                has_icon,
            }
        };
        let capacity = grid.slots as f32 + (cup.height - layout.height) / grid.pitch;
        cups.push((0..(capacity.round() as usize).clamp(1, MOST_LAYERS)).map(slot).collect());
    }

    settle_hidden(&mut cups, grid, marks);
    // Where most layers have a symbol, one says nothing of a lock.
    if cups.iter().filter(|slots| slots.iter().any(|slot| slot.has_icon && !slot.is_hidden)).count()
        > 2
    {
        cups.iter_mut().flatten().for_each(|slot| slot.has_icon = false);
    }
    cups
}

/// Hidden layers share one colour, which bears out a blurred mark and gives away a false one.
fn settle_hidden(cups: &mut [Vec<Slot>], grid: &Grid, marks: &[Marks]) {
    let marked = || cups.iter().flatten().filter(|slot| slot.is_hidden);
    let (count, veil) = (marked().count(), Color::median(marked().map(|slot| slot.shade)));
    // The symbol of one colour may look like a question mark.
    let is_a_color = count <= grid.slots && veil.chroma() > 70.0;
    for (slots, marks) in cups.iter_mut().zip(marks).filter(|_| count > 0) {
        let highest = slots.iter().rposition(|slot| slot.is_hidden).unwrap_or(0);
        for (index, slot) in slots.iter_mut().enumerate() {
            let distance = slot.shade.distance(veil);
            let is_smudged = grid.has_one(&marks.smudges, index);
            (slot.is_hidden, slot.is_guessed) = match (slot.is_hidden, is_a_color) {
                (is_marked, true) => (false, is_marked),
                (true, false) => (distance < 60.0 || slot.shade.chroma() < 70.0, distance > 45.0),
                _ if is_smudged && distance < 25.0 => (true, false),
                _ => (index < highest && distance < 28.0, distance < 40.0),
            };
        }
    }
}

impl Slot {
    fn background(&self) -> Color {
        Color::mean(self.beside)
    }

    fn off_background(&self) -> f32 {
        let backgrounds = [self.beside[0], self.beside[1], self.background()];
        backgrounds.map(|color| color.distance(self.shade)).into_iter().fold(f32::MAX, f32::min)
    }

    /// How far it is from looking as `empty` does, through glass that is clear or not.
    fn off(&self, empty: &Self) -> f32 {
        let change = self.background() - empty.background();
        let rest = self.shade - empty.shade;
        let clearness = (rest.dot(change) / change.dot(change).max(1.0)).clamp(0.0, 1.0);
        rest.distance(change * clearness)
    }
}

/// The likeliest first. A board on which a move can be made has a cup with its top slot empty, so
/// each different top slot is tried as the look of an empty one.
pub(super) fn fillings(cups: &[Vec<Slot>]) -> Vec<Filling> {
    let top = |cup: &[Slot]| cup[cup.len() - 1];
    let oddness = |cup: &[Slot]| {
        (top(cup).off_background().min(10.0 + top(cup).shade.distance(top(cup).above))
            + 0.2 * top(cup).shade.chroma())
            / 60.0
    };
    let mut models: Vec<&[Slot]> =
        cups.iter().map(Vec::as_slice).filter(|cup| !top(cup).is_hidden).collect();
    models.sort_by(|a, b| oddness(a).total_cmp(&oddness(b)));
    let mut fillings: Vec<Filling> = Vec::new();
    for _ in 0..4 {
        let Some(&model) = models.first() else { break };
        let alike: Vec<&[Slot]> =
            models.extract_if(.., |cup| top(cup).off(&top(model)) < 15.0).collect();
        for (gentle, cost) in [(22.0, 0.0), (50.0, 0.4)] {
            let looks = empty_looks(&alike, gentle);
            let off = |(level, slot): (usize, &Slot)| {
                let look = looks.get(level).copied().unwrap_or(top(model));
                if slot.is_hidden { 255.0 } else { slot.off(&look).min(slot.off(&top(model))) }
            };
            let solidity: Vec<Vec<f32>> =
                cups.iter().map(|cup| cup.iter().enumerate().map(off).collect()).collect();
            let cost = cost + oddness(model).min(2.5);
            fillings.extend(TOLERANCES.map(|tolerance| fill(cups, &solidity, tolerance, cost)));
        }
    }
    fillings.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    let mut kept: Vec<Filling> = Vec::new();
    for filling in fillings {
        if !kept.iter().any(|known| known.levels == filling.levels) {
            kept.push(filling);
        }
    }
    kept
}

/// How an empty slot looks at each level, going down these cups for as long as one changes gently.
fn empty_looks(cups: &[&[Slot]], gentle: f32) -> Vec<Slot> {
    let mut looks = cups[0].to_vec();
    let mut cups = cups.to_vec();
    cups.retain(|cup| cup.len() == looks.len());
    for level in (0..looks.len() - 1).rev() {
        cups.retain(|cup| !cup[level].is_hidden && cup[level].off(&cup[level + 1]) < gentle);
        looks[level] = cups.first().map_or(looks[level + 1], |cup| cup[level]);
    }
    looks
}

fn fill(cups: &[Vec<Slot>], solidity: &[Vec<f32>], tolerance: f32, mut cost: f32) -> Filling {
    let mut levels = Vec::new();
    for (cup, slots) in solidity.iter().zip(cups) {
        let level = cup.iter().rposition(|&solidity| solidity > tolerance).map_or(0, |top| top + 1);
        if slots.iter().any(|slot| slot.has_icon) && cup[0] < tolerance.min(15.0) {
            cost += 0.3 * level as f32;
            levels.push(0);
            continue;
        }
        let (full, empty) = cup.split_at(level);
        cost += full.iter().map(|solidity| ((28.0 - solidity) / 40.0).max(0.0)).sum::<f32>();
        cost += empty.iter().map(|solidity| ((solidity - 25.0) / 80.0).max(0.0)).sum::<f32>();
        levels.push(level);
    }
    Filling { levels, solidity: solidity.to_vec(), cost }
}
