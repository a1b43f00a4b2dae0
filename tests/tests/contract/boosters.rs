//! Shuffles, uncovering, and an undo that leaves layers revealed.

use serde_json::{Value, json};

use crate::client::{Client, GET, act, assert_has, list, pour, small};

const SCORE: &str = "water-sort/score";

fn shuffle(layout: &str) -> Value {
    let cups: Vec<Vec<char>> = layout.split('/').map(|cup| cup.chars().collect()).collect();
    json!({"action": "shuffle", "after": cups})
}

fn play(puzzle: &Value, moves: &[Value]) -> Value {
    json!({"puzzle": puzzle, "moves": moves})
}

fn hiding() -> Value {
    json!({"layout": "CBBA/AABB/CCAC/-/-", "special_cups": [{"cup": 0, "hidden": [0, 1, 2]}]})
}

#[test]
fn a_lost_game_is_offered_a_shuffle_and_judged_from_there() {
    let (client, lost) = (Client::start(), json!({"layout": "BCCC/ABAA/BCAB/-"}));
    let mut moves = vec![pour(0, 3)];
    let path = "water-sort/hint?shuffle=true";
    let hint = client.post(path, &play(&lost, &moves));
    assert_has(&hint, json!({"status": "stuck", "complete": true, "undo": null}));
    assert_eq!(client.post("water-sort/hint", &play(&lost, &moves)).get("shuffle"), None);

    moves.push(hint["shuffle"].clone());
    assert_eq!(client.post(path, &play(&lost, &moves)).get("shuffle"), None);
    let rest = client.post("water-sort/solve", &json!({"cups": hint["shuffle"]["after"]}));
    moves.extend_from_slice(list(&rest["moves"]));
    let (score, count) =
        (client.post("water-sort/score?review=true", &play(&lost, &moves)), moves.len() - 1);
    assert_has(
        &score,
        json!({"move_count": count, "fewest_moves": count, "boosters": 1, "stars": 2}),
    );
    assert_has(&score["review"][0], json!({"index": 0, "cost": null, "fatal": false}));
    assert_has(&score["review"][1], json!({"index": 2, "cost": 0}));
}

#[test]
fn no_shuffle_is_null_and_complete_only_when_that_is_proved() {
    let client = Client::start();
    let hint = |layout: &str, query: &str| {
        let special_cups = json!([{"cup": 0, "lock": {"completed": 64}}]);
        let puzzle = json!({"layout": layout, "special_cups": special_cups});
        let hint = client.post(&format!("water-sort/hint?{query}"), &play(&puzzle, &[]));
        assert_eq!(hint.get("shuffle"), Some(&Value::Null), "{hint}");
        hint["complete"].clone()
    };
    assert_eq!(hint("ABAB/BABA/-", "shuffle=true"), true);
    let tall = format!("{0}/{0}/{0}/-", "ABC".repeat(8));
    assert_eq!(hint(&tall, "shuffle=true&time_limit_ms=100"), false);
}

#[test]
fn a_shuffle_that_breaks_its_rules_is_refused_with_a_reason() {
    let client = Client::start();
    let puzzle = json!({"layout": "ABAB/BABA/CCCC/DEDE/EDED/-",
                        "special_cups": [{"cup": 3, "lock": {"moves": 2}}]});
    for (after, code) in [
        ("AABB/BABA/CCCC/DEDE/EDED", "shuffle_changes_cups"),
        ("AAB/BABA/CCCC/DEDE/EDED/B", "shuffle_changes_height"),
        ("AAAB/BABA/CCCC/DEDE/EDED/", "shuffle_changes_color"),
        ("ABAC/BABA/CCCB/DEDE/EDED/", "shuffle_changes_closed_cup"),
        ("ABAB/BABA/CCCC/DDEE/EDED/", "shuffle_changes_closed_cup"),
        ("ABAZ/BABA/CCCC/DEDE/EDED/", "no_such_color"),
    ] {
        let response = client.send(SCORE, &play(&puzzle, &[shuffle(after)]));
        response.problem("illegal_move", Some("moves[0]"));
        let problem: Value = serde_json::from_str(&response.text()).unwrap();
        assert_eq!(problem["reason"]["code"], code, "{after}");
        assert!(include_str!("../../../docs/api.md").contains(&format!("`{code}`")), "{code}");
    }
    client.refused(SCORE, &play(&puzzle, &[act("shuffle")]), "invalid_input", "moves[0].after");
}

