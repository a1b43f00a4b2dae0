//! Times the proof that a board does or does not need luck:
//! `cargo bench --bench luck [-- "PART OF A BOARD'S NAME" DEALS]`.

#[expect(dead_code, reason = "the other benchmarks use the rest")]
mod support;

use std::time::Duration;

use pourhouse_core::water_sort::{Board, LockSpec, Reveal, Spec, SpecialCup, needs_luck, warm_up};
use pourhouse_core::{Budget, is_winnable};
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use support::Times;
use support::deals::layout;

/// The service's default for an analysis.
const TIME_LIMIT: Duration = Duration::from_secs(2);

/// Which layers a class of boards hides.
#[derive(Clone, Copy, Debug)]
enum Places {
    /// All but the top one in as few cups as hold them.
    WholeCups,
    Anywhere,
}

type Twist = fn(&mut Spec);

fn main() {
    let deals = std::env::args().find_map(|word| word.parse().ok()).unwrap_or(200);
    let words: Vec<String> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let part = words.iter().find(|word| word.parse::<usize>().is_err());
    warm_up();
    let plain: (&str, Twist) = ("plain", |_| ());
    let runs: (&str, Twist) = ("runs revealed", |spec| spec.reveal = Reveal::Run);
    let roomy: (&str, Twist) = ("three empty cups", |spec| {
        spec.layout = spec.layout.and_then(|layout| layout.strip_suffix("/-/-"));
        spec.empty_cups = Some(3);
    });
    let locked: (&str, Twist) =
        ("a cup locked", |spec| spec.special_cups[6].lock = Some(LockSpec::Completed(1)));
    println!(
        "| Colours, hidden layers | Places | Board | Settled in 2 s | Need no luck | p50 | p99 |"
    );
    println!("|---|---|---|---|---|---|---|");
    for (colors, hidden, (name, twist)) in [
        (7, 9, plain),
        (7, 15, plain),
        (10, 9, plain),
        (10, 9, runs),
        (10, 15, plain),
        (12, 9, plain),
        (12, 15, plain),
        (12, 15, runs),
        (12, 9, roomy),
        (12, 12, roomy),
        (12, 15, roomy),
        (7, 9, locked),
    ] {
        if part.is_some_and(|part| !name.contains(part)) {
            continue;
        }
        for places in [Places::WholeCups, Places::Anywhere] {
            // With three empty cups, a deal may take all of its time.
            let deals = if name == roomy.0 { deals / 10 } else { deals };
            let boards = (0..).map(|seed| board(colors, hidden, places, twist, seed));
            let solvable = boards.filter(|board| is_winnable(board, &Budget::default()).unwrap());
            let (times, verdicts) = Times::of(solvable.take(deals).collect::<Vec<_>>(), |board| {
                needs_luck(&board, &Budget::default().within(TIME_LIMIT)).ok()
            });
            println!(
                "| {colors}, {hidden} | {places:?} | {name} | {} of {deals} | {} | {:.1?} | {:.1?} |",
                verdicts.iter().flatten().count(),
                verdicts.iter().filter(|&&needs_luck| needs_luck == Some(false)).count(),
                times.percentile(50),
                times.percentile(99),
            );
        }
    }
}

/// A deal in cups of four layers with two empty cups.
fn board(colors: usize, hidden: usize, places: Places, twist: Twist, seed: u64) -> Board {
    let (layout, mut spec) = (layout(colors, 4, 2, seed), Spec::default());
    spec.layout = Some(layout.as_str());
    spec.special_cups = (0..colors as u64).map(SpecialCup::new).collect();
    let chosen = match places {
        Places::WholeCups => (0..hidden).collect(),
        Places::Anywhere => {
            (0..3 * colors).sample(&mut rand_pcg::Pcg64::seed_from_u64(seed), hidden)
        }
    };
    chosen.into_iter().for_each(|place| spec.special_cups[place / 3].hidden.push(place as u64 % 3));
    twist(&mut spec);
    Board::new(&spec).unwrap()
}
