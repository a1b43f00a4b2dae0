//! Makes a level with every setting of generator 1's sizes, rules and grades, under the service's
//! default limits: `cargo bench --bench settings [-- N]`. With `N`, only one setting in that many.

use std::time::{Duration, Instant};

use pourhouse_core::water_sort::{Grade, Rules, Settings, warm_up};
use pourhouse_core::{Budget, Code, ErrorKind, Generator};

const TIME_LIMIT: Duration = Duration::from_secs(2);

fn main() {
    let stride = std::env::args().skip(1).find_map(|arg| arg.parse().ok()).unwrap_or(1);
    warm_up();
    let (mut tried, mut refused, mut late) = (0, 0, 0);
    for (seed, settings) in (0..).zip(every_setting()).step_by(stride) {
        let (budget, began) = (Budget::default().within(TIME_LIMIT), Instant::now());
        tried += 1;
        match settings.generate(&Code::from_bits(seed), &budget).map_err(|error| error.kind()) {
            Ok(_) => {}
            Err(ErrorKind::NoSuchPuzzle) => refused += 1,
            Err(_) => {
                late += 1;
                println!("Stopped after {:.1?}: {settings:?}", began.elapsed());
            }
        }
    }
    println!("Of {tried} settings, {refused} were refused and {late} ran out of time.");
}

fn every_setting() -> Vec<Settings> {
    let grades = [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert].map(Some);
    let mut all = Vec::new();
    for (colors, capacity) in (2..=20).flat_map(|colors| (3..=8).map(move |size| (colors, size))) {
        for (empty, rules) in
            (1..=4).flat_map(|empty| [(empty, Rules::Water), (empty, Rules::Ball)])
        {
            for grade in [None].into_iter().chain(grades) {
                let mut settings = Settings::default();
                (settings.colors, settings.capacity) = (Some(colors), Some(capacity));
                (settings.empty_cups, settings.rules, settings.difficulty) =
                    (Some(empty), rules, grade);
                all.push(settings);
            }
        }
    }
    all
}
