//! The state graph, as JSON and as a picture. `tests/clients` has NetworkX read it.

use std::path::Path;

use roxmltree::Document;
use serde_json::{Value, json};

use crate::client::{Client, list};

#[test]
fn a_graph_goes_on_past_its_goals() {
    let client = Client::start();
    let node = |id, state: [u32; 2], distance, goal| json!({"id": id, "state": state, "distance": distance, "goal": goal});
    let edge =
        |source, target, amount| json!({"source": source, "target": target, "amount": amount});
    let puzzle = json!({"capacities": [2, 1], "target": 1, "drain": false, "avoid": [[2, 0]]});
    assert_eq!(
        client.post("jugs/graph", &puzzle),
        json!({
            "directed": true,
            "multigraph": false,
            "nodes": [
                node(0, [0, 0], 0, false), node(1, [0, 1], 1, true), node(2, [2, 1], 2, true),
                node(3, [1, 0], 2, true), node(4, [1, 1], 3, true)],
            "edges": [edge(0, 1, 1), edge(1, 2, 2), edge(1, 3, 1), edge(3, 1, 1), edge(3, 4, 1), edge(4, 2, 1)],
            "shortest_path": [0, 1],
        })
    );
    let pub_trick = json!({"flips": 2, "each": [{"start": 1}, {}, {"start": 1}]});
    let graph = client.post("hypercups/graph", &pub_trick);
    assert_eq!(
        ["nodes", "edges", "shortest_path"].map(|name| list(&graph[name]).len()),
        [4, 12, 0]
    );
    assert_eq!(graph["edges"][0], json!({"source": 0, "target": 1}));
}

#[test]
fn a_graph_too_large_is_refused_by_its_limit() {
    let client = Client::start();
    let jugs = |sizes: &[u32]| json!({"capacities": sizes, "target": 1});
    assert_eq!(list(&client.send("jugs/graph", &jugs(&[4999, 1])).ok()["nodes"]).len(), 10_000);
    assert_eq!(client.send("jugs/graph?format=svg", &jugs(&[49, 1])).status, 200);
    for (path, puzzle, field, limit) in [
        ("jugs/graph", jugs(&[5000, 1]), "capacities", "10000 positions"),
        (
            "jugs/graph",
            jugs(&[999_983, 912_367, 731_123, 512_345, 400_009]),
            "capacities",
            "10000 positions",
        ),
        ("jugs/graph?format=svg", jugs(&[50, 1]), "capacities", "100 positions"),
        ("hypercups/graph", json!({"cups": 50, "flips": 25}), "cups", "100000 edges"),
        ("hypercups/graph", json!({"cups": 1_000_000_000, "flips": 2}), "cups", "50"),
        ("hypercups/graph", json!({"each": vec![json!({}); 51], "flips": 51}), "each", "50"),
        ("hypercups/graph?format=svg", json!({"cups": 6, "flips": 3}), "cups", "600 edges"),
    ] {
        let detail = client.refused(path, &puzzle, "over_limit", field);
        assert!(detail.contains(&format!("limit of {limit}.")), "{detail}");
    }
}

#[test]
fn the_picture_has_a_box_for_each_position_and_says_what_it_marks() {
    let client = Client::start();
    for (kind, puzzle, words) in [
        (
            "jugs",
            json!({"capacities": [3, 2], "target": 1, "unit": "gallon"}),
            "the gallons in jugs of sizes 3, 2. Start: (0,0). \
             Shortest path: (0,0) to (3,0) to (1,2). Goals: (1,2), (1,0), (0,1), (3,1).",
        ),
        ("jugs", json!({"capacities": [1], "target": 0, "tap": false}), "The start is a goal."),
        (
            "hypercups",
            json!({"cups": 3, "flips": 2}),
            "4 positions, joined by 12 moves. No goal can be",
        ),
        ("hypercups", json!({"cups": 4, "flips": 2, "sides": 3}), "shortest path, of 2 moves."),
    ] {
        let graph = client.post(&format!("{kind}/graph"), &puzzle);
        let svg = client.send(&format!("{kind}/graph?format=svg"), &puzzle).text();
        let document = Document::parse(&svg).unwrap();
        let all = |tag| document.descendants().filter(move |node| node.has_tag_name(tag));
        let description = all("desc").next().unwrap().text().unwrap();
        assert!(description.contains(words), "{description}");

        let boxes: Vec<_> = all("rect").skip(1).collect();
        let labels =
            boxes.iter().map(|rect| format!("[{}]", rect.next_sibling().unwrap().text().unwrap()));
        assert!(labels.eq(list(&graph["nodes"]).iter().map(|node| node["state"].to_string())));
        let heavy = (0..boxes.len()).filter(|&id| boxes[id].has_attribute("stroke-width"));
        assert_eq!(heavy.collect::<Value>(), graph["shortest_path"]);
        let goals = list(&graph["nodes"]).iter().filter(|node| node["goal"] == true);
        assert_eq!(all("circle").count(), goals.count());
    }
}

#[test]
fn the_docs_show_the_graphs_that_the_program_draws() {
    let client = Client::start();
    for (kind, puzzle) in [
        ("jugs", json!({"capacities": [5, 3], "target": 4})),
        ("hypercups", json!({"cups": 4, "flips": 3})),
    ] {
        let name = format!("../docs/images/graph-{kind}.svg");
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(&name);
        let drawn = client.send(&format!("{kind}/graph?format=svg"), &puzzle).text();
        if std::env::var_os("UPDATE_PICTURES").is_some() {
            std::fs::write(&path, &drawn).unwrap();
        }
        assert!(
            std::fs::read_to_string(path).unwrap() == drawn,
            "{name} is stale: run UPDATE_PICTURES=1 cargo test --test contract"
        );
    }
}
