//! The program as a designer meets it in a shell. `tests/bindings` holds its bytes against the
//! server's.

mod support;

use std::path::Path;

use self::support::{run, run_with, utf16};

const BOARD: &str = "ABAB/BABA/-/-";
const SCREENSHOT: &[u8] = include_bytes!("../../reader/tests/pictures/plain.png");

#[test]
fn a_body_is_json_a_layout_a_file_or_standard_input() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(folder.join("board"), utf16("ABAB\r\nBABA\r\n-\r\n-\r\n")).unwrap();
    for (body, input) in [
        (r#"{"layout":"ABAB/BABA/-/-"}"#, ""),
        (BOARD, ""),
        ("-/-/ABAB/BABA", ""),
        ("----/----/ABAB/BABA", ""),
        ("board", ""),
        ("-", BOARD),
        ("--json", r#"{"layout": "ABAB/BABA/-/-"}"#),
    ] {
        let answer = run_with(&format!("water-sort solve {body}"), input).json();
        assert_eq!(answer["fewest_moves"], 7, "{body}");
    }
    assert_eq!(run(&format!("water-sort hint {BOARD}")).json()["moves_left"], 7);
}

#[test]
fn a_switch_stands_alone_or_has_a_value() {
    for (flag, is_set) in
        [("--states", true), ("--states=false", false), ("--states true", true), ("--json", false)]
    {
        let answer = run(&format!("water-sort solve {flag} {BOARD}")).json();
        assert_eq!(answer["moves"][0]["after"].is_array(), is_set, "{flag}");
    }
}

#[test]
fn the_argument_picks_between_operations_of_one_name() {
    let several = run("water-sort levels --from 3 --count 1").json();
    assert_eq!(run("water-sort levels 3").json(), several["levels"][0]);
    assert!(run("water-sort levels 3 --count 1").errors.contains("`count` is not a known"));
}

#[test]
fn the_servers_caps_do_not_apply() {
    let pack = run("water-sort pack --colors 4 --count 150 --time-limit-ms 600000").json();
    assert_eq!(pack["levels"].as_array().unwrap().len(), 150);
    assert_eq!(run("water-sort levels --from 61 --count 101").json()["levels"][100]["number"], 161);
}

#[test]
fn refused_input_is_status_2_and_giving_up_is_1() {
    for (words, status, said) in [
        ("water-sort solve ABAB/BABB/-/-", 2, r#""code":"invalid_input""#),
        ("water-sort solve bords.json", 2, "Cannot open bords.json"),
        ("water-sort solve --stats", 2, "a similar argument exists: '--states'"),
        ("jugs solve 5,3", 2, "Cannot open 5,3"),
        ("jugs generate --min-moves -1", 2, r#""field":"min_moves""#),
        ("jugs sheet --solution=false", 2, r#""field":"code""#),
        ("hypercups check --cups 5", 2, r#""field":"flips""#),
        ("water-sort pack --colors 20 --count 9000 --time-limit-ms 1", 1, "out_of_time"),
    ] {
        let ran = run(words);
        assert!(ran.errors.contains(said), "{words}: {}", ran.errors);
        assert_eq!((ran.status, &*ran.output), (status, ""), "{words}");
    }
}

#[test]
fn lines_are_answered_in_order_with_each_problem_in_its_place() {
    // Boards of different cost, so that threads overtake each other.
    let line = |n: usize| format!(r#"{{"capacities":[{n},1],"target":{}}}"#, n / 2);
    let sizes = (0..300).map(|index| if index % 50 == 0 { 2000 } else { 4 + index % 7 });
    let text: String = sizes.clone().map(|size| line(size) + "\r\n").collect();
    let ran = run_with("jugs solve --lines -", utf16(&format!("{text}\r\n\r\n")));
    let fewest: Vec<_> = ran.lines().iter().map(|one| one["fewest_moves"].as_u64()).collect();
    assert_eq!(fewest, sizes.map(|size| Some(size as u64 / 2 * 2)).collect::<Vec<_>>());
    assert_eq!(ran.status, 0);

    let lines = [BOARD.as_bytes(), b"", b"{", b"\xff", &[b'A'; 3 << 20], BOARD.as_bytes()];
    let ran = run_with("water-sort solve --lines", lines.join(&b'\n'));
    let statuses: Vec<_> = ran.lines().iter().map(|one| one["status"].to_string()).collect();
    assert_eq!(statuses.join(" "), r#""solved" 400 400 413 "solved""#);
    assert_eq!(ran.status, 2);
}

#[test]
fn lines_may_end_in_any_way_and_stand_among_comments() {
    for end in ["\r", "\r\n", "\n\n", "\n \t\n# next\n"] {
        let text = format!("\u{feff}```{end}{BOARD}{end}AAB/ABB/-{end}```{end}");
        let ran = run_with("water-sort solve --lines", text);
        let fewest: Vec<_> = ran.lines().iter().map(|one| one["fewest_moves"].as_u64()).collect();
        assert_eq!((ran.status, fewest), (0, vec![Some(7), Some(3)]), "{end:?}");
    }
    let spread =
        run_with("water-sort solve --lines", "[\n  {\n    \"layout\": \"AB/BA/-\"\n  }\n]");
    assert!(spread.status == 2 && spread.output.is_empty() && spread.errors.contains("JSON"));
}

#[test]
fn json_is_read_or_refused_as_json() {
    let puzzle = format!(r#"{{"layout": "{BOARD}"}}"#);
    for text in [format!("```json\r\n{puzzle}\r\n```"), format!("// level 4\n# hard\n{puzzle}")] {
        assert_eq!(run_with("water-sort solve", text).json()["fewest_moves"], 7);
    }
    let jugs = "```\n{\"capacities\": [5, 3],\n// litres\n\"target\": 4}\n```";
    assert_eq!(run_with("jugs solve", jugs).json()["fewest_moves"], 6);
    for text in
        [format!("[{puzzle}, {puzzle}]"), format!("/* 4 */ {puzzle}"), format!("```{puzzle}```")]
    {
        let ran = run_with("water-sort solve", text);
        assert!(ran.status == 2 && ran.errors.contains("JSON"), "{}", ran.errors);
    }
}

#[test]
fn every_command_has_an_example_that_works_and_is_completed() {
    std::fs::write(Path::new(env!("CARGO_TARGET_TMPDIR")).join("shot.png"), SCREENSHOT).unwrap();
    std::fs::write(
        Path::new(env!("CARGO_TARGET_TMPDIR")).join("levels.json"),
        "[[1,2,1],[2,1,2],[]]",
    )
    .unwrap();
    let completions = run("completions bash").output;
    let commands = |words: &str| {
        let help = run(&format!("{words} --help")).output;
        let listed = help.split("Commands:\n").nth(1).unwrap().split("\n  help").next().unwrap();
        let names = listed.lines().filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
        names
            .filter(|name| !name.is_empty())
            .map(|name| format!("{words} {name}"))
            .collect::<Vec<_>>()
    };
    let all = ["water-sort", "jugs", "hypercups"].map(commands).concat();
    assert!(all.len() >= 25, "{all:?}");
    for words in all.iter().map(String::as_str).chain(["stars"]) {
        let help = run(&format!("{words} --help")).output;
        for example in help.split("Example:").nth(1).unwrap().split("pourhouse ").skip(1) {
            let ran =
                run(&example.split_whitespace().collect::<Vec<_>>().join(" ").replace('\'', ""));
            // Only `import` has something to tell when all is well.
            assert_eq!(
                (ran.status, ran.errors.is_empty()),
                (0, !words.ends_with("import")),
                "{words}: {}",
                ran.errors
            );
        }
        assert!(completions.contains(words.rsplit(' ').next().unwrap()), "{words}");
    }
    assert!(completions.contains("--min-moves") && completions.contains("easy medium hard"));
}

#[test]
fn a_screenshot_pipes_into_solve_and_hint() {
    let reading = run_with("water-sort read -", SCREENSHOT).output;
    assert_eq!(run_with("water-sort solve", &*reading).json()["status"], "solved");
    assert_eq!(run_with("water-sort hint", &*reading).json()["status"], "solvable");
    let unsure =
        reading.replace(r#""sure":true,"doubts":["#, r#""sure":false,"doubts":[{"cup":3}"#);
    for words in ["water-sort solve", "water-sort draw", "water-sort solve --lines"] {
        let ran = run_with(words, &*unsure);
        let said = ran.errors + &ran.output;
        assert!(
            ran.status == 2 && said.contains("cup 3") && said.contains("--accept-doubts"),
            "{said}"
        );
        assert_eq!(run_with(&format!("{words} --accept-doubts"), &*unsure).status, 0);
    }
}

/// The exit status, and each line of `analyze --table` with `#` for its fingerprint.
fn audited(table: impl Into<Vec<u8>>) -> (i32, Vec<String>) {
    let ran = run_with("water-sort analyze --table -", table);
    let masked = |line: &str| match line.split_once("w-") {
        Some((before, rest)) => format!("{before}#{}", &rest[32..]),
        None => line.into(),
    };
    (ran.status, ran.output.lines().map(masked).collect())
}

#[test]
fn a_table_comes_back_with_its_findings_and_no_formula() {
    let table = "Our levels\r\n\r\nName;Layout;Par\r\n=1+1;ABAB/BABA/-/-;-7\r\n;;\r\n\
                 typo;ABAB/BABB/-/-\r\n\"two;\r\nlines\";-/xyxy/yxyx/-\r\n\r\nagain;ABAB/BABA/-/-";
    let (status, lines) = audited(table);
    assert_eq!(status, 2);
    assert_eq!(
        lines[0],
        "Name;Layout;Par;row;status;pourhouse_par;score;grade;fingerprint;duplicate_of;reason;needs_luck"
    );
    assert_eq!(lines[1], "'=1+1;ABAB/BABA/-/-;-7;4;solved;7;1;easy;#;;;false");
    assert!(lines[2].starts_with("typo;ABAB/BABB/-/-;;6;invalid;;;;;;Each colour"), "{}", lines[2]);
    assert_eq!(lines[4], "lines\";'-/xyxy/yxyx/-;;7;solved;7;1;easy;#;4;;false");
    assert_eq!(lines[5], "again;ABAB/BABA/-/-;;9;solved;7;1;easy;#;4;;false");

    let once = run_with("water-sort analyze --table", "layout\n-/ABAB/BABA/-\n").output;
    assert_eq!(run_with("water-sort analyze --table", &*once).output, once);
    let without_luck = once.replace(",needs_luck", "").replace(",false", "");
    assert_eq!(run_with("water-sort analyze --table", &*without_luck).output, once);
}

#[test]
fn a_table_may_have_a_column_for_each_cup_in_any_encoding() {
    let header = "Tube 2\tTube 1\tTube 3\tTube 4\tTube 5\n";
    let marked = format!("{header}é,ß,é,ß\tß,é,ß,é\t-\tempty\t\n");
    for bytes in [utf16(&marked), format!("\u{feff}{marked}").into()] {
        let (status, lines) = audited(bytes);
        assert!(status == 0 && lines[0].starts_with('\u{feff}'));
        assert_eq!(lines[1], "é,ß,é,ß\tß,é,ß,é\t-\tempty\t\t2\tsolved\t7\t1\teasy\t#\t\t\tfalse");
    }
    let (_, lines) = audited(format!("{header}ABCA\tBCAB\tCABC\nABAB\tBABA\n"));
    assert!(lines[1].contains("solved\t10") && lines[2].contains("3 blank cells"), "{lines:?}");
    for refused in ["ABAB/BABA/-/-\n", "layout\n\"ABAB/BABA/-/-\nAB/BA/-\n", "layout,layout\n"] {
        assert_eq!(audited(refused), (2, Vec::new()), "{refused}");
    }
}

#[test]
fn a_table_may_give_a_goal() {
    let table = "Layout;Goal;Goal colors\nABAB/BABA/-/-;unmixed;\nABAB/BABA/-/-;;B\n\
                 ABAB/BABA/-/-;;B, A\n";
    let (status, lines) = audited(table);
    let pars: Vec<_> = lines[1..].iter().map(|line| line.split(';').nth(5).unwrap()).collect();
    assert_eq!((status, pars), (0, vec!["6", "6", "7"]));
}

#[test]
fn a_code_page_is_named_and_never_guessed() {
    for (name, label) in [("Уровень", "cp1251"), ("レベル", "shift_jis"), ("Crème", "latin1")]
    {
        let text = format!("name,layout\r\n{name},{BOARD}\r\n");
        let table = encoding_rs::Encoding::for_label(label.as_bytes()).unwrap().encode(&text).0;
        let ran = run_with("water-sort analyze --table", &*table);
        assert!(ran.status == 2 && ran.errors.contains("--encoding"), "{}", ran.errors);
        let ran = run_with(&format!("water-sort analyze --table --encoding {label}"), &*table);
        assert!(ran.output.starts_with('\u{feff}') && ran.output.contains(name), "{}", ran.output);
    }
    let ran = run_with("water-sort analyze --table --encoding klingon", "layout\n");
    assert!(ran.status == 2 && ran.errors.contains("No encoding is called klingon"));
}

#[test]
fn an_amount_comes_back_as_it_went_in() {
    let own = |cell: &str| audited(format!("note;layout\n{cell};{BOARD}")).1[1].clone();
    for cell in ["-5%", "+3", "-1,5 %", "-$20", "-1.5E-03", "--", "-"] {
        assert!(own(cell).starts_with(&format!("{cell};")), "{cell}");
    }
    for cell in ["-2+3", "+A1", "-SUM(A1)", "@A1", "=5", "-5%+cmd|x!A0"] {
        assert!(own(cell).starts_with(&format!("'{cell};")), "{cell}");
    }
}

#[test]
fn a_long_plan_is_written_as_a_table_that_reads_back_the_same() {
    let plan = r#"{"code": "a", "stages": [{"count": 140, "colors": 4},
        {"count": 3, "palette": "=a,b,c,d,e", "locked_cups": 1, "one_color_cups": 1, "spare_cups": 1}]}"#;
    let pack = run_with("water-sort pack -", format!("{plan}{}", " ".repeat(2 << 20))).json();
    let table = run_with("water-sort pack --csv -", plan).output;
    assert!(table.starts_with("\u{feff}number,"));
    let audit = run_with("water-sort analyze --table", table).output;
    assert_eq!(audit.lines().count(), 144);
    for (line, level) in audit.lines().skip(1).zip(pack["levels"].as_array().unwrap()) {
        let print = level["fingerprint"].as_str().unwrap();
        assert!(line.matches(print).count() == 2 && line.ends_with(",,,false"), "{line}");
    }
}
