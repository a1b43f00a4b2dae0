//! The daily jugs and hypercups. Users store dates: if a pin fails, mend the code.

use std::collections::HashMap;
use std::fmt::Display;

use pourhouse_core::{Budget, Code, Error, Level, Puzzle, fingerprint, hypercups, jugs};
use sha2::{Digest, Sha256};
use time::{Date, Month};

use crate::code;

type Daily<P, D> = fn(&Code, &str, &Budget) -> Result<Level<P, D>, Error>;

/// From a Monday, over two new years and a leap day.
fn levels<P: Puzzle, D>(daily: Daily<P, D>, code: &Code, count: usize) -> Vec<Level<P, D>> {
    let first = Date::from_calendar_date(2027, Month::March, 1).unwrap().to_julian_day();
    let level = |day| {
        let (year, month, day) = Date::from_julian_day(day).unwrap().to_calendar_date();
        daily(code, &format!("{year}-{:02}-{day:02}", month as u8), &Budget::default()).unwrap()
    };
    (first..).take(count).map(level).collect()
}

fn check_series<P: Puzzle + Display, D>(daily: Daily<P, D>, first_week: [&str; 7], digest: &str) {
    let series = [Code::classic(), code("my-site")].map(|code| levels(daily, &code, 112 * 7));
    for levels in &series {
        for week in levels.chunks(7) {
            assert!(week.is_sorted_by(|one, next| one.moves.len() < next.moves.len()));
        }
        let mut last_seen = HashMap::new();
        for (day, level) in levels.iter().enumerate() {
            let print = fingerprint(&level.puzzle, &Budget::default()).unwrap().to_string();
            assert!(last_seen.insert(print, day).is_none_or(|before| day - before >= 365), "{day}");
        }
    }
    let [classic, own] =
        series.map(|levels| levels.iter().map(|one| one.puzzle.to_string()).collect::<Vec<_>>());
    assert!(classic.iter().zip(&own).filter(|(one, other)| one == other).count() < 80);
    let made = format!("{:x}", Sha256::digest([&classic[..], &own].concat().join("\n")));
    assert_eq!((&classic[..7], &made[..16]), (&first_week.map(String::from)[..], digest));
    for date in ["0000-01-01", "9999-12-31"] {
        daily(&Code::classic(), date, &Budget::default()).unwrap();
    }
}

#[test]
fn daily_jugs_rise_each_week_never_repeat_in_a_year_and_are_frozen() {
    let week = [
        "0/12 0/5 -> 2",
        "0/20 0/17 0/10 -> 4",
        "0/19 0/7 0/4 -> 9",
        "0/20 0/17 0/11 -> 16",
        "0/18 0/14 0/13 -> 16",
        "0/16 0/15 0/5 -> 8",
        "0/20 0/17 0/10 -> 19",
    ];
    check_series(jugs::daily_level, week, "5119ad66bdb3b28a");
}

#[test]
fn daily_hypercups_rise_each_week_never_repeat_in_a_year_and_are_frozen() {
    let week = [
        "7 x 0->1/2, flips 3",
        "6 x 0->1/3, flips 4",
        "13 x 0->1/3, flips 2",
        "11 x 0->2/5, flips 8",
        "11 x 0->2/6, flips 4",
        "13 x 0->3/5, flips 9",
        "8 x 0->2/6, flips 7",
    ];
    check_series(hypercups::daily_level, week, "982e94bda0aeded4");
}
