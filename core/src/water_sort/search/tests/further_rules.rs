//! Holds the homes against the general search, which shares no pruning rule with them, on boards too
//! large for a plain search.

use super::*;
use crate::water_sort::Goal;

fn fewest_in_general(board: &Board) -> Option<u64> {
    let found = assemble::bounds(Strategy::General, board, StopWhen::PROOF, &Budget::default())?;
    assert!(found.is_tight(), "{board:?}");
    Some(found.lower.into())
}

#[test]
fn endings_and_packing_keep_a_shortest_solution() {
    let (mut rng, budget, mut wasteful) = (SeededRng::for_test(13), Budget::default(), 0);
    for round in 0..600 {
        let (colors, filled, empty): (_, &[usize], &[usize]) = match round % 6 {
            0 => (3, &[4; 6], &[4]),
            1 => (2, &[4; 4], &[4]),
            2 => (2, &[5; 4], &[5]),
            3 => (3, &[3; 6], &[6]),
            4 => (3, &[6, 3, 3, 3, 3], &[3]),
            _ => (2, &[4; 3], &[8, 2]),
        };
        let rules = if round % 5 == 0 { Rules::WholeRun } else { Rules::Water };
        let mut board = deal(colors, filled, empty, rules, &mut rng);
        if round % 7 == 0 {
            board = with_hidden_layers(&board, &mut rng);
        }
        board.seals_full_cups = round % 11 < 3;
        for _ in 0..rng.below(8) {
            any_pour(&board, &mut rng).map(|pour| board.play(&pour));
        }
        let truth = fewest_in_general(&board);
        assert_eq!(fewest(&board, &budget), Ok(truth), "{board:?}");
        assert_eq!(fewest_by_homes(&board), truth, "{board:?}");
        let run_table = RunTable::of(&board);
        let bound = Homes::new(&Facts::<u64>::of(&board, &run_table)).bound();
        wasteful += usize::from(truth.is_some_and(|truth| truth > bound.into()));
    }
    assert!(wasteful > 100, "{wasteful}");
}

#[test]
fn a_named_goal_gets_the_same_count_from_both_engines() {
    let (mut rng, budget) = (SeededRng::for_test(14), Budget::default());
    for round in 0..600 {
        let (colors, height) = [(6, 4), (4, 5), (7, 3)][round % 3];
        let dealt = deal(colors, &vec![height; colors], &[height; 2], Rules::Water, &mut rng);
        let dealt = if round % 4 == 0 { with_hidden_layers(&dealt, &mut rng) } else { dealt };
        let mut cups = dealt.cups.clone();
        for _ in 0..round % 5 / 2 {
            let cup = &mut cups[rng.below(colors + 2)];
            let hidden = (0..height).map(|layer| u32::from(cup.is_hidden(layer)) << layer).sum();
            *cup = cup.special(hidden, CupRule { target: true, ..CupRule::PLAIN }, None);
        }
        let mut board = dealt.with_cups(cups);
        board.goal = Goal::Named;
        board.goal_cups[..rng.below(3) + usize::from(round % 5 < 2)].fill(1);
        assert_eq!(Strategy::of(&board), Strategy::NamedGoal);
        assert_eq!(fewest(&board, &budget), Ok(fewest_in_general(&board)), "{board:?}");
    }
}

#[test]
fn so_does_a_goal_of_collectors_or_of_several_cups_of_a_colour() {
    let (mut rng, budget) = (SeededRng::for_test(16), Budget::default());
    for round in 0..300 {
        let dealt = deal(3, &[3; 5], &[3, 6], Rules::Water, &mut rng);
        let mut cups = dealt.cups.clone();
        let collector =
            CupRule { target: true, only: Some(0), gives: round % 4 == 0, ..CupRule::PLAIN };
        match round % 2 {
            0 => cups[6] = cups[6].special(0, collector, None),
            _ => cups[6] = Cup::new(3, &[]),
        }
        let mut board = dealt.with_cups(cups);
        board.goal = Goal::Named;
        board.goal_cups[..3]
            .copy_from_slice(&[round % 2 + 1, 2 * rng.below(2), rng.below(2)].map(|n| n as u8));
        let is_claimed = round % 2 == 1 || board.goal_cups[1] == 0;
        assert!(!is_claimed || Strategy::of(&board) == Strategy::NamedGoal, "{board:?}");
        assert_eq!(fewest(&board, &budget), Ok(fewest_in_general(&board)), "{board:?}");
    }
}

#[test]
fn cups_24_high_are_searched_alike_by_every_engine() {
    let (mut rng, budget) = (SeededRng::for_test(15), Budget::default());
    for round in 0..60 {
        let sorted: Vec<u8> = (0..72).map(|slot| slot / 24).collect();
        let mut blocks: Vec<&[u8]> = sorted.chunks([8, 6][round % 2]).collect();
        rng.shuffle(&mut blocks);
        let layers = blocks.concat();
        let cups = layers.chunks(24).chain([&[][..]; 2]).map(|layers| Cup::new(24, layers));
        let mut board = from_cups(cups.collect(), Rules::Water);
        let truth = fewest_in_general(&board);
        assert_eq!(
            (fewest(&board, &budget), fewest_by_homes(&board)),
            (Ok(truth), truth),
            "{board}"
        );
        board.rules = Rules::Ball;
        assert_eq!(fewest(&board, &budget), Ok(fewest_by_homes(&board)), "{board}");
    }
}
