//! A state graph in a form for reading: its size, a shortest path, and its positions by distance.

use serde_json::{Map, Value};

/// More positions than this are counted but not listed.
const MOST_LISTED: usize = 200;
const LINE_WIDTH: usize = 80;

/// `None` if the answer is no graph.
pub(super) fn paragraphs(answer: &Map<String, Value>) -> Option<Vec<String>> {
    let list = |name: &str| answer.get(name)?.as_array();
    let (nodes, edges, path) = (list("nodes")?, list("edges")?, list("shortest_path")?);
    let goals = nodes.iter().filter(|node| node["goal"] == true).count();
    let mut paragraphs = vec![format!(
        "positions: {}\nmoves between them: {}\ngoals: {goals}",
        nodes.len(),
        edges.len()
    )];
    paragraphs.push(match path.len() {
        0 => "No goal can be reached.".into(),
        1 => "The start is a goal.".into(),
        count => {
            let moves = if count == 2 { "1 move".into() } else { format!("{} moves", count - 1) };
            let on_path = path.iter().filter_map(|id| nodes.get(id.as_u64()? as usize));
            let listed = (count <= MOST_LISTED).then(|| wrapped("\n  ", on_path, " → "));
            format!("A shortest path takes {moves}.{}", listed.unwrap_or_default())
        }
    });
    if nodes.len() <= MOST_LISTED {
        let ranks = nodes.chunk_by(|one, next| one["distance"] == next["distance"]);
        let ranks = (0..)
            .zip(ranks)
            .map(|(distance, rank)| wrapped(&format!("\n{distance:>3}  "), rank.iter(), " "));
        paragraphs.push(format!(
            "By moves from the start, with * on a goal:{}",
            ranks.collect::<String>()
        ));
    }
    paragraphs.push("For every position and move, add --json.".into());
    Some(paragraphs)
}

/// The nodes' states after `heading`, on as many indented lines as they need.
fn wrapped<'a>(heading: &str, nodes: impl Iterator<Item = &'a Value>, link: &str) -> String {
    let (mut text, indent) = (heading.to_owned(), heading.len() - 1);
    for (place, node) in nodes.enumerate() {
        let state = node["state"].to_string().replace('[', "(").replace(']', ")");
        let column = text.chars().rev().take_while(|&letter| letter != '\n').count();
        if place > 0 && column + state.len() + 2 * link.len() > LINE_WIDTH {
            text += &format!("{}\n{:indent$}", link.trim_end(), "");
        } else if place > 0 {
            text += link;
        }
        text.extend([&*state, if node["goal"] == true { "*" } else { "" }]);
    }
    text
}
