//! Drawings of special cups.

use std::path::Path;

use rand::SeedableRng;
use rand::seq::{IndexedRandom, SliceRandom};
use roxmltree::Document;
use serde_json::{Value, json};

use crate::client::{Client, act, pour};

#[track_caller]
fn draw(client: &Client, query: &str, puzzle: &Value, moves: &[Value]) -> String {
    let play = json!({"puzzle": puzzle, "moves": moves});
    let response = client.send(&format!("water-sort/draw?{query}"), &play);
    assert_eq!(response.status, 200, "{}", response.text());
    Document::parse(&response.text()).unwrap();
    response.text()
}

fn description(svg: &str) -> &str {
    svg.split(['<', '>']).skip_while(|&part| part != "desc").nth(1).unwrap()
}

/// The hidden layers are dealt anew from other colours: some seen, some never seen, and the colour
/// of a complete cup, which is then no longer served.
#[test]
fn boards_that_differ_only_in_hidden_layers_give_the_same_bytes() {
    let (client, mut rng) = (Client::start(), rand_pcg::Pcg64::seed_from_u64(1));
    let names = ["red", "R", "A", "lime", "L", "kiwi", "🥝", "7", "dark blue", "#e5383b", "fog"];
    for round in 0..40 {
        let seen: Vec<&str> = names.sample(&mut rng, 4).copied().collect();
        let board = |rng: &mut rand_pcg::Pcg64| {
            let mut under = vec![seen[0], seen[0], seen[1], seen[1], seen[1]];
            (0..2).for_each(|_| under.extend([*names.choose(rng).unwrap(); 4]));
            under.shuffle(rng);
            // The first pour uncovers this one.
            under.insert(2, seen[2]);
            let cups = [
                [&under[..3], &seen[..1]].concat(),
                [&under[3..6], &seen[..1]].concat(),
                [&under[6..9], &seen[1..2]].concat(),
                [&under[9..12], &seen[2..3]].concat(),
                vec![under[12], under[13], seen[2], seen[2]],
                vec![seen[3]; 4],
            ];
            let mut special: Vec<_> =
                (0..4).map(|cup| json!({"cup": cup, "hidden": [0, 1, 2]})).collect();
            special.push(json!({"cup": 4, "hidden": [0, 1], "lock": {"completed": 2}}));
            let rules = ["water", "ball"][round % 2];
            json!({"cups": cups, "empty_cups": 2, "special_cups": special, "rules": rules})
        };
        let (one, other) = (board(&mut rng), board(&mut rng));
        let undone = [pour(1 + round % 3, 6), act("undo"), pour(0, 6)];
        for (query, moves) in [("", &[][..]), ("", &undone), ("steps=true", &undone)] {
            assert_eq!(draw(&client, query, &one, moves), draw(&client, query, &other, moves));
        }
        let shown = |puzzle| draw(&client, "show_hidden=true", puzzle, &[]);
        assert_ne!(shown(&one), shown(&other));
    }
}

#[test]
fn a_colour_keeps_its_look_as_others_are_revealed() {
    let client = Client::start();
    let puzzle = json!({"cups": [["R", "A", "lime"], ["R", "L", "lime"], ["R", "L", "B"],
                                 ["A", "A", "B"], ["L", "lime", "B"]],
                        "capacity": 3, "empty_cups": 3,
                        "special_cups": (0..5).map(|cup| json!({"cup": cup, "hidden": [0, 1]})).collect::<Vec<_>>()});
    let moves = [pour(0, 5), pour(1, 5), pour(0, 6)];
    let looks = |made: usize| {
        let svg = draw(&client, "", &puzzle, &moves[..made]);
        let document = Document::parse(&svg).unwrap();
        let liquids = document.descendants().filter(|node| node.has_attribute("stroke-opacity"));
        let looks = liquids.map(|liquid| {
            let marks = liquid.next_siblings().find(|node| node.has_tag_name("g")).unwrap();
            let mark = marks.first_child().unwrap().text().unwrap();
            format!("{mark} {}", liquid.attribute("fill").unwrap())
        });
        looks.filter(|look| !look.starts_with('?')).collect::<Vec<_>>()
    };
    let last = looks(3);
    (0..3).for_each(|made| assert_eq!(looks(made), last[..2 + made]));
    assert_eq!(last[4], "R #e5383b", "red was kept for R");
}

