//! Cards, read back by a PNG decoder, and the previews of links that lead to them.

use std::collections::HashSet;
use std::io::Cursor;

use pourhouse_tests::{Api, Response, escaped};
use serde_json::{Value, json};

use crate::{KINDS, between};

const GOLD: [u8; 3] = [0xff, 0xc9, 0x33];

/// The pixels of a card, which must be small enough for every chat.
#[track_caller]
fn card(response: Response) -> Vec<[u8; 3]> {
    assert_eq!(response.header("content-type"), Some("image/png"), "{:.300}", response.text());
    assert!(response.body.len() < 300_000, "{} bytes", response.body.len());
    let mut reader = png::Decoder::new(Cursor::new(&response.body)).read_info().unwrap();
    assert_eq!(reader.info().size(), (1200, 630));
    let mut pixels = vec![[0; 3]; 1200 * 630];
    reader.next_frame(pixels.as_flattened_mut()).unwrap();
    pixels
}

fn count(card: &[[u8; 3]], colour: [u8; 3]) -> usize {
    card.iter().filter(|&&pixel| pixel == colour).count()
}

/// The part that shows the puzzle.
fn stall(card: &[[u8; 3]]) -> Vec<&[[u8; 3]]> {
    card.chunks(1200).map(|row| &row[440..]).collect()
}

fn drawn(api: &Api, kind: &str, puzzle: &Value, query: &str) -> Vec<[u8; 3]> {
    card(api.post(&format!("/v1/{kind}/draw?format=png&{query}"), &json!({"puzzle": puzzle})))
}

#[test]
fn a_levels_card_shows_its_puzzle_as_draw_does() {
    let api = Api::start();
    let routes = KINDS.map(|kind| [(kind, "generate"), (kind, "daily/2027-03-02")]).concat();
    for (kind, route) in routes.into_iter().chain([("water-sort", "levels/7")]) {
        let path = format!("/v1/{kind}/{route}?code=a");
        let (level, own) = (api.get(&path).ok(), card(api.get(&format!("{path}&format=PNG"))));
        assert!(stall(&own) == stall(&drawn(&api, kind, &level["puzzle"], "")), "{path}");
        for flavour in level["palette"].as_array().into_iter().flatten() {
            let rgb = u32::from_str_radix(&flavour["hex"].as_str().unwrap()[1..], 16).unwrap();
            let [_, rgb @ ..] = rgb.to_be_bytes();
            assert!(count(&own, rgb) > 2000, "{path} lacks {flavour}");
        }
    }
    card(api.post("/v1/jugs/graph?format=png", &json!({"capacities": [5, 3], "target": 4})));
}

#[test]
fn a_result_and_a_language_change_the_words() {
    let api = Api::start();
    let with =
        |query: &str| card(api.get(&format!("/v1/jugs/daily/2027-03-01?format=png&{query}")));
    let gold = [0, 1, 2, 3].map(|stars| count(&with(&format!("stars={stars}")), GOLD));
    assert!(gold[0] == 0 && gold.windows(2).all(|pair| pair[1] > pair[0] + 3000), "{gold:?}");
    let queries = ["", "moves_made=4", "moves_made=5", "lang=es", "lang=pt", "lang=de", "lang=ja"];
    assert_eq!(HashSet::from(queries.map(with)).len(), queries.len());
}

#[test]
fn a_card_does_not_depend_on_hidden_layers() {
    let api = Api::start();
    let hidden = json!([{"cup": 0, "hidden": [0, 1]}, {"cup": 1, "hidden": [0, 1]}]);
    let [one, other] = ["AABB/BBAA/-/-", "ABBB/ABAA/-/-"]
        .map(|layout| json!({"layout": layout, "special_cups": hidden}));
    let with = |puzzle, query| drawn(&api, "water-sort", puzzle, query);
    assert!(with(&one, "") == with(&other, ""));
    assert!(with(&one, "show_hidden=true") != with(&other, "show_hidden=true"));
}

#[test]
fn the_largest_puzzles_have_cards() {
    let api = Api::start();
    let flavours = api.get("/v1/water-sort/flavours").ok();
    let name = |layer: usize| flavours["flavours"][layer % 26]["name"].clone();
    let cups: Vec<Vec<Value>> = (0..52).map(|cup| (cup..cup + 24).map(name).collect()).collect();
    drawn(&api, "water-sort", &json!({"cups": cups, "empty_cups": 4}), "");
    drawn(&api, "hypercups", &json!({"cups": 1000, "flips": 7, "sides": 12}), "");
    drawn(&api, "jugs", &json!({"capacities": vec![1_000_000; 8], "target": 77}), "lang=ja");
}

