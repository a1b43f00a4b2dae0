//! One iteration of IDA*: a depth-first search for a solution within a given waste. The
//! [portfolio](super::portfolio) raises that limit after each failure.

use super::space::{ANY_WASTE, Probe, SearchSpace};
use super::transposition::{MOST_SLACK, TranspositionTable};
use crate::Budget;
use crate::budget::Stopped;

/// A position on the current path that has a choice of steps.
struct Frame<M> {
    checkpoint: M,
    key: Option<u128>,
    slack: u32,
    /// This frame's untried steps begin at this index of [`DepthFirst::steps`].
    first_step: u32,
}

/// A depth-first search that can be paused. Its path is on the heap, so no board can overflow the
/// stack.
pub(super) struct DepthFirst<G: SearchSpace> {
    space: G,
    start: G::Checkpoint,
    table: TranspositionTable,
    frames: Vec<Frame<G::Checkpoint>>,
    /// The untried steps of all the frames, as one stack.
    steps: Vec<G::Step>,
    /// The memory that the path may take.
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

    /// Looks for a solution that wastes at most `slack` pours. Each position visited is subtracted
    /// from `positions_left`. After a pause the search resumes from the same place, if `slack` is
    /// the same.
    pub(super) fn probe(
        &mut self,
        slack: u32,
        positions_left: &mut u64,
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
            if *positions_left == 0 {
                return Ok(Probe::Paused);
            }
            *positions_left -= 1;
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
        // When waste is not counted, nothing else would stop the search from going round a cycle.
        // So the position is entered in the table now, before it has been refuted.
        if let Some(key) = key.filter(|_| slack == ANY_WASTE) {
            self.table.insert(key, remembered, budget)?;
        }
        if self.frames.len() == self.frames.capacity() {
            self.check_path_bytes()?;
        }
        self.frames.push(Frame { checkpoint: self.space.checkpoint(), key, slack, first_step });
        Ok(())
    }

    /// Stops the search if the path would outgrow its memory. The lists are about to double, and
    /// hold their old storage while they do, so they need three times their present size.
    #[cold]
    fn check_path_bytes(&self) -> Result<(), Stopped> {
        let held = size_of_val(&self.frames[..])
            + self.steps.capacity() * size_of::<G::Step>()
            + self.space.path_bytes();
        if held * 3 > self.path_bytes { Err(Stopped) } else { Ok(()) }
    }

    /// Pops the frames that have no steps left to try, and records their positions as refuted.
    ///
    /// When waste is counted, this is the only place where a position is recorded, and all its
    /// steps have failed by then. So an entry is true however its position was reached.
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
        // The step can be marked as tried already, because the search comes back to this frame only
        // if the step fails.
        self.space.note_tried(step, &mut frame.checkpoint);
        let waste = self.space.make(step, frame.slack)?;
        Some(if frame.slack == ANY_WASTE { ANY_WASTE } else { frame.slack - waste })
    }
}
