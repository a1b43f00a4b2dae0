//! What users store of generator 2: levels, scores and fingerprints. If this fails, mend the code.

use std::fmt::Debug;

use pourhouse_core::water_sort::{
    self, Board, Grade, LockSpec, Reveal, Rules, Settings2, Spec, SpecialCup, campaign_level2,
    daily_level2, difficulty,
};
use pourhouse_core::{
    Budget, Code, Generator, Level, MoveRange, Plan, Puzzle, fingerprint, hypercups, jugs,
};

use crate::templates::{fair, templates};
use crate::{code, pack, scored, settings};

fn line<P: Puzzle, D>(level: &Level<P, D>, puzzle: impl Debug) -> String {
    let print = fingerprint(&level.puzzle, &Budget::default()).unwrap();
    format!("{} {print} {} {puzzle:?}\n", level.code, level.moves.len())
}

fn water_line(level: &Level<Board, water_sort::Details>) -> String {
    let water_sort::Details { layout, difficulty, .. } = &level.details;
    let is_special = |cup: &water_sort::Cup| !cup.is_plain() || cup.is_hidden(0);
    let special = (0..).zip(level.puzzle.cups()).filter(|(_, cup)| is_special(cup));
    let special: Vec<u8> = special.map(|(index, _)| index).collect();
    line(level, (layout, special, difficulty.score, difficulty.win_rate()))
}

fn water_sort_levels() -> String {
    let (budget, code) = (Budget::default(), Code::classic());
    let moves = |min, max| MoveRange::new(min, max).unwrap();
    let all = [
        Settings2::default(),
        settings(2, |all| all.basic.capacity = Some(6)),
        settings(17, |_| ()),
        scored(5, 0, 100),
        scored(9, 30, 60),
        scored(12, 0, 10),
        settings(11, |all| all.basic.difficulty = Some(Grade::Expert)),
        settings(7, |all| (all.basic.rules, all.max_score) = (Rules::Ball, Some(40))),
        settings(12, |all| (all.basic.rules, all.basic.capacity) = (Rules::Ball, Some(6))),
        settings(8, |all| (all.basic.capacity, all.max_score) = (Some(7), Some(30))),
        settings(9, |all| all.basic.empty_cups = Some(1)),
        settings(8, |all| all.basic.moves = moves(Some(28), None)),
        settings(8, |all| all.basic.moves = moves(None, Some(13))),
        settings(6, |all| (all.hidden_layers, all.reveal) = (10, Reveal::Run)),
        settings(8, |all| {
            (all.locked_cups, all.receive_only_cups, all.min_score) = (2, 1, Some(50))
        }),
        settings(7, |all| (all.one_color_cups, all.spare_cups, all.hidden_layers) = (1, 1, 7)),
        settings(6, |all| (all.spare_cups, all.spare_capacity) = (2, Some(2))),
        settings(3, |all| all.palette = Some(["rojo", "azul", "verde"].map(String::from).into())),
    ];
    let numbers = (1..=40).chain([75, 120, 1_000_000]);
    let campaign = numbers.map(|number| campaign_level2(&code, number, &budget).unwrap());
    let week = (1..=7).map(|day| daily_level2(&code, &format!("2027-03-0{day}"), &budget).unwrap());
    let packs = all.iter().flat_map(|settings| pack(settings, 3));
    packs.chain(campaign).chain(week).map(|level| water_line(&level)).collect()
}

