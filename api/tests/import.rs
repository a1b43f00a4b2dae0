//! `water-sort import` on level files in the shapes that games write, and the audit that follows.

mod support;

use std::path::Path;

use serde_json::{Value, json};

use self::support::{Ran, run, run_with, utf16};

/// The board that most of the files below hold. It differs from itself upside down.
const BOARD: &str = "AABC/BCCA/BACB//";
const CUPS: &str = "[[1,1,2,3],[2,3,3,1],[2,1,3,2],[],[]]";
const OTHER: &str = "[[1,2,1,2],[2,1,2,1],[],[]]";

/// Spells out `$CUPS` and `$OTHER`.
fn file(text: &str) -> String {
    text.replace("$CUPS", CUPS).replace("$OTHER", OTHER)
}

fn import(flags: &str, text: &str) -> Ran {
    run_with(format!("water-sort import - {flags}").trim(), file(text))
}

fn unity(fields: &str) -> String {
    format!(
        "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!114 &11400000\nMonoBehaviour:\n  \
         m_ObjectHideFlags: 0\n  m_Script: {{fileID: 11500000, guid: 0a1b2c3d4e5f60718293a4b5c6d7e8f9, \
         type: 3}}\n  m_Name: Level\n  m_EditorClassIdentifier: \n  {}\n",
        fields.replace('\n', "\n  ")
    )
}

/// A Unity array of the digits.
fn hex(digits: &str) -> String {
    digits.chars().map(|digit| format!("0{digit}000000")).collect()
}

/// A list of the cups of [`BOARD`], each written by `cup` from its colours as digits.
fn each_cup(cup: impl Fn(&str) -> Value) -> Value {
    ["1123", "2331", "2132", "", ""].map(cup).into()
}

fn each_layer(layer: impl Fn(u32) -> Value) -> Value {
    each_cup(|cup| cup.chars().map(|digit| layer(digit.to_digit(10).unwrap())).collect())
}

/// A puzzle's cups, with letters for colours in the order of first use, and its heights if they are
/// not 4. A problem gives `!`.
fn layout(line: &Value) -> String {
    let Some(cups) = line["puzzle"]["cups"].as_array() else { return "!".into() };
    let mut colors = Vec::new();
    let mut letter = |layer: &Value| {
        if !colors.contains(layer) {
            colors.push(layer.clone());
        }
        char::from(b'A' + colors.iter().position(|color| color == layer).unwrap() as u8)
    };
    let cups = cups.iter().map(|cup| cup.as_array().unwrap().iter().map(&mut letter).collect());
    let layout = cups.collect::<Vec<String>>().join("/");
    match (&line["puzzle"]["capacity"], &line["puzzle"]["capacities"]) {
        (capacity, _) if capacity == 4 => layout,
        (Value::Null, heights) | (heights, _) => format!("{layout} {heights}"),
    }
}

fn layouts(ran: &Ran) -> Vec<String> {
    ran.lines().iter().map(layout).collect()
}

fn names(ran: &Ran) -> Vec<String> {
    ran.lines().iter().map(|line| line["name"].as_str().unwrap().into()).collect()
}

/// Holds each file against its boards, and reports all that differ.
#[track_caller]
fn assert_read<'a>(cases: impl IntoIterator<Item = (&'a str, String, &'a str)>) {
    let fault = |(flags, text, expected): (&str, String, &str)| {
        let ran = import(flags, &text);
        let (found, status) = (layouts(&ran).join(" | "), 2 * i32::from(expected.contains('!')));
        (found != expected || ran.status != status)
            .then(|| format!("{text} {flags}\ngave {found}, not {expected}\n{}", ran.errors))
    };
    let faults: Vec<String> = cases.into_iter().filter_map(fault).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[track_caller]
fn assert_all_are(expected: &str, files: impl IntoIterator<Item = impl ToString>) {
    assert_read(files.into_iter().map(|text| ("", text.to_string(), expected)));
}

#[track_caller]
fn assert_refused(flags: &str, text: &str, said: &str) {
    let ran = import(flags, text);
    let is_said = ran.output.contains(said) && ran.errors.contains(said);
    assert!(ran.status == 2 && is_said, "{text:.200}\n{}{}", ran.output, ran.errors);
}

