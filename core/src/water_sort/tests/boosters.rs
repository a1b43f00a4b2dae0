//! Shuffles, uncovering and undos that leave layers revealed, held against a game that keeps a copy
//! of every position, and against plain searches.

use std::time::Duration;

use super::further_rules::any_mix;
use super::play::{Notebook, undone};
use super::*;
use crate::water_sort::{Lock, LockSpec, SpecialCup, saving_shuffle};
use crate::{Action, Budget, Count, ErrorKind, Hint, Play, StarRule, hint, review, score};

fn layers(board: &Board) -> Vec<Vec<u8>> {
    board.cups.iter().map(|cup| cup.layers().into()).collect()
}

fn hidden(cup: &Cup) -> u32 {
    (0..cup.height()).map(|layer| u32::from(cup.is_hidden(layer)) << layer).sum()
}

fn hiding_more(board: &Board, rng: &mut SeededRng) -> Board {
    let hide = |cup: &Cup| {
        let under_top = (1 << cup.height().saturating_sub(1)) - 1;
        cup.special(rng.word() as u32 & under_top, cup.rule(), cup.lock())
    };
    board.with_cups(board.cups.iter().map(hide).collect())
}

fn any_shuffle(board: &Board, rng: &mut SeededRng) -> Vec<Vec<u8>> {
    let open = board.cups.iter().filter(|cup| board.may_shuffle(cup));
    let mut bag: Vec<u8> = open.flat_map(Cup::layers).copied().collect();
    rng.shuffle(&mut bag);
    let deal = |cup: &Cup| match board.may_shuffle(cup) {
        true => bag.split_off(bag.len() - cup.height()),
        false => cup.layers().into(),
    };
    board.cups.iter().map(deal).collect()
}

/// A random game, and how many of its moves can be undone. Each action is checked on the way.
fn any_play(rng: &mut SeededRng) -> (Play<Board>, usize) {
    let mut play = Play::new(hiding_more(&any_mix(rng), rng)).unwrap();
    let (undo_hides, mut earlier) = (rng.below(3) == 0, Vec::<Board>::new());
    if !undo_hides {
        play.keep_revealed_on_undo();
    }
    for _ in 0..rng.below(16) {
        let before = play.position().clone();
        let action = match (rng.below(24), any_pour(&before, rng)) {
            (0, _) => Action::Shuffle(any_shuffle(&before, rng)),
            (1, _) => Action::Uncover,
            (2, _) if before.cups.len() < 6 => Action::AddCup,
            (3, _) => Action::Restart,
            (4..12, _) | (_, None) => Action::Undo,
            (_, Some(pour)) => Action::Move(pour),
        };
        let is_legal = match action {
            Action::Undo => !earlier.is_empty(),
            Action::Restart => true,
            Action::AddCup if play.extra_cups() > 0 => false,
            _ => !before.is_finished(),
        };
        assert_eq!(play.act(action.clone()).is_ok(), is_legal, "{action:?} in {play:?}");
        match action {
            _ if !is_legal => assert_eq!(play.position(), &before),
            Action::Move(_) => earlier.push(before),
            Action::AddCup => earlier.iter_mut().for_each(|board| board.add_cup(None).unwrap()),
            Action::Undo => {
                let mut expected = earlier.pop().unwrap();
                for (index, cup) in before.cups.iter().enumerate().filter(|_| !undo_hides) {
                    expected.uncover(index, !hidden(cup));
                }
                assert_eq!(play.position(), &expected, "{play:?}");
            }
            _ => earlier.clear(),
        }
    }
    (play, earlier.len())
}

#[test]
fn a_game_with_boosters_is_replayed_hinted_and_reviewed_by_the_plain_rules() {
    let (mut rng, notebook, budget) =
        (SeededRng::for_test(1), Notebook::default(), Budget::default());
    let mut saved_by_undo = 0;
    for _ in 0..1500 {
        let (play, undoable) = any_play(&mut rng);
        let replayed = play.events().last().map_or(play.start().clone(), |(_, after)| after);
        assert_eq!(&replayed, play.position(), "{play:?}");
        let review = review(&play, &notebook, &budget).unwrap();
        for (verdict, (position, pour)) in review.moves.iter().zip(play.history()) {
            let (from, to) = (plain_fewest(&position), plain_fewest(&after(&position, pour)));
            assert_eq!(verdict.cost, from.zip(to).map(|(from, to)| to + 1 - from), "{play:?}");
            assert_eq!(verdict.fatal, Some(from.is_some() && to.is_none()));
        }
        match (hint(&play, &notebook, &budget).unwrap(), plain_fewest(play.position())) {
            (Hint::Finished, Some(0)) => {}
            (Hint::Solvable { moves_left, .. }, Some(left)) => assert_eq!(moves_left, left.into()),
            (Hint::Stuck { undo, .. }, None) => {
                let saves = |&count: &usize| plain_fewest(&undone(&play, count)).is_some();
                assert_eq!(undo, (1..=undoable).find(saves), "{play:?}");
                saved_by_undo += usize::from(undo.is_some());
            }
            other => panic!("{other:?} for {play:?}"),
        }
    }
    assert!(saved_by_undo > 5, "{saved_by_undo}");
}

