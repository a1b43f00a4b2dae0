//! Pasted boards: each form, their mixes, the mistakes in them, and noise.

use super::choice::plain_layout;
use super::*;

use crate::rng::SeededRng;
use crate::water_sort::Board;
use crate::water_sort::tests::{any_pour, deal};
use crate::water_sort::{Cup, Rules};
use crate::{ErrorKind, Puzzle};

fn labelled(board: &Board) -> Vec<Vec<&str>> {
    let labels = |cup: &Cup| cup.layers().iter().map(|&color| board.label(color)).collect();
    board.cups.iter().map(labels).collect()
}

#[test]
fn each_pasted_form_gives_the_clean_board() {
    for text in [
        "[A,B,A,B]\n[B,A,B,A]\n[]\n[]",
        "{A, B, A, B},\r\n{B, A, B, A},\r\n{-, -, -, -},\r\n{},",
        "(ABAB)(BABA)()()",
        "[ABAB] / [BABA] / - / -",
        "[['A', 'B', 'A', 'B'], ['B', 'A', 'B', 'A',], [None, None, None, None], []]",
        "let tubes = [ // level (4\n  [“A”, “B”, “A”, “B”], // it's [first\n  [B A B A], # next\n  null, [],\n];",
        "{\"cups\": [\n [\n  \"A\",\n  \"B\",\n  \"A\",\n  \"B\"\n ],\n [\"B\",\"A\",\"B\",\"A\"], [], []]}",
        "[\"ABAB\", \"BABA\", \"\", \"\",]",
        "[\n'A B A B',\n'B A B A',\n'',\n''\n]",
        "[['ABAB'], ['BABA'], [], []]",
        "\"[A,B,A,B]\",\"[B,A,B,A]\",\"[]\",\"[]\"",
        "'ABAB/BABA/-/-'",
        "```ABAB BABA - -```",
        "\u{feff}# from a/b; c\n#\n// level 4\n```text\nABAB/BABA/-/-\n```",
        "1: ABAB\n2: BABA\n3:\n4: -",
        "0: A B A B 1: B A B A 2: 3:",
        "Tube #09: [A,B,A,B] | tube #10: [B,A,B,A] | Tube #11: [] | Tube #12: []",
        "{\"1\": \"ABAB\", \"2\": \"BABA\", \"3\": \"\", \"4\": \"\"}",
        "ABAB,BABA,-,-",
        "A,B,,A,B\nB,A,,B,A\n,,,,\n,,,,",
        "ABAB, BABA,\n-, -",
        "ABAB,\nBABA,\n-,\n-,",
        "\"A\";\"B\";\"A\";\"B\";\"\"\n\"B\";\"A\";\"B\";\"A\";\"\"\n;;;;\n;;;;\n",
        ";A;B;A;B\n;B;A;B;A\n;;;;\n;;;;",
        "\"A,B,A,B\"\n\"B,A,B,A\"\n\"\"\n\"\"",
        "A\tB\tA\tB\nB\tA\tB\tA\n\t\t\t\n\t\t\t\n",
        "\t# indented\n\tABAB\n\tBABA\n\t-\n\t-\n\t",
    ] {
        assert_eq!(
            text.parse::<Board>().map(|board| board.to_string()).as_deref(),
            Ok("ABAB/BABA/-/-"),
            "{text}"
        );
    }
    for cups in [["ABAB", "BABA", "", "-"], ["A B A B", "[B,A,B,A]", " ", ",,,"]] {
        let board = Board::new(&Spec { cup_strings: Some(cups.into()), ..Spec::default() });
        assert_eq!(board.unwrap().to_string(), "ABAB/BABA/-/-");
    }
}

#[test]
fn short_cups_are_read_at_their_height_only_if_four_makes_no_sense() {
    let capacity = |text: &str| text.parse::<Board>().map(|board| board.cups[0].capacity()).ok();
    let texts = ["ABA/BAB/-", "AB/BA/-", "AB/BA/AB/BA", "ABA-/BAB-", "A/B/-"];
    assert_eq!(texts.map(capacity), [Some(3), Some(2), Some(4), None, None]);
}

