use std::time::Duration;

use super::*;
use crate::puzzle::Engine;
use crate::water_sort::levels::v1::deal::Shape;
use crate::water_sort::levels::v1::player;
use crate::water_sort::levels::v1::rating::{Rater, Rating, rate};
use crate::water_sort::levels::v1::tuning::Wanted;
use crate::water_sort::{Details, Grade, Settings, campaign_level, daily_level, search};
use crate::{Budget, Code, ErrorKind, Generator, Level, MoveRange, pack};

fn code(text: &str) -> Code {
    Code::read(text).unwrap().unwrap()
}

fn settings(colors: u64, min: Option<u64>, max: Option<u64>) -> Settings {
    Settings {
        colors: Some(colors),
        moves: MoveRange::new(min, max).unwrap(),
        ..Settings::default()
    }
}

fn campaign(name: &str, last: u64) -> Vec<Level<Board, Details>> {
    (1..=last)
        .map(|number| campaign_level(&code(name), number, &Budget::default()).unwrap())
        .collect()
}

/// All that is frozen about a level. Its moves are not: a later solver may find others as short.
fn frozen(level: &Level<Board, Details>) -> String {
    format!("{} {} {}", level.details.layout, level.moves.len(), level.details.own_score)
}

fn digest(levels: impl IntoIterator<Item = Level<Board, Details>>) -> u64 {
    let text: String = levels.into_iter().map(|level| frozen(&level)).collect();
    SeededRng::for_bytes(text.as_bytes(), "digest").word()
}

/// Stored codes, level numbers and dates depend on these. If one fails, mend the code.
#[test]
fn generator_1_is_frozen() {
    let budget = Budget::default();
    let made = |settings: Settings| frozen(&settings.generate(&code("harbour"), &budget).unwrap());
    let single = [
        made(Settings::default()),
        made(settings(3, None, None)),
        made(settings(7, Some(10), Some(10))),
        frozen(&campaign_level(&Code::classic(), 1, &budget).unwrap()),
        frozen(&campaign_level(&Code::classic(), 1_000_000, &budget).unwrap()),
        frozen(&daily_level(&Code::classic(), "2027-03-01", &budget).unwrap()),
    ];
    assert_eq!(
        single,
        [
            "SCGW/WWGL/GSSW/LGCC/LSLC/-/- 13 3",
            "BOBG/OGBB/GGOO/-/- 7 1",
            "BCCC/SOKK/KBBB/WWWS/OOOG/CSSW/GGGK/-/- 10 1",
            "WOOL/OWLL/WOWL/-/- 8 0",
            "KBBL/KAWG/WWPM/KGVM/AASM/GEKO/EBSO/MOHA/VVHH/SPVH/PEEW/OLLG/SBPL/-/- 36 84",
            "CLWC/WOCL/KWSW/OKSO/SLKK/OCLS/-/- 19 15"
        ]
    );

    let every_shape = (2..=20).map(|colors| Settings {
        capacity: Some(3 + colors % 6),
        empty_cups: Some(1 + colors % 4),
        rules: if colors % 3 == 0 { Rules::Ball } else { Rules::Water },
        ..settings(colors, None, None)
    });
    let every_grade = Grade::ALL
        .map(|grade| Settings { difficulty: Some(grade), ..settings(9, Some(20), Some(30)) });
    let long = [settings(7, Some(25), None), settings(20, None, Some(30))];
    let all = every_shape.chain(every_grade).chain(long);
    let digests = [
        digest(all.flat_map(|settings| pack(&settings, &code("Größe"), 2, &budget).unwrap())),
        digest(campaign("classic", 120)),
        digest(
            (10..=23)
                .map(|day| daily_level(&code("mine"), &format!("2028-02-{day}"), &budget).unwrap()),
        ),
    ];
    assert_eq!(digests, [10240677375655960622, 6343393842002253200, 10890435480387019670]);
}

/// The board that tuning and then mixing choose, with its exact facts.
fn chosen(wanted: &Wanted, rater: Rater, seed: usize) -> (Board, u64, u8) {
    let (rng, budget) = (&mut SeededRng::for_test(seed as u64), &Budget::default());
    let tuned = wanted.closest(|_| Ok(true), rater, rng, budget).unwrap().unwrap();
    let rated = wanted.mixed(tuned, rater, rng, budget).unwrap().exact(budget).unwrap();
    (rated.deal.board(), rated.fewest_moves, rated.score)
}

