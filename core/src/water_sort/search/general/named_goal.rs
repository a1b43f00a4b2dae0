//! The lower bound for a goal of named colours and target cups.
//!
//! A colour is *wholly needed* if the goal takes every one of its layers. All its runs must then
//! move, except bottom ones that stay, and so must everything above them. All but the bottom run of
//! a target must move too. That fixes a *floor* for each cup, down to which it must be poured.
//!
//! The rest of the goal leaves a choice: which layers of a colour to gather, or which colour to put
//! into a target. Each such *demand* takes some least number of pours below the floors. Two demands
//! may be served by the same pours, so only the dearest is added.

use super::runs::{Runs, StayingRuns};
use crate::water_sort::board::{Board, Cup};
use crate::water_sort::sets::{CupSet, PerColor, PerCup};

/// A demand for more layers than this is taken to be for this many, which keeps the bound true.
const MOST_LAYERS_SOUGHT: usize = 48;
/// More pours than any position needs.
const NEVER: u32 = 1 << 16;

pub(super) struct NamedGoal {
    wholly_needed: u64,
    /// Those of them that must all go into targets, and so can keep no bottom run elsewhere.
    bound_for_targets: u64,
    most_cups: PerColor<u8>,
    /// The other goal colours, each with the fewest layers that its cups hold.
    color_demands: Vec<(u8, usize)>,
    /// Each target cup, with the colours that could fill it.
    targets: Vec<(usize, u64)>,
}

/// One position with its floors.
struct Floors<'a> {
    position: &'a Board,
    runs: PerCup<Option<Runs>>,
    floors: PerCup<u8>,
}

impl NamedGoal {
    /// `None` if a goal colour or a target lacks the layers.
    pub(super) fn new(board: &Board, most_cups: PerColor<u8>) -> Option<Self> {
        let colors = || (0u8..).zip(board.totals().iter().map(|&total| usize::from(total)));
        let mut targets = Vec::new();
        for (index, cup) in board.cups.iter().enumerate().filter(|(_, cup)| cup.rule().target) {
            let fills = |&(color, total): &(u8, usize)| {
                cup.rule().can_keep(color) && total >= cup.capacity()
            };
            let fillers = colors().filter(fills).fold(0, |all, (color, _)| all | u64::of(color));
            targets.push((index, Some(fillers).filter(|&fillers| fillers != 0)?));
        }
        let (mut wholly_needed, mut bound_for_targets, mut color_demands) = (0, 0, Vec::new());
        for (color, total) in colors() {
            let keepers = board.cups.iter().filter(|cup| cup.rule().can_keep(color));
            let mut heights: Vec<usize> = keepers.map(Cup::capacity).collect();
            heights.sort_unstable();
            let for_goal: usize =
                heights.get(..board.goal_cups[usize::from(color)].into())?.iter().sum();
            let own_targets = targets.iter().filter(|&&(_, fillers)| fillers == u64::of(color));
            let for_targets = own_targets.map(|&(cup, _)| board.cups[cup].capacity()).sum();
            if total.checked_sub(for_goal.max(for_targets))? == 0 {
                wholly_needed |= u64::of(color);
                bound_for_targets |= u64::of(color).when(for_targets == total);
            } else if for_goal > 0 {
                color_demands.push((color, for_goal));
            }
        }
        Some(Self { wholly_needed, bound_for_targets, most_cups, color_demands, targets })
    }

    pub(super) fn bound(&self, position: &Board) -> u32 {
        let (mut pours, mut staying) = (0, StayingRuns::default());
        let mut floors = Floors { position, runs: PerCup::default(), floors: PerCup::default() };
        for (index, cup) in (0..).zip(&position.cups) {
            let runs = Runs::of(cup, position);
            let floor = self.floor(cup, runs);
            pours += runs.pours_down_to(floor);
            if self.may_keep_needed_bottom(cup) {
                staying.offer(cup, runs);
            }
            (floors.runs[index], floors.floors[index]) = (Some(runs), floor as u8);
        }
        let for_colors =
            self.color_demands.iter().map(|&(color, layers)| floors.for_color(color, layers));
        let for_targets =
            self.targets.iter().map(|&(cup, fillers)| floors.for_target(cup, fillers));
        pours - staying.saving(&self.most_cups) + for_colors.chain(for_targets).max().unwrap_or(0)
    }

