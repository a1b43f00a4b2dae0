//! Jugs and hypercups.

use std::collections::{BTreeMap, BTreeSet};

use num_integer::gcd;
use pathfinding::prelude::bfs_reach;
use pourhouse_core::hypercups::{self, Hypercups, components};
use pourhouse_core::jugs::{self, Jugs, details};
use pourhouse_core::{Budget, Generator, MoveRange, Plan, Puzzle, fingerprint, solve};

use crate::{code, pack};

fn jugs_of(moves: u64, jugs: Option<u64>) -> jugs::Settings2 {
    let mut settings = jugs::Settings::default();
    (settings.jugs, settings.moves) = (jugs, MoveRange::new(Some(moves), Some(moves)).unwrap());
    settings.into()
}

#[test]
fn a_pack_of_jugs_spreads_over_the_solutions_and_has_no_puzzle_scaled_up() {
    for (jugs, least_solutions, most_alike) in [(None, 18, 3), (Some(2), 3, 11)] {
        let mut solutions = BTreeMap::<String, usize>::new();
        for level in pack(&jugs_of(6, jugs), 30) {
            assert_eq!(level.puzzle.capacities().iter().copied().fold(0, gcd), 1);
            assert_eq!(details(&level.puzzle, &Budget::default()), Ok(Some(level.details)));
            *solutions.entry(format!("{:?}", level.moves)).or_default() += 1;
        }
        assert!(solutions.len() >= least_solutions, "{solutions:?}");
        assert!(solutions.values().all(|&count| count <= most_alike), "{solutions:?}");
    }
}

#[test]
fn a_pack_can_hold_every_listed_puzzle_and_no_more() {
    fn check<G: Generator<Details: std::fmt::Debug>>(settings: G) {
        let budget = Budget::default();
        let all = settings.every_puzzle(&budget).unwrap().unwrap().len() as u64;
        assert_eq!(pack(&settings, all).len() as u64, all);
        let mut plan = Plan::new(code("b"));
        plan.add_stage(settings, all + 1).unwrap();
        let refusal = plan.make(&(), &budget).unwrap_err().to_string();
        assert!(refusal.contains(&format!("allow only {all} new")), "{refusal}");
    }
    check(jugs_of(8, Some(2)));
    check(hypercups::Settings2::default());
}

/// Counts every sequence of so many moves that finishes.
fn ways(jugs: &Jugs, moves: u64) -> u64 {
    let onward = |step| {
        let mut next = jugs.clone();
        next.play(&step).unwrap();
        ways(&next, moves - 1)
    };
    if moves == 0 { jugs.is_finished().into() } else { jugs.legal_moves().map(onward).sum() }
}

#[test]
fn any_jugs_have_their_shortest_answers_counted() {
    for (text, needs_every_jug) in [
        ("0/5 0/3 -> 4", true),
        ("0/5 0/3 0/50 -> 2", false),
        ("0/5 0/3 -> 7 total", true),
        ("1/4 2/6 1/3 0/2 -> 5", false),
        ("2/5 0/3 -> 2", false),
        ("0/4 -> 4", true),
        ("8/8 0/5 0/3 -> [4 4 *], no tap, no drain", true),
        ("0/5 0/3 0/2 -> [5 3 0]", true),
    ] {
        let (jugs, budget) = (text.parse::<Jugs>().unwrap(), Budget::default());
        let fewest = solve(&jugs, &budget).unwrap().fewest_moves().unwrap().get().unwrap();
        let found = details(&jugs, &budget).unwrap().unwrap();
        let expected = (ways(&jugs, fewest), needs_every_jug);
        assert_eq!((found.shortest_answers, found.needs_every_jug), expected, "{text}");
    }
    let of = |text: &str| details(&text.parse().unwrap(), &Budget::default()).unwrap();
    assert_eq!(of("0/6 0/4 -> 3"), None);
    assert_eq!(of("0/20000 0/19999 -> 9000").unwrap().shortest_answers, 1);
}

#[test]
fn components_are_those_of_the_graph() {
    for sides in [&[2, 2, 2][..], &[6, 6, 6], &[4, 6], &[2, 4, 6], &[3, 3, 3, 3], &[5]] {
        for flips in 1..=sides.len() + 1 {
            let cups: Vec<String> = sides.iter().map(|sides| format!("0->1/{sides}")).collect();
            let start: Hypercups = format!("{}, flips {flips}", cups.join(" ")).parse().unwrap();
            let onward = |text: &String| {
                let position: Hypercups = text.parse().unwrap();
                let after = |step| {
                    let mut next = position.clone();
                    next.play(&step).map(|()| next.to_string()).unwrap()
                };
                position.legal_moves().map(after).collect::<Vec<_>>()
            };
            // The parts are the cosets of a group, and so all of one size.
            let size = bfs_reach(start.to_string(), onward).count() as u64;
            assert_eq!(components(&start), Some((sides.iter().product::<u64>() / size).into()));
        }
    }
}

#[test]
fn fingerprints_ignore_order_and_nothing_else() {
    fn distinct<P: Puzzle + std::str::FromStr<Err: std::fmt::Debug>>(texts: &[&str]) -> usize {
        let print = |text: &&str| fingerprint(&text.parse::<P>().unwrap(), &Budget::default());
        texts.iter().map(|text| print(text).unwrap()).collect::<BTreeSet<_>>().len()
    }
    assert_eq!(distinct::<Jugs>(&["1/5 0/5 0/3 -> [* 2 *]", "0/3 0/5 1/5 -> [* 2 *]"]), 1);
    let jugs = [
        "0/5 0/3 -> 4",
        "0/10 0/6 -> 8",
        "0/5 0/3 -> 4 total",
        "0/5 0/3 -> [4 *]",
        "0/5 0/3 -> [* 4]",
        "0/5 0/3 -> [4 0]",
        "0/5 1/3 -> 4",
        "0/5 0/3 -> 4, no tap",
        "0/5 0/3 -> 4, no drain",
    ];
    assert_eq!(distinct::<Jugs>(&jugs), jugs.len());
    assert_eq!(distinct::<Hypercups>(&["2 x 0->1/3, flips 1", "0->1/3 0->1/3, flips 1"]), 1);
    let cups = ["0->1/3 1->0/2, flips 1", "1->0/2 0->1/3, flips 1", "0->1/3 0->1/2, flips 1"];
    assert_eq!(distinct::<Hypercups>(&cups), 2);
}
