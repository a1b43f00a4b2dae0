//! A small state graph. The start, the goals and a shortest path are marked by shape and weight
//! as well as by colour.

mod layout;

use maud::{Markup, html};
use pourhouse_core::Graph;

use self::layout::{BOX_HEIGHT, Layout};
use super::figure::{FAINT, Figure, GOAL, INK, SPOTLIGHT, WON, tick};
use super::story::{EDGE, MARGIN, PAPER};
use super::words::{counted, joined};

/// Moves that lead no further from the start.
const PALE: &str = "#b9aec2";
/// Room for the words under a narrow graph.
const LEAST_WIDTH: i32 = 340;

/// `state_in_words` says what the numbers in a box are.
pub(crate) fn graph_svg(graph: &Graph, kind: &str, task: &str, state_in_words: &str) -> String {
    let labels: Vec<String> = graph.nodes.iter().map(|node| joined(&node.state, ",")).collect();
    let drawing = figure(graph, &labels);
    let size = format!(
        "{}, joined by {}.",
        counted(labels.len(), "position"),
        counted(graph.edges.len(), "move")
    );
    let summary = match graph.shortest_path.len() {
        0 => format!("{size} No goal can be reached."),
        1 => format!("{size} The start is a goal."),
        nodes => {
            format!("{size} The thick line is a shortest path, of {}.", counted(nodes - 1, "move"))
        }
    };
    let key = format!(
        "A box gives {state_in_words}. A goal has a tick. A line with no arrow goes both ways. \
         The numbers in the margin are moves from the start."
    );
    let width = drawing.width.max(LEAST_WIDTH);
    let words = |text: &str, size| Figure::paragraph(text, size, width.min(2 * LEAST_WIDTH));
    let whole =
        Figure::stack(vec![words(task, 16), words(&summary, 13), drawing, words(&key, 12)], 8);
    let (width, height) = (whole.width + 2 * MARGIN, whole.height + 2 * MARGIN);
    let description =
        format!("{summary} A position gives {state_in_words}.{}", marked(graph, &labels));
    let card = whole.on_card(width, height, PAPER, EDGE);
    card.svg(&format!("{kind}, state graph: {task}"), &description).into_string()
}

/// What is marked, for someone who cannot see it.
fn marked(graph: &Graph, labels: &[String]) -> String {
    let goals: Vec<usize> = (0..labels.len()).filter(|&node| graph.nodes[node].is_goal).collect();
    let listed = |name: &str, nodes: &[usize], link: &str| {
        let nodes: Vec<&str> = nodes.iter().map(|&node| &*labels[node]).collect();
        if nodes.is_empty() { String::new() } else { format!(" {name}: ({}).", nodes.join(link)) }
    };
    listed("Start", &[0], "")
        + &listed("Shortest path", &graph.shortest_path, ") to (")
        + &listed("Goals", &goals, "), (")
}

fn figure(graph: &Graph, labels: &[String]) -> Figure {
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
        text x=(start.0) y=(start.1 - 18) font-size="12" font-weight="700" { "start" }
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
