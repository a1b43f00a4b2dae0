//! What a daily puzzle in public needs: today's date, a sealed series, and links that pick up
//! parameters on their way.

use std::collections::HashSet;

use jiff::tz::{Offset, TimeZone};
use jiff::{Timestamp, ToSpan, ZonedDateTime};
use serde_json::{Value, json};

use crate::client::{Client, GET, KINDS, act, assert_has, list, small};

const FORMATS: [&str; 3] = ["json", "svg", "png"];
const SECRET: &str = "--daily-secret=0123456789abcdef0123456789abcdef";

/// The time in a zone that is this many hours ahead of UTC.
fn now(hours: i8) -> ZonedDateTime {
    Timestamp::now().to_zoned_datetime(TimeZone::fixed(Offset::constant(hours)))
}

/// Runs `ask` again if midnight came meanwhile. Gives a time before it, and its result.
fn on_one_day<T>(hours: i8, ask: impl Fn(&ZonedDateTime) -> T) -> (ZonedDateTime, T) {
    let before = now(hours);
    let answer = ask(&before);
    if now(hours).date() == before.date() { (before, answer) } else { on_one_day(hours, ask) }
}

#[test]
fn today_is_the_date_in_the_time_zone_and_is_cached_until_its_midnight() {
    let client = Client::start();
    for (zone, hours) in [("", 0), ("pacific/kiritimati", 14), ("Etc/GMT+11", -11)] {
        for (kind, format) in
            KINDS.into_iter().flat_map(|kind| FORMATS.map(|format| (kind, format)))
        {
            let path = format!("/v1/{kind}/daily/today?format={format}&time_zone={zone}");
            let (now, (dated, today, unchanged)) = on_one_day(hours, |now| {
                let dated =
                    client.api.get(&format!("/v1/{kind}/daily/{}?format={format}", now.date()));
                let etag = format!("If-None-Match: {}", dated.header("etag").unwrap());
                (
                    dated,
                    client.api.get(&path),
                    client.api.send(&format!("GET {path}"), &[&etag], b""),
                )
            });
            assert_eq!((today.status, &today.body, unchanged.status), (200, &dated.body, 304));
            assert_eq!(today.header("cache-status"), Some("pourhouse; hit"));
            assert_eq!(dated.header("cache-control"), Some("public, max-age=86400"));
            let left = now.duration_until(&now.end_of_day().unwrap()).as_secs();
            for response in [&today, &unchanged] {
                let control = response.header("cache-control").unwrap();
                let seconds: i64 = control.split(['=', ',']).nth(2).unwrap().parse().unwrap();
                assert!((left - 120..=left).contains(&seconds), "{control}, with {left} s left");
            }
            if format == "json" {
                assert_eq!(today.ok()["date"], now.date().to_string());
            }
        }
    }
}

#[test]
fn a_time_zone_must_exist_and_does_not_move_a_named_date() {
    let client = Client::start();
    let level = client.get("jugs/daily/2027-03-01?time_zone=Asia/Tokyo");
    assert_eq!(
        (&level["date"], &level),
        (&json!("2027-03-01"), &client.get("jugs/daily/2027-03-01"))
    );
    for path in ["today?time_zone=Berlin", "today?time_zone=-05:00", "2027-03-01?time_zone=../UTC"]
    {
        client.refused(&format!("jugs/daily/{path}"), &GET, "invalid_input", "time_zone");
    }
}

#[test]
fn sealed_levels_are_frozen() {
    let client = Client::with_flags(&[SECRET]);
    let fingerprint = |path: &str| {
        let level = client.get(&format!("{path}&sealed=true&code=My-Site"));
        assert_has(&level, json!({"code": "my-site", "date": "2025-03-04", "sealed": true}));
        let kind = path.split('/').next().unwrap();
        client.post(&format!("{kind}/analyze"), &level["puzzle"])["fingerprint"].clone()
    };
    let paths = [
        "water-sort/daily/2025-03-04?generator=1",
        "water-sort/daily/2025-03-04?generator=2",
        "jugs/daily/2025-03-04?",
        "hypercups/daily/2025-03-04?",
    ];
    let frozen = [
        "w-04e683dfabca8b9925911ab8722a2e40",
        "w-972479eeb4dbb22da267e861aaeab196",
        "j-ae19947b2452b7cf0466a20a4c10e804",
        "h-d2fd4622f8ec5478e8d8fd04ae6ab7f2",
    ];
    assert_eq!(paths.map(fingerprint), frozen);
}

