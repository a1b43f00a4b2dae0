//! The lower bound, and what each step wastes against it.
//!
//! Every run outside a home must be poured, or under ball rules every ball, except at the bottom
//! of a cup that will become a home. The bound spares each colour its best such bottoms, as many as
//! it can still have homes.

use super::Homing;
use crate::water_sort::board::MAX_LAYERS;
use crate::water_sort::search::knots::Dig;
use crate::water_sort::search::sets::CupSet;
use crate::water_sort::search::stacks::Top;

impl<S: CupSet> Homing<'_, S> {
    pub(super) fn lower_bound(&self) -> u32 {
        let outside = (self.facts.all & !self.now.homes).cups();
        let runs = outside.flat_map(|cup| self.facts.strata.runs(cup, self.stacks.tops[cup]));
        let pours = runs.map(|run| if self.facts.has_balls { run.len().into() } else { 1 });
        let colors = 0..self.facts.colors.len() as u8;
        pours.sum::<u32>() - colors.map(|color| self.spared(color) as u32).sum::<u32>()
    }

    /// The pours that keeping a cup's bottom run would save, with `top` as its top run.
    #[inline(always)]
    fn saving(&self, cup: u8, top: Top) -> i32 {
        if self.facts.has_balls { self.facts.cup(cup).saving.with_top(top) } else { 1 }
    }

    /// The cups whose bottom run is of this colour, and may yet stay.
    #[inline(always)]
    fn bottoms(&self, color: u8) -> S {
        self.facts.color(color).bottoms & (self.now.mixed | self.now.undecided)
    }

    /// The most homes that a colour can still get.
    #[inline(always)]
    fn homes_to_come(&self, color: u8) -> u32 {
        let most =
            u32::from(self.facts.color(color).most_homes) - self.homes_of(color).count_ones();
        if self.now.settled.has(color) { 0 } else { most }
    }

    #[inline(always)]
    fn spared(&self, color: u8) -> i32 {
        let saving = |cup| self.saving(cup, self.stacks.tops[cup]);
        sum_of_best(self.bottoms(color), self.homes_to_come(color), saving)
    }

    /// What is lost of a colour's saving if `cup` no longer counts, and is made a home or not.
    #[inline(always)]
    fn saving_lost(&self, color: u8, cup: u8, is_home: bool) -> i32 {
        let homes = match is_home {
            true if self.homeless(color) == self.stacks.tops[cup].capacity.into() => 0,
            true => self.homes_to_come(color) - 1,
            false => self.homes_to_come(color),
        };
        let saving = |cup| self.saving(cup, self.stacks.tops[cup]);
        self.spared(color) - sum_of_best(self.bottoms(color).with(cup, false), homes, saving)
    }

    pub(super) fn waste_of_decision(&self, cup: u8, is_home: bool) -> u8 {
        let top = self.stacks.tops[cup];
        let saved = if is_home { self.saving(cup, top) } else { 0 };
        as_waste(self.saving_lost(top.color, cup, is_home) - saved)
    }

    /// `starts_home` says whether the target is empty and becomes a home.
    #[inline(always)]
    pub(super) fn waste_of_pour(&self, from: u8, to: u8, starts_home: bool) -> u8 {
        let (source, target) = (self.stacks.tops[from], self.stacks.tops[to]);
        let (balls, color) = (self.facts.has_balls, source.color);
        let is_whole = balls || source.len() <= target.room();
        let leaves = is_whole && !self.now.homes.has(from);
        let arrives = !starts_home && !self.now.homes.has(to) && (balls || target.height == 0);
        let lost = if starts_home {
            self.saving_lost(color, to, true)
        } else if balls && self.bottoms(color) & (S::of(from) | S::of(to)) != S::zero() {
            self.spared(color) - self.spared_after_ball(from, to)
        } else {
            0
        };
        as_waste(1 - i32::from(leaves) + i32::from(arrives) + lost)
    }

    /// For water with no slack left. A colour lacks a home if it has fewer bottoms than homes to
    /// come, which no step without waste can make true later.
    pub(crate) fn has_knot(&self) -> bool {
        let (locked, mixed) = (self.now.locked, self.now.mixed);
        let open = self.facts.all & !locked & !self.stacks.empty();
        Dig { tops: self.stacks.tops, open, locked, mixed }.ends_in_a_knot(
            self.facts.strata,
            |color| self.bottoms(color).count_ones() < self.homes_to_come(color),
            |cup, offers| self.may_open(cup, |color| offers[color].layers),
        )
    }

    /// For a ball that leaves or enters a mixed cup with its colour at the bottom.
    fn spared_after_ball(&self, from: u8, to: u8) -> i32 {
        let color = self.stacks.tops[from].color;
        let change = i32::from(self.facts.color(color).most_homes == 1);
        let saving = |cup| {
            self.saving(cup, self.stacks.tops[cup])
                + change * (i32::from(cup == from) - i32::from(cup == to))
        };
        sum_of_best(self.bottoms(color), self.homes_to_come(color), saving)
    }
}

#[inline(always)]
fn as_waste(pours: i32) -> u8 {
    debug_assert!(u8::try_from(pours).is_ok(), "no step beats the bound");
    pours as u8
}

/// The sum of the highest `count` savings among `cups`, leaving out those below zero.
#[inline(always)]
fn sum_of_best<S: CupSet>(cups: S, count: u32, saving: impl Fn(u8) -> i32) -> i32 {
    let savings = cups.cups().map(|cup| saving(cup).max(0));
    match count {
        0 => 0,
        1 => savings.max().unwrap_or(0),
        _ if cups.count_ones() <= count => savings.sum(),
        _ => {
            let mut with_saving = [0; MAX_LAYERS + 1];
            savings.for_each(|saving| with_saving[saving as usize] += 1);
            let at_least = with_saving[1..]
                .iter()
                .rev()
                .scan(0, |above, cups| Some(*above + cups).inspect(|&now| *above = now));
            at_least.map(|cups: u32| cups.min(count) as i32).sum()
        }
    }
}
