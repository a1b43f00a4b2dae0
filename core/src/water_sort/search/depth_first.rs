//! The exact search: depth first and in place, within a given waste.

use super::space::{ANY_WASTE, Probe, SearchSpace};
use super::transposition::{MOST_SLACK, TranspositionTable};
use crate::Budget;
use crate::budget::Stopped;

/// A position on the current path that has a choice of steps.
struct Frame<M> {
    checkpoint: M,
    key: Option<u128>,
    slack: u32,
    /// Its untried steps lie above this place in the shared list.
    first_step: u32,
}

/// The path lives on the heap, so no board can overflow the stack.
pub(super) struct DepthFirst<G: SearchSpace> {
    space: G,
    start: G::Checkpoint,
    table: TranspositionTable,
    frames: Vec<Frame<G::Checkpoint>>,
    steps: Vec<G::Step>,
    path_bytes: usize,
}

impl<G: SearchSpace> DepthFirst<G> {
    pub(super) fn new(space: G, bytes: usize) -> Self {
        let path_bytes = bytes / 8;
        Self {
            start: space.checkpoint(),
            space,
            table: TranspositionTable::within(bytes - path_bytes),
            frames: Vec::with_capacity(32),
            steps: Vec::with_capacity(256),
            path_bytes,
        }
    }

    /// Looks for a solution that wastes at most `slack` pours, taking each position visited out
    /// of `allowance`. After a pause it goes on from the same place, if `slack` is the same.
    pub(super) fn probe(
        &mut self,
        slack: u32,
        allowance: &mut u64,
        budget: &Budget,
    ) -> Result<Probe, Stopped> {
        let mut meter = budget.meter();
        if self.frames.first().is_some_and(|paused| paused.slack != slack) {
            self.frames.clear();
            self.steps.clear();
            self.space.rewind(&self.start);
        }
        let mut next = self.frames.is_empty().then_some(slack);
        loop {
            if let Some(slack) = next {
                if self.space.is_finished() {
                    return Ok(Probe::Found(self.space.pours()));
                }
                self.open_frame(slack, budget)?;
            }
            self.close_spent_frames(budget)?;
            if self.frames.is_empty() {
                self.space.rewind(&self.start);
                return Ok(Probe::Refuted);
            }
            if *allowance == 0 {
                return Ok(Probe::Paused);
            }
            *allowance -= 1;
            meter.steps(self.space.position_cost())?;
            next = self.take_next_step();
        }
    }

    #[inline(always)]
    fn open_frame(&mut self, slack: u32, budget: &Budget) -> Result<(), Stopped> {
        let (key, first_step) = (self.space.key(), self.steps.len() as u32);
        let remembered = if slack == ANY_WASTE { MOST_SLACK } else { slack };
        if key.is_some_and(|key| self.table.refutes(key, remembered)) {
            return Ok(());
        }
        self.space.steps(slack, &mut self.steps);
        if self.steps.len() == first_step as usize {
            return Ok(());
        }
        // With waste uncounted, nothing else would keep the search from going round in a circle.
        if let Some(key) = key.filter(|_| slack == ANY_WASTE) {
            self.table.insert(key, remembered, budget)?;
        }
        if self.frames.len() == self.frames.capacity() {
            self.check_path_bytes()?;
        }
        self.frames.push(Frame { checkpoint: self.space.checkpoint(), key, slack, first_step });
        Ok(())
    }

    /// The lists are about to double, and hold their old storage too while they do.
    #[cold]
    fn check_path_bytes(&self) -> Result<(), Stopped> {
        let held = size_of_val(&self.frames[..])
            + self.steps.capacity() * size_of::<G::Step>()
            + self.space.path_bytes();
        if held * 3 > self.path_bytes { Err(Stopped) } else { Ok(()) }
    }

    /// When waste is counted, a position is recorded only once all its steps have failed. So what
    /// the table says is true however the position was reached.
    #[inline(always)]
    fn close_spent_frames(&mut self, budget: &Budget) -> Result<(), Stopped> {
        let untried = self.steps.len() as u32;
        while let Some(frame) = self.frames.pop_if(|frame| frame.first_step == untried) {
            if let Some(key) = frame.key {
                self.table.insert(key, frame.slack, budget)?;
            }
        }
        Ok(())
    }

    /// Goes back to the newest frame and makes its next step. Gives the slack that is left.
    #[inline(always)]
    fn take_next_step(&mut self) -> Option<u32> {
        let (frame, step) = (self.frames.last_mut()?, self.steps.pop()?);
        self.space.rewind(&frame.checkpoint);
        // The search comes back to this frame only if the step fails.
        self.space.note_tried(step, &mut frame.checkpoint);
        let waste = self.space.make(step, frame.slack)?;
        Some(if frame.slack == ANY_WASTE { ANY_WASTE } else { frame.slack - waste })
    }
}
