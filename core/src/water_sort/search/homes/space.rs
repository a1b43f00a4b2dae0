//! Puts the bound and the pruning rules together as a search space.

use super::debts::SlackByColor;
use super::position::{Action, Checkpoint, Homes, Step};
use crate::water_sort::search::space::SearchSpace;
use crate::water_sort::sets::CupSet;
use crate::water_sort::{Goal, Pour};

impl<S: CupSet> Homes<'_, S> {
    #[inline]
    pub(super) fn list_steps(&self, slacks: SlackByColor, out: &mut Vec<Step>) {
        if let Some(cup) = self.now.undecided.lowest() {
            self.decisions(cup, slacks.of(self.cups.tops[cup].color), out);
        } else if self.clears_runs() {
            self.all_shifts(slacks.shared, out);
        } else {
            self.all_pours(slacks, out);
        }
    }
}

impl<S: CupSet> SearchSpace for Homes<'_, S> {
    type Step = Step;
    type Checkpoint = Checkpoint<S>;

    #[inline(always)]
    fn checkpoint(&self) -> Checkpoint<S> {
        Checkpoint { depth: self.path.len() as u32, ..self.now }
    }

    #[inline]
    fn rewind(&mut self, checkpoint: &Checkpoint<S>) {
        self.path[checkpoint.depth as usize..]
            .iter()
            .rev()
            .for_each(|(made, _)| self.cups.take_back(made));
        self.path.truncate(checkpoint.depth as usize);
        self.now = *checkpoint;
    }

    #[inline(always)]
    fn key(&self) -> Option<u128> {
        // Two sorts of position are not stored. One with a single decision left is not worth it,
        // since the positions right after it are stored anyway. One in the middle of clearing a run
        // cannot be, since the hash does not say which run that is.
        let is_last_decision = self.now.undecided.count_ones() == 1;
        (!is_last_decision && self.now.clearing.is_none()).then_some(self.now.key)
    }

    #[inline]
    fn is_finished(&self) -> bool {
        let Checkpoint { mixed, roomy, locked, homes, settled, .. } = self.now;
        if self.facts.board.goal == Goal::Named {
            let colors = (settled | self.facts.free_colors).count_ones() as usize;
            return colors == self.facts.colors.len() && homes & (roomy | locked) == S::zero();
        }
        let filled = self.facts.all & !self.cups.empty();
        let is_kept = |cup| self.facts.color(self.cups.tops[cup].color).keepers.has(cup);
        filled & (mixed | roomy | locked) == S::zero() && filled.cups().all(is_kept)
    }

    #[inline]
    fn steps(&mut self, slack: u32, out: &mut Vec<Step>) {
        let Some(slacks) = self.split_slack(slack) else { return };
        // The test for a deadlock is for water, and assumes that every cup must be dug out.
        let may_be_deadlocked =
            slacks.shared == 0 && !self.facts.has_balls && self.facts.free_colors == 0;
        if may_be_deadlocked && self.throttle.finds(|| self.is_deadlocked(slacks.debtors)) {
            return;
        }
        let first = out.len();
        self.list_steps(slacks, out);
        if slack > 0 {
            out[first..].sort_by_key(|step| std::cmp::Reverse(step.waste));
        }
    }

    #[inline]
    fn make(&mut self, step: Step, _slack: u32) -> Option<u32> {
        let (Action::Keep(cup)
        | Action::GiveUp(cup)
        | Action::Pour { from: cup, .. }
        | Action::StartHome { from: cup, .. }) = step.action;
        let color = self.cups.tops[cup].color;
        match step.action {
            Action::Keep(cup) => self.decide(cup, true),
            Action::GiveUp(cup) => self.decide(cup, false),
            Action::Pour { from, to, layers } | Action::StartHome { from, to, layers } => {
                self.now.clearing = self.clears_runs().then_some(from);
                self.pour(from, to, layers);
                if let Action::StartHome { .. } = step.action {
                    self.decide(to, true);
                }
            }
        }
        self.note_packing(color);
        while let Some((from, to)) = self.forced_pour() {
            if self.now.asleep.onto_color.has(from) {
                return None;
            }
            self.pour(from, to, self.layers_that_fit(from, to));
        }
        Some(step.waste.into())
    }

    #[inline]
    fn note_tried(&self, step: Step, Checkpoint { asleep, .. }: &mut Checkpoint<S>) {
        if let Action::Pour { from, to, .. } | Action::StartHome { from, to, .. } = step.action {
            let is_empty = self.cups.empty().has(to);
            let group = if is_empty { &mut asleep.into_empty } else { &mut asleep.onto_color };
            *group = *group | S::of(from).when(step.is_last);
        }
    }

    fn pours(&self) -> Vec<Pour> {
        let count = |layers: u8| if self.facts.has_balls { layers.into() } else { 1 };
        self.path.iter().flat_map(|&(made, layers)| vec![made.pour(); count(layers)]).collect()
    }

    fn path_bytes(&self) -> usize {
        size_of_val(&self.path[..])
    }

    fn position_cost(&self) -> usize {
        // With scarce homes, each pour into an empty cup is checked against every colour.
        let checks = if self.facts.has_scarce_homes { self.facts.colors.len() / 8 + 1 } else { 1 };
        checks * self.facts.cups.len().pow(2) / 256 + 1
    }
}
