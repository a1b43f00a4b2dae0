//! What every kind of position offers: text to and fro, and its legal moves.

use std::fmt::Display;
use std::str::FromStr;

use pourhouse_core::hypercups::Hypercups;
use pourhouse_core::jugs::Jugs;
use pourhouse_core::water_sort::Board;
use pourhouse_core::{Error, ErrorKind, Puzzle};

/// Checks the count of legal moves, that each plays, and that each position parses back.
#[track_caller]
fn check<P: Puzzle + Display + FromStr<Err = Error>>(text: &str, legal_moves: usize) {
    let start: P = text.parse().unwrap();
    assert_eq!(start.to_string(), text);
    let moves: Vec<_> = start.legal_moves().collect();
    assert_eq!(moves.len(), legal_moves, "{moves:?}");
    for (index, step) in moves.iter().enumerate() {
        assert!(!moves[..index].contains(step));
        let mut next = start.clone();
        next.play(step).unwrap();
        let written = next.to_string();
        assert_eq!(written.parse::<P>().unwrap().to_string(), written);
    }
}

#[test]
fn positions_round_trip_and_list_their_moves() {
    check::<Board>("ABAB/BABA/-/-", 4);
    check::<Board>("AAAA/BBCC/CCBB/-", 2);
    check::<Board>("AAB--/BBBA-/AAB--", 2);
    check::<Board>("sky blue,red,red,red/red,sky blue,sky blue,sky blue/-", 2);
    check::<Jugs>("0/5 0/3 -> 4", 2);
    check::<Jugs>("2/5 3/3 -> 7 total, no drain", 2);
    check::<Jugs>("8/8 0/5 0/3 -> [4 4 *], no tap, no drain", 2);
    check::<Jugs>("1/5 -> [4]", 2);
    check::<Jugs>("0/5 0/3 -> 4, avoid [5 0], avoid [* 1], in pints", 1);
    check::<Hypercups>("5 x 0->1/2, flips 3", 10);
    check::<Hypercups>("0->1/2 2->0/3, flips 2", 1);
    check::<Hypercups>("2 x 0->1/2, flips 3", 0);
    check::<Hypercups>("1000000000 x 0->1/2, flips 3", 0);
}

#[test]
fn unreadable_text_is_refused_with_an_example() {
    let jugs =
        ["", "5 3 -> 4", "0/5 -> four", "0/5 -> 4, no sink"].map(|s| s.parse::<Jugs>().err());
    let cups = ["", "x 0->1/2, flips 1", "0/2, flips 1"].map(|s| s.parse::<Hypercups>().err());
    for error in jugs.into_iter().chain(cups).map(Option::unwrap) {
        assert_eq!(error.kind(), ErrorKind::Invalid);
        assert!(error.to_string().contains("Write the puzzle like"), "{error}");
    }
}