#[test]
fn the_choice_of_a_level_does_not_depend_on_the_solver() {
    let plainly: Rater = |deal, question, _| {
        let board = deal.board();
        let answer = |fewest| question.answer(deal, fewest, || Some(player::score(&board, fewest)));
        Ok(plain_fewest(&board).map_or(Rating::Unsolvable, answer))
    };
    for (seed, (colors, min, max, scores)) in
        [(5, 8, 9, 0..=100), (5, 17, 18, 0..=100), (5, 0, 99, 25..=49), (4, 0, 99, 8..=9)]
            .into_iter()
            .enumerate()
    {
        let wanted = Wanted::new(
            Shape::stall(colors),
            MoveRange::new(Some(min), Some(max)).unwrap(),
            scores,
        );
        assert_eq!(chosen(&wanted, rate, seed), chosen(&wanted, plainly, seed));
    }
}

#[test]
fn nor_on_whether_candidates_are_proved_or_only_bounded() {
    let exactly: Rater = |deal, question, budget| {
        let board = deal.board();
        let answer = |fewest| question.answer(deal, fewest, || Some(player::score(&board, fewest)));
        Ok(search::fewest(&board, budget)?.map_or(Rating::Unsolvable, answer))
    };
    let shape = Shape { colors: 12, capacity: 5, empty_cups: 3, rules: Rules::Ball };
    for (seed, scores) in [0..=100, 50..=74, 58..=60, 40..=41].into_iter().enumerate() {
        let wanted = Wanted { candidates: 100, ..Wanted::new(shape, MoveRange::default(), scores) };
        assert_eq!(chosen(&wanted, rate, seed), chosen(&wanted, exactly, seed));
    }
}

#[test]
fn a_small_budget_gives_the_same_level_or_none() {
    let settings = Settings { difficulty: Some(Grade::Medium), ..settings(14, None, None) };
    let full = settings.generate(&code("x"), &Budget::default()).unwrap();
    let mut outcomes = HashSet::new();
    for micros in [0, 100, 1000, 3000, 10_000, 100_000_000] {
        let budget =
            Budget::default().with_bytes(Budget::LEVEL_BYTES).within(Duration::from_micros(micros));
        let made = settings.generate(&code("x"), &budget);
        outcomes.insert(made.is_ok());
        match made {
            Ok(level) => {
                assert_eq!((level.puzzle, level.moves), (full.puzzle.clone(), full.moves.clone()))
            }
            Err(error) => assert_eq!(error.kind(), ErrorKind::Stopped),
        }
    }
    assert_eq!(outcomes.len(), 2);
}

#[test]
fn ranges_far_below_and_a_little_above_a_shuffle_are_met() {
    for (colors, moves) in
        [(4, 5), (5, 19), (7, 8), (7, 10), (7, 25), (12, 15), (12, 43), (20, 25), (20, 68)]
    {
        for seed in 0..5 {
            let made = settings(colors, Some(moves), Some(moves))
                .generate(&Code::from_bits(seed), &Budget::default());
            let level = made.unwrap();
            assert_eq!(level.moves.len() as u64, moves);
            assert!(!level.puzzle.cups.iter().any(Cup::is_complete));
            assert_eq!(
                from_layout(&level.details.layout).normal_form().0,
                level.puzzle.normal_form().0
            );
        }
    }
}

#[test]
fn large_levels_look_shuffled_even_when_easy_or_short_of_room() {
    let easy = Settings { difficulty: Some(Grade::Easy), ..settings(14, None, None) };
    let cramped = Settings { empty_cups: Some(1), ..settings(14, None, None) };
    for settings in [easy, cramped] {
        let levels = pack(&settings, &code("x"), 10, &Budget::default()).unwrap();
        let cups = levels.iter().flat_map(|level| &level.puzzle.cups);
        let runs: usize = cups.map(|cup| cup.layers().chunk_by(u8::eq).count()).sum();
        // A plain shuffle has 3.8 runs a cup, and a level can have as few as 2.
        assert!(runs as f64 / 140.0 > 2.7, "{runs}");
    }
}

