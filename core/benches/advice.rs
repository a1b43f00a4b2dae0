//! Follows advice to the end of many games, with no undo:
//! `cargo bench --bench advice [-- "PART OF A ROW'S NAME" GAMES]`.

#[expect(dead_code, reason = "the other benchmarks use the rest")]
mod support;

use std::time::{Duration, Instant};

use pourhouse_core::water_sort::{
    Board, Grade, LockSpec, Next, PartialBoard, Reveal, Rules, Settings2, Spec, SpecialCup, advise,
};
use pourhouse_core::{Budget, Code, Generator, Puzzle, is_winnable};
use support::deals::layout;

/// What is different about a class of deals. It has the spec, with each cup's entry in place.
type Twist = fn(&mut Spec);
type LevelTwist = fn(&mut Settings2);

fn main() {
    let words: Vec<String> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let games = words.iter().find_map(|word| word.parse().ok());
    let part = words.iter().find(|word| word.parse::<usize>().is_err());
    let is_asked = |name: &str| part.is_none_or(|part| name.contains(part.as_str()));

    let plain: Twist = |_| ();
    let classes: [(&str, usize, Reveal, usize, Twist); 15] = [
        ("7 colours", 7, Reveal::Run, 500, plain),
        ("9 colours", 9, Reveal::Run, 500, plain),
        ("12 colours", 12, Reveal::Run, 500, plain),
        ("Nine, a layer at a time", 9, Reveal::Layer, 100, plain),
        ("Seven, as balls", 7, Reveal::Run, 100, |spec| spec.rules = Rules::Ball),
        ("Seven, an empty cup 3 high", 7, Reveal::Run, 100, |spec| {
            spec.capacities = Some([vec![4; 8], vec![3]].concat());
        }),
        ("Seven, an empty cup that only receives", 7, Reveal::Run, 100, |spec| {
            spec.special_cups[8].gives = false;
        }),
        ("Seven, an empty cup for one colour", 7, Reveal::Run, 100, |spec| {
            spec.special_cups[8].only = Some("A");
        }),
        ("Seven, a full cup locked", 7, Reveal::Run, 100, |spec| {
            spec.special_cups[0].lock = Some(LockSpec::Completed(1));
        }),
        ("Five, one empty cup", 5, Reveal::Run, 200, take_a_cup),
        ("Seven, one empty cup", 7, Reveal::Run, 200, take_a_cup),
        ("Nine, one empty cup, only bottom layers hidden", 9, Reveal::Layer, 200, |spec| {
            take_a_cup(spec);
            hide_only_bottoms(spec);
        }),
        ("Twelve, only bottom layers hidden", 12, Reveal::Layer, 300, hide_only_bottoms),
        ("Nine, only bottom layers hidden, a full cup locked", 9, Reveal::Layer, 100, |spec| {
            hide_only_bottoms(spec);
            spec.special_cups[0].lock = Some(LockSpec::Completed(1));
        }),
        ("Twelve, after restarts", 12, Reveal::Run, 150, plain),
    ];
    println!("| Deals | Games | Won | First `win_chance` | Worst gap | Median | p99 |");
    println!("|---|---|---|---|---|---|---|");
    for (name, colors, reveal, usual_games, twist) in
        classes.into_iter().filter(|row| is_asked(row.0))
    {
        let deals = deals(colors, reveal, twist).take(games.unwrap_or(usual_games));
        if name.ends_with("restarts") {
            with_restarts(name, deals)
        } else {
            first_attempts(name, deals)
        }
    }
    let levels: [(&str, u64, u64, LevelTwist); 8] = [
        ("Levels: 7 colours, 15 hidden", 7, 15, |_| ()),
        ("Levels: 10 colours, 12 hidden", 10, 12, |_| ()),
        ("Levels: 12 colours, 9 hidden", 12, 9, |_| ()),
        ("Levels: 12 colours, 24 hidden, medium", 12, 24, |settings| {
            settings.basic.difficulty = Some(Grade::Medium);
        }),
        ("Levels: 10 colours, 12 hidden, easy", 10, 12, |settings| {
            settings.basic.difficulty = Some(Grade::Easy);
        }),
        ("Levels: 10 colours, 12 hidden, expert", 10, 12, |settings| {
            settings.basic.difficulty = Some(Grade::Expert);
        }),
        ("Levels: 9 colours, 9 hidden, a cup locked", 9, 9, |settings| settings.locked_cups = 1),
        ("Levels: 7 colours, 9 hidden, one empty cup", 7, 9, |settings| {
            settings.basic.empty_cups = Some(1);
        }),
    ];
    for (name, colors, hidden_layers, twist) in levels.into_iter().filter(|row| is_asked(row.0)) {
        let mut settings = Settings2::default();
        (settings.basic.colors, settings.hidden_layers) = (Some(colors), hidden_layers);
        twist(&mut settings);
        let level = |number| {
            let code = Code::read(&format!("advice {number}")).unwrap().unwrap();
            settings.generate(&code, &Budget::default()).unwrap().puzzle
        };
        first_attempts(name, (0..games.unwrap_or(200)).map(level));
    }
}

