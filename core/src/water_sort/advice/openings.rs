//! Finds *openings*, which are the ways to uncover the next unknown layer. A player can plan a
//! whole opening in advance, because nothing before its last step depends on what is hidden.

use std::collections::BinaryHeap;
use std::rc::Rc;

use rustc_hash::FxHashSet;

use crate::Budget;
use crate::budget::{Meter, Stopped};
use crate::water_sort::board::{Board, Cup, Pour};

/// Once one opening has been found, the search for more stops at this many positions.
const LIMIT_ONCE_FOUND: usize = 3000;
const MOST_OPENINGS: usize = 32;
/// The most work that playing all the openings out on one sample should take.
const WORK_PER_SAMPLE: usize = 1_000_000;

/// A board with a colour for every layer, and which of those the player does not know.
#[derive(Clone)]
pub(super) struct Sample {
    pub(super) board: Rc<Board>,
    /// For each cup, a bit for each unknown layer.
    pub(super) unknown: Rc<[u32]>,
}

impl Sample {
    pub(super) fn new(seen: &Board, board: Board) -> Self {
        Self { board: board.into(), unknown: seen.cups.iter().map(Cup::unknown).collect() }
    }
}

/// A simulated game in progress on a [`Sample`]. Its ratings must depend only on what the player
/// would know.
pub(super) trait Playout: Clone {
    /// How many of the openings that end at one cup are worth comparing.
    const OPENINGS_PER_CUP: usize;

    fn new(sample: &Sample) -> Self;

    /// Gives each legal step with a rating. A higher one is likelier to be good.
    fn steps(&self, each: impl FnMut(Pour, i32));

    fn make(&mut self, step: Pour);

    /// How many layers are still unknown.
    fn unknown(&self) -> u32;

    /// Whether the goal is met with layers still unknown, as one that names its cups can be.
    fn is_won_early(&self) -> bool {
        false
    }

    /// How good the position looks, on the scale of the steps' ratings.
    fn evaluation(&self) -> i32;

    /// A hash that is equal for equivalent positions.
    fn key(&self) -> u128;

    /// Whether the game is won or lost, if that can be said with no more steps.
    fn verdict(&self, budget: &Budget) -> Result<Option<bool>, Stopped>;

    /// How many positions the simulated player's search may reach once it has found an opening, in
    /// the hope of a better one.
    fn limit_once_found(&self) -> usize;

    /// The work of visiting one position, in units of a few nanoseconds.
    fn cost(&self) -> usize;

    /// The heap memory that a copy of it holds.
    fn heap_bytes(&self) -> usize;
}

/// A step from a position that the search has reached.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Edge {
    /// The step's priority: the value of its position plus its own rating. Higher is tried first.
    merit: i32,
    position: u32,
    from: u8,
    to: u8,
}

impl Edge {
    fn step(self) -> Pour {
        Pour { from: self.from.into(), to: self.to.into() }
    }
}

/// A position that the search has reached, and the edge that led to it.
struct Reached<G> {
    playout: G,
    by: Option<Edge>,
    depth: i32,
}

/// A greedy best-first search for openings. One planner serves many searches, so that its
/// allocations are reused.
pub(super) struct Planner<'a, G> {
    reached: Vec<Reached<G>>,
    edges: BinaryHeap<Edge>,
    keys: FxHashSet<u128>,
    /// The edges that uncover an unknown layer, or win.
    found: Vec<Edge>,
    /// Whether it ignores all ratings, and so finds the shortest ways first.
    is_breadth_first: bool,
    budget: &'a Budget,
    meter: Meter<'a>,
    /// The sum of the costs of all that was visited.
    pub(super) work: usize,
}

impl<'a, G: Playout> Planner<'a, G> {
    pub(super) fn new(budget: &'a Budget) -> Self {
        let (reached, edges, keys, found) = Default::default();
        let meter = budget.meter();
        Self { reached, edges, keys, found, is_breadth_first: false, budget, meter, work: 0 }
    }

    /// The position after the opening that looks best, if one is found among `most` positions.
    pub(super) fn advance(&mut self, start: G, most: usize) -> Result<Option<G>, Stopped> {
        let limit_once_found = start.limit_once_found();
        self.search(start, limit_once_found, most)?;
        Ok(self.found.iter().max().map(|edge| self.after(*edge)))
    }

