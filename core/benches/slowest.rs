//! Looks for generator 2's slowest levels: `cargo bench --bench slowest [-- campaign | settings]`.

use std::time::{Duration, Instant};

use pourhouse_core::water_sort::{Board, Details, Rules, Settings2, campaign_level2, warm_up};
use pourhouse_core::{Budget, Code, Error, ErrorKind, Generator, Level};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

/// The service's default for a level.
const TIME_LIMIT: Duration = Duration::from_secs(10);

fn main() {
    let is_wanted = |part: &str| {
        let named: Vec<_> = std::env::args().skip(1).filter(|arg| arg != "--bench").collect();
        named.is_empty() || named.iter().any(|name| name == part)
    };
    warm_up();
    if is_wanted("campaign") {
        let mut rng = Pcg64::seed_from_u64(1);
        let drawn = (0..10_000)
            .map(|index| (format!("game{}", index % 10), rng.random_range(31..=1_000_000)));
        let once_slow = [("game8", 519_737), ("classic", 523), ("classic", 2413)];
        let levels = drawn.chain(once_slow.map(|(code, number)| (code.into(), number)));
        report("campaign levels", Duration::from_millis(500), levels, |(code, number), budget| {
            campaign_level2(&Code::read(code)?.expect("it is not blank"), *number, budget)
        });
    }
    if is_wanted("settings") {
        report(
            "settings",
            Duration::from_secs(2),
            (0..750).map(any_settings),
            |(code, settings), budget| settings.generate(code, budget),
        );
    }
}

/// Prints each case that takes longer than `slow`, and a summary.
fn report<T: std::fmt::Debug>(
    name: &str,
    slow: Duration,
    cases: impl Iterator<Item = T>,
    make: impl Fn(&T, &Budget) -> Result<Level<Board, Details>, Error>,
) {
    let (mut times, mut stopped) = (Vec::new(), 0);
    for case in cases {
        let began = Instant::now();
        let made = make(&case, &Budget::default().within(TIME_LIMIT));
        let time = began.elapsed();
        stopped += usize::from(made.is_err_and(|error| error.kind() == ErrorKind::Stopped));
        if time > slow {
            println!("{time:.1?}: {case:?}");
        }
        times.push(time);
    }
    times.sort();
    let (count, over) = (times.len(), times.iter().filter(|&&time| time > slow).count());
    let [median, p99, worst] = [count / 2, count * 99 / 100, count - 1].map(|place| times[place]);
    println!(
        "{count} {name}: median {median:.1?}, p99 {p99:.1?}, worst {worst:.1?}; \
         {over} over {slow:?}, {stopped} out of time"
    );
}

/// Any size up to 16 colours of 6 layers, with each mechanic one time in three.
fn any_settings(seed: u64) -> (Code, Settings2) {
    let (mut rng, mut settings) = (Pcg64::seed_from_u64(seed), Settings2::default());
    let (colors, capacity) = (rng.random_range(4..=16), rng.random_range(4..=6));
    (settings.basic.colors, settings.basic.capacity) = (Some(colors), Some(capacity));
    settings.basic.rules = if rng.random_ratio(1, 4) { Rules::Ball } else { Rules::Water };
    let mut sometimes = |most| if rng.random_ratio(1, 3) { rng.random_range(1..=most) } else { 0 };
    settings.hidden_layers = sometimes(colors * (capacity - 1));
    (settings.locked_cups, settings.spare_cups) = (sometimes(2), sometimes(2));
    (settings.receive_only_cups, settings.one_color_cups) = (sometimes(1), sometimes(1));
    (Code::from_bits(seed), settings)
}
