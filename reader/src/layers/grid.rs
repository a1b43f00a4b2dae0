//! Guesses where the layers lie. Cups differ from each other only in what they hold, so a good
//! grid is one whose slots, at one colour each, explain those differences.

use std::ops::Range;

use pourhouse_core::Budget;

use super::marks::Marks;
use crate::color::Color;
use crate::cups::Layout;
use crate::error::{Error, check_time};
use crate::picture::Picture;
use crate::statistics::{best, mean, median};

/// Every cup is sampled at this many heights.
const ROWS: usize = 128;
pub(super) const MOST_LAYERS: usize = 16;
const FILLS: [f32; 3] = [1.0, 0.8, 0.62];
/// The cost of explaining none of the differences.
const UNEXPLAINED: f32 = 14.0;

/// Evenly spaced slots, the same in every cup. Heights are measured up from a cup's bottom.
#[derive(Clone, Copy, Debug)]
pub(super) struct Grid {
    /// Where the lowest slot begins.
    pub(super) floor: f32,
    pub(super) pitch: f32,
    pub(super) slots: usize,
    /// The share of a slot's height that its layer takes up. Balls may have gaps between them.
    pub(super) fill: f32,
    pub(super) cost: f32,
}

impl Grid {
    pub(super) fn middle(&self, slot: usize) -> f32 {
        self.floor + (slot as f32 + 0.5) * self.pitch
    }

    /// Whether one of these heights is in the slot.
    pub(super) fn has_one(&self, heights: &[f32], slot: usize) -> bool {
        heights.iter().any(|height| (height - self.middle(slot)).abs() < 0.4 * self.pitch)
    }

    fn ceiling(&self) -> f32 {
        self.floor + self.slots as f32 * self.pitch
    }

    fn is_like(&self, other: &Self) -> bool {
        let is_near = |a: f32, b: f32| (a - b).abs() < 0.15 * self.pitch;
        self.slots == other.slots
            && is_near(self.floor, other.floor)
            && is_near(self.ceiling(), other.ceiling())
    }
}

/// For each range of rows, the share of the differences between cups that one slot there explains.
struct Gains {
    table: Vec<[f32; ROWS + 1]>,
    rows_per_pixel: f32,
}

/// The likeliest first.
pub(super) fn grids(
    picture: &Picture,
    layout: &Layout,
    marks: &[Marks],
    budget: &Budget,
) -> Result<Vec<Grid>, Error> {
    let gains = Gains::new(picture, layout);
    let mut fits: Vec<Grid> = Vec::new();
    for slots in 1..=MOST_LAYERS {
        check_time(budget)?;
        fits.extend(gains.fit(layout, slots));
    }
    let most = fits.iter().map(|grid| gains.explained(grid)).fold(0.0, f32::max);
    fits.sort_by(|a, b| {
        let worth = |grid: &Grid| gains.explained(grid) - 0.015 * grid.slots as f32;
        worth(b).total_cmp(&worth(a))
    });
    fits.truncate(4);
    fits.extend(through_marks(marks));

    let mut grids: Vec<Grid> = fits.iter().flat_map(|fit| extents(fit, layout)).collect();
    for grid in &mut grids {
        let astray = mean(marks.iter().flat_map(|cup| &cup.questions).map(|&mark| {
            let slot = (((mark - grid.floor) / grid.pitch) as usize).min(grid.slots - 1);
            (((mark - grid.middle(slot)) / grid.pitch).abs() - 0.15).clamp(0.0, 0.5)
        }));
        let unexplained = most - gains.explained(grid) + 0.3 * (1.0 - most);
        grid.cost = UNEXPLAINED * unexplained + 20.0 * astray + oddness(grid, layout);
    }
    grids.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    let mut kept: Vec<Grid> = Vec::new();
    for grid in grids {
        if kept.len() < 10 && !kept.iter().any(|known| known.is_like(&grid)) {
            kept.push(grid);
        }
    }
    Ok(kept)
}

/// Grids with the same pitch that begin a slot higher or lower, or have more slots or fewer. The
/// lowest layer may be drawn taller or shorter than the rest, and no cup need be full.
fn extents(fit: &Grid, layout: &Layout) -> Vec<Grid> {
    let floors = (-3..=1).map(|shift| fit.floor + shift as f32 * fit.pitch);
    let floors = floors.filter(|floor| (-0.45 * fit.pitch..0.4 * layout.height).contains(floor));
    let grids =
        floors.flat_map(|floor| (2..=MOST_LAYERS).map(move |slots| Grid { floor, slots, ..*fit }));
    grids.filter(|grid| grid.ceiling() < layout.height + 0.4 * grid.pitch).collect()
}

