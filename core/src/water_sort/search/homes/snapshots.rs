//! Presents the engine to the best-first search, which must be able to jump to any position. Each
//! position is stored as a snapshot of its checkpoint and its top runs.

use super::debts::SlackByColor;
use super::position::{Checkpoint, Homes, Step};
use crate::water_sort::Pour;
use crate::water_sort::packed::Run;
use crate::water_sort::search::best_first::BestFirstSpace;
use crate::water_sort::search::space::SearchSpace;
use crate::water_sort::search::transposition::MOST_SLACK;
use crate::water_sort::sets::CupSet;

/// Larger boards have too many positions to keep.
pub(crate) const MOST_SNAPSHOT_CUPS: usize = 16;

pub(crate) struct Snapshots<'a, S> {
    space: Homes<'a, S>,
    steps: Vec<Step>,
}

impl<'a, S: CupSet> Snapshots<'a, S> {
    pub(crate) fn new(space: Homes<'a, S>) -> Self {
        Self { space, steps: Vec::new() }
    }
}

impl<S: CupSet> BestFirstSpace for Snapshots<'_, S> {
    type Step = Step;
    type Position = (Checkpoint<S>, [Run; MOST_SNAPSHOT_CUPS]);

    fn first_bound(&self) -> u32 {
        self.space.lower_bound()
    }

    fn position(&self) -> Self::Position {
        (self.space.now, std::array::from_fn(|cup| self.space.cups.tops.0[cup]))
    }

    #[inline]
    fn go_to(&mut self, (checkpoint, tops): &Self::Position) {
        for (cup, &top) in (0..).zip(&tops[..self.space.facts.cups.len()]) {
            self.space.cups.set(cup, top);
        }
        self.space.now = *checkpoint;
        self.space.path.clear();
    }

    #[inline(always)]
    fn each_step(&mut self, mut out: impl FnMut(Step, u32)) {
        self.space.list_steps(SlackByColor { shared: MOST_SLACK, debtors: 0 }, &mut self.steps);
        self.steps.drain(..).for_each(|step| out(step, step.waste.into()));
    }

    #[inline(always)]
    fn take(&mut self, step: Step) -> Option<u128> {
        self.space.make(step, MOST_SLACK)?;
        // A position in which a run must go on moving differs from one with the same cups in which
        // none must, so that run's cup is mixed into the hash.
        let clearing =
            self.space.now.clearing.map_or(0, |cup| self.space.word(cup).rotate_left(64));
        Some(self.space.now.key.wrapping_add(clearing))
    }

    #[inline(always)]
    fn is_won(&self) -> bool {
        self.space.is_finished()
    }

    fn pours_of(&mut self, steps: &[Step]) -> Vec<Pour> {
        for &step in steps {
            self.take(step);
        }
        self.space.pours()
    }
}
