//! Pictures that an `<img>` can fetch.

use pourhouse_tests::{Api, escaped};
use serde_json::json;

use crate::{KINDS, draw, steps, svg};

#[test]
fn a_level_and_a_puzzle_in_an_address_are_drawn_as_the_post_draws_them() {
    let api = Api::start();
    let picture = |address: &str| {
        let response = api.get(address);
        assert_eq!(response.header("cache-control"), Some("public, max-age=86400"), "{address}");
        svg(response)
    };
    let routes = KINDS.map(|kind| [(kind, "generate"), (kind, "daily/2027-03-02")]).concat();
    for (kind, route) in routes.into_iter().chain([("water-sort", "levels/7")]) {
        let address = format!("/v1/{kind}/{route}?code=a");
        let level = api.get(&format!("{address}&solution=true")).ok();
        let (puzzle, moves) = (&level["puzzle"], &level["moves"]);
        let start = draw(&api, kind, puzzle.clone(), json!([]));
        let solved = svg(steps(&api, kind, puzzle, moves.as_array().unwrap()));
        assert_eq!(picture(&format!("{address}&format=svg")), start);
        assert_eq!(picture(&format!("{address}&format=svg&solution=true")), solved);

        let address = format!("/v1/{kind}/draw?puzzle={}", escaped(&puzzle.to_string()));
        assert_eq!(picture(&address), start);
        let moves = escaped(&moves.to_string());
        assert_eq!(picture(&format!("{address}&moves={moves}&steps=true")), solved);
    }
    assert_eq!(
        picture("/v1/water-sort/draw?layout=ABAB/BABA/-/-"),
        draw(&api, "water-sort", json!({"layout": "ABAB/BABA/-/-"}), json!([]))
    );
    assert_eq!(api.get("/v1/jugs/generate?format=svg").header("cache-control"), Some("no-store"));
}

#[test]
fn a_fault_in_an_address_names_its_parameter() {
    let api = Api::start();
    let jugs = escaped(r#"{"capacities": [5, 3], "target": 4}"#);
    for (address, field) in [
        ("jugs/draw".into(), "puzzle"),
        ("jugs/draw?puzzle=%7Bcapacities".into(), "puzzle"),
        ("jugs/draw?layout=AB".into(), "layout"),
        (format!("jugs/draw?puzzle={}", jugs.replace("%5B5", "%5Btrue")), "puzzle.capacities[0]"),
        (format!("jugs/draw?puzzle={jugs}&moves=%5B1%5D"), "moves[0]"),
        ("water-sort/draw?layout=AB&puzzle=%7B%7D".into(), "puzzle"),
        ("water-sort/draw?layout=AAB/BBB/-".into(), "layout"),
        ("jugs/generate?format=gif".into(), "format"),
        ("jugs/daily/2027-02-29".into(), "date"),
        ("hypercups/daily/2027-03-01?generator=1".into(), "generator"),
    ] {
        api.get(&format!("/v1/{address}")).problem("invalid_input", Some(field));
    }
}