#[test]
fn a_refusal_names_the_likeliest_mistake() {
    for (text, words) in [
        (
            "ABCA/BCABC/CABC/-",
            "Cup 1 has 5 layers on a board whose cups hold 4, and C has 5 layers in all",
        ),
        ("ABABA/BABA/-", "Remove the extra A"),
        ("ABC/BCAB/CAB/-", "cups hold 3, and B has 4"),
        ("ABCAB/BCA/CABC/-", "Cup 0 has 5 layers on a board whose cups hold 4. Move"),
        ("[A,B,C,A][B,C,A,B][C,A,B,X][]", "One X is probably meant to be C: look in cup 2."),
        ("ABC/BCA/CAX/-", "cups of 3, but B has 2 layers and X has 1"),
        ("ABCA/BCA/CABC/-", "One B is probably missing: look in cup 1."),
        ("ABAB/BABA/A/-", "Remove one A from cups 0, 1 and 2"),
        ("ABAB,BABC,-,-", "A has 3 layers and C has 1"),
        ("red;blue;red;blue\nblue;red;blue;rde\n;;;", "One rde is probably meant to be red"),
        ("red,blue,red,blue\nblue,red,blue,red", "No cup has a free slot"),
        ("red,blue,red,blue\nblue,red,blue,rde", "One rde"),
        ("AAAA\nBCBC\nCBCB", "No cup has a free slot"),
        ("red,blue,red,blue,blue,red,blue,red", "Put `/` between cups"),
        ("ABAB,BABA,,", "write - for an empty one"),
        ("Level 12\nABAB\nBABA\n-", "line 1 (\"Level 12\") looks like a title"),
        ("Level 12:\nTube 1: ABAB\nTube 2: BABA\nTube 3:", "line 1 (\"Level 12:\")"),
        ("# a\nMine\n\nw;x;y;z\nA;B;A;B\nB;A;B;A", "line 2 (\"Mine\") and line 4 (\"w;x;y;z\")"),
        ("2 4\n[1,2,1,2]\n[2,1,2,1]\n[]", "line 1"),
        ("1: ABAB\n2: BABA\n4: -", "On line 3 of the layout, \"4: -\" does not go on"),
        ("1: ABAB\n2: BABA\n-", "On line 3 of the layout, \"-\" has no number"),
        ("[A,B,A,B]\n[B,A,B,A\n[]", "On line 2 of the layout, \"[B,A,B,A\" has a bracket"),
        ("[A,B,A,B]\n[B,A,B,A]\n[]\nGood luck", "On line 4"),
        ("[[(1,0),(0,1)],[(0,1),(1,0)],[]]", "brackets within a cup"),
        ("# nothing", "blank"),
    ] {
        let error = text.parse::<Board>().unwrap_err();
        assert_eq!((error.kind(), error.field()), (ErrorKind::Invalid, Some("layout")), "{text}");
        assert!(error.to_string().contains(words), "{text}: {error}");
    }
}

fn read(spec: Spec) -> Result<String, String> {
    let written = |board: Board| {
        let heights = board.cups.iter().map(|cup| cup.capacity().to_string());
        format!(
            "{} {}",
            labelled(&board).iter().map(|cup| cup.concat()).collect::<Vec<_>>().join("/"),
            heights.collect::<String>()
        )
    };
    Board::new(&spec).map(written).map_err(|error| error.to_string())
}

fn layout(text: &str) -> Spec<'_> {
    Spec { layout: Some(text), ..Spec::default() }
}

fn lists(text: &str) -> Spec<'_> {
    let cups = text.split('/').map(|cup| cup.split("").filter(|label| !label.is_empty()).collect());
    Spec { cups: Some(cups.collect()), ..Spec::default() }
}

