//! Analyses, generator 2 and planned packs.

use serde_json::{Value, json};

use crate::client::{Client, GET, KINDS, assert_has, hard_board, list};

#[test]
fn an_analysis_says_what_a_level_of_generator_2_says() {
    let client = Client::start();
    let special =
        "&colors=6&hidden_layers=5&reveal=run&locked_cups=1&one_color_cups=1&spare_cups=1";
    for (kind, settings) in
        KINDS.map(|kind| (kind, "")).into_iter().chain([("water-sort", special)])
    {
        let level = client.get(&format!("{kind}/generate?generator=2&code=a{settings}"));
        let analysis = client.post(&format!("{kind}/analyze"), &level["puzzle"]);
        assert_has(&analysis, json!({"status": "solved", "complete": true}));
        assert!(level["fingerprint"].is_string() && level["generator"] == 2);
        for name in ["fewest_moves", "star_limits", "fingerprint", "difficulty", "shortest_answers"]
        {
            assert_eq!(analysis[name], level[name], "{name} of {level}");
        }
    }
}

#[test]
fn an_analysis_gives_what_it_can_of_a_board_that_is_lost_or_too_large() {
    let client = Client::start();
    assert_has(
        &client.post("water-sort/analyze", &json!({"layout": "AAAB/AB/BB", "order": "top_first"})),
        json!({"cups": [["B", "A", "A", "A"], ["B", "A"], ["B", "B"]], "capacities": [4, 4, 4]}),
    );
    assert_has(
        &client.post(
            "water-sort/analyze",
            &json!({"layout": "ABCA/BCAB/CABC/-", "special_cups": [{"cup": 0, "gives": false}]}),
        ),
        json!({"status": "unsolvable", "difficulty": null, "star_limits": null, "complete": true}),
    );
    let large = client.post("water-sort/analyze?time_limit_ms=200", &hard_board());
    assert_has(&large, json!({"fewest_moves": null, "complete": false}));
    assert!(large["fingerprint"].is_string());
    let lockstep = client.post("hypercups/analyze", &json!({"cups": 30, "flips": 30, "sides": 10}));
    assert_has(
        &lockstep,
        json!({"components": null, "components_text": format!("1{}", "0".repeat(29))}),
    );
}

#[test]
fn a_pack_is_a_plan_of_one_stage_and_each_level_can_be_made_again() {
    let client = Client::start();
    for kind in KINDS {
        let plan = json!({"code": "a", "stages": [{"count": 4, "max_moves": 14}]});
        let mut pack = client.post(&format!("{kind}/pack"), &plan);
        for level in pack["levels"].as_array_mut().unwrap() {
            assert_eq!(level.as_object_mut().unwrap().remove("stage"), Some(json!(0)));
        }
        assert_eq!(
            pack,
            client.get(&format!("{kind}/pack?code=a&count=4&max_moves=14&generator=2"))
        );
        for level in list(&pack["levels"]) {
            let code = level["code"].as_str().unwrap();
            let again = format!("{kind}/generate?code={code}&max_moves=14&generator=2");
            assert_eq!(&client.get(&again), level);
        }
    }
}

#[test]
fn a_palette_names_the_colours() {
    let client = Client::start();
    let stage = json!({"count": 1, "colors": 2, "palette": ["dark, red", "#00ff00", "unused"]});
    let level = &client.post("water-sort/pack", &json!({"stages": [stage]}))["levels"][0];
    assert_has(&level["palette"][0], json!({"name": "dark, red", "letter": "A"}));
    assert_has(&level["palette"][1], json!({"name": "#00ff00", "letter": "B", "hex": "#00ff00"}));
    assert_eq!(list(&level["palette"]).len(), 2);
}

