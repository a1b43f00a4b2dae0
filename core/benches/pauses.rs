//! The longest that work goes without a look at its budget, on the worst inputs that we know.

#[path = "../tests/common/mod.rs"]
mod common;

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use pourhouse_core::hypercups::{self, Hypercups};
use pourhouse_core::jugs::{self, Jugs};
use pourhouse_core::water_sort::{self, Board, Rules, Spec};
use pourhouse_core::{Budget, Code, Generator, MoveRange, Puzzle, pack, solve};

/// Prints the two longest gaps, and the last, which includes freeing the work's memory.
fn gaps<T>(name: &str, work: impl FnOnce(&Budget) -> T) {
    let start = Instant::now();
    let record = Arc::new(Mutex::new((start, [Duration::ZERO; 2])));
    let shared = record.clone();
    let budget = Budget::default().stopped_by(move || {
        let (last, longest) = &mut *shared.lock().unwrap();
        let now = Instant::now();
        longest[0] = longest[0].max(now - std::mem::replace(last, now));
        longest.sort();
        now - start > Duration::from_secs(1)
    });
    let _kept = work(&budget);
    let (last, [second, longest]) = *record.lock().unwrap();
    println!("| {name} | {longest:.1?} | {second:.1?} | {:.1?} |", last.elapsed());
}

fn solving(name: &str, puzzle: impl Puzzle) {
    gaps(name, |budget| solve(&puzzle, budget));
}

fn making(name: &str, settings: &impl Generator) {
    gaps(name, |budget| pack(settings, &Code::classic(), 20, budget));
}

fn boards() {
    for (colors, layers, empty) in [(32, 4, 2), (34, 4, 3), (48, 4, 3), (20, 6, 3), (48, 16, 16)] {
        for rules in [Rules::Water, Rules::Ball] {
            let board = common::deal(colors, layers, empty, rules, 1);
            solving(&format!("{colors}, {layers}, {empty}, {rules:?}"), board);
        }
    }
    for (colors, rules) in [(3, Rules::Water), (3, Rules::Ball), (48, Rules::Ball)] {
        let merged = |c: char| {
            if c.is_alphabetic() && colors == 3 { (b'A' + c as u8 % 3).into() } else { c }
        };
        let layout: String = common::layout(48, 16, 16, 1).chars().map(merged).collect();
        let mut spec = Spec::default();
        (spec.layout, spec.rules) = (Some(layout.as_str()), rules);
        solving(&format!("64 like cups, {colors} colours, {rules:?}"), Board::new(&spec).unwrap());
        spec.capacities = Some((0..64).map(|cup: u64| (64 - cup).clamp(2, 16)).collect());
        solving(
            &format!("64 unlike cups, {colors} colours, {rules:?}"),
            Board::new(&spec).unwrap(),
        );
    }
}

fn main() {
    println!("| Work | Longest gap | Second longest | After the last look |\n|---|---|---|---|");
    boards();
    let eight = "0/997 0/991 0/983 0/977 0/971 0/967 0/953 0/947 -> [1 2 3 4 5 6 7 0]";
    for text in ["0/1000000 0/999999 -> 500000", "0/9000 0/8999 0/8998 -> 4500", eight] {
        solving(text, text.parse::<Jugs>().unwrap());
    }
    let like = [
        "200000 x 0->1/2, flips 20",
        "200000 x 0->1/2, flips 200000",
        "21 x 0->9000/9999, flips 20",
    ];
    for text in like {
        solving(text, text.parse::<Hypercups>().unwrap());
    }
    for flips in [1, 999, 1000] {
        let cups: String =
            (2..=1000).chain([7]).map(|sides| format!("0->{}/{sides} ", sides - 1)).collect();
        let puzzle: Hypercups = format!("{cups}, flips {flips}").parse().unwrap();
        solving(&format!("1,000 unlike hypercups, flips {flips}"), puzzle);
    }
    for (count, largest, moves) in [(3, 20, 4), (2, 100, 4), (3, 100, 90)] {
        let mut settings = jugs::Settings::default();
        (settings.jugs, settings.max_capacity) = (Some(count), Some(largest));
        settings.moves = MoveRange::new(Some(moves), None).unwrap();
        making(&format!("Levels: {count} jugs to {largest} litres"), &settings);
    }
    let mut settings = hypercups::Settings::default();
    (settings.max_cups, settings.max_sides) = (Some(50), Some(12));
    making("Levels: hypercups", &settings);
    for (colors, layers, most) in [(3, 4, None), (20, 8, None), (20, 8, Some(22))] {
        let mut settings = water_sort::Settings::default();
        (settings.colors, settings.capacity) = (Some(colors), Some(layers));
        settings.moves = MoveRange::new(None, most).unwrap();
        making(
            &format!("Levels: {colors} colours, {layers} layers, {}", settings.moves),
            &settings,
        );
    }
}