/// How unlike the grids of most games it is.
fn oddness(grid: &Grid, layout: &Layout) -> f32 {
    let count = match grid.slots {
        4 => 0.0,
        2 => 1.5,
        slots => 0.3 + 0.1 * slots as f32,
    };
    let headroom = (layout.height - grid.ceiling()) / grid.pitch.max(0.7 * layout.width);
    count + (headroom - 1.3).max(0.0)
}

/// Hidden layers have one colour, so only their marks show how many there are.
fn through_marks(marks: &[Marks]) -> Option<Grid> {
    let steps =
        || marks.iter().flat_map(|cup| cup.questions.windows(2).map(|pair| pair[1] - pair[0]));
    let least = steps().reduce(f32::min)?;
    let pitch = median(steps().filter(|&step| step < 1.5 * least));
    let lowest = marks.iter().flat_map(|cup| &cup.questions).copied().reduce(f32::min)?;
    Some(Grid { floor: lowest - pitch / 2.0, pitch, slots: 1, fill: 1.0, cost: 0.0 })
}

impl Gains {
    fn new(picture: &Picture, layout: &Layout) -> Self {
        let rows_per_pixel = ROWS as f32 / layout.height;
        let cups: Vec<_> = layout.cups.iter().filter(|cup| cup.height >= layout.height).collect();
        let mut sums = vec![[Color::default(); ROWS + 1]; cups.len()];
        let mut total = 1.0;
        for row in 0..ROWS {
            let colors = cups.iter().map(|cup| {
                let y = cup.bottom - (row as f32 + 0.5) / rows_per_pixel;
                Color::median(
                    (-3..=3).map(|x| picture.near(cup.x + 0.1 * x as f32 * layout.width, y)),
                )
            });
            let colors: Vec<Color> = colors.collect();
            let usual = Color::mean(colors.iter().copied());
            for (sums, color) in sums.iter_mut().zip(colors) {
                // Vivid layers must not drown out dull ones.
                let difference = (color - usual) * (1.0 + color.distance(usual) / 100.0).recip();
                sums[row + 1] = sums[row] + difference;
                total += difference.dot(difference);
            }
        }
        let gain = |from: usize, to: usize| {
            let slots = sums.iter().map(|sums| sums[to] - sums[from]);
            slots.map(|sum| sum.dot(sum)).sum::<f32>() / (to - from) as f32 / total
        };
        let row = |from| std::array::from_fn(|to| if to > from { gain(from, to) } else { 0.0 });
        Self { table: (0..=ROWS).map(row).collect(), rows_per_pixel }
    }

    fn explained(&self, grid: &Grid) -> f32 {
        let row = |height: f32| ((height * self.rows_per_pixel + 0.5) as usize).min(ROWS);
        let reach = grid.fill * grid.pitch / 2.0;
        (0..grid.slots)
            .map(|slot| self.table[row(grid.middle(slot) - reach)][row(grid.middle(slot) + reach)])
            .sum()
    }

    /// The best grid with this many slots: first among every other row, and then nearby.
    fn fit(&self, layout: &Layout, slots: usize) -> Option<Grid> {
        let pitches = (0.25 * layout.width).max(5.0)..2.5 * layout.width;
        let grid = |&(floor, top, fill): &(i32, i32, f32)| Grid {
            floor: floor as f32 / self.rows_per_pixel,
            pitch: (top - floor) as f32 / self.rows_per_pixel / slots as f32,
            slots,
            fill,
            cost: 0.0,
        };
        let best_of = |floors: Range<i32>, tops: Range<i32>, step: usize| {
            let ends = floors
                .step_by(step)
                .flat_map(|floor| tops.clone().step_by(step).map(move |top| (floor, top)));
            let ends =
                ends.filter(|&(floor, top)| pitches.contains(&grid(&(floor, top, 1.0)).pitch));
            let choices = ends.flat_map(|(floor, top)| FILLS.map(|fill| (floor, top, fill)));
            best(choices, |choice| self.explained(&grid(choice)))
        };
        let (floor, top, _) = best_of(-8..ROWS as i32 * 2 / 5, 0..ROWS as i32 + 5, 2)?;
        best_of(floor - 1..floor + 2, top - 1..top + 2, 1).as_ref().map(grid)
    }
}
