//! The exhaustive searches. They miss no solution, so their failure proves a lower bound, or that
//! the board is unsolvable.

use super::beam::BeamSpace;
use super::depth_first::DepthFirst;
use super::space::{ANY_WASTE, Probe, SearchSpace};
use crate::Budget;
use crate::budget::Stopped;

/// The lengths of the [portfolio](super::portfolio)'s turns that suit a prover, in positions.
#[derive(Clone, Copy)]
pub(super) struct Schedule {
    /// The length of the first turn, which is enough for most boards.
    pub(super) first_turn: u64,
    /// The beam joins in once a turn is this long.
    pub(super) beam_from: u64,
    /// Whether solvable boards often waste many pours, so that waste is no sign of an unsolvable one.
    pub(super) expects_waste: bool,
}

/// An exhaustive search that can be paused. Each call subtracts the positions that it visits from
/// `positions_left`, and pauses when that reaches zero.
pub(super) trait Prover {
    fn schedule(&self) -> Schedule;

    /// The lower bound at the start.
    fn bound(&self) -> u32;

    /// Looks for a solution that wastes at most `slack` pours.
    fn probe(
        &mut self,
        slack: u32,
        positions_left: &mut u64,
        budget: &Budget,
    ) -> Result<Probe, Stopped>;

    /// Looks for any solution at all.
    fn decide(&mut self, positions_left: &mut u64, budget: &Budget) -> Result<Probe, Stopped>;
}

/// A prover made of two depth-first searches, each over its own search space.
pub(super) struct DepthFirstProver<G: SearchSpace, A: SearchSpace, F> {
    schedule: Schedule,
    bound: u32,
    /// The search for the fewest pours.
    exact: DepthFirst<G>,
    /// Builds the search space for `decider`.
    decider_space: F,
    /// The search for any solution. It is built on first use, since most boards never need it.
    decider: Option<Box<DepthFirst<A>>>,
    decider_bytes: usize,
}

impl<G: BeamSpace, A: SearchSpace, F: Fn() -> A> DepthFirstProver<G, A, F> {
    pub(super) fn new(
        space: G,
        decider_space: F,
        schedule: Schedule,
        [exact_bytes, decider_bytes]: [usize; 2],
    ) -> Self {
        let (bound, exact) = (space.bound(), DepthFirst::new(space, exact_bytes));
        Self { schedule, bound, exact, decider_space, decider: None, decider_bytes }
    }
}

impl<G: SearchSpace, A: SearchSpace, F: Fn() -> A> Prover for DepthFirstProver<G, A, F> {
    fn schedule(&self) -> Schedule {
        self.schedule
    }

    fn bound(&self) -> u32 {
        self.bound
    }

    fn probe(
        &mut self,
        slack: u32,
        positions_left: &mut u64,
        budget: &Budget,
    ) -> Result<Probe, Stopped> {
        self.exact.probe(slack, positions_left, budget)
    }

    fn decide(&mut self, positions_left: &mut u64, budget: &Budget) -> Result<Probe, Stopped> {
        let set_up = || Box::new(DepthFirst::new((self.decider_space)(), self.decider_bytes));
        self.decider.get_or_insert_with(set_up).probe(ANY_WASTE, positions_left, budget)
    }
}
