use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use pourhouse_tests::{Api, Response, SCREENSHOT};

use crate::{SOLVE, easy_board};

const MIB: usize = 1 << 20;
const CHUNKED: &str = "Transfer-Encoding: chunked";

fn head(api: &Api, header: &str) -> TcpStream {
    api.open(
        format!("POST {SOLVE} HTTP/1.1\r\nHost: test\r\nConnection: close\r\n{header}\r\n\r\n")
            .as_bytes(),
    )
}

fn padded(length: usize) -> Vec<u8> {
    let mut body = easy_board().to_string().into_bytes();
    body.resize(length, b' ');
    body
}

fn in_chunks(api: &Api, body: &[u8]) -> Response {
    let mut stream = head(api, CHUNKED);
    let framed =
        |chunk: &[u8]| [format!("{:x}\r\n", chunk.len()).as_bytes(), chunk, b"\r\n"].concat();
    let chunks: Vec<u8> = body.chunks(50_000).chain([&[][..]]).flat_map(framed).collect();
    stream.write_all(&chunks).unwrap();
    Response::read(stream)
}

#[test]
fn one_mebibyte_is_read_and_one_byte_more_is_not() {
    let api = Api::start();
    assert_eq!(api.send(&format!("POST {SOLVE}"), &[], &padded(MIB)).ok()["status"], "solved");
    assert_eq!(in_chunks(&api, &padded(MIB)).ok()["status"], "solved");
    // The announcement is enough: no body is sent.
    let announced = Response::read(head(&api, &format!("Content-Length: {}", MIB + 1)));
    for refused in [announced, in_chunks(&api, &padded(MIB + 1))] {
        assert!(refused.status == 413 && refused.problem("too_large", None).contains("1 MiB"));
    }
}

#[test]
fn a_stalled_upload_gets_408_and_holds_up_nobody() {
    let api = Api::with_flags(&["--workers=1"]);
    let stalled = ["Content-Length: 100", CHUNKED].map(|header| {
        api.open(format!("POST {SOLVE} HTTP/1.1\r\nHost: test\r\n{header}\r\n\r\n").as_bytes())
    });
    api.post(SOLVE, &easy_board()).ok();
    for response in stalled.map(Response::read) {
        response.problem("request_timeout", None);
        assert_eq!((response.status, response.header("connection")), (408, Some("close")));
    }
}

#[test]
fn an_upload_that_keeps_coming_may_take_long_and_costs_no_search_time() {
    let api = Api::start();
    let mut picture = SCREENSHOT.to_vec();
    picture.resize(160_000, 0);
    let line = "POST /v1/water-sort/read?time_limit_ms=7000 HTTP/1.1\r\nHost: test";
    let head = format!("{line}\r\nConnection: close\r\nContent-Length: 160000\r\n\r\n");
    let mut stream = api.open(head.as_bytes());
    for part in picture.chunks(2000) {
        std::thread::sleep(Duration::from_millis(100));
        stream.write_all(part).unwrap();
    }
    assert_eq!(Response::read(stream).ok()["sure"], true);
}

#[test]
fn deep_nesting_is_refused() {
    let api = Api::start();
    let closed = format!(r#"{{"cups":{}{}}}"#, "[".repeat(5000), "]".repeat(5000));
    for body in ["[".repeat(MIB), r#"{"a":"#.repeat(100_000), closed] {
        api.send(&format!("POST {SOLVE}"), &[], body.as_bytes()).problem("malformed_json", None);
    }
}

#[test]
fn a_compressed_body_is_refused_unread() {
    let api = Api::start();
    for coding in ["gzip", "br", "deflate", "identity, gzip"] {
        let stream = head(&api, &format!("Content-Encoding: {coding}\r\nContent-Length: 500"));
        assert!(Response::read(stream).problem("malformed_json", None).contains("Compressed"));
    }
    api.send(&format!("POST {SOLVE}"), &["Content-Encoding: identity"], &padded(50)).ok();
}

#[test]
fn a_client_that_asks_before_sending_is_told_to_go_on() {
    let api = Api::start();
    let mut stream = head(&api, "Expect: 100-continue\r\nContent-Length: 5000");
    let mut interim = [0; 25];
    stream.read_exact(&mut interim).unwrap();
    assert_eq!(&interim, b"HTTP/1.1 100 Continue\r\n\r\n");
    stream.write_all(&padded(5000)).unwrap();
    Response::read(stream).ok();
}
