use pourhouse_core::hypercups::{self, Hypercups};
use pourhouse_core::jugs::{self, Jugs};
use pourhouse_core::{self as core, Budget, Error, ErrorKind};
use serde::Serialize;
use serde_json::{Value, json};
use utoipa::ToSchema;

use crate::draw::{Drawn, Picture, graph_card, graph_svg};
use crate::kinds::{HypercupsKind, JugsKind, Kind};
use crate::language::{Language, say};
use crate::operation::{
    Answer, Context, Description, FormatOption, Image, Json, Operation, OrImage, Style, tags,
};
use crate::problem::Problem;

/// The most nodes and edges in JSON, which is then about 5 MB, and in a picture.
const MOST_IN_JSON: (usize, usize) = (10_000, 100_000);
const MOST_IN_PICTURE: (usize, usize) = (100, 600);
const LIMITS: &str = "A picture takes up to 100 positions and 600 edges, \
                      and JSON up to 10,000 positions and 100,000 edges.";

/// Every position that can be reached and every move, as NetworkX's `node_link_graph` reads them.
#[derive(Serialize, ToSchema)]
struct Graph {
    /// Always true. A move that can be reversed has an edge each way.
    directed: bool,
    /// Always false.
    multigraph: bool,
    /// Nearest first, so the start is node 0.
    nodes: Vec<GraphNode>,
    edges: Vec<GraphEdge>,
    /// The nodes from the start to a nearest goal. It is empty if the puzzle is unsolvable.
    shortest_path: Vec<usize>,
}

/// A position.
#[derive(Serialize, ToSchema)]
struct GraphNode {
    /// Its place in `nodes`.
    id: usize,
    /// What each jug holds, or the side that each cup shows.
    state: Vec<u32>,
    /// The fewest moves from the start.
    distance: usize,
    /// Whether it finishes the puzzle.
    goal: bool,
}

/// A move, from one node to another.
#[derive(Serialize, ToSchema)]
struct GraphEdge {
    source: usize,
    target: usize,
    /// Jugs only: the water that it moves.
    #[serde(skip_serializing_if = "Option::is_none")]
    amount: Option<u32>,
}

/// A puzzle that has a state graph.
pub(super) trait Graphed: Drawn {
    fn graph(&self, most: (usize, usize), budget: &Budget) -> Result<core::Graph, Error>;

    /// What the numbers of a state are.
    fn state_in_words(&self, language: Language) -> String;
}

impl Graphed for Jugs {
    fn graph(&self, (nodes, edges): (usize, usize), budget: &Budget) -> Result<core::Graph, Error> {
        jugs::graph(self, nodes, edges, budget)
    }

    fn state_in_words(&self, language: Language) -> String {
        let sizes: Vec<String> = self.capacities().iter().map(u32::to_string).collect();
        say!(language, "jugs-state", unit = self.unit().name(), sizes = language.series(&sizes))
    }
}

impl Graphed for Hypercups {
    fn graph(&self, (nodes, edges): (usize, usize), budget: &Budget) -> Result<core::Graph, Error> {
        hypercups::graph(self, nodes, edges, budget)
    }

    fn state_in_words(&self, language: Language) -> String {
        say!(language, "hypercups-state")
    }
}

pub(super) fn of_jugs() -> Operation {
    operation::<JugsKind>(|| JugsKind::example().0)
}

pub(super) fn of_hypercups() -> Operation {
    operation::<HypercupsKind>(|| json!({"cups": 4, "flips": 3}))
}

fn operation<K: Kind<Puzzle: Graphed>>(example: fn() -> Value) -> Operation {
    let description = Description::of_kind::<K>("graph")
        .tagged(tags::GRAPHS)
        .summary(format_args!("List every position of a {} puzzle", K::NOUN))
        .details(format_args!(
            "Gives the graph of every position that can be reached, goal or not. `format=svg` \
             draws it with a shortest path marked. {LIMITS} A larger graph is refused at once."
        ))
        .example(example)
        .searches();
    Operation::new(description, graph::<K>)
}

fn graph<K: Kind<Puzzle: Graphed>>(
    (FormatOption(style),): (FormatOption,),
    Json(json): Json<K::PuzzleJson>,
    context: &Context,
) -> Result<Answer<OrImage<Graph>>, Problem> {
    let puzzle = K::read_puzzle(json)?;
    let Some(style) = style else {
        let graph = puzzle.graph(MOST_IN_JSON, context.budget)?;
        return Ok(Answer::complete(OrImage::Json(write(graph))));
    };
    let graph = puzzle.graph(MOST_IN_PICTURE, context.budget).map_err(too_large_to_draw)?;
    let language = context.language;
    let (title, task) = (K::Puzzle::title(language), puzzle.task(language));
    let image = match style {
        Style::Drawing => {
            Image::Svg(graph_svg(&graph, &title, &task, &puzzle.state_in_words(language), language))
        }
        Style::Card(achievement) => {
            Image::Png(graph_card(&graph, title, task, language).png(achievement)?)
        }
    };
    Ok(Answer::complete(OrImage::Image(image)))
}

fn too_large_to_draw(error: Error) -> Problem {
    match (error.kind(), error.field()) {
        (ErrorKind::OverLimit, Some(field)) => {
            Problem::over_limit(field, format!("{error} {LIMITS}"))
        }
        _ => error.into(),
    }
}

fn write(core::Graph { nodes, edges, shortest_path, .. }: core::Graph) -> Graph {
    let node = |(id, core::Node { state, distance, is_goal, .. })| GraphNode {
        id,
        state,
        distance,
        goal: is_goal,
    };
    let edge = |&core::Edge { source, target, amount, .. }| GraphEdge { source, target, amount };
    Graph {
        directed: true,
        multigraph: false,
        nodes: nodes.into_iter().enumerate().map(node).collect(),
        edges: edges.iter().map(edge).collect(),
        shortest_path,
    }
}
