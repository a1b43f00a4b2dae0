//! The queue of jobs, which their threads share. After each change it asks `policy.rs` who should
//! run, and wakes the threads whose state has changed.

use std::collections::BTreeMap;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use prometheus_client::metrics::gauge::Gauge;

use super::policy::{Capacity, Size, State, Status, arrange};

/// How often a running job asks whether it may go on.
const TICK: Duration = Duration::from_millis(1);

pub(super) struct Queue {
    jobs: Mutex<Jobs>,
    capacity: Capacity,
    running: Gauge,
    waiting: Gauge,
}

#[derive(Default)]
struct Jobs {
    by_arrival: BTreeMap<u64, Entry>,
    arrivals: u64,
    is_closed: bool,
}

struct Entry {
    status: Status,
    is_cancelled: bool,
    wake: Arc<Condvar>,
}

/// A job's handle on its entry in the queue. Dropping it takes the job out.
pub(super) struct Ticket {
    queue: Arc<Queue>,
    number: u64,
    wake: Arc<Condvar>,
    /// The moment up to which the job's run time has been counted. `None` between attempts, and
    /// once an attempt has been told to stop.
    counted_to: Mutex<Option<Instant>>,
}

impl Queue {
    pub(super) fn new(capacity: Capacity, running: Gauge, waiting: Gauge) -> Arc<Self> {
        Arc::new(Self { jobs: Mutex::default(), capacity, running, waiting })
    }

    /// Adds a job unless there are `most` already, and gives how many were there before it.
    pub(super) fn join(self: &Arc<Self>, most: usize) -> Option<(Ticket, usize)> {
        let mut jobs = locked(&self.jobs);
        let others = Some(jobs.by_arrival.len()).filter(|&others| others < most)?;
        jobs.arrivals += 1;
        let (number, wake) = (jobs.arrivals, Arc::<Condvar>::default());
        let status = Status { run_time: Duration::ZERO, state: State::Idle };
        let entry = Entry { status, is_cancelled: jobs.is_closed, wake: wake.clone() };
        jobs.by_arrival.insert(number, entry);
        Some((Ticket { queue: self.clone(), number, wake, counted_to: Mutex::default() }, others))
    }

    /// Cancels every job, now and from now on.
    pub(super) fn close(&self) {
        let mut jobs = locked(&self.jobs);
        jobs.is_closed = true;
        jobs.by_arrival.values_mut().for_each(Entry::cancel);
    }

    pub(super) fn is_closed(&self) -> bool {
        locked(&self.jobs).is_closed
    }

    fn rearrange(&self, jobs: &mut Jobs) {
        let entries = &mut jobs.by_arrival;
        let before: Vec<State> = entries.values().map(|entry| entry.status.state).collect();
        let mut statuses: Vec<_> = entries.values_mut().map(|entry| &mut entry.status).collect();
        arrange(&mut statuses, self.capacity);
        let running = statuses.iter().filter(|job| matches!(job.state, State::Running(_))).count();
        self.running.set(running as i64);
        self.waiting.set((before.len() - running) as i64);
        for (entry, before) in entries.values().zip(before) {
            if entry.status.state != before {
                entry.wake.notify_one();
            }
        }
    }
}

impl Entry {
    fn cancel(&mut self) {
        self.is_cancelled = true;
        self.wake.notify_one();
    }
}

impl Ticket {
    /// Waits for a slot and a core. `None` if `latest` comes first, or the job is cancelled.
    pub(super) fn begin_attempt(&self, needed: Size, latest: Instant) -> Option<Size> {
        loop {
            let jobs = self.update(|status| status.state = State::Waiting(needed));
            match self.wait_for_core(jobs, latest)? {
                State::Running(size) => {
                    *locked(&self.counted_to) = Some(Instant::now());
                    return Some(size);
                }
                // It lost its slot before it had begun.
                _ => continue,
            }
        }
    }

    /// Waits while other jobs go first. True if the attempt must end.
    pub(super) fn pause(&self, deadline: Instant) -> bool {
        let mut counted_to = locked(&self.counted_to);
        let (Some(since), now) = (*counted_to, Instant::now()) else { return true };
        if now - since < TICK && now < deadline {
            return false;
        }
        let jobs = self.update(|status| status.run_time += now - since);
        let goes_on = matches!(self.wait_for_core(jobs, deadline), Some(State::Running(_)));
        *counted_to = goes_on.then(Instant::now);
        !goes_on
    }

    /// Gives the slot up, and says how much time the job has had in all.
    pub(super) fn end_attempt(&self) -> Duration {
        let uncounted = locked(&self.counted_to).take().map(|since| since.elapsed());
        let jobs = self.update(|status| {
            status.run_time += uncounted.unwrap_or_default();
            status.state = State::Idle;
        });
        jobs.by_arrival[&self.number].status.run_time
    }

    pub(super) fn cancel(&self) {
        locked(&self.queue.jobs).by_arrival.entry(self.number).and_modify(Entry::cancel);
    }

    fn update(&self, change: impl FnOnce(&mut Status)) -> MutexGuard<'_, Jobs> {
        let mut jobs = locked(&self.queue.jobs);
        jobs.by_arrival.entry(self.number).and_modify(|entry| change(&mut entry.status));
        self.queue.rearrange(&mut jobs);
        jobs
    }

    /// Blocks until the job is `Running` or `Evicted`, and gives that state. `None` if `latest`
    /// comes first, or the job is cancelled.
    fn wait_for_core(&self, mut jobs: MutexGuard<Jobs>, latest: Instant) -> Option<State> {
        loop {
            let entry = &jobs.by_arrival[&self.number];
            let timeout = latest.checked_duration_since(Instant::now());
            let timeout = timeout.filter(|_| !entry.is_cancelled)?;
            if let state @ (State::Running(_) | State::Evicted(_)) = entry.status.state {
                return Some(state);
            }
            jobs = self.wake.wait_timeout(jobs, timeout).unwrap_or_else(PoisonError::into_inner).0;
        }
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        let mut jobs = locked(&self.queue.jobs);
        jobs.by_arrival.remove(&self.number);
        self.queue.rearrange(&mut jobs);
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
