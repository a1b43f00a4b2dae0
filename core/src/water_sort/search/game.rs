//! What the searches need to know about one variant of the puzzle.

use super::sets::CupSet;
use super::sleep::Asleep;
use super::stacks::{Made, Stacks};

/// A pour worth trying.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub(super) from: u8,
    pub(super) to: u8,
    /// One more than the change in the lower bound: 0 for a pour that lowers it.
    pub(super) waste: u8,
}

/// A position with a lower bound on the pours left, which one pour lowers by at most one.
///
/// A solution's length is therefore the first bound plus the waste of its pours. `slack` is the
/// waste that a search can still afford.
pub(super) trait Game<'a>: Clone {
    type Set: CupSet;

    /// Whether steps without waste can lead back to the same position.
    const HAS_FREE_CYCLES: bool = false;

    /// How many pours of progress the beam would give up to save one of waste.
    const WASTE_WEIGHT: i32 = 8;

    fn stacks(&self) -> &Stacks<'a, Self::Set>;

    fn stacks_mut(&mut self) -> &mut Stacks<'a, Self::Set>;

    fn bound(&self) -> u32;

    /// How many of a budget's steps it takes to visit one position.
    #[inline(always)]
    fn position_cost(&self) -> usize {
        1
    }

    /// A pour without waste that some solution within `slack` starts with, if there is any.
    fn forced(&self, slack: u32) -> Option<Step>;

    /// Adds the pours that `slack` affords, the most promising last. If a shortest solution is
    /// within `slack`, one of them starts one.
    fn steps(&self, slack: u32, asleep: Asleep<Self::Set>, out: &mut Vec<Step>);

    /// Under ball rules, the same move again, if the run that `made` took from has more to give.
    #[inline(always)]
    fn again(&self, _made: &Made) -> Option<Step> {
        None
    }

    fn make(&mut self, step: Step) -> Made;

    /// Takes back the last pour, except for the summary, which the caller restores.
    fn unmake(&mut self, made: &Made);

    /// Whether every cup is empty or full of one colour.
    #[inline(always)]
    fn is_finished(&self) -> bool {
        let stacks = self.stacks();
        (stacks.summary.mixed | stacks.hosts()).lowest().is_none()
    }

    /// What sleeps at this position once `step` has failed here.
    #[inline(always)]
    fn after_failure(&self, step: Step, asleep: Asleep<Self::Set>) -> Asleep<Self::Set> {
        asleep.with(step, self.stacks())
    }

    /// Makes a step, and wakes the cups that it concerns.
    #[inline(always)]
    fn make_and_wake(&mut self, step: Step, asleep: &mut Asleep<Self::Set>) -> Made {
        let made = self.make(step);
        let stacks = self.stacks();
        let stayed_empty = stacks.empty() & !Self::Set::of(made.from);
        *asleep = asleep.after(&made, stayed_empty.lowest().is_some(), stacks);
        made
    }
}

/// Moves the steps that waste less to the end, where they are tried first.
#[inline(always)]
pub(super) fn least_waste_last(steps: &mut [Step], slack: u32) {
    if slack > 0 {
        steps.sort_by_key(|step| std::cmp::Reverse(step.waste));
    }
}
