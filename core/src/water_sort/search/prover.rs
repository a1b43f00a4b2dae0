//! The searches that miss no solution, and so can prove a bound or that there is no way.

use super::beam::Beamed;
use super::depth_first::DepthFirst;
use super::game::{ANY_WASTE, Game};
use crate::Budget;
use crate::budget::Stopped;
use crate::water_sort::Pour;

/// How a dive ended.
pub(super) enum Dive {
    Found(Vec<Pour>),
    /// No solution wastes so little.
    Refuted,
    /// The allowance ran out. The next such dive goes on from the same place.
    Paused,
}

/// The lengths of turns, in positions, that suit a prover.
#[derive(Clone, Copy)]
pub(super) struct Pace {
    /// Most boards need no more than the first.
    pub(super) first_turn: u64,
    /// The beam joins in once a turn is this long.
    pub(super) beam_from: u64,
}

/// Each dive takes the positions that it visits out of `allowance`.
pub(super) trait Prover {
    fn pace(&self) -> Pace;

    /// The lower bound at the start.
    fn bound(&self) -> u32;

    /// Looks for a solution that wastes at most `slack` pours.
    fn dive(&mut self, slack: u32, allowance: &mut u64, budget: &Budget) -> Result<Dive, Stopped>;

    /// Looks for any solution at all.
    fn decide(&mut self, allowance: &mut u64, budget: &Budget) -> Result<Dive, Stopped>;
}

/// One game for the fewest pours and another, set up only when needed, for solvability.
pub(super) struct Paired<G: Game, A: Game, F> {
    pace: Pace,
    bound: u32,
    exact: DepthFirst<G>,
    any_way: F,
    decider: Option<Box<DepthFirst<A>>>,
    decider_bytes: usize,
}

impl<G: Beamed, A: Game, F: Fn() -> A> Paired<G, A, F> {
    pub(super) fn new(
        game: G,
        any_way: F,
        pace: Pace,
        [exact_bytes, decider_bytes]: [usize; 2],
    ) -> Self {
        let (bound, exact) = (game.bound(), DepthFirst::new(game, exact_bytes));
        Self { pace, bound, exact, any_way, decider: None, decider_bytes }
    }
}

impl<G: Game, A: Game, F: Fn() -> A> Prover for Paired<G, A, F> {
    fn pace(&self) -> Pace {
        self.pace
    }

    fn bound(&self) -> u32 {
        self.bound
    }

    fn dive(&mut self, slack: u32, allowance: &mut u64, budget: &Budget) -> Result<Dive, Stopped> {
        self.exact.dive(slack, allowance, budget)
    }

    fn decide(&mut self, allowance: &mut u64, budget: &Budget) -> Result<Dive, Stopped> {
        let set_up = || Box::new(DepthFirst::new((self.any_way)(), self.decider_bytes));
        self.decider.get_or_insert_with(set_up).dive(ANY_WASTE, allowance, budget)
    }
}
