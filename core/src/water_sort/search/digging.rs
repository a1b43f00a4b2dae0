//! The engine that decides whether a board has any solution, for the boards that [`DigState`]
//! covers. It has far fewer positions than the board does, so it is quick to prove a board
//! unsolvable.

use super::sleep_set::SleepSet;
use super::space::SearchSpace;
use super::zobrist::{Zobrist, zobrist};
use crate::water_sort::packed::{DigState, Run, RunTable, TopRuns};
use crate::water_sort::sets::{Array, CupSet, PerColor};
use crate::water_sort::{Board, Pour};

/// A search space in which a step names a cup, and digs out that cup's top run. No step has waste.
pub(super) struct Digging<'a> {
    run_table: &'a RunTable,
    zobrist: &'static Zobrist,
    cups: TopRuns<u128>,
    state: DigState,
    /// Positive for each colour that is *settled*: it already takes up as many pure cups as it will
    /// fill in the end, and will go on needing them whatever else is uncovered.
    ///
    /// The value is one cupful, less all of the colour that mixed cups could still hold. It never
    /// falls as cups are dug.
    settled: PerColor<i16>,
    /// Each cup that was dug, with the run that it lost.
    path: Vec<(u8, Run)>,
    now: Checkpoint,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Checkpoint {
    key: u128,
    mixed: u128,
    /// The digs that are asleep. One that takes a free cup counts as a pour into an empty cup.
    asleep: SleepSet<u128>,
    depth: usize,
}

impl<'a> Digging<'a> {
    pub(super) fn new(board: &Board, run_table: &'a RunTable) -> Self {
        let cups = TopRuns::new(board, run_table);
        let mut space = Self {
            run_table,
            zobrist: zobrist(),
            state: DigState::new(&cups.tops.0[..board.cups.len()]),
            cups,
            settled: Array([board.cups[0].capacity() as i16; 64]),
            path: Vec::new(),
            now: Checkpoint::default(),
        };
        for cup in 0..board.cups.len() as u8 {
            let top = space.cups.tops[cup];
            if !top.is_pure() {
                space.now.mixed |= u128::of(cup);
                for run in run_table.runs(cup, top) {
                    space.settled[run.color] +=
                        DigState::excess_of(run) * i16::from(!run.is_pure()) - i16::from(run.len());
                }
            }
        }
        space.dig_settled();
        space
    }

    #[inline(always)]
    fn needs_a_cup(&self, cup: u8) -> bool {
        self.state.needs_a_cup(self.cups.tops[cup])
    }

    /// Updates the counts for digging out the run `dug`, which uncovers `left`. `sign` is 1 to make
    /// the dig, or -1 to take it back.
    #[inline(always)]
    fn account(&mut self, dug: Run, left: Run, sign: i16) {
        self.state.dig(dug, left, sign);
        self.settled[dug.color] += sign * i16::from(dug.headroom());
        self.settled[left.color] += sign * i16::from(left.is_pure()) * i16::from(left.height);
    }

    #[inline(always)]
    fn dig(&mut self, cup: u8) {
        let leaves_a_free_cup = self.state.free_cups() > i16::from(self.needs_a_cup(cup));
        let dug = self.cups.tops[cup];
        let left = self.run_table.under(cup, dug);
        self.cups.set(cup, left);
        self.account(dug, left, 1);
        self.path.push((cup, dug));
        let related = self.cups.showing[dug.color] | self.cups.showing[left.color];
        self.now = Checkpoint {
            key: self.now.key.wrapping_add(self.zobrist.of_mixed(cup, dug)),
            mixed: self.now.mixed ^ u128::of(cup).when(left.is_pure()),
            asleep: self.now.asleep.after(related, leaves_a_free_cup),
            depth: self.path.len(),
        };
    }

    /// Digs out every top run of a settled colour. This loses no solution, because such a dig takes
    /// no cup now or later, and what it uncovers can only help. Gives false if one of these digs is
    /// asleep, and so is already known to fail.
    #[inline(always)]
    fn dig_settled(&mut self) -> bool {
        let is_settled = |space: &Self, cup: u8| space.settled[space.cups.tops[cup].color] > 0;
        while let Some(cup) = self.now.mixed.cups().find(|&cup| is_settled(self, cup)) {
            if self.now.asleep.onto_color.has(cup) {
                return false;
            }
            self.dig(cup);
        }
        true
    }
}

impl SearchSpace for Digging<'_> {
    type Step = u8;
    type Checkpoint = Checkpoint;

    fn checkpoint(&self) -> Checkpoint {
        self.now
    }

    #[inline(always)]
    fn rewind(&mut self, checkpoint: &Checkpoint) {
        while self.path.len() > checkpoint.depth
            && let Some((cup, dug)) = self.path.pop()
        {
            self.account(dug, self.cups.tops[cup], -1);
            self.cups.set(cup, dug);
        }
        self.now = *checkpoint;
    }

    fn key(&self) -> Option<u128> {
        Some(self.now.key)
    }

    fn is_finished(&self) -> bool {
        self.now.mixed == 0
    }

    #[inline(always)]
    fn steps(&mut self, _slack: u32, out: &mut Vec<u8>) {
        let awake = self.now.mixed & !self.now.asleep.onto_color & !self.now.asleep.into_empty;
        let costly =
            awake.cups().fold(0, |set, cup| set | u128::of(cup).when(self.needs_a_cup(cup)));
        out.extend(costly.when(self.state.free_cups() > 0).cups().chain((awake & !costly).cups()));
    }

    #[inline(always)]
    fn make(&mut self, cup: u8, _slack: u32) -> Option<u32> {
        self.dig(cup);
        self.dig_settled().then_some(0)
    }

    #[inline(always)]
    fn note_tried(&self, cup: u8, Checkpoint { asleep, .. }: &mut Checkpoint) {
        let group =
            if self.needs_a_cup(cup) { &mut asleep.into_empty } else { &mut asleep.onto_color };
        *group |= u128::of(cup);
    }

    /// The digs made, each written as a pour from its cup to itself.
    /// [`witness`](crate::water_sort::packed::witness) turns them into real pours.
    fn pours(&self) -> Vec<Pour> {
        self.path.iter().map(|&(cup, _)| Pour { from: cup.into(), to: cup.into() }).collect()
    }

    fn path_bytes(&self) -> usize {
        size_of_val(&self.path[..])
    }
}
