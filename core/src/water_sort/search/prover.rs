//! The searches that miss no solution, and so can prove a bound or that there is no way.

use super::beam::BeamSpace;
use super::depth_first::DepthFirst;
use super::space::{ANY_WASTE, Probe, SearchSpace};
use crate::Budget;
use crate::budget::Stopped;

/// The lengths of turns, in positions, that suit a prover.
#[derive(Clone, Copy)]
pub(super) struct Schedule {
    /// Most boards need no more than the first.
    pub(super) first_turn: u64,
    /// The beam joins in once a turn is this long.
    pub(super) beam_from: u64,
}

/// Each dive takes the positions that it visits out of `allowance`.
pub(super) trait Prover {
    fn schedule(&self) -> Schedule;

    /// The lower bound at the start.
    fn bound(&self) -> u32;

    /// Looks for a solution that wastes at most `slack` pours.
    fn probe(&mut self, slack: u32, allowance: &mut u64, budget: &Budget)
    -> Result<Probe, Stopped>;

    /// Looks for any solution at all.
    fn decide(&mut self, allowance: &mut u64, budget: &Budget) -> Result<Probe, Stopped>;
}

/// One game for the fewest pours and another, set up only when needed, for solvability.
pub(super) struct DepthFirstProver<G: SearchSpace, A: SearchSpace, F> {
    schedule: Schedule,
    bound: u32,
    exact: DepthFirst<G>,
    any_way: F,
    decider: Option<Box<DepthFirst<A>>>,
    decider_bytes: usize,
}

impl<G: BeamSpace, A: SearchSpace, F: Fn() -> A> DepthFirstProver<G, A, F> {
    pub(super) fn new(
        space: G,
        any_way: F,
        schedule: Schedule,
        [exact_bytes, decider_bytes]: [usize; 2],
    ) -> Self {
        let (bound, exact) = (space.bound(), DepthFirst::new(space, exact_bytes));
        Self { schedule, bound, exact, any_way, decider: None, decider_bytes }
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
        allowance: &mut u64,
        budget: &Budget,
    ) -> Result<Probe, Stopped> {
        self.exact.probe(slack, allowance, budget)
    }

    fn decide(&mut self, allowance: &mut u64, budget: &Budget) -> Result<Probe, Stopped> {
        let set_up = || Box::new(DepthFirst::new((self.any_way)(), self.decider_bytes));
        self.decider.get_or_insert_with(set_up).probe(ANY_WASTE, allowance, budget)
    }
}
