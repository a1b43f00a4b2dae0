//! What proxies, load balancers and other people's clients need.

use std::io::{Read, Write};
use std::time::Duration;

use pourhouse_tests::{Api, Response};

use crate::{PATIENT, RUNNING, SOLVE, begin_endless, easy_board};

const LAST: &str = "GET /healthz HTTP/1.1\r\nHost: test\r\nConnection: close\r\n\r\n";

fn transcript(api: &Api, requests: &str) -> String {
    let mut answers = String::new();
    api.open(requests.as_bytes()).read_to_string(&mut answers).unwrap();
    answers
}

fn post(headers: &str) -> String {
    let body = easy_board().to_string();
    let length = body.len();
    format!(
        "POST {SOLVE} HTTP/1.1\r\nHost: test\r\n{headers}Content-Length: {length}\r\n\r\n{body}"
    )
}

#[test]
fn an_offer_to_upgrade_is_answered_with_word_that_the_connection_closes() {
    let api = Api::start();
    for offer in [
        "Connection: Upgrade\r\n",
        "Connection: Upgrade, HTTP2-Settings\r\nUpgrade: h2c\r\nHTTP2-Settings: AA\r\n",
        "Connection: upgrade\r\nUpgrade: websocket\r\n",
    ] {
        let answer = Response::read(api.open(post(offer).as_bytes()));
        assert_eq!(answer.ok()["fewest_moves"], 7);
        assert_eq!(answer.header("connection"), Some("close"), "{offer}");
    }
}

#[test]
fn an_address_must_be_percent_encoded() {
    let api = Api::start();
    assert_eq!(api.get("/v1/jugs/generate?code=caf%C3%A9").ok()["code"], "café");
    for code in ["café", "two words"] {
        assert_eq!(api.get(&format!("/v1/jugs/generate?code={code}")).status, 400);
    }
}

#[test]
fn an_idle_connection_is_kept_for_as_long_as_the_flag_says() {
    let first = b"GET /healthz HTTP/1.1\r\nHost: test\r\n\r\n";
    let (brief, usual) = (Api::with_flags(&["--keep-alive-seconds=1"]), Api::start());
    let (closed, mut kept) = (brief.open(first), usual.open(first));
    Response::read(closed).ok();
    std::thread::sleep(Duration::from_millis(5500));
    kept.write_all(LAST.as_bytes()).unwrap();
    assert!(Response::read(kept).text().contains("HTTP/1.1 200 OK"));
}

#[test]
fn idle_connections_make_way_for_a_new_one() {
    let api = Api::with_flags(&["--max-connections=4"]);
    let idle = [(); 4].map(|()| {
        let mut stream = api.open(b"GET /healthz HTTP/1.1\r\nHost: test\r\n\r\n");
        stream.read_exact(&mut [0]).unwrap();
        stream
    });
    std::thread::sleep(Duration::from_millis(500));
    assert_eq!(api.metric("connections"), 4.0, "one made way, and the others stay");
    let [longest_idle, ..] = idle;
    assert!(std::io::read_to_string(longest_idle).is_ok());
}

#[test]
fn vary_is_one_line() {
    let api = Api::with_flags(&["--cors-origins=https://a.example"]);
    let answer = transcript(&api, &LAST.replace("/healthz", "/openapi.json"));
    let lines: Vec<_> = answer.lines().filter(|line| line.starts_with("vary:")).collect();
    assert!(matches!(lines[..], [line] if line.starts_with("vary: Accept-Encoding, Origin")));
}

#[test]
fn a_server_that_is_stopping_is_not_ready_but_still_answers() {
    let mut api = Api::with_flags(&[PATIENT]);
    let _search = begin_endless(&api, 1);
    api.await_metric(RUNNING, 1.0);
    api.ask_to_stop();
    while api.get("/readyz").status == 200 {}
    assert!(api.get("/readyz").problem("overloaded", None).contains("stopping"));
    api.post(SOLVE, &easy_board()).ok();
}

#[test]
fn a_path_prefix_is_in_every_address_that_the_service_gives() {
    let api = Api::with_flags(&["--path-prefix=puzzles/"]);
    // The proxy takes it off, or leaves it on.
    for prefix in ["", "/puzzles"] {
        let refusal = api.get(&format!("{prefix}/v1/stars")).text();
        assert!(
            refusal.starts_with(r#"{"type":"/puzzles/docs/errors#invalid_input""#),
            "{refusal}"
        );
        let sheet = api.get(&format!("{prefix}/v1/jugs/sheet?code=a")).text();
        assert!(sheet.contains(">/puzzles/v1/jugs/sheet?code=a<"));
        assert_eq!(api.get(&format!("{prefix}/openapi.json")).ok()["servers"][0]["url"], ".");
        assert_eq!(api.get(&format!("{prefix}/docs/")).header("location"), Some("../docs"));
    }
    assert_eq!(api.metric(r#"requests_total{route="/v1/stars",status="422"}"#), 2.0);
    assert_eq!(api.get("/puzzles").header("location"), Some("/puzzles/"));
    // A proxy that hides the metrics would not think of this address.
    assert_eq!(api.get("/puzzles/metrics").status, 404);
}
