use std::collections::BTreeSet;
use std::ops::Range;

use pourhouse_core::water_sort::{
    Board, Grade, Lock, LockSpec, Mechanic, Rules, Settings2, Spec, SpecialCup, campaign_level2,
    difficulty,
};
use pourhouse_core::{
    Budget, Code, ErrorKind, Generator, MoveRange, Plan, Workers, fingerprint, solve,
};

use crate::{code, pack, scored, settings};

#[test]
fn a_pack_spreads_evenly_over_its_scores() {
    let mut tens = [0; 6];
    for level in pack(&scored(9, 20, 79), 60) {
        assert_eq!(Ok(level.details.difficulty), difficulty(&level.puzzle, &Budget::default()));
        tens[usize::from(level.details.difficulty.score - 20) / 10] += 1;
    }
    assert!(tens.iter().all(|count| (8..=12).contains(count)), "{tens:?}");
}

#[test]
fn a_range_that_runs_past_what_exists_is_met_as_far_as_it_can_be() {
    let levels = pack(&scored(5, 0, 100), 40);
    let high = levels.iter().filter(|level| level.details.difficulty.score >= 15).count();
    assert!((12..=28).contains(&high), "{high}");
    let refusal = scored(4, 80, 100).generate(&code("a"), &Budget::default()).unwrap_err();
    assert_eq!((refusal.kind(), refusal.field()), (ErrorKind::NoSuchPuzzle, Some("min_score")));
    assert!(refusal.to_string().contains("The hardest scored"), "{refusal}");
}

#[test]
fn an_exact_score_and_par_can_be_had_together() {
    let mut wanted = scored(8, 40, 40);
    wanted.basic.moves = MoveRange::new(Some(22), Some(22)).unwrap();
    for level in pack(&wanted, 4) {
        assert_eq!((level.details.difficulty.score, level.moves.len()), (40, 22));
    }
}

#[test]
fn easy_boards_seldom_start_with_three_of_a_colour_stacked() {
    for colors in [4, 12] {
        let levels = pack(&settings(colors, |all| all.basic.difficulty = Some(Grade::Easy)), 40);
        let is_stacked = |board: &Board| {
            let mut runs = board.cups().iter().flat_map(|cup| cup.layers().chunk_by(u8::eq));
            runs.any(|run| run.len() >= 3)
        };
        assert!(levels.iter().filter(|level| is_stacked(&level.puzzle)).count() < 10);
    }
}

/// The board with one cup's lock and one-way rule taken off.
fn freed(board: &Board, index: usize) -> Board {
    let mut spec = Spec::default();
    let layers = |layers: &[u8]| layers.iter().map(|&color| board.label(color)).collect();
    spec.cups = Some(board.cups().iter().map(|cup| layers(cup.layers())).collect());
    for (other, cup) in board.cups().iter().enumerate().filter(|&(other, _)| other != index) {
        let mut entry = SpecialCup::new(other as u64);
        entry.gives = cup.rule().gives;
        if let Some(Lock::Color(color)) = cup.lock() {
            entry.lock = Some(LockSpec::Color(board.label(color)));
        }
        spec.special_cups.push(entry);
    }
    Board::new(&spec).unwrap()
}

#[test]
fn each_lock_and_one_way_cup_changes_the_par_or_the_score() {
    let budget = Budget::default();
    let facts = |board: &Board| {
        let par = solve(board, &budget).unwrap().fewest_moves().cloned();
        (par, difficulty(board, &budget).unwrap().score)
    };
    for level in pack(&settings(7, |all| (all.locked_cups, all.receive_only_cups) = (2, 1)), 20) {
        let board = &level.puzzle;
        let special: Vec<_> = (0..9).filter(|&cup| !board.cups()[cup].is_plain()).collect();
        assert_eq!(special.len(), 3);
        assert!(special.iter().all(|&cup| facts(&freed(board, cup)) != facts(board)), "{board}");
    }
}

/// Four layers cannot end in a lone cup of two, so to fill it is to lose once full cups are sealed.
#[test]
fn players_do_not_seal_a_cup_that_no_colour_can_end_in() {
    let mut spec = Spec::default();
    spec.layout = Some("ABCA/BCAB/CABC/-/-");
    (spec.capacities, spec.seal_full_cups) = (Some(vec![4, 4, 4, 4, 2]), true);
    let found = difficulty(&Board::new(&spec).unwrap(), &Budget::default()).unwrap();
    assert_eq!(found.grade, Grade::Easy, "{found:?}");
}

/// Makes every other level ahead, and those last to first.
struct Erratic;

impl Workers for Erratic {
    fn share(&self, levels: Range<usize>, _: usize, make: &(dyn Fn(usize) + Sync)) {
        levels.rev().step_by(2).for_each(make);
    }
}