#[test]
fn a_board_is_found_under_any_names_and_any_padding() {
    assert_all_are(
        BOARD,
        [
            "$CUPS",
            r#"{"a": {"b": {"probetas": $CUPS}}}"#,
            r#"{"q": [[0,0,1,2],[1,2,2,0],[1,0,2,1],[],[]]}"#,
            r#"{"q": [[1,1,2,3],[2,3,3,1],[2,1,3,2],[0,0,0,0],[0,0,0,0]]}"#,
            r#"{"q": [[0,0,1,2],[1,2,2,0],[1,0,2,1],[-1,-1,-1,-1],[-1,-1,-1,-1]]}"#,
            r#"{"q": [[1,1,2,3],[2,3,3,1],[2,1,3,2],[99,99,99,99],[99,99,99,99]]}"#,
            r#"{"q": [[1,1,2,3],[2,3,3,1],[2,1,3,2],[null,null,null,null],null]}"#,
            r#"{"q": [[1,1,2,3],[2,3,3,1],[2,1,3,2],[0],[0]]}"#,
            r#"{"q": [[1.0,1,2,3],[2,3,3,"1"],[2,1,3,2],[],{}]}"#,
            r#"[["r","r","g","b"],["g","b","b","r"],["g","r","b","g"],["vide","vide","vide","vide"],
                ["vide","vide","vide","vide"]]"#,
            r#"{"q": [1,1,2,3,2,3,3,1,2,1,3,2,0,0,0,0,0,0,0,0]}"#,
            r#"{"q": [0,0,1,2,1,2,2,0,1,0,2,1,-1,-1,-1,-1,-1,-1,-1,-1]}"#,
            r#"{"q": "1,1,2,3,2,3,3,1,2,1,3,2,0,0,0,0,0,0,0,0"}"#,
            r#"{"q": ["RRGB","GBBR","GRBG","",""]}"#,
            r#"{"q": ["RRGB","GBBR","GRBG","....","...."]}"#,
            r#"{"q": ["red,red,tan,sky","tan,sky,sky,red","tan,red,sky,tan","",""]}"#,
            r#"{"q": "RRGB/GBBR/GRBG/-/-"}"#,
            r#"{"q": "1,1,2,3|2,3,3,1|2,1,3,2||"}"#,
            r#"{"id": 7, "t1": [1,1,2,3], "t2": [2,3,3,1], "t3": [2,1,3,2], "t4": [], "t5": []}"#,
            r#"{"q": {"A": [1,1,2,3], "B": [2,3,3,1], "C": [2,1,3,2], "D": [], "E": []}}"#,
            r#"{"q": [[[1,1,2,3],[2,3,3,1]], [[2,1,3,2],[],[]]]}"#,
            r#"{"rows": [{"y": 0, "q": [[1,1,2,3],[2,3,3,1],[2,1,3,2]]}, {"y": 1, "q": [[],[]]}]}"#,
            r#"{"topRow": [[1,1,2,3],[2,3,3,1],[2,1,3,2],[]], "bottomRow": [[]]}"#,
            r#"{"tubes": [[1,1,2,3],[2,3,3,1],[2,1,3,2]], "emptyTubes": [[],[]]}"#,
            r#"{"id": 1, "data": "{\"tubes\": $CUPS}"}"#,
            r#"{"tubes": "$CUPS", "capacity": "4"}"#,
        ],
    );
}

#[test]
fn cups_and_layers_may_be_objects() {
    let digits = |cup: &str| Value::from_iter(cup.bytes().map(|digit| digit - b'0'));
    let runs = |cup: &str| {
        let runs = cup.as_bytes().chunk_by(|a, b| a == b);
        Value::from_iter(runs.map(|run| json!({"amount": run.len(), "hue": run[0]})))
    };
    let slots = |cup: &str| {
        let slot = |n| (format!("slot{n}"), cup.get(n..=n).unwrap_or("0").to_owned());
        Value::from_iter([3, 2, 1, 0].map(slot))
    };
    let rgb = |color: u32| [1, 2, 3].map(|channel| if channel == color { 0.9 } else { 0.1 });
    assert_all_are(
        BOARD,
        [
            each_cup(
                |cup| json!({"pos": [1, 2], "id": cup, "isEmpty": cup.is_empty(), "q": digits(cup)}),
            ),
            each_cup(|cup| json!({"q": digits(cup), "size": cup.len(), "locked": false, "ice": 0})),
            each_cup(|cup| json!({"q": digits(cup), "max": 4, "position": {"x": 0.5, "y": 1}})),
            each_cup(
                |cup| if cup.is_empty() { json!({"id": 1}) } else { json!({"q": digits(cup)}) },
            ),
            each_cup(
                |cup| json!({"$type": "Tube", "q": {"$type": "List", "$values": digits(cup)}}),
            ),
            each_cup(|cup| json!({"name": "Tube", "content": cup})),
            each_cup(|cup| json!({"layers": runs(cup)})),
            each_cup(|cup| json!({"cols": digits(cup), "cabida": 4})),
            each_cup(slots),
            each_layer(|color| json!({"id": 0, "kind": color, "isHidden": false})),
            each_layer(|color| json!({"colorIndex": color, "colorName": format!("c{color}")})),
            each_layer(|color| json!(rgb(color))),
            each_layer(|color| json!({"color": {"r": rgb(color)[0], "g": rgb(color)[1], "b": 0}})),
        ],
    );
}

