//! Drawings and sheets, read back by an XML parser.

mod addresses;
mod cards;
mod sheets;

use std::collections::HashSet;

use pourhouse_tests::{Api, Response};
use roxmltree::{Document, Node};
use serde_json::{Value, json};

const KINDS: [&str; 3] = ["jugs", "water-sort", "hypercups"];
const MAX_BYTES: usize = 2 << 20;

/// The body of a drawing that must be well formed, self-contained and fit to stand inline.
#[track_caller]
fn svg(response: Response) -> String {
    let media_type = Some("image/svg+xml; charset=utf-8");
    assert_eq!(response.header("content-type"), media_type, "{}", response.text());
    assert_eq!(response.header("content-security-policy"), Some("default-src 'none'"));
    assert!(response.body.len() < MAX_BYTES, "{} bytes", response.body.len());
    check_image(&response.text());
    response.text()
}

fn check_image(text: &str) {
    let document = Document::parse(text).unwrap();
    assert_eq!(document.root_element().attribute("role"), Some("img"));
    for element in document.descendants().filter(Node::is_element) {
        let allowed = ["svg", "title", "desc", "g", "rect", "circle", "path", "text"];
        assert!(allowed.contains(&element.tag_name().name()), "{element:?}");
        for name in element.attributes().map(|attribute| attribute.name()) {
            assert!(!["id", "class", "style", "href"].contains(&name) && !name.starts_with("on"));
        }
    }
    assert_eq!((texts(text, "title").len(), texts(text, "desc").len()), (1, 1));
}

fn texts(svg: &str, tag: &str) -> Vec<String> {
    let document = Document::parse(svg).unwrap();
    let found = document.descendants().filter(|node| node.has_tag_name(tag));
    found.map(|node| node.text().unwrap().into()).collect()
}

fn values(svg: &str, tag: &str, fill: Option<&str>, attribute: &str) -> Vec<String> {
    let document = Document::parse(svg).unwrap();
    let is_wanted =
        |node: &Node| node.has_tag_name(tag) && (fill.is_none() || node.attribute("fill") == fill);
    let found = document.descendants().filter(is_wanted);
    found.filter_map(|node| node.attribute(attribute)).map(Into::into).collect()
}

fn count(svg: &str, text: &str) -> usize {
    texts(svg, "text").iter().filter(|found| *found == text).count()
}

/// How many times each sort of fruit is drawn on a layer.
fn fruit_in(svg: &str) -> Vec<usize> {
    let document = Document::parse(svg).unwrap();
    let sorts =
        document.descendants().filter(|node| node.attribute("transform") == Some("scale(.50)"));
    sorts
        .map(|sort| sort.first_child().unwrap().attribute("d").unwrap().matches('M').count())
        .collect()
}

fn draw(api: &Api, kind: &str, puzzle: Value, moves: Value) -> String {
    svg(api.post(&format!("/v1/{kind}/draw"), &json!({"puzzle": puzzle, "moves": moves})))
}

fn steps(api: &Api, kind: &str, puzzle: &Value, moves: &[Value]) -> Response {
    api.post(&format!("/v1/{kind}/draw?steps=true"), &json!({"puzzle": puzzle, "moves": moves}))
}

/// A board whose every cup holds two of the labels.
fn ring_of(labels: &[impl AsRef<str>]) -> Value {
    let pairs = labels.iter().zip(labels.iter().cycle().skip(1));
    let cups: Vec<_> = pairs.map(|(one, next)| [one.as_ref(), next.as_ref()]).collect();
    json!({"cups": cups, "capacity": 2, "empty_cups": 1})
}

/// Every piece of `text` that lies between `open` and `close`.
fn between<'a>(text: &'a str, open: &str, close: &str) -> Vec<&'a str> {
    text.split(open).skip(1).map(|rest| rest.split_once(close).unwrap().0).collect()
}