#[test]
fn a_plan_repeats_nothing_and_is_the_same_whoever_makes_it() {
    let (budget, mut plan) = (Budget::default(), Plan::new(code("a")));
    let prints = |plan: &Plan<Settings2>, workers: &dyn Workers| {
        let levels = plan.make(workers, &budget).unwrap();
        Vec::from_iter(levels.iter().map(|level| fingerprint(&level.puzzle, &budget).unwrap()))
    };
    plan.add_stage(settings(3, |_| ()), 100).unwrap();
    let shorter = prints(&plan, &());
    plan.add_stage(settings(3, |_| ()), 50).unwrap();
    let first = prints(&plan, &());
    assert_eq!((&first[..100], &first), (&shorter[..], &prints(&plan, &Erratic)));
    first.iter().for_each(|&print| plan.exclude(print));
    assert_eq!(BTreeSet::from_iter([first, prints(&plan, &())].concat()).len(), 300);

    plan.add_stage(settings(2, |_| ()), 50).unwrap();
    assert_eq!(plan.make(&(), &budget).unwrap_err().field(), Some("stages[2].count"));
}

fn mechanics(board: &Board) -> Vec<Mechanic> {
    let any = |test: fn(&pourhouse_core::water_sort::Cup) -> bool| board.cups().iter().any(test);
    let all = [
        (Mechanic::HiddenLayers, board.hidden_layers() > 0),
        (Mechanic::SpareCups, any(|cup| cup.rule().spare)),
        (Mechanic::LockedCups, any(|cup| cup.lock().is_some())),
        (Mechanic::OneColorCups, any(|cup| cup.rule().only.is_some())),
        (Mechanic::ReceiveOnlyCups, any(|cup| !cup.rule().gives)),
    ];
    all.into_iter().filter_map(|(mechanic, is_there)| is_there.then_some(mechanic)).collect()
}

#[test]
fn the_campaign_teaches_one_mechanic_at_a_time_and_keeps_its_rhythm() {
    let budget = Budget::default();
    for code in [Code::classic(), code("harbour")] {
        let (mut known, mut scores, mut prints) = (Vec::new(), Vec::new(), BTreeSet::new());
        for number in (1..=130).chain(999_991..=1_000_000) {
            let level = campaign_level2(&code, number, &budget).unwrap();
            let (score, used) = (level.details.difficulty.score, mechanics(&level.puzzle));
            assert_eq!(number == 1, level.moves.len() == 2);
            assert!(prints.insert(fingerprint(&level.puzzle, &budget).unwrap()));
            if let Some(new) = Mechanic::introduced_at(number) {
                assert!(used == [new] && !known.contains(&new) && score < 15, "level {number}");
                known.push(new);
            }
            assert!(used.iter().all(|mechanic| known.contains(mechanic)), "level {number}");
            assert_eq!(score >= 50, number > 10 && number % 5 == 0, "level {number}: {score}");
            scores.push(score);
        }
        assert_eq!(known.len(), 5);
        for ten in scores.chunks(10) {
            assert!(ten[..4].iter().all(|&score| score < ten[4]), "{ten:?}");
            assert!(ten[..9].iter().all(|&score| score < ten[9]), "{ten:?}");
        }
    }
}

#[test]
fn a_grade_that_five_colours_cannot_give_comes_from_more() {
    let graded = |grade, rules| {
        let mut settings = Settings2::default();
        (settings.basic.difficulty, settings.basic.rules) = (Some(grade), rules);
        settings
    };
    for (grade, colors) in [(Grade::Easy, 5), (Grade::Hard, 8), (Grade::Expert, 12)] {
        for level in pack(&graded(grade, Rules::Water), 4) {
            assert_eq!(
                (level.details.difficulty.grade, level.puzzle.color_count()),
                (grade, colors)
            );
            let again = graded(grade, Rules::Water).generate(&level.code, &Budget::default());
            assert_eq!(again.unwrap().puzzle, level.puzzle);
        }
    }
    // Five colours of balls are hard for only some codes, and a pack keeps to those.
    let balls = graded(Grade::Hard, Rules::Ball);
    assert!(pack(&balls, 6).iter().all(|level| level.puzzle.color_count() == 5));

    let mut settings = graded(Grade::Hard, Rules::Water);
    settings.palette = Some("abcdefg".chars().map(String::from).collect());
    assert_eq!(settings.generate(&code("a"), &Budget::default()).unwrap().puzzle.color_count(), 7);
    settings.basic.colors = Some(5);
    assert!(settings.generate(&code("a"), &Budget::default()).is_err());
}
