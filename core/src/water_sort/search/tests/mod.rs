//! Checks each engine's incremental values against recomputed ones, and the engines against each
//! other.

mod further_rules;

use super::anchored::Anchored;
use super::assemble::HOMES_SCHEDULE;
use super::balls::Balls;
use super::beam::BeamSpace;
use super::best_first::{AnyBestFirst, BestFirst};
use super::depth_first::DepthFirst;
use super::digging::Digging;
use super::general::{Bound, General, PositionHasher};
use super::homes::{Facts, Homes, Snapshots};
use super::portfolio::Portfolio;
use super::prover::DepthFirstProver;
use super::space::{ANY_WASTE, Probe};
use super::*;
use crate::Puzzle;
use crate::rng::SeededRng;
use crate::water_sort::board::Features;
use crate::water_sort::packed::{RunTable, witness};
use crate::water_sort::tests::special_boards::{any_special_board, with_hidden_layers};
use crate::water_sort::tests::{any_pour, any_small_board, deal, from_cups, plain_fewest};
use crate::water_sort::{Cup, CupRule, Rules};

/// Calls `$check` with every search space that can play the board.
macro_rules! for_each_space {
    ($board:expr, $check:ident) => {{
        let board: &Board = $board;
        let run_table = RunTable::of(board);
        let facts = Facts::<u64>::of(board, &run_table);
        $check(board, Homes::new(&facts));
        $check(board, Homes::without_decisions(&facts));
        if let Some(bound) = &Bound::for_board(board) {
            $check(board, General::new(board, bound, &PositionHasher::new(board)));
        }
        if Anchored::claims(board, board.features()) {
            $check(board, Anchored::new(board, &run_table));
        }
    }};
}

fn has_a_cup_each(board: &Board) -> bool {
    (Features::BALLS | Features::HIDING).contains(board.features())
}

fn length_of(space: &impl BeamSpace) -> u32 {
    space.pours().len() as u32 + space.bound()
}

/// The fewest pours, by the depth-first search of the homes engine alone.
fn fewest_by_homes(board: &Board) -> Option<u64> {
    let run_table = RunTable::of(board);
    let facts = Facts::<u128>::of(board, &run_table);
    let decider_space = || Homes::without_decisions(&facts);
    let prover =
        &mut DepthFirstProver::new(Homes::new(&facts), decider_space, HOMES_SCHEDULE, [1 << 25; 2]);
    let portfolio =
        Portfolio { board, prover, best_first: None, beam: &|_, _| Ok(None), to_pours: &Some };
    let bounds = portfolio.take_turns(StopWhen::up_to(1 << 22), &Budget::default())?;
    assert!(bounds.is_tight(), "{board:?}");
    Some(bounds.lower.into())
}

/// The fewest pours, by a best-first search alone. Its solution is replayed as a check.
fn fewest_best_first(board: &Board, space: impl best_first::BestFirstSpace) -> Option<u64> {
    let mut search = BestFirst::new(space, 1 << 28);
    match search.explore(u64::MAX, u32::MAX, &Budget::default()) {
        Ok(best_first::Explored::Found(pours)) => {
            let mut position = board.clone();
            assert!(pours.iter().all(|pour| position.play(pour).is_ok()), "{board:?}");
            assert!(position.is_finished(), "{board:?}");
            assert_eq!(pours.len() as u32, search.lower_bound(), "{board:?}");
            Some(pours.len() as u64)
        }
        Ok(best_first::Explored::Unsolvable) => None,
        _ => panic!("nothing limits the search"),
    }
}

/// The search without decisions makes every move of a single ball, and the others must agree with it.
fn fewest_by_every_search_of_homes(board: &Board) -> Option<u64> {
    let run_table = RunTable::of(board);
    let facts = Facts::<u64>::of(board, &run_table);
    let truth = fewest_best_first(board, Snapshots::new(Homes::without_decisions(&facts)));
    assert_eq!(fewest_best_first(board, Snapshots::new(Homes::new(&facts))), truth, "{board:?}");
    assert_eq!(fewest_by_homes(board), truth, "{board:?}");
    truth
}

fn any_board(round: usize, rng: &mut SeededRng) -> Board {
    if round.is_multiple_of(2) { any_small_board(rng) } else { any_special_board(rng) }
}

