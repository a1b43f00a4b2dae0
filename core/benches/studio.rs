//! Times analyses and generator 2: `cargo bench --bench studio`.
//!
//! It also redraws the second campaign's curve in `docs/images/campaign-2.svg`.

mod support;

use pourhouse_core::water_sort::{
    Grade, Mechanic, Rules, Settings2, campaign_level2, difficulty, warm_up,
};
use pourhouse_core::{Budget, Code, Generator, fingerprint, solve};
use support::Times;
use support::deals::deal;

const GRADES: [Grade; 4] = [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert];

fn main() {
    warm_up();
    let budget = Budget::default();
    let boards: Vec<_> = (0..300).map(|seed| deal(12, 4, 2, Rules::Water, seed)).collect();
    let (times, _) = Times::of(&boards, |board| {
        (fingerprint(board, &budget), difficulty(board, &budget), solve(board, &budget))
    });
    println!(
        "Analysis of 12 colours: median {:.1?}, worst {:.1?}\n",
        times.percentile(50),
        times.percentile(100)
    );

    println!("| A level of 10 colours | Any grade | Easy | Medium | Hard | Expert |");
    println!("|---|---|---|---|---|---|");
    row("Plain", 100, |_| ());
    row("15 hidden layers", 25, |all| all.hidden_layers = 15);
    row("2 locks", 25, |all| all.locked_cups = 2);
    row("A receive-only cup", 25, |all| all.receive_only_cups = 1);
    row("A one-colour cup", 25, |all| all.one_color_cups = 1);
    row("A spare of 2, beside 1 empty cup", 25, |all| {
        (all.spare_cups, all.spare_capacity, all.basic.empty_cups) = (1, Some(2), Some(1));
    });
    row("All but the spare together", 15, |all| {
        (all.hidden_layers, all.locked_cups, all.basic.empty_cups) = (15, 2, Some(0));
        (all.receive_only_cups, all.one_color_cups) = (1, 1);
    });
    plot_campaign();
}

/// The median for each grade, over this many codes.
fn row(name: &str, codes: u64, change: fn(&mut Settings2)) {
    let cells = [None].into_iter().chain(GRADES.map(Some)).map(|grade| {
        let mut settings = Settings2::default();
        (settings.basic.colors, settings.basic.difficulty) = (Some(10), grade);
        change(&mut settings);
        let make = |seed| settings.generate(&Code::from_bits(seed), &Budget::default()).unwrap();
        format!(" {:.1?} |", Times::of(0..codes, make).0.percentile(50))
    });
    println!("| {name} |{}", cells.collect::<String>());
}

fn plot_campaign() {
    let (x, y) = (|number: u64| 38 + 6 * number, |value: u64| 240 - 2 * value);
    let (mut bars, mut pars, mut lessons) = (String::new(), String::new(), String::new());
    let make = |number| campaign_level2(&Code::classic(), number, &Budget::default()).unwrap();
    let (times, levels) = Times::of(1..=120, make);
    println!(
        "\nCampaign levels 1 to 120: mean {:.1?}, worst {:.1?}",
        times.mean(),
        times.percentile(100)
    );
    for (number, level) in (1..).zip(levels) {
        let (x, score) = (x(number), level.details.difficulty.score.into());
        let color = match number % 10 {
            0 => "#9a3412",
            5 => "#f97316",
            _ => "#fdba74",
        };
        bars += &format!(r#"<path d="M{x} 241V{}" stroke="{color}"/>"#, y(score));
        pars += &format!("{x},{} ", y(level.moves.len() as u64));
        if let Some(mechanic) = Mechanic::introduced_at(number) {
            let (name, foot) = (mechanic.name(), 354 - 3 * number);
            lessons += &format!(
                r##"<path d="M{x} 262V{foot}" stroke="#999"/><text x="{x}" dx="4" y="{foot}">{number}: {name}</text>"##
            );
        }
    }
    let grid: String = (0..=100).step_by(25).map(|value| {
        let y = y(value);
        format!(r##"<path d="M40 {y}H764" stroke="#ddd"/><text x="34" y="{y}" dy="4" text-anchor="end">{value}</text>"##)
    }).collect();
    let tick = |ten: u64| {
        format!(r#"<text x="{}" y="257" text-anchor="middle">{}</text>"#, x(10 * ten), 10 * ten)
    };
    let ticks: String = (1..=12).map(tick).collect();
    let svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 780 346" font-family="sans-serif" font-size="13" role="img">
<title>Score and fewest moves of the second campaign's first 120 levels</title>
<rect width="780" height="346" fill="#fff"/>{grid}{ticks}{lessons}
<text x="40" y="24" fill="#c2410c">Score</text><text x="100" y="24" fill="#1d4ed8">Fewest moves</text>
<g stroke-width="4.5">{bars}</g>
<polyline points="{pars}" fill="none" stroke="#1d4ed8"/>
</svg>
"##
    );
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/images/campaign-2.svg");
    std::fs::write(path, svg).unwrap();
}
