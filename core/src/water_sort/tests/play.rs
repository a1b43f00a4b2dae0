use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::time::Duration;

use super::*;
use crate::puzzle::Engine;
use crate::{
    Action, Budget, Cache, CacheEntry, Count, Hint, Outcome, Play, StarRule, hint, review, score,
    solve,
};

#[derive(Default)]
pub(super) struct Notebook {
    entries: RefCell<HashMap<Vec<u8>, CacheEntry>>,
    pub(super) searches: Cell<usize>,
}

impl Cache for Notebook {
    fn get(&self, key: &[u8]) -> Option<CacheEntry> {
        self.entries.borrow().get(key).cloned()
    }

    fn put(&self, key: &[u8], entry: CacheEntry) {
        self.searches.set(self.searches.get() + 1);
        self.entries.borrow_mut().insert(key.into(), entry);
    }
}

fn random_play(rng: &mut SeededRng) -> Play<Board> {
    let play = Play::new(any_small_board(rng)).unwrap();
    played_at_random(play, rng, |board, _| (board.cups.len() < 6).then_some(Action::AddCup))
}

/// A player who pours at random, sometimes undoes, and sometimes asks for an extra cup.
pub(super) fn played_at_random(
    mut play: Play<Board>,
    rng: &mut SeededRng,
    extra_cup: fn(&Board, &mut SeededRng) -> Option<Action<Pour>>,
) -> Play<Board> {
    for _ in 0..rng.below(12) {
        let (draw, pour) = (rng.below(12), any_pour(play.position(), rng));
        let extra = if draw == 0 { extra_cup(play.position(), rng) } else { None };
        let action = extra.or(pour.filter(|_| draw != 1).map(Action::Move)).unwrap_or(Action::Undo);
        let before = play.position().clone();
        if play.act(action).is_err() {
            assert_eq!(play.position(), &before);
        }
    }
    play
}

/// The position that so many undos reach.
pub(super) fn undone(play: &Play<Board>, count: usize) -> Board {
    let mut play = play.clone();
    (0..count).for_each(|_| assert_eq!(play.act(Action::Undo), Ok(None)));
    play.position().clone()
}

#[test]
fn hints_agree_with_plain_searches() {
    let (mut rng, notebook, mut stuck) = (SeededRng::for_test(1), Notebook::default(), 0);
    for _ in 0..400 {
        let play = random_play(&mut rng);
        let position = play.position();
        match hint(&play, &notebook, &Budget::default()).unwrap() {
            Hint::Finished => assert!(position.is_finished()),
            Hint::Solvable { next, moves_left, optimal } => {
                assert_eq!((moves_left.get(), optimal), (plain_fewest(position), true));
                assert_eq!(
                    plain_fewest(&after(position, &next)).map(|left| left + 1),
                    moves_left.get()
                );
            }
            Hint::Stuck { undo, extra_cup_helps, complete, .. } => {
                let winnable = |&back: &usize| plain_fewest(&undone(&play, back)).is_some();
                assert_eq!(undo, (0..=play.move_count()).find(winnable));
                let helps = play.extra_cups() == 0
                    && plain_fewest(&position.with_extra_cup().unwrap()).is_some();
                assert_eq!((extra_cup_helps, complete), (Some(helps), true));
                stuck += 1;
            }
            other => panic!("{other:?} with open eyes and no limit"),
        }
    }
    assert!(stuck > 30, "{stuck}");
}

#[test]
fn following_hints_takes_one_search() {
    let (notebook, budget) = (Notebook::default(), Budget::default());
    let mut play =
        Play::new(deal(12, &[4; 12], &[4; 2], Rules::Water, &mut SeededRng::for_test(2))).unwrap();
    while let Hint::Solvable { next, .. } = hint(&play, &notebook, &budget).unwrap() {
        play.act(Action::Move(next)).unwrap();
    }
    assert_eq!(score(&play, &StarRule::default(), &notebook, &budget).unwrap().stars, Some(3));
    assert_eq!(notebook.searches.get(), 1);
}

#[test]
fn reviews_agree_with_plain_searches() {
    let (mut rng, notebook, mut fatal) = (SeededRng::for_test(3), Notebook::default(), 0);
    for _ in 0..200 {
        let play = random_play(&mut rng);
        let review = review(&play, &notebook, &Budget::default()).unwrap();
        assert!(review.complete && review.moves.len() == play.move_count());
        for (verdict, (position, pour)) in review.moves.iter().zip(play.history()) {
            let (before, then) = (plain_fewest(&position), plain_fewest(&after(&position, pour)));
            assert_eq!(verdict.cost, before.zip(then).map(|(before, then)| then + 1 - before));
            assert_eq!(verdict.fatal, Some(before.is_some() && then.is_none()));
            let with_better =
                verdict.better.and_then(|better| plain_fewest(&after(&position, &better)));
            assert_eq!(
                with_better.map(|left| left + 1),
                before.filter(|_| verdict.cost != Some(0))
            );
            fatal += usize::from(verdict.fatal == Some(true));
        }
    }
    assert!(fatal > 3, "{fatal}");
}

#[test]
fn a_board_that_needs_the_extra_cup_is_judged_with_it() {
    let mut play = Play::new(from_layout("ADCC/BBCB/CAAA/BD/DD")).unwrap();
    let judge =
        |play: &Play<Board>| score(play, &StarRule::default(), &(), &Budget::default()).unwrap();
    assert_eq!(
        (judge(&play).fewest_moves, judge(&play).stars, judge(&play).complete),
        (None, Some(0), true)
    );
    play.act(Action::AddCup).unwrap();
    let par = plain_fewest(play.position()).map(Count::from);
    while let Hint::Solvable { next, .. } = hint(&play, &(), &Budget::default()).unwrap() {
        play.act(Action::Move(next)).unwrap();
    }
    assert_eq!((judge(&play).fewest_moves, judge(&play).stars), (par, Some(2)));
}

#[test]
fn with_par_unproved_stars_are_given_only_if_the_bounds_settle_them() {
    let board = deal(16, &[4; 16], &[4; 2], Rules::Ball, &mut SeededRng::for_test(5));
    let Ok(Outcome::Solved(best)) = solve(&board, &Budget::default()) else { panic!() };
    let mut play = Play::new(board).unwrap();
    best.moves().unwrap().iter().for_each(|&pour| assert!(play.act(Action::Move(pour)).is_ok()));
    let (notebook, no_time) = (Notebook::default(), Budget::default().within(Duration::ZERO));
    for (three_stars_percent, stars) in [(0, None), (100, Some(3))] {
        let rule = StarRule { three_stars_percent, ..StarRule::default() };
        let score = score(&play, &rule, &notebook, &no_time).unwrap();
        assert_eq!((score.fewest_moves, score.stars, score.complete), (None, stars, false));
    }
    assert!(!review(&play, &notebook, &no_time).unwrap().complete);
    assert_eq!(notebook.searches.get(), 0);
}
