//! However a request is spelled, it gets the answer of its clean form.

use serde_json::{Value, json};

use crate::client::{Client, list, small};

#[test]
fn a_body_is_json_whatever_its_type_and_byte_order_mark() {
    let client = Client::start();
    let puzzle = json!({"layout": "🍓é🍓é/é🍓é🍓/-/-"});
    let (clean, text) = (client.post("water-sort/solve", &puzzle), puzzle.to_string());
    let marked = format!("\u{feff}{text}\r\n");
    for body in [
        text.into_bytes(),
        marked.clone().into_bytes(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ] {
        for media_type in ["text/plain; charset=latin1", "application/x-www-form-urlencoded"] {
            let header = format!("Content-Type: {media_type}");
            assert_eq!(client.api.send("POST /v1/water-sort/solve", &[&header], &body).ok(), clean);
        }
    }
}

#[test]
fn whole_floats_nulls_and_keywords_in_any_case_are_read() {
    let client = Client::start();
    for (path, loose, clean) in [
        (
            "jugs/solve",
            json!({"capacities": [5.0, 3], "target": 7.0, "target_in": "Total", "goal": null}),
            json!({"capacities": [5, 3], "target": 7, "target_in": "total"}),
        ),
        (
            "hypercups/solve",
            json!({"cups": null, "flips": 1.0, "each": [{"sides": 3.0, "goal": null}]}),
            json!({"flips": 1, "each": [{"sides": 3}]}),
        ),
        (
            "water-sort/hint",
            json!({"puzzle": {"layout": "AABB/BABA/-", "rules": "BALL", "capacity": null},
                   "moves": [{"action": "Add-Cup"}, {"action": null, "from": 0.0, "to": 3}]}),
            json!({"puzzle": {"layout": "AABB/BABA/-", "rules": "ball"},
                   "moves": [{"action": "add_cup"}, {"from": 0, "to": 3}]}),
        ),
        (
            "jugs/hint",
            json!({"puzzle": small("jugs").0, "moves": null}),
            json!({"puzzle": small("jugs").0}),
        ),
    ] {
        assert_eq!(client.post(path, &loose), client.post(path, &clean), "{loose}");
    }
    assert_eq!(
        client.get("water-sort/generate?colors=3.0&rules=Ball&solution=True&capacity=&&code=a+b"),
        client.get("water-sort/generate?code=a%20b&colors=3&rules=ball&solution=true"),
    );
}

/// openapi-generator's Dart client writes every list that was not set as `[]`.
#[test]
fn an_optional_list_that_is_empty_is_as_if_absent() {
    let client = Client::start();
    for (kind, in_puzzle, in_undo) in [
        ("jugs", &["start", "goal"][..], "after"),
        ("water-sort", &["cups", "capacities"], "after"),
        ("hypercups", &["each"], "cups"),
    ] {
        let (mut puzzle, path) = (small(kind).0, format!("{kind}/hint"));
        let clean = client.post(&path, &json!({"puzzle": puzzle}));
        let mut step = clean["move"].clone();
        step["after"] = json!([]);
        in_puzzle.iter().for_each(|&name| puzzle[name] = json!([]));
        let moves = json!([step, {"action": "undo", in_undo: []}]);
        assert_eq!(client.post(&path, &json!({"puzzle": puzzle, "moves": moves})), clean);
    }
}

/// The solution's moves and positions, with each colour named by its first appearance.
fn solved(client: &Client, board: &Value) -> Vec<(Value, Value, Vec<Vec<usize>>)> {
    let answer = client.post("water-sort/solve?states=true", board);
    let mut labels: Vec<Value> = Vec::new();
    let mut number = |label: &Value| {
        assert!(label.is_string(), "{label}");
        labels.push(label.clone());
        labels.iter().position(|known| known == label).unwrap()
    };
    let step = |step: &Value| {
        let cups =
            list(&step["after"]).iter().map(|cup| list(cup).iter().map(&mut number).collect());
        (step["from"].clone(), step["to"].clone(), cups.collect())
    };
    list(&answer["moves"]).iter().map(step).collect()
}

#[test]
fn every_way_to_write_a_board_gives_the_clean_boards_answer() {
    let client = Client::start();
    let clean = json!({"cups": [["a", "b", "b", "a"], ["b", "a", "a"], ["b"], []]});
    let clean = solved(&client, &clean);
    let layouts = [
        "ABBA/BAA/B/-",
        "ABBA;BAA-;B___;....",
        " ABBA | BAA | B | - ",
        "ABBA BAA  B -",
        "\nABBA\r\n\r\nBAA\rB\n-\n",
        "red,blue,blue,red/blue, red, red/blue/-",
        "red blue blue red\nblue\tred\tred\nblue\n-",
        "red,blue,blue,red blue,red,red,- blue -",
        "1 10 10 1/10 1 1/10/.",
        "👩‍🍳🇳🇿🇳🇿👩‍🍳/🇳🇿👩‍🍳👩‍🍳/🇳🇿/-",
        "aBbA/bAa/B/-",
        "```\n# level 1\n[['a', 'b', 'b', 'a'], ['b', 'a', 'a'], ['b'], []]\n```",
        "Tube 1: ABBA\nTube 2: BAA\nTube 3: B\nTube 4:",
        "ABBA,BAA,B,-",
        "\"red\";\"blue\";\"blue\";\"red\"\r\n\"blue\";\"red\";\"red\";\r\n\"blue\";;;\r\n;;;",
    ];
    let (huge, acute) = (u64::MAX, "e\u{301}");
    let boards = [
        json!({"cups": [[0, 1, "1", "0"], [1.0, 0, 0], [1], []]}),
        json!({"cups": [[-1, huge, huge, -1], [huge, -1, -1], [huge.to_string()], []]}),
        json!({"cups": [["a", "A", "A", "a"], ["A", "a", "a", null], ["A", "", null, null], null]}),
        json!({"cups": [["é", "Lime", "lime ", acute], ["LIME", "É", "é"], [" lime"], []]}),
        json!({"cups": [[1, 2, 2, 1], [2, 1, 1, 0], [2, 0, 0, 0], [0, 0, 0, 0]], "empty": 0}),
        json!({"cups": [[1, 2, 2, 1], [2, 1, 1, "AIR"], [2], []], "empty": "AIR"}),
        json!({"cups": [[1, 2, 2, 1], [null, 1, 1, 2], [2], []], "order": "top-first"}),
        json!({"layout": "ABBA/0AAB/000B/0000", "order": "Top_First", "empty": "0"}),
        json!({"cups": ["abba", "baa", "b", ""]}),
        json!({"cups": ["red blue blue red", "red,red,blue", "blue", null], "order": "top_first"}),
        json!({"cups": [[1, 2, 2, 1], [2, 1, 1], [2], ""]}),
        json!({"layout": "ABBA/BAA/B", "empty_cups": 1}),
        json!({"layout": "ABBA/BAA/B/-", "capacities": [4, 4, 4, 4], "rules": "water"}),
    ];
    for board in layouts.map(|layout| json!({"layout": layout})).iter().chain(&boards) {
        assert_eq!(solved(&client, board), clean, "{board}");
    }
}

#[test]
fn capacity_is_four_or_the_tallest_cup_as_written() {
    let client = Client::start();
    for layout in ["AA/AA", "AAA--/AA---", "A--/AA-"] {
        let answer = client.post("water-sort/solve", &json!({"layout": layout}));
        assert_eq!(
            (list(&answer["moves"]).len(), &answer["moves"][0]["serves"]),
            (1, &json!(true))
        );
    }
}

#[test]
fn a_refusal_says_what_was_probably_meant() {
    let client = Client::start();
    let flat = ["red", "blue", "red", "blue", "blue", "red", "blue", "red"];
    for (path, body, field, words) in [
        ("water-sort/solve", json!({"tubes": [[]]}), "tubes", "are: cups,"),
        ("water-sort/hint", json!({"puzzle": {"Bottles": [[]]}}), "puzzle.Bottles", "are: cups,"),
        ("water-sort/solve", json!({"emptyTubes": 2}), "emptyTubes", "are: empty_cups,"),
        ("water-sort/solve", json!({"cups": flat}), "cups", "repeat like layers"),
        ("water-sort/solve", json!({"cups": ["abab", ["b", "a"]]}), "cups[0]", "all one way"),
        ("water-sort/solve", json!({"cups": ["abab", "babab", ""]}), "cups[1]", "the extra b"),
        ("water-sort/solve", json!({"cups": [1, 2]}), "cups[0]", "a list"),
        ("jugs/solve", json!({"jugs": [5, 3]}), "jugs", "are: capacities,"),
        ("jugs/amounts", json!({"capacities": [4, 2.5]}), "capacities[1]", "Multiply every"),
        ("jugs/solve", json!({"capacities": [4], "target": "0,5"}), "target", "Multiply every"),
        ("hypercups/solve", json!({"cups": "TTHH", "flips": 3}), "cups", "`each`"),
        ("hypercups/hint", json!({"puzzle": {"start": [0, 1]}}), "puzzle.start", "`each`"),
    ] {
        let detail = client.refused(path, &body, "invalid_input", field);
        assert!(detail.contains(words), "{detail}");
    }
}

#[test]
fn an_unsolvable_board_says_whether_it_was_written_upside_down() {
    let client = Client::start();
    // The first five are one board to the cache.
    for (board, expected) in [
        (json!({"layout": "PLPP/LLPM/LMMM/-"}), Some(json!(true))),
        (json!({"layout": "PLPP/LLPM/LMMM/-", "order": "bottom_first"}), None),
        (json!({"layout": "PPLP/MPLL/MMML/-", "order": "top_first"}), None),
        (json!({"cups": ["", "lmmm", "plpp", "llpm"]}), Some(json!(true))),
        (json!({"layout": "PLPP/LLPM/LMMM/-"}), Some(json!(true))),
        (json!({"layout": "ABAB/BAB/A", "capacities": [4, 3, 2]}), Some(json!(false))),
        (json!({"layout": "ABAB/BAB-/A", "capacities": [4, 3, 2]}), Some(Value::Null)),
    ] {
        let answer = client.post("water-sort/solve", &board);
        assert_eq!(answer["status"], "unsolvable", "{board}");
        assert_eq!(answer.get("solvable_upside_down"), expected.as_ref(), "{board}");
        let says_so = answer["reason"]["text"].as_str().unwrap().contains("upside down");
        assert_eq!(answer["reason"]["args"]["upside_down"] == true, says_so, "{board}");
        assert_eq!(says_so, expected == Some(json!(true)), "{board}");
    }
}

#[test]
fn a_claim_may_spell_a_colour_in_any_way_but_not_name_another() {
    let client = Client::start();
    let play = |color: &str, second: [&str; 4]| {
        let after = json!([["é", "ω", "e\u{301}"], second, ["ω", ""]]);
        let step = json!({"from": 0, "to": 2, "color": color, "after": after});
        json!({"puzzle": {"layout": "ÉΩÉΩ/ΩÉΩÉ/-"}, "moves": [step]})
    };
    client.post("water-sort/hint", &play("ω", ["Ω", "é", "ω", "É"]));
    for wrong in [play("é", ["Ω", "É", "Ω", "É"]), play("Ω", ["ω", "ω", "é", "é"])] {
        client.refused("water-sort/hint", &wrong, "illegal_move", "moves[0]");
    }
}
