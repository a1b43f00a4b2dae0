//! The state graph of jugs.

use super::Jugs;
use super::solve::meets;
use crate::graph::{Reach, StateRules};
use crate::{Budget, Error, Graph};

/// Every position that the jugs can reach. A graph with more nodes or edges than allowed is
/// refused. Its shortest path is the solution that [`solve`](crate::solve()) gives.
pub fn graph(
    jugs: &Jugs,
    most_nodes: usize,
    most_edges: usize,
    budget: &Budget,
) -> Result<Graph, Error> {
    Graph::explore(jugs.amounts(), jugs, (most_nodes, most_edges), budget)
}

impl StateRules for Jugs {
    fn is_goal(&self, state: &[u32]) -> bool {
        meets(&self.goal, state)
    }

    fn for_each_move(&self, state: &[u32], reach: &mut Reach) -> Result<(), Error> {
        let mut moves = Vec::new();
        self.list_moves(state, &mut moves);
        moves.iter().try_for_each(|next| reach(&next.state[..self.count], Some(next.water)))
    }

    fn blame(&self) -> (&'static str, &'static str) {
        ("capacities", "Use fewer or smaller jugs.")
    }
}
