use super::*;
use crate::Puzzle;
use crate::rng::SeededRng;
use crate::water_sort::Rules;
use crate::water_sort::packed::RunTable;
use crate::water_sort::search::anchored::Anchored;
use crate::water_sort::search::assemble::WATER_SCHEDULE;
use crate::water_sort::search::digging::Digging;
use crate::water_sort::search::portfolio::{Portfolio, StopWhen};
use crate::water_sort::search::prover::DepthFirstProver;
use crate::water_sort::tests::{any_pour, deal};
use crate::{Count, solve};

#[test]
fn every_start_has_a_table_of_its_own() {
    let mut numbers = std::collections::HashSet::new();
    for start in Placement::starts() {
        assert!(numbers.insert(start.start_number()), "{start:?}");
        assert_eq!(State::buried(start, &Budget::default()).unwrap().bound, start.bound());
    }
    assert_eq!(numbers.len(), 97);
}

/// The fewest pours by the anchored engine, which prunes by other rules and uses no tables.
fn fewest_by_anchored(board: &Board) -> Option<u64> {
    let run_table = RunTable::of(board);
    let digging = || Digging::new(board, &run_table);
    let mut prover = DepthFirstProver::new(
        Anchored::new(board, &run_table),
        digging,
        WATER_SCHEDULE,
        [1 << 25; 2],
    );
    Portfolio {
        board,
        prover: &mut prover,
        best_first: None,
        beam: &|_, _| Ok(None),
        to_pours: &|_| None,
    }
    .take_turns(StopWhen::PROOF, &Budget::default())
    .map(|bounds| bounds.lower.into())
}

#[test]
fn by_color_agrees_with_anchored() {
    let (mut rng, mut unsolvable) = (SeededRng::for_test(1), 0);
    for _ in 0..6000 {
        let (colors, empty) = (4 + rng.below(11), 1 + rng.below(3));
        let mut board = deal(colors, &vec![4; colors], &vec![4; empty], Rules::Water, &mut rng);
        for _ in 0..rng.below(3) * rng.below(10) {
            any_pour(&board, &mut rng).map(|pour| board.play(&pour));
        }
        assert!(ByColor::claims(&board, board.features()));
        let outcome = solve(&board, &Budget::default()).unwrap();
        let fewest = outcome.fewest_moves().and_then(Count::get);
        assert_eq!(fewest, fewest_by_anchored(&board), "{board:?}");
        unsolvable += usize::from(fewest.is_none());
    }
    assert!((1000..5000).contains(&unsolvable), "{unsolvable}");
}

#[test]
fn the_deepest_descent_fits_a_small_stack() {
    let descend = || {
        let mut rng = SeededRng::for_test(2);
        let board = deal(MOST_COLORS, &[4; MOST_COLORS], &[4; 32], Rules::Water, &mut rng);
        let probe = ByColor::new(&board, 1 << 20, &Budget::default())
            .unwrap()
            .decide(&mut 1_000_000, &Budget::default());
        assert!(matches!(probe, Ok(Probe::Found(pours)) if pours.len() > 90));
    };
    std::thread::Builder::new().stack_size(128 << 10).spawn(descend).unwrap().join().unwrap();
}
