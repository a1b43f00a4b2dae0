//! Holds both searches against a plain one that plays every deal of the hidden layers at once.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::*;
use crate::rng::SeededRng;
use crate::water_sort::tests::further_rules::any_mix;
use crate::water_sort::tests::special_boards::{any_special_board, hiding, with_hidden_layers};
use crate::water_sort::tests::{after, deal};
use crate::water_sort::{Cup, CupRule, Rules};
use crate::{ErrorKind, Puzzle};

fn unseen(board: &Board) -> Knowledge {
    Knowledge::new(board.as_seen(), |_, _| false)
}

fn is_sure_by_digs(board: &Board, budget: &Budget) -> Result<bool, Stopped> {
    let known = unseen(board);
    let [thrifty, wasteful] = [false, true].map(|tries_wasteful| {
        let mut search = by_digs::Search::new(&known, budget.bytes(), budget);
        search.tries_wasteful = tries_wasteful;
        search.is_sure(&known.board)
    });
    assert_eq!(thrifty, wasteful, "{board:?}");
    thrifty
}

fn is_sure_by_pours(board: &Board, budget: &Budget) -> Result<bool, Stopped> {
    let known = unseen(board);
    let mut search = by_pours::Search::new(&known, budget.bytes(), budget);
    if by_digs::claims(board) {
        // Otherwise it could not disagree with the search by digs about a loss.
        search.easier = None;
    }
    search.is_sure(&known.board)
}

/// Every order of these colours.
fn orders(colors: &[u8]) -> BTreeSet<Vec<u8>> {
    let starting_with = |first: usize| {
        let rest = [&colors[..first], &colors[first + 1..]].concat();
        orders(&rest).into_iter().map(move |rest| [&[colors[first]], &rest[..]].concat())
    };
    if colors.is_empty() {
        [Vec::new()].into()
    } else {
        (0..colors.len()).flat_map(starting_with).collect()
    }
}

/// Whether one way of playing wins all these boards, which look alike.
fn wins_all(boards: Vec<Board>, known: &mut HashMap<Vec<Vec<Cup>>, bool>) -> bool {
    let key: Vec<_> = boards.iter().map(|board| board.cups.clone()).collect();
    if let Some(&wins) = known.get(&key) {
        return wins;
    }
    let (hidden, mut seen) = (boards[0].hidden_layers(), HashSet::new());
    let (mut waiting, mut wins) = (vec![boards], false);
    while !wins && let Some(boards) = waiting.pop() {
        wins = boards[0].is_finished();
        for pour in boards[0].legal_moves() {
            let mut by_look = BTreeMap::<_, Vec<Board>>::new();
            for next in boards.iter().map(|board| after(board, &pour)) {
                by_look.entry(next.as_seen().cups).or_default().push(next);
            }
            if by_look.values().all(|alike| alike[0].hidden_layers() < hidden) {
                wins = wins || by_look.into_values().all(|alike| wins_all(alike, known));
            } else {
                let (look, alike) = by_look.pop_first().unwrap();
                assert!(by_look.is_empty());
                waiting.extend(seen.insert(look).then_some(alike));
            }
        }
    }
    known.insert(key, wins);
    wins
}

fn is_plainly_sure(board: &Board) -> bool {
    let seen = board.as_seen();
    let colors: Vec<u8> =
        seen.unknown_layers().map(|(cup, layer)| board.cups[cup].layers()[layer]).collect();
    wins_all(
        orders(&colors).iter().map(|order| seen.filled_in(order)).collect(),
        &mut HashMap::new(),
    )
}

#[test]
fn both_searches_agree_with_playing_every_deal_in_plain_cups() {
    let (mut rng, budget, mut counts) = (SeededRng::for_test(1), Budget::default(), [0; 2]);
    for round in 0..700 {
        let (colors, cups, height) =
            [(3, 3, 3), (3, 3, 4), (4, 4, 3), (2, 4, 3), (2, 2, 5)][round % 5];
        let rules = if round % 7 == 0 { Rules::Ball } else { Rules::Water };
        let board =
            hiding(&deal(colors, &vec![height; cups], &[height], rules, &mut rng), 6, &mut rng);
        let truth = is_plainly_sure(&board);
        assert!(by_digs::claims(&board));
        assert_eq!(is_sure_by_digs(&board, &budget), Ok(truth), "{board:?}");
        assert_eq!(is_sure_by_pours(&board, &budget), Ok(truth), "{board:?}");
        counts[usize::from(truth)] += usize::from(crate::is_winnable(&board, &budget).unwrap());
    }
    assert!(counts.iter().all(|&count| count > 50), "{counts:?}");
}

#[test]
fn so_does_the_search_by_pours_under_every_mechanic() {
    let (mut rng, budget, mut counts) = (SeededRng::for_test(2), Budget::default(), [0; 2]);
    for round in 0..700 {
        let board = if round % 2 == 0 { any_mix(&mut rng) } else { any_special_board(&mut rng) };
        if board.totals().iter().sum::<u16>() <= 10 && board.cups.len() <= 5 {
            let board = hiding(&board, 7, &mut rng);
            let truth = is_plainly_sure(&board);
            assert_eq!(is_sure_by_pours(&board, &budget), Ok(truth), "{board:?}");
            counts[usize::from(truth)] += usize::from(crate::is_winnable(&board, &budget).unwrap());
        }
    }
    assert!(counts[0] > 5 && counts[1] > 100, "{counts:?}");
}

/// Boards too large to play every deal of. The searches share only the bag.
#[test]
fn the_searches_agree_with_each_other() {
    let (mut rng, budget, mut counts) = (SeededRng::for_test(3), Budget::default(), [0; 2]);
    for round in 0..150 {
        let (colors, cups, height) =
            [(6, 6, 4), (5, 5, 5), (3, 6, 4), (7, 7, 4), (4, 4, 6)][round % 5];
        let empty = vec![height; if cups == colors { 2 } else { 1 }];
        let board = hiding(
            &deal(colors, &vec![height; cups], &empty, Rules::Water, &mut rng),
            10,
            &mut rng,
        );
        let is_sure = is_sure_by_digs(&board, &budget).unwrap();
        assert_eq!(is_sure_by_pours(&board, &budget), Ok(is_sure), "{board:?}");
        counts[usize::from(is_sure)] += 1;
    }
    assert!(counts.iter().all(|&count| count > 10), "{counts:?}");
}

#[test]
fn the_largest_boards_end_with_the_budget_and_fit_a_small_stack() {
    let search = || {
        let mut rng = SeededRng::for_test(4);
        for (colors, spare) in [(18, false), (18, true), (48, false)] {
            let dealt = deal(colors, &vec![24; colors], &[24; 13], Rules::Water, &mut rng);
            let mut board = with_hidden_layers(&dealt, &mut rng);
            board.cups[colors] =
                board.cups[colors].special(0, CupRule { spare, ..CupRule::PLAIN }, None);
            let looks = std::sync::atomic::AtomicU32::new(0);
            let budget = Budget::default()
                .stopped_by(move || looks.fetch_add(1, std::sync::atomic::Ordering::Relaxed) > 300);
            let verdict = needs_luck(&board, &budget).map_err(|error| error.kind());
            assert!(matches!(verdict, Ok(true) | Err(ErrorKind::Stopped)), "{verdict:?}");
        }
    };
    std::thread::Builder::new().stack_size(512 << 10).spawn(search).unwrap().join().unwrap();
}