fn take_a_cup(spec: &mut Spec) {
    spec.layout = spec.layout.and_then(|layout| layout.strip_suffix("/-"));
    spec.special_cups.pop();
}

fn hide_only_bottoms(spec: &mut Spec) {
    spec.special_cups.iter_mut().for_each(|cup| cup.hidden.truncate(1));
}

fn first_attempts(name: &str, deals: impl Iterator<Item = Board>) {
    let mut log = Log::default();
    for deal in deals {
        log.attempt(&deal, &mut nothing_known(&deal));
    }
    log.print(name);
}

/// A player who restarts when stuck, and writes in every layer seen.
fn with_restarts(name: &str, deals: impl Iterator<Item = Board>) {
    const MOST_ATTEMPTS: usize = 30;

    let (mut later, mut counts) = (Log::default(), Vec::new());
    for deal in deals {
        let (mut known, mut first) = (nothing_known(&deal), Log::default());
        let is_won = |&attempt: &usize| {
            if attempt == 1 { &mut first } else { &mut later }.attempt(&deal, &mut known)
        };
        counts.push((1..=MOST_ATTEMPTS).find(is_won).expect("each attempt uncovers something"));
    }
    later.print(name);
    counts.sort_unstable();
    let mean = counts.iter().sum::<usize>() as f64 / counts.len() as f64;
    let tally = counts.chunk_by(usize::eq).map(|same| format!("{}: {}", same[0], same.len()));
    println!("\nAttempts: {mean:.2} on average; {}", tally.collect::<Vec<_>>().join(", "));
}

/// Solvable deals with two empty cups, in which all but the top run, or the top layer, is hidden.
fn deals(colors: usize, reveal: Reveal, twist: Twist) -> impl Iterator<Item = Board> {
    let deal = move |seed| {
        let (layout, mut spec) = (layout(colors, 4, 2, seed), Spec::default());
        (spec.layout, spec.reveal) = (Some(layout.as_str()), reveal);
        for (cup, layers) in (0..).zip(layout.split('/')) {
            let under = match reveal {
                Reveal::Run => layers.trim_end_matches(&layers[layers.len() - 1..]).len(),
                _ => layers.len() - 1,
            };
            spec.special_cups.push(SpecialCup::new(cup));
            spec.special_cups[cup as usize].hidden = (0..under as u64).collect();
        }
        twist(&mut spec);
        Board::new(&spec).unwrap()
    };
    (0..).map(deal).filter(|board| is_winnable(board, &Budget::default()).unwrap())
}

/// For each layer, whether the player has seen it in an earlier attempt.
fn nothing_known(deal: &Board) -> Vec<[bool; 4]> {
    vec![[false; 4]; deal.cups().len()]
}