#[test]
fn the_bound_is_never_above_the_truth() {
    fn check(board: &Board, space: impl BeamSpace) {
        let truth = plain_fewest(board);
        assert!(truth.is_none_or(|truth| u64::from(space.bound()) <= truth), "{board:?}");
    }
    let mut rng = SeededRng::for_test(1);
    (0..600).for_each(|round| for_each_space!(&any_board(round, &mut rng), check));
}

#[test]
fn debts_are_common_under_hidden_layers_and_are_always_paid() {
    let (mut rng, mut with_debts) = (SeededRng::for_test(7), 0);
    for round in 0..1500 {
        let (colors, capacity) = (3 + round % 2, 3 + round % 3);
        let empty = &[vec![capacity], vec![capacity, 2], vec![capacity; 2]][round / 6 % 3];
        let dealt = deal(colors, &vec![capacity; colors], empty, Rules::Water, &mut rng);
        let board = with_hidden_layers(&dealt, &mut rng);
        let run_table = RunTable::of(&board);
        let facts = Facts::<u64>::of(&board, &run_table);
        with_debts += usize::from(Homes::new(&facts).split_slack(0).is_none());
        assert_eq!(fewest_by_homes(&board), plain_fewest(&board), "{board:?}");
    }
    assert!(with_debts > 100, "{with_debts}");
}

#[test]
fn a_deadlock_always_costs_a_wasted_pour() {
    let (mut rng, mut solvable_deadlocks) = (SeededRng::for_test(6), 0);
    for round in 0..6000 {
        let mut board = any_board(round, &mut rng);
        board.rules = Rules::Water;
        let run_table = RunTable::of(&board);
        let facts = Facts::<u64>::of(&board, &run_table);
        let space = Homes::new(&facts);
        if has_a_cup_each(&board) {
            assert_eq!(
                Anchored::new(&board, &run_table).is_deadlocked(),
                space.is_deadlocked(0),
                "{board:?}"
            );
        }
        if space.is_deadlocked(0)
            && let Some(truth) = plain_fewest(&board)
        {
            assert!(truth > space.bound().into(), "{board:?}");
            solvable_deadlocks += 1;
        }
    }
    assert!(solvable_deadlocks > 100, "{solvable_deadlocks}");
}

#[test]
fn each_step_is_legal_and_wastes_what_the_bound_says_and_rewinding_restores() {
    fn check(board: &Board, mut space: impl BeamSpace) {
        let mut rng = SeededRng::for_test(0);
        for _ in 0..30 {
            let mut steps = Vec::new();
            space.steps(9, &mut steps);
            let (checkpoint, key, length) = (space.checkpoint(), space.key(), length_of(&space));
            for &step in &steps {
                let waste = space.make(step, 9).unwrap();
                assert_eq!(length_of(&space), length + waste, "{board:?}");
                let mut position = board.clone();
                assert!(space.pours().iter().all(|pour| position.play(pour).is_ok()), "{board:?}");
                assert!(position.is_finished() || !space.is_finished(), "{board:?}");
                space.rewind(&checkpoint);
                assert_eq!((space.key(), length_of(&space)), (key, length));
            }
            let Some(&step) = steps.get(rng.below(steps.len())) else { return };
            space.make(step, 9);
        }
    }
    let mut rng = SeededRng::for_test(2);
    (0..2000).for_each(|round| for_each_space!(&any_board(round, &mut rng), check));
}

/// These boards are too large for a brute-force search, so the engines are compared with each
/// other. They rest on different arguments, except for sleep sets and deadlocks, which the tests on
/// small boards check against brute force.
#[test]
fn the_engines_for_common_boards_agree_with_homes() {
    let (mut rng, budget) = (SeededRng::for_test(3), Budget::default());
    for round in 0..1500 {
        let (colors, height, empty) =
            [(9, 4, 2), (6, 6, 2), (5, 8, 2), (6, 5, 1), (4, 12, 2), (12, 3, 2)][round % 6];
        let rules =
            if round % 5 == 0 && colors * height <= 36 { Rules::Ball } else { Rules::Water };
        let mut board = deal(colors, &vec![height; colors], &vec![height; empty], rules, &mut rng);
        if round % 7 < 2 && colors * height <= 36 {
            board = with_hidden_layers(&board, &mut rng);
        }
        for _ in 0..rng.below(20) {
            any_pour(&board, &mut rng).map(|pour| board.play(&pour));
        }
        assert_eq!(fewest(&board, &budget), Ok(fewest_by_homes(&board)), "{board:?}");
    }
}

