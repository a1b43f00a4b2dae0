//! Worksheets for one pupil, for a class, and of a teacher's own puzzles.

use std::collections::HashSet;

use pourhouse_tests::Api;
use serde_json::{Value, json};

use crate::{KINDS, between, check_image, draw, texts};

const KEY: &str = "<section class=\"key\">";

/// The puzzles on each pupil's page, and the answers in the key.
fn parts(sheet: &str) -> (Vec<Vec<&str>>, Vec<&str>) {
    let (front, key) = sheet.split_once(KEY).unwrap();
    let pages = between(front, "<section>", "</section>");
    let pages = pages.iter().map(|page| between(page, "<article>", "</article>")).collect();
    (pages, between(key, "<article", "</article>"))
}

fn moves(answer: &str) -> usize {
    answer.matches("<li>").count()
}

#[test]
fn a_sheet_holds_the_packs_puzzles_and_then_their_answers() {
    let api = Api::start();
    for kind in KINDS {
        let query = "count=4&code=harbour&min_moves=5&three_stars_extra=2&solution=true";
        let pack = api.get(&format!("/v1/{kind}/pack?{query}")).ok();
        let page = api.get(&format!("/v1/{kind}/sheet?{query}")).text();
        let (front, key) = page.split_once("<section class=\"key\">").unwrap();
        let (puzzles, answers) =
            (between(front, "<article>", "</article>"), between(key, "<article", "</article>"));
        assert_eq!((puzzles.len(), answers.len()), (4, 4));
        for (index, level) in pack["levels"].as_array().unwrap().iter().enumerate() {
            let picture = format!("<svg{}</svg>", between(puzzles[index], "<svg", "</svg>")[0]);
            check_image(&picture);
            let drawn = draw(&api, kind, level["puzzle"].clone(), json!([]));
            assert_eq!(texts(&picture, "desc"), texts(&drawn, "desc"));
            assert!(
                puzzles[index].contains(&format!("★★★ up to {} ", level["star_limits"]["three"]))
            );
            let again = between(answers[index], ">/v1/", "</a>")[0].replace("&amp;", "&");
            assert_eq!(api.get(&format!("/v1/{again}")).ok()["puzzle"], level["puzzle"]);
            let entries = between(answers[index], "<li>", "</li>");
            assert_eq!(level["fewest_moves"], entries.len());
            for (entry, step) in entries.iter().zip(level["moves"].as_array().unwrap()) {
                check_key_entry(kind, entry, step);
            }
        }
        let keyless = api.get(&format!("/v1/{kind}/sheet?count=4&solution=false&code=a")).text();
        assert_eq!((keyless.matches("<svg").count(), keyless.matches("<li>").count()), (4, 0));
    }
}

fn check_key_entry(kind: &str, entry: &str, step: &Value) {
    let numbers = |separator| entry.split(separator).map(|n: &str| n.parse::<u64>().unwrap() - 1);
    match kind {
        "jugs" => {
            let after = step["after"].to_string().replace(',', ", ");
            let text = step["text"].as_str().unwrap();
            assert_eq!(entry, format!("{text} ({})", after.trim_matches(['[', ']'])));
        }
        "water-sort" => {
            assert_eq!(
                json!(numbers(" → ").collect::<Vec<_>>()),
                json!([step["from"], step["to"]])
            );
        }
        _ => {
            let listed = entry.split(", ").flat_map(|run| {
                let (first, last) = run.split_once('–').unwrap_or((run, run));
                first.parse::<u64>().unwrap() - 1..last.parse().unwrap()
            });
            let turned = step["cups"].as_array().unwrap().iter().map(|cup| cup.as_u64().unwrap());
            assert_eq!(listed.collect::<HashSet<_>>(), turned.collect());
        }
    }
}

