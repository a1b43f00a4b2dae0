//! The hypercups rules, and the arithmetic held against plain searches.

use std::collections::{HashMap, HashSet, VecDeque};
use std::time::Duration;

use num_integer::gcd;
use pourhouse_core::hypercups::{CupSpec, Hypercups, Move, Spec, check};
use pourhouse_core::{
    Action, Budget, ErrorKind, Hint, NormalForm, Outcome, Play, Puzzle, Solution, hint, solve,
};
use rand::Rng;
use rand_pcg::Pcg64Mcg;

fn like_spec(cups: u64, flips: u64, sides: u64, goal: u64) -> Spec {
    let mut spec = Spec::default();
    (spec.cups, spec.flips, spec.sides, spec.goal) = (Some(cups), flips, Some(sides), Some(goal));
    spec
}

fn like(cups: u64, flips: u64, sides: u64, goal: u64) -> Hypercups {
    Hypercups::new(&like_spec(cups, flips, sides, goal)).unwrap()
}

fn mixed_spec(flips: u64, sides: &[u64], goals: &[u64]) -> Spec {
    let cup = |(&sides, &goal)| {
        let mut cup = CupSpec::default();
        (cup.sides, cup.goal) = (Some(sides), Some(goal));
        cup
    };
    let mut spec = Spec::default();
    (spec.flips, spec.each) = (flips, Some(sides.iter().zip(goals).map(cup).collect()));
    spec
}

fn mixed(flips: u64, sides: &[u64], goals: &[u64]) -> Hypercups {
    Hypercups::new(&mixed_spec(flips, sides, goals)).unwrap()
}

fn solution(puzzle: &Hypercups) -> Solution<Move> {
    match solve(puzzle, &Budget::default()).unwrap() {
        Outcome::Solved(solution) => solution,
        other => panic!("{other:?}"),
    }
}

/// The fewest moves, on which `solve` (which replays its moves) and `check` must agree.
fn fewest(puzzle: &Hypercups) -> Option<u64> {
    let verdict = check(puzzle, &Budget::default()).unwrap();
    let outcome = solve(puzzle, &Budget::default()).unwrap();
    assert_eq!(outcome.fewest_moves(), verdict.fewest_moves.as_ref());
    assert_eq!(verdict.solvable, matches!(outcome, Outcome::Solved(_)));
    verdict.fewest_moves.map(|count| count.get().unwrap())
}

/// The distance to every position that can be reached, by trying every move.
fn distances(flips: u64, sides: &[u64], start: &[u64]) -> HashMap<Vec<u64>, u64> {
    let mut known = HashMap::from([(start.to_vec(), 0)]);
    let mut queue = VecDeque::from([(start.to_vec(), 0)]);
    while let Some((position, depth)) = queue.pop_front() {
        for turned in (0..1u64 << sides.len()).filter(|set| u64::from(set.count_ones()) == flips) {
            let turn = |cup: usize| (position[cup] + (turned >> cup & 1)) % sides[cup];
            known.entry((0..sides.len()).map(turn).collect()).or_insert_with_key(
                |after: &Vec<_>| {
                    queue.push_back((after.clone(), depth + 1));
                    depth + 1
                },
            );
        }
    }
    known
}

fn positions(sides: &[u64]) -> Vec<Vec<u64>> {
    sides.iter().fold(vec![vec![]], |shorter, &sides| {
        (0..sides).flat_map(|side| shorter.iter().map(move |s| [s, &[side][..]].concat())).collect()
    })
}

const SMALL_ROWS: [&[u64]; 14] = [
    &[5],
    &[4, 6],
    &[7, 7],
    &[9, 10],
    &[2, 3, 5],
    &[6, 6, 6],
    &[4, 6, 8],
    &[6, 10, 15],
    &[4, 4, 4, 4],
    &[3, 6, 9, 3],
    &[2, 7, 2, 8],
    &[3; 5],
    &[4, 4, 2, 4, 6],
    &[2; 7],
];

#[test]
fn every_small_position_agrees_with_exhaustive_search() {
    for sides in SMALL_ROWS {
        for flips in 1..=sides.len() as u64 + 1 {
            let expected = distances(flips, sides, &vec![0; sides.len()]);
            for goals in positions(sides) {
                let found = fewest(&mixed(flips, sides, &goals));
                assert_eq!(found, expected.get(&goals).copied(), "{flips} {sides:?} {goals:?}");
            }
        }
    }
}

