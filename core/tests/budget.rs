//! Work that a caller's input can lengthen keeps looking at its budget, and stops when told.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

use pourhouse_core::hypercups::{self, Hypercups};
use pourhouse_core::jugs::{self, Jugs};
use pourhouse_core::water_sort::{Board, Pour};
use pourhouse_core::{
    Action, Budget, Cache, CacheEntry, Code, ErrorKind, Generator, Hint, NormalForm, Outcome, Play,
    Puzzle, hint, review, solve,
};

/// The result of `work` under a budget that ends after `allowed` looks, and the looks it took.
fn looking<T>(allowed: usize, work: impl FnOnce(&Budget) -> T) -> (T, usize) {
    let looks = Arc::new(AtomicUsize::new(0));
    let counted = looks.clone();
    let budget =
        Budget::default().stopped_by(move || counted.fetch_add(1, Ordering::Relaxed) >= allowed);
    (work(&budget), looks.load(Ordering::Relaxed))
}

/// Notes how often it was asked and what it was offered. It gives the last of those for any key.
#[derive(Default)]
struct Witness {
    asked: AtomicUsize,
    offered: Mutex<Vec<CacheEntry>>,
}

impl Cache for Witness {
    fn get(&self, _key: &[u8]) -> Option<CacheEntry> {
        self.asked.fetch_add(1, Ordering::Relaxed);
        self.offered.lock().unwrap().last().cloned()
    }

    fn put(&self, _key: &[u8], entry: CacheEntry) {
        self.offered.lock().unwrap().push(entry);
    }
}

fn played<P: Puzzle>(puzzle: P, moves: impl IntoIterator<Item = P::Move>) -> Play<P> {
    let mut play = Play::new(puzzle).unwrap();
    moves.into_iter().for_each(|step| drop(play.act(Action::Move(step)).unwrap()));
    play
}

/// A run poured between two empty cups, over and over.
fn dithering(moves: usize) -> Play<Board> {
    let back_and_forth = [Pour { from: 2, to: 3 }, Pour { from: 3, to: 2 }].into_iter().cycle();
    played("ABAB/BAB/A/-".parse().unwrap(), back_and_forth.take(moves))
}

#[test]
fn a_long_hypercups_solution_is_listed_and_read_under_the_budget() {
    for (text, fewest) in
        [("200000 x 0->1/2, flips 20", 10_000), ("20 x 0->9000/9999, flips 20", 9000)]
    {
        let form = NormalForm::of(text.parse::<Hypercups>().unwrap());
        let cache = Witness::default();
        let ask = |budget: &Budget| form.solve_cached(&cache, budget, budget).unwrap();
        let (outcome, looks) = looking(usize::MAX, ask);
        assert!(outcome.is_final() && looks >= 30, "{looks}");
        for allowed in [0, looks / 2, looks - 1] {
            let (outcome, taken) = looking(allowed, |budget| solve(form.puzzle(), budget).unwrap());
            assert!(
                matches!(outcome, Outcome::Unknown { lower_bound, .. } if lower_bound == fewest)
            );
            assert_eq!(taken, allowed + 1);
        }
        assert!(!looking(3, ask).0.is_proved());
        assert_eq!(ask(&Budget::default()).fewest_moves(), Some(&fewest.into()));
    }
}

#[test]
fn a_hint_looks_at_the_budget_after_each_earlier_position() {
    for allowed in [0, 10] {
        let cache = Witness::default();
        looking(allowed, |budget| hint(&dithering(131), &cache, budget).unwrap());
        // One more is the position reached.
        assert_eq!(cache.asked.into_inner(), allowed + 2);
    }
    let (_, looks) = looking(usize::MAX, |budget| hint(&dithering(50_000), &(), budget).unwrap());
    assert!(looks > 128 + 50_000 / 256, "{looks}");
}

