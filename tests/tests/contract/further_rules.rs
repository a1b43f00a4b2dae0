//! Whole runs, the other goals, cups that take any colour, counting locks and tall cups, through
//! every operation.

use serde_json::{Value, json};

use crate::client::{Client, GET, assert_has, list, pour};

const SOLVE: &str = "water-sort/solve";
const LAYOUT: &str = "ABAA/BCCB/CABC/-/AAAA/-";

fn board(mut rule: Value) -> Value {
    rule["layout"] = LAYOUT.into();
    rule
}

fn special(entry: Value) -> Value {
    board(json!({"special_cups": [entry]}))
}

/// A puzzle with each rule, and the words by which its drawing states the rule.
fn each_rule() -> Vec<(Value, &'static str)> {
    let tall = format!("{}B/AAAA/BBBA/-", "A".repeat(19));
    vec![
        (board(json!({"rules": "whole_run"})), "pour only if all of them fit"),
        (board(json!({"goal": "unmixed"})), "Separate 3 flavours. Cups need not be full."),
        (board(json!({"goal_colors": ["A", "B", "A"]})), "Complete 2 cups of A and a cup of B."),
        (special(json!({"cup": 3, "target": true})), "Complete cup 4."),
        (special(json!({"cup": 3, "takes_any": true})), "Cup 4: any flavour may be poured onto"),
        (special(json!({"cup": 4, "lock": {"moves": 3}})), "until 3 more pours are made"),
        (
            json!({"layout": "AABA/AAAB/BABA/-/-/CCCC",
                   "special_cups": [{"cup": 5, "lock": {"color": "A", "completed": 2}}]}),
            "until 2 cups of A are complete",
        ),
        (json!({"layout": tall, "capacities": [24, 4, 4, 4]}), "Cup 1, for 24 layers"),
    ]
}

#[test]
fn each_rule_is_solved_hinted_scored_reviewed_analysed_and_drawn() {
    let (client, mut fingerprints) = (Client::start(), Vec::new());
    for (puzzle, words) in each_rule() {
        let solution = client.post("water-sort/solve?states=true", &puzzle);
        assert_has(&solution, json!({"status": "solved", "optimal": true}));
        let moves = list(&solution["moves"]);
        let play = |made: usize| json!({"puzzle": puzzle, "moves": moves[..made]});
        for made in 0..=moves.len() {
            assert_eq!(
                client.post("water-sort/hint", &play(made))["moves_left"],
                moves.len() - made
            );
        }
        let score = client.post("water-sort/score?review=true", &play(moves.len()));
        assert_has(&score, json!({"finished": true, "stars": 3, "fewest_moves": moves.len()}));
        assert!(list(&score["review"]).iter().all(|verdict| verdict["cost"] == 0), "{score}");

        let analysis = client.post("water-sort/analyze", &puzzle);
        assert_has(&analysis, json!({"fewest_moves": moves.len(), "complete": true}));
        assert!(!fingerprints.contains(&analysis["fingerprint"]), "{puzzle}");
        fingerprints.push(analysis["fingerprint"].clone());

        let svg = client.send("water-sort/draw?steps=true", &play(moves.len())).text();
        assert!(svg.contains(words) && svg.contains("Finished in"), "{words}: {svg:.900}");
        let sheet = client.send("water-sort/sheet", &json!({"puzzles": [puzzle]})).text();
        assert!(sheet.contains(words), "{words}");
    }
}

#[test]
fn advice_under_each_rule_is_legal_on_the_real_board() {
    let client = Client::start();
    for (mut puzzle, _) in each_rule() {
        let mut entries = puzzle["special_cups"].as_array().cloned().unwrap_or_default();
        let mut seen = puzzle.clone();
        let cups: Vec<&str> = puzzle["layout"].as_str().unwrap().split('/').collect();
        let hiding = |(index, cup): (usize, &&str)| match index {
            0..3 => format!("??{}", &cup[2..]),
            _ => (*cup).into(),
        };
        seen["layout"] = cups.iter().enumerate().map(hiding).collect::<Vec<_>>().join("/").into();
        entries.extend((0..3).map(|cup| json!({"cup": cup, "hidden": [0, 1]})));
        puzzle["special_cups"] = entries.into();

        let advice = client.post("water-sort/advise?time_limit_ms=10000", &seen);
        let play = json!({"puzzle": puzzle, "moves": advice["moves"]});
        let (count, is_solved) = (list(&advice["moves"]).len(), advice["status"] == "solved");
        let score = client.post("water-sort/score", &play);
        assert_has(&score, json!({"move_count": count, "finished": is_solved}));
        let parsed = client.post("water-sort/parse", &seen);
        assert_has(&parsed, json!({"cups": advice["cups"], "reason": null}));
    }
}

