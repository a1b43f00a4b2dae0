//! What an editor needs: a board as far as it can be read, and the built-in colours.

use serde_json::json;

use crate::client::{Client, assert_has, list};

const PARSE: &str = "water-sort/parse";

#[test]
fn a_board_that_does_not_add_up_comes_with_its_cups_and_a_reason() {
    let client = Client::start();
    let valid =
        client.post(PARSE, &json!({"layout": "?AB/BBA/-", "order": "bottom_first", "capacity": 3}));
    let cups = json!([["?", "A", "B"], ["B", "B", "A"], []]);
    assert_eq!(valid, json!({"cups": cups, "capacities": [3, 3, 3]}));

    let short =
        client.post(PARSE, &json!({"layout": "[A,B,A,B]\n[B,B,A]\n[]", "order": "top_first"}));
    let cups = json!([["B", "A", "B", "A"], ["A", "B", "B"], []]);
    let reason = json!({"code": "missing_layer", "args": {"color": "A", "cups": [1]}});
    assert_has(&short, json!({"cups": cups, "capacities": [4, 4, 4], "reason": reason}));

    client.refused(PARSE, &json!({"layout": "[A,B"}), "invalid_input", "layout");
    client.refused(PARSE, &json!({"layout": "A".repeat(25)}), "over_limit", "layout");
}

#[test]
fn names_of_colours_are_kept_whole_only_when_asked() {
    let client = Client::start();
    let cups = |query: &str, layout: &str| {
        client.post(&format!("{PARSE}{query}"), &json!({"layout": layout}))["cups"].clone()
    };
    for (layout, expected) in [
        ("red", json!([["red"]])),
        ("red blue", json!([["red", "blue"]])),
        ("red, blue\nkiwi", json!([["red", "blue"], ["kiwi"]])),
        (
            "Light blue lime\nlime light blue",
            json!([["Light blue", "lime"], ["lime", "Light blue"]]),
        ),
        ("? ? light blue\n-", json!([["?", "?", "light blue"], []])),
        ("RGB GB", json!([["R", "G", "B"], ["G", "B"]])),
    ] {
        assert_eq!(cups("?color_names=true", layout), expected, "{layout}");
    }
    assert_eq!(cups("", "red"), json!([["r", "e", "d"]]));
}

#[test]
fn what_people_type_around_the_layers_is_no_colour() {
    let client = Client::start();
    let read = |layout: &str| {
        client.post(&format!("{PARSE}?color_names=true"), &json!({"layout": layout}))
    };
    let clean = read("ABAB/BABA/-/-");
    for layout in [
        "1. ABAB\n2. BABA\n3.\n4. -",
        "1) A B A B\r\n2) B A B A\r\n3) empty\r\n4) Empty",
        "1 ABAB\n2 BABA\n3 —\n4",
        "Tube 1 - ABAB\nTube 2 - BABA\nTube 3 - (empty)\nTube 4 - empty tube",
        "#1: ABAB\n#2: BABA\n#3: none\n#4: –",
        "• ABAB\n• BABA\n• …\n• ——",
        "ABAB / BABA / empty / —",
        "ABAB\nBABA\n2 empty cups",
        "1. ABAB\n2. BABA\n2 empty",
        "1 ABAB\n2 BABA\n3 empty\n4 empty",
        "• ABAB\n• BABA\nempty x2\n",
        "- ABAB\n- BABA\nempty\nempty",
        "ABAB\nBABA\nempty x2",
    ] {
        assert_eq!(read(layout), clean, "{layout}");
    }
    for (layout, cups) in [
        ("1. red", json!([["red"]])),
        ("1. ？？A\n2. empty", json!([["?", "?", "A"], []])),
        ("1 2 2\n2 1 1\n-", json!([["1", "2", "2"], ["2", "1", "1"], []])),
        ("1...\n2...", json!([["1"], ["2"]])),
        ("1. 2 1\n2. 1 2", json!([["2", "1"], ["1", "2"]])),
        ("- / AB / BA", json!([[], ["A", "B"], ["B", "A"]])),
    ] {
        assert_eq!(read(layout)["cups"], cups, "{layout}");
    }
    let skips = json!({"layout": "1. ABAB\n2. BABA\n4. -"});
    client.refused(&format!("{PARSE}?color_names=true"), &skips, "invalid_input", "layout");
}

#[test]
fn one_overfull_cup_does_not_make_the_others_taller() {
    let client = Client::start();
    for layout in ["ABCA/BCABC/CABC/-", "???A/????B/???C/-", "ABCD/EFGHI/JKLM/-"] {
        let reason = json!({"code": "cup_overfull", "args": {"cup": 1, "capacity": 4}});
        let answer = client.post(PARSE, &json!({"layout": layout}));
        assert_has(&answer, json!({"capacities": [4, 4, 4, 4], "reason": reason}));
    }
    let unfinished = client.post(PARSE, &json!({"layout": "ABCAB/BCABC/CA"}));
    assert_eq!(unfinished["capacities"], json!([5, 5, 5]));
}

#[test]
fn the_flavours_hold_the_palettes_of_both_generators() {
    let client = Client::start();
    let all = client.get("water-sort/flavours");
    for generator in [1, 2] {
        let settings = format!("colors=20&capacity=3&empty_cups=4&code=a&generator={generator}");
        let level = client.get(&format!("water-sort/generate?{settings}"));
        assert_eq!(list(&level["palette"]).len(), 20);
        assert!(list(&level["palette"]).iter().all(|one| list(&all["flavours"]).contains(one)));
    }
}