#[test]
fn jugs_are_to_scale_with_their_amounts_and_goal() {
    let puzzle = json!({"capacities": [10, 5], "start": [2, 0], "target": 7});
    let svg = draw(&Api::start(), "jugs", puzzle, json!([{"action": "fill", "to": 1}]));
    assert_eq!(values(&svg, "rect", Some("#eef6fb"), "height"), ["130", "65"]);
    assert_eq!(values(&svg, "rect", Some("#6cc3f0"), "height"), ["26", "65"]);
    assert_eq!(
        texts(&svg, "text"),
        ["Measure 7 litres.", "2 L", "10-litre jug", "5 L", "5-litre jug", "After 1 move."]
    );
    assert_eq!(values(&svg, "path", None, "stroke-dasharray").len(), 1, "only one jug holds 7");
    assert_eq!(
        texts(&svg, "desc"),
        ["After 1 move. The 10-litre jug holds 2 litres. The 5-litre jug holds 5 litres."]
    );
}

#[test]
fn every_layer_has_its_fruit_and_served_cups_are_marked() {
    let puzzle = ring_of(&[" Mango", "GREEN_APPLE", "🍋", "lime"]);
    let moves = json!([{"from": 0, "to": 4}, {"from": 3, "to": 0}]);
    let svg = draw(&Api::start(), "water-sort", puzzle, moves);
    assert_eq!(fruit_in(&svg), [2, 2, 2]);
    assert_eq!((count(&svg, "L"), count(&svg, "lime")), (3, 1), "two layers and the legend");
    assert_eq!(values(&svg, "circle", Some("#1c7c4a"), "cx").len(), 1);
    assert!(texts(&svg, "desc")[0].contains("Cup 1, for 2 layers: served,  Mango."));
}

#[test]
fn different_labels_get_different_marks_and_colours() {
    let mut labels: Vec<String> = (0..38).map(|n| format!("shade {n}")).collect();
    let lookalikes =
        ["kiwi", "Kiwi", "🥝", "#3bad6f", "red", "RED", "a", "A", "apple pie", "красный"];
    labels.extend(lookalikes.map(String::from));
    let svg = draw(&Api::start(), "water-sort", ring_of(&labels), json!([]));
    let document = Document::parse(&svg).unwrap();
    let liquids = document.descendants().filter(|node| node.has_attribute("stroke-opacity"));
    let (colours, marks): (HashSet<_>, HashSet<_>) = liquids
        .map(|liquid| {
            let marks = liquid.next_siblings().find(|node| node.has_tag_name("g")).unwrap();
            let mark = marks.first_child().unwrap();
            (liquid.attribute("fill").unwrap(), mark.text().or(mark.attribute("d")).unwrap())
        })
        .unzip();
    assert_eq!((colours.len(), marks.len()), (48, 48));
    let width: u32 = values(&svg, "svg", None, "width")[0].parse().unwrap();
    assert!(width < 1200, "49 cups stand in rows, not {width} wide");
}

#[test]
fn fruit_are_paths_until_the_steps_are_too_many_for_that() {
    let api = Api::start();
    let flavours = api.get("/v1/water-sort/flavours").ok();
    let names =
        flavours["flavours"].as_array().unwrap().iter().map(|one| one["name"].as_str().unwrap());
    let mut board = ring_of(&names.collect::<Vec<_>>());
    // A colour that fills two cups is never served, so it can go to and fro.
    board["cups"].as_array_mut().unwrap().extend(vec![json!(["mango", "mango"]); 2]);
    let cycle = [json!({"from": 26, "to": 28}), json!({"from": 28, "to": 26})];
    let drawing = |count| {
        let moves: Vec<Value> = cycle.iter().cycle().take(count).cloned().collect();
        svg(steps(&api, "water-sort", &board, &moves))
    };
    let (most, crowded) = (drawing(46), drawing(47));
    assert!(most.is_ascii() && fruit_in(&most).len() == 26 * 47);
    assert!(fruit_in(&crowded).is_empty() && count(&crowded, "🍓") == 2 * 48);
}

#[test]
fn a_label_that_names_a_colour_is_drawn_in_it() {
    let labels = ["Dark_Red", "🟩", "light blue", "Y", "#FF8800", "gray"];
    let svg = draw(&Api::start(), "water-sort", ring_of(&labels), json!([]));
    let fills = values(&svg, "path", None, "fill");
    assert_eq!(fills[1..7], ["#721c1d", "#2a9d55", "#97b7ef", "#ffd93b", "#ff8800", "#9499a1"]);
}