    /// The fewest pours out of one cup, or `None` if the goal may be met without opening it.
    pub(super) fn pours_out_of(&self, cup: &Cup, runs: Runs) -> Option<u32> {
        let floor = self.floor(cup, runs);
        (floor < cup.height() || cup.rule().target)
            .then(|| runs.pours_down_to(floor.max(runs.bottom_length())))
    }

    fn may_keep_needed_bottom(&self, cup: &Cup) -> bool {
        let colors = self.wholly_needed & !self.bound_for_targets.when(!cup.rule().target);
        cup.layers().first().is_some_and(|&color| colors.has(color))
    }

    fn floor(&self, cup: &Cup, runs: Runs) -> usize {
        let above = if cup.rule().target { runs.bottom_length() } else { cup.height() };
        cup.layers()[..above]
            .iter()
            .position(|&color| self.wholly_needed.has(color))
            .unwrap_or(above)
    }
}

impl Floors<'_> {
    fn cups(&self) -> impl Iterator<Item = (&Cup, Runs, usize)> {
        let rest = self.runs.0.iter().flatten().zip(self.floors.0);
        self.position.cups.iter().zip(rest).map(|(cup, (&runs, floor))| (cup, runs, floor.into()))
    }

    /// The pours below the floors that a goal colour takes. One bottom run may stay for each cup.
    fn for_color(&self, color: u8, layers: usize) -> u32 {
        let may_stay = |(cup, _, floor): &(&Cup, _, _)| *floor > 0 && cup.layers()[0] == color;
        let saving = self.cups().filter(may_stay).map(|(_, runs, _)| runs.bottom_pours()).max();
        let cups = u32::from(self.position.goal_cups[usize::from(color)]);
        self.to_gather(color, layers, None).saturating_sub(cups * saving.unwrap_or(0))
    }

    /// The pours below the floors that a target takes, with the best of the `fillers`.
    fn for_target(&self, target: usize, fillers: u64) -> u32 {
        // For each colour, the pours that reach all of its layers outside the target.
        let (mut to_reach_all, mut to_empty, mut bottom) = (PerColor::<u16>::default(), 0, None);
        for (index, (cup, runs, floor)) in self.cups().enumerate() {
            let below = |height| runs.pours_down_to(height) - runs.pours_down_to(floor);
            if index == target {
                (to_empty, bottom) =
                    (below(0), cup.layers()[..floor].first().map(|&color| (color, floor)));
                continue;
            }
            let mut reached = 0u64;
            for (height, &color) in cup.layers()[..floor].iter().enumerate() {
                to_reach_all[color] += below(height) as u16 * u16::from(!reached.has(color));
                reached |= u64::of(color);
            }
        }
        let capacity = self.position.cups[target].capacity();
        let with = |color: u8| {
            let (to_empty, layers) = match bottom {
                Some((bottom, length)) if bottom == color => (0, capacity - length),
                _ => (to_empty, capacity),
            };
            let is_all_needed = usize::from(self.position.totals()[usize::from(color)]) == capacity;
            to_empty
                + if is_all_needed {
                    to_reach_all[color].into()
                } else {
                    self.to_gather(color, layers, Some(target))
                }
        };
        fillers.cups().map(with).min().unwrap_or(0)
    }

    /// The fewest pours below the floors that move so many layers of a colour, as a knapsack problem.
    /// Nothing is taken from below the floor of the `spared` cup.
    fn to_gather(&self, color: u8, layers: usize, spared: Option<usize>) -> u32 {
        let count = |layers: &[u8]| layers.iter().filter(|&&layer| layer == color).count();
        let free: usize = self.cups().map(|(cup, _, floor)| count(&cup.layers()[floor..])).sum();
        let sought = layers.saturating_sub(free).min(MOST_LAYERS_SOUGHT);
        // The fewest pours that move at least this many layers, from the cups so far.
        let mut best = [NEVER; MOST_LAYERS_SOUGHT + 1];
        best[0] = 0;
        for (_, (cup, runs, floor)) in
            self.cups().enumerate().filter(|&(index, _)| Some(index) != spared)
        {
            let heights = (0..floor).rev().filter(|&height| cup.layers()[height] == color);
            for wanted in (1..=sought).rev() {
                for (taken, height) in (1..=wanted).zip(heights.clone()) {
                    let pours = runs.pours_down_to(height) - runs.pours_down_to(floor);
                    best[wanted] = best[wanted].min(best[wanted - taken] + pours);
                }
            }
        }
        best[sought]
    }
}
