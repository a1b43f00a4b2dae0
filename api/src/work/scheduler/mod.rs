//! Shares a few cores and a fixed amount of memory among the long jobs.
//!
//! Each job has a thread of its own, but only `--searches` of them run at once. A search checks its
//! [`Budget`] often, and the budgets made here block in that check while other jobs go first. So a
//! job is paused and resumed without knowing it.
//!
//! `policy.rs` decides which jobs run, with no threads or clocks, and defines *slots*. `queue.rs`
//! applies its decisions to the threads. This file runs a job's *attempts*: a job starts again if
//! it runs out of memory in a small slot, or is evicted from its slot.

mod policy;
mod queue;
#[cfg(test)]
mod tests;

use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

use pourhouse_core::Budget;
use pourhouse_operations::host::{Answer, OVERTIME, Problem, ProblemKind};
use prometheus_client::metrics::counter::Counter;
use tokio::sync::oneshot;

use self::policy::{Capacity, Size};
use self::queue::{Queue, Ticket};
use super::job::is_unfinished;
use crate::config::Config;
use crate::metrics::Metrics;

/// The time that a job gets even if its whole limit was used up on the HTTP worker.
const LEAST_TIME: Duration = Duration::from_millis(1);
/// With the queue full, a few more jobs get this long, because most need no more.
const TIME_BEYOND_QUEUE: Duration = Duration::from_millis(100);

pub(super) struct Requirements {
    pub(super) deadline: Instant,
    /// The memory that the job is known to need.
    pub(super) least_bytes: usize,
    /// Whether it may have a [`Size::Double`] slot, if a large one is too small.
    pub(super) may_double: bool,
}

pub(super) struct Scheduler {
    queue: Arc<Queue>,
    cores: usize,
    most_jobs: usize,
    large_bytes: usize,
    gave_up: Counter,
}

impl Scheduler {
    pub(super) fn new(config: &Config, metrics: &Metrics) -> Self {
        let cores = usize::from(config.searches);
        let capacity = Capacity { cores, small_slots: 2 * cores + 1, large_slots: cores };
        Self {
            queue: Queue::new(capacity, metrics.running.clone(), metrics.queued.clone()),
            cores,
            most_jobs: cores + usize::from(config.queue),
            large_bytes: (config.search_mib as usize) << 20,
            gave_up: metrics.gave_up.clone(),
        }
    }

    pub(super) fn cut_short(&self) {
        self.queue.close();
    }

