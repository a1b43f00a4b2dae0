//! Who runs, who waits and who must make way. The job that has had the least time goes first.
//!
//! A job needs two things. A *place* is its share of memory, and it can lose that only by starting
//! again. A *core* it can give up at any moment, and go on later from where it was.

use std::time::Duration;

/// A job is not made to start again until it has had twice the time of the one that wants its
/// place, and this much more. So the work that is lost stays a fixed share of the work done.
const HEAD_START: Duration = Duration::from_millis(10);
/// A running job keeps its core until it is this far ahead, plus an eighth: a switch costs it
/// what the processor had cached.
const LEAST_RUN: Duration = Duration::from_millis(1);

/// How much memory a place has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Size {
    Small,
    Large,
    /// Two large places, which only the largest pictures need.
    Double,
}

#[derive(Clone, Copy)]
pub(super) struct Capacity {
    pub(super) cores: usize,
    pub(super) small_places: usize,
    pub(super) large_places: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum State {
    /// For a place of at least this size.
    Waiting(Size),
    Paused(Size),
    Running(Size),
    /// It holds its place until its attempt has ended.
    Evicted(Size),
    /// Between attempts, or after its last.
    Away,
}

/// Where a job stands.
#[derive(Clone, Copy, Debug)]
pub(super) struct Standing {
    /// In all of its attempts.
    pub(super) time_had: Duration,
    pub(super) state: State,
}

impl State {
    pub(super) fn place(self) -> Option<Size> {
        match self {
            Self::Paused(size) | Self::Running(size) | Self::Evicted(size) => Some(size),
            Self::Waiting(_) | Self::Away => None,
        }
    }
}

/// Hands out the places, and then the cores. Among equals, the earlier in `jobs` goes first.
pub(super) fn arrange(jobs: &mut [&mut Standing], capacity: Capacity) {
    jobs.sort_by_key(|job| job.time_had);
    give_places(jobs, capacity);
    jobs.sort_by_key(|job| match job.state {
        State::Running(_) => (job.time_had - job.time_had / 8).saturating_sub(LEAST_RUN),
        _ => job.time_had,
    });
    let mut cores = 0..capacity.cores;
    for job in jobs {
        if let State::Paused(size) | State::Running(size) = job.state {
            job.state = cores.next().map_or(State::Paused(size), |_| State::Running(size));
        }
    }
}

/// `jobs` are in order of the time that they have had.
fn give_places(jobs: &mut [&mut Standing], capacity: Capacity) {
    let count = |jobs: &[&mut Standing], is_it: &dyn Fn(State) -> bool| {
        jobs.iter().filter(|job| is_it(job.state)).count()
    };
    let held = |size| count(jobs, &|state| state.place() == Some(size));
    let mut free = [
        capacity.small_places - held(Size::Small),
        capacity.large_places - held(Size::Large) - 2 * held(Size::Double),
    ];
    let mut soon_free =
        [Size::Small, Size::Large].map(|size| count(jobs, &|state| state == State::Evicted(size)));
    for index in 0..jobs.len() {
        let Standing { time_had, state: State::Waiting(needed) } = *jobs[index] else { continue };
        let (sort, wanted) = if needed == Size::Double { (Size::Large, 2) } else { (needed, 1) };
        // A job may turn out to need the larger sort, and then it need not start again.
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
                far_ahead.take_while(|job| job.time_had > 2 * time_had + HEAD_START);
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

    const CAPACITY: Capacity = Capacity { cores: 1, small_places: 2, large_places: 1 };

    fn arranged<const N: usize>(jobs: [(u64, State); N]) -> [State; N] {
        let mut jobs =
            jobs.map(|(ms, state)| Standing { time_had: Duration::from_millis(ms), state });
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
    fn a_job_alone_gets_a_large_place() {
        assert_eq!(arranged([(0, Waiting(Small))]), [Running(Large)]);
    }

    #[test]
    fn with_no_place_free_the_job_that_has_had_most_makes_way_once() {
        let large = (900, Paused(Large));
        let (older, newer, newcomer) = (Paused(Small), (50, Running(Small)), (0, Waiting(Small)));
        let expected = [Paused(Large), Evicted(Small), Running(Small), Waiting(Small)];
        assert_eq!(arranged([large, (60, older), newer, newcomer]), expected);
        assert_eq!(arranged([large, (60, Evicted(Small)), newer, newcomer]), expected);
    }

    #[test]
    fn a_double_place_is_two_large_ones() {
        let arranged = |jobs: [(u64, State); 2]| {
            let mut jobs =
                jobs.map(|(ms, state)| Standing { time_had: Duration::from_millis(ms), state });
            arrange(&mut jobs.each_mut(), Capacity { large_places: 2, ..CAPACITY });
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