#[test]
fn unity_arrays_references_and_embedded_json_are_read() {
    let cups = |cup: &dyn Fn(&str) -> String| {
        ["1123", "2331", "2132", "", ""].map(|one| format!("- {}\n", cup(one))).concat()
    };
    let references = |cup: &str| {
        let layer =
            |color| format!("{{fileID: 11400000, guid: {}, type: 2}}", hex(&format!("{color}555")));
        format!("q: [{}]", cup.chars().map(layer).collect::<Vec<_>>().join(", "))
    };
    let arrays = cups(&|cup| format!("q: {}", hex(cup)));
    let fields = [
        format!("seed: 20240131\npalette:\n- {{r: 1, g: 0, b: 0, a: 1}}\nt:\n{arrays}"),
        format!("<Tubes>k__BackingField:\n{arrays}"),
        format!("t:\n{}", cups(&|cup| format!("q: {}", hex(&format!("{cup:0<4}"))))),
        format!(
            "t:\n{}",
            cups(&|cup| format!("q: {}", hex(cup) + &"ffffffff".repeat(4 - cup.len())))
        ),
        format!("t:\n{}", cups(&|cup| format!("q: {}", hex(cup).replace("000000", "")))),
        format!("t:\n{}", cups(&references)),
        format!("q: {}", hex("11232331213200000000")),
        format!("emptyCount: 2\nq: {}", hex("112323312132")),
        format!("json: '{{\"capacity\": 4,\n  \"tubes\": {CUPS}}}'"),
    ];
    assert_all_are(BOARD, fields.iter().map(|fields| unity(fields)));
    let second =
        unity(&format!("t:\n{arrays}")).split_once("--- ").unwrap().1.replace("&114", "&115");
    let two = format!("{}--- {second}", unity(&format!("t:\n{arrays}"))).replace('\n', "\r\n");
    assert_all_are(&format!("{BOARD} | {BOARD}"), [two]);
}

#[test]
fn a_file_is_read_however_it_was_saved() {
    let text = file("// Level 1\r\n{\"tubes\": /* five */ $CUPS,\r\n}\r\n");
    let yaml = "---\nbase: &base {capacity: 4}\nnone: &none []\nlevels:\n- <<: *base\n  \
                tubes: [[1,1,2,3],[2,3,3,1],[2,1,3,2],*none,*none]\n";
    for bytes in [text.clone().into(), format!("\u{feff}{text}").into(), utf16(&text), utf16(yaml)]
    {
        assert_eq!(layouts(&run_with("water-sort import -", bytes)), [BOARD]);
    }
    let ran = run_with("water-sort import -", b"{\"name\": \"caf\xe9\"}");
    assert!(ran.status == 2 && ran.errors.contains("Save it as UTF-8"), "{}", ran.errors);
    assert_refused("", "{\"tubes\": [[1,1,2,3],\n[2,", "line 2");
    assert_refused("", "---\ntubes: [1, 2\n", "not YAML");
}

#[test]
fn levels_come_in_the_files_order_under_names_that_find_them() {
    for (text, expected) in [
        ("[$CUPS, $OTHER]", ["stdin#[0]", "stdin#[1]"]),
        (r#"{"10": $CUPS, "2": $OTHER}"#, ["stdin#10", "stdin#2"]),
        (r#"{"easy": $CUPS, "hard": $OTHER}"#, ["stdin#easy", "stdin#hard"]),
        (
            r#"{"easy": "RRGB/GBBR/GRBG/-/-", "hard": "RGRG/GRGR/-/-"}"#,
            ["stdin#easy", "stdin#hard"],
        ),
        (
            "{\"id\": 5, \"q\": $CUPS}\r\n\r\n{\"name\": \"Dawn\", \"q\": $OTHER}\r\n",
            ["stdin#[0] (id 5)", "stdin#[1] (Dawn)"],
        ),
        (
            r#"{"worlds": [{"name": "Sea", "levels": [{"board": {"q": $CUPS}}]},
                           {"name": "Sky", "levels": [{"board": {"q": $OTHER}}]}]}"#,
            ["stdin#worlds[0].levels[0]", "stdin#worlds[1].levels[0]"],
        ),
        (
            "[[1,1,2,3,2,3,3,1,2,1,3,2,0,0,0,0,0,0,0,0], [1,2,1,2,2,1,2,1,0,0,0,0,0,0,0,0]]",
            ["stdin#[0]", "stdin#[1]"],
        ),
    ] {
        let ran = import("", text);
        assert_eq!(layouts(&ran), [BOARD, "ABAB/BABA//"], "{text}");
        assert_eq!(names(&ran), expected, "{text}");
    }
    assert_all_are(
        BOARD,
        [
            r#"{"levels": {"1": {"q": $CUPS}}, "colors": {"1": "red"}}"#,
            r#"[{"name": "Sea", "levels": [$CUPS]}, {"name": "Soon", "levels": []}]"#,
        ],
    );
    let four = [BOARD; 4].join(" | ");
    assert_all_are(&four, ["[$CUPS, $CUPS, $CUPS, $CUPS]"]);
    assert_all_are(&four, [json!(vec![["RRGB", "GBBR", "GRBG", "", ""]; 4])]);
}

