use std::collections::HashMap;

use super::*;
use crate::cache::solve_cached;
use crate::puzzle::Engine;
use crate::water_sort::tests::from_layout;
use crate::water_sort::tests::play::Notebook;
use crate::{Budget, Count, Outcome, solve};

fn key(board: &Board) -> Vec<u8> {
    board.normal_form().0
}

#[test]
fn twins_share_a_key() {
    let mut rng = SeededRng::for_test(1);
    for _ in 0..5000 {
        let board = any_board(&mut rng);
        assert_eq!(key(&twin(&board, &mut rng)), key(&board), "{board:?}");
    }
}

#[test]
fn so_do_the_largest_and_those_whose_locks_form_a_ring() {
    let mut rng = SeededRng::for_test(2);
    let plain = deal(48, &[4; 48], &[4; 16], Rules::Water, &mut rng);
    let mut cups = plain.cups.clone();
    for (index, cup) in cups[48..].iter_mut().enumerate() {
        *cup = cup.special(0, CupRule::PLAIN, Some(Lock::Cups(1 << (48 + (index + 1) % 16))));
    }
    let board = with_cups(&plain, cups);
    let roomiest = |mut board: Board| {
        (1..=3).for_each(|capacity| board.add_cup(Some(capacity)).unwrap());
        key(&board)
    };
    for _ in 0..10 {
        assert_eq!(roomiest(twin(&board, &mut rng)), roomiest(board.clone()));
    }
}

/// No two of these cups or colours can swap, so every mechanic in every place is another puzzle.
#[test]
fn near_twins_never_share_a_key() {
    let plain = from_layout("AABA/BBAC/CCCB/AAAA/-");
    let mut rules = vec![CupRule::PLAIN; 4];
    (rules[1].gives, rules[2].receives, rules[3].spare) = (false, false, true);
    rules.extend((0..3).map(|color| CupRule { only: Some(color), ..CupRule::PLAIN }));
    let locks = [0, 1, 2].map(Lock::Color).into_iter().chain([2, 3].map(Lock::Completed));
    let keys = (0..8).map(|place| Lock::Key { cup: place / 2, layer: place % 2 });
    let locks: Vec<_> = locks.chain((1..8).map(Lock::Cups)).chain(keys).map(Some).collect();

    // A lock that opens at once makes no other puzzle.
    let traits = |cup: &Cup| (cup.rule(), cup.lock(), [0, 1, 2].map(|layer| cup.is_hidden(layer)));
    let mut seen = HashMap::new();
    for (index, hidden) in (0..4).flat_map(|index| (0..8).map(move |hidden| (index, hidden))) {
        for (&rule, &lock) in
            rules.iter().flat_map(|rule| locks.iter().chain([&None]).map(move |lock| (rule, lock)))
        {
            let mut cups = plain.cups.clone();
            cups[index] = cups[index].special(hidden, rule, lock);
            let mut board = with_cups(&plain, cups);
            for (reveal, seals) in
                [(Reveal::Layer, false), (Reveal::Run, false), (Reveal::Layer, true)]
            {
                (board.reveal, board.seals_full_cups) = (reveal, seals);
                let cups: Vec<_> = board.cups.iter().map(traits).collect();
                let puzzle = (cups, reveal == Reveal::Run && hidden > 0, seals);
                assert_eq!(seen.entry(key(&board)).or_insert(puzzle.clone()), &puzzle);
            }
        }
    }
    assert!(seen.len() > 10_000, "{}", seen.len());
}

#[test]
fn a_rule_that_makes_no_difference_leaves_the_key_alone() {
    let plain = from_layout("AAAA/BCBC/CBCB/-");
    let mut cups = plain.cups.clone();
    cups[1] = cups[1].special(0, CupRule::PLAIN, Some(Lock::Completed(1)));
    let mut opened = with_cups(&plain, cups);
    (opened.reveal, opened.seals_full_cups) = (Reveal::Run, true);
    assert_eq!(key(&opened), key(&plain));
}

#[test]
fn the_cache_answers_twins_and_near_twins_as_a_plain_search_does() {
    let (mut rng, cache) = (SeededRng::for_test(3), Notebook::default());
    let check = |board: &Board| {
        let outcome = solve_cached(board, &cache, &Budget::default()).unwrap();
        assert_eq!(outcome.fewest_moves().and_then(Count::get), plain_fewest(board), "{board:?}");
        cache.searches.get()
    };
    for _ in 0..500 {
        let board = any_board(&mut rng);
        assert_eq!(check(&board), check(&twin(&board, &mut rng)));
        let (mut cups, changed) = (board.cups.clone(), rng.below(board.cups.len()));
        cups[changed] = any_special(&cups[changed], &board, &mut rng);
        check(&with_cups(&board, cups));
    }
}

#[test]
fn a_reason_is_true_and_the_same_for_twins() {
    let reason = |board: &Board| match solve(board, &Budget::default()).unwrap() {
        Outcome::Unsolvable(reason) => Some(reason),
        _ => None,
    };
    let locks = |board: &Board| board.cups.iter().filter_map(Cup::lock).count();
    let (mut rng, mut counts) = (SeededRng::for_test(4), HashMap::new());
    for _ in 0..1500 {
        let board = any_board(&mut rng);
        let Some(given) = reason(&board) else { continue };
        let can = |measure: &dyn Fn(&Board) -> usize| {
            reachable(&board).any(|position| measure(&position) < measure(&board))
        };
        let (case, code) = match () {
            () if board.legal_moves().next().is_none() => ("no pour", "no_moves"),
            () if can(&Board::runs) => ("a join", "lost"),
            () if can(&Board::hidden_layers) => ("a reveal", "lost"),
            () if can(&locks) => ("an opening", "lost"),
            () => ("no progress", "loops"),
        };
        assert_eq!(given.code, code, "{board:?}");
        assert_eq!(reason(&twin(&board, &mut rng)), Some(given));
        *counts.entry(case).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 5, "{counts:?}");
}