#[test]
fn labels_stay_text_whatever_they_hold() {
    let labels = ["<script>&\"'", "]]><!--", "\0\u{1}\u{b}\r", "\u{fffe}\u{ffff}\u{202e}", " "];
    let svg = draw(&Api::start(), "water-sort", ring_of(&labels), json!([]));
    assert_eq!((count(&svg, "<script>&\"'"), count(&svg, "]]><!--")), (1, 1));
    assert_eq!((count(&svg, "����"), count(&svg, "���")), (1, 1));
}

#[test]
fn hypercups_show_their_side_and_goal() {
    let puzzle = json!({"each": [{"sides": 4, "goal": 3}, {"sides": 3, "start": 2}], "flips": 1});
    let svg = draw(&Api::start(), "hypercups", puzzle, json!([{"cups": [0]}]));
    let angles =
        |tag| between(&values(&svg, tag, None, "transform").concat(), "rotate(", ")").join(" ");
    assert_eq!((angles("path"), angles("circle")), ("90 240".into(), "270 120".into()));
    assert_eq!(["1", "2", "goal 3", "goal 1"].map(|text| count(&svg, text)), [1; 4]);
}

#[test]
fn steps_show_the_moves_that_count_and_the_extra_cup() {
    let (api, puzzle) = (Api::start(), json!({"layout": "ABAB/BABA/-"}));
    let (pour, act) = (|from, to| json!({"from": from, "to": to}), |name| json!({"action": name}));
    let captions = |moves: &[Value]| {
        let mut texts = texts(&svg(steps(&api, "water-sort", &puzzle, moves)), "text");
        texts.retain(|text| text.len() > 2);
        texts[1..].join("|")
    };
    assert_eq!(
        captions(&[pour(1, 2), act("undo"), pour(0, 2), act("add_cup"), pour(0, 3)]),
        "Start|1. Pour cup 1 into cup 3|Add the extra cup|2. Pour cup 1 into cup 4|After 2 moves."
    );
    assert_eq!(captions(&[pour(0, 2), act("restart"), act("add_cup")]), "Start|Add the extra cup");
    steps(&api, "water-sort", &puzzle, &[pour(0, 1)]).problem("illegal_move", Some("moves[0]"));
}

#[test]
fn the_largest_drawings_are_made_and_one_step_more_is_refused() {
    let api = Api::start();
    let check = |kind, puzzle: Value, cycle: &[Value], most: usize, limit: &str| {
        let moves: Vec<Value> = cycle.iter().cycle().take(most + 1).cloned().collect();
        svg(steps(&api, kind, &puzzle, &moves[..most]));
        let detail = steps(&api, kind, &puzzle, &moves).problem("over_limit", Some("steps"));
        assert!(detail.contains(limit), "{detail}");
        draw(&api, kind, puzzle, moves.into());
    };
    let cycle = [json!({"action": "fill", "to": 0}), json!({"action": "empty", "from": 0})];
    let start = [0, 1, 2, 3, 4, 5, 6, 999_999];
    let jugs = json!({"capacities": vec![1_000_000; 8], "start": start, "target": 77});
    check("jugs", jugs, &cycle, 200, "200 moves");

    let each: Vec<_> = (0..1000).map(|n| json!({"sides": 23 + n % 2, "goal": 21})).collect();
    let cycle = [json!({"cups": (0..1000).step_by(2).collect::<Vec<_>>()})];
    check("hypercups", json!({"each": each, "flips": 500}), &cycle, 3, "4000 cups");

    let labels: Vec<String> = (10..58).map(|n| format!("{n}{}", "\"".repeat(62))).collect();
    let cycle = [json!({"from": 0, "to": 49}), json!({"from": 49, "to": 0})];
    let mut board = ring_of(&labels);
    (board["cups"][0][1], board["cups"][47][1]) = (json!(labels[0]), json!(labels[1]));
    // A colour that fills two cups is never served, so it can go to and fro.
    board["cups"].as_array_mut().unwrap().push(json!([labels[0], labels[0]]));
    check("water-sort", board, &cycle, 66, "10000 cups and layers");

    let too_many = json!({"puzzle": {"cups": 1001, "flips": 1}});
    api.post("/v1/hypercups/draw", &too_many).problem("over_limit", Some("puzzle.cups"));
}
