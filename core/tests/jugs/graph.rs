//! The state graph, held against the plain rules and the solver.

use std::collections::BTreeSet;

use pourhouse_core::jugs::graph;
use pourhouse_core::{Budget, Outcome, Puzzle};
use rand_pcg::Pcg64Mcg;

use crate::plain::{Chance, meets, outcome, reachable, successors};

#[test]
fn the_graph_has_every_position_and_move_and_the_solvers_path() {
    let mut chance = Chance(Pcg64Mcg::new(8));
    for _ in 0..400 {
        let vessels = chance.small_vessels();
        let states = reachable(&vessels);
        let puzzle = chance.puzzle(&vessels, &states);
        let graph = graph(&puzzle, 10_000, 100_000, &Budget::default()).unwrap();
        let state =
            |id: usize| graph.nodes[id].state.iter().map(|&n| u64::from(n)).collect::<Vec<_>>();

        let (mut nodes, mut edges) = (BTreeSet::new(), BTreeSet::new());
        for (from, distance) in &states {
            nodes.insert((from.clone(), *distance, meets(from, puzzle.goal())));
            let moves = successors(&vessels, from).into_iter();
            edges.extend(moves.map(|(to, water)| (from.clone(), to, Some(water as u32))));
        }
        assert_eq!((graph.nodes.len(), graph.edges.len()), (nodes.len(), edges.len()), "{puzzle}");
        let listed = graph.nodes.iter().enumerate();
        let listed = listed.map(|(id, node)| (state(id), node.distance as u64, node.is_goal));
        assert_eq!(listed.collect::<BTreeSet<_>>(), nodes, "{puzzle}");
        let listed = graph.edges.iter().map(|it| (state(it.source), state(it.target), it.amount));
        assert_eq!(listed.collect::<BTreeSet<_>>(), edges, "{puzzle}");

        let (mut position, mut path) = (puzzle.clone(), Vec::new());
        if let Outcome::Solved(solution) = outcome(&puzzle) {
            path.push(position.amounts().to_vec());
            for step in solution.moves().unwrap() {
                position.play(step).unwrap();
                path.push(position.amounts().to_vec());
            }
        }
        assert!(graph.shortest_path.iter().map(|&id| &graph.nodes[id].state).eq(&path), "{puzzle}");
    }
}