    /// Fills `found`. The search visits up to `most` positions, or only up to `limit_once_found` if
    /// it has found something.
    fn search(&mut self, start: G, limit_once_found: usize, most: usize) -> Result<(), Stopped> {
        let (unknown, cost) = (start.unknown(), start.cost());
        // A list that grows by doubling takes up to three times the room of what it holds.
        let position_bytes = 3 * (size_of::<Reached<G>>() + size_of::<u128>()) + start.heap_bytes();
        self.reached.clear();
        self.edges.clear();
        self.keys.clear();
        self.found.clear();
        self.visit(Reached { playout: start, by: None, depth: 0 });
        while let Some(edge) = self.edges.pop() {
            self.work += cost;
            self.meter.steps(1 + cost / 256)?;
            let playout = self.after(edge);
            if playout.unknown() < unknown
                || playout.is_won_early()
                || unknown == 0 && playout.verdict(self.budget)? == Some(true)
            {
                self.found.push(edge);
            } else if self.keys.insert(playout.key()) {
                let depth = self.reached[edge.position as usize].depth + 1;
                self.visit(Reached { playout, by: Some(edge), depth });
            }
            if self.reached.len()
                > if self.found.is_empty() { most } else { limit_once_found.min(most) }
            {
                break;
            }
            let edge_bytes = 3 * size_of::<Edge>() * (self.edges.len() + self.found.len());
            if self.reached.len() * position_bytes + edge_bytes > self.budget.bytes() {
                return Err(Stopped);
            }
        }
        Ok(())
    }

    fn visit(&mut self, reached: Reached<G>) {
        let (position, evaluation) = (self.reached.len() as u32, reached.playout.evaluation());
        reached.playout.steps(|Pour { from, to }, rating| {
            let (from, to) = (from as u8, to as u8);
            let promise = if self.is_breadth_first { 0 } else { evaluation + rating };
            self.edges.push(Edge { merit: promise - reached.depth, position, from, to });
        });
        self.reached.push(reached);
    }

    fn after(&self, edge: Edge) -> G {
        let mut playout = self.reached[edge.position as usize].playout.clone();
        playout.make(edge.step());
        playout
    }

    fn steps_to(&self, last: Edge) -> Vec<Pour> {
        let back =
            std::iter::successors(Some(last), |edge| self.reached[edge.position as usize].by);
        let mut steps: Vec<Pour> = back.map(Edge::step).collect();
        steps.reverse();
        steps
    }
}

/// A shortest way to meet the goal that uncovers no unknown layer, if there is one among the
/// positions nearest to the start.
pub(super) fn sure_win<G: Playout>(
    seen: &Sample,
    budget: &Budget,
) -> Result<Option<Vec<Pour>>, Stopped> {
    let (mut planner, start) = (Planner::new(budget), G::new(seen));
    if start.is_won_early() {
        return Ok(Some(Vec::new()));
    }
    planner.is_breadth_first = true;
    let most = (WORK_PER_SAMPLE / start.cost()).min(LIMIT_ONCE_FOUND);
    planner.search(start, most, most)?;
    let win = planner.found.iter().find(|&&edge| planner.after(edge).is_won_early());
    Ok(win.map(|&edge| planner.steps_to(edge)))
}

/// The most promising openings, the best-looking first. An empty list proves that no layer can be
/// uncovered and the goal cannot be met, because the search does not give up until it has found one.
pub(super) fn openings<G: Playout>(
    seen: &Sample,
    budget: &Budget,
) -> Result<Vec<Vec<Pour>>, Stopped> {
    let (mut planner, start, cups) = (Planner::new(budget), G::new(seen), seen.board.cups.len());
    // Larger boards get fewer positions and fewer openings, for the same work.
    let most = MOST_OPENINGS.min(1 + WORK_PER_SAMPLE / (start.cost() * start.unknown() as usize));
    let limit_once_found = LIMIT_ONCE_FOUND.min(LIMIT_ONCE_FOUND * 100 / start.cost());
    planner.search(start, limit_once_found, usize::MAX)?;
    let (mut best, mut counts) = (BinaryHeap::from(planner.found.split_off(0)), vec![0; cups]);
    let varied = std::iter::from_fn(|| best.pop()).filter(|edge| {
        counts[usize::from(edge.from)] += 1;
        counts[usize::from(edge.from)] <= G::OPENINGS_PER_CUP
    });
    Ok(varied.take(most).map(|edge| planner.steps_to(edge)).collect())
}
