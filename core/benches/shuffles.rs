//! How long it takes to find a shuffle that saves a lost board, or to prove that none does.

#[expect(dead_code, reason = "the other benchmarks use the rest")]
mod support;

use std::time::Duration;

use pourhouse_core::water_sort::{Rules, saving_shuffle};
use pourhouse_core::{Budget, is_winnable};
use support::Times;
use support::deals::deal;

const BOARDS: usize = 100;
/// Where lost deals are rare, fewer boards are measured.
const MOST_DEALS: u64 = 20_000;

fn main() {
    println!(
        "| Colours, layers, empty cups | Rules | Lost boards | Saved | None does | Unsettled | Median | 99% |"
    );
    println!("|---|---|---|---|---|---|---|---|");
    for (colors, capacity, empty, rules) in [
        (5, 4, 1, Rules::Water),
        (12, 4, 2, Rules::Water),
        (12, 4, 1, Rules::Water),
        (12, 4, 2, Rules::Ball),
        (12, 4, 2, Rules::WholeRun),
        (12, 6, 2, Rules::Water),
    ] {
        let budget = || Budget::default().within(Duration::from_secs(2));
        let deals = (0..MOST_DEALS).map(|seed| deal(colors, capacity, empty, rules, seed));
        let lost = deals.filter(|board| is_winnable(board, &budget()) == Ok(false)).take(BOARDS);
        let (times, found) = Times::of(lost, |board| saving_shuffle(&board, &budget()));
        let saved = found.iter().filter(|one| matches!(one, Ok(Some(_)))).count();
        let unsettled = found.iter().filter(|one| one.is_err()).count();
        println!(
            "| {colors}, {capacity}, {empty} | {rules:?} | {} | {saved} | {} | {unsettled} | {:.1?} | {:.1?} |",
            found.len(),
            found.len() - saved - unsettled,
            times.percentile(50),
            times.percentile(99),
        );
    }
}
