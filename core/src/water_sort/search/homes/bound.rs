//! The lower bound, and what each step wastes against it.
//!
//! Every run outside a home must be poured, or under ball rules every ball. The exception is the
//! bottom run of a cup that will become a home. The bound therefore *spares* each colour the pours
//! of its most valuable bottom runs, one for each home that the colour can still get. A ball that
//! [cannot go straight home](Homes::has_better_home) is counted twice. A run of a colour that a
//! named goal leaves free is counted only if it is in the way.

use super::position::Homes;
use crate::water_sort::board::MAX_LAYERS;
use crate::water_sort::packed::Run;
use crate::water_sort::search::deadlock::Relaxation;
use crate::water_sort::sets::CupSet;

impl<S: CupSet> Homes<'_, S> {
    pub(super) fn lower_bound(&self) -> u32 {
        let outside = (self.facts.all & !self.now.homes).cups();
        let runs = outside.flat_map(|cup| {
            let must_move = move |&run: &Run| {
                !self.facts.free_colors.has(run.color) || self.facts.is_in_the_way(cup, run)
            };
            self.facts.run_table.runs(cup, self.cups.tops[cup]).filter(must_move)
        });
        let pours = runs.map(|run| if self.facts.has_balls { run.len().into() } else { 1 });
        let colors = 0..self.facts.colors.len() as u8;
        let twice =
            colors.clone().flat_map(|color| (self.temporary(color) & self.detours(color)).cups());
        pours.chain(twice.map(|cup| self.cups.tops[cup].height.into())).sum::<u32>()
            - colors.map(|color| self.spared(color) as u32).sum::<u32>()
    }

    /// The cups from which, while they are temporary, no ball of this colour goes straight home.
    #[inline(always)]
    fn detours(&self, color: u8) -> S {
        self.facts.color(color).detours.when(self.never_decided == S::zero())
    }

    /// The pours that keeping a cup's bottom run would save, with `top` as its top run.
    #[inline(always)]
    fn saving(&self, cup: u8, top: Run) -> i32 {
        if self.facts.has_balls { self.facts.cup(cup).saving.with_top(top) } else { 1 }
    }

    /// The cups whose bottom run is of this colour, and may yet stay.
    #[inline(always)]
    pub(super) fn bottoms(&self, color: u8) -> S {
        let (facts, now) = (self.facts.color(color), &self.now);
        let never_decided =
            self.cups.showing[color] & self.never_decided & !now.mixed & facts.homes;
        facts.bottoms & (now.mixed | now.undecided) | never_decided
    }

    /// The most homes that a colour can still get.
    #[inline(always)]
    pub(super) fn homes_to_come(&self, color: u8) -> u32 {
        let most =
            u32::from(self.facts.color(color).most_homes) - self.homes_of(color).count_ones();
        if self.now.settled.has(color) { 0 } else { most }
    }

    /// The pours that the bound spares a colour, for the bottom runs that may stay where they are.
    #[inline(always)]
    fn spared(&self, color: u8) -> i32 {
        let saving = |cup| self.saving(cup, self.cups.tops[cup]);
        sum_of_best(self.bottoms(color), self.homes_to_come(color), saving)
    }

    /// The most homes that a colour can still get, once `new_home` is one.
    #[inline]
    fn homes_after(&self, color: u8, new_home: Option<u8>) -> u32 {
        match new_home {
            Some(cup) if self.homeless(color) == self.cups.tops[cup].capacity.into() => 0,
            Some(_) => self.homes_to_come(color) - 1,
            None => self.homes_to_come(color),
        }
    }

    pub(super) fn waste_of_decision(&self, cup: u8, is_home: bool) -> u8 {
        let saving = |cup| self.saving(cup, self.cups.tops[cup]);
        let color = self.cups.tops[cup].color;
        let homes = self.homes_after(color, is_home.then_some(cup));
        let others = sum_of_best(self.bottoms(color).with(cup, false), homes, saving);
        let detour = if self.detours(color).has(cup) { self.cups.tops[cup].height } else { 0 };
        as_waste(self.spared(color) - others + if is_home { -saving(cup) } else { detour.into() })
    }

    /// The waste of pouring this many layers. `starts_home` says whether the target is empty and
    /// becomes a home.
    #[inline]
    pub(super) fn waste_of_pour(&self, from: u8, to: u8, layers: u8, starts_home: bool) -> u8 {
        let (source, target) = (self.cups.tops[from], self.cups.tops[to]);
        let (balls, color) = (self.facts.has_balls, source.color);
        let is_whole = balls || layers == source.len();
        if self.facts.free_colors.has(color) {
            let clears_the_way = is_whole && self.facts.is_in_the_way(from, source);
            return 1 - u8::from(clears_the_way)
                + u8::from(target.height == 0 && self.facts.targets.has(to));
        }
        let leaves = is_whole && !self.now.homes.has(from);
        let arrives = !starts_home && !self.now.homes.has(to) && (balls || target.height == 0);
        let ends = S::of(from) | S::of(to);
        let changes_a_bottom = balls && self.bottoms(color) & ends != S::zero()
            || self.never_decided & !self.now.mixed & ends != S::zero();
        let lost = if changes_a_bottom || starts_home {
            self.spared(color) - self.spared_after(from, to, layers, starts_home)
        } else {
            0
        };
        let pours = if balls { layers.into() } else { 1 };
        let detours = self.detours(color) & !self.now.mixed;
        let detour = i32::from(arrives && detours.has(to)) - i32::from(detours.has(from));
        as_waste(pours * (1 - i32::from(leaves) + i32::from(arrives) + detour) + lost)
    }

    /// Whether the position is in a [deadlock](crate::water_sort::search::deadlock). This is for
    /// water, when the only slack left is what the [`debtors`](super::debts) need. A debtor may
    /// still waste a pour, so its runs are treated as free to leave at any time.
    ///
    /// Any other colour may take an empty cup only if it has fewer bottom runs than homes to come.
    /// No step without waste can make that true later, so it is enough to test it now.
    pub(crate) fn is_deadlocked(&self, debtors: u64) -> bool {
        let (locked, mixed) = (self.now.locked, self.now.mixed);
        let open = self.facts.all & !locked & !self.cups.empty();
        Relaxation { tops: self.cups.tops, open, locked, mixed }.ends_in_deadlock(
            self.facts.run_table,
            |color| {
                debtors.has(color) || self.bottoms(color).count_ones() < self.homes_to_come(color)
            },
            |cup, offers| self.may_open(cup, |color| offers[color].layers),
        )
    }

    /// What the bound spares a colour after a pour of it.
    #[inline]
    fn spared_after(&self, from: u8, to: u8, layers: u8, starts_home: bool) -> i32 {
        let (source, target) = (self.cups.tops[from], self.cups.tops[to]);
        let color = source.color;
        let homes = self.homes_after(color, starts_home.then_some(to));
        let begun =
            S::of(to).when(target.height == 0) & self.never_decided & self.facts.color(color).homes;
        let bottoms = self.bottoms(color) & !S::of(from).when(layers == source.height) | begun;
        sum_of_best(bottoms, homes, |cup| {
            let top = self.cups.tops[cup];
            let height = top.height + layers * u8::from(cup == to) - layers * u8::from(cup == from);
            let color = if cup == to { color } else { top.color };
            self.saving(cup, Run { color, height, ..top })
        })
    }
}

#[inline(always)]
fn as_waste(pours: i32) -> u8 {
    debug_assert!(u8::try_from(pours).is_ok(), "no step beats the bound");
    pours as u8
}

/// The sum of the highest `count` savings among `cups`, leaving out those below zero.
#[inline]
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
