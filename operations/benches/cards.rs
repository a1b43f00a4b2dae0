//! Times cards through `call`: `cargo bench --bench cards`.

use std::time::{Duration, Instant};

use pourhouse_core::water_sort::Flavour;
use serde_json::{Value, json};

const CARD: &str = "format=png&stars=2&moves_made=20";
const DAYS: usize = 140;

fn main() {
    for (kind, lang) in
        [("water-sort", "en"), ("water-sort", "ja"), ("jugs", "en"), ("hypercups", "en")]
    {
        daily(kind, lang);
    }
    let flavours: Vec<&str> = Flavour::known().map(|flavour| flavour.name).collect();
    let cup = |first: usize| flavours.iter().cycle().skip(first).take(24).collect::<Vec<_>>();
    let board = json!({"cups": (0..52).map(cup).collect::<Vec<_>>(), "empty_cups": 4});
    let hypercups = json!({"cups": 1000, "flips": 7, "sides": 24});
    for (name, kind, puzzle) in
        [("1,248 layers", "water-sort", board), ("1,000 hypercups", "hypercups", hypercups)]
    {
        let (time, png) = (0..3).map(|_| drawn(kind, &puzzle, "en")).min().unwrap();
        println!("{name}: {time:.0?}, {} KB", png.len() / 1000);
    }
}

/// Each day's card is timed from its puzzle, and with the making of its level.
fn daily(kind: &str, lang: &str) {
    let (mut alone, mut whole, mut largest) = (Vec::new(), Vec::new(), 0);
    for day in 0..DAYS {
        let daily = format!("/v1/{kind}/daily/2027-{:02}-{:02}", 1 + day / 28, 1 + day % 28);
        let level: Value = serde_json::from_slice(&timed("GET", &daily, "").1).unwrap();
        alone.push(drawn(kind, &level["puzzle"], lang).0);
        let (time, png) = timed("GET", &format!("{daily}?{CARD}&lang={lang}"), "");
        whole.push(time);
        largest = largest.max(png.len());
    }
    let [alone, whole] = [alone, whole].map(|mut times| {
        times.sort();
        format!("median {:.1?}, worst {:.1?}", times[DAYS / 2], times[DAYS - 1])
    });
    println!("{kind} in {lang}: {alone}; with its level {whole}; at most {} KB", largest / 1000);
}

fn drawn(kind: &str, puzzle: &Value, lang: &str) -> (Duration, Vec<u8>) {
    let body = json!({"puzzle": puzzle}).to_string();
    timed("POST", &format!("/v1/{kind}/draw?{CARD}&lang={lang}"), &body)
}

fn timed(method: &str, address: &str, body: &str) -> (Duration, Vec<u8>) {
    let began = Instant::now();
    let response = pourhouse_operations::call(method, address, body.as_bytes());
    assert_eq!(response.status, 200, "{address}");
    (began.elapsed(), response.body)
}