/// A small board is mostly proved by whichever search goes first, so here each runs alone.
#[test]
fn each_search_of_any_board_agrees_with_a_plain_one() {
    let mut rng = SeededRng::for_test(7);
    for round in 0..400 {
        let mut board = any_board(round, &mut rng);
        if round % 3 > 0 {
            board.rules = Rules::Ball;
        }
        let (truth, run_table) = (plain_fewest(&board), RunTable::of(&board));
        let facts = Facts::<u64>::of(&board, &run_table);
        if facts.is_hopeless() {
            assert_eq!(truth, None, "{board:?}");
            continue;
        }
        assert_eq!(fewest_by_homes(&board), truth, "{board:?}");
        for space in [Homes::new(&facts), Homes::without_decisions(&facts)] {
            assert_eq!(fewest_best_first(&board, Snapshots::new(space)), truth, "{board:?}");
        }
    }
}

#[test]
fn the_general_search_agrees_with_a_plain_one() {
    let (mut rng, budget) = (SeededRng::for_test(11), Budget::default());
    for round in 0..1500 {
        let board = any_board(round, &mut rng);
        let truth = plain_fewest(&board);
        let found = assemble::bounds(Strategy::General, &board, StopWhen::PROOF, &budget);
        assert_eq!(found.map(|found| found.range()), truth.map(|n| Some((n, n))), "{board:?}");
        let is_winnable = assemble::is_winnable(Strategy::General, &board, &budget);
        assert_eq!(is_winnable, Ok(truth.is_some()), "{board:?}");
    }
}

#[test]
fn each_board_goes_to_the_fastest_engine_that_claims_it() {
    let rng = &mut SeededRng::for_test(12);
    for (colors, filled, empty, rules, strategy) in [
        (12, &[4; 12][..], &[4; 3][..], Rules::Water, Strategy::ByColor),
        (12, &[4; 12], &[4; 4], Rules::Water, Strategy::Anchored),
        (12, &[5; 12], &[5; 2], Rules::Water, Strategy::Anchored),
        (12, &[4; 12], &[4; 2], Rules::Ball, Strategy::Balls { is_narrow: true }),
        (20, &[5; 20], &[5; 2], Rules::Ball, Strategy::Balls { is_narrow: false }),
        (40, &[6; 40], &[6; 2], Rules::Ball, Strategy::Homes { can_dig: true }),
        (6, &[4; 12], &[4; 2], Rules::Water, Strategy::Homes { can_dig: true }),
        (12, &[4; 12], &[4, 2], Rules::Water, Strategy::Homes { can_dig: false }),
    ] {
        assert_eq!(Strategy::of(&deal(colors, filled, empty, rules, rng)), strategy);
    }
}

/// A ball board whose bottom runs are mostly long.
fn nearly_sorted(colors: usize, capacity: usize, empty: usize, rng: &mut SeededRng) -> Board {
    let mut balls: Vec<u8> = (0..colors * capacity).map(|slot| (slot / capacity) as u8).collect();
    for _ in 0..2 * colors {
        let [one, other] =
            [(); 2].map(|()| rng.below(colors) * capacity + 2 + rng.below(capacity - 2));
        balls.swap(one, other);
    }
    // So that some colours have two bottoms.
    let (one, other) = (rng.below(colors) * capacity, rng.below(colors) * capacity + 2);
    (0..2).for_each(|level| balls.swap(one + level, other + level));
    let cups = balls.chunks(capacity).chain(vec![&[][..]; empty]);
    from_cups(cups.map(|balls| Cup::new(capacity, balls)).collect(), Rules::Ball)
}

