use pourhouse_tests::{Api, Response, SCREENSHOT};
use serde_json::json;

const READ: &str = "POST /v1/water-sort/read";
const MIB: usize = 1 << 20;

#[test]
fn a_screenshot_gives_a_puzzle_that_can_be_solved() {
    let api = Api::start();
    let reading = api.send(READ, &["Content-Type: text/plain"], SCREENSHOT).ok();
    let puzzle = &reading["puzzle"];
    assert_eq!((&puzzle["capacity"], &puzzle["rules"]), (&json!(4), &json!("water")));
    assert_eq!((&reading["sure"], &reading["doubts"]), (&json!(true), &json!([])));
    assert_eq!(reading["boxes"].as_array().unwrap().len(), 5);
    assert!(reading["boxes"][0]["height"].as_u64() > reading["boxes"][0]["width"].as_u64());
    let color = puzzle["cups"][0][0].as_str().unwrap();
    assert!(color.len() == 7 && u32::from_str_radix(color.trim_matches('#'), 16).is_ok());
    assert_eq!(api.post("/v1/water-sort/solve", puzzle).ok()["status"], "solved");
}

#[test]
fn the_time_limit_is_kept_and_capped() {
    let api = Api::start();
    let within = |ms: u32| api.send(&format!("{READ}?time_limit_ms={ms}"), &[], SCREENSHOT);
    assert_eq!([1, 10_000, 10_001].map(|ms| within(ms).status), [503, 200, 422]);
}

#[test]
fn a_hidden_layer_is_a_question_mark() {
    let file = include_bytes!("../../../reader/tests/pictures/hidden.png");
    let cup = &Api::start().send(READ, &[], file).ok()["puzzle"]["cups"][1];
    assert_eq!(*cup, json!(["?", "?", cup[3], cup[3]]));
}

#[test]
fn eight_mebibytes_are_read_and_one_byte_more_is_not() {
    let (api, mut padded) = (Api::start(), SCREENSHOT.to_vec());
    padded.resize(8 * MIB, 0);
    assert_eq!(api.send(READ, &[], &padded).ok()["sure"], true);
    let head = format!("{READ} HTTP/1.1\r\nHost: test\r\nContent-Length: {}\r\n\r\n", 8 * MIB + 1);
    assert!(Response::read(api.open(head.as_bytes())).problem("too_large", None).contains("8 MiB"));
}

#[test]
fn what_is_no_screenshot_is_refused_by_its_own_name() {
    let api = Api::start();
    for body in [&b""[..], b"{}", b"GIF89a", &SCREENSHOT[..SCREENSHOT.len() / 2]] {
        api.send(READ, &[], body).problem("bad_picture", None);
    }
    let blank = api.send(READ, &[], include_bytes!("../../../reader/tests/pictures/blank.png"));
    assert!(blank.status == 422 && blank.problem("no_board", None).contains("by hand"));
}
