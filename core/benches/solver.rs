//! Times the water-sort solver: `cargo bench --bench solver [-- classes | large | deals]`.
//!
//! `deals` prints the boards of `classes` as layouts, to time other solvers on.

mod support;

use std::time::{Duration, Instant};

use pathfinding::prelude::astar;
use pourhouse_core::water_sort::{Board, Rules, warm_up};
use pourhouse_core::{Budget, Count, Outcome, solve};
use support::Times;
use support::deals::{deal, layout};

/// Colours, layers, empty cups, rules, and how many deals the much slower baseline is given.
const CLASSES: [(usize, usize, usize, Rules, usize); 8] = [
    (7, 4, 2, Rules::Water, 1000),
    (10, 4, 2, Rules::Water, 1000),
    (12, 4, 2, Rules::Water, 500),
    (16, 4, 2, Rules::Water, 150),
    (20, 4, 2, Rules::Water, 40),
    (12, 5, 3, Rules::Water, 100),
    (12, 6, 3, Rules::Water, 60),
    (12, 4, 2, Rules::Ball, 30),
];
const DEALS: u64 = 1000;

fn main() {
    let parts: Vec<String> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let is_asked = |part: &str| parts.iter().any(|asked| asked == part);
    if is_asked("deals") {
        for (colors, layers, empty, ..) in
            CLASSES.into_iter().filter(|class| class.3 == Rules::Water)
        {
            (0..DEALS).for_each(|seed| {
                println!("{colors},{layers},{empty} {}", layout(colors, layers, empty, seed))
            });
        }
    }
    if parts.is_empty() || is_asked("classes") {
        classes();
    }
    if parts.is_empty() || is_asked("large") {
        large_boards();
    }
}

fn fewest(board: &Board) -> Option<u64> {
    solve(board, &Budget::default()).unwrap().fewest_moves().and_then(Count::get)
}

/// The fastest of as many passes as start within three seconds. On a shared machine a pass of a
/// few milliseconds can take several times as long as the next.
fn best_pass(boards: &[Board], solver: fn(&Board) -> Option<u64>) -> (Times, Vec<Option<u64>>) {
    let began = Instant::now();
    let (mut best, answers) = Times::of(boards, solver);
    while began.elapsed() < Duration::from_secs(3) {
        best = std::cmp::min_by_key(best, Times::of(boards, solver).0, Times::mean);
    }
    (best, answers)
}

fn class(colors: usize, layers: usize, empty: usize, rules: Rules) -> String {
    format!("{colors}, {layers}, {empty}{}", if rules == Rules::Ball { ", balls" } else { "" })
}

fn classes() {
    println!("Building the tables, once: {:.0?}\n", Times::of([()], |()| warm_up()).0.mean());
    println!(
        "| Class | Unsolvable | Mean | p50 | p99 | Worst | Baseline: deals, mean | Times faster |"
    );
    println!("|---|---|---|---|---|---|---|---|");
    for (colors, layers, empty, rules, compared) in CLASSES {
        let boards: Vec<Board> =
            (0..DEALS).map(|seed| deal(colors, layers, empty, rules, seed)).collect();
        let (all, answers) = best_pass(&boards, fewest);
        let (ours, _) = best_pass(&boards[..compared], fewest);
        let (theirs, their_answers) = best_pass(&boards[..compared], baseline);
        assert_eq!(answers[..compared], their_answers);
        println!(
            "| {} | {} | {:.1?} | {:.1?} | {:.1?} | {:.1?} | {compared}, {:.1?} | {:.0} |",
            class(colors, layers, empty, rules),
            answers.iter().filter(|answer| answer.is_none()).count(),
            all.mean(),
            all.percentile(50),
            all.percentile(99),
            all.percentile(100),
            theirs.mean(),
            theirs.mean().div_duration_f64(ours.mean()),
        );
    }
}

fn large_boards() {
    println!(
        "\n| Class | Limit | Deals | Proved | No solution found | Worst excess over the bound | Worst overrun |"
    );
    println!("|---|---|---|---|---|---|---|");
    for (colors, layers, empty, rules, millis, deals) in [
        (30, 4, 3, Rules::Water, 1000, 100),
        (32, 4, 3, Rules::Water, 1000, 100),
        (34, 4, 3, Rules::Water, 1000, 100),
        (48, 4, 3, Rules::Water, 2000, 100),
        (40, 6, 8, Rules::Water, 500, 100),
        (48, 16, 16, Rules::Water, 500, 20),
        (20, 4, 2, Rules::Ball, 1000, 100),
        (40, 6, 8, Rules::Ball, 500, 20),
    ] {
        let limit = Duration::from_millis(millis);
        let boards: Vec<Board> =
            (0..deals).map(|seed| deal(colors, layers, empty, rules, seed)).collect();
        let (times, outcomes) =
            Times::of(&boards, |board| solve(board, &Budget::default().within(limit)).unwrap());
        let excess = |outcome: &Outcome<_>| match outcome {
            Outcome::Solved(best) => {
                best.length().get().unwrap() as f64 / best.lower_bound().get().unwrap() as f64 - 1.0
            }
            _ => 0.0,
        };
        println!(
            "| {} | {limit:?} | {deals} | {} | {} | {:.1}% | {:.1?} |",
            class(colors, layers, empty, rules),
            outcomes.iter().filter(|outcome| outcome.is_proved()).count(),
            outcomes.iter().filter(|outcome| matches!(outcome, Outcome::Unknown { .. })).count(),
            100.0 * outcomes.iter().map(excess).fold(0.0, f64::max),
            times.percentile(100).saturating_sub(limit),
        );
    }
}

/// A cup of up to seven layers: their colours, then zeros, and last its height.
type Cup = [u8; 8];

/// The `pathfinding` crate's A*, with sorted cups and the runs-minus-bottoms bound.
fn baseline(board: &Board) -> Option<u64> {
    let capacity = board.cups()[0].capacity();
    let most_poured = if board.rules() == Rules::Ball { 1 } else { capacity };
    let pack = |layers: &[u8]| {
        let mut cup = [0; 8];
        cup[..layers.len()].copy_from_slice(layers);
        cup[7] = layers.len() as u8;
        cup
    };
    fn layers(cup: &Cup) -> &[u8] {
        &cup[..cup[7].into()]
    }
    let successors = |cups: &Vec<Cup>| {
        let mut next = Vec::new();
        for (from, source) in cups.iter().map(layers).enumerate() {
            let Some(run) = source.chunk_by(u8::eq).next_back() else { continue };
            for (to, target) in cups.iter().map(layers).enumerate() {
                let poured = run.len().min(capacity - target.len()).min(most_poured);
                if to != from && poured > 0 && target.last().is_none_or(|top| *top == run[0]) {
                    let mut after = cups.clone();
                    after[from] = pack(&source[..source.len() - poured]);
                    after[to][target.len()..target.len() + poured].fill(run[0]);
                    after[to][7] += poured as u8;
                    after.sort_unstable();
                    next.push((after, 1));
                }
            }
        }
        next
    };
    let bound = |cups: &Vec<Cup>| {
        let runs: usize = cups.iter().map(|cup| layers(cup).chunk_by(u8::eq).count()).sum();
        let bottoms = cups
            .iter()
            .filter_map(|cup| layers(cup).first())
            .fold(0u64, |set, color| set | 1 << color);
        runs as u64 - u64::from(bottoms.count_ones())
    };
    let mut start: Vec<Cup> = board.cups().iter().map(|cup| pack(cup.layers())).collect();
    start.sort_unstable();
    astar(&start, successors, bound, |cups| bound(cups) == 0).map(|(_, moves)| moves)
}