/// The ends of each setting's range, and the mixes that have limits of their own.
fn water_sort_edges() -> String {
    let moves = |min, max| MoveRange::new(Some(min), Some(max)).unwrap();
    let graded = |grade| settings(8, |all| all.basic.difficulty = Some(grade));
    let all = [
        graded(Grade::Easy),
        graded(Grade::Medium),
        graded(Grade::Hard),
        scored(8, 40, 40),
        settings(14, |all| all.basic.capacity = Some(3)),
        settings(15, |all| all.basic.empty_cups = Some(3)),
        settings(20, |all| (all.basic.capacity, all.basic.empty_cups) = (Some(5), Some(4))),
        settings(9, |all| (all.basic.capacity, all.basic.empty_cups) = (Some(8), Some(3))),
        settings(7, |all| (all.basic.rules, all.basic.moves) = (Rules::Ball, moves(26, 27))),
        settings(11, |all| (all.basic.rules, all.one_color_cups) = (Rules::Ball, 1)),
        settings(6, |all| {
            (all.basic.rules, all.locked_cups, all.hidden_layers) = (Rules::Ball, 1, 18)
        }),
        settings(7, |all| (all.hidden_layers, all.basic.moves) = (21, moves(25, 26))),
        settings(12, |all| (all.basic.capacity, all.locked_cups) = (Some(5), 1)),
        settings(8, |all| all.locked_cups = 4),
        settings(7, |all| (all.locked_cups, all.receive_only_cups) = (2, 2)),
        settings(6, |all| (all.one_color_cups, all.basic.empty_cups) = (4, Some(0))),
        settings(6, |all| (all.spare_cups, all.basic.empty_cups) = (4, Some(0))),
    ];
    let level = |settings: &Settings2| settings.generate(&code("Größe"), &Budget::default());
    all.iter().map(|settings| water_line(&level(settings).unwrap())).collect()
}

/// Two stages that must pass over each other's levels and an excluded one.
fn plan_with_repeats<G: Generator>(settings: G, count: u64) -> String {
    let (budget, mut plan) = (Budget::default(), Plan::new(code("a")));
    plan.exclude(fingerprint(&pack(&settings, 1)[0].puzzle, &budget).unwrap());
    plan.add_stage(settings.clone(), count).unwrap();
    plan.add_stage(settings, count).unwrap();
    let levels = plan.make(&(), &budget).unwrap();
    let codes: Vec<&str> = levels.iter().map(|level| level.code.as_str()).collect();
    line(&levels[levels.len() - 1], codes.join(" "))
}

fn plans() -> String {
    let mut jugs = jugs::Settings::default();
    (jugs.min_capacity, jugs.max_capacity, jugs.needs_every_jug) = (Some(4), Some(8), Some(true));
    let mut hypercups = hypercups::Settings::default();
    hypercups.moves = MoveRange::new(Some(7), Some(9)).unwrap();
    plan_with_repeats(settings(2, |_| ()), 5)
        + &plan_with_repeats(jugs, 5)
        + &plan_with_repeats(hypercups, 5)
}

/// Each sort of special cup on a board of mixed heights, whose standard order rests on ties.
fn symmetric_boards() -> String {
    let changes: [fn(&mut Spec); 12] = [
        |_| (),
        |spec| spec.rules = Rules::Ball,
        |spec| spec.seal_full_cups = true,
        |spec| spec.special_cups[0].hidden = vec![0, 1],
        |spec| (spec.special_cups[0].hidden, spec.reveal) = (vec![0, 1], Reveal::Run),
        |spec| spec.special_cups[0].receives = false,
        |spec| spec.special_cups[0].spare = true,
        |spec| spec.special_cups[1].gives = false,
        |spec| spec.special_cups[1].only = Some("C"),
        |spec| spec.special_cups[1].lock = Some(LockSpec::Color("F")),
        |spec| spec.special_cups[1].lock = Some(LockSpec::Cups(vec![0, 2])),
        |spec| spec.special_cups[1].lock = Some(LockSpec::Key { cup: 5, layer: 0 }),
    ];
    let changed = |change: fn(&mut Spec)| {
        let mut spec = Spec::default();
        spec.layout = Some("AAB/BBA/CCD/DDC/EFGE/FGHF/GHEG/HEFH/-/-/-");
        spec.capacities = Some(vec![3, 3, 3, 3, 4, 4, 4, 4, 3, 2, 1]);
        spec.special_cups = vec![SpecialCup::new(0), SpecialCup::new(8)];
        change(&mut spec);
        analysis_line(&Board::new(&spec).unwrap())
    };
    changes.map(changed).concat()
}

fn analysis_line(board: &Board) -> String {
    let budget = Budget::default();
    let (print, rated) = (fingerprint(board, &budget), difficulty(board, &budget).unwrap());
    format!("{} {} Some({:?})\n", print.unwrap(), rated.score, rated.win_rate())
}

