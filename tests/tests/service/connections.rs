use std::io::{Read, Write};

use pourhouse_tests::{Api, Response};

use crate::{PATIENT, RUNNING, SOLVE, begin_endless, easy_board};

#[test]
fn pipelined_requests_are_all_answered_in_order() {
    let api = Api::start();
    // Blank lines in a body must not be taken for the end of a head.
    let body = format!("\r\n\r\n{}\n\n\n\n", easy_board());
    let request = |number: usize| {
        let id = format!("X-Request-Id: {number}");
        match number % 3 {
            0 => format!("GET /healthz HTTP/1.1\r\nHost: test\r\n{id}\r\n\r\n"),
            1 => {
                format!("GET /v1/water-sort/levels/{number} HTTP/1.1\r\nHost: test\r\n{id}\r\n\r\n")
            }
            _ => format!(
                "POST {SOLVE} HTTP/1.1\r\nHost: test\r\n{id}\r\nContent-Length: {}\r\n\r\n{body}",
                body.len()
            ),
        }
    };
    let last =
        "GET /healthz HTTP/1.1\r\nHost: test\r\nX-Request-Id: 90\r\nConnection: close\r\n\r\n";
    let mut answers = String::new();
    let requests = (0..90).map(request).collect::<String>() + last;
    api.open(requests.as_bytes()).read_to_string(&mut answers).unwrap();
    let ids = answers.lines().filter_map(|line| line.strip_prefix("x-request-id: "));
    assert!(ids.eq((0..=90).map(|number| number.to_string())));
    assert_eq!(answers.matches("HTTP/1.1 200 OK").count(), 91);
}

#[test]
fn a_head_may_have_16_kib() {
    let api = Api::start();
    let with_cookie = |kib: usize| {
        api.send("GET /healthz", &[&format!("Cookie: {}", "a".repeat((kib << 10) - 64))], b"")
    };
    with_cookie(16).ok();
    with_cookie(17).problem("head_too_large", None);
}

#[test]
fn in_a_crowd_connections_take_turns() {
    let api = Api::with_flags(&[PATIENT, "--workers=1", "--max-connections=1"]);
    let _busy = begin_endless(&api, 1);
    let newcomers = [(); 3].map(|()| api.open(b"GET /healthz HTTP/1.1\r\nHost: test\r\n\r\n"));
    for answer in newcomers.map(Response::read) {
        assert_eq!((answer.status, answer.header("connection")), (200, Some("close")));
    }
}

#[test]
fn callers_who_stall_or_never_read_lock_nobody_out() {
    let api = Api::with_flags(&["--workers=2", "--max-connections=4"]);
    let unread = "GET /docs/swagger-ui-bundle.js HTTP/1.1\r\nHost: test\r\n\r\n";
    let stalled = format!("POST {SOLVE} HTTP/1.1\r\nHost: test\r\nContent-Length: 9\r\n\r\n");
    for request in ["", "GET /", &stalled, unread] {
        let _holders = [(); 8].map(|()| api.open(request.as_bytes()));
        api.get("/healthz").ok();
        // The holders were closed to make room, and did not just run out of time.
        assert_eq!(api.metric(&format!(r#"requests_total{{route="{SOLVE}",status="408"}}"#)), 0.0);
    }
}

#[test]
fn a_connection_with_thousands_of_requests_behind_a_slow_one_is_closed() {
    let api = Api::with_flags(&[PATIENT]);
    let mut caller = begin_endless(&api, 1);
    api.await_metric(RUNNING, 1.0);
    let more = "GET / HTTP/1.0\r\n\r\n";
    caller.write_all(more.repeat(3000).as_bytes()).unwrap();
    api.await_metric(RUNNING, 0.0);
    assert_eq!(caller.read(&mut [0]).unwrap_or(0), 0);
}

#[test]
fn many_slow_readers_of_the_docs_leave_room_for_other_answers() {
    let api = Api::start();
    let readers = (0..100).map(|_| api.begin("GET /openapi.json", &[], b""));
    let readers: Vec<_> = readers.collect();
    api.await_metric(r#"requests_total{route="/openapi.json",status="200"}"#, 100.0);
    api.get("/v1/water-sort/levels").ok();
    drop(readers);
}

#[test]
fn callers_who_do_not_read_large_answers_make_way_for_a_smaller_one() {
    let api = Api::start();
    let line = "POST /v1/hypercups/solve?states=true&time_limit_ms=10000";
    let body = br#"{"cups": 950, "flips": 1}"#;
    let status = |reader: &mut std::net::TcpStream| {
        let mut start = [0; 12];
        reader.read_exact(&mut start).map(|()| start).unwrap()
    };
    // Nine of these fill the pool to within a megabyte.
    let mut readers: Vec<_> = (0..9).map(|_| api.begin(line, &[], body)).collect();
    assert!(readers.iter_mut().all(|reader| status(reader) == *b"HTTP/1.1 200"));
    let answer = api.send(line, &[], br#"{"cups": 800, "flips": 1}"#);
    assert!(answer.status == 200 && answer.body.len() > 1 << 20, "{:.200}", answer.text());
}
