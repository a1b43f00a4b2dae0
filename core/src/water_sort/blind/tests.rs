//! Plays by blind hints on every way of dealing a board's hidden layers.

use super::*;
use crate::rng::SeededRng;
use crate::water_sort::tests::further_rules::any_mix;
use crate::water_sort::tests::special_boards::{any_special_board, hiding};
use crate::water_sort::tests::{after, deal};
use crate::water_sort::{Pour, Reveal, Rules, Spec, SpecialCup, needs_luck};
use crate::{Action, Budget, Hint, Play, Puzzle, is_winnable};

/// Small boards of every mechanic, and plain ones that are a little larger.
fn any_hiding_board(round: usize, rng: &mut SeededRng) -> Board {
    loop {
        let board = match round % 4 {
            0 => any_mix(rng),
            1 => any_special_board(rng),
            2 => deal(4, &[3; 4], &[3], Rules::Water, rng),
            _ => deal(5, &[4; 5], &[4, 4], [Rules::Water, Rules::Ball][rng.below(2)], rng),
        };
        let board = hiding(&board, 8, rng);
        if board.hidden_layers() > 1 && board.cups.len() <= 7 && !board.is_finished() {
            return board;
        }
    }
}

/// The same board to the eye, with its colours numbered as if it had been read from a text.
fn redealt(board: &Board, rng: &mut SeededRng) -> Board {
    let seen = board.as_seen();
    let mut colors: Vec<u8> =
        seen.unknown_layers().map(|(cup, layer)| board.cups[cup].layers()[layer]).collect();
    rng.shuffle(&mut colors);
    seen.filled_in(&colors).numbered_by_sight()
}

fn hint_for(play: &Play<Board>) -> Hint<Pour> {
    blind_hint(play, &(), &Budget::default()).unwrap()
}

/// Follows the hints to their end, and gives each with what the player saw.
fn follow(mut play: Play<Board>) -> (bool, Vec<(String, Hint<Pour>)>) {
    let mut hints = Vec::new();
    loop {
        assert!(hints.len() < 200, "the hints go round in circles on {:?}", play.start());
        let hint = hint_for(&play);
        hints.push((play.position().as_seen().to_string(), hint.clone()));
        let (Hint::Solvable { next, .. } | Hint::Sure { next } | Hint::Uncertain { next, .. }) =
            hint
        else {
            assert!(hint.is_complete());
            assert!(
                hint == Hint::Finished
                    || !is_winnable(play.position(), &Budget::default()).unwrap()
            );
            return (hint == Hint::Finished, hints);
        };
        play.act(Action::Move(next)).unwrap();
    }
}

#[test]
fn hints_win_every_deal_that_needs_no_luck_and_agree_while_the_deals_look_alike() {
    let (mut rng, mut counts) = (SeededRng::for_test(1), [0; 2]);
    for round in 0..64 {
        let board = any_hiding_board(round, &mut rng);
        let is_fair = !needs_luck(&board, &Budget::default()).unwrap();
        counts[usize::from(is_fair)] += 1;
        let games = [(); 3].map(|()| follow(Play::new(redealt(&board, &mut rng)).unwrap()));
        for (is_won, hints) in &games {
            assert!(*is_won || !is_fair, "{board:?}");
            let is_sure = matches!(hints[0].1, Hint::Sure { .. } | Hint::Solvable { .. });
            assert_eq!(is_sure, is_fair, "{board:?}");
            let alike = hints.iter().zip(&games[0].1).take_while(|(one, other)| one.0 == other.0);
            alike.for_each(|(one, other)| assert_eq!(one.1, other.1, "{board:?}"));
        }
    }
    assert!(counts.iter().all(|&count| count > 10), "{counts:?}");
}

