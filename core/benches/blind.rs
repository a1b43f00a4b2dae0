//! Makes levels that need no luck, and follows blind hints through them:
//! `cargo bench --bench blind [-- levels|hints|most [COUNT]]`.

#[expect(dead_code, reason = "the other benchmarks use the rest")]
mod support;

use std::time::Instant;

use pourhouse_core::water_sort::{Board, Reveal, Rules, Settings2, blind_hint, warm_up};
use pourhouse_core::{Action, Budget, Code, Generator, Hint, Play, StarRule, score};
use support::Times;

type Part = fn(usize);
type Twist = fn(&mut Settings2);

fn main() {
    let count = std::env::args().find_map(|word| word.parse().ok());
    let parts: [(&str, Part, usize); 3] =
        [("levels", levels, 40), ("hints", hints, 100), ("most", most, 10)];
    let asked = |name: &str| std::env::args().any(|word| word == name);
    warm_up();
    for (name, part, usual_count) in parts {
        if asked(name) || !parts.iter().any(|part| asked(part.0)) {
            part(count.unwrap_or(usual_count));
        }
    }
}

fn fair(colors: u64, hidden_layers: u64) -> Settings2 {
    let mut settings = Settings2::default();
    (settings.basic.colors, settings.hidden_layers) = (Some(colors), hidden_layers);
    settings.needs_luck = Some(false);
    settings
}

fn level(settings: &Settings2, number: usize) -> Option<Board> {
    let code = Code::read(&format!("fair {number}")).unwrap().unwrap();
    settings.generate(&code, &Budget::default()).ok().map(|level| level.puzzle)
}

/// The time for a level, in each range of scores.
fn levels(count: usize) {
    println!("| Colours, hidden layers | Scores | Found | Cups that hide | p50 | Worst |");
    println!("|---|---|---|---|---|---|");
    for (colors, hidden) in [(7, 10), (10, 9), (12, 9)] {
        for scores in [None, Some((0, 24)), Some((25, 49)), Some((50, 74)), Some((75, 100))] {
            let mut settings = fair(colors, hidden);
            (settings.min_score, settings.max_score) = scores.unzip();
            let (times, boards) = Times::of(0..count, |number| level(&settings, number));
            let cups = boards.iter().flatten().flat_map(Board::cups);
            let hiding = cups.filter(|cup| cup.is_hidden(0)).count();
            let found = boards.iter().flatten().count();
            println!(
                "| {colors}, {hidden} | {} | {found} of {count} | {:.1} | {:.1?} | {:.1?} |",
                scores.map_or("any".into(), |(min, max)| format!("{min} to {max}")),
                hiding as f64 / found.max(1) as f64,
                times.percentile(50),
                times.percentile(100),
            );
        }
    }
}

/// The most layers that nine codes in ten can hide, with the default cups and no score asked for.
fn most(count: usize) {
    println!("| Colours | Hidden layers |\n|---|---|");
    for colors in [4, 5, 6, 7, 8, 10, 12, 14, 16] {
        let is_easy = |&hidden: &u64| {
            let missed =
                (0..count).filter(|&number| level(&fair(colors, hidden), number).is_none());
            missed.take(count / 10 + 1).count() <= count / 10
        };
        let hidden: Vec<u64> = (1..=3 * colors).collect();
        println!("| {colors} | {} |", hidden.partition_point(is_easy));
    }
}

/// The stars that blind hints earn.
fn hints(count: usize) {
    let plain: (&str, Twist) = ("plain", |_| ());
    println!("| Colours, hidden layers | Board | Won | Three stars | p50 | p99 |");
    println!("|---|---|---|---|---|---|");
    for (colors, hidden, (name, twist)) in [
        (5, 9, plain),
        (7, 10, plain),
        (10, 9, plain),
        (12, 9, plain),
        (10, 9, ("runs revealed", |settings| settings.reveal = Reveal::Run)),
        (7, 9, ("a cup locked", |settings| settings.locked_cups = 1)),
        (7, 9, ("balls", |settings| settings.basic.rules = Rules::Ball)),
        (10, 9, ("balls", |settings| settings.basic.rules = Rules::Ball)),
    ] {
        let mut settings = fair(colors, hidden);
        twist(&mut settings);
        let mut times = Vec::new();
        let boards = (0..).filter_map(|number| level(&settings, number)).take(count);
        let stars: Vec<u8> = boards.map(|board| follow(board, &mut times)).collect();
        times.sort();
        println!(
            "| {colors}, {hidden} | {name} | {} of {count} | {} | {:.1?} | {:.1?} |",
            stars.iter().filter(|&&stars| stars > 0).count(),
            stars.iter().filter(|&&stars| stars == 3).count(),
            times[times.len() / 2],
            times[times.len() * 99 / 100],
        );
    }
}

/// Plays a board by its hints, and gives the stars. Only hints with layers unseen are timed.
fn follow(board: Board, times: &mut Vec<std::time::Duration>) -> u8 {
    let (mut play, budget) = (Play::new(board).unwrap(), Budget::default());
    loop {
        let began = Instant::now();
        let next = match blind_hint(&play, &(), &budget).unwrap() {
            Hint::Solvable { next, .. } => next,
            Hint::Sure { next, .. } => {
                times.push(began.elapsed());
                next
            }
            _ => return score(&play, &StarRule::default(), &(), &budget).unwrap().stars.unwrap(),
        };
        play.act(Action::Move(next)).unwrap();
    }
}
