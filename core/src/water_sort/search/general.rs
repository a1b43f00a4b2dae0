//! Every other board: cups of different heights, or a colour that fills several cups.
//!
//! Every run must be poured, or under ball rules every layer, except at the bottom of the cups
//! where its colour ends up. The bound spares the best bottoms that each colour could keep.

use std::sync::Arc;

use num_bigint::BigUint;

use super::game::{Game, Step, least_waste_last};
use super::sets::{CupSet, Each, EachColor, EachCup};
use super::sleep::Asleep;
use super::stacks::{Made, Stacks, Top};
use crate::water_sort::board::balance::fewest_and_most_cups;
use crate::water_sort::board::{Board, Cup, MAX_LAYERS, Rules};

#[derive(Clone)]
pub(super) struct General<'a> {
    stacks: Stacks<'a, u128>,
    rules: Rules,
    colors: Arc<[Color]>,
    /// The cups with each colour at the bottom.
    bottoms: EachColor<u128>,
    /// The length of each cup's bottom run.
    depths: EachCup<u8>,
}

struct Color {
    layers: u16,
    /// The cups that belong to some set of cups that it fills exactly.
    homes: u128,
    most_cups: u32,
}

impl Color {
    fn all_of(board: &Board) -> Arc<[Self]> {
        // For each capacity, bit n says that n layers fill one such cup and any others exactly.
        let mut fills = [const { None }; MAX_LAYERS + 1];
        for (index, cup) in board.cups.iter().enumerate() {
            fills[cup.capacity()].get_or_insert_with(|| {
                let others = board.cups[..index].iter().chain(&board.cups[index + 1..]);
                let alone = BigUint::from(1u32 << cup.capacity());
                others.fold(alone, |sums, other| (&sums << other.capacity()) | sums)
            });
        }
        let color = |&layers: &u16| {
            let is_home = |cup: &Cup| {
                fills[cup.capacity()].as_ref().is_some_and(|sums| sums.bit(layers.into()))
            };
            let homes = (0..).zip(&board.cups).filter(|(_, cup)| is_home(cup));
            let cups = fewest_and_most_cups(&board.cups, layers.into());
            Self {
                layers,
                homes: homes.fold(0, |homes, (index, _)| homes | u128::of(index)),
                most_cups: cups.map_or(0, |(_, most)| most as u32),
            }
        };
        board.totals().iter().map(color).collect()
    }
}

impl<'a> General<'a> {
    pub(super) fn new(board: &Board, stacks: Stacks<'a, u128>) -> Self {
        let (mut bottoms, mut depths) = (EachColor::<u128>::default(), Each::default());
        for (cup, run) in stacks.runs().filter(|(_, run)| run.is_pure()) {
            bottoms[run.color] |= u128::of(cup);
            depths[cup] = run.height;
        }
        Self { stacks, rules: board.rules, colors: Color::all_of(board), bottoms, depths }
    }

    fn layers_poured(&self, source: Top, target: Top) -> u8 {
        match self.rules {
            Rules::Water => source.len().min(target.room()),
            Rules::Ball => 1,
        }
    }

    /// The most pours that a colour can be spared by keeping some of `bottoms`.
    fn spared(&self, color: u8, bottoms: u128, depth: impl Fn(u8) -> u8) -> u32 {
        let Color { homes, most_cups, .. } = self.colors[usize::from(color)];
        let kept = bottoms & homes;
        if self.rules == Rules::Water {
            return kept.count_ones().min(most_cups);
        }
        // The sum of the deepest few, counted level by level.
        let (mut by_depth, mut deepest) = ([0; MAX_LAYERS + 1], 0);
        for depth in kept.cups().map(|cup| usize::from(depth(cup))) {
            by_depth[depth] += 1;
            deepest = deepest.max(depth);
        }
        let (mut as_deep, mut spared) = (0, 0);
        for cups in by_depth[1..=deepest].iter().rev() {
            as_deep += cups;
            spared += most_cups.min(as_deep);
        }
        spared
    }

