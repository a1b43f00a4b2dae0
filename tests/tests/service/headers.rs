use std::io::Read;

use pourhouse_tests::{Api, Response};

use crate::{LEVEL, SOLVE};

const ALLOW_ORIGIN: &str = "access-control-allow-origin";
const ORIGIN: &str = "Origin: https://puzzles.example";

fn get(api: &Api, path: &str, header: &str) -> Response {
    api.send(&format!("GET {path}"), &[header], b"")
}

fn preflight(api: &Api, origin: &str) -> Response {
    let method = "Access-Control-Request-Method: POST";
    let headers = "Access-Control-Request-Headers: content-type, x-request-id";
    api.send(&format!("OPTIONS {SOLVE}"), &[origin, method, headers], b"")
}

#[test]
fn any_site_may_call_and_read_errors_too() {
    let api = Api::start();
    let asked = preflight(&api, ORIGIN);
    assert_eq!((asked.status, asked.header(ALLOW_ORIGIN)), (200, Some("*")));
    assert!(asked.header("access-control-allow-methods").unwrap().contains("POST"));
    assert_eq!(asked.header("access-control-allow-headers"), Some("content-type, x-request-id"));
    for (line, body, status) in [
        ("GET /healthz", "", 200),
        ("POST /v1/jugs/solve", "{", 400),
        ("GET /nowhere", "", 404),
        ("DELETE /v1/jugs/solve", "", 405),
        ("POST /v1/jugs/solve", "{}", 422),
    ] {
        let response = api.send(line, &[ORIGIN], body.as_bytes());
        assert_eq!((response.status, response.header(ALLOW_ORIGIN)), (status, Some("*")), "{line}");
        assert!(response.header("access-control-expose-headers").unwrap().contains("retry-after"));
    }
}

#[test]
fn an_open_service_gives_a_shared_cache_one_answer_for_every_caller() {
    let api = Api::start();
    for response in [api.get(LEVEL), get(&api, LEVEL, ORIGIN)] {
        assert_eq!((response.header(ALLOW_ORIGIN), response.header("vary")), (Some("*"), None));
    }
}

#[test]
fn origins_can_be_narrowed() {
    let api = Api::with_flags(&["--cors-origins=https://Puzzles.example/,http://localhost:5173"]);
    for (origin, is_allowed) in [
        ("https://puzzles.example", true),
        ("http://localhost:5173", true),
        ("http://puzzles.example", false),
        ("https://puzzles.example.test", false),
        ("null", false),
    ] {
        let header = format!("Origin: {origin}");
        for response in [preflight(&api, &header), get(&api, LEVEL, &header)] {
            assert_eq!(response.header(ALLOW_ORIGIN), is_allowed.then_some(origin));
        }
        assert!(get(&api, LEVEL, &header).header("vary").unwrap().starts_with("Origin"));
    }
}

#[test]
fn a_level_that_the_caller_holds_is_not_sent_again() {
    let api = Api::start();
    let first = api.get(LEVEL);
    let etag = first.header("etag").unwrap();
    assert_eq!(Api::start().get(LEVEL).header("etag"), Some(etag), "another instance differs");
    for held in [etag, &etag[2..], &format!("\"other\", {etag}"), "*"] {
        let again = get(&api, LEVEL, &format!("If-None-Match: {held}"));
        assert_eq!((again.status, again.body.len()), (304, 0), "{held}");
        assert_eq!(again.header("etag"), Some(etag));
        assert_eq!(again.header("cache-control"), Some("public, max-age=86400"));
    }
    assert_eq!(get(&api, LEVEL, "If-None-Match: \"other\"").body, first.body);
    let other = get(&api, "/v1/water-sort/levels/6", &format!("If-None-Match: {etag}"));
    assert_eq!(other.status, 200);
}

#[test]
fn fresh_draws_and_errors_are_not_to_be_stored() {
    let api = Api::start();
    for path in ["/v1/jugs/generate", "/v1/water-sort/generate", "/v1/water-sort/levels/0"] {
        let response = api.get(path);
        assert_eq!(response.header("cache-control"), Some("no-store"), "{path}");
        assert_eq!(response.header("etag"), None, "{path}");
    }
}

#[test]
fn head_is_get_without_the_body() {
    let api = Api::start();
    for path in [LEVEL, "/healthz", "/openapi.json", "/nowhere"] {
        let (whole, head) = (api.get(path), api.send(&format!("HEAD {path}"), &[], b""));
        assert_eq!((head.status, head.body.len()), (whole.status, 0), "{path}");
        for name in ["content-length", "content-type", "etag"] {
            assert_eq!(head.header(name), whole.header(name), "{name} of {path}");
        }
    }
    let refused = api.send(&format!("HEAD {SOLVE}"), &[], b"");
    assert_eq!((refused.status, refused.header("allow")), (405, Some("POST")));
}

#[test]
fn only_large_answers_are_compressed_and_only_on_request() {
    let (api, large) = (Api::start(), "/v1/water-sort/levels?count=20");
    let (plain, packed) = (api.get(large), get(&api, large, "Accept-Encoding: br, gzip;q=0.8"));
    assert_eq!(packed.header("content-encoding"), Some("gzip"));
    let mut unpacked = Vec::new();
    flate2::read::GzDecoder::new(&*packed.body).read_to_end(&mut unpacked).unwrap();
    assert!(unpacked == plain.body && packed.body.len() < plain.body.len() / 3);
    for response in [&plain, &packed] {
        assert_eq!(response.header("vary"), Some("Accept-Encoding"));
    }
    for (path, accepted) in [(LEVEL, "gzip"), (large, "gzip;q=0"), (large, "br")] {
        let response = get(&api, path, &format!("Accept-Encoding: {accepted}"));
        assert_eq!(response.header("content-encoding"), None, "{path} with {accepted}");
        response.ok();
    }
}

#[test]
fn a_plain_request_id_is_kept_and_any_other_replaced() {
    let api = Api::start();
    let id_for = |path, given: &str| {
        get(&api, path, &format!("X-Request-Id: {given}"))
            .header("x-request-id")
            .unwrap()
            .to_owned()
    };
    assert_eq!(id_for("/healthz", "trace-7.a_b"), "trace-7.a_b");
    assert_eq!(id_for("/nowhere", "trace-8"), "trace-8");
    for odd in ["", "two words", "\"quoted\"", &"a".repeat(65)] {
        let id = id_for("/healthz", odd);
        assert!(id.len() == 16 && id.chars().all(|digit| digit.is_ascii_hexdigit()), "{id}");
        assert_ne!(id, id_for("/healthz", odd));
    }
}
