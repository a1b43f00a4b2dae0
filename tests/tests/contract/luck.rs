//! Levels that need no luck, and the hints and reviews that give no hidden layer away.

use serde_json::{Value, json};

use crate::client::{Client, GET, act, assert_has, list, pour};

fn hiding(layout: &str) -> Value {
    let full = layout.split('/').take_while(|&cup| cup != "-").enumerate();
    let cups: Vec<_> = full.map(|(cup, _)| json!({"cup": cup, "hidden": [0, 1, 2]})).collect();
    json!({"layout": layout, "special_cups": cups, "reveal": "run"})
}

fn blind(client: &Client, puzzle: &Value, moves: &[Value]) -> Value {
    client
        .post("water-sort/hint?blind=true&shuffle=true", &json!({"puzzle": puzzle, "moves": moves}))
}

#[test]
fn blind_hints_win_a_level_that_needs_no_luck() {
    let client = Client::start();
    let level = client.get("water-sort/generate?colors=6&hidden_layers=8&needs_luck=false&code=a");
    assert_has(&client.post("water-sort/analyze", &level["puzzle"]), json!({"needs_luck": false}));
    let first = blind(&client, &level["puzzle"], &[]);
    assert_has(&first, json!({"status": "solvable", "moves_left": null, "optimal": null}));
    let mut moves = Vec::new();
    while let Some(next) = blind(&client, &level["puzzle"], &moves).get("move") {
        moves.push(next.clone());
    }
    let play = json!({"puzzle": level["puzzle"], "moves": moves});
    let score = client.post("water-sort/score?review=true&blind=true", &play);
    assert_has(&score, json!({"finished": true, "stars": 3, "complete": true}));
    assert!(list(&score["review"]).iter().all(|verdict| verdict["fatal"] == false));
    client.refused("water-sort/generate?needs_luck=true", &GET, "invalid_input", "needs_luck");
}

#[test]
fn boards_that_look_alike_get_the_same_blind_hint_even_after_a_sighted_one() {
    let client = Client::start();
    // The colours first appear in another order, runs are of other lengths, and the last is unsolvable.
    let twins = ["BBBA/CCCB/AAAC/-", "CAAA/ACBB/BBCC/-", "CCBA/AAAB/BCBC/-", "ABCA/CABB/BCAC/-"]
        .map(hiding);
    for twin in &twins {
        client.post("water-sort/hint", &json!({"puzzle": twin}));
        let hint = blind(&client, twin, &[]);
        assert_eq!(hint, blind(&client, &twins[0], &[]));
        assert!(hint["status"] == "uncertain" && hint["win_chance"].as_f64() < Some(1.0), "{hint}");
    }
}

#[test]
fn a_blind_hint_uses_what_was_seen_and_says_stuck_only_from_that() {
    let client = Client::start();
    let puzzle = hiding("BBBA/CCCB/AAAC/-");
    let looks = [pour(0, 3), act("undo"), pour(1, 3), act("restart")];
    assert_has(&blind(&client, &puzzle, &looks), json!({"status": "solvable", "optimal": true}));
    assert_has(
        &blind(&client, &hiding("DDDA/ACCB/ADCB/BBAC/-"), &[pour(0, 4)]),
        json!({"status": "stuck", "undo": null, "extra_cup_helps": null, "shuffle": null}),
    );
}