/// These boards are too large for a brute-force search, so the reference is the search space that
/// tries every move of a single ball.
#[test]
fn the_rules_for_balls_keep_a_shortest_solution() {
    let mut rng = SeededRng::for_test(8);
    for round in 0..500 {
        let (colors, filled, empty): (_, &[usize], &[usize]) = match round % 8 {
            0 => (6, &[4; 6], &[4; 2]),
            1 => (5, &[5; 5], &[5]),
            2 => (3, &[9; 3], &[9]),
            3 => (4, &[6; 4], &[6; 2]),
            4 => (8, &[3; 8], &[3]),
            5 => (3, &[4; 6], &[4]),
            6 => (5, &[4; 5], &[4, 2]),
            _ => (4, &[5, 4, 4, 3, 3], &[4]),
        };
        let mut board = deal(colors, filled, empty, Rules::Ball, &mut rng);
        if round % 3 == 0 && has_a_cup_each(&board) {
            board = nearly_sorted(colors, filled[0] + 2, empty.len(), &mut rng);
        }
        if round % 5 == 0 {
            board = with_hidden_layers(&board, &mut rng);
        }
        for _ in 0..rng.below(3) * rng.below(12) {
            any_pour(&board, &mut rng).map(|pour| board.play(&pour));
        }
        let truth = fewest_by_every_search_of_homes(&board);
        if has_a_cup_each(&board) {
            let run_table = RunTable::of(&board);
            let (narrow, wide) =
                (Balls::<u64>::new(&board, &run_table), Balls::<u128>::new(&board, &run_table));
            assert_eq!(fewest_best_first(&board, narrow), truth, "{board:?}");
            assert_eq!(fewest_best_first(&board, wide), truth, "{board:?}");
        }
    }
}

#[test]
fn a_run_of_balls_may_need_several_short_cups_at_once() {
    let cups: [(usize, &[u8]); 6] =
        [(3, &[0, 1, 1]), (4, &[1, 2, 2]), (4, &[2, 0, 0]), (1, &[2]), (1, &[1]), (1, &[])];
    let cup = |(capacity, balls)| {
        Cup::new(capacity, balls).special(
            0,
            CupRule { spare: capacity == 1, ..CupRule::PLAIN },
            None,
        )
    };
    let board = from_cups(cups.map(cup).into(), Rules::Ball);
    assert_eq!((fewest_by_homes(&board), plain_fewest(&board)), (Some(11), Some(11)));

    let (mut rng, mut solvable) = (SeededRng::for_test(10), 0);
    for round in 0..500 {
        let (height, short) = (4 + round % 2, vec![1 + round % 3 / 2; 2 + round % 5 % 2]);
        let mut board = nearly_sorted(3, height, 0, &mut rng);
        board.cups.extend(short.iter().map(|&capacity| cup((capacity, &[]))));
        for _ in 0..rng.below(12) {
            any_pour(&board, &mut rng).map(|pour| board.play(&pour));
        }
        let truth = fewest_by_every_search_of_homes(&board);
        solvable += usize::from(truth.is_some());
    }
    assert!(solvable > 100, "{solvable}");
}

#[test]
fn a_best_first_search_that_fills_its_memory_hands_over() {
    let mut rng = SeededRng::for_test(9);
    for (colors, filled) in [(14, &[4; 14][..]), (3, &[3, 4, 4, 2, 3, 4])].repeat(4) {
        let board = deal(colors, filled, &[4; 2], Rules::Ball, &mut rng);
        let within = |bytes| fewest(&board, &Budget::default().with_bytes(bytes)).unwrap();
        assert_eq!(within(1 << 20), within(Budget::DEFAULT_BYTES), "{board:?}");
    }
}

#[test]
fn an_order_of_digs_always_becomes_a_solution() {
    let (mut rng, mut solved) = (SeededRng::for_test(4), 0);
    for round in 0..600 {
        let (rules, height) = ([Rules::Water, Rules::Ball][round % 2], 3 + rng.below(6));
        let mut board = deal(2 + rng.below(6), &[height; 7], &[height; 2], rules, &mut rng);
        if round % 3 == 0 {
            board = with_hidden_layers(&board, &mut rng);
        }
        let run_table = RunTable::of(&board);
        let mut search = DepthFirst::new(Digging::new(&board, &run_table), 1 << 24);
        if let Ok(Probe::Found(digs)) = search.probe(ANY_WASTE, &mut 1_000_000, &Budget::default())
        {
            for pour in witness::solution(&board, &digs, &Budget::default()).unwrap() {
                board.play(&pour).unwrap();
            }
            assert!(board.is_finished());
            solved += 1;
        }
    }
    assert!(solved > 400, "{solved}");
}

#[test]
fn a_ball_board_far_too_large_to_prove_still_gets_a_solution() {
    let mut board = deal(48, &[16; 48], &[16; 16], Rules::Ball, &mut SeededRng::for_test(5));
    let budget = Budget::default();
    let found = bounds(&board, StopWhen::up_to(32_000), &budget).unwrap();
    assert!(!found.is_tight());
    for ball in found.best.unwrap() {
        board.play(&ball).unwrap();
    }
    assert!(board.is_finished());
}
