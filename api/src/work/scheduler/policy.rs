//! Decides which jobs run, wait or are evicted. The job that has run for the least time goes first
//! (least attained service), so short jobs finish quickly without anyone knowing which they are.
//!
//! A job needs two things. A *slot* is its share of memory: a job that is evicted from its slot
//! loses its work, and must start again. A *core* it can give up at any moment, and go on later
//! from where it was.

use std::time::Duration;

/// A job is not evicted until it has run for twice as long as the one that wants its slot, and this
/// much more. So the work that is lost stays a fixed share of the work done.
const HEAD_START: Duration = Duration::from_millis(10);
/// A running job keeps its core until it is ahead of a paused one by this much plus an eighth of
/// its own run time. Switching more often would waste what the processor has cached.
const LEAST_RUN: Duration = Duration::from_millis(1);

/// How much memory a slot has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Size {
    Small,
    Large,
    /// Two large slots, which only the largest pictures need.
    Double,
}

#[derive(Clone, Copy)]
pub(super) struct Capacity {
    pub(super) cores: usize,
    pub(super) small_slots: usize,
    pub(super) large_slots: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum State {
    /// It is waiting for a slot of at least this size.
    Waiting(Size),
    /// It has a slot, but no core.
    Paused(Size),
    Running(Size),
    /// It has been told to stop, and holds its slot until its attempt has ended.
    Evicted(Size),
    /// Between attempts, or after its last.
    Idle,
}

/// What the policy knows of a job.
#[derive(Clone, Copy, Debug)]
pub(super) struct Status {
    /// How long it has had a core, over all of its attempts.
    pub(super) run_time: Duration,
    pub(super) state: State,
}

impl State {
    pub(super) fn slot(self) -> Option<Size> {
        match self {
            Self::Paused(size) | Self::Running(size) | Self::Evicted(size) => Some(size),
            Self::Waiting(_) | Self::Idle => None,
        }
    }
}

/// Hands out the slots, and then the cores. Among equals, the earlier in `jobs` goes first.
pub(super) fn arrange(jobs: &mut [&mut Status], capacity: Capacity) {
    jobs.sort_by_key(|job| job.run_time);
    give_slots(jobs, capacity);
    jobs.sort_by_key(|job| match job.state {
        State::Running(_) => (job.run_time - job.run_time / 8).saturating_sub(LEAST_RUN),
        _ => job.run_time,
    });
    let mut cores = 0..capacity.cores;
    for job in jobs {
        if let State::Paused(size) | State::Running(size) = job.state {
            job.state = cores.next().map_or(State::Paused(size), |_| State::Running(size));
        }
    }
}

/// Gives each waiting job a free slot, or else evicts a job for it, unless an earlier eviction is
/// about to free one. `jobs` must be sorted by run time.
fn give_slots(jobs: &mut [&mut Status], capacity: Capacity) {
    let count = |jobs: &[&mut Status], is_it: &dyn Fn(State) -> bool| {
        jobs.iter().filter(|job| is_it(job.state)).count()
    };
    let held = |size| count(jobs, &|state| state.slot() == Some(size));
    let mut free = [
        capacity.small_slots - held(Size::Small),
        capacity.large_slots - held(Size::Large) - 2 * held(Size::Double),
    ];
    let mut soon_free =
        [Size::Small, Size::Large].map(|size| count(jobs, &|state| state == State::Evicted(size)));
    for index in 0..jobs.len() {
        let Status { run_time, state: State::Waiting(needed) } = *jobs[index] else { continue };
        let (sort, wanted) = if needed == Size::Double { (Size::Large, 2) } else { (needed, 1) };
        // A free large slot is given even where a small one was asked for. If the job turns out to
        // need more memory, it then need not start again.
        if let Some(size) =
            [Size::Large, sort].into_iter().find(|&size| free[size as usize] >= wanted)
        {
            free[size as usize] -= wanted;
            jobs[index].state = State::Paused(if wanted > 1 { needed } else { size });
        } else if soon_free[sort as usize] > 0 {
            soon_free[sort as usize] -= 1;
        } else {
            let far_ahead = jobs.iter_mut().rev();
            let mut far_ahead =
                far_ahead.take_while(|job| job.run_time > 2 * run_time + HEAD_START);
            let holders = [State::Paused(sort), State::Running(sort)];
            if let Some(holder) = far_ahead.find(|job| holders.contains(&job.state)) {
                holder.state = State::Evicted(sort);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Size::*;
    use super::State::*;
    use super::*;

    const CAPACITY: Capacity = Capacity { cores: 1, small_slots: 2, large_slots: 1 };

    fn arranged<const N: usize>(jobs: [(u64, State); N]) -> [State; N] {
        let mut jobs =
            jobs.map(|(ms, state)| Status { run_time: Duration::from_millis(ms), state });
        arrange(&mut jobs.each_mut(), CAPACITY);
        jobs.map(|job| job.state)
    }

    #[test]
    fn a_newcomer_takes_the_core_and_a_long_search_loses_no_work() {
        assert_eq!(
            arranged([(900, Running(Large)), (0, Waiting(Small))]),
            [Paused(Large), Running(Small)]
        );
    }

    #[test]
    fn a_job_alone_gets_a_large_slot() {
        assert_eq!(arranged([(0, Waiting(Small))]), [Running(Large)]);
    }

    #[test]
    fn with_no_slot_free_the_job_that_has_had_most_makes_way_once() {
        let large = (900, Paused(Large));
        let (older, newer, newcomer) = (Paused(Small), (50, Running(Small)), (0, Waiting(Small)));
        let expected = [Paused(Large), Evicted(Small), Running(Small), Waiting(Small)];
        assert_eq!(arranged([large, (60, older), newer, newcomer]), expected);
        assert_eq!(arranged([large, (60, Evicted(Small)), newer, newcomer]), expected);
    }

    #[test]
    fn a_double_slot_is_two_large_ones() {
        let arranged = |jobs: [(u64, State); 2]| {
            let mut jobs =
                jobs.map(|(ms, state)| Status { run_time: Duration::from_millis(ms), state });
            arrange(&mut jobs.each_mut(), Capacity { large_slots: 2, ..CAPACITY });
            jobs.map(|job| job.state)
        };
        assert_eq!(
            arranged([(0, Waiting(Double)), (9, Waiting(Large))]),
            [Running(Double), Waiting(Large)]
        );
        assert_eq!(
            arranged([(0, Waiting(Double)), (99, Running(Large))]),
            [Waiting(Double), Evicted(Large)]
        );
    }

    #[test]
    fn a_job_is_not_evicted_for_one_that_has_had_nearly_as_much() {
        let jobs = |ms| [(ms, Running(Large)), (100, Waiting(Large))];
        assert_eq!(arranged(jobs(210)), [Running(Large), Waiting(Large)]);
        assert_eq!(arranged(jobs(211)), [Evicted(Large), Waiting(Large)]);
    }
}
