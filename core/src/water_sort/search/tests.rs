//! Holds each game's running values against recomputed ones, and the games against each other.

use super::sleep::Asleep;
use super::*;
use crate::Puzzle;
use crate::dice::Dice;
use crate::water_sort::tests::{after, any_pour, any_small_board, deal, plain_fewest};

/// Calls `$check` with every game that can play the board, made by a closure from any position.
macro_rules! for_each_game {
    ($board:expr, $check:ident) => {{
        let board: &Board = $board;
        let strata = Strata::of(board);
        let fresh = |position: &Board| {
            General::new(position, Stacks::new(position, &Strata::of(position))).bound()
        };
        $check(board, General::new(board, Stacks::new(board, &strata)), fresh);
        match board.rules {
            _ if !has_a_cup_each(board) => {}
            Rules::Water => {
                let fresh = |position: &Board| {
                    Water::new(Stacks::new(position, &Strata::of(position))).bound()
                };
                $check(board, Water::new(Stacks::new(board, &strata)), fresh);
            }
            Rules::Ball => {
                let fresh = |position: &Board| {
                    Ball::new(Stacks::new(position, &Strata::of(position))).bound()
                };
                $check(board, Ball::new(Stacks::new(board, &strata)), fresh);
            }
        }
    }};
}

#[test]
fn the_bound_is_never_above_the_truth() {
    fn check<'a>(board: &Board, game: impl Game<'a>, _: impl Fn(&Board) -> u32) {
        assert!(
            plain_fewest(board).is_none_or(|truth| u64::from(game.bound()) <= truth),
            "{board:?}"
        );
    }
    let mut dice = Dice::for_test(1);
    (0..400).for_each(|_| for_each_game!(&any_small_board(&mut dice), check));
}

#[test]
fn waste_is_the_change_in_the_recomputed_bound_and_unmaking_restores() {
    fn check<'a>(board: &Board, mut game: impl Game<'a>, fresh: impl Fn(&Board) -> u32) {
        let (mut position, mut dice) = (board.clone(), Dice::for_test(0));
        for _ in 0..20 {
            let mut steps = Vec::new();
            game.steps(9, Asleep::default(), &mut steps);
            steps.extend(game.forced(0));
            let (summary, bound) = (game.stacks().summary, fresh(&position));
            for &step in &steps {
                assert_eq!(game.bound(), bound, "{position:?}");
                let made = game.make(step);
                let next = after(&position, &made.pour());
                assert_eq!(fresh(&next) + 1, bound + u32::from(step.waste), "{position:?}");
                assert_eq!((game.bound(), game.is_finished()), (fresh(&next), next.is_finished()));
                game.unmake(&made);
                game.stacks_mut().summary = summary;
            }
            let Some(&step) = steps.get(dice.below(steps.len())) else { return };
            position.play(&game.make(step).pour()).unwrap();
        }
    }
    let mut dice = Dice::for_test(2);
    (0..1000).for_each(|_| for_each_game!(&any_small_board(&mut dice), check));
}

/// Boards too large for a plain search: the general game has no forced pours and no dominance.
/// It does share the sleep sets, which the small boards hold against a plain search.
#[test]
fn the_pruned_games_agree_with_the_general_one() {
    let (mut dice, budget) = (Dice::for_test(3), Budget::default());
    for round in 0..1500 {
        let (colors, height, empty) =
            [(9, 4, 2), (6, 6, 2), (5, 8, 2), (6, 5, 1), (4, 12, 2), (12, 3, 2)][round % 6];
        let rules =
            if round % 5 == 0 && colors * height <= 36 { Rules::Ball } else { Rules::Water };
        let mut board = deal(colors, &vec![height; colors], &vec![height; empty], rules, &mut dice);
        for _ in 0..dice.below(20) {
            any_pour(&board, &mut dice).map(|pour| board.play(&pour));
        }
        let strata = Strata::of(&board);
        let general = || General::new(&board, Stacks::new(&board, &strata));
        let plain = take_turns(
            &mut Paired::new(general(), || Exhaustive(general()), 1 << 26),
            general,
            Some,
            Task::within(&budget),
        );
        assert_eq!(
            fewest(&board, &budget),
            Ok(plain.map(|bounds| bounds.lower.into())),
            "{board:?}"
        );
    }
}

#[test]
fn an_order_of_digs_always_becomes_a_solution() {
    let (mut dice, mut solved) = (Dice::for_test(4), 0);
    for round in 0..600 {
        let (rules, height) = ([Rules::Water, Rules::Ball][round % 2], 3 + dice.below(6));
        let mut board = deal(2 + dice.below(6), &[height; 7], &[height; 2], rules, &mut dice);
        let strata = Strata::of(&board);
        let mut search =
            DepthFirst::new(Digging::new(Stacks::<u64>::new(&board, &strata)), 1 << 24);
        if let Ok(Dive::Found(digs)) = search.dive(0, &mut 1_000_000, &Budget::default()) {
            for pour in
                witness::pours(&board, digs.iter().map(|dig| dig.from), &Budget::default()).unwrap()
            {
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
