//! The tuned search held against a plain one.

use std::collections::{BTreeMap, HashSet};
use std::time::{Duration, Instant};

use pourhouse_core::jugs::{Jugs, TargetIn, amounts};
use pourhouse_core::{Budget, ErrorKind, Outcome, Puzzle, solve};
use rand_pcg::Pcg64Mcg;

use crate::plain::{Chance, classic, fewest, outcome, plain_fewest, reachable, spec};

#[test]
fn every_variant_agrees_with_a_plain_search() {
    let mut chance = Chance(Pcg64Mcg::new(1));
    let mut reasons = HashSet::new();
    for round in 0..800 {
        let (jugs, largest) = [(1, 9), (2, 40), (3, 24), (3, 9), (4, 5), (2, 9)][round % 6];
        let (jugs, largest) =
            if round % 50 == 0 { (5 + round / 50 % 4, 2) } else { (jugs, largest) };
        let capacities: Vec<_> = (0..jugs).map(|_| 1 + chance.up_to(largest - 1)).collect();
        let vessels = chance.vessels(&capacities);
        let states = reachable(&vessels);
        for _ in 0..8 {
            let puzzle = chance.puzzle(&vessels, &states);
            let found = outcome(&puzzle);
            assert_eq!(fewest(&found), plain_fewest(&states, puzzle.goal()), "{puzzle:?}");
            if let Outcome::Unsolvable(reason) = found {
                reasons.insert(reason.code);
            }
        }
    }
    assert_eq!(reasons, HashSet::from(["too_large", "gcd", "unreachable"]));
}

#[test]
fn jugs_too_large_for_a_bitset_get_the_same_moves() {
    let mut chance = Chance(Pcg64Mcg::new(2));
    for _ in 0..60 {
        let capacities: Vec<_> = (0..4).map(|_| 1 + chance.up_to(9)).collect();
        let goal: Vec<_> = capacities[1..].iter().map(|&size| chance.up_to(size)).collect();
        let scaled = |by: u64| {
            let capacities: Vec<_> = capacities.iter().map(|size| size * by).collect();
            let goal = [None].into_iter().chain(goal.iter().map(|amount| Some(amount * by)));
            let spec = spec(&capacities, |spec| spec.goal = Some(goal.collect()));
            match outcome(&Jugs::new(&spec).unwrap()) {
                Outcome::Solved(solution) => Ok(solution),
                other => Err(other.is_proved()),
            }
        };
        assert_eq!(scaled(1), scaled(100_000));
    }
}

#[test]
fn long_searches_of_two_jugs_agree_with_a_plain_search() {
    let mut chance = Chance(Pcg64Mcg::new(3));
    let mut unlisted = 0;
    for round in 0..48 {
        let other = [1 + chance.up_to(2), 7_000 + chance.up_to(2_000)][round % 2];
        let mut capacities = [other, 16_000 + chance.up_to(2_000)];
        capacities.rotate_left(round / 2 % 2);
        let vessels = chance.vessels(&capacities);
        let states = reachable(&vessels);
        for _ in 0..12 {
            let mut puzzle = chance.puzzle(&vessels, &states);
            let (found, expected) = (outcome(&puzzle), plain_fewest(&states, puzzle.goal()));
            assert_eq!(fewest(&found), expected, "{puzzle:?}");
            if let (Outcome::Solved(solution), Some(moves @ 10_001..)) = (found, expected) {
                assert_eq!(solution.moves(), None);
                puzzle.play(solution.first_move().unwrap()).unwrap();
                assert_eq!(fewest(&outcome(&puzzle)), Some(moves - 1));
                unlisted += 1;
            }
        }
    }
    assert!(unlisted > 20, "only {unlisted} long solutions were met");
}

#[test]
fn ten_thousand_moves_are_the_most_that_are_listed() {
    let listed = |target| match outcome(&classic(&[30_000, 1], target)) {
        Outcome::Solved(solution) => (solution.length().get(), solution.moves().map(<[_]>::len)),
        other => panic!("{other:?}"),
    };
    assert_eq!(listed(5_000), (Some(10_000), Some(10_000)));
    assert_eq!(listed(5_001), (Some(10_002), None));
}

#[test]
fn amounts_agree_with_a_plain_search() {
    let mut chance = Chance(Pcg64Mcg::new(4));
    for round in 0..200 {
        let capacities: Vec<_> = (0..1 + round % 3).map(|_| 1 + chance.up_to(13)).collect();
        let mut vessels = chance.vessels(&capacities);
        let total = round % 2 == 0;
        vessels.target_in = total.then_some(TargetIn::Total);
        let mut expected = BTreeMap::new();
        for (state, depth) in reachable(&vessels) {
            for amount in if total { vec![state.iter().sum()] } else { state } {
                expected.entry(amount).or_insert(depth);
            }
        }
        expected.remove(&0);
        let found = amounts(&vessels, &Budget::default()).unwrap();
        assert!(found.iter().map(|it| (it.amount, it.fewest_moves)).eq(expected), "{vessels:?}");
    }
}

#[test]
fn amounts_are_whole_or_refused() {
    let list = |capacities: &[u64], budget| amounts(&spec(capacities, |_| ()), &budget);
    assert_eq!(list(&[100_000, 7], Budget::default()).unwrap().len(), 100_000);
    assert_eq!(list(&[1_000_000, 500_000], Budget::default()).unwrap().len(), 2);
    assert_eq!(list(&[100_001, 7], Budget::default()).unwrap_err().kind(), ErrorKind::OverLimit);
    for budget in [Budget::default().within(Duration::ZERO), Budget::default().with_bytes(1000)] {
        assert_eq!(list(&[100_000, 7], budget).unwrap_err().kind(), ErrorKind::Stopped);
    }
    let with_target = spec(&[5, 3], |spec| spec.target = Some(4));
    assert_eq!(amounts(&with_target, &Budget::default()).unwrap_err().field(), Some("target"));
}

#[test]
fn a_spent_budget_gives_an_honest_lower_bound() {
    let hard = classic(&[500, 499, 498], 250);
    let moves = fewest(&outcome(&hard)).unwrap();
    let small = [0, 100, 100_000, 1_000_000].map(|bytes| Budget::default().with_bytes(bytes));
    for budget in small.into_iter().chain([Budget::default().within(Duration::ZERO)]) {
        let found = solve(&hard, &budget).unwrap();
        assert!(matches!(found, Outcome::Unknown { lower_bound, .. } if lower_bound <= moves));
    }
}

#[test]
fn the_largest_puzzle_stops_at_its_deadline() {
    let capacities: Vec<_> = (0..8).map(|jug| 1_000_000 - jug * jug * jug).collect();
    let started = Instant::now();
    let budget = Budget::default().within(Duration::from_millis(20));
    assert!(!solve(&classic(&capacities, 500_000), &budget).unwrap().is_proved());
    assert!(started.elapsed() < Duration::from_millis(500));
}
