//! Jugs as judges and books pose them: units, positions to avoid, and the least water.

use serde_json::{Value, json};

use crate::client::{Client, GET, act, assert_has, list, pour, small};

const UNITS: [&str; 5] = ["millilitre", "gallon", "quart", "pint", "cup"];

fn with(mut puzzle: Value, name: &str, value: Value) -> Value {
    puzzle[name] = value;
    puzzle
}

fn fill(to: usize) -> Value {
    json!({"action": "fill", "to": to})
}

/// One server answers them all, so words that its cache kept for another unit would show.
#[test]
fn a_unit_changes_every_word_and_nothing_else() {
    let client = Client::start();
    let classic = json!({"capacities": [5, 3], "target": 4});
    let dry = json!({"capacities": [5, 3], "start": [1, 0], "tap": false, "target": 4});
    let cases = [
        ("solve", classic.clone(), json!(null)),
        ("solve", json!({"capacities": [1], "target": 2}), json!(null)),
        ("solve", json!({"capacities": [5], "start": [6], "target": 2}), json!(null)),
        ("solve", json!({"capacities": [5], "avoid": [[6]], "target": 2}), json!(null)),
        ("solve", json!({"capacities": [5]}), json!(null)),
        ("amounts", json!({"capacities": [5], "start": [6]}), json!(null)),
        ("analyze", dry.clone(), json!(null)),
        ("hint", dry, json!([])),
        ("score?review=true", classic.clone(), json!([fill(1), pour(1, 0)])),
        ("score", with(classic, "avoid", json!([[2, null]])), json!([fill(0), pour(0, 1)])),
    ];
    for (verb, puzzle, moves) in cases {
        let ask = |puzzle: Value| {
            let body =
                if moves.is_null() { puzzle } else { json!({"puzzle": puzzle, "moves": moves}) };
            client.send(&format!("jugs/{verb}"), &body).text()
        };
        let in_litres = ask(puzzle.clone());
        assert!(in_litres.contains("litre"), "{in_litres}");
        for unit in UNITS.into_iter().chain(["litre"]) {
            let answer = ask(with(puzzle.clone(), "unit", unit.into()));
            assert_eq!(answer, in_litres.replace("litre", unit));
        }
    }
}

#[test]
fn a_unit_never_changes_which_level_a_code_gives() {
    let client = Client::start();
    for settings in
        ["", "&generator=2", "&jugs=3&max_capacity=40", "&generator=2&jugs=3&max_capacity=40"]
    {
        let pack = |unit: &str| {
            client.get(&format!("jugs/pack?code=a&count=3&solution=true{settings}{unit}"))
        };
        let mut expected: Value =
            serde_json::from_str(&pack("").to_string().replace("litre", "pint")).unwrap();
        for level in expected["levels"].as_array_mut().unwrap() {
            level["puzzle"]["unit"] = "pint".into();
        }
        assert_eq!(pack("&unit=pint"), expected);
    }
    let mut daily = client.get("jugs/daily/2027-03-01");
    daily["puzzle"]["unit"] = "pint".into();
    assert_eq!(client.get("jugs/daily/2027-03-01?unit=pint"), daily);
    let plan = json!({"code": "a", "stages": [{"count": 1, "unit": "cup"}, {"count": 1}]});
    let levels = &client.send("jugs/pack", &plan).ok()["levels"];
    assert_eq!(
        list(levels).iter().map(|level| &level["puzzle"]["unit"]).collect::<Vec<_>>(),
        [&json!("cup"), &Value::Null]
    );
    let none = client.refused(
        "jugs/generate?max_capacity=2&unit=quart",
        &GET,
        "no_such_puzzle",
        "max_capacity",
    );
    assert!(none.contains("from 2 to 2 quarts"), "{none}");
}