#[test]
fn a_review_looks_at_the_budget_for_each_move_even_when_it_needs_no_search() {
    let jugs: Jugs = "0/1000 0/999 -> 500".parse().unwrap();
    let Ok(Outcome::Solved(best)) = solve(&jugs, &Budget::default()) else { panic!() };
    let play = played(jugs, best.moves().unwrap().iter().copied());
    let (whole, looks) = looking(usize::MAX, |budget| review(&play, &(), budget).unwrap());
    assert!(whole.complete && whole.moves.iter().all(|verdict| verdict.cost == Some(0)));
    assert!(looks >= play.move_count(), "{looks}");

    let (part, _) = looking(looks - 100, |budget| review(&play, &(), budget).unwrap());
    let unjudged = part.moves.iter().filter(|verdict| verdict.cost.is_none()).count();
    assert_eq!((part.complete, part.moves.len(), unjudged), (false, play.move_count(), 100));
}

/// Each pair of cups passes a layer to and fro, so the positions double with every pair.
fn stuck_pairs(pairs: usize) -> Board {
    let pair = |n: usize| format!("x{0},a{n},a{n},a{n}/y{0},z{0},a{n}", n % (pairs / 4));
    (0..pairs).map(pair).collect::<Vec<_>>().join("/").parse().unwrap()
}

#[test]
fn a_proof_outlasts_the_search_for_its_reason() {
    let reason = |board: &Board, allowed| {
        let (form, cache) = (NormalForm::of(board.clone()), Witness::default());
        let ask = |budget: &Budget| form.solve_cached(&cache, budget, budget).unwrap();
        let (outcome, _) = looking(allowed, ask);
        let Outcome::Unsolvable(reason) = &outcome else { panic!("{outcome:?}") };
        assert_eq!(cache.offered.lock().unwrap().len(), usize::from(outcome.is_final()));
        (reason.code, outcome.is_final())
    };
    // Building the tables would add looks to the first search alone.
    pourhouse_core::water_sort::warm_up();
    let board = stuck_pairs(12);
    let (_, looks) = looking(usize::MAX, |budget| solve(&board, budget));
    assert_eq!(reason(&board, looks), ("loops", true));
    assert_eq!(reason(&board, looks - 1), ("no_solution", false));
    assert_eq!(reason(&stuck_pairs(20), usize::MAX), ("no_solution", false));

    let (stuck, _) = looking(looks - 1, |budget| hint(&played(board, []), &(), budget).unwrap());
    assert!(matches!(stuck, Hint::Stuck { complete: false, .. }));
}

/// No other test in this file makes levels, so the lists are not yet built.
#[test]
fn lists_are_built_under_the_budget_and_hold_no_lock() {
    fn check(settings: impl Generator + Send + std::panic::RefUnwindSafe + 'static) {
        let code = Code::classic();
        let (stopped, _) = looking(5, |budget| settings.generate(&code, budget).err());
        assert_eq!(stopped.unwrap().kind(), ErrorKind::Stopped);
        // While one caller is paused in its budget, another builds the same list.
        let (other, once) = (settings.clone(), std::sync::Once::new());
        let pausing = Budget::default().stopped_by(move || {
            once.call_once(|| {
                assert!(other.generate(&Code::classic(), &Budget::default()).is_ok())
            });
            false
        });
        assert!(settings.generate(&code, &pausing).is_ok());
    }
    for count in [2, 3] {
        let mut settings = jugs::Settings::default();
        (settings.jugs, settings.max_capacity) = (Some(count), Some(100));
        check(settings);
    }
    check(hypercups::Settings::default());
}

#[test]
fn a_colour_is_found_by_any_spelling_but_not_by_an_endless_one() {
    let board: Board = "É,Ω,É,Ω/Ω,É,Ω,É/-".parse().unwrap();
    let endless = "é".repeat(100_000);
    let names = ["É", " e\u{301} ", "ω", "e", &endless];
    assert_eq!(names.map(|name| board.color_named(name)), [Some(0), Some(0), Some(1), None, None]);
}
