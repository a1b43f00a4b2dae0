use std::collections::HashMap;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::*;
use crate::puzzle::Engine;
use crate::water_sort::levels::v1::catalog::each_filling;
use crate::water_sort::levels::v1::deal::Shape;
use crate::{Budget, Count, Outcome, solve};

#[track_caller]
pub(super) fn assert_solves(board: &Board, truth: Option<u64>) {
    let outcome = solve(board, &Budget::default()).unwrap();
    assert!(outcome.is_proved(), "{board:?}");
    assert_eq!(outcome.fewest_moves().and_then(Count::get), truth, "{board:?}");
    assert_eq!(board.is_winnable(&Budget::default()), Ok(truth.is_some()), "{board:?}");
}

/// Every way to stand these layers in `cups` more cups, none higher than `most`, highest first.
pub(super) fn each_stacking(
    layers: &[u8],
    cups: usize,
    most: usize,
    capacity: usize,
) -> Vec<Vec<Cup>> {
    if cups == 0 {
        return if layers.is_empty() { vec![vec![]] } else { vec![] };
    }
    let with_first = |height| {
        let first = Cup::new(capacity, &layers[..height]);
        let rest = each_stacking(&layers[height..], cups - 1, height, capacity);
        rest.into_iter().map(move |rest| [vec![first], rest].concat())
    };
    (layers.len().div_ceil(cups)..=most.min(layers.len())).flat_map(with_first).collect()
}

#[test]
fn every_small_position_up_to_symmetry() {
    let mut checked = 0;
    for (colors, capacity, empty_cups) in [
        (2, 2, 1),
        (4, 2, 1),
        (4, 2, 2),
        (3, 3, 1),
        (3, 3, 2),
        (2, 4, 2),
        (3, 4, 1),
        (3, 4, 2),
        (2, 6, 1),
        (2, 6, 2),
    ] {
        for rules in [Rules::Water, Rules::Ball] {
            let mut all = HashMap::new();
            let mut collect = |layers: &[u8]| {
                for cups in each_stacking(layers, colors + empty_cups, capacity, capacity) {
                    let board = from_cups(cups, rules);
                    all.entry(board.normal_form().0).or_insert(board);
                }
                Ok(())
            };
            each_filling(
                Shape { colors, capacity, empty_cups, rules },
                &mut Vec::new(),
                &mut collect,
            )
            .unwrap();
            let truth = distances(&all);
            all.iter().for_each(|(key, board)| assert_solves(board, truth.get(key).copied()));
            checked += all.len();
        }
    }
    assert!(checked > 50_000, "{checked}");
}

/// Breadth-first search backwards from the finished positions, over all of them at once.
fn distances(all: &HashMap<Vec<u8>, Board>) -> HashMap<Vec<u8>, u64> {
    let mut sources: HashMap<Vec<u8>, Vec<&Vec<u8>>> = HashMap::new();
    for (key, board) in all {
        for pour in board.legal_moves() {
            sources.entry(after(board, &pour).normal_form().0).or_default().push(key);
        }
    }
    let mut level: Vec<_> = all.keys().filter(|&key| all[key].is_finished()).collect();
    let (mut known, mut moves) = (HashMap::new(), 0);
    while !level.is_empty() {
        level.retain(|&key| !known.contains_key(key) && known.insert(key.clone(), moves).is_none());
        level = level.iter().filter_map(|&key| sources.get(key)).flatten().copied().collect();
        moves += 1;
    }
    known
}

#[test]
fn random_boards_of_every_variant() {
    let mut rng = SeededRng::for_test(1);
    let mut unsolvable = 0;
    for _ in 0..2500 {
        let board = any_small_board(&mut rng);
        let truth = plain_fewest(&board);
        unsolvable += usize::from(truth.is_none());
        assert_solves(&board, truth);
    }
    assert!((100..2000).contains(&unsolvable), "{unsolvable}");
}

