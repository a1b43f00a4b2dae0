//! Advice on boards with unknown layers, in JSON.

use serde_json::{Value, json};

use crate::client::{Client, assert_has, list};

const ADVISE: &str = "water-sort/advise";

#[test]
fn each_status_has_its_fields() {
    let client = Client::start();
    let open = json!({"layout": "???A/???B/???A/-/-"});
    let advice = client.post(&format!("{ADVISE}?states=true"), &open);
    assert_has(&advice, json!({"status": "reveal", "complete": true, "deduced": []}));
    assert!((0.9..=1.0).contains(&advice["win_chance"].as_f64().unwrap()));
    let [pour] = list(&advice["moves"]) else { panic!("{advice}") };
    assert_eq!(pour["reveals"], 1);
    assert_eq!(pour["after"][pour["from"].as_u64().unwrap() as usize], json!(["?", "?", "?"]));

    let by_runs = client.post(ADVISE, &json!({"layout": "???A/???B/-/-", "reveal": "run"}));
    assert_eq!(by_runs["moves"][0]["reveals"], Value::Null);

    let settled = client.post(ADVISE, &json!({"layout": "BAB?/ABAB/-/-", "order": "top_first"}));
    assert_has(&settled, json!({"status": "solved", "fewest_moves": 7, "optimal": true}));
    assert_eq!(settled["deduced"], json!([{"cup": 0, "layer": 0, "color": "A"}]));

    for (layout, code) in [("?CBB/?CAA/?DB/?DA/DC", "no_reveal"), ("BBCA/CCBA/AAB/C", "no_moves")] {
        let stuck = client.post(ADVISE, &json!({"layout": layout}));
        assert_eq!(stuck["status"], "stuck", "{layout}");
        assert!(stuck["reason"]["code"] == code, "{stuck}");
    }
}

#[test]
fn a_board_is_read_as_on_every_other_route() {
    let client = Client::start();
    let cups = json!([["?", "?", "?", "A"], ["?", "?", "?", "B"], ["?", "?", "?", "A"], [], []]);
    let plain = client.post(ADVISE, &json!({"cups": cups}));
    assert_eq!((&plain["cups"], &plain["capacities"]), (&cups, &json!([4, 4, 4, 4, 4])));
    for puzzle in [
        json!({"cups": ["???A", "???B", "???A", "", ""]}),
        json!({"layout": "???A,???B,???A,-,-"}),
        json!({"layout": "A??? B??? A???", "order": "top_first", "empty_cups": 2}),
        json!({"layout": "[?, ?, ?, A]\n[?, ?, ?, B]\n['?', '?', '?', 'A']\n[]\n[]"}),
        json!({"layout": "# my hard level\n? ? ? A\n? ? ? B\n? ? ? A\n-\n-"}),
        json!({"layout": "?;?;?;A\r\n?;?;?;B\r\n?;?;?;A\r\n;;;\r\n;;;\r\n"}),
        json!({"cups": cups, "special_cups": [{"cup": 0, "hidden": [0, 1, 2]}]}),
    ] {
        assert_eq!(client.post(ADVISE, &puzzle), plain, "{puzzle}");
    }
    let padded = json!({"layout": "ABAB/BABA/????/????", "empty": "?"});
    assert_has(&client.post(ADVISE, &padded), json!({"status": "solved", "fewest_moves": 7}));
}

#[test]
fn a_board_that_no_hidden_colours_could_mend_is_refused() {
    let client = Client::start();
    let header = "one,two,three,four\n".to_owned() + &"?,?,?,red\n".repeat(4) + "-\n-";
    for (puzzle, field, words) in [
        (json!({"layout": "???A/??B/-/-"}), "layout", "7 layers, counting each ?"),
        (json!({"layout": "??CA/???B/-/-"}), "layout", "need 3 cups of 4"),
        (json!({"layout": "Level 7\n? ? ? A\n? ? ? B\n-\n-"}), "layout", "line 1"),
        (json!({"layout": header}), "layout", "header"),
        (json!({"cups": ["???A", "B???", ""]}), "cups[1]", "Cup 1 has ? on top"),
        (json!({"cups": ["????A", "??B", ""], "capacity": 4}), "cups[0]", "its capacity of 4"),
        (json!({"layout": "?AB/??C/-", "capacities": [3, 3, 4]}), "capacities", "Whatever is"),
        (
            json!({"layout": "???A/???B/-", "special_cups": [{"cup": 2, "only": "C"}]}),
            "special_cups[0].only",
            "colours: A and B",
        ),
    ] {
        let detail = client.refused(ADVISE, &puzzle, "invalid_input", field);
        assert!(detail.contains(words), "{puzzle}: {detail}");
    }
}

#[test]
fn the_other_routes_point_here() {
    let (client, puzzle) = (Client::start(), json!({"layout": "???A/???B/-/-"}));
    let play = json!({"puzzle": puzzle, "moves": []});
    for (verb, body) in [("solve", &puzzle), ("hint", &play), ("score", &play), ("draw", &play)] {
        let refusal = client.send(&format!("water-sort/{verb}"), body);
        assert_eq!(refusal.status, 422);
        assert!(refusal.text().contains("/v1/water-sort/advise"), "{verb}");
    }
}