#[test]
fn the_text_alternative_gives_every_rule() {
    let puzzle = json!({"layout": "ABAB/BABA/CCCC/-/-/-", "capacities": [4, 4, 4, 4, 4, 1],
        "special_cups": [{"cup": 0, "hidden": [0, 2], "receives": false},
                         {"cup": 1, "lock": {"key": {"cup": 0, "layer": 1}}},
                         {"cup": 3, "gives": false, "only": "B"},
                         {"cup": 4, "lock": {"cups": [0, 1, 3]}}]});
    let client = Client::start();
    assert_eq!(
        description(&draw(&client, "", &puzzle, &[])),
        "Layers are listed from the bottom. Cup 1, for 4 layers: hidden, B, hidden, B. \
         Cup 2, for 4 layers: B, A, B, A. Cup 3, for 4 layers: complete, C. \
         Cup 4, for 4 layers: empty. Cup 5, for 4 layers: empty. Cup 6, for 1 layer: empty. \
         A layer marked ? is hidden until it is uncovered. Cup 1: nothing is poured in. \
         Cups 1 and 6: must end empty. \
         Cup 2: locked until the key in cup 1, layer 2, is uncovered. \
         Cup 4: nothing is poured out. Cup 4: for B only. \
         Cup 5: locked until cup 1, 2 or 4 is complete."
    );
    let shown = draw(&client, "show_hidden=true", &puzzle, &[]);
    assert!(description(&shown).contains("hidden A, B, hidden A, B."));
}

#[test]
fn the_most_signs_stay_within_the_size_of_a_drawing() {
    let client = Client::start();
    let entry = |cup: usize| {
        json!({"cup": cup, "gives": false, "only": "A", "spare": true,
               "lock": {"key": {"cup": cup, "layer": 15}}})
    };
    let puzzle = json!({"cups": [vec!["A"; 8], vec!["A"; 8]], "capacity": 16, "empty_cups": 62,
                        "special_cups": (3..64).map(entry).collect::<Vec<_>>()});
    let moves: Vec<_> = [pour(0, 2), pour(2, 0)].into_iter().cycle().take(12).collect();
    assert!(draw(&client, "steps=true", &puzzle, &moves[..11]).len() < 2 << 20);
    let play = json!({"puzzle": puzzle, "moves": moves});
    client.refused("water-sort/draw?steps=true", &play, "over_limit", "steps");
}

#[test]
fn the_signs_of_goals_and_whole_runs_count_towards_the_size_of_a_drawing() {
    let client = Client::start();
    let entry = |cup: usize| {
        json!({"cup": cup, "gives": false, "only": "A", "spare": true, "takes_any": true,
               "target": true, "lock": {"color": "A", "completed": 2}})
    };
    let puzzle = json!({"cups": [vec!["A"; 8], vec!["A"; 8]], "capacity": 24, "empty_cups": 62,
                        "rules": "whole_run", "special_cups": (3..64).map(entry).collect::<Vec<_>>()});
    let moves: Vec<_> = [pour(0, 2), pour(2, 0)].into_iter().cycle().take(7).collect();
    assert!(draw(&client, "steps=true", &puzzle, &moves[..6]).len() < 2 << 20);
    let play = json!({"puzzle": puzzle, "moves": moves});
    client.refused("water-sort/draw?steps=true", &play, "over_limit", "steps");
}

/// Each picture on the page is that of the JSON block above it.
#[test]
fn the_docs_show_what_the_program_draws() {
    let (client, docs) = (Client::start(), Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs"));
    let read = |name: &str| std::fs::read_to_string(docs.join(name)).unwrap().replace("\r\n", "\n");
    let page = read("special-cups.md");
    let mut pictures = 0;
    for (block, below) in page.split("```json\n").skip(1).filter_map(|rest| rest.split_once("```"))
    {
        let Some(image) = below.trim_start().strip_prefix("![") else { continue };
        let name = image.split_once("](").unwrap().1.split_once(')').unwrap().0;
        let puzzle = serde_json::from_str(block).unwrap();
        assert_eq!(client.post("water-sort/solve", &puzzle)["status"], "solved", "{name}");
        let drawn = draw(&client, "", &puzzle, &[]);
        if std::env::var_os("UPDATE_PICTURES").is_some() {
            std::fs::write(docs.join(name), &drawn).unwrap();
        }
        assert!(
            read(name) == drawn,
            "{name} is stale: run UPDATE_PICTURES=1 cargo test --test contract"
        );
        pictures += 1;
    }
    assert_eq!(pictures, page.matches("![").count());
}
