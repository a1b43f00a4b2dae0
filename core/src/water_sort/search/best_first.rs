//! A* with a bucket queue: the exact search for boards whose solutions waste many pours.
//!
//! The [depth-first](super::depth_first) search visits a position again each time that its slack is
//! raised. This search expands each position once, in order of waste. To do so it must keep every
//! position, and it gives up when they fill its memory. The queue holds steps rather than
//! positions, so a position is built only when its turn comes.

use rustc_hash::FxHashSet;

use super::chunked_vec::ChunkedVec;
use crate::Budget;
use crate::budget::Stopped;
use crate::water_sort::Pour;

/// A search space that can jump to any position that it has been in.
pub(super) trait BestFirstSpace {
    type Step: Copy;
    type Position;

    /// The lower bound at the start.
    fn first_bound(&self) -> u32;

    fn position(&self) -> Self::Position;

    fn go_to(&mut self, position: &Self::Position);

    /// Gives each step that is worth trying, with its [waste](super::space::SearchSpace).
    fn each_step(&mut self, out: impl FnMut(Self::Step, u32));

    /// Makes a step. Gives the hash of the new position, or `None` if the step is known to fail.
    fn take(&mut self, step: Self::Step) -> Option<u128>;

    fn is_won(&self) -> bool;

    /// The pours that these steps stand for. The space must be at the starting position.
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

/// A [`BestFirst`] search with the type of its search space erased.
pub(super) trait AnyBestFirst {
    /// No solution is shorter than this.
    fn lower_bound(&self) -> u32;

    /// Takes about `effort` steps, stopping sooner if the lower bound reaches `enough`.
    fn explore(&mut self, effort: u64, enough: u32, budget: &Budget) -> Result<Explored, Stopped>;
}

/// An edge of the search graph: a step from the node whose index is `from`.
#[derive(Clone, Copy)]
struct Edge<T> {
    from: u32,
    step: T,
}

struct Node<G: BestFirstSpace> {
    position: G::Position,
    /// The edge by which the position was first reached. `None` for the starting position.
    arrival: Option<Edge<G::Step>>,
}

pub(super) struct BestFirst<G: BestFirstSpace> {
    space: G,
    first_bound: u32,
    nodes: ChunkedVec<Node<G>>,
    seen: FxHashSet<u128>,
    /// The bucket queue: the edges not yet followed, indexed by their total waste since the start.
    buckets: Vec<ChunkedVec<Edge<G::Step>>>,
    /// The index of the current bucket. All the buckets before it are empty.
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
        if self.buckets.is_empty() {
            if self.space.is_won() {
                return Ok(Explored::Found(Vec::new()));
            }
            self.add(None);
        }
        let mut steps_left = effort as usize;
        while steps_left > 0 && self.lower_bound() < enough {
            if self.waste == self.buckets.len() {
                return Ok(Explored::Unsolvable);
            }
            if !self.make_room(budget)? {
                return Ok(Explored::OutOfMemory);
            }
            for _ in 0..BATCH.min(steps_left) {
                let Some(edge) = self.buckets[self.waste].pop() else {
                    self.waste += 1;
                    break;
                };
                steps_left -= 1;
                self.space.go_to(&self.nodes[edge.from as usize].position);
                if self.space.take(edge.step).is_some_and(|key| self.seen.insert(key)) {
                    if self.space.is_won() {
                        return Ok(Explored::Found(self.pours(edge)));
                    }
                    self.add(Some(edge));
                }
            }
            budget.check()?;
        }
        Ok(Explored::Paused)
    }
}

impl<G: BestFirstSpace> BestFirst<G> {
    pub(super) fn new(space: G, bytes: usize) -> Self {
        let (nodes, seen, buckets) = Default::default();
        Self { first_bound: space.first_bound(), space, nodes, seen, buckets, waste: 0, bytes }
    }

    /// Queues the steps from the current position, and stores the position unless it has none.
    #[inline(always)]
    fn add(&mut self, arrival: Option<Edge<G::Step>>) {
        let (from, mut leads_on) = (self.nodes.len() as u32, false);
        self.space.each_step(|step, waste| {
            let total = self.waste + waste as usize;
            if total >= self.buckets.len() {
                self.buckets.resize_with(total + 1, ChunkedVec::default);
            }
            self.buckets[total].push(Edge { from, step });
            leads_on = true;
        });
        if leads_on {
            self.nodes.push(Node { position: self.space.position(), arrival });
        }
    }

    /// Makes room in `seen` for another batch of steps. Gives false if memory does not allow it.
    fn make_room(&mut self, budget: &Budget) -> Result<bool, Stopped> {
        // A hash set fills at most seven eighths of its slots, and keeps a control byte for each.
        let table_bytes = |capacity: usize| capacity / 7 * 8 * (size_of::<u128>() + 1);
        let lists = self.nodes.bytes() + self.buckets.iter().map(ChunkedVec::bytes).sum::<usize>();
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
    fn pours(&mut self, last: Edge<G::Step>) -> Vec<Pour> {
        let edges =
            std::iter::successors(Some(last), |edge| self.nodes[edge.from as usize].arrival);
        let mut steps: Vec<_> = edges.map(|edge| edge.step).collect();
        steps.reverse();
        self.space.go_to(&self.nodes[0].position);
        self.space.pours_of(&steps)
    }
}
