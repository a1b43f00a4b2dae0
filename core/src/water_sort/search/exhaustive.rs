//! Whether a board with cups of different heights can be sorted at all: visit every position.

use super::game::{Game, Step};
use super::sleep::Asleep;
use super::stacks::{Made, Stacks};

/// A game in which no pour counts as waste, so that one dive reaches everything.
#[derive(Clone)]
pub(super) struct Exhaustive<G>(pub(super) G);

impl<'a, G: Game<'a>> Game<'a> for Exhaustive<G> {
    type Set = G::Set;

    const HAS_FREE_CYCLES: bool = true;

    fn stacks(&self) -> &Stacks<'a, G::Set> {
        self.0.stacks()
    }

    fn stacks_mut(&mut self) -> &mut Stacks<'a, G::Set> {
        self.0.stacks_mut()
    }

    fn bound(&self) -> u32 {
        self.0.bound()
    }

    fn position_cost(&self) -> usize {
        self.0.position_cost()
    }

    fn forced(&self, _slack: u32) -> Option<Step> {
        None
    }

    fn steps(&self, _slack: u32, asleep: Asleep<G::Set>, out: &mut Vec<Step>) {
        let first = out.len();
        self.0.steps(u32::MAX, asleep, out);
        out[first..].iter_mut().for_each(|step| step.waste = 0);
    }

    fn make(&mut self, step: Step) -> Made {
        self.0.make(step)
    }

    fn unmake(&mut self, made: &Made) {
        self.0.unmake(made);
    }

    /// Nothing sleeps: a step that only led back to the current path has not truly failed.
    fn after_failure(&self, _step: Step, asleep: Asleep<G::Set>) -> Asleep<G::Set> {
        asleep
    }
}
