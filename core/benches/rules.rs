//! Times the solver under the further rules, and on boards with tall collector cups:
//! `cargo bench --bench rules [-- "PART OF A ROW'S NAME" DEALS]`.

#[expect(dead_code, reason = "the other benchmarks use the rest")]
mod support;

use std::time::Duration;

use pourhouse_core::water_sort::{Board, Goal, LockSpec, Rules, Spec, SpecialCup, warm_up};
use pourhouse_core::{Budget, Outcome, solve};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use support::Times;
use support::deals::layout;

/// The service's default for a solve.
const TIME_LIMIT: Duration = Duration::from_secs(2);

type Dealer = fn(u64) -> Board;

fn main() {
    let words: Vec<String> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let deals = words.iter().find_map(|word| word.parse().ok());
    let part = words.iter().find(|word| word.parse::<u64>().is_err());
    warm_up();

    let classes: [(&str, u64, Dealer); 18] = [
        ("Whole runs", 500, |seed| twelve(seed, |spec| spec.rules = Rules::WholeRun)),
        ("Unmixed", 500, |seed| twelve(seed, |spec| spec.goal = Some(Goal::Unmixed))),
        ("One goal colour", 500, |seed| twelve(seed, |spec| spec.goal_colors = vec!["A"])),
        ("Three goal colours", 500, |seed| {
            twelve(seed, |spec| spec.goal_colors = vec!["A", "B", "C"])
        }),
        ("Six goal colours", 500, |seed| {
            twelve(seed, |spec| spec.goal_colors = vec!["A", "B", "C", "D", "E", "F"])
        }),
        ("A full cup is the target", 500, |seed| {
            twelve(seed, |spec| spec.special_cups[0].target = true)
        }),
        ("An empty cup is the target", 500, |seed| {
            twelve(seed, |spec| spec.special_cups[13].target = true)
        }),
        ("Two full cups are targets", 100, |seed| {
            twelve(seed, |spec| spec.special_cups[..2].iter_mut().for_each(|cup| cup.target = true))
        }),
        ("Three full cups are targets", 20, |seed| {
            twelve(seed, |spec| spec.special_cups[..3].iter_mut().for_each(|cup| cup.target = true))
        }),
        ("An empty cup takes any colour", 500, |seed| {
            twelve(seed, |spec| spec.special_cups[13].takes_any = true)
        }),
        ("Every cup takes any colour", 500, |seed| {
            twelve(seed, |spec| spec.special_cups.iter_mut().for_each(|cup| cup.takes_any = true))
        }),
        ("An empty cup opens after 4 pours", 500, |seed| {
            twelve(seed, |spec| spec.special_cups[13].lock = Some(LockSpec::Moves(4)))
        }),
        ("A full cup opens after 12 pours", 500, |seed| {
            twelve(seed, |spec| spec.special_cups[0].lock = Some(LockSpec::Moves(12)))
        }),
        ("An empty cup opens on two cups of a colour", 500, with_a_double_color),
        ("Collectors: two dealt into", 100, |seed| {
            shuffled(&[16, 16, 8, 8, 8, 8, 4, 4], &[(4, 4, 16), (16, 4, 2), (4, 0, 1)], seed)
        }),
        ("Collectors: three empty", 100, |seed| {
            shuffled(&[16, 16, 8, 8, 8, 8, 4, 4], &[(4, 4, 18), (16, 0, 3), (4, 0, 1)], seed)
        }),
        ("Collectors: three empty, for three colours", 100, |seed| {
            shuffled(&[16, 16, 16, 8, 8, 4, 4], &[(4, 4, 18), (16, 0, 3), (4, 0, 1)], seed)
        }),
        ("Three colours in 15 cups", 100, |seed| {
            shuffled(&[20; 3], &[(4, 4, 15), (4, 0, 2)], seed)
        }),
    ];
    println!("| Deals | Proved in 2 s | Unsolvable | p50 | p99 | Worst excess over the bound |");
    println!("|---|---|---|---|---|---|");
    for (name, usual_deals, deal) in classes {
        if part.is_none_or(|part| name.contains(part.as_str())) {
            row(name, &(0..deals.unwrap_or(usual_deals)).map(deal).collect::<Vec<_>>());
        }
    }
}

fn row(name: &str, boards: &[Board]) {
    let (times, outcomes) =
        Times::of(boards, |board| solve(board, &Budget::default().within(TIME_LIMIT)).unwrap());
    let excess = |outcome: &Outcome<_>| match outcome {
        Outcome::Solved(best) => {
            best.length().get().unwrap() as f64 / best.lower_bound().get().unwrap() as f64 - 1.0
        }
        Outcome::Unsolvable(_) => 0.0,
        Outcome::Unknown { .. } => f64::INFINITY,
    };
    println!(
        "| {name} | {} of {} | {} | {:.1?} | {:.1?} | {:.1}% |",
        outcomes.iter().filter(|outcome| outcome.is_proved()).count(),
        boards.len(),
        outcomes.iter().filter(|outcome| matches!(outcome, Outcome::Unsolvable(_))).count(),
        times.percentile(50),
        times.percentile(99),
        100.0 * outcomes.iter().map(excess).fold(0.0, f64::max),
    );
}

/// Twelve colours of four layers and two empty cups. `change` has an entry for each cup.
fn twelve(seed: u64, change: fn(&mut Spec)) -> Board {
    let (layout, mut spec) = (layout(12, 4, 2, seed), Spec::default());
    (spec.layout, spec.special_cups) =
        (Some(layout.as_str()), (0..14).map(SpecialCup::new).collect());
    change(&mut spec);
    Board::new(&spec).unwrap()
}

/// Twelve colours, of which one fills two cups, and three empty cups, of which one waits for those.
fn with_a_double_color(seed: u64) -> Board {
    let (layout, mut spec) = (layout(13, 4, 3, seed).replace('M', "A"), Spec::default());
    let mut locked = SpecialCup::new(15);
    locked.lock = Some(LockSpec::ColorCups { color: "A", count: 2 });
    (spec.layout, spec.special_cups) = (Some(layout.as_str()), vec![locked]);
    Board::new(&spec).unwrap()
}

/// Colours with these `totals`, shuffled into groups of cups. A group is the cups' capacity, the
/// layers that each gets, and how many cups there are.
fn shuffled(totals: &[usize], groups: &[(u64, usize, usize)], seed: u64) -> Board {
    let labels = ["A", "B", "C", "D", "E", "F", "G", "H"];
    let mut layers: Vec<&str> =
        labels.iter().zip(totals).flat_map(|(&label, &total)| vec![label; total]).collect();
    layers.shuffle(&mut rand_pcg::Pcg64::seed_from_u64(seed));
    let cups = groups.iter().flat_map(|&(capacity, filled, count)| vec![(capacity, filled); count]);
    let (capacities, cups) =
        cups.map(|(capacity, filled)| (capacity, layers.split_off(layers.len() - filled))).unzip();
    let mut spec = Spec::default();
    (spec.cups, spec.capacities) = (Some(cups), Some(capacities));
    Board::new(&spec).unwrap()
}
