//! A small state graph. The start, the goals and a shortest path are marked by shape and weight
//! as well as by colour.

mod layout;

use maud::{Markup, html};
use pourhouse_core::Graph;

use self::layout::{BOX_HEIGHT, Layout};
use super::card::Card;
use super::figure::{FAINT, Figure, GOAL, INK, SPOTLIGHT, WON, tick};
use super::story::{EDGE, MARGIN, PAPER};
use super::words::joined;
use crate::language::{Language, say};

/// Moves that lead no further from the start.
const PALE: &str = "#b9aec2";
/// Room for the words under a narrow graph.
const LEAST_WIDTH: i32 = 340;

/// `state` says what the numbers in a box are.
pub(crate) fn graph_svg(
    graph: &Graph,
    kind: &str,
    task: &str,
    state: &str,
    language: Language,
) -> String {
    let labels = labels(graph);
    let drawing = figure(graph, &labels, language);
    let summary = language.paragraph([
        say!(language, "graph-size", positions = labels.len(), moves = graph.edges.len()),
        match graph.shortest_path.len() {
            0 => say!(language, "graph-no-goal"),
            nodes => say!(language, "graph-path", moves = nodes - 1),
        },
    ]);
    let key = say!(language, "graph-key", state = state);
    let width = drawing.width.max(LEAST_WIDTH);
    let words = |text: &str, size| Figure::paragraph(text, size, width.min(2 * LEAST_WIDTH));
    let whole =
        Figure::stack(vec![words(task, 16), words(&summary, 13), drawing, words(&key, 12)], 8);
    let (width, height) = (whole.width + 2 * MARGIN, whole.height + 2 * MARGIN);
    let sentences = [summary, say!(language, "graph-position", state = state)];
    let description =
        language.paragraph(sentences.into_iter().chain(marked(graph, &labels, language)));
    let title = say!(language, "graph-title", kind = kind, task = task);
    whole.on_card(width, height, PAPER, EDGE).svg(&title, &description, language).into_string()
}

/// The graph alone, with no key.
pub(crate) fn graph_card(
    graph: &Graph,
    kind: String,
    task: String,
    language: Language,
) -> Card<'static> {
    let fewest_moves = graph.shortest_path.len().checked_sub(1).map(|moves| moves as u64);
    let figure = figure(graph, &labels(graph), language);
    Card { title: kind, figure, task: Some(task), language, place: None, fewest_moves }
}

fn labels(graph: &Graph) -> Vec<String> {
    graph.nodes.iter().map(|node| joined(&node.state, ",")).collect()
}

/// What is marked, for someone who cannot see it.
fn marked(graph: &Graph, labels: &[String], language: Language) -> Vec<String> {
    let position = |node: usize| format!("({})", labels[node]);
    let mut sentences = vec![say!(language, "graph-start", position = position(0))];
    if !graph.shortest_path.is_empty() {
        let path = graph.shortest_path.iter().copied().map(position);
        let path = joined(path, &say!(language, "graph-path-link"));
        let goals = (0..labels.len()).filter(|&node| graph.nodes[node].is_goal);
        let goals = language.series(&goals.map(position).collect::<Vec<_>>());
        sentences.push(say!(language, "graph-shortest-path", positions = path));
        sentences.push(say!(language, "graph-goals", positions = goals));
    }
    sentences
}

fn figure(graph: &Graph, labels: &[String], language: Language) -> Figure {
    let box_width = 8 * labels.iter().map(String::len).max().unwrap_or(0) as i32 + 18;
    let layout = Layout::new(graph, box_width);
    let (start, farthest) = (layout.centre(0), graph.nodes[labels.len() - 1].distance);
    let shapes = html! {
        (lines(graph, &layout))
        g font-size="12" fill=(FAINT) {
            @for distance in 0..=farthest {
                @let (x, y) = layout.ruler(distance);
                text x=(x) y=(y + 4) { (distance) }
            }
        }
        text x=(start.0) y=(start.1 - 18) font-size="12" font-weight="700" { (say!(language, "graph-start-label")) }
        @for (node, label) in labels.iter().enumerate() {
            @let (x, y) = layout.centre(node);
            @let (is_goal, is_on_path) = (graph.nodes[node].is_goal, graph.shortest_path.contains(&node));
            rect x=(x - box_width / 2) y=(y - BOX_HEIGHT / 2) width=(box_width) height=(BOX_HEIGHT)
                rx="6" fill=(if is_on_path { SPOTLIGHT } else { "#fff" })
                stroke=(if is_goal { WON } else { INK }) stroke-width=[is_on_path.then_some(3)] {}
            text x=(x) y=(y + 5) font-size="14" font-weight=[is_on_path.then_some(700)] { (label) }
            @if is_goal { (tick(x + box_width / 2 + 2, y - BOX_HEIGHT / 2 + 3)) }
        }
    };
    let (width, height) = layout.size();
    Figure { width, height, shapes }
}

/// Every move, with those that matter most on top.
fn lines(graph: &Graph, layout: &Layout) -> Markup {
    // The colour, the width of the line and the length of its arrowhead.
    const PENS: [(&str, i32, i32); 3] = [(PALE, 1, 6), (FAINT, 1, 6), (GOAL, 4, 10)];

    let mut drawn: [(String, String); 3] = Default::default();
    for edge in &graph.edges {
        let (source, target) = (edge.source, edge.target);
        let is_two_way =
            graph.edges.iter().any(|back| (back.target, back.source) == (source, target));
        if is_two_way && source > target {
            continue;
        }
        let is_on_path = graph.shortest_path.windows(2).any(|pair| pair == [source, target]);
        let leads_on = graph.nodes[source].distance < graph.nodes[target].distance;
        let pen = usize::from(leads_on) + usize::from(is_on_path);
        let (line, head) = layout.line(source, target, if is_two_way { 0 } else { PENS[pen].2 });
        drawn[pen].0 += &line;
        drawn[pen].1 += if is_two_way { "" } else { &head };
    }
    html! {
        @for ((lines, heads), (colour, width, _)) in drawn.iter().zip(PENS) {
            path d=(lines) fill="none" stroke=(colour) stroke-width=(width) {}
            path d=(heads) fill=(colour) {}
        }
    }
}
