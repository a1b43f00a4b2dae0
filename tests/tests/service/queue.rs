use pourhouse_tests::{Api, Response};
use serde_json::json;

use crate::{PATIENT, RUNNING, SOLVE, WAITING, begin_endless, easy_board, endless_board};

#[test]
fn two_hundred_identical_requests_run_one_search_and_all_are_answered() {
    let mut api = Api::with_flags(&[PATIENT]);
    let callers: Vec<_> = (0..200).map(|_| begin_endless(&api, 1)).collect();
    api.await_metric("requests_under_way", 200.0);
    assert_eq!(api.metric("searches_total"), 1.0);
    api.ask_to_stop();
    let answers: Vec<_> = callers.into_iter().map(|caller| Response::read(caller).ok()).collect();
    assert!(answers.iter().all(|answer| *answer == answers[0]));
}

#[test]
fn identical_hints_run_one_search() {
    let api = Api::with_flags(&[PATIENT]);
    let body = json!({"puzzle": endless_board(1)}).to_string();
    let line = "POST /v1/water-sort/hint?time_limit_ms=600000";
    let _callers = [(); 5].map(|()| api.begin(line, &[], body.as_bytes()));
    api.await_metric("requests_under_way", 5.0);
    assert_eq!(api.metric("searches_total"), 1.0);
}

#[test]
fn a_search_stops_when_its_last_caller_has_gone() {
    // With one worker, a request that shows as under way has also joined the search.
    let api = Api::with_flags(&[PATIENT, "--workers=1"]);
    let first = begin_endless(&api, 1);
    api.await_metric(RUNNING, 1.0);
    let last = begin_endless(&api, 1);
    api.await_metric("requests_under_way", 2.0);
    drop(first);
    api.await_metric("requests_under_way", 1.0);
    std::thread::sleep(std::time::Duration::from_millis(200));
    assert_eq!(api.metric(RUNNING), 1.0);
    drop(last);
    api.await_metric(RUNNING, 0.0);
    assert_eq!(api.metric("searches_total"), 1.0);
}

#[test]
fn a_full_queue_refuses_long_searches_and_nothing_else() {
    let api = Api::with_flags(&[PATIENT, "--searches=1", "--queue=1"]);
    let _running = begin_endless(&api, 1);
    api.await_metric(RUNNING, 1.0);
    let waiting = begin_endless(&api, 2);
    api.await_metric(WAITING, 1.0);

    let refused = Response::read(begin_endless(&api, 3));
    refused.problem("overloaded", None);
    assert_eq!((refused.status, refused.header("retry-after")), (503, Some("1")));

    // These get only a tenth of a second, which a busy machine can take from any one try.
    let answer = |path, body: &serde_json::Value| {
        let mut tries = (0..20).map(|_| api.post(path, body));
        tries.find(|response| response.status == 200).expect("every try was refused").ok()
    };
    assert_eq!(answer(SOLVE, &easy_board())["optimal"], true);
    let moves = vec![[json!({"action": "fill", "to": 0}), json!({"action": "undo"})]; 500].concat();
    let long_play = json!({"puzzle": {"capacities": [5, 3], "target": 4}, "moves": moves});
    assert_eq!(answer("/v1/jugs/score", &long_play)["fewest_moves"], 6);
    answer("/v1/hypercups/solve?states=true", &json!({"cups": 100, "flips": 1}));
    api.get("/readyz").ok();

    drop(waiting);
    api.await_metric(WAITING, 0.0);
    let _admitted = begin_endless(&api, 3);
    api.await_metric(WAITING, 1.0);
}

#[test]
fn time_in_the_queue_counts_against_the_limit() {
    let api = Api::with_flags(&[PATIENT, "--searches=1"]);
    let _running = begin_endless(&api, 1);
    api.await_metric(RUNNING, 1.0);
    let answer = api.post(&format!("{SOLVE}?time_limit_ms=300"), &endless_board(2)).ok();
    assert!(answer["fewest_moves"].is_null() && answer["lower_bound"].as_u64() > Some(0));
    assert_eq!((api.metric(RUNNING), api.metric("searches_gave_up_total")), (1.0, 1.0));
}

#[test]
fn work_that_takes_a_while_does_not_wait_for_long_searches_to_end() {
    let api = Api::with_flags(&[PATIENT]);
    let _callers = [1, 2, 3, 4].map(|seed| begin_endless(&api, seed));
    api.await_metric(WAITING, 2.0);
    api.get("/v1/water-sort/levels?time_limit_ms=50000").ok();
    // This body needs a large place, and both are taken.
    let padded = format!("{}{}", easy_board(), " ".repeat(500_000));
    api.send(&format!("POST {SOLVE}?time_limit_ms=50000"), &[], padded.as_bytes()).ok();
    assert_eq!(api.metric("requests_under_way"), 4.0);
}

#[test]
fn running_out_of_memory_is_not_blamed_on_time() {
    let api = Api::with_flags(&[PATIENT, "--search-mib=16"]);
    let jugs = json!({"capacities": [97, 89, 83, 79, 73, 71, 67, 61000]});
    let refused = api.post("/v1/jugs/amounts?time_limit_ms=600000", &jugs);
    assert!(!refused.problem("out_of_memory", None).contains("time"));
    assert_eq!((refused.status, refused.header("retry-after")), (503, None));
}
