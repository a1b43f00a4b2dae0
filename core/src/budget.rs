use std::fmt;
use std::panic::RefUnwindSafe;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// The time and memory that a piece of work may use, and a way to call it off.
///
/// Searches stop within 50 ms of the deadline or of cancellation.
#[derive(Clone)]
pub struct Budget {
    deadline: Option<Instant>,
    bytes: usize,
    should_stop: Option<Arc<dyn Fn() -> bool + Send + Sync + RefUnwindSafe>>,
}

impl fmt::Debug for Budget {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = formatter.debug_struct("Budget");
        fields.field("deadline", &self.deadline).field("bytes", &self.bytes).finish_non_exhaustive()
    }
}

impl Default for Budget {
    /// No deadline, and [`Budget::DEFAULT_BYTES`] of memory.
    fn default() -> Self {
        Self { deadline: None, bytes: Self::DEFAULT_BYTES, should_stop: None }
    }
}

impl Budget {
    /// The memory that a search may use unless told otherwise: 128 MiB.
    pub const DEFAULT_BYTES: usize = 128 << 20;

    /// With this much memory or more, 16 MiB, a level always comes with the same solution.
    pub const LEVEL_BYTES: usize = 16 << 20;

    /// Stops the work at `deadline`.
    pub fn until(self, deadline: Instant) -> Self {
        Self { deadline: Some(deadline), ..self }
    }

    /// Stops the work once `time` has passed from now.
    pub fn within(self, time: Duration) -> Self {
        Self { deadline: Instant::now().checked_add(time), ..self }
    }

    /// Keeps each search within `bytes`, counting the moment when a table grows.
    pub fn with_bytes(self, bytes: usize) -> Self {
        Self { bytes, ..self }
    }

    /// Stops the work once `flag` is set.
    pub fn cancelled_by(self, flag: Arc<AtomicBool>) -> Self {
        self.stopped_by(move || flag.load(Ordering::Relaxed))
    }

    /// Stops the work once `should_stop` says so, in place of any earlier flag or function.
    ///
    /// The work calls it often, on its own thread. So it can read a clock where the standard
    /// library has none, as in a browser, or block to let other work go first.
    pub fn stopped_by(
        self,
        should_stop: impl Fn() -> bool + Send + Sync + RefUnwindSafe + 'static,
    ) -> Self {
        Self { should_stop: Some(Arc::new(should_stop)), ..self }
    }

    /// Whether the time is up or the work is called off. Work that stops while this is false has
    /// run out of memory.
    pub fn is_spent(&self) -> bool {
        self.should_stop.as_ref().is_some_and(|should_stop| should_stop())
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    pub(crate) fn bytes(&self) -> usize {
        self.bytes
    }

    /// Reads the clock. Hot loops go through a [`Meter`] instead.
    pub(crate) fn check(&self) -> Result<(), Stopped> {
        if self.is_spent() { Err(Stopped) } else { Ok(()) }
    }

    pub(crate) fn meter(&self) -> Meter<'_> {
        Meter { budget: self, steps: 0 }
    }
}

/// Time or memory ran out, or the work was cancelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped;

/// Counts a search's steps, and reads the clock only now and then.
pub(crate) struct Meter<'a> {
    budget: &'a Budget,
    steps: u64,
}

impl Meter<'_> {
    const STEPS_BETWEEN_CHECKS: u64 = 256;

    /// Counts one step, which should take no more than a few microseconds.
    #[inline]
    pub(crate) fn step(&mut self) -> Result<(), Stopped> {
        self.steps += 1;
        if self.steps.is_multiple_of(Self::STEPS_BETWEEN_CHECKS) {
            self.budget.check()?;
        }
        Ok(())
    }
}