#[test]
fn only_a_partial_pour_solves_this_board() {
    let board = from_layout("CDAA/BBAD/CBAC/BDC/D");
    let is_whole =
        |board: &Board, pour: &Pour| board.cups[pour.from].top_run() <= board.cups[pour.to].room();
    assert_eq!(plain_fewest_using(&board, is_whole), None);
    assert!(plain_fewest(&board).is_some());
    assert_solves(&board, plain_fewest(&board));
}

#[test]
fn balls_and_water_agree_on_solvability() {
    let mut rng = SeededRng::for_test(2);
    let mut verdicts = HashSet::new();
    for _ in 0..300 {
        let (colors, height) = (3 + rng.below(4), 3 + rng.below(3));
        let water = deal(colors, &vec![height; colors], &[height], Rules::Water, &mut rng);
        let balls = from_cups(water.cups.clone(), Rules::Ball);
        let solvable = plain_fewest(&water).is_some();
        assert_eq!(plain_fewest(&balls).is_some(), solvable, "{water:?}");
        assert_eq!(balls.is_winnable(&Budget::default()), Ok(solvable), "{water:?}");
        verdicts.insert(solvable);
    }
    assert_eq!(verdicts.len(), 2);
}

#[test]
fn the_three_ways_of_being_stuck() {
    for (layout, code) in [
        ("ADCC/BBCB/CAAA/BD/DD", "lost"),
        ("CBB/DAAC/ABDC/CDBD/A", "no_moves"),
        ("AABB/BC/BADA/DCCC/DD", "loops"),
    ] {
        let Ok(Outcome::Unsolvable(reason)) = solve(&from_layout(layout), &Budget::default())
        else {
            panic!("{layout} is solvable")
        };
        assert_eq!(reason.code, code, "{layout}");
    }
}

#[test]
fn a_full_table_forgets_without_changing_an_answer() {
    let mut rng = SeededRng::for_test(3);
    for _ in 0..40 {
        let board = deal(16, &[4; 16], &[4; 2], Rules::Water, &mut rng);
        let fewest = |bytes| {
            solve(&board, &Budget::default().with_bytes(bytes)).unwrap().fewest_moves().cloned()
        };
        assert_eq!(fewest(128 << 10), fewest(Budget::DEFAULT_BYTES));
    }
}

#[test]
fn a_search_that_is_stopped_claims_nothing() {
    let board = deal(48, &[6; 48], &[6; 4], Rules::Ball, &mut SeededRng::for_test(4));
    let cancelled = Budget::default().cancelled_by(Arc::new(AtomicBool::new(true)));
    for budget in [cancelled, Budget::default().within(Duration::from_millis(30))] {
        let outcome = solve(&board, &budget).unwrap();
        assert!(!outcome.is_proved() && outcome.fewest_moves().is_none());
    }
}

#[test]
fn the_largest_boards_fit_a_small_stack_even_with_the_extra_cup() {
    let solve_all = || {
        let mut rng = SeededRng::for_test(5);
        let heights: Vec<usize> = (0..48).map(|cup| 9 + cup % 8).collect();
        for rules in [Rules::Water, Rules::Ball] {
            for (colors, filled) in [(48, &[16; 48][..]), (5, &[16; 48]), (48, &heights)] {
                let board = deal(colors, filled, &[16; 16], rules, &mut rng);
                for board in [board.with_extra_cup().unwrap(), board] {
                    let outcome =
                        solve(&board, &Budget::default().within(Duration::from_millis(40)))
                            .unwrap();
                    assert!(!matches!(outcome, Outcome::Unsolvable(_)));
                }
            }
        }
    };
    std::thread::Builder::new().stack_size(256 << 10).spawn(solve_all).unwrap().join().unwrap();
}

/// Holds the solver against a plain search on each board. Gives how many were solvable, and how many
/// were not.
pub(super) fn assert_solves_all(boards: impl IntoIterator<Item = Board>) -> (usize, usize) {
    let (mut solvable, mut unsolvable) = (0, 0);
    for board in boards {
        let truth = plain_fewest(&board);
        *if truth.is_some() { &mut solvable } else { &mut unsolvable } += 1;
        assert_solves(&board, truth);
    }
    (solvable, unsolvable)
}
