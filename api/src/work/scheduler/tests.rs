//! The jobs here are the tests' own, because no request is known to panic or to run just so.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};

use clap::Parser;
use pourhouse_operations::host::ProblemKind;

use super::*;

fn scheduler(flags: &[&str]) -> Arc<Scheduler> {
    let searches = (!flags.contains(&"--searches=2")).then_some(&"--searches=1");
    let config = Config::parse_from(["pourhouse"].iter().chain(flags).chain(searches));
    Arc::new(Scheduler::new(&config, &Metrics::new()))
}

fn requirements(milliseconds: u64, least_bytes: usize) -> Requirements {
    Requirements {
        deadline: Instant::now() + Duration::from_millis(milliseconds),
        least_bytes,
        may_double: false,
    }
}

fn done(_: &Budget, _: &Budget) -> Result<Answer<()>, Problem> {
    Ok(Answer { value: (), is_complete: true })
}

fn endless(budget: &Budget, _: &Budget) -> Result<Answer<()>, Problem> {
    while !budget.is_spent() {
        std::thread::sleep(Duration::from_micros(200));
    }
    Err(Problem::out_of_time())
}

/// Starts an endless job, waits until it runs, and gives the count of its attempts.
async fn start_endless(scheduler: &Arc<Scheduler>, least_bytes: usize) -> Arc<AtomicUsize> {
    let attempts = Arc::new(AtomicUsize::new(0));
    let counted = attempts.clone();
    tokio::spawn(scheduler.clone().run(
        requirements(60_000, least_bytes),
        None,
        move |budget, overtime| {
            counted.fetch_add(1, SeqCst);
            endless(budget, overtime)
        },
    ));
    while attempts.load(SeqCst) == 0 {
        tokio::time::sleep(Duration::from_millis(1)).await;
    }
    attempts
}

#[tokio::test]
async fn a_panic_is_an_internal_error_and_loses_no_slot() {
    let scheduler = scheduler(&["--queue=0"]);
    for _ in 0..5 {
        let panics =
            scheduler.clone().run::<()>(requirements(9000, 0), None, |_, _| panic!("on purpose"));
        assert!(panics.await.unwrap_err().is(ProblemKind::Internal));
        scheduler.clone().run(requirements(9000, usize::MAX), None, done).await.unwrap();
    }
}

#[tokio::test]
async fn a_newcomer_is_answered_and_the_long_search_does_not_start_again() {
    let scheduler = scheduler(&[]);
    let attempts = start_endless(&scheduler, 0).await;
    for _ in 0..5 {
        scheduler.clone().run(requirements(9000, 0), None, done).await.unwrap();
    }
    assert_eq!(attempts.load(SeqCst), 1);
}

#[tokio::test]
async fn a_job_that_outgrows_a_small_slot_gets_a_large_one() {
    let scheduler = scheduler(&[]);
    start_endless(&scheduler, 0).await;
    let has_tried = AtomicBool::new(false);
    let hungry = move |budget: &_, overtime: &_| match has_tried.swap(true, SeqCst) {
        false => Err(Problem::out_of_memory()),
        true => done(budget, overtime),
    };
    scheduler.run(requirements(9000, 0), None, hungry).await.unwrap();
}

#[tokio::test]
async fn a_picture_may_have_two_slots_and_keeps_its_own_advice() {
    let scheduler = scheduler(&["--searches=2", "--search-mib=96"]);
    let needing = |mib: usize| {
        let attempt = move |budget: &Budget, overtime: &_| match budget.bytes() >= mib << 20 {
            true => done(budget, overtime),
            false => Err(Problem::new(ProblemKind::OutOfMemory, "Scale it down.")),
        };
        scheduler.clone().run(
            Requirements { may_double: true, ..requirements(9000, 0) },
            None,
            attempt,
        )
    };
    needing(150).await.unwrap();
    assert_eq!(needing(200).await.unwrap_err().detail(), "Scale it down.");
}

#[tokio::test]
async fn a_job_that_gives_up_names_the_true_cause() {
    let scheduler = scheduler(&[]);
    let hungry = scheduler
        .clone()
        .run::<()>(requirements(9000, 0), None, |_, _| Err(Problem::out_of_memory()));
    assert!(hungry.await.unwrap_err().is(ProblemKind::OutOfMemory));
    let alone = scheduler.clone().run(requirements(500, 0), None, endless);
    assert!(alone.await.unwrap_err().is(ProblemKind::OutOfTime));
    let crowd = [(); 3].map(|()| scheduler.clone().run(requirements(300, 0), None, endless));
    for result in futures_util::future::join_all(crowd).await {
        assert!(result.unwrap_err().is(ProblemKind::Overloaded));
    }
}
