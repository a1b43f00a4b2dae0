//! Proposes how the cups are divided into slots.
//!
//! Cups differ from each other only in what they hold. So subtracting the mean cup from each one
//! removes the glass and its highlights, and leaves the layers. A grid is good if giving each of
//! its slots one colour explains most of the variance that is left.

use std::ops::Range;

use pourhouse_core::Budget;

use super::marks::Marks;
use crate::color::Color;
use crate::cups::Arrangement;
use crate::error::{Error, check_time};
use crate::picture::Picture;
use crate::select::{best, distinct};
use crate::statistics::{mean, median};

/// Every cup is sampled at this many heights.
const ROWS: usize = 128;
pub(super) const MOST_LAYERS: usize = 16;
/// The values of [`Grid::coverage`] that are tried.
const COVERAGES: [f32; 3] = [1.0, 0.8, 0.62];
/// The cost of a grid that explains none of the variance.
const UNEXPLAINED: f32 = 14.0;

/// Evenly spaced slots, the same in every cup. Heights are measured up from a cup's bottom.
#[derive(Clone, Copy, Debug)]
pub(super) struct Grid {
    /// Where the lowest slot begins.
    pub(super) floor: f32,
    /// The distance from one slot to the next.
    pub(super) pitch: f32,
    pub(super) slots: usize,
    /// The share of a slot's height that its layer takes up. Balls may have gaps between them.
    pub(super) coverage: f32,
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

    pub(super) fn ceiling(&self) -> f32 {
        self.floor + self.slots as f32 * self.pitch
    }

    fn is_like(&self, other: &Self) -> bool {
        let is_near = |a: f32, b: f32| (a - b).abs() < 0.15 * self.pitch;
        self.slots == other.slots
            && is_near(self.floor, other.floor)
            && is_near(self.ceiling(), other.ceiling())
    }
}

/// The fraction of the variance between cups that a slot explains, for every slot that there could
/// be. It is worked out once, so that thousands of grids can be scored by looking it up.
struct ExplainedVariance {
    /// `by_range[from][to]` is for the slot that covers those of the [`ROWS`], counted from the
    /// bottom.
    by_range: Vec<[f32; ROWS + 1]>,
    rows_per_pixel: f32,
}

/// Up to twelve different grids, the cheapest first. A grid's cost comes from the variance that it
/// leaves unexplained, from question marks that are off its slots' middles, and from its prior.
pub(super) fn grids(
    picture: &Picture,
    arrangement: &Arrangement,
    marks: &[Marks],
    budget: &Budget,
) -> Result<Vec<Grid>, Error> {
    let variance = ExplainedVariance::new(picture, arrangement);
    let mut fits: Vec<Grid> = Vec::new();
    for slots in 1..=MOST_LAYERS {
        check_time(budget)?;
        fits.extend(variance.fit(arrangement, slots));
    }
    let most = fits.iter().map(|grid| variance.explained(grid)).fold(0.0, f32::max);
    let mut fits = best_fits(fits, &variance);
    fits.extend(through_marks(marks));

    let mut grids: Vec<Grid> = fits.iter().flat_map(|fit| variants(fit, arrangement)).collect();
    for grid in &mut grids {
        let misalignment = mean(marks.iter().flat_map(|cup| &cup.questions).map(|&mark| {
            let slot = (((mark - grid.floor) / grid.pitch) as usize).min(grid.slots - 1);
            (((mark - grid.middle(slot)) / grid.pitch).abs() - 0.15).clamp(0.0, 0.5)
        }));
        let unexplained = most - variance.explained(grid) + 0.3 * (1.0 - most);
        grid.cost = UNEXPLAINED * unexplained + 20.0 * misalignment + prior_cost(grid, arrangement);
    }
    grids.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    Ok(shortlist(grids))
}

/// The four fits that explain most. Highlights and surfaces let a grid explain more by cutting each
/// layer in two, so those with half as many slots as the best are kept as well.
fn best_fits(mut fits: Vec<Grid>, variance: &ExplainedVariance) -> Vec<Grid> {
    let score = |grid: &Grid| variance.explained(grid) - 0.015 * grid.slots as f32;
    fits.sort_by(|a, b| score(b).total_cmp(&score(a)));
    let halves = fits.first().map_or([0; 2], |fit| [fit.slots / 2, fit.slots.div_ceil(2)]);
    let others = fits.split_off(fits.len().min(4));
    fits.extend(others.into_iter().filter(|fit| fit.slots >= 3 && halves.contains(&fit.slots)));
    fits
}

/// The first eight different grids, and up to four more of other pitches, which the variants of one
/// fit would crowd out.
fn shortlist(grids: Vec<Grid>) -> Vec<Grid> {
    let mut kept: Vec<Grid> = Vec::new();
    for grid in distinct(grids, 40, Grid::is_like) {
        let is_of_its_pitch = |other: &&Grid| (other.pitch - grid.pitch).abs() < 0.15 * grid.pitch;
        if kept.len() < 8 || kept.len() < 12 && kept.iter().filter(is_of_its_pitch).count() < 2 {
            kept.push(grid);
        }
    }
    kept
}

