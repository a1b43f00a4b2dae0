//! What is refused, and in which words.

use std::collections::HashSet;

use pourhouse_core::jugs::{Jugs, Move, Spec, TargetIn, Unit};
use pourhouse_core::{Action, Budget, ErrorKind, Hint, NormalForm, Outcome, Play, Puzzle, hint};

use crate::plain::{classic, fewest, outcome, spec};

#[test]
fn bad_input_is_refused_by_field() {
    use ErrorKind::{Invalid, OverLimit};
    let with_target = |capacities: &[u64]| spec(capacities, |spec| spec.target = Some(1));
    let two = |change: fn(&mut Spec)| spec(&[5, 3], change);
    for (spec, kind, field) in [
        (with_target(&[]), Invalid, "capacities"),
        (with_target(&[1; 9]), OverLimit, "capacities"),
        (with_target(&[5, 0]), Invalid, "capacities[1]"),
        (with_target(&[1_000_001]), OverLimit, "capacities[0]"),
        (two(|_| ()), Invalid, "target"),
        (two(|s| s.start = Some(vec![5])), Invalid, "start"),
        (two(|s| s.start = Some(vec![5, 4])), Invalid, "start[1]"),
        (two(|s| s.goal = Some(vec![None; 3])), Invalid, "goal"),
        (two(|s| (s.target, s.goal) = (Some(1), Some(vec![None; 2]))), Invalid, "goal"),
        (
            two(|s| (s.target_in, s.goal) = (Some(TargetIn::Any), Some(vec![None; 2]))),
            Invalid,
            "target_in",
        ),
    ] {
        let error = Jugs::new(&spec).unwrap_err();
        assert_eq!((error.kind(), error.field()), (kind, Some(field)), "{error}");
    }
    assert_eq!(fewest(&outcome(&classic(&[1_000_000; 8], 1_000_000))), Some(1));
}

#[test]
fn reasons_are_true_of_the_variant() {
    let reason = |change: fn(&mut Spec)| match outcome(&Jugs::new(&spec(&[6, 4], change)).unwrap())
    {
        Outcome::Unsolvable(reason) => format!("{}: {}", reason.code, reason.text),
        other => format!("{:?}", fewest(&other)),
    };
    assert!(reason(|s| s.target = Some(u64::MAX)).starts_with("too_large"));
    assert!(reason(|s| s.goal = Some(vec![Some(u64::MAX); 2])).starts_with("too_large"));
    assert!(
        reason(|s| s.target = Some(3))
            .starts_with("gcd: Every amount these jugs can hold is a multiple of 2")
    );
    assert_eq!(reason(|s| (s.target, s.start) = (Some(3), Some(vec![1, 0]))), "Some(3)");
    assert!(reason(|s| (s.target, s.tap) = (Some(2), Some(false))).ends_with("there is no tap."));
}

#[test]
fn an_illegal_move_is_explained_and_changes_nothing() {
    let start = Jugs::new(&spec(&[5, 3, 5], |spec| {
        (spec.start, spec.drain, spec.target) = (Some(vec![0, 3, 5]), Some(false), Some(4));
    }))
    .unwrap();
    for (step, words) in [
        (Move::Fill { to: 1 }, "the 3-litre jug: it is already full"),
        (Move::Empty { from: 1 }, "no drain"),
        (Move::Pour { from: 0, to: 1 }, "the first 5-litre jug: it is already empty"),
        (Move::Pour { from: 1, to: 2 }, "the second 5-litre jug: it is already full"),
        (Move::Pour { from: 1, to: 1 }, "into itself"),
        (Move::Pour { from: 1, to: 3 }, "no jug 3"),
        (Move::Pour { from: usize::MAX, to: usize::MAX }, "the last is 2"),
    ] {
        let mut jugs = start.clone();
        let error = jugs.play(&step).unwrap_err();
        assert_eq!((error.kind(), &jugs), (ErrorKind::IllegalMove, &start));
        assert!(error.to_string().contains(words), "{error}");
    }
    assert_eq!([0, 2].map(|jug| start.ordinal(jug)), [1, 2]);
}

#[test]
fn a_pupil_who_spills_too_much_is_told_to_undo() {
    let spec = spec(&[8, 5, 3], |spec| {
        (spec.start, spec.tap) = (Some(vec![8, 0, 0]), Some(false));
        spec.goal = Some(vec![Some(4), Some(4), None]);
    });
    let mut play = Play::new(Jugs::new(&spec).unwrap()).unwrap();
    assert_eq!(play.act(Action::Move(Move::Pour { from: 0, to: 1 })), Ok(Some(5)));
    assert_eq!(play.act(Action::Move(Move::Empty { from: 0 })), Ok(Some(3)));
    let advice = |play: &Play<Jugs>| hint(play, &(), &Budget::default()).unwrap();
    assert!(matches!(advice(&play), Hint::Stuck { undo: Some(1), .. }));
    play.act(Action::Undo).unwrap();
    assert!(matches!(advice(&play), Hint::Solvable { moves_left, .. } if moves_left == 6.into()));
}

#[test]
fn different_puzzles_have_different_keys() {
    let changes: [fn(&mut Spec); 12] = [
        |_| (),
        |s| s.unit = Unit::Pint,
        |s| s.avoid = vec![vec![Some(5), None]],
        |s| s.avoid = vec![vec![Some(5), Some(0)]],
        |s| s.avoid = vec![vec![Some(5), Some(0)], vec![Some(0), Some(3)]],
        |s| s.tap = Some(false),
        |s| s.drain = Some(false),
        |s| s.start = Some(vec![0, 1]),
        |s| s.capacities.reverse(),
        |s| s.target_in = Some(TargetIn::Total),
        |s| (s.target, s.goal) = (None, Some(vec![Some(4), None])),
        |s| (s.target, s.goal) = (None, Some(vec![Some(4), Some(0)])),
    ];
    let keys = changes.map(|change| {
        let mut spec = spec(&[5, 3], |spec| spec.target = Some(4));
        change(&mut spec);
        NormalForm::of(Jugs::new(&spec).unwrap()).key().to_vec()
    });
    assert_eq!(HashSet::from(keys).len(), changes.len());
}