#[track_caller]
fn assert_refused(spec: Spec, words: &str) {
    let answer = read(spec.clone());
    assert!(answer.as_ref().is_err_and(|detail| detail.contains(words)), "{spec:?}: {answer:?}");
}

#[test]
fn a_spreadsheet_is_the_same_board_with_tabs_as_with_commas() {
    for (rows, board) in [
        ("B,C,A,C\nB,B,A,C\nB,A,,\nC,A,,\n,,,", Some("BCAC/BBAC/BA/CA/ 44444")),
        (",,,\r\nA,B,A,B\r\n\r\n,,,\r\nB,A,,\r\nB,A,,\r\n", Some("/ABAB//BA/BA 44444")),
        ("# level 1\nA,B,A,B\nB,A,,\nB,A,,\n,,,\n", Some("ABAB/BA/BA/ 4444")),
        (",A,B,A,B\n,B,A,,\n,B,A,,\n,,,,", Some("ABAB/BA/BA/ 4444")),
        ("A,B,A,B\n,,B,A\n,,B,A\n,,,", None),
    ] {
        for separator in [",", "\t"] {
            let text = rows.replace(',', separator);
            assert_eq!(read(layout(&text)).ok().as_deref(), board, "{text:?}");
        }
    }
    for indented in ["\n\t\tABAB\n\t\tBA\n\t\tBA\n\t", "ABAB\n\t\tBA\n\t\tBA\n\t"] {
        assert_eq!(read(layout(indented)).as_deref(), Ok("ABAB/BA/BA 444"));
    }
}

#[test]
fn padding_is_read_as_the_height_of_its_cup_or_the_board_is_refused() {
    let padded = |text| Spec { empty: Some("0"), ..lists(text) };
    let tall = "10000000/2111/2112/1120/0000";
    assert_eq!(read(padded(tall)).as_deref(), Ok("1/2111/2112/112/ 84444"));
    assert!(read(padded("1212/2121/0000/0")).unwrap_err().contains("[4, 4, 4, 1]"));
    assert_eq!(read(padded("12/21/12/21/00")).as_deref(), Ok("12/21/12/21/ 22222"));
    for spec in [
        layout("ABAB\nBABA\n.."),
        layout("ABA./BABA/B./-"),
        layout("ABAB/BABA/AABB/BBAA/........"),
        layout("[A,B,A,B],[B,A,B,A],[null,null]"),
        Spec { capacity: Some(4), ..padded(tall) },
        Spec { capacity: Some(8), ..padded(tall) },
        Spec { capacity: Some(4), ..padded("10000000/2111/2112/1121/") },
        padded("11122122/1122/2211/00000000"),
        padded("1212/21/21/0000"),
    ] {
        assert_refused(spec, "`capacities`");
    }
    assert_refused(layout("ABAB/BABA/.."), "set `capacities` to [4, 4, 2]");
    for any_height in ["ABAB/BABA/--", "ABAB/BABA/.", "ABAB/BABA/....", "ABAB/BABA/_"] {
        assert_eq!(read(layout(any_height)).as_deref(), Ok("ABAB/BABA/ 444"));
    }
}

#[test]
fn padding_that_was_not_named_is_the_first_mend_offered() {
    for spec in [
        lists("1200/2331/3120/1230/0000"),
        lists("0012/1332/0213/0321/0000"),
        lists("10000000/2111/2112/1120/0000"),
        lists("12120/21210/00000"),
        Spec { empty_cups: Some(2), ..lists("1212/2121/0000/0000") },
    ] {
        let detail = read(spec).unwrap_err();
        assert!(
            detail.starts_with("0 lies") && detail.split('`').nth(1) == Some("empty"),
            "{detail}"
        );
    }
    assert!(!read(lists("0101/1010")).unwrap_err().contains("`empty`"));
}

