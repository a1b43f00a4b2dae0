//! The largest legal value of everything, and one more.

use serde_json::{Value, json};

use crate::client::{Client, GET, assert_has, list, small};

const MAX_SAFE: u64 = 1 << 53;
/// Parameters whose extremes disagree with another parameter's default or example.
const TIED: [&str; 9] = [
    "moves",
    "fewest_moves",
    "goal",
    "min_capacity",
    "max_capacity",
    "empty_cups",
    "hidden_layers",
    "locked_cups",
    "spare_capacity",
];

/// The ranges come from the OpenAPI document, so this also shows that it tells the truth.
#[test]
fn every_parameter_is_taken_up_to_its_documented_bounds_and_no_further() {
    let client = Client::with_flags(&["--max-time-limit-ms=60000"]);
    let mut bounds_tried = 0;
    for (pattern, item) in client.document["paths"].as_object().unwrap() {
        let operation = item.as_object().unwrap().values().next().unwrap();
        let parameters = operation["parameters"].as_array().map_or(&[][..], Vec::as_slice);
        let body = &operation["requestBody"]["content"]["application/json"]["example"];
        // This client sends only JSON. A screenshot's one parameter is tried with its own tests.
        if pattern.ends_with("/read") {
            continue;
        }
        for parameter in parameters.iter().filter(|one| one["schema"]["type"] == "integer") {
            let name = parameter["name"].as_str().unwrap();
            let path = |value: i64| path_with(pattern, parameters, name, value);
            let least = parameter["schema"]["minimum"].as_i64().unwrap();
            let most = parameter["schema"]["maximum"].as_i64();
            let most =
                most.unwrap_or(if name == "time_limit_ms" { 60_000 } else { MAX_SAFE as i64 });
            for path in [path(least), path(most)] {
                let response = client.send(&path, body);
                let is_taken = match response.status {
                    422 => TIED.contains(&name) || response.text().contains("no_such_puzzle"),
                    // Only a limit of one millisecond may be too little.
                    503 => name == "time_limit_ms" && response.text().contains("out_of_time"),
                    status => status == 200,
                };
                assert!(is_taken, "{path}: {}", response.text());
            }
            client.refused(&path(least - 1), body, "invalid_input", name);
            let code = if name == "generator" { "invalid_input" } else { "over_limit" };
            let detail = client.refused(&path(most + 1), body, code, name);
            assert!(detail.contains(&most.to_string()), "{detail}");
            bounds_tried += 1;
        }
    }
    assert!(bounds_tried > 150, "{bounds_tried}");
}

/// The path below `/v1` with this value, with the examples of what else it needs, and with time
/// enough for the least work.
fn path_with(pattern: &str, parameters: &[Value], name: &str, value: i64) -> String {
    let mut path = format!("{}?", &pattern["/v1/".len()..]);
    for one in parameters {
        let text = match one["name"].as_str().unwrap() {
            other if other == name => json!(value),
            "time_limit_ms" => json!(60_000),
            "count" => json!(1),
            "code" => json!("harbour"),
            "format" if ["stars", "moves_made"].contains(&name) => json!("png"),
            _ if one["required"] == true => one["example"].clone(),
            _ => continue,
        };
        let (name, text) = (one["name"].as_str().unwrap(), text.to_string().replace('"', ""));
        match one["in"].as_str() {
            Some("path") => path = path.replace(&format!("{{{name}}}"), &text),
            _ => path += &format!("&{name}={text}"),
        }
    }
    path
}

#[test]
fn the_largest_settings_give_levels() {
    let client = Client::start();
    let stars = "three_stars_extra=1000000&three_stars_percent=1000000\
                 &two_stars_extra=1000000&two_stars_percent=1000000";
    for (path, count) in [
        ("jugs/pack?count=100&jugs=3&max_capacity=100", 100),
        ("hypercups/pack?count=100&max_cups=50&max_sides=12", 100),
        ("water-sort/pack?count=100&colors=4", 100),
        ("water-sort/pack?count=1&colors=20&capacity=8&empty_cups=4", 1),
        ("water-sort/levels?from=1000000", 1),
    ] {
        let code = "%F0%9F%8D%93".repeat(100);
        let pack = client.get(&format!("{path}&{stars}&code={code}&time_limit_ms=10000"));
        assert_eq!(list(&pack["levels"]).len(), count, "{path}");
        client.refused(&format!("{path}&code={code}x"), &GET, "over_limit", "code");
    }
    client.refused("jugs/pack?time_limit_ms=10001", &GET, "over_limit", "time_limit_ms");
    client.refused("water-sort/levels?from=1000000&count=2", &GET, "over_limit", "count");
}