#[test]
fn a_sure_hint_stays_sure_for_a_player_who_remembers_an_earlier_attempt() {
    let (mut rng, mut saved) = (SeededRng::for_test(2), 0);
    for round in 0..120 {
        let board = any_hiding_board(round, &mut rng);
        let mut play = Play::new(board.clone()).unwrap();
        for _ in 0..8 {
            let pours: Vec<Pour> = play.position().legal_moves().collect();
            if !pours.is_empty() && !play.position().is_finished() {
                play.act(Action::Move(pours[rng.below(pours.len())])).unwrap();
            }
        }
        play.act(Action::Restart).unwrap();
        let was_fair = !needs_luck(&board, &Budget::default()).unwrap();
        let is_sure = matches!(hint_for(&play), Hint::Sure { .. } | Hint::Solvable { .. });
        assert!(is_sure || !was_fair, "{board:?}");
        assert!(follow(play).0 || !is_sure, "{board:?}");
        saved += usize::from(is_sure && !was_fair);
    }
    assert!(saved > 3, "{saved}");
}

fn board(layout: &str, hidden: &[&[u64]], reveal: Reveal) -> Board {
    let entry = |(cup, hidden): (u64, &&[u64])| SpecialCup {
        hidden: hidden.to_vec(),
        ..SpecialCup::new(cup)
    };
    let special_cups = (0..).zip(hidden).map(entry).collect();
    Board::new(&Spec { layout: Some(layout), special_cups, reveal, ..Spec::default() }).unwrap()
}

#[test]
fn a_layer_stays_seen_through_undo_and_restart_but_not_through_a_shuffle() {
    let start = board("ABAB/BABA/-/-", &[&[1, 2], &[2]], Reveal::Layer);
    let mut play = Play::new(start.clone()).unwrap();
    let layers = start.cups.iter().map(|cup| cup.layers().to_vec()).collect();
    for (action, unseen) in [
        (Action::Move(Pour { from: 0, to: 2 }), [0b010, 0b100]),
        (Action::Undo, [0b010, 0b100]),
        (Action::Shuffle(layers), [0b110, 0b100]),
        (Action::Move(Pour { from: 1, to: 2 }), [0b110, 0]),
        (Action::Restart, [0b010, 0b100]),
        (Action::Uncover, [0, 0]),
        (Action::Restart, [0, 0]),
    ] {
        play.act(action.clone()).unwrap();
        assert_eq!(play.sight().unseen()[..2], unseen, "{action:?}");
    }
    assert!(matches!(hint_for(&play), Hint::Solvable { .. }));
}

#[test]
fn a_review_excuses_the_hints_own_pours_and_blames_a_plain_waste() {
    let (mut rng, mut excused) = (SeededRng::for_test(3), 0);
    let review = |play: &Play<Board>| blind_review(play, &(), &Budget::default()).unwrap().moves;
    for _ in 0..12 {
        let board = hiding(&deal(4, &[4; 4], &[4], Rules::Water, &mut rng), 10, &mut rng);
        let mut play = Play::new(board).unwrap();
        while let Hint::Sure { next } | Hint::Uncertain { next, .. } = hint_for(&play) {
            play.act(Action::Move(next)).unwrap();
        }
        for verdict in review(&play) {
            let went_wrong = verdict.fatal == Some(true) || verdict.cost > Some(0);
            assert_eq!((verdict.unforeseeable, verdict.better), (went_wrong.then_some(true), None));
            excused += usize::from(went_wrong);
        }
    }
    assert!(excused > 2, "{excused}");

    let mut play = Play::new(board("ABAB/BABA/-/-", &[&[0, 1], &[0, 1]], Reveal::Layer)).unwrap();
    for (from, to) in [(0, 2), (2, 3)] {
        play.act(Action::Move(Pour { from, to })).unwrap();
    }
    let wasted = review(&play).remove(1);
    assert_eq!((wasted.cost, wasted.unforeseeable), (Some(1), Some(false)));
    after(&after(play.start(), &Pour { from: 0, to: 2 }), &wasted.better.unwrap());
}