#[test]
fn several_boards_are_not_read_as_one() {
    for text in [
        "ABAB/BABA/-\nABCA/BCAB/CABC/-\n",
        "ABAB/BABA/-\rABCA/BCAB/CABC/-",
        "ABAB BABA -\nABCA BCAB CABC -",
        "ABAB\nBABA\n-\n\nABCA\nBCAB\nCABC\n-",
        "# level 1\nABAB\nBABA\n-\n# level 2\nCDCD\nDCDC\n-",
        "ABAB\nBABA\n-\n---\nCDCD\nDCDC\n-",
        "A\tB\tA\tB\nB\tA\tB\tA\n\t\t\t\n\nC\tD\tC\tD\nD\tC\tD\tC\n\t\t\t",
        "[[1,2,1,2],[2,1,2,1],[]]\n[[1,1,2,2],[2,2,1,1],[]]",
    ] {
        assert_refused(layout(text), "several boards");
    }
    assert_refused(Spec { empty_cups: Some(2), ..layout("ABAB/BABA\nCDCD/DCDC") }, "several");
    for one in ["ABCA/BCAB/-\nCABC/-", "ABAB/BABA/-\nCCCC/-", "red red red red\ntan tan tan tan"] {
        assert!(read(layout(one)).is_ok(), "{one}");
    }
}

#[test]
fn data_of_another_sort_is_not_taken_for_mistyped_labels() {
    for (text, words) in [
        ("```json\n{\"cups\": [[1,2,1,2],[2,1,2,1],[]], \"capacity\": 4}\n```", "JSON"),
        ("[{\"id\": 1, \"stacks\": [[1, 2, 1, 2], [2, 1, 2, 1], []]}]", "JSON"),
        ("{\n  \"levels\": [\n    {\"tubes\": [[1, 2], [2, 1], []]}\n  ]\n}", "JSON"),
        ("[[[1,2,1,2],[2,1,2,1],[]], [[1,1,2,2],[2,2,1,1],[]]]", "JSON"),
        ("%YAML 1.1\n--- !u!114 &11400000\nMonoBehaviour:\n  m_Name: Level 1", "Unity"),
    ] {
        assert_refused(layout(text), words);
    }
    assert_refused(layout(&"{\"id\": 1},".repeat(10_000)), "JSON");
}

fn pick<T: Copy>(options: &[T], rng: &mut SeededRng) -> T {
    options[rng.below(options.len())]
}

/// A random deal, and a paste of it in a random mix of forms.
fn any_paste(rng: &mut SeededRng) -> (Vec<Vec<&'static str>>, String) {
    let names = pick(
        &[
            ["A", "B", "C", "D", "E"],
            ["1", "2", "3", "4", "5"],
            ["🍓", "🥝", "é", "🍋", "x"],
            ["red", "blue", "teal", "gold", "pink"],
            ["#f00", "#0f0", "#00f", "10", "11"],
            ["sky blue", "red", "dark red", "robin's egg", "tan"],
        ],
        rng,
    );
    let (colors, height) = (3 + rng.below(3), 3 + rng.below(3));
    let mut board = deal(colors, &vec![height; colors], &[height; 2], Rules::Water, rng);
    if rng.below(3) == 0 {
        any_pour(&board, rng).map(|pour| board.play(&pour));
    }
    let named = |cup: &Cup| cup.layers().iter().map(|&color| names[usize::from(color)]).collect();
    let cups: Vec<Vec<&str>> = board.cups.iter().map(named).collect();

    let (open, close) = pick(&[("", ""), ("", ""), ("[", "]"), ("{", "}"), ("(", ")")], rng);
    let (quote, word) =
        (pick(&["", "", "\""], rng), pick(&[None, None, Some(""), Some("Tube ")], rng));
    let mut between = pick(&[",", ", ", ";", "\t", " ", ""], rng);
    if (between == " " && names[0].contains(' '))
        || (between.is_empty() && names[0].chars().count() > 1)
    {
        between = ",";
    }
    let cup = |(index, layers): (usize, &Vec<&str>)| {
        let cells: Vec<String> =
            layers.iter().map(|label| format!("{quote}{label}{quote}")).collect();
        let cells = match (layers.is_empty() && open.is_empty() && word.is_none(), between) {
            (true, "" | " ") => "-".into(),
            (true, _) => between.repeat(height - 1),
            (false, "") => format!("{quote}{}{quote}", layers.concat()),
            (false, _) => cells.join(between),
        };
        let number = word.map_or(String::new(), |word| format!("{word}{}: ", index + 1));
        format!("{number}{open}{cells}{close}")
    };
    let after = if open.is_empty() {
        pick(&["\n", "\r\n", "\n\n"], rng)
    } else {
        pick(&["\n", ",\n", ", ", " "], rng)
    };
    let mut text = cups.iter().enumerate().map(cup).collect::<Vec<_>>().join(after);
    if !open.is_empty() && rng.below(2) == 0 {
        text = format!("{open}{text}{}{close}", pick(&["", ",", ",\n"], rng));
    }
    let (head, foot) = pick(&[("", ""), ("# a [b]: c/d\n", "\n"), ("```\n// x\n", "\n```")], rng);
    (cups, format!("{head}{text}{foot}"))
}

