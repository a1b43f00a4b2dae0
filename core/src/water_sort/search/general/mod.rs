//! The engine for a board that no tuned engine claims. It plays by the plain rules of
//! [`Board`] and tries every legal pour, so it is exact for any mechanic that the board knows.
//!
//! [`bound`] is its lower bound, which counts [`runs`] and has a part of its own for a
//! [`named_goal`]. [`hasher`] tells its positions apart.

mod bound;
mod hasher;
mod named_goal;
mod runs;

pub(super) use bound::Bound;
pub(super) use hasher::PositionHasher;

use super::beam::{BeamSpace, water_score};
use super::space::{ANY_WASTE, SearchSpace};
use crate::water_sort::sets::CupSet;
use crate::water_sort::{Board, Cup, Pour, Poured, Rules};

#[derive(Clone)]
pub(super) struct General<'a> {
    hasher: &'a PositionHasher,
    bound: &'a Bound,
    board: Board,
    path: Vec<(Pour, Poured)>,
    now: Checkpoint,
}

#[derive(Clone, Copy)]
pub(super) struct Checkpoint {
    /// The lower bound on the pours left. It falls by at most one with each pour, so that no step
    /// has a waste below zero.
    bound: u32,
    depth: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Step {
    from: u8,
    to: u8,
    waste: u8,
    /// The bound from the runs afterwards, which orders steps of equal waste.
    runs_left: u16,
}

impl<'a> General<'a> {
    pub(super) fn new(board: &Board, bound: &'a Bound, hasher: &'a PositionHasher) -> Self {
        let now = Checkpoint { bound: bound.of_runs(board).max(bound.of_waiting(board)), depth: 0 };
        Self { hasher, bound, board: board.clone(), path: Vec::new(), now }
    }

    /// The cups that have a twin before them. A pour that uses one is the mirror image of a pour
    /// that uses the twin, unless it is between the two.
    fn later_twins(&self) -> u128 {
        let is_twin = |&cup: &usize| (0..cup).any(|it| self.hasher.are_twins(&self.board, it, cup));
        (0..self.board.cups.len()).filter(is_twin).fold(0, |all, cup| all | 1 << cup)
    }
}

impl SearchSpace for General<'_> {
    type Step = Step;
    type Checkpoint = Checkpoint;

    fn checkpoint(&self) -> Checkpoint {
        self.now
    }

    fn rewind(&mut self, checkpoint: &Checkpoint) {
        for (pour, poured) in self.path.drain(checkpoint.depth..).rev() {
            self.board.unpour(&pour, &poured);
        }
        self.now = *checkpoint;
    }

    /// Slack is counted from the bound, so a position with another bound is another entry.
    fn key(&self) -> Option<u128> {
        Some(self.hasher.hash(&self.board).wrapping_add(self.now.bound.into()))
    }

    fn is_finished(&self) -> bool {
        self.board.is_won()
    }

    fn steps(&mut self, slack: u32, out: &mut Vec<Step>) {
        let (first, twins) = (out.len(), self.later_twins());
        let is_mirrored = |pour: &Pour| {
            twins.has(pour.from as u8)
                || twins.has(pour.to as u8)
                    && !self.hasher.are_twins(&self.board, pour.from, pour.to)
        };
        let pours = self.board.legal_pours().filter(|pour| !is_mirrored(pour));
        out.extend(pours.map(|Pour { from, to }| Step {
            from: from as u8,
            to: to as u8,
            waste: 0,
            runs_left: 0,
        }));
        for step in &mut out[first..] {
            let pour = step.pour();
            let Ok(poured) = self.board.pour(&pour) else { continue };
            let runs_left = self.bound.of_runs(&self.board);
            let bound = runs_left.max(self.bound.of_waiting(&self.board));
            step.waste = (bound + 1).saturating_sub(self.now.bound).min(255) as u8;
            step.runs_left = runs_left as u16;
            self.board.unpour(&pour, &poured);
        }
        out[first..].sort_by_key(|step| std::cmp::Reverse((step.waste, step.runs_left)));
        let too_dear = out[first..].partition_point(|step| u32::from(step.waste) > slack);
        out.drain(first..first + too_dear);
    }

    fn make(&mut self, step: Step, slack: u32) -> Option<u32> {
        let pour = step.pour();
        self.path.push((pour, self.board.pour(&pour).ok()?));
        // Where waste is not counted, the bound must not depend on the path, or a position would
        // be searched again for each bound that it can be reached with.
        let bound = match slack {
            ANY_WASTE => u32::from(step.runs_left).max(self.bound.of_waiting(&self.board)),
            _ => self.now.bound + u32::from(step.waste) - 1,
        };
        self.now = Checkpoint { bound, depth: self.path.len() };
        Some(step.waste.into())
    }

    fn pours(&self) -> Vec<Pour> {
        self.path.iter().map(|&(pour, _)| pour).collect()
    }

    fn path_bytes(&self) -> usize {
        size_of_val(&self.path[..])
    }

    fn position_cost(&self) -> usize {
        self.board.cups.len().pow(3) / 2048 + 1
    }
}

impl BeamSpace for General<'_> {
    fn bound(&self) -> u32 {
        self.now.bound
    }

    fn score(&self, waste: u32) -> i32 {
        let count = |test: fn(&&Cup) -> bool| self.board.cups.iter().filter(test).count() as u32;
        let (empty, mixed) = (count(|cup| cup.is_empty()), count(|cup| cup.runs() > 1));
        water_score(waste, self.path.len(), empty, mixed)
    }

    fn is_stepwise(&self) -> bool {
        self.board.rules == Rules::Ball
    }

    fn has_empty_cup(&self) -> bool {
        self.board.cups.iter().any(|cup| cup.is_empty() && cup.lock().is_none())
    }

    fn wake_all(&mut self) {}

    fn heap_bytes(&self, pours: usize) -> usize {
        size_of_val(&self.board.cups[..]) + 2 * pours * size_of::<(Pour, Poured)>()
    }
}

impl Step {
    fn pour(self) -> Pour {
        Pour { from: self.from.into(), to: self.to.into() }
    }
}