#[test]
fn a_refusal_names_the_setting_and_its_stage() {
    let client = Client::start();
    for (query, code, field) in [
        ("generate?generator=1&locked_cups=1", "invalid_input", "locked_cups"),
        ("generate?difficulty=easy&min_score=3", "invalid_input", "difficulty"),
        ("generate?min_score=50&max_score=40", "invalid_input", "min_score"),
        ("generate?palette=a,b,c", "invalid_input", "palette"),
        ("generate?palette=a,b,A&colors=3", "invalid_input", "palette"),
        ("generate?hidden_layers=16", "over_limit", "hidden_layers"),
        ("generate?colors=2&locked_cups=1", "over_limit", "locked_cups"),
        ("generate?empty_cups=0&spare_cups=1", "invalid_input", "empty_cups"),
        ("pack?colors=2&generator=2&count=50", "no_such_puzzle", "count"),
    ] {
        client.refused(&format!("water-sort/{query}"), &GET, code, field);
    }
    let plan = |second: Value| json!({"stages": [{"count": 1}, second]});
    for (plan, code, field) in [
        (json!({"stages": []}), "invalid_input", "stages"),
        (plan(json!({"count": 100})), "over_limit", "stages"),
        (plan(json!({"count": 0})), "invalid_input", "stages[1].count"),
        (plan(json!({"count": 1, "colors": 21})), "over_limit", "stages[1].colors"),
        (plan(json!({"count": 1, "max_moves": 2})), "no_such_puzzle", "stages[1].max_moves"),
        (json!({"stages": [{"count": 1}], "exclude": ["w-12"]}), "invalid_input", "exclude[0]"),
    ] {
        client.refused("water-sort/pack", &plan, code, field);
    }
}

#[test]
fn the_second_campaign_says_where_it_brings_in_a_mechanic() {
    let client = Client::start();
    let run = client.get("water-sort/levels?generator=2&count=7");
    assert_has(&run["levels"][0], json!({"number": 1, "fewest_moves": 2, "introduces": null}));
    assert_has(&run["levels"][5], json!({"generator": 2, "introduces": "hidden_layers"}));
    assert_eq!(client.get("water-sort/levels/7?generator=2"), run["levels"][6]);
    assert_eq!(client.get("water-sort/daily/2027-03-01?generator=2")["generator"], 2);
}

#[test]
fn a_stage_is_dealt_like_its_template_and_keeps_its_levels_with_a_code() {
    let client = Client::start();
    let special = json!([{"cup": 0, "hidden": [0, 1]}, {"cup": 1, "lock": {"completed": 1}}, {"cup": 6, "only": "red"}]);
    let like = json!({"layout": "red red red red/red red red red/sky sky sky sky/ash ash ash/ash/-/-",
        "capacities": [4, 4, 4, 4, 4, 4, 8], "special_cups": special});
    let stage = json!({"count": 3, "code": "forest", "like": like, "min_moves": 9});
    let alone = client.post("water-sort/pack", &json!({"stages": [stage]}));
    let after = client.post("water-sort/pack", &json!({"stages": [{"count": 2}, stage]}));
    for (level, again) in list(&alone["levels"]).iter().zip(&list(&after["levels"])[2..]) {
        assert_has(again, json!({"puzzle": level["puzzle"], "stage": 1}));
        assert_has(
            &level["puzzle"],
            json!({"capacities": like["capacities"], "special_cups": special}),
        );
        let analysis = client.post("water-sort/analyze", &level["puzzle"]);
        for name in ["fewest_moves", "fingerprint", "difficulty"] {
            assert_eq!(analysis[name], level[name], "{name} of {level}");
        }
    }
    for (stage, code, field) in [
        (json!({"count": 1, "like": like, "colors": 3}), "invalid_input", "stages[0].colors"),
        (
            json!({"count": 1, "like": {"layout": "AAB/BB/-"}}),
            "invalid_input",
            "stages[0].like.layout",
        ),
    ] {
        client.refused("water-sort/pack", &json!({"stages": [stage]}), code, field);
    }
}
