//! What shows in each slot of a grid, and which slots may be empty.

use super::grid::Grid;
use crate::color::Color;
use crate::cups::{Layout, Place};
use crate::picture::Picture;

/// Each is tried as the distance from the look of glass within which a slot is empty.
const TOLERANCES: [f32; 4] = [28.0, 12.0, 50.0, 85.0];

#[derive(Clone, Copy, Debug)]
pub(super) struct Slot {
    pub(super) shade: Color,
    /// The background to the left and to the right of the cup.
    beside: [Color; 2],
    pub(super) is_marked: bool,
}

/// How many slots of each cup hold something.
pub(super) struct Filling {
    pub(super) levels: Vec<usize>,
    /// For each slot of each cup, how far it is from looking empty.
    pub(super) solidity: Vec<Vec<f32>>,
    pub(super) cost: f32,
}

/// A cup's slots, from the bottom.
pub(super) fn sample(
    picture: &Picture,
    layout: &Layout,
    cup: &Place,
    grid: &Grid,
    marks: &[f32],
) -> Vec<Slot> {
    let slot = |slot: usize| {
        let height = grid.middle(slot).max(0.3 * grid.pitch);
        let (y, reach) = (cup.bottom - height, 0.26 * grid.pitch);
        let aside = layout.width / 2.0 + (layout.gap / 2.0).min(0.25 * layout.width);
        let column =
            |x: f32| Color::median((-2..=2).map(|dy| picture.near(x, y + dy as f32 * reach / 2.0)));
        Slot {
            shade: picture.patch((cup.x, y), (0.3 * layout.width, reach)),
            beside: [column(cup.x - aside), column(cup.x + aside)],
            is_marked: marks.iter().any(|mark| (mark - height).abs() < 0.45 * grid.pitch),
        }
    };
    (0..grid.slots).map(slot).collect()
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
    let oddness = |cup: &[Slot]| (top(cup).off_background() + 0.2 * top(cup).shade.chroma()) / 60.0;
    let mut models: Vec<&[Slot]> =
        cups.iter().map(Vec::as_slice).filter(|cup| !top(cup).is_marked).collect();
    models.sort_by(|a, b| oddness(a).total_cmp(&oddness(b)));
    let mut fillings: Vec<Filling> = Vec::new();
    for _ in 0..3 {
        let Some(&model) = models.first() else { break };
        let alike: Vec<&[Slot]> =
            models.extract_if(.., |cup| top(cup).off(&top(model)) < 15.0).collect();
        let looks = empty_looks(&alike);
        let solidity = |cup: &Vec<Slot>| -> Vec<f32> {
            let off = |(slot, look): (&Slot, &Slot)| slot.off(look).min(slot.off(&top(model)));
            cup.iter()
                .zip(&looks)
                .map(|pair| if pair.0.is_marked { 255.0 } else { off(pair) })
                .collect()
        };
        let solidity: Vec<Vec<f32>> = cups.iter().map(solidity).collect();
        fillings.extend(
            TOLERANCES.map(|tolerance| fill(&solidity, tolerance, oddness(model).min(2.5))),
        );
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

/// How an empty slot looks at each level, going down these cups for as long as one changes little.
fn empty_looks(cups: &[&[Slot]]) -> Vec<Slot> {
    let mut looks = cups[0].to_vec();
    let mut cups = cups.to_vec();
    for level in (0..looks.len() - 1).rev() {
        cups.retain(|cup| !cup[level].is_marked && cup[level].off(&cup[level + 1]) < 22.0);
        looks[level] = cups.first().map_or(looks[level + 1], |cup| cup[level]);
    }
    looks
}

fn fill(solidity: &[Vec<f32>], tolerance: f32, mut cost: f32) -> Filling {
    let mut levels = Vec::new();
    for cup in solidity {
        let level = cup.iter().rposition(|&solidity| solidity > tolerance).map_or(0, |top| top + 1);
        let (full, empty) = cup.split_at(level);
        cost += full.iter().map(|solidity| ((28.0 - solidity) / 40.0).max(0.0)).sum::<f32>();
        cost += empty.iter().map(|solidity| ((solidity - 25.0) / 80.0).max(0.0)).sum::<f32>();
        levels.push(level);
    }
    Filling { levels, solidity: solidity.to_vec(), cost }
}
