//! The graph of every position that a puzzle can reach.

use crate::allowance::Allowance;
use crate::numbering::Numbering;
use crate::{Budget, Error};

/// Every position that can be reached, goal or not, and every move between them. It comes from
/// [`jugs::graph`](crate::jugs::graph()) or [`hypercups::graph`](crate::hypercups::graph()).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Graph {
    /// Nearest first, so the start is node 0.
    pub nodes: Vec<Node>,
    /// One for each legal move, in the order of their sources.
    pub edges: Vec<Edge>,
    /// The nodes from the start to a nearest goal. It is empty if no goal can be reached.
    pub shortest_path: Vec<usize>,
}

/// A position in a [`Graph`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Node {
    /// What each jug holds, or the side that each cup shows.
    pub state: Vec<u32>,
    /// The fewest moves from the start.
    pub distance: usize,
    /// Whether it finishes the puzzle.
    pub is_goal: bool,
}

/// A move in a [`Graph`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Edge {
    /// The node that it is made in.
    pub source: usize,
    /// The node that it leads to.
    pub target: usize,
    /// With jugs, the water that it moves.
    pub amount: Option<u32>,
}

/// Takes the state after a move, and the water moved.
pub(crate) type Reach<'a> = dyn FnMut(&[u32], Option<u32>) -> Result<(), Error> + 'a;

/// A kind's rules, for any state of one puzzle.
pub(crate) trait StateRules {
    fn is_goal(&self, state: &[u32]) -> bool;

    fn for_each_move(&self, state: &[u32], reach: &mut Reach) -> Result<(), Error>;

    /// The field that makes the graph large, and how to make it smaller.
    fn blame(&self) -> (&'static str, &'static str);
}

impl Graph {
    /// Searches breadth-first, and refuses at the first node or edge too many.
    pub(crate) fn explore(
        start: &[u32],
        rules: &dyn StateRules,
        (most_nodes, most_edges): (usize, usize),
        budget: &Budget,
    ) -> Result<Self, Error> {
        let refusal = |most: usize, things: &str| {
            let (field, mend) = rules.blame();
            Error::over_limit(
                field,
                format!("The graph passes the limit of {most} {things}. {mend}"),
            )
        };
        let (mut allowance, mut meter) = (Allowance::of(budget), budget.meter());
        let (mut numbering, mut edges) = (Numbering::new(start.len()), Vec::new());
        let mut nodes: Vec<Node> = Vec::new();
        // For each node, the one that it was first reached from.
        let mut parents = vec![numbering.number(start, &mut allowance, &mut meter)?];
        while let Some(&parent) = parents.get(nodes.len()) {
            let source = nodes.len();
            if parents.len() > most_nodes {
                return Err(refusal(most_nodes, "positions"));
            }
            // While the list of nodes doubles, it takes three times their room.
            allowance.trade(0, size_of_val(start) + 3 * size_of::<Node>())?;
            let state = numbering.position(source).to_vec();
            rules.for_each_move(&state, &mut |after, amount| {
                if edges.len() == most_edges {
                    return Err(refusal(most_edges, "edges"));
                }
                let target = numbering.number(after, &mut allowance, &mut meter)?;
                if target == parents.len() {
                    allowance.reserve(&mut parents, 1)?;
                    parents.push(source);
                }
                allowance.reserve(&mut edges, 1)?;
                edges.push(Edge { source, target, amount });
                Ok(meter.step()?)
            })?;
            meter.steps(start.len())?;
            let distance = nodes.get(parent).map_or(0, |parent| parent.distance + 1);
            nodes.push(Node { is_goal: rules.is_goal(&state), state, distance });
        }
        let goal = nodes.iter().position(|node| node.is_goal);
        let back = std::iter::successors(goal, |&node| (node > 0).then(|| parents[node]));
        let mut shortest_path: Vec<usize> = back.collect();
        shortest_path.reverse();
        Ok(Self { nodes, edges, shortest_path })
    }
}
