//! Positions to avoid: every search and every proof, held against the plain rules.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use pourhouse_core::jugs::{Goal, Jugs, Spec, amounts, details};
use pourhouse_core::{Budget, Puzzle, fingerprint};
use rand_pcg::Pcg64Mcg;

use crate::plain::{
    Chance, fewest, meets, outcome, plain_fewest, reachable, spec, start, successors,
};

/// How many sequences of exactly `moves` moves end at the goal.
fn ways(vessels: &Spec, goal: &Goal, moves: u64) -> u64 {
    let mut ends = HashMap::from([(start(vessels), 1)]);
    for _ in 0..moves {
        for (state, count) in std::mem::take(&mut ends) {
            for (after, _) in successors(vessels, &state) {
                *ends.entry(after).or_default() += count;
            }
        }
    }
    ends.iter().filter(|(state, _)| meets(state, goal)).map(|(_, count)| count).sum()
}

/// Whether the goal is as near with `jug` taken away. It stands there as a jug of size 0.
fn is_spare(vessels: &Spec, goal: &Goal, jug: usize, moves: u64) -> bool {
    let mut fewer = vessels.clone();
    (fewer.capacities[jug], fewer.start.as_mut().unwrap()[jug]) = (0, 0);
    let (mut states, mut goal) = (reachable(&fewer), goal.clone());
    for (state, _) in &mut states {
        state.remove(jug);
    }
    let is_named = matches!(&mut goal, Goal::Each(wanted) if wanted[jug].is_some());
    if let Goal::Each(wanted) = &mut goal {
        wanted.remove(jug);
    }
    let is_as_near = plain_fewest(&states, &goal).is_some_and(|fewest| fewest <= moves);
    vessels.capacities.len() > 1 && !is_named && is_as_near
}

#[test]
fn solutions_their_counts_and_amounts_agree_with_a_plain_search() {
    let (mut chance, budget) = (Chance(Pcg64Mcg::new(5)), Budget::default());
    let (mut lengthened, mut barred) = (0, 0);
    for _ in 0..1200 {
        let vessels = chance.small_vessels();
        let mut free = vessels.clone();
        free.avoid.clear();
        let (states, free_states) = (reachable(&vessels), reachable(&free));

        let mut measured = BTreeMap::new();
        for (state, depth) in &states {
            for &amount in state.iter().filter(|&&amount| amount > 0) {
                measured.entry(amount).or_insert(*depth);
            }
        }
        let found = amounts(&vessels, &budget).unwrap();
        assert!(found.iter().map(|it| (it.amount, it.fewest_moves)).eq(measured), "{vessels:?}");

        for _ in 0..4 {
            let puzzle = chance.puzzle(&vessels, &free_states);
            let (goal, expected) = (puzzle.goal(), plain_fewest(&states, puzzle.goal()));
            assert_eq!(fewest(&outcome(&puzzle)), expected, "{puzzle}");
            assert_eq!(puzzle.legal_moves().count(), successors(&vessels, &states[0].0).len());
            let facts = details(&puzzle, &budget).unwrap();
            assert_eq!(
                facts.map(|facts| (facts.shortest_answers, facts.needs_every_jug)),
                expected.map(|moves| {
                    let mut jugs = 0..vessels.capacities.len();
                    let has_spare = jugs.any(|jug| is_spare(&vessels, goal, jug, moves));
                    (ways(&vessels, goal, moves), !has_spare)
                }),
                "{puzzle}"
            );
            let is_changed = expected != plain_fewest(&free_states, goal);
            lengthened += usize::from(is_changed && expected.is_some());
            barred += usize::from(is_changed && expected.is_none());
        }
    }
    assert!(lengthened > 50 && barred > 50, "{lengthened} and {barred}");
}

/// Without `avoid`, a long search of two jugs takes a shortcut. It would run through these.
#[test]
fn a_position_to_avoid_holds_beyond_the_moves_that_are_listed() {
    for avoid in [[Some(5_500), None], [Some(24_000), None], [Some(0), Some(1)]] {
        let vessels = spec(&[30_000, 1], |spec| spec.avoid = vec![avoid.into()]);
        let mut wanted = vessels.clone();
        wanted.target = Some(7_000);
        let puzzle = Jugs::new(&wanted).unwrap();
        assert_eq!(fewest(&outcome(&puzzle)), plain_fewest(&reachable(&vessels), puzzle.goal()));
    }
}

#[test]
fn fingerprints_are_equal_just_when_a_reordering_makes_the_puzzles_equal() {
    const ORDERS: [[usize; 3]; 6] =
        [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

    let mut chance = Chance(Pcg64Mcg::new(6));
    let (mut by_form, mut by_print) = (HashMap::new(), HashMap::new());
    for _ in 0..4000 {
        let sizes = [0; 3].map(|_| 1 + chance.up_to(3) / 3);
        let avoid: Vec<_> = (0..chance.up_to(3)).map(|_| chance.pattern(&sizes)).collect();
        let reordered = |order: [usize; 3]| {
            let rows = avoid.iter().map(|row| order.map(|jug| row[jug]));
            (order.map(|jug| sizes[jug]), rows.collect::<BTreeSet<_>>())
        };
        let form = ORDERS.map(reordered).into_iter().min().unwrap();
        let puzzle = spec(&sizes, |spec| (spec.target, spec.avoid) = (Some(1), avoid.clone()));
        let print = fingerprint(&Jugs::new(&puzzle).unwrap(), &Budget::default()).unwrap();
        assert_eq!(*by_form.entry(form.clone()).or_insert(print), print, "{puzzle:?}");
        assert_eq!(*by_print.entry(print).or_insert(form.clone()), form, "{puzzle:?}");
    }
    assert!((500..3000).contains(&by_form.len()), "{}", by_form.len());
}

/// Users store fingerprints. Each is the start of the SHA-256 of the text beside it.
#[test]
fn fingerprints_with_positions_to_avoid_are_frozen() {
    for (puzzle, expected) in [
        // jug=3,0;jug=5,0;target=4;avoid=0,0,1,5;avoid=1,2;
        ("0/5 0/3 -> 4, avoid [2 *], avoid [5 0], in cups", "j-57cc6a403645c91da1ed8022fcb7b17e"),
        // jug=2,0;jug=2,0;jug=5,0;target=1;avoid=0,0,1,2;avoid=0,1,2,5;
        ("0/2 0/5 0/2 -> 1, avoid [* 5 1], avoid [2 * 0]", "j-6d8494e41cdc71500f1539e3fe6091aa"),
    ] {
        let print = fingerprint(&puzzle.parse::<Jugs>().unwrap(), &Budget::default()).unwrap();
        assert_eq!(print.to_string(), expected);
    }
}
