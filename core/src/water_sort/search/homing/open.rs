//! The game with its homes left open, for a best-first search.
//!
//! A few colours can be shared out among many cups in so many ways that choosing homes costs more
//! than it saves. Left open, the positions are just those of the plain rules.

use super::{Homing, Mark, Step};
use crate::water_sort::Pour;
use crate::water_sort::search::best_first::Roaming;
use crate::water_sort::search::game::Game;
use crate::water_sort::search::memo::MOST_SLACK;
use crate::water_sort::search::sets::CupSet;
use crate::water_sort::search::stacks::Top;

/// Larger boards have too many positions to keep.
pub(crate) const MOST_OPEN_CUPS: usize = 16;

pub(crate) struct Open<'a, S> {
    game: Homing<'a, S>,
    steps: Vec<Step>,
}

impl<'a, S: CupSet> Open<'a, S> {
    pub(crate) fn new(facts: &'a super::Facts<'a, S>) -> Self {
        Self { game: Homing::left_open(facts), steps: Vec::new() }
    }
}

impl<S: CupSet> Roaming for Open<'_, S> {
    type Step = Step;
    type Position = (Mark<S>, [Top; MOST_OPEN_CUPS]);

    fn first_bound(&self) -> u32 {
        self.game.lower_bound()
    }

    fn position(&self) -> Self::Position {
        (self.game.now, std::array::from_fn(|cup| self.game.stacks.tops.0[cup]))
    }

    #[inline]
    fn go_to(&mut self, (mark, tops): &Self::Position) {
        for (cup, &top) in (0..).zip(&tops[..self.game.facts.cups.len()]) {
            self.game.stacks.set(cup, top);
        }
        self.game.now = *mark;
        self.game.path.clear();
    }

    #[inline(always)]
    fn each_step(&mut self, mut out: impl FnMut(Step, u32)) {
        self.game.list_steps(MOST_SLACK, &mut self.steps);
        self.steps.drain(..).for_each(|step| out(step, step.waste.into()));
    }

    #[inline(always)]
    fn take(&mut self, step: Step) -> Option<u128> {
        self.game.make(step, MOST_SLACK).map(|_| self.game.now.key)
    }

    #[inline(always)]
    fn is_won(&self) -> bool {
        self.game.is_finished()
    }

    fn pours_of(&mut self, steps: &[Step]) -> Vec<Pour> {
        for &step in steps {
            self.take(step);
        }
        self.game.pours()
    }
}
