//! Every refusal is a problem document that names the field and the mend.

use serde_json::{Value, json};

use crate::client::{Client, GET, small};

#[test]
fn an_unknown_path_is_a_404_that_names_the_nearest() {
    let response = Client::start().send("watersort/generate", &GET);
    assert_eq!(response.status, 404);
    assert!(response.problem("not_found", None).contains("/v1/water-sort/generate"));
}

#[test]
fn every_route_refuses_other_methods_and_lists_its_own() {
    let Client { api, document } = Client::start();
    for (pattern, item) in document["paths"].as_object().unwrap() {
        let (other, allowed) = match (item["get"].is_object(), item["post"].is_object()) {
            (true, true) => ("PATCH", "GET, HEAD, POST"),
            (true, false) => ("POST", "GET, HEAD"),
            (false, _) => ("GET", "POST"),
        };
        for method in [other, "PUT", "DELETE"] {
            let line = format!("{method} {}", pattern.replace(['{', '}'], ""));
            let response = api.send(&line, &[], b"");
            assert_eq!((response.status, response.header("allow")), (405, Some(allowed)), "{line}");
            response.problem("method_not_allowed", None);
        }
    }
}

#[test]
fn a_body_that_is_not_json_is_a_400() {
    let client = Client::start();
    for (body, words) in [
        (&b""[..], "empty"),
        (b"\xef\xbb\xbf \n", "empty"),
        (b"{\"capacities\": [5, 3],\n}", "line 2"),
        (b"{\"capacities\": [5, 3], \"target\": 4} x", "trailing"),
        (b"{\"capacities\": [5, 3], \"target\": NaN}", "column"),
        (b"capacities=5,3&target=4", "column 1"),
        (b"{\"caf\xe9\": 1}", "UTF-8"),
        (b"\xff\xfe{\0}", "UTF-8"),
    ] {
        let response = client.api.send("POST /v1/jugs/solve", &[], body);
        let detail = response.problem("malformed_json", None);
        assert!(response.status == 400 && detail.contains(words), "{detail}");
    }
}

#[test]
fn json_that_is_no_object_is_not_read_by_position() {
    let client = Client::start();
    for body in ["[[5, 3], null, null, null, 4]", "null", "4", "\"{}\""] {
        let response = client.api.send("POST /v1/jugs/solve", &[], body.as_bytes());
        assert!(response.problem("invalid_input", None).contains("must be an object"));
    }
}

#[test]
fn an_unknown_name_is_refused_with_the_nearest_three() {
    let client = Client::start();
    let play = json!({"puzzle": small("water-sort").0, "moves": [{"form": 0, "to": 2}]});
    for (path, body, field, nearest) in [
        ("jugs/solve", json!({"capacities": [5, 3], "taget": 4}), "taget", "target"),
        ("jugs/solve", json!({"Tap": null}), "Tap", "tap"),
        ("hypercups/solve", json!({"each": [{}, {"side": 3}]}), "each[1].side", "sides"),
        ("water-sort/hint", json!({"puzzle": {"cup": []}}), "puzzle.cup", "cups"),
        ("water-sort/score", play, "moves[0].form", "from"),
        ("water-sort/generate?colours=3", GET, "colours", "colors"),
        ("jugs/generate?limit=3", GET, "limit", "time_limit_ms"),
        ("jugs/solve?state=true", small("jugs").0, "state", "states"),
    ] {
        let detail = client.refused(path, &body, "invalid_input", field);
        let (_, offered) = detail.split_once(" are: ").unwrap();
        let offered: Vec<_> = offered.split('.').next().unwrap().split(", ").collect();
        assert!(offered[0] == nearest && offered.len() == 3, "{detail}");
    }
}

#[test]
fn a_field_in_the_wrong_place_is_told_where_it_belongs() {
    let client = Client::start();
    for (path, body, field, words) in [
        ("jugs/solve", client.get("jugs/generate"), "code", "only what is inside `puzzle`"),
        ("jugs/hint", small("jugs").0, "capacities", "go inside `puzzle`"),
        ("jugs/solve", json!({"time_limit_ms": 50}), "time_limit_ms", "query string"),
        ("jugs/score", json!({"two_stars_extra": 5}), "two_stars_extra", "query string"),
    ] {
        let detail = client.refused(path, &body, "invalid_input", field);
        assert!(detail.contains(words), "{detail}");
    }
}

