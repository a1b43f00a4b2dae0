//! Runs each job on a thread of its own, which waits inside the job's budget while others go first.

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
use self::queue::{Queue, Turn};
use super::job::is_unfinished;
use crate::config::Config;
use crate::metrics::Metrics;

/// What a job gets even if its time went by on the HTTP worker.
const LEAST_TIME: Duration = Duration::from_millis(1);
/// With the queue full, a few more jobs get this long, because most need no more.
const TIME_BEYOND_QUEUE: Duration = Duration::from_millis(100);

pub(super) struct Terms {
    pub(super) deadline: Instant,
    /// The memory that it is known to need.
    pub(super) least_bytes: usize,
    /// Whether it may have a [`Size::Double`] place, if a large one is too small.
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
        let capacity = Capacity { cores, small_places: 2 * cores + 1, large_places: cores };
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

    /// Runs `attempt`, with a budget and an overtime, until it is complete or can get no further.
    /// `best` is what an earlier attempt gave. Dropping the future stops the job.
    pub(super) async fn run<T: Send + 'static>(
        self: Arc<Self>,
        mut terms: Terms,
        best: Option<T>,
        attempt: impl Fn(&Budget, &Budget) -> Result<Answer<T>, Problem> + Send + 'static,
    ) -> Result<T, Problem> {
        let (turn, others) = self.queue.join(self.most_jobs + self.cores).ok_or_else(full)?;
        let (turn, is_beyond_queue) = (Arc::new(turn), others >= self.most_jobs);
        terms.deadline = terms.deadline.max(Instant::now() + LEAST_TIME);
        if is_beyond_queue {
            terms.deadline = terms.deadline.min(Instant::now() + TIME_BEYOND_QUEUE);
        }
        let _cancel = CancelOnDrop(Arc::downgrade(&turn));
        let ((sender, receiver), scheduler) = (oneshot::channel(), self.clone());
        let job = move || {
            yield_to_http_workers();
            let _ = sender.send(scheduler.attempts(turn, &terms, best, attempt));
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
        turn: Arc<Turn>,
        &Terms { deadline, least_bytes, may_double }: &Terms,
        mut best: Option<T>,
        attempt: impl Fn(&Budget, &Budget) -> Result<Answer<T>, Problem>,
    ) -> Result<Answer<T>, Problem> {
        let joined = Instant::now();
        let mut needed = if least_bytes > Budget::LEVEL_BYTES { Size::Large } else { Size::Small };
        let (mut time_had, mut longest) = (Duration::ZERO, Duration::ZERO);
        // With nothing to show yet, even a late start is of use.
        let mut latest = if best.is_none() { deadline + OVERTIME / 2 } else { deadline };
        while let Some(size) = turn.begin_attempt(needed, latest) {
            let bytes = match size {
                Size::Small => Budget::LEVEL_BYTES,
                Size::Large => self.large_bytes,
                Size::Double => 2 * self.large_bytes,
            };
            let (budget, overtime) = budgets(&turn, deadline, bytes);
            let result = attempt(&budget, &overtime);
            let was_stopped = is_partial(&result) && budget.is_spent();
            let time = turn.end_attempt().saturating_sub(time_had);
            let mut lack = Problem::out_of_memory();
            match result {
                Ok(answer) if answer.is_complete => return Ok(answer),
                Ok(answer) if time >= longest || best.is_none() => best = Some(answer.value),
                Err(problem) if !is_unfinished(&problem) => return Err(problem),
                Err(problem) if problem.is(ProblemKind::OutOfMemory) => lack = problem,
                _ => {}
            }
            (time_had, longest) = (time_had + time, longest.max(time));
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

    /// For a job that had at most `longest` for one attempt, out of all the time `elapsed`.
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

/// The budget for searching, and the overtime. Both pause, but eviction ends only the first.
fn budgets(turn: &Arc<Turn>, deadline: Instant, bytes: usize) -> (Budget, Budget) {
    let (searching, writing) = (turn.clone(), turn.clone());
    let budget = Budget::default().with_bytes(bytes).stopped_by(move || searching.pause(deadline));
    let is_over = move || writing.pause(deadline) && Instant::now() >= deadline + OVERTIME;
    (budget, Budget::default().stopped_by(is_over))
}

fn full() -> Problem {
    Problem::overloaded("The queue for long searches is full.")
}

/// Only Linux gives each thread a priority of its own. A refusal costs some latency, no more.
fn yield_to_http_workers() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(10);
}

struct CancelOnDrop(Weak<Turn>);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.upgrade().inspect(|turn| turn.cancel());
    }
}