#[test]
fn advice_finishes_a_named_goal_with_layers_still_unknown() {
    let puzzle = json!({"layout": "AAAC/??BA/??B/-", "goal_colors": ["A"]});
    let advice = Client::start().post("water-sort/advise", &puzzle);
    assert_has(&advice, json!({"status": "solved", "fewest_moves": null, "deduced": []}));
    assert_eq!(list(&advice["moves"]).len(), 2);
}

#[test]
fn the_same_cups_get_the_answer_of_their_own_rules() {
    let client = Client::start();
    let fewest = |mut puzzle: Value| {
        puzzle["layout"] = "AABB/ABAB/-".into();
        client.post(SOLVE, &puzzle)["fewest_moves"].take()
    };
    let target = json!({"special_cups": [{"cup": 2, "target": true}]});
    let rules = [json!({}), json!({"goal_colors": ["B"]}), json!({"goal": "unmixed"}), target];
    assert_eq!(rules.map(fewest), [5, 4, 4, 4]);
}

#[test]
fn a_refused_pour_gives_the_rule() {
    let client = Client::start();
    let lock =
        |lock| json!({"layout": "ABAB/BABA/-/-", "special_cups": [{"cup": 2, "lock": lock}]});
    for (puzzle, code, args) in [
        (
            json!({"layout": "BBAA/B/BAA/-", "rules": "whole_run"}),
            "run_too_long",
            json!({"from": 0, "to": 2, "layers": 2, "room": 1}),
        ),
        (lock(json!({"moves": 2})), "locked_by_moves", json!({"cup": 2, "moves": 2})),
        (
            lock(json!({"color": "A", "completed": 2})),
            "locked_by_color_count",
            json!({"cup": 2, "color": "A", "count": 2}),
        ),
    ] {
        let play = json!({"puzzle": puzzle, "moves": [pour(0, 2)]});
        let problem: Value = client.send("water-sort/score", &play).text().parse().unwrap();
        assert_has(
            &problem,
            json!({"code": "illegal_move", "reason": {"code": code, "args": args}}),
        );
        assert!(include_str!("../../../docs/api.md").contains(&format!("`{code}`")), "{code}");
    }
}

#[test]
fn a_goal_or_a_lock_that_makes_no_sense_is_refused() {
    let client = Client::start();
    let lock = |lock| special(json!({"cup": 0, "lock": lock}));
    for (puzzle, code, field) in [
        (board(json!({"goal": "full", "goal_colors": ["A"]})), "invalid_input", "goal"),
        (board(json!({"goal": "named"})), "invalid_input", "goal"),
        (board(json!({"goal_colors": ["A", "Z"]})), "invalid_input", "goal_colors[1]"),
        (board(json!({"goal_colors": vec!["A"; 65]})), "over_limit", "goal_colors"),
        (lock(json!({"moves": 0})), "invalid_input", "special_cups[0].lock.moves"),
        (lock(json!({"moves": 256})), "over_limit", "special_cups[0].lock.moves"),
        (lock(json!({"moves": 1, "completed": 1})), "invalid_input", "special_cups[0].lock"),
    ] {
        client.refused(SOLVE, &puzzle, code, field);
    }
}

#[test]
fn upside_down_is_judged_by_the_same_goal() {
    let client = Client::start();
    let upside_down = |color: &str| {
        let puzzle = json!({"layout": "ABBB/AAA/BCCC", "goal_colors": [color]});
        client.post(SOLVE, &puzzle)["solvable_upside_down"].take()
    };
    assert_eq!(["A", "C"].map(upside_down), [true, false]);
}

#[test]
fn whole_runs_ask_for_generator_2() {
    let (client, path) = (Client::start(), "water-sort/generate?rules=whole_run&code=harbour");
    let level = client.get(&format!("{path}&solution=true"));
    assert_has(&level, json!({"generator": 2, "puzzle": {"rules": "whole_run"}}));
    let play = json!({"puzzle": level["puzzle"], "moves": level["moves"]});
    assert_has(
        &client.post("water-sort/score", &play),
        json!({"fewest_moves": level["fewest_moves"], "stars": 3}),
    );
    let detail = client.refused(&format!("{path}&generator=1"), &GET, "invalid_input", "rules");
    assert!(detail.contains("`rules=whole_run`"), "{detail}");
}

#[test]
fn the_goal_does_not_tell_which_of_its_colours_is_hidden_where() {
    let client = Client::start();
    let drawn = |layout: &str| {
        let special_cups = [0, 1].map(|cup| json!({"cup": cup, "hidden": [0, 1]}));
        let puzzle = json!({"layout": layout, "goal_colors": ["X", "Y"], "rules": "whole_run",
                            "special_cups": special_cups});
        let response = client.send("water-sort/draw", &json!({"puzzle": puzzle}));
        assert_eq!(response.status, 200);
        response.text()
    };
    assert_eq!(drawn("XXAA/YAAB/-"), drawn("YAAA/XYAB/-"));
}
