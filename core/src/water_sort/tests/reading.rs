use super::*;
use crate::ErrorKind::{Invalid, OverLimit};
use crate::water_sort::Order;
use crate::{Budget, ErrorKind, solve};

const CLEAN: &str = "ABAC/BCBA/CAC/B/-";

fn layout(text: &str) -> Spec<'_> {
    Spec { layout: Some(text), ..Spec::default() }
}

fn cups<'a>(cups: &[&[&'a str]]) -> Spec<'a> {
    Spec { cups: Some(cups.iter().map(|cup| cup.to_vec()).collect()), ..Spec::default() }
}

#[track_caller]
fn assert_refused(spec: &Spec, kind: ErrorKind, field: &str, words: &str) {
    let error = Board::new(spec).unwrap_err();
    assert_eq!((error.kind(), error.field()), (kind, Some(field)), "{error}");
    assert!(error.to_string().contains(words), "{error}");
}

#[test]
fn every_way_of_writing_a_board_gives_the_same_one() {
    let top_first = |spec| Spec { order: Order::TopFirst, ..spec };
    for spec in [
        layout(" ABAC | BCBA ; CAC. / B___ / .... "),
        layout("ABAC BCBA\tCAC   B -\n"),
        layout("\u{feff}ABAC\r\nBCBA\r\n\r\nCAC\rB\n-\n\n"),
        layout("ABAC/BCBA/\nCAC/B/\n-"),
        layout("a,b,a,c b, c ,b,a c,a,c b -"),
        layout("red\tblue\tred\tpink\nblue pink blue red\npink, red, pink,\nblue,,,\n,,,"),
        layout("red blue red pink;blue pink blue red;pink red pink --;blue;----"),
        layout("☀️❤️☀🍋;❤🍋❤️☀️;🍋☀️🍋;❤️;-"),
        layout("ÅBa\u{30a}C/bcbå/CÅC/B/-"),
        layout(
            "dark red,sky blue,dark red,pink/sky blue, pink, sky blue, dark red/pink,dark red,pink/sky blue/-",
        ),
        layout("a,b a,c/b c b a/c a c/b/-"),
        layout("ABAC;BCBA;CAC\nB;-\u{200b}"),
        Spec { empty_cups: Some(0), ..layout(CLEAN) },
        layout("AaAC/aCaA/CAC/a/-"),
        Spec { empty: Some("0"), ..layout("1213/2321/3130/2000/0000") },
        Spec { empty: Some("AIR"), ..layout("WXWY/XYXW/YWY/X/AIR") },
        Spec { empty: Some("air"), ..layout("a b a c/b c b a/c a c Air/b AIR air air/-") },
        Spec { empty_cups: Some(1), ..layout("ABAC/BCBA/CAC/B") },
        Spec { capacity: Some(4), ..layout("ABAC-/BCBA-/CAC/B/-") },
        top_first(layout("CABA/ABCB/-CAC/B/-")),
        cups(&[
            &["A", "B ", "a", "C"],
            &["B", "C", "B", "A"],
            &["C", "A", "C", ""],
            &["B", " ", "", ""],
            &[],
        ]),
    ] {
        assert_eq!(
            Board::new(&spec).map(|board| board.cups),
            Ok(from_layout(CLEAN).cups),
            "{spec:?}"
        );
    }
}

