//! Under ball rules.
//!
//! Every ball must move, except the bottom run of the cup where its colour ends up. So the bound is
//! the number of balls less each colour's best [`Saving`].

use super::{Plain, Step, Variant};
use crate::water_sort::Board;
use crate::water_sort::search::savings::Saving;
use crate::water_sort::search::sets::{CupSet, EachColor};
use crate::water_sort::search::stacks::{Strata, Top};

/// What never changes.
pub(crate) struct Balls {
    savings: Vec<Saving>,
    /// The cups with each colour at the bottom at the start.
    bottoms: EachColor<u64>,
}

impl Balls {
    pub(crate) fn of(board: &Board, strata: &Strata) -> Self {
        let mut balls = Self { savings: Vec::new(), bottoms: EachColor::default() };
        for (cup, given) in (0..).zip(&board.cups) {
            balls.savings.push(Saving::of(cup, strata.at(cup, given.height() as u8), strata, true));
            balls.bottoms[strata.at(cup, 1).color] |= u64::of(cup);
        }
        balls
    }
}

/// What one more ball in a cup's top run adds to its saving, if it is of the bottom's colour.
#[inline(always)]
fn worth(top: Top) -> i32 {
    if top.is_pure() { 1 } else { -1 }
}

impl Plain<'_, &Balls> {
    /// The cups with this colour at the bottom.
    #[inline(always)]
    fn bottoms(&self, color: u8) -> u64 {
        self.variant.bottoms[color] & self.now.mixed | self.pure(color)
    }

    #[inline(always)]
    fn saving(&self, cup: u8) -> i32 {
        self.variant.savings[usize::from(cup)].with_top(self.stacks.tops[cup])
    }

    #[inline(always)]
    fn best_saving(&self, cups: u64) -> i32 {
        cups.cups().fold(0, |best, cup| best.max(self.saving(cup)))
    }

    #[inline(always)]
    fn step(&self, from: u8, to: u8) -> Step {
        let (source, target) = (self.stacks.tops[from], self.stacks.tops[to]);
        let bottoms = self.bottoms(source.color);
        let at_source = (self.saving(from) - worth(source)) * i32::from(bottoms.has(from));
        let at_target =
            (self.saving(to) + worth(target)) * i32::from(bottoms.has(to) | target.is_pure());
        let elsewhere = self.best_saving(bottoms & !u64::of(from) & !u64::of(to));
        let waste = (1 + self.best_saving(bottoms) - elsewhere.max(at_source).max(at_target)) as u8;
        Step { from, to, waste }
    }
}

impl Variant for &Balls {
    /// Even the best solutions waste many balls, and a beam that shuns waste dies out.
    const WASTE_WEIGHT: i32 = 1;

    fn bound(game: &Plain<Self>) -> u32 {
        let balls: u32 = game.stacks.runs(game.strata).map(|(_, run)| u32::from(run.len())).sum();
        balls - (0..48).map(|color| game.best_saving(game.bottoms(color)) as u32).sum::<u32>()
    }

    #[inline(always)]
    fn layers_poured(_: Top, _: Top) -> u8 {
        1
    }

    /// The anchor rule, for a pure cup that has its colour's best saving. To leave the colour
    /// without a pure cup, as many balls as are in it must go into mixed cups, each a wasted move,
    /// and doubly so if no other bottom takes over the saving.
    #[inline(always)]
    fn forced(game: &Plain<Self>, slack: u32) -> Option<Step> {
        (game.hosts() & !game.now.mixed).cups().find_map(|to| {
            let Top { color, height, .. } = game.stacks.tops[to];
            let from = game.others(to).lowest()?;
            let anchor = game.anchors.of(color);
            let to_give_up = u32::from(height) << u8::from(anchor.buried_bottoms == 0);
            let anchored = anchor.homeless > 0 || to_give_up > slack;
            let is_best = || game.best_saving(game.bottoms(color)) == height.into();
            (anchored && is_best()).then_some(Step { from, to, waste: 0 })
        })
    }

    #[inline(always)]
    fn steps(game: &Plain<Self>, slack: u32, out: &mut Vec<Step>) {
        let mut add = |from, to| {
            out.extend(Some(game.step(from, to)).filter(|step| u32::from(step.waste) <= slack));
        };
        // One pure cup holds the whole colour, so a ball taken from it to start another might as
        // well stay until its next move.
        if let Some(to) = game.stacks.empty().lowest() {
            (game.now.mixed & !game.now.asleep.into_empty).cups().for_each(|from| add(from, to));
        }
        for from in game.guests().cups() {
            (game.others(from) & game.now.roomy).cups().for_each(|to| add(from, to));
        }
    }

    fn again(game: &Plain<Self>, last: Step) -> Option<Step> {
        let made = game.path.last().filter(|made| (made.from, made.to) == (last.from, last.to))?;
        (made.source.len() > 1 && made.target.room() > 1).then(|| game.step(made.from, made.to))
    }
}
