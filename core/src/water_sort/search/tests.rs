//! Holds each game's running values against recomputed ones, and the games against each other.

use super::beam::Beamed;
use super::*;
use crate::Puzzle;
use crate::dice::Dice;
use crate::water_sort::tests::special_boards::{any_special_board, with_hidden_layers};
use crate::water_sort::tests::{any_pour, any_small_board, deal, plain_fewest};

/// Calls `$check` with every game that can play the board.
macro_rules! for_each_game {
    ($board:expr, $check:ident) => {{
        let board: &Board = $board;
        let strata = Strata::of(board);
        let facts = Facts::<u64>::of(board, &strata);
        $check(board, Homing::new(&facts));
        match board.rules {
            _ if !has_a_cup_each(board) => {}
            Rules::Water => $check(board, Plain::new(Water, board, &strata)),
            Rules::Ball => $check(board, Plain::new(&Balls::of(board, &strata), board, &strata)),
        }
    }};
}

fn any_board(round: usize, dice: &mut Dice) -> Board {
    if round.is_multiple_of(2) { any_small_board(dice) } else { any_special_board(dice) }
}

#[test]
fn the_bound_is_never_above_the_truth() {
    fn check(board: &Board, game: impl Beamed) {
        let truth = plain_fewest(board);
        assert!(truth.is_none_or(|truth| u64::from(game.bound()) <= truth), "{board:?}");
    }
    let mut dice = Dice::for_test(1);
    (0..600).for_each(|round| for_each_game!(&any_board(round, &mut dice), check));
}

#[test]
fn a_knot_always_costs_a_wasted_pour() {
    let (mut dice, mut solvable_knots) = (Dice::for_test(6), 0);
    for round in 0..6000 {
        let mut board = any_board(round, &mut dice);
        board.rules = Rules::Water;
        let strata = Strata::of(&board);
        let facts = Facts::<u64>::of(&board, &strata);
        let game = Homing::new(&facts);
        if has_a_cup_each(&board) {
            assert_eq!(Plain::new(Water, &board, &strata).has_knot(), game.has_knot(), "{board:?}");
        }
        if game.has_knot()
            && let Some(truth) = plain_fewest(&board)
        {
            assert!(truth > game.bound().into(), "{board:?}");
            solvable_knots += 1;
        }
    }
    assert!(solvable_knots > 100, "{solvable_knots}");
}

#[test]
fn each_step_is_legal_and_wastes_what_the_bound_says_and_rewinding_restores() {
    fn check(board: &Board, mut game: impl Beamed) {
        let mut dice = Dice::for_test(0);
        for _ in 0..30 {
            let mut steps = Vec::new();
            game.steps(9, &mut steps);
            let (mark, key, length) = (game.mark(), game.key(), game.pour_count() + game.bound());
            for &step in &steps {
                let waste = game.make(step, 9).unwrap();
                assert_eq!(game.pour_count() + game.bound(), length + waste, "{board:?}");
                let mut position = board.clone();
                assert!(game.pours().iter().all(|pour| position.play(pour).is_ok()), "{board:?}");
                assert!(position.is_finished() || !game.is_finished(), "{board:?}");
                game.rewind(&mark);
                assert_eq!((game.key(), game.pour_count() + game.bound()), (key, length));
            }
            let Some(&step) = steps.get(dice.below(steps.len())) else { return };
            game.make(step, 9);
        }
    }
    let mut dice = Dice::for_test(2);
    (0..2000).for_each(|round| for_each_game!(&any_board(round, &mut dice), check));
}

/// Boards too large for a plain search. The two games rest on different arguments, except for the
/// sleep sets and knots, which the small boards hold against a plain search.
#[test]
fn the_games_for_common_boards_agree_with_the_one_for_any() {
    let (mut dice, budget) = (Dice::for_test(3), Budget::default());
    for round in 0..1500 {
        let (colors, height, empty) =
            [(9, 4, 2), (6, 6, 2), (5, 8, 2), (6, 5, 1), (4, 12, 2), (12, 3, 2)][round % 6];
        let rules =
            if round % 5 == 0 && colors * height <= 36 { Rules::Ball } else { Rules::Water };
        let mut board = deal(colors, &vec![height; colors], &vec![height; empty], rules, &mut dice);
        if round % 7 < 2 && colors * height <= 36 {
            board = with_hidden_layers(&board, &mut dice);
        }
        for _ in 0..dice.below(20) {
            any_pour(&board, &mut dice).map(|pour| board.play(&pour));
        }
        let (strata, no_beam) = (Strata::of(&board), &|_: &Board, _: beam::Run| Ok(None));
        let facts = Facts::<u128>::of(&board, &strata);
        let mut prover =
            Paired::new(Homing::new(&facts), || Homing::new(&facts), HOMING_PACE, 1 << 26);
        let other = take_turns(&mut prover, &board, no_beam, &Some, Task::within(&budget));
        assert_eq!(fewest(&board, &budget), Ok(other.map(|found| found.lower.into())), "{board:?}");
    }
}

#[test]
fn an_order_of_digs_always_becomes_a_solution() {
    let (mut dice, mut solved) = (Dice::for_test(4), 0);
    for round in 0..600 {
        let (rules, height) = ([Rules::Water, Rules::Ball][round % 2], 3 + dice.below(6));
        let mut board = deal(2 + dice.below(6), &[height; 7], &[height; 2], rules, &mut dice);
        if round % 3 == 0 {
            board = with_hidden_layers(&board, &mut dice);
        }
        let strata = Strata::of(&board);
        let mut search = DepthFirst::new(Digging::new(&board, &strata), 1 << 24);
        if let Ok(Dive::Found(digs)) = search.dive(ANY_WASTE, &mut 1_000_000, &Budget::default()) {
            for pour in witness::pours(&board, &digs, &Budget::default()).unwrap() {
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
    let mut board = deal(48, &[16; 48], &[16; 16], Rules::Ball, &mut Dice::for_test(5));
    let budget = Budget::default();
    let found = bounds(&board, Task { most_effort: 4000, ..Task::within(&budget) }).unwrap();
    assert!(!found.is_tight());
    for ball in found.best.unwrap() {
        board.play(&ball).unwrap();
    }
    assert!(board.is_finished());
}
