//! The graph of hypercups, held against the theorems, and the limits of any graph.

use std::collections::HashSet;

use pourhouse_core::hypercups::{self, Hypercups, components};
use pourhouse_core::{Budget, Count, ErrorKind, Puzzle, jugs, solve};

#[test]
fn the_graph_of_hypercups_is_the_component_of_the_start() {
    let budget = Budget::default();
    let rows: [&[u32]; 7] =
        [&[5], &[2, 2], &[4, 6], &[3, 3, 3], &[2, 3, 4], &[2, 2, 2, 2], &[2, 4, 2, 6]];
    for (sides, flips) in rows.into_iter().flat_map(|row| (1..=5).map(move |flips| (row, flips))) {
        let at = |state: &[u32]| {
            let cups = state.iter().zip(sides).map(|(side, sides)| format!("{side}->1/{sides} "));
            format!("{}, flips {flips}", cups.collect::<String>()).parse::<Hypercups>().unwrap()
        };
        let puzzle = at(&vec![0; sides.len()]);
        let graph = hypercups::graph(&puzzle, 1000, 1000, &budget).unwrap();

        let parts = components(&puzzle).unwrap().get().unwrap() as usize;
        let states: HashSet<_> = graph.nodes.iter().map(|node| &node.state).collect();
        assert_eq!(states.len() * parts, sides.iter().product::<u32>() as usize, "{puzzle}");
        assert_eq!(states.len(), graph.nodes.len());

        let mut edges = graph.edges.iter();
        for (source, node) in graph.nodes.iter().enumerate() {
            assert_eq!(node.is_goal, at(&node.state).is_finished());
            for step in puzzle.legal_moves() {
                let (edge, mut after) = (edges.next().unwrap(), at(&node.state));
                after.play(&step).unwrap();
                let target = at(&graph.nodes[edge.target].state);
                assert_eq!((edge.source, target.to_string()), (source, after.to_string()));
            }
        }
        assert_eq!(edges.next(), None);

        let fewest = solve(&puzzle, &budget).unwrap().fewest_moves().and_then(Count::get);
        let goal = graph.shortest_path.last().map(|&goal| graph.nodes[goal].distance as u64);
        assert_eq!((goal, graph.shortest_path.len() as u64), (fewest, fewest.map_or(0, |n| n + 1)));
    }
}

#[test]
fn a_graph_is_whole_or_refused() {
    let size = |text: &str, nodes, edges, budget: Budget| {
        let graph = jugs::graph(&text.parse().unwrap(), nodes, edges, &budget);
        graph.map(|graph| (graph.nodes.len(), graph.edges.len())).map_err(|error| error.kind())
    };
    let (small, large) = ("0/5 0/3 -> 4", "0/20 0/19 0/18 -> 4");
    assert_eq!(size(small, 16, 58, Budget::default()), Ok((16, 58)));
    assert_eq!(size(small, 15, 58, Budget::default()), Err(ErrorKind::OverLimit));
    assert_eq!(size(small, 16, 57, Budget::default()), Err(ErrorKind::OverLimit));
    for budget in [Budget::default().with_bytes(100_000), Budget::default().stopped_by(|| true)] {
        assert_eq!(size(large, usize::MAX, usize::MAX, budget), Err(ErrorKind::Stopped));
    }
}
