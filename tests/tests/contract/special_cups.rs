//! Special cups and extra cups in JSON.

use serde_json::{Value, json};

use crate::client::{Client, GET, act, assert_has, list, pour};

const SOLVE: &str = "water-sort/solve";

fn with(special_cups: Value) -> Value {
    json!({"layout": "ABAB/BABA/-/-", "special_cups": special_cups})
}

fn hidden_and_locked() -> Value {
    json!({"layout": "BBRR/-/-/RORB/OPOO/GGGP/PGBP",
           "special_cups": [{"cup": 0, "hidden": [0, 1]}, {"cup": 4, "lock": {"color": "G"}}]})
}

fn add_cup(capacity: u64) -> Value {
    json!({"action": "add_cup", "capacity": capacity})
}

#[test]
fn a_refusal_names_the_field_and_the_mend() {
    let client = Client::start();
    for (entry, field, words) in [
        (json!({"cup": 4}), "cup", "from 0 to 3"),
        (json!({"cup": 1}), "cup", "already has an entry, `special_cups[0]`"),
        (json!({"cup": 0, "hidden": [0, 3]}), "hidden[1]", "a top layer is never hidden"),
        (json!({"cup": 0, "hidden": [16]}), "hidden[0]", "from 0 to 2"),
        (json!({"cup": 2, "hidden": [0]}), "hidden[0]", "Leave `hidden` out"),
        (json!({"cup": 0, "only": "Z"}), "only", "colours: A and B"),
        (json!({"cup": 0, "lock": {"color": ""}}), "lock.color", "colours: A and B"),
        (json!({"cup": 0, "lock": {"completed": 0}}), "lock.completed", "from 1"),
        (json!({"cup": 0, "lock": {"cups": [1, 64]}}), "lock.cups[1]", "no cup 64"),
        (json!({"cup": 0, "lock": {"key": {"cup": 4, "layer": 0}}}), "lock.key.cup", "no cup 4"),
        (json!({"cup": 0, "lock": {"key": {"cup": 1, "layer": 4}}}), "lock.key.layer", "0 to 3"),
        (json!({"cup": 0, "lock": {"color": "A", "cups": [1]}}), "lock", "`color` or `cups`"),
        (json!({"cup": 0, "lock": {"cups": []}}), "lock", "Give one of"),
        (json!({"cup": 0, "locked": true}), "locked", "nearest are: lock"),
    ] {
        let (puzzle, field) =
            (with(json!([{"cup": 1}, entry])), format!("special_cups[1].{field}"));
        let detail = client.refused(SOLVE, &puzzle, "invalid_input", &field);
        assert!(detail.contains(words), "{detail}");
        let play = json!({"puzzle": puzzle});
        client.refused("water-sort/hint", &play, "invalid_input", &format!("puzzle.{field}"));
    }
}

#[test]
fn a_typo_is_found_beside_a_spare() {
    let puzzle = json!({"layout": "ABAB/BAAA/-/-", "capacities": [4, 4, 4, 1]});
    let detail = Client::start().refused(SOLVE, &puzzle, "invalid_input", "layout");
    assert!(detail.contains("One A is probably meant to be B"), "{detail}");
}

#[test]
fn a_board_is_the_same_however_its_special_cups_are_written() {
    let client = Client::start();
    let entries = |only: Value, color: Value| {
        json!([{"cup": 0, "hidden": [0, 1]}, {"cup": 2, "only": only},
               {"cup": 3, "lock": {"color": color}}])
    };
    let clean =
        json!({"layout": "AABB/ABAB/-/-/-", "special_cups": entries("B".into(), "A".into())});
    let fewest = client.post(SOLVE, &clean)["fewest_moves"].take();
    assert!(fewest.is_u64());
    let mut generated = entries("B".into(), "A".into());
    generated[2] = json!({"cup": 3, "hidden": [], "gives": null, "receives": true, "only": null,
        "spare": false, "lock": {"color": "A", "completed": null, "cups": [], "key": null}});
    for mut puzzle in [
        json!({"layout": "BBAA/BABA", "order": "top_first",
               "special_cups": entries(" b".into(), "a".into())}),
        json!({"cups": [[0, 0, 1, 1], [0, 1, 0, 1]], "special_cups": entries(1.into(), "0".into())}),
        json!({"layout": "❤️❤️🥝🥝/❤️🥝❤️🥝", "special_cups": entries("🥝".into(), "❤".into())}),
        json!({"layout": "AABB/ABAB", "special_cups": generated, "reveal": null}),
    ] {
        puzzle["empty_cups"] = 3.into();
        let response = client.send(SOLVE, &puzzle);
        assert_eq!(response.ok()["fewest_moves"], fewest, "{puzzle}");
        assert_eq!(response.header("cache-status"), Some("pourhouse; hit"), "{puzzle}");
    }
    assert_eq!(client.post(SOLVE, &with(json!([]))), client.post(SOLVE, &with(Value::Null)));
}