    fn add_step(&self, from: u8, to: u8, slack: u32, out: &mut Vec<Step>) {
        let (source, target) = (self.stacks.tops[from], self.stacks.tops[to]);
        let layers = self.layers_poured(source, target);
        let served = source.is_pure()
            && source.room() == 0
            && self.colors[usize::from(source.color)].layers == source.capacity.into();
        let emptied = layers == source.height;
        let only_swaps_cups = emptied && target.height == 0 && source.capacity == target.capacity;
        if served || only_swaps_cups {
            return;
        }
        let before = self.bottoms[source.color];
        let after = before ^ (u128::of(from).when(emptied) | u128::of(to).when(target.height == 0));
        let depth_after = |cup: u8| match cup {
            _ if cup == from && source.is_pure() => source.height - layers,
            _ if cup == to && target.is_pure() => target.height + layers,
            _ => self.depths[cup],
        };
        let more_runs = match self.rules {
            Rules::Water => i32::from(target.height == 0) - i32::from(layers == source.len()),
            Rules::Ball => 0,
        };
        let spared_before = self.spared(source.color, before, |cup| self.depths[cup]) as i32;
        let spared_after = self.spared(source.color, after, depth_after) as i32;
        let waste = (1 + more_runs + spared_before - spared_after) as u8;
        if u32::from(waste) <= slack {
            out.push(Step { from, to, waste });
        }
    }

    /// Brings the bottoms up to date with the tops, after a pour was made or taken back.
    fn account(&mut self, made: &Made) {
        for (cup, before) in [(made.from, made.source), (made.to, made.target)] {
            if before.is_pure() {
                let depth = self.stacks.tops[cup].height;
                let bottoms = &mut self.bottoms[made.source.color];
                *bottoms = *bottoms & !u128::of(cup) | u128::of(cup).when(depth > 0);
                self.depths[cup] = depth;
            }
        }
    }
}

impl<'a> Game<'a> for General<'a> {
    type Set = u128;

    fn stacks(&self) -> &Stacks<'a, u128> {
        &self.stacks
    }

    fn stacks_mut(&mut self) -> &mut Stacks<'a, u128> {
        &mut self.stacks
    }

    fn bound(&self) -> u32 {
        let pours = |run: Top| if self.rules == Rules::Ball { run.len().into() } else { 1 };
        let spared = |color| self.spared(color, self.bottoms[color], |cup| self.depths[cup]);
        self.stacks.runs().map(|(_, run)| pours(run)).sum::<u32>()
            - (0..self.colors.len() as u8).map(spared).sum::<u32>()
    }

    /// Any two cups may make a pour, and each pour is priced afresh. With balls that takes a look
    /// at every bottom of its colour.
    fn position_cost(&self) -> usize {
        let pours_per_step = if self.rules == Rules::Ball { 16 } else { 64 };
        usize::from(self.stacks.count).pow(2) / pours_per_step + 1
    }

    /// Even filling a cup can be a mistake here, when another colour needs a cup of that height.
    fn forced(&self, _slack: u32) -> Option<Step> {
        None
    }

    fn steps(&self, slack: u32, asleep: Asleep<u128>, out: &mut Vec<Step>) {
        let stacks = &self.stacks;
        let first = out.len();
        let mut heights_tried = 0u64;
        for to in stacks.empty().cups() {
            if !heights_tried.has(stacks.tops[to].capacity) {
                heights_tried |= u64::of(stacks.tops[to].capacity);
                let awake = |&cup: &u8| !(stacks.empty() | asleep.into_empty).has(cup);
                (0..stacks.count)
                    .filter(awake)
                    .for_each(|from| self.add_step(from, to, slack, out));
            }
        }
        for from in (stacks.guests() & !asleep.onto_color).cups() {
            let others = stacks.showing[stacks.tops[from].color] ^ u128::of(from);
            (others & stacks.summary.roomy)
                .cups()
                .for_each(|to| self.add_step(from, to, slack, out));
        }
        least_waste_last(&mut out[first..], slack);
    }

    fn make(&mut self, step: Step) -> Made {
        let layers = self.layers_poured(self.stacks.tops[step.from], self.stacks.tops[step.to]);
        let made = self.stacks.pour(step.from, step.to, layers);
        self.account(&made);
        made
    }

    fn unmake(&mut self, made: &Made) {
        self.stacks.unpour(made);
        self.account(made);
    }
}
