//! The least water, held against a plain search.

use std::collections::HashMap;
use std::time::Duration;

use pourhouse_core::jugs::{Goal, Jugs, LeastWater, Spec, least_water};
use pourhouse_core::{Budget, Outcome, Puzzle};
use rand_pcg::Pcg64Mcg;

use crate::plain::{Chance, classic, fewest, meets, outcome, reachable, start, successors};

/// The least water and moves to each state: every move is tried until none improves on anything.
fn cheapest(vessels: &Spec) -> HashMap<Vec<u64>, (u64, usize)> {
    let mut costs = HashMap::from([(start(vessels), (0, 0))]);
    let mut improved = vec![start(vessels)];
    while !improved.is_empty() {
        for state in std::mem::take(&mut improved) {
            let (water, moves) = costs[&state];
            for (after, moved) in successors(vessels, &state) {
                let cost = (water + moved, moves + 1);
                if costs.get(&after).is_none_or(|&known| cost < known) {
                    costs.insert(after.clone(), cost);
                    improved.push(after);
                }
            }
        }
    }
    costs
}

fn plain_least(costs: &HashMap<Vec<u64>, (u64, usize)>, goal: &Goal) -> Option<(u64, usize)> {
    costs.iter().filter(|(state, _)| meets(state, goal)).map(|(_, &cost)| cost).min()
}

fn least(jugs: &Jugs, budget: &Budget) -> LeastWater {
    least_water(jugs, &(), budget).unwrap()
}

#[test]
fn the_least_water_and_then_the_fewest_moves_agree_with_a_plain_search() {
    let mut chance = Chance(Pcg64Mcg::new(7));
    let (mut longer, mut unsolvable) = (0, 0);
    for round in 0..800 {
        let mut vessels = chance.small_vessels();
        if round % 100 == 0 {
            vessels = chance.vessels(&[2, 1, 1, 3, 1, 1, 2, 1][..5 + round / 100 % 4]);
        }
        let (states, costs) = (reachable(&vessels), cheapest(&vessels));
        for _ in 0..6 {
            let puzzle = chance.puzzle(&vessels, &states);
            let expected = plain_least(&costs, puzzle.goal());
            match least(&puzzle, &Budget::default()) {
                LeastWater::Solved { water, moves: Some(moves), .. } => {
                    assert_eq!(Some((water, moves.len())), expected, "{puzzle}");
                    let mut position = puzzle.clone();
                    let moved: u32 = moves.iter().map(|step| position.play(step).unwrap()).sum();
                    assert!(position.is_finished() && water == moved.into(), "{puzzle}");
                    longer += usize::from(fewest(&outcome(&puzzle)) < Some(moves.len() as u64));
                }
                LeastWater::Unsolvable(reason) => {
                    assert_eq!((expected, outcome(&puzzle)), (None, Outcome::Unsolvable(reason)));
                    unsolvable += 1;
                }
                other => panic!("{puzzle}: {other:?}"),
            }
        }
    }
    assert!(longer > 30 && unsolvable > 100, "{longer} and {unsolvable}");
}

#[test]
fn a_long_solution_has_its_water_and_no_moves() {
    for (target, listed) in [(5_000, Some(10_000)), (5_001, None)] {
        let found = least(&classic(&[30_000, 1], target), &Budget::default());
        let LeastWater::Solved { water, moves, .. } = found else { panic!("{found:?}") };
        assert_eq!((water, moves.map(|moves| moves.len())), (2 * target, listed));
    }
}

#[test]
fn a_spent_budget_gives_an_honest_lower_bound_on_the_water() {
    let hard = classic(&[100, 99, 98], 50);
    let LeastWater::Solved { water, .. } = least(&hard, &Budget::default()) else { panic!() };
    let small = [0, 100, 10_000, 300_000].map(|bytes| Budget::default().with_bytes(bytes));
    let bounds = [Budget::default().within(Duration::ZERO)].into_iter().chain(small).map(
        |budget| match least(&hard, &budget) {
            LeastWater::Unknown { lower_bound, .. } => lower_bound,
            other => panic!("{other:?}"),
        },
    );
    assert!((1..=water).contains(&bounds.max().unwrap()));
}