#[test]
fn a_sheet_says_how_to_make_it_again() {
    let api = Api::start();
    for (code, caching) in
        [("", "no-store"), ("%3Cblink%3E%22%26%00%2B+x", "public, max-age=86400")]
    {
        let first = api.get(&format!("/v1/jugs/sheet?jugs=3&time_limit_ms=9000&code={code}"));
        assert_eq!(first.header("cache-control"), Some(caching));
        assert!(first.header("content-security-policy").unwrap().starts_with("default-src 'none'"));
        let page = first.text();
        assert!(!page.contains("<blink") && !page.contains('\0'));
        let query = between(&page, "href=\"", "\"")[0].replace("&amp;", "&");
        assert!(query.ends_with("&jugs=3"), "{query}");
        assert_eq!(api.get(&format!("/v1/jugs/sheet{query}")).text(), page);
    }
}

#[test]
fn a_sheet_takes_what_a_pack_takes() {
    let api = Api::start();
    let document = api.get("/openapi.json").ok();
    for kind in KINDS {
        let names = |verb: &str| {
            let parameters = &document["paths"][format!("/v1/{kind}/{verb}")]["get"]["parameters"];
            parameters.as_array().unwrap().iter().map(|one| one["name"].clone()).collect::<Vec<_>>()
        };
        assert!(names("pack").iter().all(|name| names("sheet").contains(name)));
        api.get(&format!("/v1/{kind}/sheet?count=101")).problem("over_limit", Some("count"));
    }
    let longest = "code=a&max_cups=50&max_sides=12&min_moves=300&time_limit_ms=10000&count=100";
    let page = api.get(&format!("/v1/hypercups/sheet?{longest}")).text();
    assert_eq!(page.matches("<svg").count(), 100);
    assert!(page.len() < 3 << 20, "{} bytes", page.len());
}

#[test]
fn each_pupil_gets_other_puzzles_of_like_length_with_room_and_no_way_to_the_key() {
    let api = Api::start();
    for kind in KINDS {
        let sheet = api.get(&format!("/v1/{kind}/sheet?copies=30&code=harbour")).text();
        let (pages, answers) = parts(&sheet);
        let (count, puzzles) = (pages[0].len(), pages.concat());
        assert_eq!((pages.len(), puzzles.len(), answers.len()), (30, 30 * count, 30 * count));
        assert_eq!(count, 4, "{kind}");
        let alike = |puzzle: &&str| {
            between(puzzle, "<h2>", "</h2>")[0].split_once("</span>").unwrap().1.to_owned()
                + between(puzzle, "<desc>", "</desc>")[0]
        };
        assert_eq!(puzzles.iter().map(alike).collect::<HashSet<_>>().len(), puzzles.len());
        for (puzzle, answer) in puzzles.iter().zip(&answers) {
            assert!(puzzle.matches("<hr>").count() >= moves(answer));
        }
        let totals = answers.chunks(count).map(|page| page.iter().map(|one| moves(one)).sum());
        let totals: Vec<usize> = totals.collect();
        let (least, most) = (totals.iter().min().unwrap(), totals.iter().max().unwrap());
        assert!(most - least <= (least / 8).max(2), "{kind}: {totals:?}");

        let keyless = api.get(&format!("/v1/{kind}/sheet?copies=30&code=harbour&solution=false"));
        let front = sheet.split_once(KEY).unwrap().0;
        assert_eq!(keyless.text(), format!("{front}</body></html>"));
        assert!(["harbour", "href", "/v1", "code="].iter().all(|clue| !front.contains(clue)));

        let again = between(&sheet, "href=\"", "\"")[0].replace("&amp;", "&");
        assert_eq!(again, format!("?code=harbour&copies=30&count={count}"));
        assert_eq!(api.get(&format!("/v1/{kind}/sheet{again}")).text(), sheet);
        let last = between(answers[answers.len() - 1], ">/v1/", "</a>")[0];
        assert_eq!(
            api.get(&format!("/v1/{last}")).ok()["fewest_moves"],
            moves(answers[answers.len() - 1])
        );
    }
}

