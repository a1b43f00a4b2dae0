//! The tables that the search runs on: each state of a colour, with the moves worth trying from it.
//! They are built once for each way in which a colour can start.

use std::cmp::Reverse;
use std::sync::OnceLock;

use super::dominance::{Dominance, NEVER};
use super::graph::{self, Move, Vertex};
use super::placement::{PLACES, Placement};
use crate::Budget;
use crate::budget::Stopped;

/// Moves are tried in four *classes*, in this order: those that need no slack and take no empty
/// cup, those that need no slack but take one, and then the same two among those that need slack.
pub(super) const CLASSES: usize = 4;

/// A placement, with the moves from it that survive pruning.
pub(super) struct State {
    /// The state after each buried place is uncovered.
    uncovered: [Option<&'static State>; PLACES],
    choices: &'static [Choice],
    /// Where each class begins among the choices.
    starts: [u8; CLASSES + 1],
    /// A bit for each class that has a choice.
    pub(super) classes: u8,
    /// Equal for states of one colour that are the same position.
    pub(super) identity: u8,
    /// With less slack than this, the first choice is forced.
    pub(super) forced_below: u8,
    pub(super) bound: u8,
}

/// A move that survives pruning, with the state that it leads to.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub(super) next: &'static State,
    pub(super) step: Move,
    /// The least slack at which the move is tried. With less, it either wastes too much or is
    /// dominated by another move.
    pub(super) needs: u8,
}

impl Choice {
    fn class(&self) -> usize {
        2 * usize::from(self.needs > 0) + usize::from(self.step.empties < 0)
    }
}

/// The moves from a vertex that pruning leaves, each with its next vertex and the slack it needs.
struct Pruned {
    moves: Vec<(Move, usize, u8)>,
    forced_below: u8,
}

impl Pruned {
    fn of(vertex: &Vertex, now: usize, dominance: &mut Dominance) -> Self {
        let mut moves = vertex.moves.clone();
        // A move can be pruned only in favour of one that sorts before it, so two moves that
        // dominate each other are never both left out.
        moves.sort_by_cached_key(|&one| {
            let others = vertex.moves.iter().map(|&other| u32::from(dominance.over(one, other)));
            let power: u32 = others.sum();
            let (step, urgency) = (one.0, dominance.over_waiting(one, now));
            (Reverse(urgency), step.waste, step.empties < 0, Reverse(power))
        });
        let forced_below = moves.first().map_or(0, |&first| dominance.over_waiting(first, now));
        let with_needs = |(index, &(step, next)): (usize, &(Move, usize))| {
            let rivals = moves[..index].iter();
            let needs = rivals.map(|&rival| dominance.over(rival, (step, next)).max(forced_below));
            (step, next, needs.fold(step.waste, u8::max))
        };
        let kept = moves.iter().enumerate().map(with_needs).filter(|&(.., needs)| needs < NEVER);
        Self { moves: kept.collect(), forced_below }
    }
}

impl State {
    /// The state of a colour whose runs are all still buried. There are 97 such placements. The
    /// states that they lead to take about a megabyte in all, which is never freed.
    pub(super) fn buried(start: Placement, budget: &Budget) -> Result<&'static Self, Stopped> {
        /// For each starting placement, all the states that it leads to, with the starting state
        /// last. The list includes states that pruning makes unreachable, which a host program's
        /// leak checker would otherwise report.
        static KNOWN: [OnceLock<Vec<&State>>; Placement::STARTS] = [const { OnceLock::new() }; _];

        let known = &KNOWN[start.start_number()];
        if let Some([.., state]) = known.get().map(Vec::as_slice) {
            return Ok(state);
        }
        let graph = graph::grow(start);
        let mut dominance = Dominance::new(&graph);
        let mut all_pruned = Vec::with_capacity(graph.len());
        for (now, vertex) in graph.iter().enumerate() {
            budget.check()?;
            all_pruned.push(Pruned::of(vertex, now, &mut dominance));
        }
        // States are leaked only inside `get_or_init`, after the last check of the budget. So a
        // thread that is stopped, or that loses a race to build this table, leaks nothing.
        let states = known.get_or_init(|| {
            let mut states: Vec<&State> = Vec::with_capacity(graph.len());
            for (vertex, pruned) in graph.iter().zip(all_pruned) {
                states.push(Box::leak(Box::new(Self::new(vertex, pruned, &states))));
            }
            states
        });
        Ok(states[graph.len() - 1])
    }

    fn new(vertex: &Vertex, pruned: Pruned, earlier: &[&'static State]) -> Self {
        let Pruned { moves, forced_below } = pruned;
        let to_choice =
            |(step, next, needs): (Move, usize, u8)| Choice { next: earlier[next], step, needs };
        let mut choices: Vec<Choice> = moves.into_iter().map(to_choice).collect();
        choices.sort_by_key(|choice| choice.class());
        Self {
            uncovered: vertex.uncovered.map(|next| Some(earlier[next?])),
            starts: std::array::from_fn(|n| choices.partition_point(|one| one.class() < n) as u8),
            classes: choices.iter().fold(0, |classes, choice| classes | 1 << choice.class()),
            choices: Box::leak(choices.into()),
            identity: vertex.identity,
            forced_below,
            bound: vertex.placement.bound(),
        }
    }

    /// The state after a buried place is uncovered.
    #[inline(always)]
    pub(super) fn uncover(&self, place: u8) -> &'static Self {
        self.uncovered[usize::from(place) % PLACES].expect("a run is uncovered once")
    }

    #[inline(always)]
    pub(super) fn choices(&self, class: usize) -> &'static [Choice] {
        &self.choices[self.starts[class].into()..self.starts[class + 1].into()]
    }
}
