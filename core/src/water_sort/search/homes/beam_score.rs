//! How promising a position looks to the beam. Nothing that is proved rests on it.
//!
//! The weights for balls are in sixteenths of a move, and were tuned on large random deals.

use super::position::Homes;
use crate::water_sort::search::beam::{BeamSpace, water_score};
use crate::water_sort::search::sleep_set::SleepSet;
use crate::water_sort::sets::CupSet;

const MOVE: i32 = 16;
const MIXED_CUP: i32 = 8;
/// The reward for each colour that is on top of a mixed cup with room.
const TARGET_COLOR: i32 = 8;

/// The penalty for a mixed cup, given how many balls above its bottom run have no home yet. A cup
/// with few such balls will be dug out soon, and pays in full for each. A cup with many pays less
/// for each, because most will have a home by the time that it is dug out.
#[inline(always)]
fn digging_cost(balls: u8) -> i32 {
    const FIRST: [i32; 6] = [0, 16, 32, 44, 52, 57];
    FIRST.get(usize::from(balls)).copied().unwrap_or(42 + 3 * i32::from(balls))
}

impl<S: CupSet> BeamSpace for Homes<'_, S> {
    fn bound(&self) -> u32 {
        self.lower_bound()
    }

    fn score(&self, waste: u32) -> i32 {
        if self.facts.has_balls {
            return self.estimated_waste(waste);
        }
        let empty = self.cups.empty() & !self.now.locked;
        water_score(waste, self.path.len(), empty.count_ones(), self.now.mixed.count_ones())
    }

    fn is_stepwise(&self) -> bool {
        self.facts.has_balls
    }

    fn has_empty_cup(&self) -> bool {
        self.cups.empty() & !self.now.locked != S::zero()
    }

    fn wake_all(&mut self) {
        self.now.asleep = SleepSet::default();
    }
}

impl<S: CupSet> Homes<'_, S> {
    /// Under ball rules, an estimate of the waste of a whole solution, given the `waste` so far.
    fn estimated_waste(&self, waste: u32) -> i32 {
        let (now, tops) = (&self.now, &self.cups.tops);
        let in_the_way = |cup| {
            let runs = self.facts.run_table.runs(cup, tops[cup]);
            runs.map(|run| run.len() * u8::from(!run.is_pure() & !now.settled.has(run.color))).sum()
        };
        // A free cup is worth about what its colour's balls would cost without it.
        let worth = |cup: u8| {
            let top = tops[cup];
            let room = if now.undecided.has(cup) { top.capacity } else { top.room() };
            (digging_cost(top.capacity - 1) + MIXED_CUP) * i32::from(room) / i32::from(top.capacity)
        };
        let free = (self.cups.empty() | now.undecided | now.homes & !now.homeward) & !now.locked;
        let target_colors =
            (now.mixed & now.roomy).cups().fold(0, |all, cup| all | u64::of(tops[cup].color));
        MOVE * waste as i32
            + now.mixed.cups().map(|cup| MIXED_CUP + digging_cost(in_the_way(cup))).sum::<i32>()
            - free.cups().map(worth).sum::<i32>()
            - TARGET_COLOR * target_colors.count_ones() as i32
    }
}