fn classroom_levels() -> String {
    let mut text = String::new();
    for (count, largest, least) in
        [(None, 20, 4), (Some(2), 100, 30), (Some(3), 20, 9), (Some(3), 60, 8)]
    {
        let mut settings = jugs::Settings::default();
        (settings.jugs, settings.max_capacity) = (count, Some(largest));
        settings.moves = MoveRange::new(Some(least), Some(least + 4)).unwrap();
        text.extend(pack(&settings, 4).iter().map(|one| line(one, one.puzzle.to_string())));
    }
    for most in [None, Some(9)] {
        let mut settings = hypercups::Settings::default();
        (settings.max_cups, settings.max_sides) = (most, most);
        text.extend(pack(&settings, 4).iter().map(|one| line(one, one.puzzle.to_string())));
    }
    text
}

/// Puzzles with what no generator deals.
fn own_puzzles() -> String {
    let (budget, mut text) = (Budget::default(), String::new());
    let locks =
        [LockSpec::Completed(1), LockSpec::Cups(vec![0, 5]), LockSpec::Key { cup: 1, layer: 1 }];
    for (index, lock) in locks.into_iter().enumerate() {
        let mut spec = Spec::default();
        spec.layout = Some("ABAC/BCAB/CABA/AACA/DD/-/DD");
        spec.special_cups = vec![SpecialCup::new(3), SpecialCup::new(4)];
        (spec.special_cups[0].lock, spec.special_cups[1].receives) = (Some(lock), index == 0);
        spec.seal_full_cups = index == 1;
        text += &analysis_line(&Board::new(&spec).unwrap());
    }
    let rings: Board = "AAAB/BBBA/CCCD/DDDE/EEEC/FFFG/GGGF/-".parse().unwrap();
    let sharing: jugs::Jugs = "8/8 0/5 0/3 -> [4 4 *], no tap, no drain".parse().unwrap();
    let total: jugs::Jugs = "0/5 0/3 -> 7 total".parse().unwrap();
    let mixed: hypercups::Hypercups = "0->1/2 2->0/3, flips 1".parse().unwrap();
    let prints = [
        fingerprint(&rings, &budget),
        fingerprint(&sharing, &budget),
        fingerprint(&total, &budget),
        fingerprint(&mixed, &budget),
    ];
    text + &prints.map(|print| format!("{}\n", print.unwrap())).concat()
}

/// Levels that need no luck, levels like a template, and a stage with a code of its own.
fn fair_and_template_levels() -> String {
    let mut all = vec![
        fair(7, 10, |_| ()),
        fair(10, 9, |all| all.basic.difficulty = Some(Grade::Hard)),
        fair(12, 9, |all| all.max_score = Some(100)),
        fair(5, 12, |all| all.reveal = Reveal::Run),
        fair(6, 7, |all| (all.basic.rules, all.locked_cups) = (Rules::Ball, 1)),
    ];
    all.extend(templates());
    for (index, mut settings) in templates().into_iter().enumerate() {
        match index % 2 {
            0 => settings.max_score = Some(60),
            _ => settings.basic.moves = MoveRange::new(Some(9), Some(12)).unwrap(),
        }
        all.push(settings);
    }
    let mut plan = Plan::new(code("a"));
    for settings in all {
        plan.add_stage(settings, 2).unwrap();
    }
    plan.add_stage_with_code(Settings2::default(), 2, code("forest")).unwrap();
    plan.make(&(), &Budget::default()).unwrap().iter().map(water_line).collect()
}

#[test]
fn generator_2_and_fingerprints_are_frozen() {
    let parts = [
        water_sort_levels,
        water_sort_edges,
        plans,
        symmetric_boards,
        classroom_levels,
        own_puzzles,
        fair_and_template_levels,
    ];
    let made = parts.map(|part| part()).concat();
    let kept = include_str!("golden.txt");
    for (made, kept) in made.lines().zip(kept.lines()) {
        assert_eq!(made, kept);
    }
    assert_eq!(made.lines().count(), kept.lines().count());
}
