//! The exact search for games that waste many pours: each position once, the least waste first.
//!
//! A [depth-first](super::depth_first) search visits a position again with each pour of slack that
//! it is given. This one keeps every position instead, and gives up when they fill its memory.

use rustc_hash::FxHashSet;

use super::chunked_vec::ChunkedVec;
use crate::Budget;
use crate::budget::Stopped;
use crate::water_sort::Pour;

/// A game that can go back to any position that it has been in.
pub(super) trait BestFirstSpace {
    type Step: Copy;
    type Position;

    /// The lower bound at the start.
    fn first_bound(&self) -> u32;

    fn position(&self) -> Self::Position;

    fn go_to(&mut self, position: &Self::Position);

    /// Gives each step that is worth trying, with its [waste](super::space::SearchSpace).
    fn each_step(&mut self, out: impl FnMut(Self::Step, u32));

    /// Gives the fingerprint of the new position, or `None` if the step is known to fail.
    fn take(&mut self, step: Self::Step) -> Option<u128>;

    fn is_won(&self) -> bool;

    /// The pours that these steps make from the start, which is the present position.
    fn pours_of(&mut self, steps: &[Self::Step]) -> Vec<Pour>;
}

/// How a turn ended.
pub(super) enum Explored {
    /// A shortest solution.
    Found(Vec<Pour>),
    Unsolvable,
    Paused,
    OutOfMemory,
}

/// A best-first search of any game.
pub(super) trait AnyBestFirst {
    /// No solution is shorter than this.
    fn lower_bound(&self) -> u32;

    /// Takes about `effort` steps, or fewer if its lower bound comes to be `enough`.
    fn explore(&mut self, effort: u64, enough: u32, budget: &Budget) -> Result<Explored, Stopped>;
}

/// A step from the position with this number.
#[derive(Clone, Copy)]
struct Way<T> {
    from: u32,
    step: T,
}

struct Node<G: BestFirstSpace> {
    position: G::Position,
    /// `None` at the start.
    arrival: Option<Way<G::Step>>,
}

pub(super) struct BestFirst<G: BestFirstSpace> {
    space: G,
    first_bound: u32,
    nodes: ChunkedVec<Node<G>>,
    seen: FxHashSet<u128>,
    /// The ways not yet taken, by their waste since the start.
    waiting: Vec<ChunkedVec<Way<G::Step>>>,
    /// No way is waiting with less.
    waste: usize,
    bytes: usize,
}

/// The memory and the budget are looked at after this many steps.
const BATCH: usize = 128;

impl<G: BestFirstSpace> AnyBestFirst for BestFirst<G> {
    fn lower_bound(&self) -> u32 {
        self.first_bound + self.waste as u32
    }

    fn explore(&mut self, effort: u64, enough: u32, budget: &Budget) -> Result<Explored, Stopped> {
        if self.waiting.is_empty() {
            if self.space.is_won() {
                return Ok(Explored::Found(Vec::new()));
            }
            self.add(None);
        }
        let mut steps_left = effort as usize;
        while steps_left > 0 && self.lower_bound() < enough {
            if self.waste == self.waiting.len() {
                return Ok(Explored::Unsolvable);
            }
            if !self.make_room(budget)? {
                return Ok(Explored::OutOfMemory);
            }
            for _ in 0..BATCH.min(steps_left) {
                let Some(way) = self.waiting[self.waste].pop() else {
                    self.waste += 1;
                    break;
                };
                steps_left -= 1;
                self.space.go_to(&self.nodes[way.from as usize].position);
                if self.space.take(way.step).is_some_and(|key| self.seen.insert(key)) {
                    if self.space.is_won() {
                        return Ok(Explored::Found(self.pours(way)));
                    }
                    self.add(Some(way));
                }
            }
            budget.check()?;
        }
        Ok(Explored::Paused)
    }
}

impl<G: BestFirstSpace> BestFirst<G> {
    pub(super) fn new(space: G, bytes: usize) -> Self {
        let (nodes, seen, waiting) = Default::default();
        Self { first_bound: space.first_bound(), space, nodes, seen, waiting, waste: 0, bytes }
    }

    /// Keeps the present position, unless it is a dead end.
    #[inline(always)]
    fn add(&mut self, arrival: Option<Way<G::Step>>) {
        let (from, mut leads_on) = (self.nodes.len() as u32, false);
        self.space.each_step(|step, waste| {
            let total = self.waste + waste as usize;
            if total >= self.waiting.len() {
                self.waiting.resize_with(total + 1, ChunkedVec::default);
            }
            self.waiting[total].push(Way { from, step });
            leads_on = true;
        });
        if leads_on {
            self.nodes.push(Node { position: self.space.position(), arrival });
        }
    }

    /// For another batch. False if there is not the memory.
    fn make_room(&mut self, budget: &Budget) -> Result<bool, Stopped> {
        // A table has an eighth more places than its capacity, and a byte beside each.
        let table_bytes = |capacity: usize| capacity / 7 * 8 * (size_of::<u128>() + 1);
        let lists = self.nodes.bytes() + self.waiting.iter().map(ChunkedVec::bytes).sum::<usize>();
        let (capacity, free) = (self.seen.capacity(), self.bytes.saturating_sub(lists));
        if self.seen.len() + BATCH <= capacity {
            return Ok(table_bytes(capacity) < free);
        }
        // Growing takes time, so it is done in long strides while memory is plentiful.
        let times = if table_bytes(16 * capacity) < free { 4 } else { 2 };
        let larger = (times * capacity).max(7 * BATCH / 4);
        if table_bytes(capacity + larger) > free {
            return Ok(false);
        }
        let roomier = FxHashSet::with_capacity_and_hasher(larger, Default::default());
        let mut meter = budget.meter();
        for key in std::mem::replace(&mut self.seen, roomier) {
            self.seen.insert(key);
            meter.step()?;
        }
        Ok(true)
    }

    #[cold]
    fn pours(&mut self, last: Way<G::Step>) -> Vec<Pour> {
        let ways = std::iter::successors(Some(last), |way| self.nodes[way.from as usize].arrival);
        let mut steps: Vec<_> = ways.map(|way| way.step).collect();
        steps.reverse();
        self.space.go_to(&self.nodes[0].position);
        self.space.pours_of(&steps)
    }
}