#[test]
fn pages_of_one_puzzle_are_alike_too() {
    let api = Api::start();
    for (kind, most_apart) in [("jugs", 0), ("water-sort", 2), ("hypercups", 1)] {
        let sheet = api.get(&format!("/v1/{kind}/sheet?copies=30&count=1&code=a")).text();
        let lengths: Vec<usize> = parts(&sheet).1.into_iter().map(moves).collect();
        let apart = lengths.iter().max().unwrap() - lengths.iter().min().unwrap();
        assert!(lengths.len() == 30 && apart <= most_apart, "{kind}: {lengths:?}");
    }
}

#[test]
fn the_pages_for_a_code_are_frozen() {
    let api = Api::start();
    let codes = KINDS.map(|kind| {
        let sheet = api.get(&format!("/v1/{kind}/sheet?copies=3&count=2&code=a")).text();
        between(&sheet, "href=\"generate?code=", "\"").join(" ")
    });
    assert_eq!(
        codes,
        [
            "rdxb-rgxx bb95-w696 jvbf-m68z tzwr-8nqc kbs9-ns97 9zvs-vmbf",
            "9zvs-vmbf kbs9-ns97 hhpg-2fb7 qx6w-kvgg bb95-w696 scc2-nrrb",
            "9zvs-vmbf 83t5-2mmm hhpg-2fb7 jvbf-m68z qx6w-kvgg bb95-w696"
        ]
    );
}

#[test]
fn a_class_gets_fewer_puzzles_each_if_few_exist_or_else_a_refusal() {
    let api = Api::start();
    let get = |query| api.get(&format!("/v1/hypercups/sheet?code=a&{query}"));
    assert_eq!(parts(&get("copies=120").text()).0[0].len(), 1);
    let detail = get("copies=30&count=10").problem("no_such_puzzle", Some("copies"));
    assert!(detail.contains("only 213 different puzzles, and 30 pages of 10 need 300"), "{detail}");
    get("copies=300").problem("no_such_puzzle", Some("copies"));
    get("copies=0").problem("invalid_input", Some("copies"));
    get("copies=41&count=10").problem("over_limit", Some("copies"));
    get("copies=9007199254740991").problem("over_limit", Some("copies"));
    get("copies=30&min_moves=900").problem("no_such_puzzle", Some("min_moves"));
}

#[test]
fn own_puzzles_keep_their_order_and_an_impossible_one_does_not_show() {
    let api = Api::start();
    let jugs = |first, second, target| json!({"capacities": [first, second], "target": target});
    let puzzles = [jugs(5, 3, 4), jugs(5, 3, 2), jugs(7, 5, 6), jugs(6, 4, 3)];
    let sheet = |query| api.post(&format!("/v1/jugs/sheet{query}"), &json!({"puzzles": puzzles}));
    let lengths = |sheet: &str| parts(sheet).1.into_iter().map(moves).collect::<Vec<_>>();
    let one = sheet("").text();
    assert_eq!(lengths(&one), [6, 2, 10, 0]);
    let (pages, answers) = parts(&one);
    assert!(pages[0].iter().all(|one| one.matches("<hr>").count() == 12 && !one.contains('★')));
    let reason = &api.post("/v1/jugs/solve", &puzzles[3]).ok()["reason"]["text"];
    assert!(answers[3].contains(reason.as_str().unwrap()));
    assert_eq!(lengths(&sheet("?copies=2").text()), [6, 2, 10, 0]);
    sheet("?copies=3").problem("invalid_input", Some("copies"));
}

#[test]
fn own_puzzles_are_refused_by_their_place() {
    let api = Api::start();
    let sheet = |puzzles| api.post("/v1/hypercups/sheet", &json!({"puzzles": puzzles}));
    let good = json!({"cups": 4, "flips": 2});
    sheet(json!([])).problem("invalid_input", Some("puzzles"));
    sheet(json!(vec![&good; 401])).problem("over_limit", Some("puzzles"));
    sheet(json!([good, {"cups": 4, "flips": 0}]))
        .problem("invalid_input", Some("puzzles[1].flips"));
    sheet(json!([{"cups": 1001, "flips": 1}])).problem("over_limit", Some("puzzles[0].cups"));
    let long = json!({"cups": 1, "flips": 1, "sides": 2000, "goal": 1001});
    sheet(json!([good, long])).problem("over_limit", Some("puzzles[1]"));
    let large = json!({"cups": 1000, "flips": 1000});
    assert!(sheet(json!(vec![large; 30])).problem("over_limit", Some("puzzles")).contains("MiB"));
}

