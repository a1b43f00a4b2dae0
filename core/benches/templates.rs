//! Times levels that are dealt like a template:
//! `cargo bench --bench templates [-- "PART OF A ROW'S NAME" LEVELS]`.

#[expect(dead_code, reason = "the other benchmarks use the rest")]
mod support;

use std::time::Duration;

use pourhouse_core::water_sort::{Board, LockSpec, Settings2, Spec, SpecialCup, warm_up};
use pourhouse_core::{Budget, Code, ErrorKind, Generator};
use support::Times;

/// The service's default for a level.
const TIME_LIMIT: Duration = Duration::from_secs(10);
const SCORES: [(u64, u64); 3] = [(10, 30), (40, 60), (70, 90)];
const PLAIN: &str = "AAAA/BBBB/CCCC/DDDD/EEEE/FFFF/GGGG/HHHH/IIII/JJJJ/-/-";

fn main() {
    let words: Vec<String> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let count = words.iter().find_map(|word| word.parse().ok()).unwrap_or(20);
    let part = words.iter().find(|word| word.parse::<usize>().is_err());
    warm_up();
    let twice = format!("{}{PLAIN}", PLAIN.trim_end_matches("-/-"));
    let five_twice = format!("{}{PLAIN}", &PLAIN[..25]);
    let collector = format!("AAAA/AAAA/{PLAIN}");
    let templates = [
        ("Plain", template(PLAIN, |_| ())),
        ("Two cups of each colour", template(&twice, |_| ())),
        ("Two cups of five of them", template(&five_twice, |_| ())),
        (
            "Partly filled cups",
            template("AAAA/BBBB/CCCC/DDDD/EEEE/FFFF/GGG/HHH/III/JJJ/GH/IJ", |_| ()),
        ),
        (
            "A collector 12 high",
            template(&collector, |spec| {
                spec.capacities = Some([vec![4; 13], vec![12]].concat());
                spec.special_cups = vec![SpecialCup::new(13)];
                (spec.special_cups[0].only, spec.special_cups[0].gives) = (Some("A"), false);
            }),
        ),
        ("A lock on a colour", locked(LockSpec::Color("B"))),
        ("A lock on two complete cups", locked(LockSpec::Completed(2))),
        ("A lock on its neighbours", locked(LockSpec::Cups(vec![1, 2]))),
        ("A lock with a key", locked(LockSpec::Key { cup: 3, layer: 1 })),
        ("A lock on eight pours", locked(LockSpec::Moves(8))),
    ];
    println!("| Template | Scores | Found | Refused | p50 | Worst |\n|---|---|---|---|---|---|");
    for (name, like) in templates.iter().filter(|row| part.is_none_or(|part| row.0.contains(part)))
    {
        for (min, max) in SCORES {
            let mut settings = Settings2::default();
            (settings.min_score, settings.max_score) = (Some(min), Some(max));
            settings.like = Some(like.clone());
            let (times, faults) = Times::of(0..count, |number| {
                let code = Code::read(&format!("like {number}")).unwrap().unwrap();
                let level = settings.generate(&code, &Budget::default().within(TIME_LIMIT));
                level.err().map(|error| error.kind())
            });
            let with = |fault| faults.iter().filter(|&&one| one == fault).count();
            println!(
                "| {name} | {min} to {max} | {} of {count} | {} | {:.1?} | {:.1?} |",
                with(None),
                with(Some(ErrorKind::NoSuchPuzzle)),
                times.percentile(50),
                times.percentile(100),
            );
        }
    }
}

fn template(layout: &str, change: impl FnOnce(&mut Spec)) -> Board {
    let mut spec = Spec::default();
    spec.layout = Some(layout);
    change(&mut spec);
    Board::new(&spec).unwrap()
}

fn locked(lock: LockSpec<'static>) -> Board {
    template(PLAIN, |spec| {
        spec.special_cups = vec![SpecialCup::new(0)];
        spec.special_cups[0].lock = Some(lock);
    })
}
