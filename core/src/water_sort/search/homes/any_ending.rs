//! One search space for all of a board's [endings](super::endings). Its first step chooses one.

use super::facts::Facts;
use super::position::{Checkpoint, Homes, Step};
use crate::water_sort::Pour;
use crate::water_sort::search::beam::BeamSpace;
use crate::water_sort::search::space::SearchSpace;
use crate::water_sort::sets::CupSet;

/// The facts of each ending with its lower bound, the lowest first.
pub(crate) struct Endings<'a, S>(Vec<(u32, Facts<'a, S>)>);

impl<'a, S: CupSet> Endings<'a, S> {
    /// `None` if there is no ending, and so no solution.
    pub(crate) fn new(all: impl IntoIterator<Item = Facts<'a, S>>) -> Option<Self> {
        let bounded = |facts| (Homes::new(&facts).lower_bound(), facts);
        let mut all: Vec<_> = all.into_iter().map(bounded).collect();
        all.sort_by_cached_key(|&(bound, _)| bound);
        (!all.is_empty()).then_some(Self(all))
    }

    pub(crate) fn space(&'a self) -> AnyEnding<'a, S> {
        let chosen = (self.0.len() == 1).then_some(0);
        AnyEnding { endings: &self.0, chosen, homes: Homes::new(&self.0[0].1), scratch: Vec::new() }
    }
}

#[derive(Clone)]
pub(crate) struct AnyEnding<'a, S> {
    endings: &'a [(u32, Facts<'a, S>)],
    chosen: Option<u16>,
    /// The position within the chosen ending. Until one is chosen it is the start, in any ending.
    homes: Homes<'a, S>,
    /// Kept between calls of `steps` for its memory.
    scratch: Vec<Step>,
}

#[derive(Clone, Copy)]
pub(crate) enum AnyStep {
    Choose(u16),
    Within(Step),
}

impl<S: CupSet> AnyEnding<'_, S> {
    /// Choosing an ending wastes as much as its bound is above the lowest.
    fn waste_of(&self, ending: u16) -> u32 {
        self.endings[usize::from(ending)].0 - self.endings[0].0
    }
}

impl<S: CupSet> SearchSpace for AnyEnding<'_, S> {
    type Step = AnyStep;
    type Checkpoint = (Option<u16>, Checkpoint<S>);

    #[inline(always)]
    fn checkpoint(&self) -> Self::Checkpoint {
        (self.chosen, self.homes.checkpoint())
    }

    #[inline]
    fn rewind(&mut self, (chosen, checkpoint): &Self::Checkpoint) {
        self.chosen = *chosen;
        self.homes.rewind(checkpoint);
    }

    #[inline(always)]
    fn key(&self) -> Option<u128> {
        Some(self.homes.key()? ^ self.homes.facts.zobrist.of_ending(self.chosen?))
    }

    #[inline]
    fn is_finished(&self) -> bool {
        self.chosen.is_some() && self.homes.is_finished()
    }

    #[inline]
    fn steps(&mut self, slack: u32, out: &mut Vec<AnyStep>) {
        if self.chosen.is_some() {
            let mut steps = std::mem::take(&mut self.scratch);
            self.homes.steps(slack, &mut steps);
            out.extend(steps.drain(..).map(AnyStep::Within));
            self.scratch = steps;
        } else {
            let all = (0..self.endings.len() as u16).rev();
            out.extend(all.filter(|&ending| self.waste_of(ending) <= slack).map(AnyStep::Choose));
        }
    }

    #[inline]
    fn make(&mut self, step: AnyStep, slack: u32) -> Option<u32> {
        match step {
            AnyStep::Within(step) => self.homes.make(step, slack),
            AnyStep::Choose(ending) => {
                self.homes = Homes::new(&self.endings[usize::from(ending)].1);
                self.chosen = Some(ending);
                Some(self.waste_of(ending))
            }
        }
    }

    #[inline]
    fn note_tried(&self, step: AnyStep, (_, checkpoint): &mut Self::Checkpoint) {
        if let AnyStep::Within(step) = step {
            self.homes.note_tried(step, checkpoint);
        }
    }

    fn pours(&self) -> Vec<Pour> {
        self.homes.pours()
    }

    fn path_bytes(&self) -> usize {
        self.homes.path_bytes()
    }

    fn position_cost(&self) -> usize {
        self.homes.position_cost()
    }
}

impl<S: CupSet> BeamSpace for AnyEnding<'_, S> {
    fn bound(&self) -> u32 {
        self.chosen.map_or(self.endings[0].0, |_| self.homes.bound())
    }

    fn score(&self, waste: u32) -> i32 {
        self.homes.score(waste)
    }

    fn is_stepwise(&self) -> bool {
        self.homes.is_stepwise()
    }

    fn has_empty_cup(&self) -> bool {
        self.homes.has_empty_cup()
    }

    fn wake_all(&mut self) {
        self.homes.wake_all();
    }
}