#[test]
fn a_booster_can_open_a_lock_and_finish_the_puzzle() {
    let client = Client::start();
    let lock = json!({"cup": 2, "lock": {"color": "A"}});
    let mixed = json!({"layout": "ABAB/BABA/CCCC/-", "special_cups": [lock]});
    let hidden =
        json!({"layout": "AAAA/BBBB/CCCC/-", "special_cups": [lock, {"cup": 0, "hidden": [0]}]});
    for (puzzle, booster) in [(mixed, shuffle("AAAA/BBBB/CCCC/")), (hidden, act("uncover"))] {
        let score = client.post(SCORE, &play(&puzzle, std::slice::from_ref(&booster)));
        assert_has(&score, json!({"finished": true, "move_count": 0, "boosters": 1, "stars": 2}));
        client.refused(
            SCORE,
            &play(&puzzle, &[booster.clone(), booster]),
            "illegal_move",
            "moves[1]",
        );
    }
}

#[test]
fn undo_stops_at_a_booster_and_a_restart_takes_it_back() {
    let client = Client::start();
    let mut moves = vec![pour(0, 3), act("uncover"), pour(0, 4), act("undo"), act("undo")];
    let detail = client.refused(SCORE, &play(&hiding(), &moves), "illegal_move", "moves[4]");
    assert!(detail.contains("past a booster"), "{detail}");
    moves[4] = act("restart");
    moves.push(json!({"from": 0, "to": 3, "reveals": 1}));
    assert_has(
        &client.post(SCORE, &play(&hiding(), &moves)),
        json!({"move_count": 1, "boosters": 0}),
    );
}

#[test]
fn an_undo_leaves_layers_revealed_only_when_asked() {
    let client = Client::start();
    let moves = [pour(0, 3), act("undo"), json!({"from": 0, "to": 3, "reveals": 0})];
    for verb in ["hint", "score", "draw"] {
        let (path, play) = (format!("water-sort/{verb}"), play(&hiding(), &moves));
        client.refused(&path, &play, "illegal_move", "moves[2]");
        assert_eq!(client.send(&format!("{path}?undo_hides=false"), &play).status, 200);
    }
}

#[test]
fn each_booster_has_a_picture_among_the_steps() {
    let client = Client::start();
    let moves = [pour(0, 3), act("undo"), shuffle("CBBA/ABAB/CCAC//"), act("uncover"), pour(0, 3)];
    let path = "water-sort/draw?steps=true&undo_hides=false";
    let svg = client.send(path, &play(&hiding(), &moves)).text();
    let captions = "An undo leaves layers revealed. Shuffle. Uncover the hidden layers. \
                    1. Pour cup 1 into cup 4.";
    assert!(svg.contains(captions), "{svg}");
    client.refused(path, &play(&hiding(), &vec![act("uncover"); 201]), "over_limit", "steps");
}

#[test]
fn each_booster_costs_a_star_but_never_the_last() {
    let (client, path) = (Client::start(), "stars?moves=18&fewest_moves=20");
    let stars = |query| client.get(&format!("{path}&{query}"))["stars"].take();
    assert_eq!(["boosters=1", "boosters=1&extra_cups=1", "boosters=9"].map(stars), [2, 1, 1]);
    client.refused(&format!("{path}&boosters=0"), &GET, "invalid_input", "moves");
}

#[test]
fn only_water_sort_has_boosters() {
    let client = Client::start();
    for kind in ["jugs", "hypercups"] {
        let (path, (puzzle, _)) = (format!("{kind}/hint"), small(kind));
        let moves = play(&puzzle, &[act("uncover")]);
        let detail = client.refused(&path, &moves, "invalid_input", "moves[0].action");
        assert!(detail.contains("Only water sort has boosters"), "{detail}");
        for name in ["shuffle", "undo_hides"] {
            client.refused(
                &format!("{path}?{name}=true"),
                &play(&puzzle, &[]),
                "invalid_input",
                name,
            );
        }
    }
}