fn as_seen(board: &Board, known: &[[bool; 4]]) -> PartialBoard {
    let (mut spec, mut cups) = (Spec::default(), Vec::new());
    for (index, cup) in board.cups().iter().enumerate() {
        let label = |(place, &color): (usize, &u8)| {
            if cup.is_hidden(place) && !known[index][place] { "?" } else { board.label(color) }
        };
        cups.push(cup.layers().iter().enumerate().map(label).collect());
        let mut entry = SpecialCup::new(index as u64);
        entry.hidden = (0..4).filter(|&place| cup.is_hidden(place as usize)).collect();
        (entry.gives, entry.only) =
            (cup.rule().gives, cup.rule().only.map(|only| board.label(only)));
        entry.lock = cup.lock().map(|lock| match lock.color() {
            Some(color) => LockSpec::Color(board.label(color)),
            None => LockSpec::Completed(1),
        });
        spec.special_cups.push(entry);
    }
    spec.capacities = Some(board.cups().iter().map(|cup| cup.capacity() as u64).collect());
    (spec.cups, spec.rules, spec.reveal) = (Some(cups), board.rules(), board.reveal());
    PartialBoard::new(&spec).unwrap()
}

#[derive(Default)]
struct Log {
    times: Vec<Duration>,
    /// For each attempt, every `win_chance` given and whether it was then won.
    attempts: Vec<(Vec<f64>, bool)>,
}

impl Log {
    fn attempt(&mut self, deal: &Board, known: &mut [[bool; 4]]) -> bool {
        let (mut board, mut chances) = (deal.clone(), Vec::new());
        while !board.is_finished() {
            let (seen, began) = (as_seen(&board, known), Instant::now());
            let advice = advise(&seen, &Budget::default()).unwrap();
            self.times.push(began.elapsed());
            let (moves, chance) = match &advice.next {
                Next::Reveal { moves, win_chance, .. } => (&moves[..], Some(*win_chance)),
                Next::Solved(solution) => (solution.moves().unwrap(), None),
                _ => break,
            };
            chances.extend(chance);
            for pour in moves {
                let reveals = board.play(pour).unwrap().reveals;
                let height = board.cups()[pour.from].layers().len();
                known[pour.from][height - reveals..height].fill(true);
            }
        }
        self.attempts.push((chances, board.is_finished()));
        board.is_finished()
    }

    /// The gap is between `win_chance` and the share then won, in each fifth of its range.
    fn print(mut self, name: &str) {
        const FEWEST_IN_A_FIFTH: f64 = 200.0;

        let mut fifths = [(0.0, 0.0); 5];
        for (chances, is_won) in &self.attempts {
            for chance in chances {
                let (error, count) = &mut fifths[((chance * 5.0) as usize).min(4)];
                (*error, *count) = (*error + chance - f64::from(*is_won), *count + 1.0);
            }
        }
        let filled = fifths.iter().filter(|(_, count)| *count >= FEWEST_IN_A_FIFTH);
        let gap = filled.map(|(error, count)| 100.0 * error / count);
        let gap = gap.max_by(|a, b| a.abs().total_cmp(&b.abs())).unwrap_or(f64::NAN);
        let percent = |sum: f64| 100.0 * sum / self.attempts.len() as f64;
        let won = percent(self.attempts.iter().map(|(_, is_won)| f64::from(*is_won)).sum());
        let first = percent(self.attempts.iter().map(|(all, _)| all.first().unwrap_or(&1.0)).sum());
        self.times.sort();
        let [median, p99] = [50, 99].map(|percent| self.times[self.times.len() * percent / 100]);
        let games = self.attempts.len();
        println!(
            "| {name} | {games} | {won:.1}% | {first:.1}% | {gap:+.1} | {median:.1?} | {p99:.1?} |"
        );
    }
}