#[test]
fn a_card_is_of_one_position_and_only_a_card_has_a_result() {
    let api = Api::start();
    for (path, field) in [
        ("jugs/daily/today?format=png&solution=true", "solution"),
        ("water-sort/draw?layout=AB/BA/-&format=png&steps=true", "steps"),
        ("jugs/daily/today?stars=3", "stars"),
        ("water-sort/draw?layout=AB/BA/-&moves_made=3", "moves_made"),
        ("water-sort/draw?layout=AB/BA/-&format=json", "format"),
    ] {
        api.get(&format!("/v1/{path}")).problem("invalid_input", Some(field));
    }
}

/// The value of one of the page's Open Graph tags.
fn tag(page: &Response, name: &str) -> String {
    let opening = format!("<meta property=\"og:{name}\" content=\"");
    between(&page.text(), &opening, "\"").concat().replace("&amp;", "&")
}

fn image_of(api: &Api, address: &str, more: &str) -> String {
    let image = tag(&api.get(&format!("/?card={}{more}", escaped(address))), "image");
    image.strip_prefix("http://test").unwrap().into()
}

#[test]
fn a_shared_link_unfurls_with_its_puzzles_card() {
    let api = Api::start();
    let draw =
        |kind: &str, puzzle: Value| format!("{kind}/draw?puzzle={}", escaped(&puzzle.to_string()));
    let mixed = json!({"each": [{"sides": 3}, {"sides": 4}], "flips": 1});
    let board = json!({"layout": "ABAB/BABA/-", "capacity": 4, "rules": "ball"});
    for (address, route) in [
        ("stall/7?code=a+%26+b", "water-sort/levels/7?code=a+%26+b".into()),
        ("stall/carnival/7", "water-sort/levels/7?generator=2".into()),
        ("stall/daily/2027-03-01?generator=2", "water-sort/daily/2027-03-01?generator=2".into()),
        ("stall/make?colors=3&code=a", "water-sort/generate?colors=3&code=a".into()),
        (
            "stall/custom?layout=ABAB/BABA/-&capacity=4&rules=ball&extra_cups=2",
            draw("water-sort", board.clone()),
        ),
        ("stall/solve?layout=ABAB/BABA/-&rules=ball", draw("water-sort", board)),
        ("jugs/daily/2027-03-01?unit=pint", "jugs/daily/2027-03-01?unit=pint".into()),
        ("jugs?capacities=5,3&target=4", draw("jugs", json!({"capacities": [5, 3], "target": 4}))),
        (
            "hypercups?cups=5&flips=2&sides=3",
            draw("hypercups", json!({"cups": 5, "flips": 2, "sides": 3})),
        ),
        (&draw("hypercups", mixed.clone()).replace("draw", "custom"), draw("hypercups", mixed)),
    ] {
        let shared = card(api.get(&image_of(&api, address, "&stars=2&card_lang=de-AT&fbclid=1")));
        assert!(
            shared == card(api.get(&format!("/v1/{route}&format=png&stars=2&lang=de"))),
            "{address}"
        );
    }
}

#[test]
fn a_link_to_no_puzzle_that_can_be_drawn_has_the_usual_card() {
    let api = Api::start();
    let usual = image_of(&api, "", "");
    card(api.get(&usual));
    assert_eq!(tag(&api.get("/"), "image"), format!("http://test{usual}"));
    for address in
        ["stall/stars?total=7", "stall/solve?layout=A?/B?/-", "jugs/daily/../x", "\"><script>"]
    {
        assert_eq!(image_of(&api, address, "&stars=3"), usual, "{address}");
    }
    let page = api.get(&format!("/?card={0}&card_lang={0}", escaped("stall/1?code=\"><b>")));
    assert!(!page.text().contains("<b>"));
}

#[test]
fn a_preview_keeps_a_sealed_level_back() {
    let api = Api::with_flags(&["--daily-secret=0123456789abcdef0123456789abcdef"]);
    let get = |date| api.get(&image_of(&api, &format!("stall/daily/{date}?sealed=true"), ""));
    get("9999-01-01").problem("not_yet", None);
    let open = card(api.get("/v1/water-sort/daily/2025-03-03?format=png"));
    assert!(stall(&card(get("2025-03-03"))) != stall(&open));
}

#[test]
fn a_previews_addresses_are_those_before_the_proxy() {
    let api = Api::with_flags(&["--path-prefix=/puzzles"]);
    let headers = ["X-Forwarded-Proto: https", "X-Forwarded-Host: site.example:8443"];
    for path in ["/", "/puzzles/"] {
        let page = api.send(&format!("GET {path}?card=stall/7&utm_source=a"), &headers, b"");
        let base = "https://site.example:8443/puzzles";
        assert_eq!(tag(&page, "image"), format!("{base}/v1/water-sort/levels/7?format=png"));
        assert_eq!(tag(&page, "url"), format!("{base}/?card=stall/7"));
        assert_eq!(page.header("cache-control"), Some("no-cache"));
    }
    let page = api.send("GET /", &["X-Forwarded-Host: a.example/\"x"], b"");
    assert_eq!(tag(&page, "url"), "/puzzles/");
}
