//! `lang`: what it translates, and what it leaves alone.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::client::{Client, GET, pour};

const LANGUAGES: [&str; 5] = ["en", "de", "es", "ja", "pt"];

fn answer(client: &Client, path: &str, body: &Value) -> Value {
    serde_json::from_str(&client.send(path, body).text()).unwrap()
}

fn without_texts(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(without_texts),
        Value::Object(fields) => {
            fields.remove("text");
            fields.values_mut().for_each(without_texts);
        }
        _ => {}
    }
}

#[test]
fn only_the_texts_of_an_answer_change_with_its_language() {
    let client = Client::start();
    let jugs = json!({"capacities": [5, 3], "target": 4});
    let detour = json!([{"action": "fill", "to": 1}]);
    for (path, body) in [
        ("jugs/solve?", jugs.clone()),
        ("jugs/solve?minimize=water&", jugs.clone()),
        ("jugs/hint?", json!({"puzzle": jugs})),
        ("jugs/score?review=true&", json!({"puzzle": jugs, "moves": detour})),
        ("jugs/pack?code=a&count=2&solution=true&", GET),
        ("jugs/analyze?", json!({"capacities": [6, 4], "target": 3})),
        ("jugs/generate?colours=3&", GET),
        ("hypercups/check?cups=3&flips=2&", GET),
        ("water-sort/solve?", json!({"layout": "CCCB/AAB/BACB/A"})),
        ("water-sort/parse?", json!({"layout": "ABAB/BAB/-"})),
        ("water-sort/advise?", json!({"layout": "??AB/??BA"})),
        ("water-sort/score?", json!({"puzzle": {"layout": "ABAB/BABA/-"}, "moves": [pour(0, 1)]})),
    ] {
        // The second round comes from the cache.
        let mut answers = [LANGUAGES; 2]
            .concat()
            .into_iter()
            .map(|tag| answer(&client, &format!("{path}lang={tag}"), &body))
            .collect::<Vec<_>>();
        assert_eq!(answers[0], answer(&client, path, &body), "{path}");
        assert_eq!(
            answers.iter().map(Value::to_string).collect::<BTreeSet<_>>().len(),
            5,
            "{path}"
        );
        answers.iter_mut().for_each(without_texts);
        assert!(answers.iter().all(|one| *one == answers[0]), "{path}");
    }
}

#[test]
fn texts_have_their_languages_plurals_units_and_flavours() {
    let client = Client::start();
    let jugs = json!({"capacities": [1, 3, 3], "goal": [0, 0, 1], "unit": "gallon"});
    let cups = json!({"cups": [["lemon", "Lime"], ["Lime", "lemon"], []], "capacity": 2});
    let apart = json!({"cups": [["lemon"], ["lemon", "x"], ["x"]], "capacity": 2});
    for (tag, first, second) in [
        (
            "de",
            "Fülle den 1-Gallonen-Krug",
            "Gieße den 1-Gallonen-Krug in den zweiten 3-Gallonen-Krug um",
        ),
        (
            "es",
            "Llena la jarra de 1 galón",
            "Vierte la jarra de 1 galón en la segunda jarra de 3 galones",
        ),
        (
            "pt",
            "Encha a jarra de 1 galão",
            "Despeje a jarra de 1 galão na segunda jarra de 3 galões",
        ),
        ("ja", "1ガロンの水差しを満たす", "1ガロンの水差しから2つ目の3ガロンの水差しに注ぐ"),
    ] {
        let moves = &answer(&client, &format!("jugs/solve?lang={tag}"), &jugs)["moves"];
        assert_eq!([&moves[0]["text"], &moves[1]["text"]], [first, second]);
    }
    let play = json!({"puzzle": apart, "moves": [pour(0, 2)]});
    let reason = &answer(&client, "water-sort/score?lang=de", &play)["reason"];
    assert!(
        reason["text"]
            .as_str()
            .unwrap()
            .starts_with("In Becher 1 liegt Zitrone oben, in Becher 3 x.")
    );
    assert_eq!(reason["args"]["color"], "lemon");
    let drawing = client.send("water-sort/draw?lang=es", &json!({"puzzle": cups})).text();
    assert!(
        drawing.contains("Vaso 1, para 2 capas: limón, Lime.") && drawing.contains(r#"lang="es""#)
    );
}

#[test]
fn a_tag_gets_the_nearest_language_and_the_answer_names_it() {
    let client = Client::start();
    for (query, used) in [("", "en"), ("lang=es-MX", "es"), ("lang=pt_BR", "pt"), ("lang=fi", "en")]
    {
        for path in
            ["hypercups/check?cups=3&flips=2&", "hypercups/check?", "stars?fewest_moves=3&moves=3&"]
        {
            let reply = client.send(&format!("{path}{query}"), &GET);
            assert_eq!(reply.header("content-language"), Some(used), "{path}{query}");
        }
    }
    client.refused("jugs/generate?lang=de,en%3Bq=0.9", &GET, "invalid_input", "lang");
}

/// How many puzzles fit a page depends on the length of its words, and decides which are dealt.
#[test]
fn a_class_gets_the_same_puzzles_on_as_many_pages_in_every_language() {
    let client = Client::start();
    for settings in [
        "jugs/sheet?",
        "hypercups/sheet?",
        "water-sort/sheet?",
        "water-sort/sheet?colors=3&rules=ball&",
    ] {
        let dealt = LANGUAGES.map(|tag| {
            let sheet = client.send(&format!("{settings}code=a&copies=3&lang={tag}"), &GET).text();
            assert!(sheet.contains(&format!(r#"<html lang="{tag}">"#)), "{sheet}");
            let pages =
                sheet.split(r#"class="key""#).next().unwrap().matches(r#"class="side""#).count();
            let codes = sheet.split(r#"href="generate?code="#).skip(1);
            (
                pages,
                codes.map(|rest| rest.split('&').next().unwrap().to_owned()).collect::<Vec<_>>(),
            )
        });
        assert!(
            dealt[0].1.len() >= 3 && dealt.iter().all(|one| *one == dealt[0]),
            "{settings}: {dealt:?}"
        );
    }
}