#[test]
fn a_level_with_a_mistake_gets_a_problem_in_its_place() {
    let expected = format!("{BOARD} | ! | ABAB/BABA//");
    let mistakes =
        ["[[1,2,1,2],[2,1,2,2],[],[]]", "[[1,2,true],[7]]", "[]", "[[1,2,1,2],[2,1,2,1]]"];
    for bad in mistakes {
        assert_all_are(
            &expected,
            [
                format!("[$CUPS, {bad}, $OTHER]"),
                format!(r#"{{"1": $CUPS, "2": {bad}, "3": $OTHER}}"#),
                format!(r#"[{{"q": $CUPS}}, {{"q": {bad}}}, {{"q": $OTHER}}]"#),
                format!(r#"{{"a": {{"q": $CUPS}}, "b": {{"q": {bad}}}, "c": {{"q": $OTHER}}}}"#),
            ],
        );
    }
    assert_refused("", "[[1,2,1,2],[2,1,2,2],[],[]]", "1 has 3");
    assert_refused("", r#"{"q": [[1,2,1,2],[2,1,2,2],[0,0,0,0]]}"#, "1 has 3");
    assert_refused(
        "",
        r#"{"tubes": [[1,2,1,2],[2,0,2,1],[1,0,0,0],[0,0,0,0]]}"#,
        "empty slot under",
    );
    assert_refused("", "[1,1,2,3,2,3,3,1,2,1,3,2,0,0,0,0,0,0,0]", "19 slots");
    // A first level may be too simple to be convincing.
    assert_all_are(&format!("A/AAA | {BOARD}"), ["[[[1],[1,1,1]], $CUPS]"]);
}

#[test]
fn heights_come_from_fields_padding_or_totals() {
    let (short, tall) = ("[[1,2,1],[2,1,2],[1,2]]", "ABAA/BABA/AABB/ [4,4,4,8]");
    assert_read(
        [
            ("", short, "ABA/BAB/AB"),
            ("", r#"[["r","g","r","x"],["g","r","g","x"],["r","g","x","x"]]"#, "ABA/BAB/AB"),
            ("", "[[1,2,1,2],[2,1,2,1],[1,2,1,2],[2,2,1,1]]", "!"),
            ("", "[[1,2,1],[2,1,2],[]]", "ABA/BAB/ 3"),
            ("", "[[1,2,1,2],[2,1,2,1],[1,2],[]]", "ABAB/BABA/AB/ 5"),
            ("", "[[1,2,1,2],[2,1,2,1],[1,2,1,2],[2,2,1,1],[]]", "ABAB/BABA/ABAB/BBAA/"),
            ("--capacity 8", "[[1,2,1,2],[2,1,2,1],[1,2,1,2],[2,2,1,1]]", "ABAB/BABA/ABAB/BBAA 8"),
            ("", r#"{"config": {"ballsPerTube": 2}, "levels": [{"q": $OTHER}]}"#, "!"),
            ("", r#"{"tubeHeight": 5, "q": $OTHER}"#, "!"),
            ("--goal unmixed", r#"{"tubeHeight": 5, "q": $OTHER}"#, "ABAB/BABA// 5"),
            ("", r#"{"capacity": 3, "q": [[1,2,1,0,0],[2,1,2,0,0],[0,0,0,0,0]]}"#, "ABA/BAB/ 3"),
            ("", "[[1,2,1,1],[2,1,2,1],[1,1,2,2],[0,0,0,0,0,0,0,0]]", "!"),
            ("", "[[1,2,1,1],[2,1,2,1],[1,1,1,2],[0,0,0,0,0,0,0,0]]", "ABAA/BABA/AAAB/ [4,4,4,8]"),
            ("", r#"{"q": [[1,2,1,1],[2,1,2,1],[1,1,2,2],[]], "sizes": [4,4,4,8]}"#, "!"),
            (
                "",
                r#"{"q": [[1,2,1,1],[2,1,2,1],[1,1,1,2]], "sizes": [4,4,4,8]}"#,
                "ABAA/BABA/AAAB/ [4,4,4,8]",
            ),
            ("", r#"{"q": [1,2,1,2,1,2,0,0], "capacities": [3,3,2]}"#, "ABA/BAB/ [3,3,2]"),
            (
                "--goal unmixed",
                r#"{"tubes": [[1,2,1,1],[2,1,2,1],[1,1,2,2],[]], "sizes": [4,4,4,8]}"#,
                tall,
            ),
        ]
        .map(|(flags, text, expected)| (flags, text.to_owned(), expected)),
    );
}

#[test]
fn empty_cups_are_added_only_if_they_are_not_listed() {
    let full = "[[1,1,2,3],[2,3,3,1],[2,1,3,2]]";
    assert_all_are(
        BOARD,
        [
            format!(r#"{{"q": {full}, "emptyTubes": 2}}"#),
            format!(r#"{{"q": {full}, "numBottles": 5}}"#),
            format!(r#"{{"num_empty": 2, "levels": [{{"q": {full}}}]}}"#),
            r#"{"q": $CUPS, "emptyTubes": 2, "tubeCount": 5}"#.into(),
            r#"{"q": [[1,1,2,3],[2,3,3,1],[2,1,3,2],[0,0,0,0],[0,0,0,0]], "emptyTubes": 2}"#.into(),
        ],
    );
    assert_all_are("ABA/BAB/AB", [r#"{"q": [[1,2,1],[2,1,2],[1,2]], "emptyTubes": 1}"#]);
    assert_refused("", r#"{"q": $CUPS, "emptyTubes": 1}"#, "--ignore emptyTubes");
    assert_refused("", full, "--empty-cups");
    assert_read([("--empty-cups 2", full.into(), BOARD)]);
}

#[test]
fn the_order_is_stated_shown_by_the_padding_or_said_to_be_assumed() {
    let upside_down = "[[3,2,1,1],[1,3,3,2],[2,3,1,2],[],[]]";
    assert_read([
        ("--order top_first", upside_down.into(), BOARD),
        ("--order top-first", upside_down.into(), BOARD),
        ("", format!(r#"{{"q": {upside_down}, "order": "TopToBottom"}}"#), BOARD),
        ("", format!(r#"{{"q": {upside_down}, "topFirst": true}}"#), BOARD),
        ("", "[[0,1,2,2],[0,1,1,2],[0,0,2,1]]".into(), "AAB/ABB/BA"),
        ("--order bottom_first", "[[0,1,2,2],[0,1,1,2],[0,0,2,1]]".into(), "ABB/AAB/BA"),
        ("--order top_first", "[[1,2,2,0],[1,1,2,0],[2,1,0,0]]".into(), "AAB/ABB/BA"),
    ]);
    // One level shows the order, which then holds for the whole file.
    let text = "[[[3,2,1,1],[1,3,3,2],[2,3,1,2],[0,0,0,0],[0,0,0,0]], [[0,0,1,1],[0,0,1,1]]]";
    assert_eq!(layouts(&import("", text)), [BOARD, "AA/AA"]);
    let told = import("", r#"{"par": 9, "tubes": [[1,2,1,2],[2,1,2,1],[0,0,0,0]]}"#).errors;
    for words in
        ["0 is an empty slot", "4, from the padding", "--order top_first", "--rules ball", "par"]
    {
        assert!(told.contains(words), "{told}");
    }
}

#[test]
fn where_two_readings_make_sense_the_flag_is_named() {
    let zeros = "[[1,2,1,2],[2,1,2,1],[0,0,0,0],[]]";
    assert_refused("", zeros, "--empty 0");
    let flat = "[1,2,1,2,2,1,2,1,1,1,2,2,2,2,1,1,0,0,0,0,0,0,0,0]";
    assert_refused("", flat, "--capacity");
    assert_read([
        // `a` lies only at the start of cups, as padding would.
        (
            "",
            r#"[["a","b","c"],["a","c","b"],["a","b","c"],["none","none","none"]]"#.into(),
            "ABC/ACB/ABC/ 3",
        ),
        ("--empty 0", zeros.into(), "ABAB/BABA//"),
        ("--empty null", zeros.into(), "ABAB/BABA/CCCC/"),
        ("--empty -1", zeros.replace('0', "-1"), "ABAB/BABA//"),
        ("--capacity 8", flat.into(), "ABABBABA/AABBBBAA/ 8"),
        ("", format!("[{zeros}, [[0,1,0,1],[1,0,1,0],[]]]"), "ABAB/BABA/CCCC/ | ABAB/BABA/"),
        ("", format!("[{flat}, [1,2,1,2,2,1,2,1,0,0,0,0]]"), "ABAB/BABA/AABB/BBAA// | ABAB/BABA/"),
    ]);
    assert!(import("", "[[1,2,1,0],[2,1,2,0],[1,2,0,0],[]]").errors.contains("--empty 0"));
    assert!(
        import("", "[[1,2,1,2],[2,1,2,1],[1,2,1,2],[2,2,1,1],[]]").errors.contains("--capacity 8")
    );
}

#[test]
fn what_cannot_change_the_game_is_passed_over() {
    let beside = [
        r#""id": 3, "par": 11, "difficulty": "hard", "timeLimit": 60.5, "autoComplete": true"#,
        r#""isLocked": true, "targetMoves": 12, "frozenTubes": [], "hasBomb": false"#,
        r#""positions": [[0,0],[1,0],[2,0],[0,1],[1,1]], "starThresholds": [12, 15, 20]"#,
        r#""solution": [[0,3],[3,0],[1,4],[4,1]], "history": [$OTHER, $OTHER]"#,
        r##""colors": ["#f00", "#0f0", "#00f"], "tags": ["easy"], "meta": {"author": "Ana"}"##,
        r#""layout": "RRGB/GBBR/GRBG/-/-", "locks": [false, false, false, false, false]"#,
    ];
    assert_all_are(BOARD, beside.map(|fields| format!(r#"{{"tubes": $CUPS, {fields}}}"#)));
}

#[test]
fn what_may_change_the_game_is_named_until_it_is_ignored() {
    let beside = [
        ("frozenTubes", "[0]"),
        ("spiders", r#"[{"tube": 0, "color": 0}]"#),
        ("obstacle", r#"{"tube": 2, "turns": 3}"#),
        ("tubeColors", "[0, 0, 0, 1, 2]"),
        ("veil", "[[1,1,1,0],[1,0,0,0],[1,1,0,0],[1,1,0,0],[0,0,0,0]]"),
        ("target", "[[1,1,1,1],[2,2,2,2],[3,3,3,3],[],[]]"),
        ("hiddenLayers", "3"),
        ("lockedTube", "0"),
        ("mode", r#""mystery""#),
        ("heights", "[4, 4]"),
    ];
    let beside =
        beside.map(|(name, value)| (name, format!(r#"{{"{name}": {value}, "tubes": $CUPS}}"#)));
    let in_cup = [("glue", "1"), ("canPour", "false"), ("onlyColor", "0"), ("timer", "5")];
    let in_cup = in_cup.map(|(name, value)| {
        let cups = r#"{"q": [2,3,3,1]}, {"q": [2,1,3,2]}, {"q": []}, {"q": []}"#;
        (name, format!(r#"{{"tubes": [{{"q": [1,1,2,3], "{name}": {value}}}, {cups}]}}"#))
    });
    let elsewhere = [
        (
            "glows",
            json!({"tubes": each_layer(|color| json!({"color": color, "glows": color == 1}))})
                .to_string(),
        ),
        (
            "index",
            json!({"tubes": each_layer(|color| json!({"color": color, "index": color}))})
                .to_string(),
        ),
        ("iceTubes", r#"{"difficulty": {"iceTubes": [1]}, "tubes": $CUPS}"#.into()),
        ("webs", r#"{"webs": [1], "board": {"tubes": $CUPS}}"#.into()),
    ];
    for (name, level) in beside.into_iter().chain(in_cup).chain(elsewhere) {
        let text = format!(r#"[{level}, {{"tubes": $OTHER}}]"#);
        let ran = import("", &text);
        assert_eq!((ran.status, layouts(&ran).join(" ")), (2, "! ABAB/BABA//".into()), "{text}");
        assert_eq!(ran.lines()[0]["field"], name, "{text}");
        assert_eq!(layouts(&import(&format!("--ignore a,{name}"), &text))[0], BOARD, "{text}");
    }
}

#[test]
fn a_mechanic_written_with_only_zeros_or_false_is_named_too() {
    assert_refused("", r#"{"v": $CUPS, "hiddenBalls": [[0, 0]]}"#, "`hiddenBalls`");
    let layers = each_layer(|color| json!({"color": color, "visible": false}));
    assert_refused("", &json!({"tubes": layers}).to_string(), "`visible`");
}

#[test]
fn levels_that_list_their_colours_are_not_the_cups_of_one_board() {
    let level = json!({"tubes": [[1, 2, 1, 2], [2, 3, 1], [3], []], "colors": ["r", "g", "b"]});
    let expected = ["ABAB/BCA/C/"; 3].join(" | ");
    assert_read([(
        "--goal unmixed",
        json!({"levels": [level, level, level]}).to_string(),
        &*expected,
    )]);

    let like = json!({"layout": "ABAB/BCA/C/-", "goal": "unmixed"});
    let plan = json!({"code": "a", "stages": [{"count": 4, "like": like}]});
    let ran = import("", &run_with("water-sort pack -", plan.to_string()).output);
    assert_eq!((ran.status, ran.lines().len()), (0, 4), "{}", ran.errors);
}

#[test]
fn hidden_layers_are_read_from_flags_or_places() {
    let level = |hidden: &str| {
        format!(r#"[{{"q": [1,2,1,2], {hidden}}}, {{"q": [2,1,2,1]}}, {{"q": []}}]"#)
    };
    let layers = r#"[[{"c": 1, "hidden": true}, {"c": 2, "hidden": true}, {"c": 1}, {"c": 2}],
                     [{"c": 2}, {"c": 1}, {"c": 2}, {"c": 1, "hidden": 1}], []]"#;
    let asset = format!(
        "t:\n- q: {}\n  isHidden: 01010000\n- q: {}\n  isHidden: 00000000\n- q: \n  isHidden: ",
        hex("1212"),
        hex("2121")
    );
    for (flags, text, hidden) in [
        ("", level(r#""hiddenIndices": [0, 1]"#), [0, 1]),
        ("", level(r#""mystery": [true, true, false, false]"#), [0, 1]),
        ("", level(r#""hidden": [0, 1, 1, 0]"#), [1, 2]),
        ("--order top_first", level(r#""hidden": [2, 3]"#), [0, 1]),
        ("", layers.into(), [0, 1]),
        ("", unity(&asset), [0, 1]),
    ] {
        let found = &import(flags, &text).lines()[0]["puzzle"]["special_cups"];
        assert_eq!(*found, json!([{"cup": 0, "hidden": hidden}]), "{text}");
    }
    assert_refused("", &level(r#""hidden": [1, 2, 3]"#), "may count from 1");
    assert_refused("", &level(r#""hidden": 2"#), "--ignore hidden");
}

#[test]
fn a_pack_is_imported_as_it_was_made() {
    let settings =
        "--generator 2 --colors 4 --count 3 --hidden-layers 3 --locked-cups 1 --rules ball";
    let pack = run(&format!("water-sort pack {settings} --code a --solution"));
    let levels = pack.json()["levels"].as_array().unwrap().clone();
    let imported = run_with("water-sort import -", pack.output);
    assert_eq!(imported.status, 0, "{}", imported.errors);
    let puzzles = |lines: &[Value]| Vec::from_iter(lines.iter().map(|line| line["puzzle"].clone()));
    assert_eq!(puzzles(&imported.lines()), puzzles(&levels));
}

#[test]
fn files_of_one_shape_share_what_only_some_of_them_show() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("game/world");
    std::fs::create_dir_all(&folder).unwrap();
    for (name, text) in [
        ("Level10.json", r#"{"q": [3,2,1,1,1,3,3,2,2,3,1,2,0,0,0,0,0,0,0,0]}"#),
        ("Level2.json", r#"{"q": [0,0,1,1,0,0,1,1]}"#),
        ("Level2.json.meta", "guid: 1"),
        ("Shop.json", r#"{"prices": [1, 2, 3]}"#),
    ] {
        std::fs::write(folder.join(name), text).unwrap();
    }
    let ran = run("water-sort import game missing.json");
    assert_eq!((ran.status, layouts(&ran).join(" ")), (2, format!("AA/AA {BOARD} ! !")));
    assert_eq!(Path::new(&names(&ran)[0]), Path::new("game/world/Level2.json"));
    assert!(ran.errors.contains("missing.json: The file cannot be read"), "{}", ran.errors);
}

#[test]
fn other_data_is_no_board() {
    for text in [
        "",
        "{}",
        r#"{"greeting": "Sort the colours, one by one.", "date": "2024/02/02", "words": ["red", "red", "red"]}"#,
        r#"{"spots": [{"x": 0, "y": 0}, {"x": 1, "y": 0}, {"x": 2, "y": 0}, {"x": 0, "y": 1}, {"x": 1, "y": 1},
                      {"x": 2, "y": 1}, {"x": 0, "y": 2}, {"x": 1, "y": 2}, {"x": 2, "y": 2}]}"#,
        r#"{"curve": [1, 2, 3, 4, 5, 6, 7, 8, 9], "pairs": [[0, 1], [1, 0], [2, 3], [3, 2]]}"#,
        &unity(
            "items:\n- {fileID: 11400000, guid: ab, type: 2}\n- {fileID: 11400000, guid: cd, type: 2}",
        ),
    ] {
        assert_refused("", text, "No board was found. A board is a list of cups");
    }
}

#[test]
fn a_file_beyond_a_limit_is_refused() {
    let nested = |depth| format!("{}$CUPS{}", "[".repeat(depth), "]".repeat(depth));
    assert_all_are(BOARD, [nested(62)]);
    for text in [nested(63), nested(100_000), format!("---\n{}", nested(100_000))] {
        assert_refused("", &text, "The limit is 64");
    }
    let aliases = |count, copies| -> String {
        let line = |n: usize| format!("a{n}: &a{n} [{}]\n", format!("*a{},", n - 1).repeat(copies));
        format!("---\na0: &a0 [1]\n{}", String::from_iter((1..count).map(line)))
    };
    assert_refused("", &aliases(30, 9), "20 million");
    assert_refused("", &aliases(1000, 1), "The limit is 64");
    assert_refused("", "---\na: &a [*a]", "alias");
    assert_refused("", &json!({"tubes": vec![["a"; 4]; 65]}).to_string(), "too many cups");

    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("huge.json");
    std::fs::File::create(&path).unwrap().set_len((256 << 20) + 1).unwrap();
    let ran = run("water-sort import huge.json");
    std::fs::remove_file(path).unwrap();
    assert!(ran.status == 2 && ran.errors.contains("256 MiB"), "{}", ran.errors);
}

#[test]
fn names_and_problems_pass_through_the_next_command() {
    let lines = import("--rules ball", r#"[{"q": $OTHER}, {"q": $CUPS, "ice": [1]}]"#);
    assert_eq!(lines.lines()[0]["puzzle"]["rules"], "ball");
    for verb in ["solve", "analyze", "hint"] {
        let ran = run_with(&format!("water-sort {verb} --lines -"), &*lines.output);
        assert_eq!((ran.status, names(&ran)), (2, names(&lines)), "{verb}");
        assert!(ran.lines()[0]["status"].as_str().unwrap().starts_with("solv"), "{verb}");
        assert_eq!(ran.lines()[1], lines.lines()[1], "{verb}");
    }
    let alone = run_with("water-sort solve", import("", "$OTHER").output).json();
    assert_eq!((&alone["name"], &alone["fewest_moves"]), (&json!("stdin"), &json!(7)));
    let jugs = r#"{"name": 12, "capacities": [5, 3], "target": 4}"#;
    assert_eq!(run_with("jugs solve --lines", jugs).json()["name"], 12);
}

#[test]
fn the_audit_is_a_table_that_is_safe_to_open() {
    let lines = r#"{"name": "=1+1", "puzzle": {"layout": "ABAB/BABA/-/-"}}
        {"name": "b", "puzzle": {"layout": "ABAB/BABA/CCC/C", "special_cups": [{"cup": 3, "gives": false}, {"cup": 2, "gives": false}]}}
        {"name": "c", "status": 422, "code": "invalid_input", "detail": "`ice`, then"}
        -/XYXY/YXYX/-"#;
    let ran = run_with("water-sort analyze --lines --csv", lines);
    let mut table = csv::Reader::from_reader(ran.output.as_bytes());
    let header = Vec::from_iter(table.headers().unwrap()).join(" ");
    assert_eq!(header, "name status par score grade needs_luck duplicate_of fingerprint reason");
    let rows: Vec<_> = table.records().map(Result::unwrap).collect();
    let column = |index: usize| Vec::from_iter(rows.iter().map(|row| &row[index]));
    assert_eq!(column(0), ["'=1+1", "b", "c", "4"]);
    assert_eq!(column(1), ["solved", "unsolvable", "invalid", "solved"]);
    assert_eq!((column(2), column(5)), (vec!["7", "", "", "7"], vec!["false", "", "", "false"]));
    assert_eq!(column(6), ["", "", "", "'=1+1"]);
    assert_eq!((ran.status, &rows[2][8]), (2, "`ice`, then"));
    let told = import("", r#"{"q": $CUPS, "a\u001b[2Jb": [1]}"#).errors;
    assert!(told.contains("[2Jb") && !told.contains('\u{1b}'), "{told}");
}