#[test]
fn a_sheet_explains_special_cups_and_own_labels_as_text() {
    let api = Api::start();
    let board = json!({"cups": [["<b>x", "y z"], ["y z", "<b>x"], [], []], "capacity": 2,
        "special_cups": [{"cup": 0, "hidden": [0]}, {"cup": 3, "gives": false}]});
    let sheet = |query| {
        api.post(&format!("/v1/water-sort/sheet{query}"), &json!({"puzzles": [board]})).text()
    };
    let plain = sheet("");
    assert!(plain.contains("<p>A layer marked ? is hidden until it is uncovered. Cup 4: nothing"));
    assert!(plain.contains("&lt;b&gt;x</text>") && !plain.contains("<b>x"));
    assert!(plain.contains("hidden &lt;b&gt;x, y z"));
    assert!(sheet("?show_hidden=false").contains("hidden, y z"));
}

#[test]
fn a_sheet_without_its_key_is_given_a_code_for_it() {
    let api = Api::with_flags(&["--path-prefix=/games"]);
    for query in ["solution=false&count=2", "code=&solution=false&count=2"] {
        let sent = api.get(&format!("/v1/jugs/sheet?{query}"));
        assert_eq!((sent.status, sent.header("cache-control")), (307, Some("no-store")));
        let address = sent.header("location").unwrap();
        assert!(address.starts_with("/games/v1/jugs/sheet?solution=false&count=2&code="));
        let with_key = api.get(&address.replace("solution=false&", "")).text();
        let front = with_key.split_once(KEY).unwrap().0;
        assert_eq!(api.get(address).text(), format!("{front}</body></html>"));
    }
}

#[test]
fn every_side_of_paper_says_whose_it_is_and_which_key_fits() {
    let api = Api::start();
    let sheet = |code| api.get(&format!("/v1/jugs/sheet?copies=2&count=15&code={code}")).text();
    let marks = |sheet: &str| -> HashSet<String> {
        between(sheet, "class=\"set\">Set ", "<").iter().map(|mark| mark[..4].into()).collect()
    };
    let text = sheet("a");
    assert!(marks(&text).len() == 1 && marks(&text) != marks(&sheet("b")));
    for (pupil, section) in (1..).zip(between(&text, "<section>", "</section>")) {
        let sides: Vec<_> = section.split("class=\"side\"").skip(1).collect();
        assert!(sides.len() > 2);
        for (number, side) in (1..).zip(&sides) {
            assert!(side.contains(&format!("page {number} of {}", sides.len())));
            assert!(side.contains(&format!("Sheet {pupil}<")));
        }
    }
    let key = text.split_once(KEY).unwrap().1;
    assert!(key.split("class=\"side\"").skip(1).all(|side| side.contains(">Sheet ")));

    let long = json!({"puzzles": [{"capacities": [200, 199], "target": 100}]});
    let text = api.post("/v1/jugs/sheet", &long).text();
    let (pages, answers) = parts(&text);
    assert!(pages[0].len() > 1 && answers.len() > 1);
    assert_eq!(answers.into_iter().map(moves).sum::<usize>(), 396);
}

#[test]
fn a_class_of_the_longest_hypercups_keeps_within_a_servers_memory() {
    let api = Api::with_flags(&["--search-mib=16"]);
    let query = "copies=100&count=4&max_cups=50&max_sides=12&min_moves=150";
    api.get(&format!("/v1/hypercups/sheet?{query}")).problem("out_of_memory", None);
}