/// Grids with the same pitch that begin a slot higher or lower, or have more slots or fewer. The
/// lowest layer may be drawn taller or shorter than the rest, and no cup need be full.
fn variants(fit: &Grid, arrangement: &Arrangement) -> Vec<Grid> {
    let floors = (-3..=1).map(|shift| fit.floor + shift as f32 * fit.pitch);
    let floors =
        floors.filter(|floor| (-0.45 * fit.pitch..0.4 * arrangement.height).contains(floor));
    let grids =
        floors.flat_map(|floor| (2..=MOST_LAYERS).map(move |slots| Grid { floor, slots, ..*fit }));
    grids.filter(|grid| grid.ceiling() < arrangement.height + 0.4 * grid.pitch).collect()
}

/// The cost of being unlike most games, which have four slots and little space above the top one.
fn prior_cost(grid: &Grid, arrangement: &Arrangement) -> f32 {
    let count = match grid.slots {
        4 => 0.0,
        2 => 1.5,
        slots => 0.3 + 0.1 * slots as f32,
    };
    let headroom = (arrangement.height - grid.ceiling()) / grid.pitch.max(0.7 * arrangement.width);
    count + (headroom - 1.3).max(0.0)
}

/// A grid with a slot centred on each question mark, if some cup has two. Hidden layers all have
/// one colour, so they leave no variance to explain, and only their marks show where they lie.
fn through_marks(marks: &[Marks]) -> Option<Grid> {
    let steps =
        || marks.iter().flat_map(|cup| cup.questions.windows(2).map(|pair| pair[1] - pair[0]));
    let least = steps().reduce(f32::min)?;
    let pitch = median(steps().filter(|&step| step < 1.5 * least));
    let lowest = marks.iter().flat_map(|cup| &cup.questions).copied().reduce(f32::min)?;
    Some(Grid { floor: lowest - pitch / 2.0, pitch, slots: 1, coverage: 1.0, cost: 0.0 })
}

impl ExplainedVariance {
    fn new(picture: &Picture, arrangement: &Arrangement) -> Self {
        let rows_per_pixel = ROWS as f32 / arrangement.height;
        let cups: Vec<_> =
            arrangement.cups.iter().filter(|cup| cup.height >= arrangement.height).collect();
        let mut sums = vec![[Color::default(); ROWS + 1]; cups.len()];
        let mut total = 1.0;
        for row in 0..ROWS {
            let colors = cups.iter().map(|cup| {
                let y = cup.bottom - (row as f32 + 0.5) / rows_per_pixel;
                Color::median(
                    (-3..=3)
                        .map(|x| picture.nearest(cup.x + 0.1 * x as f32 * arrangement.width, y)),
                )
            });
            let colors: Vec<Color> = colors.collect();
            let usual = Color::mean(colors.iter().copied());
            for (sums, color) in sums.iter_mut().zip(colors) {
                // Large differences are compressed, so that vivid layers do not drown out dull
                // ones.
                let difference = (color - usual) * (1.0 + color.distance(usual) / 100.0).recip();
                sums[row + 1] = sums[row] + difference;
                total += difference.dot(difference);
            }
        }
        let explained_by = |from: usize, to: usize| {
            let slots = sums.iter().map(|sums| sums[to] - sums[from]);
            slots.map(|sum| sum.dot(sum)).sum::<f32>() / (to - from) as f32 / total
        };
        let row =
            |from| std::array::from_fn(|to| if to > from { explained_by(from, to) } else { 0.0 });
        Self { by_range: (0..=ROWS).map(row).collect(), rows_per_pixel }
    }

    fn explained(&self, grid: &Grid) -> f32 {
        let row = |height: f32| ((height * self.rows_per_pixel + 0.5) as usize).min(ROWS);
        let reach = grid.coverage * grid.pitch / 2.0;
        (0..grid.slots)
            .map(|slot| {
                self.by_range[row(grid.middle(slot) - reach)][row(grid.middle(slot) + reach)]
            })
            .sum()
    }

    /// The best grid with this many slots. Its floor and its top are sought coarsely, at every
    /// other row, and then at each row near the best.
    fn fit(&self, arrangement: &Arrangement, slots: usize) -> Option<Grid> {
        let pitches = (0.25 * arrangement.width).max(5.0)..2.5 * arrangement.width;
        let grid = |&(floor, top, coverage): &(i32, i32, f32)| Grid {
            floor: floor as f32 / self.rows_per_pixel,
            pitch: (top - floor) as f32 / self.rows_per_pixel / slots as f32,
            slots,
            coverage,
            cost: 0.0,
        };
        let best_of = |floors: Range<i32>, tops: Range<i32>, step: usize| {
            let ends = floors
                .step_by(step)
                .flat_map(|floor| tops.clone().step_by(step).map(move |top| (floor, top)));
            let ends =
                ends.filter(|&(floor, top)| pitches.contains(&grid(&(floor, top, 1.0)).pitch));
            let choices =
                ends.flat_map(|(floor, top)| COVERAGES.map(|coverage| (floor, top, coverage)));
            best(choices, |choice| self.explained(&grid(choice)))
        };
        let (floor, top, _) = best_of(-8..ROWS as i32 * 2 / 5, 0..ROWS as i32 + 5, 2)?;
        best_of(floor - 1..floor + 2, top - 1..top + 2, 1).as_ref().map(grid)
    }
}