#[test]
fn the_gcd_rule_and_the_number_of_components_hold() {
    for sides in SMALL_ROWS {
        for flips in 1..=sides.len() as u64 {
            let (all, mut seen, mut components) = (positions(sides), HashSet::new(), 0);
            let divisor = sides.iter().copied().fold(flips, gcd);
            let class = |position: &Vec<u64>| position.iter().sum::<u64>() % divisor;
            for start in &all {
                if !seen.contains(start) {
                    let reached = distances(flips, sides, start);
                    assert!(reached.keys().all(|position| class(position) == class(start)));
                    seen.extend(reached.into_keys());
                    components += 1;
                }
            }
            let in_lockstep = all.len() as u64 / sides.iter().copied().fold(1, num_integer::lcm);
            assert_eq!(components, if flips < sides.len() as u64 { divisor } else { in_lockstep });
        }
    }
}

/// Theorem 1 taken literally: the first count whose spare turns can be spent on whole laps.
fn fewest_by_counting(flips: u64, sides: &[u64], goals: &[u64]) -> u64 {
    let needed: u64 = goals.iter().sum();
    let mut payable = vec![true];
    let works = |&moves: &u64| {
        for (&sides, &goal) in sides.iter().zip(goals) {
            if moves > goal && (moves - goal) % sides == 0 {
                payable.resize(payable.len() + sides as usize, false);
                for sum in (sides as usize..payable.len()).rev() {
                    payable[sum] |= payable[sum - sides as usize];
                }
            }
        }
        let spare = (moves * flips).checked_sub(needed);
        goals.iter().all(|&goal| goal <= moves)
            && spare.is_some_and(|spare| payable.get(spare as usize) == Some(&true))
    };
    (0..).find(works).unwrap()
}

#[test]
fn larger_puzzles_agree_with_counting_upwards() {
    let mut chance = Pcg64Mcg::new(1);
    let mut below = |bound: u64| chance.next_u64() % bound;
    for round in 0..1_500 {
        let (cups, factor) = (3 + below(9), [1, 1, 2, 3, 6][below(5) as usize]);
        let largest = if round % 10 == 0 { 200 } else { 36 };
        let kinds: Vec<_> =
            (0..=below(3)).map(|_| factor * (2 + below(largest / factor))).collect();
        let mut sides: Vec<_> =
            (0..cups).map(|_| kinds[below(kinds.len() as u64) as usize]).collect();
        if below(2) == 0 {
            sides[0] = 2 + below(largest);
        }
        let goals: Vec<_> = sides.iter().map(|&sides| below(sides)).collect();
        let flips = 1 + below(cups - 1);
        let allowed = goals.iter().sum::<u64>() % sides.iter().copied().fold(flips, gcd) == 0;
        let expected = allowed.then(|| fewest_by_counting(flips, &sides, &goals));
        assert_eq!(fewest(&mixed(flips, &sides, &goals)), expected, "{flips} {sides:?} {goals:?}");
    }
}

#[test]
fn like_cups_agree_with_counting_upwards() {
    for (cups, sides) in (1..=16).flat_map(|cups| (2..=12).map(move |sides| (cups, sides))) {
        for (flips, goal) in (1..=cups).flat_map(|flips| (1..sides).map(move |goal| (flips, goal)))
        {
            let works = |moves: &u64| {
                let most = goal + (moves - goal) / sides * sides;
                (cups * goal..=cups * most).contains(&(moves * flips))
                    && (moves * flips - cups * goal).is_multiple_of(sides)
            };
            let expected = (goal..=2 * cups * sides).find(works);
            assert_eq!(fewest(&like(cups, flips, sides, goal)), expected);
        }
    }
}

#[test]
fn each_hint_brings_a_vast_puzzle_one_move_closer() {
    let sides: Vec<_> = (0..1_000).map(|cup| 998 + cup % 3).collect();
    let goals: Vec<_> = (0..1_000).map(|cup| cup * cup % 997).collect();
    let puzzles =
        [like(1_000, 999, 1_000_000, 1), mixed(999, &sides, &goals), mixed(7, &sides, &goals)];
    for puzzle in puzzles {
        let (mut left, mut play) = (fewest(&puzzle).unwrap(), Play::new(puzzle.clone()).unwrap());
        for _ in 0..10 {
            let advice = hint(&play, &(), &Budget::default()).unwrap();
            let Hint::Solvable { next, moves_left, .. } = advice else { panic!("{advice:?}") };
            assert_eq!(moves_left, left.into());
            play.act(Action::Move(next)).unwrap();
            left -= 1;
        }
        (0..10).for_each(|_| assert_eq!(play.act(Action::Undo), Ok(None)));
        assert_eq!(NormalForm::of(play.position().clone()).key(), NormalForm::of(puzzle).key());
    }
}

