//! Times the solver beside plain A* on boards that are not the common one:
//! `cargo bench --bench variants [-- balls | special | small]`.

#[path = "support/plain_a_star.rs"]
mod plain_a_star;
#[expect(dead_code, reason = "the other benchmarks use the rest")]
mod support;

use std::time::Duration;

use pourhouse_core::water_sort::{Board, LockSpec, Reveal, Rules, Spec, SpecialCup, warm_up};
use pourhouse_core::{Budget, Count, Puzzle, solve};
use rand::seq::{IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use support::Times;
use support::deals::layout;

type Dealer = fn(u64) -> Board;

fn main() {
    let parts: Vec<String> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    warm_up();
    for (name, part) in [("balls", balls as fn()), ("special", special), ("small", small)] {
        if parts.is_empty() || parts.iter().any(|asked| asked == name) {
            part();
        }
    }
}

fn fewest(board: &Board) -> Option<u64> {
    let outcome = solve(board, &Budget::default()).unwrap();
    assert!(outcome.is_proved(), "{board}");
    outcome.fewest_moves().and_then(Count::get)
}

/// Balls of `colors` that each fill `share` cups, beside empty cups of these heights.
fn ball_deal(colors: usize, share: usize, layers: usize, empty: &[u64], seed: u64) -> Board {
    let shared = |color: char| match color {
        'A'..='Z' => char::from(b'A' + (color as u8 - b'A') / share as u8),
        _ => color,
    };
    let layout: String =
        layout(colors * share, layers, empty.len(), seed).chars().map(shared).collect();
    let mut spec = Spec::default();
    (spec.layout, spec.rules) = (Some(layout.as_str()), Rules::Ball);
    spec.capacities = Some([&vec![layers as u64; colors * share], empty].concat());
    Board::new(&spec).unwrap()
}

fn balls() {
    const DEALS: u64 = 100;

    println!("| Balls | Unsolvable | Mean | p50 | Worst |\n|---|---|---|---|---|");
    let classes: [(&str, Dealer); 6] = [
        ("12, 4, 2", |seed| ball_deal(12, 1, 4, &[4; 2], seed)),
        ("16, 4, 2", |seed| ball_deal(16, 1, 4, &[4; 2], seed)),
        ("12, 5, 2", |seed| ball_deal(12, 1, 5, &[5; 2], seed)),
        ("12, 5, 3", |seed| ball_deal(12, 1, 5, &[5; 3], seed)),
        ("6 colours in two cups each, 4, 2", |seed| ball_deal(6, 2, 4, &[4; 2], seed)),
        ("12, 4, 2 and a 2-high cup", |seed| ball_deal(12, 1, 4, &[4, 4, 2], seed)),
    ];
    for (name, deal) in classes {
        let (times, answers) = Times::of(&(0..DEALS).map(deal).collect::<Vec<_>>(), fewest);
        let unsolvable = answers.iter().filter(|answer| answer.is_none()).count();
        let (mean, median, worst) = (times.mean(), times.percentile(50), times.percentile(100));
        println!("| {name} | {unsolvable} | {mean:.1?} | {median:.1?} | {worst:.1?} |");
    }
}

/// A deal of 12 colours with every layer but the top ones hidden.
fn with_hidden_layers(reveal: Reveal, seed: u64) -> Board {
    let (layout, mut spec) = (layout(12, 4, 2, seed), Spec::default());
    let hiding = |cup| {
        let mut special = SpecialCup::new(cup);
        special.hidden = vec![0, 1, 2];
        special
    };
    (spec.layout, spec.reveal) = (Some(layout.as_str()), reveal);
    spec.special_cups = (0..12).map(hiding).collect();
    Board::new(&spec).unwrap()
}

/// A deal of 12 colours with two full cups locked, each until a colour that neither holds is
/// complete. Beside `plain` empty cups it has one that only receives and one for one colour.
fn with_locks(plain: usize, seed: u64) -> Board {
    let (layout, mut spec) = (layout(12, 4, plain + 2, seed), Spec::default());
    let colors: Vec<String> = ('A'..='L').map(String::from).collect();
    let mut openers = colors.iter().filter(|&color| !layout[..10].contains(color));
    let mut special = [0, 1, 12, 13].map(SpecialCup::new);
    special[0].lock = openers.next().map(|color| LockSpec::Color(color));
    special[1].lock = openers.next().map(|color| LockSpec::Color(color));
    special[2].gives = false;
    special[3].only = Some(&colors[seed as usize % 12]);
    (spec.layout, spec.special_cups) = (Some(layout.as_str()), special.into());
    Board::new(&spec).unwrap()
}

fn special() {
    const DEALS: u64 = 1000;
    const COMPARED: usize = 100;

    println!("| 12 colours | Unsolvable | Mean | p99 | Worst | Baseline, mean | Times faster |");
    println!("|---|---|---|---|---|---|---|");
    let classes: [(&str, Reveal, Dealer); 5] = [
        ("Hidden, by layer", Reveal::Layer, |seed| with_hidden_layers(Reveal::Layer, seed)),
        ("Hidden, by run", Reveal::Run, |seed| with_hidden_layers(Reveal::Run, seed)),
        ("Locks, no plain empty cup", Reveal::Layer, |seed| with_locks(0, seed)),
        ("Locks, 1 plain empty cup", Reveal::Layer, |seed| with_locks(1, seed)),
        ("Locks, 2 plain empty cups", Reveal::Layer, |seed| with_locks(2, seed)),
    ];
    for (name, reveal, deal) in classes {
        let boards: Vec<Board> = (0..DEALS).map(deal).collect();
        let (all, answers) = Times::of(&boards, fewest);
        let (ours, _) = Times::of(&boards[..COMPARED], fewest);
        let baseline = |board| plain_a_star::fewest(board, reveal, Duration::MAX).unwrap();
        let (theirs, their_answers) = Times::of(&boards[..COMPARED], baseline);
        assert_eq!(answers[..COMPARED], their_answers);
        println!(
            "| {name} | {} | {:.1?} | {:.1?} | {:.1?} | {:.1?} | {:.0} |",
            answers.iter().filter(|answer| answer.is_none()).count(),
            all.mean(),
            all.percentile(99),
            all.percentile(100),
            theirs.mean(),
            theirs.mean().div_duration_f64(ours.mean()),
        );
    }
}

/// Up to 9 cups of water or balls: like or of mixed heights, with colours that fill one cup or
/// several, dealt into all the cups or not, sometimes with special cups, and sometimes in mid-game.
fn any_small_board(seed: u64) -> Board {
    let random = &mut rand_pcg::Pcg64::seed_from_u64(seed);
    let (filled, height) = (random.random_range(3..=7), random.random_range(3..=6));
    let (colors, are_alike) = (random.random_range(2..=filled), random.random_bool(0.5));
    let cups = 0..filled + random.random_range(1..=2);
    let capacities: Vec<usize> =
        cups.map(|_| if are_alike { height } else { random.random_range(2..=height) }).collect();
    let labels = ["A", "B", "C", "D", "E", "F", "G"];
    let mut layers: Vec<&str> =
        (0..filled).flat_map(|cup| vec![labels[cup % colors]; capacities[cup]]).collect();
    layers.shuffle(random);
    let used = if random.random_bool(0.3) { capacities.len() } else { filled };
    let mut cups = vec![Vec::new(); capacities.len()];
    for layer in layers {
        let cup = (0..used).filter(|&cup| cups[cup].len() < capacities[cup]).choose(random);
        cups[cup.unwrap()].push(layer);
    }
    let mut spec = Spec::default();
    if seed % 8 >= 6 {
        spec.special_cups = any_special_cups(&cups, &labels[..colors], random);
    }
    (spec.cups, spec.rules) = (Some(cups), [Rules::Water, Rules::Ball][seed as usize % 2]);
    spec.capacities = Some(capacities.iter().map(|&capacity| capacity as u64).collect());
    let mut board = Board::new(&spec).unwrap();
    for _ in 0..random.random_range(0..3) * random.random_range(0..10) {
        let Some(pour) = board.legal_moves().choose(random) else { break };
        board.play(&pour).unwrap();
    }
    board
}

/// Hidden layers, and perhaps a locked cup and an empty one with a rule.
fn any_special_cups<'a>(
    cups: &[Vec<&str>],
    colors: &[&'a str],
    random: &mut impl RngExt,
) -> Vec<SpecialCup<'a>> {
    let mut special: Vec<_> = (0..cups.len() as u64).map(SpecialCup::new).collect();
    for (cup, layers) in special.iter_mut().zip(cups) {
        let below_top = 0..layers.len().saturating_sub(1) as u64;
        cup.hidden = below_top.filter(|_| random.random_bool(0.3)).collect();
    }
    let color = colors[random.random_range(0..colors.len())];
    if random.random_bool(0.5) {
        special[0].lock = Some(LockSpec::Color(color));
    }
    if let Some(empty) = cups.iter().rposition(Vec::is_empty) {
        match random.random_range(0..3) {
            0 => special[empty].gives = false,
            1 => special[empty].only = Some(color),
            _ => {}
        }
    }
    special
}