#[test]
fn a_board_that_its_special_cups_make_impossible_is_unsolvable() {
    let client = Client::start();
    for puzzle in [
        with(json!([{"cup": 0, "gives": false}])),
        with(json!([{"cup": 0, "lock": {"key": {"cup": 0, "layer": 3}}}])),
        with(json!([{"cup": 0, "lock": {"completed": 64}}])),
        with((0..4).map(|cup| json!({"cup": cup, "spare": true})).collect()),
        json!({"layout": "AAAA/BBBB", "special_cups": [{"cup": 0, "hidden": [0]}]}),
        json!({"layout": "AAAA/B", "capacities": [4, 1]}),
    ] {
        let answer = client.post(SOLVE, &puzzle);
        assert_has(&answer, json!({"status": "unsolvable", "solvable_upside_down": false}));
    }
}

#[test]
fn upside_down_keeps_the_special_cups() {
    let (client, mut puzzle) = (Client::start(), json!({"layout": "PPLP/MPLL/MMML/-"}));
    puzzle["layout"] = puzzle["layout"].as_str().unwrap().chars().rev().collect::<String>().into();
    assert_eq!(client.post(SOLVE, &puzzle)["solvable_upside_down"], true);
    puzzle["special_cups"] = json!([{"cup": 0, "only": "M"}]);
    assert_eq!(client.post(SOLVE, &puzzle)["solvable_upside_down"], false);
}

#[test]
fn moves_say_what_they_reveal_and_open_and_are_held_to_it() {
    let (client, puzzle) = (Client::start(), hidden_and_locked());
    let moves = client.post("water-sort/solve?states=true", &puzzle)["moves"].take();
    let all =
        |name: &str| list(&moves).iter().filter_map(|step| step.get(name)).collect::<Vec<_>>();
    assert_eq!(json!([all("reveals"), all("opens")]), json!([[1, 1], [[4]]]));
    let score = client.post("water-sort/score", &json!({"puzzle": puzzle, "moves": moves}));
    assert_has(&score, json!({"stars": 3, "fewest_moves": 13, "extra_cups": 0}));

    for (step, words) in [
        (json!({"from": 0, "to": 1, "reveals": 0}), "`reveals` is 1"),
        (json!({"from": 0, "to": 1, "opens": [4]}), "`opens` is []"),
        (json!({"action": "add_cup", "reveals": 1}), "no `reveals`"),
        (pour(4, 1), "Cup 4 is locked until a cup of G is complete."),
    ] {
        let play = json!({"puzzle": puzzle, "moves": [step]});
        let detail = client.refused("water-sort/hint", &play, "illegal_move", "moves[0]");
        assert!(detail.contains(words), "{detail}");
    }
}

#[test]
fn an_attempt_may_add_as_many_cups_as_extra_cups_allows() {
    let client = Client::start();
    let play = |moves: &[Value]| json!({"puzzle": with(Value::Null), "moves": moves});
    let cups = [add_cup(1), act("add_cup"), add_cup(4), add_cup(2)];
    for verb in ["hint", "score", "draw"] {
        for (query, allowed) in [("", 1), ("extra_cups=0", 0), ("extra_cups=3", 3)] {
            let (path, field) = (format!("water-sort/{verb}?{query}"), format!("moves[{allowed}]"));
            assert_eq!(client.send(&path, &play(&cups[..allowed])).status, 200);
            client.refused(&path, &play(&cups), "illegal_move", &field);
        }
        let path = format!("water-sort/{verb}?extra_cups=4");
        client.refused(&path, &play(&[]), "over_limit", "extra_cups");
    }
    let again = play(&[act("add_cup"), act("restart"), add_cup(3)]);
    assert_has(
        &client.post("water-sort/score", &again),
        json!({"extra_cup": true, "extra_cups": 1}),
    );
    for (step, code) in [
        (add_cup(0), "invalid_input"),
        (add_cup(5), "over_limit"),
        (json!({"from": 0, "to": 2, "capacity": 2}), "invalid_input"),
    ] {
        client.refused("water-sort/hint", &play(&[step]), code, "moves[0].capacity");
    }
    let jugs = json!({"puzzle": {"capacities": [5, 3], "target": 4}});
    client.refused("jugs/hint?extra_cups=2", &jugs, "invalid_input", "extra_cups");
}

