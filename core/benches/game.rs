//! Times what a sorting game asks for, with no cache: `cargo bench --bench game`.
//!
//! It also redraws the campaign's curve in `docs/images/campaign.svg`.

mod support;

use std::cell::RefCell;
use std::collections::HashMap;

use pourhouse_core::water_sort::{Board, Pour, Rules, Settings, campaign_level};
use pourhouse_core::{
    Action, Budget, Cache, CacheEntry, Code, Generator, Outcome, Play, Puzzle, hint, review, solve,
};
use support::Times;
use support::deals::deal;

fn main() {
    let budget = Budget::default();
    let row = |name: &str, times: Times| {
        println!(
            "| {name} | {:.1?} | {:.1?} | {:.1?} |",
            times.percentile(50),
            times.mean(),
            times.percentile(100)
        );
    };
    println!("| Case | Median | Mean | Worst |\n|---|---|---|---|");
    for colors in [10, 20] {
        let mut settings = Settings::default();
        settings.colors = Some(colors);
        let made =
            Times::of(0..200, |seed| settings.generate(&Code::from_bits(seed), &budget).unwrap());
        row(&format!("A level of {colors} colours, 200 codes"), made.0);
    }
    let orders = |seed| {
        (1..=60)
            .map(|number| campaign_level(&Code::from_bits(seed), number, &budget).unwrap())
            .collect::<Vec<_>>()
    };
    row("The 60 orders, 20 codes", Times::of(0..20, orders).0);
    let night =
        Times::of(61..=260, |number| campaign_level(&Code::classic(), number, &budget).unwrap());
    row("A night level, 61 to 260", night.0);
    row("A hint along a known solution, night levels 61 to 100", hints_along_solutions());
    let games: Vec<_> = (0..).filter_map(wandering_game).take(100).collect();
    row(
        "The review of a 40-pour game on 12 colours, 100 games",
        Times::of(&games, |game| review(game, &(), &budget).unwrap()).0,
    );
    plot_campaign();
}

#[derive(Default)]
struct Notebook(RefCell<HashMap<Vec<u8>, CacheEntry>>);

impl Cache for Notebook {
    fn get(&self, key: &[u8]) -> Option<CacheEntry> {
        self.0.borrow().get(key).cloned()
    }

    fn put(&self, key: &[u8], entry: CacheEntry) {
        self.0.borrow_mut().insert(key.to_vec(), entry);
    }
}

fn hints_along_solutions() -> Times {
    let (notebook, budget, mut plays) = (Notebook::default(), Budget::default(), Vec::new());
    for number in 61..=100 {
        let level = campaign_level(&Code::classic(), number, &budget).unwrap();
        level.share(&notebook);
        let mut play = Play::new(level.puzzle).unwrap();
        for pour in level.moves {
            plays.push(play.clone());
            play.act(Action::Move(pour)).unwrap();
        }
    }
    let (times, _) = Times::of(&plays, |play| hint(play, &notebook, &budget).unwrap());
    assert_eq!(notebook.0.borrow().len(), 40, "a search would have left a entry");
    times
}

/// Forty pours, a third of them chosen with no regard for length, that keep the game winnable.
fn wandering_game(seed: u64) -> Option<Play<Board>> {
    let best = |board: &Board| match solve(board, &Budget::default()) {
        Ok(Outcome::Solved(solution)) => solution.first_move().copied(),
        _ => None,
    };
    let mut play = Play::new(deal(12, 4, 2, Rules::Water, seed)).ok()?;
    for turn in 0..40 {
        let mut pours =
            (0..14 * 14).map(|pair| Pour { from: (pair / 14 + turn) % 14, to: pair % 14 });
        let keeps_winnable = |pour: &Pour| {
            let mut next = play.position().clone();
            next.play(pour).is_ok() && best(&next).is_some()
        };
        let pour = if turn % 3 == 0 { pours.find(keeps_winnable) } else { best(play.position()) };
        play.act(Action::Move(pour?)).ok()?;
    }
    Some(play)
}

fn plot_campaign() {
    let (x, y) = (|number: u64| 40 + 6 * number, |value: u64| 240 - 2 * value);
    let (mut scores, mut pars) = (String::new(), String::new());
    for number in 1..=120 {
        let level = campaign_level(&Code::classic(), number, &Budget::default()).unwrap();
        scores += &format!("{},{} ", x(number), y(level.details.difficulty.score.into()));
        pars += &format!("{},{} ", x(number), y(level.moves.len() as u64));
    }
    let grid: String = (0..=100).step_by(25).map(|value| {
        let y = y(value);
        format!(r##"<path d="M40 {y}H764" stroke="#ddd"/><text x="34" y="{y}" dy="4" text-anchor="end">{value}</text>"##)
    }).collect();
    let shifts: String = [(1, "morning"), (21, "lunch"), (41, "evening"), (61, "night")].map(|(first, name)| {
        let x = x(first);
        format!(r##"<path d="M{x} 40V246" stroke="#ddd"/><text x="{x}" y="262">{first} {name}</text>"##)
    }).concat();
    let svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 780 276" font-family="sans-serif" font-size="13" role="img">
<title>Difficulty and fewest moves of the first 120 levels</title>
<rect width="780" height="276" fill="#fff"/>{grid}{shifts}
<text x="40" y="24" fill="#c2410c">Difficulty score</text><text x="170" y="24" fill="#1d4ed8">Fewest moves</text>
<polyline points="{pars}" fill="none" stroke="#1d4ed8"/>
<polyline points="{scores}" fill="none" stroke="#c2410c" stroke-width="2"/>
</svg>
"##
    );
    std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/images/campaign.svg"), svg)
        .unwrap();
}