fn small() {
    const BOARDS: u64 = 4000;
    const SLOW: Duration = Duration::from_millis(10);

    let (mut ours_in_all, mut ratios) = (Duration::ZERO, Vec::new());
    for board in (0..BOARDS).map(any_small_board) {
        let time_ours = || Times::of([&board], fewest);
        let (ours, our_answer) = time_ours();
        // The baseline is stopped once it has lost, which can only flatter it.
        let limit = 2 * ours.mean().max(SLOW);
        let time_theirs =
            || Times::of([&board], |board| plain_a_star::fewest(board, Reveal::Layer, limit));
        let (theirs, their_answer) = time_theirs();
        assert!(their_answer[0].is_err() || their_answer[0] == Ok(our_answer[0]), "{board}");
        let (mut ours, mut theirs) = (ours.mean(), theirs.mean());
        // A close race is run again, and each side counts its best.
        if theirs > SLOW && ours > theirs / 4 * 3 {
            (ours, theirs) = (ours.min(time_ours().0.mean()), theirs.min(time_theirs().0.mean()));
        }
        ours_in_all += ours;
        if theirs > SLOW {
            ratios.push((ours.div_duration_f64(theirs), ours, board));
        }
    }
    ratios.sort_by(|a, b| b.0.total_cmp(&a.0));
    println!("\n{BOARDS} small boards: {ours_in_all:.2?}.");
    println!("The baseline took over 10 ms on {}. Our worst shares of its time:", ratios.len());
    for (ratio, ours, board) in ratios.iter().take(5) {
        let capacities: Vec<_> = board.cups().iter().map(|cup| cup.capacity()).collect();
        println!("{ratio:.2} ({ours:.1?}): {board} {capacities:?} {:?}", board.rules());
    }
}