#[test]
fn every_finished_game_has_a_par_and_pays_a_star_for_each_booster() {
    let (mut rng, budget, mut rescued) = (SeededRng::for_test(2), Budget::default(), 0);
    for _ in 0..1500 {
        let (mut play, _) = any_play(&mut rng);
        while let Hint::Solvable { next, .. } = hint(&play, &(), &budget).unwrap() {
            play.act(Action::Move(next)).unwrap();
        }
        if !play.position().is_finished() {
            continue;
        }
        let score = score(&play, &StarRule::default(), &(), &budget).unwrap();
        let (par, moves) = (score.fewest_moves.unwrap(), play.move_count() as u64);
        match plain_fewest(play.start()) {
            Some(fewest) => assert_eq!(par, fewest.into()),
            None => {
                assert!(play.extra_cups() > 0 || par <= Count::from(moves), "{play:?}");
                rescued += usize::from(play.boosters() > 0);
            }
        }
        let aids = (play.boosters() + play.extra_cups()) as u64;
        assert_eq!(score.stars, Some(score.star_limits.unwrap().stars(moves, aids)));
    }
    assert!(rescued > 20, "{rescued}");
}

#[test]
fn a_layer_that_stays_revealed_opens_a_lock_until_its_cup_is_undone() {
    let mut spec = Spec { layout: Some("AAA/A/-/BBBB"), ..Spec::default() };
    spec.special_cups = vec![
        SpecialCup { hidden: vec![0], ..SpecialCup::new(0) },
        SpecialCup { lock: Some(LockSpec::Completed(1)), ..SpecialCup::new(3) },
    ];
    let mut play = Play::new(Board::new(&spec).unwrap()).unwrap();
    play.keep_revealed_on_undo();
    for (from, to) in [(1, 0), (0, 2)] {
        play.act(Action::Move(Pour { from, to })).unwrap();
    }
    assert!(undone(&play, 1).is_finished());
    assert_eq!(undone(&play, 2).cups[3].lock(), Some(Lock::Completed(1)));
    assert_eq!(undone(&play, 2).hidden_layers(), 0);
}

/// Every board that a shuffle of one cup gives.
fn each_shuffle_of_one_cup(board: &Board) -> impl Iterator<Item = Board> {
    let orders = |cup: usize| {
        let height = board.cups[cup].height();
        (0..(1..=height).product::<usize>()).map(move |mut code| {
            let mut after = layers(board);
            for place in 0..height {
                after[cup].swap(place, code % (place + 1));
                code /= place + 1;
            }
            after
        })
    };
    let distinct: HashSet<_> = (0..board.cups.len()).flat_map(orders).collect();
    distinct.into_iter().filter_map(|after| {
        let mut shuffled = board.clone();
        shuffled.shuffle(&after).ok().map(|()| shuffled)
    })
}

#[test]
fn a_saving_shuffle_is_found_exactly_when_there_is_one() {
    let (mut rng, mut saved, mut hopeless) = (SeededRng::for_test(3), 0, 0);
    let boards = std::iter::repeat_with(|| any_mix(&mut rng));
    for mut board in boards.filter(|board| plain_fewest(board).is_none()).take(300) {
        let Some(after) = saving_shuffle(&board, &Budget::default()).unwrap() else {
            let mut shuffled = each_shuffle_of_one_cup(&board);
            assert!(shuffled.all(|other| plain_fewest(&other).is_none()), "{board:?}");
            hopeless += 1;
            continue;
        };
        assert_eq!(layers(&board).iter().zip(&after).filter(|(old, new)| old != new).count(), 1);
        board.shuffle(&after).unwrap();
        assert!(plain_fewest(&board).is_some(), "{board:?}");
        saved += 1;
    }
    assert!(saved > 20 && hopeless > 20, "{saved} and {hopeless}");
}

#[test]
fn the_search_for_a_shuffle_of_a_tall_cup_stops_with_its_budget() {
    let board = deal(3, &[24; 3], &[2], Rules::Water, &mut SeededRng::for_test(4));
    let mut cups = board.cups.clone();
    cups[0] = cups[0].special(0, cups[0].rule(), Some(Lock::Completed(64)));
    let budget = Budget::default().within(Duration::from_millis(20));
    let stopped = saving_shuffle(&board.with_cups(cups), &budget).unwrap_err();
    assert_eq!(stopped.kind(), ErrorKind::Stopped);
}