#[test]
fn long_solutions_are_counted_but_not_listed() {
    let listed = |puzzle| solution(&puzzle).moves().map(<[_]>::len);
    assert_eq!(listed(like(10_000, 1, 2, 1)), Some(10_000));
    assert_eq!(listed(like(10_001, 1, 2, 1)), None);
    assert_eq!(listed(like(200_000, 200_000, 2, 1)), Some(1));
    assert_eq!(listed(like(200_001, 200_001, 2, 1)), None);

    let mut largest = like(1_000_000_000, 999_999_999, 1_000_000, 1);
    assert_eq!(fewest(&largest), Some(999_999_000_000_000));
    assert_eq!(solution(&largest).first_move(), None);
    assert_eq!(largest.play(&Move::new(vec![0])).unwrap_err().kind(), ErrorKind::OverLimit);
    assert_eq!(Play::new(like(1_001, 1, 2, 1)).unwrap_err().kind(), ErrorKind::OverLimit);
}

#[test]
fn cups_in_lockstep_can_need_more_moves_than_a_machine_word_holds() {
    let sides = [997, 991, 983, 977, 971, 967, 953];
    let found = solution(&mixed(7, &sides, &sides.map(|sides| sides - 1)));
    let all_come_round: u128 = sides.iter().map(|&sides| u128::from(sides)).product();
    assert_eq!(found.length().to_string(), (all_come_round - 1).to_string());
    assert_eq!(found.first_move(), Some(&Move::new((0..7).collect())));
}

#[test]
fn a_check_gives_its_reason() {
    for (puzzle, code, words) in [
        (like(2, 3, 2, 1), "too_few_cups", "only 2 cups"),
        (like(2, u64::MAX, 2, 0), "finished", "already"),
        (like(10, 6, 9, 1), "gcd", "divisor, 3,"),
        (like(5, 2, 3, 1), "gcd_divides", "is 1, which divides the 5 turns"),
        (mixed(3, &[3, 4, 4], &[1, 1, 3]), "lockstep", "Cup 2 is on its goal side after 1, 5, 9"),
        (mixed(2, &[4, 6], &[1, 3]), "in_step", "after 9 moves"),
    ] {
        let reason = check(&puzzle, &Budget::default()).unwrap().reason;
        assert!(reason.code == code && reason.text.contains(words), "{reason:?}");
    }
}

#[test]
fn a_spent_budget_gives_an_honest_lower_bound() {
    let puzzle = mixed(3, &[1000, 1000, 1000, 999], &[1, 2, 3, 500]);
    let moves = fewest(&puzzle).unwrap();
    let spent = Budget::default().within(Duration::ZERO);
    let found = solve(&puzzle, &spent).unwrap();
    assert!(matches!(found, Outcome::Unknown { lower_bound, .. } if lower_bound <= moves));
    assert_eq!(check(&puzzle, &spent).unwrap_err().kind(), ErrorKind::Stopped);
    assert!(check(&like(1_000, 999, 1_000, 1), &spent).unwrap().solvable);
}

#[test]
fn bad_input_is_refused_by_field() {
    use ErrorKind::{Invalid, OverLimit};
    let changed = |change: fn(&mut Spec)| {
        let mut spec = mixed_spec(1, &[3, 2], &[1, 1]);
        change(&mut spec);
        spec
    };
    for (spec, kind, field) in [
        (like_spec(0, 1, 2, 1), Invalid, "cups"),
        (like_spec(1_000_000_001, 1, 2, 1), OverLimit, "cups"),
        (like_spec(3, 0, 2, 1), Invalid, "flips"),
        (like_spec(3, 1, 1, 0), Invalid, "sides"),
        (like_spec(3, 1, 1_000_001, 1), OverLimit, "sides"),
        (like_spec(3, 1, 4, 4), Invalid, "goal"),
        (mixed_spec(1, &[], &[]), Invalid, "each"),
        (mixed_spec(1, &[2; 1_001], &[1; 1_001]), OverLimit, "each"),
        (mixed_spec(1, &[1_000, 1_001], &[1, 1]), OverLimit, "each[1].sides"),
        (mixed_spec(1, &[3, 3], &[2, u64::MAX]), Invalid, "each[1].goal"),
        (changed(|spec| spec.start = Some(2)), Invalid, "start"),
        (changed(|spec| spec.cups = Some(2)), Invalid, "each"),
        (changed(|spec| spec.each = None), Invalid, "cups"),
    ] {
        let error = Hypercups::new(&spec).unwrap_err();
        assert_eq!((error.kind(), error.field()), (kind, Some(field)), "{error}");
    }
}

#[test]
fn an_illegal_move_is_explained_and_changes_nothing() {
    for (flips, cups, words) in [
        (2, vec![0], "exactly 2 cups, but this one turns 1"),
        (2, vec![0, usize::MAX], "the last is 3"),
        (3, vec![1, 2, 1], "Cup 1 is named twice"),
        (5, vec![0, 1, 2, 3], "No move can be made"),
    ] {
        let mut puzzle = like(4, flips, 2, 1);
        let error = puzzle.play(&Move::new(cups)).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::IllegalMove);
        assert!(error.to_string().contains(words), "{error}");
        assert!(puzzle.cups().all(|cup| cup.side == 0));
    }
}
