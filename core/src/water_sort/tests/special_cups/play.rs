use super::*;
use crate::water_sort::tests::from_layout;
use crate::water_sort::tests::play::{played_at_random, undone};
use crate::{Action, Budget, Count, Hint, Play, StarRule, hint, review, score};

/// The player may add two cups of any height.
fn random_play(rng: &mut SeededRng) -> Play<Board> {
    let mut play = Play::new(any_board(rng)).unwrap();
    play.allow_extra_cups(2).unwrap();
    played_at_random(play, rng, |_, rng| Some(Action::AddCupOf(rng.below(5) as u64)))
}

#[test]
fn hints_agree_with_plain_searches() {
    let (mut rng, budget, mut needs) = (SeededRng::for_test(1), Budget::default(), HashSet::new());
    for _ in 0..300 {
        let play = random_play(&mut rng);
        let position = play.position();
        match hint(&play, &(), &budget).unwrap() {
            Hint::Finished => assert!(position.is_finished()),
            Hint::Solvable { next, moves_left, .. } => {
                assert_eq!(moves_left.get(), plain_fewest(position));
                assert_eq!(
                    plain_fewest(&after(position, &next)).map(|left| left + 1),
                    moves_left.get()
                );
            }
            Hint::Stuck { undo, extra_cup_helps, extra_cups_needed, complete, .. } => {
                let winnable = |&back: &usize| plain_fewest(&undone(&play, back)).is_some();
                assert_eq!(undo, (0..=play.move_count()).find(winnable));
                let mut roomier = position.clone();
                let needed = (1..=2 - play.extra_cups())
                    .find(|_| roomier.add_cup(None).is_ok() && plain_fewest(&roomier).is_some());
                assert_eq!((extra_cups_needed, complete), (needed, true));
                assert_eq!(extra_cup_helps, Some(needed == Some(1)));
                needs.insert(needed);
            }
            other => panic!("{other:?} with open eyes and no limit"),
        }
    }
    assert_eq!(needs, HashSet::from([None, Some(1), Some(2)]));
}

#[test]
fn reviews_agree_with_plain_searches() {
    let (mut rng, mut fatal) = (SeededRng::for_test(2), 0);
    for _ in 0..200 {
        let play = random_play(&mut rng);
        let review = review(&play, &(), &Budget::default()).unwrap();
        assert_eq!(play.history().count(), play.move_count());
        for (verdict, (position, pour)) in review.moves.iter().zip(play.history()) {
            let (before, then) = (plain_fewest(&position), plain_fewest(&after(&position, pour)));
            assert_eq!(verdict.cost, before.zip(then).map(|(before, then)| then + 1 - before));
            assert_eq!(verdict.fatal, Some(before.is_some() && then.is_none()));
            fatal += usize::from(verdict.fatal == Some(true));
        }
    }
    assert!(fatal > 3, "{fatal}");
}

#[test]
fn a_board_that_needs_extra_cups_is_judged_with_those_that_were_added() {
    let budget = Budget::default();
    for (capacities, stars) in [(&[4][..], 2), (&[1, 3], 1)] {
        let mut play = Play::new(from_layout("ADCC/BBCB/CAAA/BD/DD")).unwrap();
        play.allow_extra_cups(3).unwrap();
        capacities.iter().for_each(|&size| assert!(play.act(Action::AddCupOf(size)).is_ok()));
        let par = plain_fewest(play.position()).map(Count::from);
        while let Hint::Solvable { next, .. } = hint(&play, &(), &budget).unwrap() {
            play.act(Action::Move(next)).unwrap();
        }
        let score = score(&play, &StarRule::default(), &(), &budget).unwrap();
        assert_eq!((score.fewest_moves, score.stars), (par, Some(stars)));
    }
}
