//! The exact search: depth first and in place, within a given waste.

use super::game::{Game, Step};
use super::memo::Memo;
use super::prover::Dive;
use super::sets::CupSet;
use super::sleep::Asleep;
use super::stacks::{Made, Summary};
use crate::Budget;
use crate::budget::Stopped;

/// A position on the current path that has a choice of pours.
#[derive(Clone, Copy)]
struct Frame<S> {
    summary: Summary<S>,
    asleep: Asleep<S>,
    slack: u32,
    depth: u32,
    /// Its untried steps lie above this place in the shared list.
    first_step: u32,
}

/// The path lives on the heap, so no board can overflow the stack.
pub(super) struct DepthFirst<'a, G: Game<'a>> {
    game: G,
    start: Summary<G::Set>,
    memo: Memo,
    frames: Vec<Frame<G::Set>>,
    steps: Vec<Step>,
    path: Vec<Made>,
    path_bytes: usize,
}

impl<'a, G: Game<'a>> DepthFirst<'a, G> {
    #[inline]
    pub(super) fn new(game: G, bytes: usize) -> Self {
        // Only a search with free cycles goes deeper than a few thousand pours.
        let path_bytes = (bytes / 2).min(if G::HAS_FREE_CYCLES { usize::MAX } else { 2 << 20 });
        Self {
            start: game.stacks().summary,
            game,
            memo: Memo::within(bytes - path_bytes),
            frames: Vec::with_capacity(16),
            steps: Vec::with_capacity(256),
            path: Vec::with_capacity(80),
            path_bytes,
        }
    }

    /// Looks for a solution that wastes at most `slack` pours, taking each position visited out
    /// of `allowance`. After a pause, `slack` must be the same again.
    pub(super) fn dive(
        &mut self,
        slack: u32,
        allowance: &mut u64,
        budget: &Budget,
    ) -> Result<Dive, Stopped> {
        let mut meter = budget.meter();
        let mut next = self.frames.is_empty().then(|| (slack, Asleep::default()));
        loop {
            if let Some((slack, mut asleep)) = next
                && self.take_forced_pours(slack, &mut asleep)
            {
                if self.game.is_finished() {
                    return Ok(Dive::Found(self.path.iter().map(Made::pour).collect()));
                }
                self.open_frame(slack, asleep, budget)?;
            }
            self.close_spent_frames(budget)?;
            if self.frames.is_empty() {
                self.rewind(0, self.start);
                return Ok(Dive::Refuted);
            }
            if *allowance == 0 {
                return Ok(Dive::Paused);
            }
            *allowance -= 1;
            meter.steps(self.game.position_cost())?;
            next = self.take_next_step();
        }
    }

    /// False if a forced pour is already known to fail.
    #[inline(always)]
    fn take_forced_pours(&mut self, slack: u32, asleep: &mut Asleep<G::Set>) -> bool {
        while let Some(step) = self.game.forced(slack) {
            if asleep.onto_color.has(step.from) {
                return false;
            }
            self.path.push(self.game.make_and_wake(step, asleep));
        }
        true
    }

    #[inline(always)]
    fn open_frame(
        &mut self,
        slack: u32,
        asleep: Asleep<G::Set>,
        budget: &Budget,
    ) -> Result<(), Stopped> {
        let (summary, first_step) = (self.game.stacks().summary, self.steps.len());
        self.game.steps(slack, asleep, &mut self.steps);
        if self.steps.len() == first_step || self.memo.refutes(summary.key, slack) {
            self.steps.truncate(first_step);
            return Ok(());
        }
        if G::HAS_FREE_CYCLES {
            self.memo.insert(summary.key, slack, budget)?;
        }
        if self.frames.len() == self.frames.capacity() {
            self.check_path_bytes()?;
        }
        let (depth, first_step) = (self.path.len() as u32, first_step as u32);
        self.frames.push(Frame { summary, asleep, slack, depth, first_step });
        Ok(())
    }

    /// The lists are about to double, and hold their old storage too while they do.
    #[cold]
    fn check_path_bytes(&self) -> Result<(), Stopped> {
        let held = size_of_val(&self.frames[..])
            + self.steps.capacity() * size_of::<Step>()
            + self.path.capacity() * size_of::<Made>();
        if held * 3 > self.path_bytes { Err(Stopped) } else { Ok(()) }
    }

    /// A position is recorded only once all its steps have failed, so what the table says is true
    /// however the position was reached.
    #[inline(always)]
    fn close_spent_frames(&mut self, budget: &Budget) -> Result<(), Stopped> {
        let untried = self.steps.len() as u32;
        while let Some(frame) = self.frames.pop_if(|frame| frame.first_step == untried) {
            self.memo.insert(frame.summary.key, frame.slack, budget)?;
        }
        Ok(())
    }

    /// Goes back to the newest frame and makes its next step.
    #[inline(always)]
    fn take_next_step(&mut self) -> Option<(u32, Asleep<G::Set>)> {
        let Frame { summary, mut asleep, slack, depth, .. } = *self.frames.last()?;
        let step = self.steps.pop()?;
        self.rewind(depth as usize, summary);
        // The search comes back to this frame only if the step fails.
        self.frames.last_mut()?.asleep = self.game.after_failure(step, asleep);
        self.path.push(self.game.make_and_wake(step, &mut asleep));
        Some((slack - u32::from(step.waste), asleep))
    }

    #[inline(always)]
    fn rewind(&mut self, depth: usize, summary: Summary<G::Set>) {
        for made in self.path[depth..].iter().rev() {
            self.game.unmake(made);
        }
        self.path.truncate(depth);
        self.game.stacks_mut().summary = summary;
    }
}
