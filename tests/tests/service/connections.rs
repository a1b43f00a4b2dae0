use std::io::{Read, Write};

use pourhouse_tests::{Api, Response};

use crate::{SOLVE, easy_board};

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
    let status = |length: usize| {
        let start = "GET /healthz HTTP/1.1\r\nHost: test\r\nConnection: close\r\nCookie: ";
        let head = format!("{start}{}\r\n\r\n", "a".repeat(length - start.len() - 4));
        Response::read(api.open(head.as_bytes())).status
    };
    assert_eq!([status(16 << 10), status((16 << 10) + 1)], [200, 431]);
}

#[test]
fn at_the_limit_connections_take_turns() {
    let api = Api::with_flags(&["--workers=1", "--max-connections=1"]);
    let mut first = api.open(b"GET /healthz HTTP/1.1\r\nHost: test\r\n");
    let waiting = api.begin("GET /healthz", &[], b"");
    std::thread::sleep(std::time::Duration::from_millis(500));
    first.write_all(b"\r\n").unwrap();
    assert_eq!(Response::read(first).header("connection"), Some("close"));
    Response::read(waiting).ok();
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
    let (line, body) = ("POST /v1/hypercups/solve?states=true", br#"{"cups": 950, "flips": 1}"#);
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