#[test]
fn the_largest_puzzles_are_solved_and_one_more_of_anything_is_refused() {
    let client = Client::start();
    let check = |path: &str, field: &str, most: u64, body: &dyn Fn(u64) -> Value| {
        let path = format!("{path}?time_limit_ms=10000");
        let answer = client.post(&path, &body(most));
        let is_settled = match path.split(['/', '?']).nth(1).unwrap() {
            "solve" => answer["optimal"] == true || answer["status"] == "unsolvable",
            "amounts" => list(&answer["amounts"]).len() as u64 == most,
            _ => answer["complete"] == true,
        };
        assert!(is_settled, "{path}: {:.300}", answer.to_string());
        let detail = client.refused(&path, &body(most + 1), "over_limit", field);
        assert!(detail.contains(&most.to_string()), "{detail}");
    };
    let times = |count: u64, item: Value| vec![item; count as usize];

    let jugs = |field, most, body: &dyn Fn(u64) -> Value| check("jugs/solve", field, most, body);
    jugs("capacities", 8, &|n| json!({"capacities": times(n, json!(2)), "target": 2}));
    jugs("capacities[0]", 1_000_000, &|n| json!({"capacities": [n, 999_999], "target": 500_000}));
    jugs("target", MAX_SAFE, &|n| json!({"capacities": [5], "target": n}));
    check("jugs/amounts", "capacities", 100_000, &|n| json!({"capacities": [n, 1]}));

    let sort = "water-sort/solve";
    check(sort, "cups", 64, &|n| json!({"cups": times(n, json!([1, 1]))}));
    check(sort, "layout", 64, &|n| json!({"layout": "AA\n".repeat(n as usize)}));
    check(sort, "cups[0]", 24, &|n| json!({"cups": [times(n, json!(1))]}));
    check(sort, "capacity", 24, &|n| json!({"cups": [[]], "capacity": n}));
    check(sort, "capacities[0]", 24, &|n| json!({"cups": [[]], "capacities": [n]}));
    check(sort, "empty_cups", 63, &|n| json!({"layout": "AAAA", "empty_cups": n}));
    check(sort, "cups[0][0]", 64, &|n| json!({"cups": [times(4, json!("🍓".repeat(n as usize)))]}));
    check(
        sort,
        "cups[48][0]",
        48,
        &|n| json!({"cups": (0..n).map(|c| [c; 4]).collect::<Vec<_>>()}),
    );

    let cups = "hypercups/solve";
    check(cups, "cups", 1_000_000_000, &|n| json!({"cups": n, "flips": 7}));
    check(cups, "sides", 1_000_000, &|n| json!({"cups": 9, "flips": 7, "sides": n}));
    check(cups, "flips", MAX_SAFE, &|n| json!({"cups": 9, "flips": n}));
    check(cups, "each", 1000, &|n| json!({"each": times(n, json!({})), "flips": 7}));
    check(cups, "each[0].sides", 1000, &|n| json!({"each": [{"sides": n}], "flips": 1}));
    for path in ["hypercups/hint", "hypercups/score"] {
        check(
            path,
            "puzzle.cups",
            1000,
            &|n| json!({"puzzle": {"cups": n, "flips": 7}, "moves": []}),
        );
    }

    let to_and_fro = [json!({"action": "fill", "to": 0}), json!({"action": "empty", "from": 0})];
    let play = |n| {
        let moves: Vec<&Value> = to_and_fro.iter().cycle().take(n).collect();
        json!({"puzzle": small("jugs").0, "moves": moves})
    };
    let review = "jugs/score?review=true&time_limit_ms=10000";
    assert_eq!(list(&client.post(review, &play(10_000))["review"]).len(), 10_000);
    client.refused(review, &play(10_001), "over_limit", "review");
}

#[test]
fn a_solution_too_long_to_list_keeps_its_exact_count() {
    let client = Client::start();
    let solve = |cups: u64, flips: u64| {
        client.post("hypercups/solve?time_limit_ms=10000", &json!({"cups": cups, "flips": flips}))
    };
    for (cups, flips) in [(10_000, 1), (200_000, 100)] {
        assert_eq!(list(&solve(cups, flips)["moves"]).len() as u64, cups / flips);
        assert_has(
            &solve(cups + flips, flips),
            json!({"fewest_moves": cups / flips + 1, "moves": null, "moves_omitted": true}),
        );
    }
    let wide = json!({"cups": 10_000, "flips": 1});
    let detail = client.refused(
        "hypercups/solve?states=true&time_limit_ms=10000",
        &wide,
        "over_limit",
        "states",
    );
    assert!(detail.contains("2 MiB"), "{detail}");
}

#[test]
fn a_body_of_one_mebibyte_is_read_and_one_byte_more_is_not() {
    let client = Client::start();
    let mut body = small("jugs").0.to_string().into_bytes();
    body.resize(1 << 20, b' ');
    assert_eq!(client.api.send("POST /v1/jugs/solve", &[], &body).ok()["fewest_moves"], 6);
    let head = format!(
        "POST /v1/jugs/solve HTTP/1.1\r\nHost: test\r\nContent-Length: {}\r\n\r\n",
        body.len() + 1
    );
    let response = pourhouse_tests::Response::read(client.api.open(head.as_bytes()));
    assert_eq!(response.status, 413);
    response.problem("too_large", None);
}
