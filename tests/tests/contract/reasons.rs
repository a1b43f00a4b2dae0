//! What a player is told: each cause has a code, a text and the text's values.

use serde_json::{Value, json};

use crate::client::{Client, GET, act, pour};

/// The reason of an answer or a problem, once it has passed what holds for every reason.
#[track_caller]
fn reason(client: &Client, path: &str, body: &Value) -> Value {
    let answer: Value = serde_json::from_str(&client.send(path, body).text()).unwrap();
    let reason = answer["reason"].clone();
    let text = reason["text"].as_str().unwrap_or_else(|| panic!("{body}: {answer}"));
    assert!(!text.contains(['`', '_']), "{text}");

    let args = reason["args"].as_object().unwrap().values();
    let values: Vec<&Value> =
        args.flat_map(|arg| arg.as_array().map_or(vec![arg], |all| all.iter().collect())).collect();
    let is_given = |number: u64| {
        values.iter().any(|value| match value.as_u64() {
            Some(given) => number == given || number == given + 1,
            None => value.to_string().contains(&number.to_string()),
        })
    };
    let mut numbers = text.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse);
    assert!(numbers.all(|number| number == 0 || is_given(number)), "{reason}");

    let code = reason["code"].as_str().unwrap();
    assert!(include_str!("../../../docs/api.md").contains(&format!("`{code}`")), "{code}");
    reason
}

#[test]
fn an_illegal_pour_counts_from_1_in_its_text_and_from_0_in_its_args() {
    let client = Client::start();
    let play = json!({"puzzle": {"layout": "ABA/BAB/AB/-"}, "moves": [pour(0, 1)]});
    let text =
        "Cup 1 has A on top and cup 2 has B. Pour onto the same colour or into an empty cup.";
    let args = json!({"from": 0, "to": 1, "color": "A", "other_color": "B"});
    assert_eq!(
        reason(&client, "water-sort/score", &play),
        json!({"code": "other_color", "text": text, "args": args})
    );
    let detail = client.refused("water-sort/score", &play, "illegal_move", "moves[0]");
    assert!(detail.starts_with("Cup 0 has A on top and cup 1 has B."), "{detail}");
}

#[test]
fn each_illegal_move_has_a_code_of_its_own() {
    let client = Client::start();
    let board = |special: Value| json!({"layout": "ABAB/BABA/-/CCCC", "special_cups": [special]});
    let (plain, lock) = (board(json!({"cup": 2})), |lock| board(json!({"cup": 2, "lock": lock})));
    let jugs =
        json!({"capacities": [5, 3, 3], "start": [5, 0, 0], "target": 4, "avoid": [[0, 0, 0]]});
    let closed = json!({"capacities": [5, 3], "target": 4, "tap": false, "drain": false});
    let cups = json!({"cups": 5, "flips": 2});
    for (kind, puzzle, step, code) in [
        ("water-sort", &plain, pour(0, 0), "same_cup"),
        ("water-sort", &plain, pour(2, 0), "cup_empty"),
        ("water-sort", &plain, pour(3, 2), "cup_served"),
        ("water-sort", &plain, pour(0, 1), "cup_full"),
        ("water-sort", &plain, act("undo"), "nothing_to_undo"),
        ("water-sort", &board(json!({"cup": 0, "gives": false})), pour(0, 2), "never_gives"),
        ("water-sort", &board(json!({"cup": 2, "receives": false})), pour(0, 2), "never_receives"),
        ("water-sort", &board(json!({"cup": 2, "only": "A"})), pour(0, 2), "takes_only"),
        ("water-sort", &lock(json!({"color": "A"})), pour(0, 2), "locked_by_color"),
        ("water-sort", &lock(json!({"completed": 2})), pour(0, 2), "locked_by_count"),
        ("water-sort", &lock(json!({"cups": [0, 1]})), pour(0, 2), "locked_by_cups"),
        ("water-sort", &lock(json!({"key": {"cup": 1, "layer": 0}})), pour(0, 2), "locked_by_key"),
        ("jugs", &jugs, json!({"action": "fill", "to": 0}), "jug_full"),
        ("jugs", &jugs, json!({"action": "fill", "to": 7}), "no_such_jug"),
        ("jugs", &jugs, json!({"action": "empty", "from": 2}), "jug_empty"),
        ("jugs", &jugs, json!({"action": "empty", "from": 0}), "avoided"),
        ("jugs", &jugs, pour(0, 0), "same_jug"),
        ("jugs", &closed, json!({"action": "fill", "to": 0}), "no_tap"),
        ("jugs", &closed, json!({"action": "empty", "from": 0}), "no_drain"),
        ("hypercups", &cups, json!({"cups": [0]}), "wrong_number_turned"),
        ("hypercups", &cups, json!({"cups": [0, 9]}), "no_such_cup"),
        ("hypercups", &cups, json!({"cups": [3, 3]}), "cup_turned_twice"),
    ] {
        let play = json!({"puzzle": puzzle, "moves": [step]});
        assert_eq!(reason(&client, &format!("{kind}/score"), &play)["code"], code);
    }
}

