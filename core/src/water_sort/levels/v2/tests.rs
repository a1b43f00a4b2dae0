//! Checks the simulation against the plain rules. The rest of generator 2 is tested in
//! `tests/studio/`.

use super::deal::Deal;
use super::game_state::PlainGame;
use super::players::Player::{self, Careful, Careless, Casual};
use super::position::{BoardFacts, Position};
use super::shape::Shape;
use super::simulation::{ALL, play};
use crate::rng::SeededRng;
use crate::water_sort::tests::special_boards::any_special_board;
use crate::water_sort::{Board, Cup, CupRule, Lock, Pour, Reveal, Rules};
use crate::{Budget, Puzzle, is_winnable};

#[test]
fn players_pour_as_the_plain_rules_do() {
    let (mut rng, mut choices, mut wins) = (SeededRng::for_test(1), Vec::new(), 0);
    for _ in 0..3000 {
        let mut board = any_special_board(&mut rng);
        board.rules = Rules::Water;
        let facts = BoardFacts::new(&board);
        let mut position = facts.start();
        for _ in 0..40 {
            assert_eq!(position.is_won(), board.is_finished(), "{board:?}");
            Careless.choose(&position, true, &mut choices);
            let legal: Vec<Pour> = board.legal_moves().collect();
            assert!(choices.iter().all(|one| legal.contains(&Pour { from: one.from, to: one.to })));
            let Some(pour) = legal.get(rng.below(legal.len())) else { break };
            board.play(pour).unwrap();
            position.pour(pour.from, pour.to);
            for (index, cup) in board.cups().iter().enumerate() {
                let top = position.top(index);
                assert_eq!((top.height.into(), top.len().into()), (cup.height(), cup.top_run()));
            }
        }
        wins += usize::from(board.is_finished());
    }
    assert!(wins > 100, "{wins}");
}

#[test]
fn players_win_only_what_can_be_won_and_nearly_all_of_that() {
    let (mut rng, budget, mut winnable, mut missed) =
        (SeededRng::for_test(2), Budget::default(), 0, 0);
    for _ in 0..2000 {
        let mut board = any_special_board(&mut rng);
        board.rules = Rules::Water;
        let facts = BoardFacts::new(&board);
        let is_won = play(&facts.start(), Careless, 200, &mut rng, &budget).unwrap().won > 0;
        let can_be_won = is_winnable(&board, &budget).unwrap();
        assert!(can_be_won || !is_won, "{board:?}");
        (winnable, missed) =
            (winnable + u32::from(can_be_won), missed + u32::from(can_be_won != is_won));
    }
    assert!(winnable > 300 && missed * 30 < winnable, "{missed} of {winnable}");
}

#[test]
fn the_plain_rules_give_the_same_chances_as_the_packed_position() {
    let (mut rng, budget) = (SeededRng::for_test(6), Budget::default());
    for round in 0..600 {
        let board = match round % 10 {
            0 => {
                Deal::shuffled(Shape { hidden_layers: 9, locked_cups: 1, ..shape(7) }, 2, &mut rng)
                    .board()
            }
            _ => any_special_board(&mut rng),
        };
        let (facts, player) = (BoardFacts::new(&board), [Careless, Casual, Careful][round % 3]);
        let seeded = || SeededRng::for_test(round as u64);
        let packed = play(&facts.start(), player, 20, &mut seeded(), &budget).unwrap();
        let plain =
            play(&PlainGame::new(&board, &facts), player, 20, &mut seeded(), &budget).unwrap();
        assert_eq!((plain.won, plain.nearly_won), (packed.won, packed.nearly_won), "{board:?}");
    }
}

fn shape(colors: usize) -> Shape {
    Shape {
        colors,
        capacity: 4,
        empty_cups: 2,
        rules: Rules::Water,
        hidden_layers: 0,
        needs_no_luck: false,
        reveal: Reveal::Layer,
        locked_cups: 0,
        receive_only_cups: 0,
        one_color_cups: 0,
        spare_cups: 0,
        spare_capacity: 1,
    }
}

fn wins_one_game(player: Player, mut position: Position, rng: &mut SeededRng) -> bool {
    let (mut choices, mut idle_pours_left) = (Vec::new(), 2);
    while !position.is_won() {
        player.choose(&position, idle_pours_left > 0, &mut choices);
        let mut roll = rng.word() % choices.iter().map(|one| one.weight).sum::<u64>().max(1);
        let drawn = choices
            .iter()
            .find(|one| roll.checked_sub(one.weight).map(|left| roll = left).is_none());
        let Some(choice) = drawn else { return false };
        let runs = position.runs_left();
        player.make(choice, &mut position);
        idle_pours_left = if position.runs_left() < runs {
            2
        } else {
            idle_pours_left - u8::from(choice.is_idle())
        };
    }
    true
}

#[test]
fn games_played_together_are_won_as_often_as_one_by_one() {
    let mut rng = SeededRng::for_test(3);
    for player in [Careless, Casual, Careful].repeat(3) {
        let board = Deal::shuffled(shape(8), 2, &mut rng).board();
        let facts = BoardFacts::new(&board);
        let together =
            (0..40).map(|_| play(&facts.start(), player, 30, &mut rng, &Budget::default()));
        let together: u64 = together.map(|games| games.unwrap().won * 100 / ALL).sum();
        let one_by_one = (0..4000).filter(|_| wins_one_game(player, facts.start(), &mut rng));
        assert!(together.abs_diff(one_by_one.count() as u64) < 200, "{board}");
    }
}

#[test]
fn no_choice_depends_on_a_hidden_layer() {
    let mut rng = SeededRng::for_test(4);
    let first_choices = |board: &Board, player: Player| {
        let mut choices = Vec::new();
        player.choose(&BoardFacts::new(board).start(), true, &mut choices);
        choices.iter().map(|one| (one.from, one.to, one.weight)).collect::<Vec<_>>()
    };
    for player in [Careless, Casual, Careful].repeat(30) {
        let shape = Shape { hidden_layers: 21, ..shape(7) };
        let board = Deal::shuffled(shape, 2, &mut rng).board();
        let mut cups = board.cups().to_vec();
        for (index, cup) in cups[..7].iter_mut().enumerate() {
            let layers =
                [&board.cups()[(index + 1) % 7].layers()[..3], &cup.layers()[3..]].concat();
            *cup = Cup::new(4, &layers).special(0b111, CupRule::PLAIN, None);
        }
        assert_eq!(first_choices(&shape.board(cups), player), first_choices(&board, player));
    }
}

#[test]
fn every_shape_is_dealt_with_whole_colours_short_runs_and_locks_that_can_open() {
    let mut rng = SeededRng::for_test(5);
    for (colors, capacity) in (2..=20).flat_map(|colors| (3..=8).map(move |tall| (colors, tall))) {
        let shape = Shape { capacity, locked_cups: (colors / 2).min(colors - 2), ..shape(colors) };
        let mut deal = Deal::shuffled(shape, 2, &mut rng);
        deal.stir(deal.disorder() - 1, &mut rng);
        let board = deal.board();
        assert_eq!(board.totals(), vec![capacity as u16; colors]);
        for cup in board.cups() {
            assert!(cup.layers().chunk_by(u8::eq).all(|run| run.len() <= 2), "{board}");
            if let Some(Lock::Color(color)) = cup.lock() {
                assert!(cup.layers().iter().all(|&layer| layer > color), "{board}");
            }
        }
    }
}