#[test]
fn saying_a_thing_twice_is_refused() {
    let client = Client::start();
    for (kind, field, value) in [
        ("jugs", "goal", json!([4, 0])),
        ("hypercups", "each", json!([{}])),
        ("water-sort", "empty_cups", json!(2)),
    ] {
        let mut puzzle = small(kind).0;
        puzzle[field] = value;
        client.refused(&format!("{kind}/solve"), &puzzle, "invalid_input", field);
    }
    for (field, board) in [
        ("layout", json!({"cups": [[]], "layout": "-"})),
        ("capacities", json!({"cups": [[]], "capacity": 4, "capacities": [4]})),
        ("empty_cups", json!({"layout": "AA", "capacities": [2], "empty_cups": 1})),
    ] {
        client.refused("water-sort/solve", &board, "invalid_input", field);
    }
    client.refused("jugs/generate?code=a&code=b", &GET, "invalid_input", "code");
    let body = br#"{"capacities": [5, 3], "target": 4, "target": 2}"#;
    client.api.send("POST /v1/jugs/solve", &[], body).problem("invalid_input", Some("target"));
}

#[test]
fn a_wrong_value_is_named_by_its_path() {
    let client = Client::start();
    let jugs = |name: &str, value| json!({"capacities": [5, 3], name: value});
    for (path, body, field, words) in [
        ("jugs/solve", jugs("target", json!(2.5)), "target", "whole number"),
        ("jugs/solve", jugs("target", json!("4")), "target", "not the text \"4\""),
        ("jugs/solve", jugs("goal", json!([4, -1])), "goal[1]", "0 or more"),
        ("jugs/solve", jugs("tap", json!(0)), "tap", "true or false"),
        ("jugs/solve", json!({"target": 4}), "capacities", "missing"),
        ("jugs/amounts", jugs("target", json!(4)), "target", "Leave it out"),
        ("jugs/score", json!({"puzzle": small("jugs").0}), "moves", "missing"),
        ("hypercups/solve", json!({"cups": 3, "flips": 2, "goal": 2}), "goal", "no side 2"),
        ("water-sort/solve", json!({"cups": [[], [1, true]]}), "cups[1][1]", "not true"),
        ("water-sort/solve", json!({"rules": "balls"}), "rules", "one of ball, water"),
        ("water-sort/hint", json!({"puzzle": {"cups": [["?"]]}}), "puzzle.cups[0][0]", "hidden"),
        ("water-sort/levels/first", GET, "number", "whole number"),
        ("water-sort/daily/2027-02-29", GET, "date", "calendar"),
        ("jugs/generate?solution", GET, "solution", "true or false"),
        ("jugs/generate?code=%ff", GET, "code", "UTF-8"),
        ("jugs/generate?min_moves=9&max_moves=5", GET, "min_moves", "Swap"),
        ("hypercups/check?cups=5", GET, "flips", "missing"),
    ] {
        let detail = client.refused(path, &body, "invalid_input", field);
        assert!(detail.contains(words), "{detail}");
    }
}

#[test]
fn a_board_that_makes_no_sense_is_refused_by_cup_or_colour() {
    let client = Client::start();
    for (board, field, words) in [
        (json!({"cups": [[], [1, 1, 1]], "capacity": 2}), "cups[1]", "Cup 1 has more layers"),
        (json!({"cups": [[1, null, 1, 1], [1]]}), "cups[0][2]", "under liquid"),
        (json!({"layout": "ABAB/BABB/-"}), "layout", "A has 3 layers and B has 5"),
        (json!({"layout": "ABAB/BABA"}), "layout", "`empty_cups`"),
        (json!({"layout": "ABAB/BABA/0000"}), "layout", "`empty`"),
        (json!({"layout": "ABAB//BABA"}), "layout", "separator"),
        (json!({"layout": "ABAB/BABA/-/"}), "layout", "separator"),
    ] {
        let detail = client.refused("water-sort/solve", &board, "invalid_input", field);
        assert!(detail.contains(words), "{detail}");
    }
}

#[test]
fn a_problems_type_leads_to_a_page_that_explains_every_code() {
    let client = Client::start();
    let problem: Value = serde_json::from_slice(&client.send("nowhere", &GET).body).unwrap();
    let (path, anchor) = problem["type"].as_str().unwrap().split_once('#').unwrap();
    assert_eq!(anchor, "not_found");
    let page = client.api.get(path).text();
    for item in client.document["paths"].as_object().unwrap().values() {
        let responses = item.as_object().unwrap().values().map(|one| &one["responses"]);
        for (status, response) in responses.flat_map(|all| all.as_object().unwrap()) {
            let codes = response["description"].as_str().unwrap().split('`').skip(1).step_by(2);
            for code in codes {
                assert!(page.contains(&format!("id=\"{code}\"><h2>{status} ")), "{code}");
            }
        }
    }
    assert!(page.contains(&format!("id=\"{anchor}\"")));
}

#[test]
fn a_problem_reads_the_same_in_any_charset() {
    let response = Client::start().send("jugs/solve?lang=ja", &json!({"crème🍋": 1}));
    assert!(response.body.is_ascii(), "{}", response.text());
    response.problem("invalid_input", Some("crème🍋"));
}