#[test]
fn every_grade_can_be_had_from_5_to_20_colours() {
    for (colors, grade) in
        [5, 8, 14, 20].into_iter().flat_map(|colors| Grade::ALL.map(|grade| (colors, grade)))
    {
        let settings = Settings { difficulty: Some(grade), ..settings(colors, None, None) };
        for seed in 0..3 {
            let level = settings.generate(&Code::from_bits(seed), &Budget::default());
            assert_eq!(level.map(|level| level.details.difficulty.grade), Ok(grade), "{colors}");
        }
    }
}

#[test]
fn a_refusal_says_what_is_proved_and_what_was_only_tried() {
    for (settings, field, words) in [
        (settings(2, Some(30), None), "min_moves", "The longest takes 7"),
        (settings(9, None, Some(9)), "max_moves", "fewer than 10"),
        (settings(5, Some(40), None), "min_moves", "among 3000 candidates"),
        (
            Settings { difficulty: Some(Grade::Expert), ..settings(3, None, None) },
            "difficulty",
            "only easy",
        ),
    ] {
        let error = settings.generate(&code("x"), &Budget::default()).unwrap_err();
        assert_eq!((error.kind(), error.field()), (ErrorKind::NoSuchPuzzle, Some(field)));
        assert!(error.to_string().contains(words), "{error}");
    }
}

#[test]
fn a_pack_can_hold_every_board_of_a_small_size_and_no_more() {
    let (settings, budget) = (settings(2, None, None), Budget::default());
    let existing = settings.population(&budget).unwrap().unwrap();
    let levels = pack(&settings, &code("x"), existing as u64, &budget).unwrap();
    assert_eq!(
        levels.iter().map(|level| level.puzzle.normal_form().0).collect::<HashSet<_>>().len(),
        existing
    );
    assert_eq!(settings.generate(&levels[5].code, &budget).unwrap().puzzle, levels[5].puzzle);
    let refusal = pack(&settings, &code("x"), existing as u64 + 1, &budget).unwrap_err();
    assert!(refusal.to_string().contains(&format!("only {existing} ")), "{refusal}");
}

#[test]
fn campaigns_climb_gently_and_never_repeat() {
    for (name, last) in [("classic", 1000), ("a", 70), ("b", 70), ("c", 70)] {
        let levels = campaign(name, last);
        let keys: HashSet<_> = levels.iter().map(|level| level.puzzle.normal_form().0).collect();
        assert_eq!(keys.len(), levels.len());
        let scores: Vec<i32> = levels.iter().map(|level| level.details.own_score.into()).collect();
        let mut hardest = 0;
        for (number, &score) in (1..).zip(&scores) {
            assert!(score <= hardest + 8, "{name} {number}: {score} after at most {hardest}");
            hardest = hardest.max(score);
        }
        let tens: Vec<i32> = scores[..70].chunks(10).map(|ten| ten.iter().sum()).collect();
        assert!(tens.is_sorted_by(|a, b| a < b), "{name}: {tens:?}");
        assert!(
            scores[20..60].windows(2).any(|pair| pair[1] + 2 < pair[0]),
            "{name} has no easier level"
        );
        let lost = search::can_reach(&levels[0].puzzle, &Budget::default(), |next| {
            Ok(plain_fewest(next).is_none())
        });
        assert_eq!(lost, Ok(false));
    }
}

#[test]
fn daily_levels_grow_harder_from_monday_to_sunday() {
    let daily = |date: &str| daily_level(&Code::classic(), date, &Budget::default());
    for monday in [1, 8, 15, 22] {
        let score = |day| daily(&format!("2027-03-{day:02}")).unwrap().details.own_score;
        let week: Vec<u8> = (monday..monday + 7).map(score).collect();
        assert!(week.is_sorted_by(|a, b| a < b), "{week:?}");
    }
    assert!(daily("2028-02-29").is_ok());
    for date in
        ["2027-02-29", "2027-13-01", "2027-3-1", "+027-03-01", "2027/03/01", "2027-03-0é", ""]
    {
        assert_eq!(daily(date).unwrap_err().field(), Some("date"), "{date}");
    }
}