#[test]
fn each_mistake_in_a_layout_has_a_code_of_its_own() {
    let client = Client::start();
    for (layout, code) in [
        ("AAAB/BBAA/-", "mislabelled_layer"),
        ("ABAB/BAB/-", "missing_layer"),
        ("ABAB/BABA/A/-", "extra_layer"),
        ("ABAB/BABAA/-", "cup_overfull"),
        ("ABAB/BABA", "no_free_slot"),
        ("ABAB/BABA/..", "uneven_padding"),
        ("--AB/ABAB/--BA/----", "gap"),
        ("ABAB//BABA", "stray_separator"),
        ("ABA?/BABA/-", "unknown_on_top"),
        ("??AB/?BA/-", "uneven_total"),
        ("ABxx/ABAB/BAxx/xxxx/x", "unnamed_padding"),
        ("ABAB/BABA/-\nABCA/BCAB/CABC/-", "several_boards"),
        ("Level 12\nABAB\nBABA\n-", "title"),
        ("[A,B,A,B]\n[B,A,B,A", "unclosed_bracket"),
        ("1: ABAB\n3: BABA\n4: -", "skipped_number"),
        (" ", "no_cups"),
    ] {
        let found = reason(&client, "water-sort/advise", &json!({"layout": layout}));
        assert_eq!(found["code"], code, "{layout}");
    }
}

#[test]
fn verdicts_and_refused_settings_have_their_values() {
    let client = Client::start();
    let each = json!([{"sides": 3}, {"sides": 4}, {"sides": 4, "goal": 3}]);
    for (path, body, code, arg, value) in [
        ("jugs/solve", json!({"capacities": [6, 4], "target": 3}), "gcd", "gcd", 2),
        ("jugs/solve", json!({"capacities": [6, 4], "target": 9}), "too_large", "capacity", 6),
        ("jugs/solve", json!({"capacities": [6, 6], "goal": [0, 7]}), "too_large", "ordinal", 2),
        (
            "jugs/solve",
            json!({"capacities": [6], "target": 6, "tap": false}),
            "unreachable",
            "water",
            0,
        ),
        ("jugs/solve", json!({"capacities": [0], "target": 3}), "out_of_range", "least", 1),
        ("hypercups/solve", json!({"each": each, "flips": 3}), "lockstep", "cup", 1),
        ("hypercups/check?cups=3&flips=2", GET, "gcd", "turns", 3),
        ("hypercups/check?cups=5&flips=2&sides=3", GET, "gcd_divides", "sides", 3),
        ("jugs/generate?min_moves=9&max_moves=3", GET, "backwards_range", "least", 9),
        ("jugs/generate?max_moves=1", GET, "none_so_short", "shortest", 2),
    ] {
        let found = reason(&client, path, &body);
        assert!(found["code"] == code && found["args"][arg] == value, "{path}: {found}");
    }
    let typed = json!({"capacities": ["five"], "target": 3});
    assert_eq!(reason(&client, "jugs/solve", &typed)["args"], json!({"value": "five"}));
}