#[test]
fn a_refusal_names_the_field_and_the_cause() {
    let (long, tall) = ("x".repeat(65), "A".repeat(25));
    assert_refused(&Spec::default(), Invalid, "cups", "layout");
    assert_refused(&Spec { layout: Some(CLEAN), ..cups(&[]) }, Invalid, "layout", "not both");
    assert_refused(&layout(" \n"), Invalid, "layout", "blank");
    for ambiguous in ["ABAB//BABA/-", "ABAB/BABA/-/", "|ABAB|BABA|-", "ABAB/BABA/ \n /-"] {
        assert_refused(&layout(ambiguous), Invalid, "layout", "Write -");
    }
    assert_refused(&layout("ABAB/BABC/-"), Invalid, "layout", "A has 3 layers and C has 1");
    assert_refused(&layout("ABA-/BAB-/-"), Invalid, "layout", "set `capacity` to 3");
    let spaced = "sky blue,red,sky blue,red/red,sky blue,red/-";
    assert_refused(&layout(spaced), Invalid, "layout", "sky blue has 3 layers");
    let one_more = cups(&[&["A", "B", "A", "B"], &["B", "A", "B", "A", "B"], &[]]);
    assert_refused(&one_more, Invalid, "cups[1]", "Remove the extra B");
    assert_refused(&Spec { capacity: Some(4), ..one_more }, Invalid, "cups[1]", "extra B");
    assert_refused(&layout("1212/2121/0000"), Invalid, "layout", "`empty`");
    assert_refused(&layout(",,A,B/A,B/A,B,A,B"), Invalid, "layout", "top_first");
    assert_refused(&cups(&[&["A"], &["A", "", "A"]]), Invalid, "cups[1][2]", "under liquid");
    assert_refused(&cups(&[&["A", " ? "]]), Invalid, "cups[0][1]", "hidden");
    assert_refused(&cups(&[&["A", &long]]), OverLimit, "cups[0][1]", "64");
    assert_refused(&layout(&tall), OverLimit, "layout", "24");
    assert_refused(
        &Spec { capacity: Some(3), ..cups(&[&[], &["A"; 4]]) },
        Invalid,
        "cups[1]",
        "capacity of 3",
    );
    assert_refused(&Spec { capacity: Some(25), ..layout(CLEAN) }, OverLimit, "capacity", "24");
    assert_refused(
        &Spec { capacities: Some(vec![4; 4]), ..layout(CLEAN) },
        Invalid,
        "capacities",
        "Give 5",
    );
    assert_refused(
        &Spec { capacities: Some(vec![4, 4, 4, 0, 4]), ..layout(CLEAN) },
        Invalid,
        "capacities[3]",
        "from 1",
    );
    assert_refused(
        &Spec { capacities: Some(vec![3, 5, 5]), ..layout("AAB/ABBAB/-") },
        Invalid,
        "layout",
        "A has 4",
    );
    assert_refused(&Spec { empty_cups: Some(1), ..layout(CLEAN) }, Invalid, "empty_cups", "Cup 4");
    assert_refused(
        &Spec { empty_cups: Some(63), ..layout("ABAB/BABA") },
        OverLimit,
        "empty_cups",
        "62",
    );
}

/// Half of the layouts are noise, and half a good board with a few characters changed.
#[test]
fn no_layout_panics_and_whatever_is_accepted_can_be_solved_and_written_back() {
    let pieces = [
        "A", "B", "a", "é", "e\u{301}", "🍋", "\u{fe0f}", "\u{200d}", "/", ";", "|", "\n", "\r\n",
        " ", "\t", "\u{a0}", ",", "-", "_", ".", "?", "\0",
    ];
    let (mut rng, mut accepted) = (SeededRng::for_test(1), 0);
    for round in 0..100_000 {
        let mut parts: Vec<&str> = if round % 2 == 0 { vec![] } else { CLEAN.split("").collect() };
        for _ in 0..rng.below(if parts.is_empty() { 40 } else { 4 }) {
            let at = rng.below(parts.len() + 1);
            parts.splice(
                at..(at + rng.below(2)).min(parts.len()),
                [pieces[rng.below(pieces.len())]],
            );
        }
        let text = parts.concat();
        match Board::new(&layout(&text)) {
            Err(error) => assert_eq!(error.field(), Some("layout"), "{text:?}"),
            Ok(board) => {
                accepted += 1;
                assert!(solve(&board, &Budget::default()).unwrap().is_proved(), "{text:?}");
                let labels =
                    |cup: &Cup| cup.layers().iter().map(|&color| board.label(color)).collect();
                let capacity = Some(board.cups[0].capacity() as u64);
                let written = Spec {
                    cups: Some(board.cups.iter().map(labels).collect()),
                    capacity,
                    ..Spec::default()
                };
                assert_eq!(Board::new(&written), Ok(board.clone()), "{text:?}");
            }
        }
    }
    assert!(accepted > 10_000, "{accepted}");
}