#[test]
fn pictures_and_sheets_speak_in_the_unit_and_say_what_to_avoid() {
    let client = Client::start();
    let puzzle = json!({"capacities": [5, 1], "goal": [4, null], "unit": "cup", "avoid": [[5, 1], [2, null]]});
    let picture =
        client.send("jugs/draw?steps=true", &json!({"puzzle": puzzle, "moves": [fill(1)]})).text();
    let task =
        "End with these cups: 4, any. No move may leave the jugs holding (5, 1) or (2, any).";
    for words in [task, ">0 cups<", ">1 cup<", ">5-cup jug<", "The 1-cup jug holds 1 cup."] {
        assert!(picture.contains(words), "no {words} in {picture}");
    }
    let sheet = client.send("jugs/sheet?code=a&unit=gallon", &GET).text();
    assert!(sheet.contains("gallons") && !sheet.contains("litre") && !picture.contains("litre"));
}

#[test]
fn a_unit_is_read_as_people_write_it() {
    let client = Client::start();
    let jug = |unit: &str| json!({"capacities": [5], "target": 5, "unit": unit});
    for (written, name) in [
        ("Liters", "litre"),
        ("l", "litre"),
        ("mL", "millilitre"),
        ("milliliter", "millilitre"),
        (" gallons", "gallon"),
        ("qts", "quart"),
        ("CUPS", "cup"),
    ] {
        let text = format!("Fill the 5-{name} jug");
        assert_eq!(client.post("jugs/solve", &jug(written))["moves"][0]["text"], text);
    }
    assert_eq!(client.get("jugs/generate?unit=gal")["puzzle"]["unit"], "gallon");
    for (path, body) in [("jugs/solve", jug("oz")), ("jugs/generate?unit=oz", GET)] {
        assert_eq!(
            client.refused(path, &body, "invalid_input", "unit"),
            "`unit` must be one of litre, millilitre, gallon, quart, pint, cup, not \"oz\"."
        );
    }
}

/// The exercise's own way: fill the first bucket when it is empty, empty the other when it is
/// full, and otherwise pour, unless filling the other measures the target at once.
fn two_bucket_moves(first: u64, other: u64, target: u64) -> Option<u64> {
    if target == other && target != first {
        return Some(2);
    }
    let mut held = (0, 0);
    (1..=2 * (first + other)).find(|_| {
        let poured = held.0.min(other - held.1);
        held = match held {
            (0, kept) => (first, kept),
            (kept, full) if full == other => (kept, 0),
            (from, to) => (from - poured, to + poured),
        };
        held.0 == target || held.1 == target
    })
}

/// The exercise counts filling the first bucket as a move, and forbids the opposite of that start.
#[test]
fn the_two_bucket_exercise_can_be_asked() {
    let client = Client::start();
    for (first, other) in [(4, 9), (9, 4), (8, 14), (14, 8), (1, 6), (6, 1), (4, 12), (13, 10)] {
        for target in 1..=15 {
            let puzzle = json!({"capacities": [first, other], "target": target, "start": [first, 0], "avoid": [[0, other]]});
            let expected = match two_bucket_moves(first, other, target) {
                Some(moves) => json!({"status": "solved", "fewest_moves": moves - 1}),
                None => json!({"status": "unsolvable"}),
            };
            assert_has(&client.post("jugs/solve", &puzzle), expected);
        }
    }
}