#[test]
fn a_short_extra_cup_must_end_empty() {
    let puzzle = json!({"layout": "A/A/BBB", "capacities": [2, 2, 3]});
    let moves = [add_cup(2), pour(0, 3), pour(1, 3)];
    let hint = Client::start().post("water-sort/hint", &json!({"puzzle": puzzle, "moves": moves}));
    assert_has(&hint, json!({"status": "solvable", "moves_left": 1}));
}

#[test]
fn a_stuck_player_is_told_how_many_cups_would_help() {
    let (client, entries) =
        (Client::start(), [0, 1].map(|cup| json!({"cup": cup, "receives": false})));
    let play = json!({"puzzle": {"layout": "ABAB/BAB/A", "special_cups": [entries[0], entries[1],
                                 {"cup": 2, "spare": true}]}});
    for (allowed, needed) in [(1, Value::Null), (3, json!(2))] {
        assert_has(
            &client.post(&format!("water-sort/hint?extra_cups={allowed}"), &play),
            json!({"status": "stuck", "extra_cup_helps": false, "extra_cups_needed": needed}),
        );
    }
}

#[test]
fn each_extra_cup_costs_a_star_but_never_the_last() {
    let (client, path) = (Client::start(), "stars?moves=20&fewest_moves=20");
    let stars = |cups| client.get(&format!("{path}&extra_cups={cups}"))["stars"].take();
    assert_eq!([0, 1, 2, 3].map(stars), [3, 2, 1, 1]);
    client.refused(&format!("{path}&extra_cups=4"), &GET, "over_limit", "extra_cups");
    let both = format!("{path}&extra_cups=2&extra_cup=false");
    client.refused(&both, &GET, "invalid_input", "extra_cups");
}

#[test]
fn the_largest_board_has_room_for_three_extra_cups() {
    let client = Client::start();
    let cups = [act("add_cup"), act("add_cup"), act("add_cup"), pour(0, 66)];
    for special_cups in [json!([]), json!([{"cup": 63, "lock": {"cups": [0, 62]}}])] {
        let puzzle = json!({"layout": "ABAB/BABA", "empty_cups": 62, "special_cups": special_cups});
        let play = json!({"puzzle": puzzle, "moves": cups});
        let hint = client.post("water-sort/hint?extra_cups=3", &play);
        assert_has(&hint, json!({"moves_left": 6, "optimal": true}));
    }
}

#[test]
fn an_analysis_says_whether_hidden_layers_need_luck() {
    let client = Client::start();
    let analysis =
        |query: &str, puzzle: &Value| client.post(&format!("water-sort/analyze{query}"), puzzle);
    let hiding = |layout: &str| {
        let full = layout.split('/').take_while(|&cup| cup != "-").enumerate();
        let cups: Vec<_> = full.map(|(cup, _)| json!({"cup": cup, "hidden": [0, 1, 2]})).collect();
        json!({"layout": layout, "special_cups": cups})
    };
    for (puzzle, needs_luck) in [
        (with(json!([])), json!(false)),
        (hiding("ABAB/BABA/-/-"), json!(false)),
        (hiding("BBBA/CCCB/AAAC/-"), json!(true)),
        (json!({"layout": "CCCB/AAB/BACB/A"}), json!(null)),
    ] {
        assert_has(&analysis("", &puzzle), json!({"needs_luck": needs_luck, "complete": true}));
    }
    let large = hiding(
        "NBFF/EBLJ/AGBH/HPMD/LEEC/GNOL/DPMK/LKGC/KFDI/BHPJ/JMAN/CNMO/DAIA/JEOI/PGKH/ICFO/-/-/-/-/-",
    );
    let unsettled = analysis("?time_limit_ms=1000", &large);
    assert_has(&unsettled, json!({"status": "solved", "needs_luck": null, "complete": false}));
    assert!(unsettled["difficulty"]["score"].is_u64(), "{unsettled}");
}
