//! The state graph of hypercups: the component that holds the start.

use super::Hypercups;
use super::rules::Row;
use crate::graph::{Reach, StateRules};
use crate::{Budget, Error, Graph, Puzzle};

/// Every node lists every cup. Where a move leaves a cup out, far fewer already make a vast graph.
const MAX_CUPS: u64 = 50;

/// Every position that up to 50 cups can reach. A graph with more nodes or edges than allowed is
/// refused.
pub fn graph(
    puzzle: &Hypercups,
    most_nodes: usize,
    most_edges: usize,
    budget: &Budget,
) -> Result<Graph, Error> {
    let count = puzzle.cup_count();
    if count > MAX_CUPS {
        let detail = format!("{count} cups pass a graph's limit of {MAX_CUPS}. Use fewer cups.");
        return Err(Error::over_limit(puzzle.blame().0, detail));
    }
    let start: Vec<u32> = puzzle.cups().map(|cup| cup.side).collect();
    Graph::explore(&start, puzzle, (most_nodes, most_edges), budget)
}

impl StateRules for Hypercups {
    fn is_goal(&self, state: &[u32]) -> bool {
        self.cups().zip(state).all(|(cup, &side)| side == cup.goal)
    }

    fn for_each_move(&self, state: &[u32], reach: &mut Reach) -> Result<(), Error> {
        let turned: Vec<u32> =
            self.cups().zip(state).map(|(cup, side)| (side + 1) % cup.sides).collect();
        self.legal_moves().try_for_each(|step| {
            let mut after = state.to_vec();
            step.cups.iter().for_each(|&cup| after[cup] = turned[cup]);
            reach(&after, None)
        })
    }

    fn blame(&self) -> (&'static str, &'static str) {
        let field = if matches!(self.row, Row::Each(_)) { "each" } else { "cups" };
        (field, "Use fewer cups, or fewer sides.")
    }
}