#[test]
fn a_position_to_avoid_holds_on_every_route() {
    let client = Client::start();
    let plain = json!({"capacities": [5, 3], "target": 4});
    let puzzle = with(plain.clone(), "avoid", json!([[5, 0]]));
    assert_eq!(client.post("jugs/solve", &plain)["fewest_moves"], 6);
    assert_has(
        &client.post("jugs/analyze", &puzzle),
        json!({"fewest_moves": 8, "shortest_answers": 1}),
    );
    assert_has(&client.post("jugs/hint", &json!({"puzzle": puzzle})), json!({"move": {"to": 1}}));
    let amounts = client.post("jugs/amounts", &json!({"capacities": [5, 3], "avoid": [[5, 0]]}));
    assert_eq!(amounts["amounts"][3], json!({"amount": 4, "fewest_moves": 8}));

    let play = json!({"puzzle": puzzle, "moves": [fill(0)]});
    assert!(client.refused("jugs/score", &play, "illegal_move", "moves[0]").contains(
        "That would leave the 5-litre jug full and the 3-litre jug empty, which is a position to avoid."
    ));
    let undone = json!({"puzzle": with(plain.clone(), "avoid", json!([[0, 0]])), "moves": [fill(0), act("undo")]});
    assert_eq!(client.post("jugs/hint", &undone)["moves_left"], 6);

    let barred = client.post("jugs/solve", &with(plain.clone(), "avoid", json!([[5, 0], [0, 3]])));
    let text = "Every position that these jugs can reach from here without passing one to avoid \
                was tried, and none of them meets the goal.";
    assert_has(
        &barred,
        json!({"status": "unsolvable", "reason": {"code": "unreachable", "text": text}}),
    );

    for (avoid, code, field) in [
        (json!([3, 0]), "invalid_input", "avoid[0]"),
        (json!([[3, 0], [3]]), "invalid_input", "avoid[1]"),
        (json!([[0, 5]]), "invalid_input", "avoid[0][1]"),
        (json!([[0, -1]]), "invalid_input", "avoid[0][1]"),
        (json!(vec![[1, 1]; 101]), "over_limit", "avoid"),
    ] {
        client.refused("jugs/solve", &with(plain.clone(), "avoid", avoid), code, field);
    }
}

#[test]
fn the_least_water_may_take_more_moves_and_is_cached_apart() {
    let client = Client::start();
    let sizes = json!({"capacities": [20, 16, 1], "target": 4});
    for status in ["fwd=miss", "hit", "hit"] {
        let response = client.send("jugs/solve?minimize=water", &sizes);
        assert!(response.header("cache-status").unwrap().ends_with(status));
    }
    for _ in 0..3 {
        for query in ["", "?minimize=moves"] {
            let shortest = client.post(&format!("jugs/solve{query}"), &sizes);
            assert_has(&shortest, json!({"fewest_moves": 2, "least_water": null}));
        }
        let least = client.post("jugs/solve?minimize=water&states=true", &sizes);
        assert_has(
            &least,
            json!({"status": "solved", "optimal": true, "least_water": 8, "water_lower_bound": 8,
                   "fewest_moves": null, "lower_bound": null}),
        );
        assert_eq!(list(&least["moves"]).len(), 8);
    }
}

#[test]
fn the_least_water_is_claimed_only_when_proved_and_only_for_jugs() {
    let client = Client::start();
    let least = |puzzle: Value, query: &str| {
        client.post(&format!("jugs/solve?minimize=water{query}"), &puzzle)
    };
    assert_has(
        &least(json!({"capacities": [6, 4], "target": 3}), ""),
        json!({"status": "unsolvable", "reason": {"code": "gcd"}, "least_water": null}),
    );
    assert_has(
        &least(json!({"capacities": [30_000, 1], "target": 6_000}), ""),
        json!({"least_water": 12_000, "moves": null, "moves_omitted": true}),
    );
    let vast = json!({"capacities": [999_983, 912_367, 731_123, 512_345], "goal": [1, 2, 3, 0]});
    let unknown = least(vast, "&time_limit_ms=20");
    assert_has(&unknown, json!({"status": "unknown", "least_water": null, "lower_bound": null}));
    assert!(unknown["water_lower_bound"].is_u64());

    client.refused("jugs/solve?minimize=time", &small("jugs").0, "invalid_input", "minimize");
    for kind in ["water-sort", "hypercups"] {
        let path = format!("{kind}/solve?minimize=water");
        let detail = client.refused(&path, &small(kind).0, "invalid_input", "minimize");
        assert!(detail.contains("Only `solve` for jugs has it."), "{detail}");
    }
}
