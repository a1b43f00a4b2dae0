//! What users store of generator 2: levels, scores and fingerprints. If this fails, mend the code.

use std::fmt::{Debug, Write};

use pourhouse_core::water_sort::{
    self, Board, Grade, LockSpec, Reveal, Rules, Settings2, Spec, SpecialCup, campaign_level2,
    daily_level2, difficulty,
};
use pourhouse_core::{Budget, Code, Level, MoveRange, Puzzle, fingerprint, hypercups, jugs};

use crate::{pack, scored, settings};

fn line<P: Puzzle, D>(level: &Level<P, D>, puzzle: impl Debug) -> String {
    let print = fingerprint(&level.puzzle, &Budget::default()).unwrap();
    format!("{} {print} {} {puzzle:?}\n", level.code, level.moves.len())
}

fn water_line(level: &Level<Board, water_sort::Details>) -> String {
    let water_sort::Details { layout, difficulty, .. } = &level.details;
    let is_special = |cup: &water_sort::Cup| !cup.is_plain() || cup.is_hidden(0);
    let special = (0..).zip(level.puzzle.cups()).filter(|(_, cup)| is_special(cup));
    let special: Vec<u8> = special.map(|(index, _)| index).collect();
    line(level, (layout, special, difficulty.score, difficulty.win_rate().unwrap()))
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
        let board = Board::new(&spec).unwrap();
        let (print, rated) = (fingerprint(&board, &budget), difficulty(&board, &budget).unwrap());
        writeln!(text, "{} {} {:?}", print.unwrap(), rated.score, rated.win_rate()).unwrap();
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

#[test]
fn generator_2_and_fingerprints_are_frozen() {
    let made = water_sort_levels() + &classroom_levels() + &own_puzzles();
    let kept = include_str!("golden.txt");
    for (made, kept) in made.lines().zip(kept.lines()) {
        assert_eq!(made, kept);
    }
    assert_eq!(made.lines().count(), kept.lines().count());
}