    /// Calls `attempt` until its answer is complete or it can get no further. It is given two
    /// budgets: see [`budgets`]. `best` is the incomplete answer of an earlier attempt, if any.
    /// Dropping the future stops the job.
    pub(super) async fn run<T: Send + 'static>(
        self: Arc<Self>,
        mut requirements: Requirements,
        best: Option<T>,
        attempt: impl Fn(&Budget, &Budget) -> Result<Answer<T>, Problem> + Send + 'static,
    ) -> Result<T, Problem> {
        let (ticket, others) = self.queue.join(self.most_jobs + self.cores).ok_or_else(full)?;
        let (ticket, is_beyond_queue) = (Arc::new(ticket), others >= self.most_jobs);
        requirements.deadline = requirements.deadline.max(Instant::now() + LEAST_TIME);
        if is_beyond_queue {
            requirements.deadline = requirements.deadline.min(Instant::now() + TIME_BEYOND_QUEUE);
        }
        let _cancel = CancelOnDrop(Arc::downgrade(&ticket));
        let ((sender, receiver), scheduler) = (oneshot::channel(), self.clone());
        let job = move || {
            yield_to_http_workers();
            let _ = sender.send(scheduler.attempts(ticket, &requirements, best, attempt));
        };
        let thread = std::thread::Builder::new().name("search".into()).spawn(job);
        thread.map_err(|_| Problem::overloaded("No thread could be started."))?;
        let result = receiver.await.map_err(|_| Problem::internal("a search panicked"))?;
        let gave_up = match &result {
            Ok(answer) => !answer.is_complete,
            Err(problem) => problem.status() == 503,
        };
        if gave_up && is_beyond_queue {
            return Err(full());
        }
        self.gave_up.inc_by(gave_up.into());
        result.map(|answer| answer.value)
    }

    fn attempts<T>(
        &self,
        ticket: Arc<Ticket>,
        &Requirements { deadline, least_bytes, may_double }: &Requirements,
        mut best: Option<T>,
        attempt: impl Fn(&Budget, &Budget) -> Result<Answer<T>, Problem>,
    ) -> Result<Answer<T>, Problem> {
        let joined = Instant::now();
        let mut needed = if least_bytes > Budget::LEVEL_BYTES { Size::Large } else { Size::Small };
        let (mut run_time, mut longest) = (Duration::ZERO, Duration::ZERO);
        // The latest time at which an attempt is worth starting. With no answer at all so far, even
        // one that starts after the deadline may give something.
        let mut latest = if best.is_none() { deadline + OVERTIME / 2 } else { deadline };
        while let Some(size) = ticket.begin_attempt(needed, latest) {
            let bytes = match size {
                Size::Small => Budget::LEVEL_BYTES,
                Size::Large => self.large_bytes,
                Size::Double => 2 * self.large_bytes,
            };
            let (budget, overtime) = budgets(&ticket, deadline, bytes);
            let result = attempt(&budget, &overtime);
            let was_stopped = is_partial(&result) && budget.is_spent();
            let time = ticket.end_attempt().saturating_sub(run_time);
            let mut lack = Problem::out_of_memory();
            match result {
                Ok(answer) if answer.is_complete => return Ok(answer),
                Ok(answer) if time >= longest || best.is_none() => best = Some(answer.value),
                Err(problem) if !is_unfinished(&problem) => return Err(problem),
                Err(problem) if problem.is(ProblemKind::OutOfMemory) => lack = problem,
                _ => {}
            }
            (run_time, longest) = (run_time + time, longest.max(time));
            // An attempt with less time than an earlier one would get no further.
            latest = deadline.checked_sub(longest).unwrap_or(joined);
            match size {
                _ if was_stopped => {}
                Size::Small => needed = Size::Large,
                Size::Large if may_double && self.cores > 1 => needed = Size::Double,
                Size::Large | Size::Double => return partial(best).ok_or(lack),
            }
        }
        partial(best).ok_or_else(|| self.cause_of_failure(joined.elapsed(), longest))
    }

    /// The problem for a job that ended with no answer. If its `longest` attempt was well short of
    /// the time `elapsed`, the load is to blame and not the puzzle.
    fn cause_of_failure(&self, elapsed: Duration, longest: Duration) -> Problem {
        let lost = elapsed.saturating_sub(longest);
        if self.queue.is_closed() {
            Problem::overloaded("This instance is stopping.")
        } else if lost > (elapsed / 4).max(Duration::from_millis(20)) {
            Problem::overloaded("This request spent much of its time waiting behind others.")
        } else {
            Problem::out_of_time()
        }
    }
}

fn partial<T>(best: Option<T>) -> Option<Answer<T>> {
    best.map(|value| Answer { value, is_complete: false })
}

fn is_partial<T>(result: &Result<Answer<T>, Problem>) -> bool {
    result.as_ref().map_or_else(is_unfinished, |answer| !answer.is_complete)
}

/// The budget for searching, and the *overtime*, which is the budget for writing the answer. Both
/// pause while other jobs go first. Eviction ends only the first, so that what was found can still
/// be written.
fn budgets(ticket: &Arc<Ticket>, deadline: Instant, bytes: usize) -> (Budget, Budget) {
    let (searching, writing) = (ticket.clone(), ticket.clone());
    let budget = Budget::default().with_bytes(bytes).stopped_by(move || searching.pause(deadline));
    let is_over = move || writing.pause(deadline) && Instant::now() >= deadline + OVERTIME;
    (budget, Budget::default().stopped_by(is_over))
}

fn full() -> Problem {
    Problem::overloaded("The queue for long searches is full.")
}

/// Lowers this thread's priority, which only Linux allows for one thread. If that is refused, easy
/// requests are a little slower, and nothing else changes.
fn yield_to_http_workers() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(10);
}

struct CancelOnDrop(Weak<Ticket>);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.upgrade().inspect(|ticket| ticket.cancel());
    }
}