#[test]
fn any_mix_of_forms_gives_the_clean_board_and_a_title_above_it_is_named() {
    let (mut rng, mut new) = (SeededRng::for_test(1), 0);
    for _ in 0..4000 {
        let (cups, text) = any_paste(&mut rng);
        if plain_layout(&Spec::default(), &text).is_ok() {
            continue;
        }
        new += 1;
        let board: Board = text.parse().unwrap_or_else(|error| panic!("{text}\n{error}"));
        assert_eq!(labelled(&board), cups, "{text}");
        let title = pick(
            &["Level twelve", "Level 12:", "Bottom,Second,Third,Top", "[Hard] 3/10"],
            &mut rng,
        );
        let error = format!("{title}\n{text}").parse::<Board>().unwrap_err();
        assert!(error.to_string().contains("line 1 ("), "{title}\n{text}\n{error}");
    }
    assert!(new > 3000, "{new}");
}

#[test]
fn no_paste_panics_and_a_plain_layout_keeps_its_meaning() {
    let pieces = [
        "A",
        "1",
        "é",
        "🍋",
        "[",
        "]",
        "{",
        ")",
        "\"",
        "'",
        "“",
        "”",
        ":",
        "=",
        "#",
        "# ",
        "//",
        "```",
        "/",
        ";",
        ",",
        "\n",
        "\r",
        "\t",
        " ",
        "\u{a0}",
        "\u{feff}",
        "-",
        "null",
        "Tube 2:",
        "4294967295:",
    ];
    let (mut rng, mut plain) = (SeededRng::for_test(2), 0);
    for round in 0..12_000 {
        let mut text = if round % 4 == 0 { String::new() } else { any_paste(&mut rng).1 };
        for _ in 0..rng.below(if text.is_empty() { 16 } else { 4 }) {
            let start = text.floor_char_boundary(rng.below(text.len() + 1));
            let end = text.floor_char_boundary(start + rng.below(4));
            text.replace_range(start..end, pick(&pieces, &mut rng));
        }
        let spec = Spec {
            order: pick(&[Order::BottomFirst, Order::TopFirst], &mut rng),
            ..Spec::default()
        };
        let read = Board::new(&Spec { layout: Some(&text), ..spec.clone() });
        assert!(
            read.as_ref().err().is_none_or(|error| error.field() == Some("layout")),
            "{text:?}"
        );
        if let Ok(board) = plain_layout(&spec, &text) {
            plain += 1;
            assert_eq!(read, Ok(board), "{text:?}");
        }
        let strings = Board::new(&Spec { cup_strings: Some(text.lines().collect()), ..spec });
        assert!(strings.err().is_none_or(|error| error.field().unwrap().starts_with("cups")));
    }
    assert!(plain > 100, "{plain}");
}
