use std::fmt;
use std::panic::RefUnwindSafe;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

/// The time and memory that a piece of work may use, and a way to call it off.
///
/// Work looks at its budget about once a millisecond or more often, and holds no lock as it does.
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

    /// The memory that the work may use.
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// Reads the clock. Hot loops go through a [`Meter`] instead.
    pub(crate) fn check(&self) -> Result<(), Stopped> {
        if self.is_spent() { Err(Stopped) } else { Ok(()) }
    }

    /// For work that is promised to finish: the host can still pause it, but nothing stops it.
    pub(crate) fn without_stopping(&self) -> Self {
        let host = self.clone();
        Self::default().stopped_by(move || {
            host.is_spent();
            false
        })
    }

    /// Also stops the work at its `most`th look at the budget. Unlike a deadline, that is the same
    /// point on every machine.
    pub(crate) fn for_checks(&self, most: u32) -> Self {
        let (host, checks) = (self.clone(), AtomicU32::new(1));
        Self::default()
            .with_bytes(self.bytes)
            .stopped_by(move || checks.fetch_add(1, Ordering::Relaxed) >= most || host.is_spent())
    }

    /// Gives `items` room for `capacity`. A long list is too slow to move in one go.
    pub(crate) fn grow<T: Copy>(&self, items: &mut Vec<T>, capacity: usize) -> Result<(), Stopped> {
        const BYTES_BETWEEN_CHECKS: usize = 256 << 10;

        let mut larger = Vec::new();
        larger.try_reserve_exact(capacity).map_err(|_| Stopped)?;
        for chunk in items.chunks(BYTES_BETWEEN_CHECKS / size_of::<T>()) {
            if !larger.is_empty() {
                self.check()?;
            }
            larger.extend_from_slice(chunk);
        }
        *items = larger;
        Ok(())
    }

    pub(crate) fn meter(&self) -> Meter<'_> {
        Meter { budget: self, steps: 0 }
    }
}

/// Time or memory ran out, or the work was cancelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stopped;

/// Counts a search's steps, and reads the clock only now and then.
pub(crate) struct Meter<'a> {
    budget: &'a Budget,
    steps: usize,
}

impl Meter<'_> {
    const STEPS_BETWEEN_CHECKS: usize = 256;

    /// Counts one step, which should take no more than a few microseconds.
    #[inline]
    pub(crate) fn step(&mut self) -> Result<(), Stopped> {
        self.steps(1)
    }

    /// Counts a piece of work that takes as long as `count` steps.
    #[inline]
    pub(crate) fn steps(&mut self, count: usize) -> Result<(), Stopped> {
        self.steps += count;
        if self.steps < Self::STEPS_BETWEEN_CHECKS {
            return Ok(());
        }
        self.steps = 0;
        self.budget.check()
    }
}

/// The value in `cell`, built first if need be. Unlike [`OnceLock::get_or_init`] it holds no lock
/// meanwhile, so `build` may look at a budget. Two threads may both build it.
pub(crate) fn get_or_build<T>(
    cell: &OnceLock<T>,
    build: impl FnOnce() -> Result<T, Stopped>,
) -> Result<&T, Stopped> {
    match cell.get() {
        Some(known) => Ok(known),
        None => build().map(|built| cell.get_or_init(|| built)),
    }
}
