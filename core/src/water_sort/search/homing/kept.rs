//! The game in the form that a best-first search needs, which can go back to any position.

use super::{Allowance, Homing, Mark, Step};
use crate::water_sort::Pour;
use crate::water_sort::search::best_first::Roaming;
use crate::water_sort::search::game::Game;
use crate::water_sort::search::memo::MOST_SLACK;
use crate::water_sort::search::sets::CupSet;
use crate::water_sort::search::stacks::Top;

/// Larger boards have too many positions to keep.
pub(crate) const MOST_KEPT_CUPS: usize = 16;

pub(crate) struct Kept<'a, S> {
    game: Homing<'a, S>,
    steps: Vec<Step>,
}

impl<'a, S: CupSet> Kept<'a, S> {
    pub(crate) fn new(game: Homing<'a, S>) -> Self {
        Self { game, steps: Vec::new() }
    }
}

impl<S: CupSet> Roaming for Kept<'_, S> {
    type Step = Step;
    type Position = (Mark<S>, [Top; MOST_KEPT_CUPS]);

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
        self.game.list_steps(Allowance { spare: MOST_SLACK, debtors: 0 }, &mut self.steps);
        self.steps.drain(..).for_each(|step| out(step, step.waste.into()));
    }

    #[inline(always)]
    fn take(&mut self, step: Step) -> Option<u128> {
        self.game.make(step, MOST_SLACK)?;
        // A run that must go on moving makes it another position.
        let clearing = self.game.now.clearing.map_or(0, |cup| self.game.word(cup).rotate_left(64));
        Some(self.game.now.key.wrapping_add(clearing))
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