#[test]
fn a_sealed_series_rests_on_the_secret_and_the_code_and_leaves_the_open_one_alone() {
    let other = format!("--daily-secret={}", "b".repeat(32));
    let (one, other, open) =
        (Client::with_flags(&[SECRET]), Client::with_flags(&[&other]), Client::start());
    for kind in KINDS {
        let week = |client: &Client, query: &str| -> Vec<Value> {
            let level = |day| client.get(&format!("{kind}/daily/2025-03-0{day}?{query}"));
            (3..=5).map(|day| level(day)["puzzle"].clone()).collect()
        };
        let sealed = "sealed=true";
        let weeks = [
            week(&one, sealed),
            week(&one, ""),
            week(&other, sealed),
            week(&one, "sealed=true&code=a"),
        ];
        assert_eq!(weeks.iter().collect::<HashSet<_>>().len(), 4, "{kind}");
        assert_eq!(week(&open, "sealed=false"), weeks[1]);
        let path = format!("{kind}/daily/2025-03-04?sealed=true");
        open.refused(&path, &GET, "invalid_input", "sealed");
        for format in FORMATS {
            let path = format!("{path}&solution=true&format={format}");
            one.refused(&path, &GET, "invalid_input", "solution");
        }
    }
}

/// An open series of hypercups comes round again, and its past can be asked for.
#[test]
fn past_sealed_levels_do_not_come_round_in_order() {
    let client = Client::with_flags(&[SECRET]);
    let has_a_period = |sealed: bool| {
        let level = |week: i32| {
            let date = jiff::civil::date(2000, 1, 3) + week.weeks();
            client.get(&format!("hypercups/daily/{date}?sealed={sealed}"))["puzzle"].clone()
        };
        let mondays: Vec<Value> = (0..300).map(level).collect();
        (1..290).any(|period| mondays[period..][..10] == mondays[..10])
    };
    assert!(has_a_period(false) && !has_a_period(true));
}

#[test]
fn a_sealed_level_opens_when_its_date_begins_somewhere() {
    let client = Client::with_flags(&[SECRET]);
    for (kind, format) in KINDS.into_iter().flat_map(|kind| FORMATS.map(|format| (kind, format))) {
        let ask = |date: &dyn ToString| {
            let query = format!("sealed=true&format={format}&time_zone=Pacific/Kiritimati");
            client.send(&format!("{kind}/daily/{}?{query}", date.to_string()), &GET)
        };
        let (_, [today, latest, early]) =
            on_one_day(14, |now| [ask(&"today"), ask(&now.date()), ask(&(now.date() + 1.day()))]);
        assert_eq!((today.status, &today.body), (200, &latest.body));
        for early in [early, ask(&"9999-12-31")] {
            early.problem("not_yet", None);
            assert_eq!((early.status, early.header("cache-control")), (403, Some("no-store")));
        }
        for not_a_date in ["+9999-01-01", "%209999-01-01", "10000-01-01", "9999-02-30"] {
            ask(&not_a_date).problem("invalid_input", Some("date"));
        }
    }
}

#[test]
fn a_score_counts_the_undos_and_restarts_of_every_attempt() {
    let client = Client::start();
    for kind in KINDS {
        let puzzle = small(kind).0;
        let solution = client.post(&format!("{kind}/solve"), &puzzle);
        let (best, undo, restart) = (list(&solution["moves"]), act("undo"), act("restart"));
        let messy = [&best[0], &undo, &best[0], &undo, &best[0], &restart].into_iter().chain(best);
        for (moves, undos, restarts) in [(json!(best), 0, 0), (messy.cloned().collect(), 2, 1)] {
            let score =
                client.post(&format!("{kind}/score"), &json!({"puzzle": puzzle, "moves": moves}));
            assert_has(&score, json!({"stars": 3, "undos": undos, "restarts": restarts}));
        }
    }
}

#[test]
fn tracking_parameters_change_nothing_and_share_the_cached_answer() {
    let client = Client::start();
    let plain = client.send("jugs/daily/2027-03-01?code=a", &GET);
    let tracking = "utm_source=a&utm_source=b&utm_term=%FF&utm_id&fbclid=1&gclid=2";
    let tracked = client.send(&format!("jugs/daily/2027-03-01?{tracking}&code=a"), &GET);
    assert_eq!(
        (&tracked.body, tracked.header("cache-status")),
        (&plain.body, Some("pourhouse; hit"))
    );
    client.post(&format!("jugs/solve?{tracking}"), &small("jugs").0);
    client.refused("jugs/daily/2027-03-01?utm=a", &GET, "invalid_input", "utm");
}
