//! The scale against players that it was not built on. `--nocapture` prints the figures.

use pourhouse_core::water_sort::{Board, Grade, Rules, Settings2, Spec, SpecialCup, difficulty};
use pourhouse_core::{Budget, Code, Generator};

use crate::rivals::{Rival, rank_correlation};
use crate::{pack, scored, settings};

const GRADES: [Grade; 4] = [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert];

/// The correlation between the levels' scores and the losses of all rivals together.
fn correlation(all: impl Iterator<Item = Settings2>) -> f64 {
    let made = |(seed, settings): (u64, Settings2)| {
        settings.generate(&Code::from_bits(seed), &Budget::default()).unwrap()
    };
    let levels: Vec<_> = (0..).zip(all).map(made).collect();
    let scores: Vec<f64> = levels.iter().map(|one| one.details.difficulty.score.into()).collect();
    let losses = Rival::ALL.map(|rival| {
        let losses: Vec<f64> = levels.iter().map(|level| rival.losses(&level.puzzle, 30)).collect();
        let by_grade = GRADES.map(|grade| {
            let of_grade =
                levels.iter().zip(&losses).filter(|(one, _)| one.details.difficulty.grade == grade);
            of_grade.clone().map(|(_, lost)| lost).sum::<f64>() / of_grade.count() as f64
        });
        println!("{rival:?}: {:.3}, loses {by_grade:.2?}", rank_correlation(&scores, &losses));
        assert!(by_grade.is_sorted(), "{rival:?}");
        losses
    });
    let together: Vec<f64> =
        (0..levels.len()).map(|i| losses.iter().map(|of| of[i]).sum()).collect();
    let correlation = rank_correlation(&scores, &together);
    println!("All, on {} levels: {correlation:.3}", levels.len());
    correlation
}

#[test]
fn scores_rank_levels_of_all_sizes_as_other_players_lose_them() {
    let of_size = |colors| {
        let grades = match colors {
            5 => &GRADES[..2],
            6 | 7 => &GRADES[..3],
            _ => &GRADES[..],
        };
        let graded = move |&grade| settings(colors, |all| all.basic.difficulty = Some(grade));
        grades.iter().cycle().take(3 * grades.len()).map(graded)
    };
    assert!(correlation((5..=14).flat_map(of_size)) >= 0.90);
}

#[test]
fn and_levels_with_other_rules_and_special_cups() {
    let changes: [fn(&mut Settings2); 6] = [
        |all| all.basic.rules = Rules::Ball,
        |all| all.basic.capacity = Some(5),
        |all| all.hidden_layers = 15,
        |all| all.locked_cups = 2,
        |all| all.receive_only_cups = 1,
        |all| all.one_color_cups = 1,
    ];
    let varied = |index: usize| {
        settings(8 + index as u64 / 24, |all| {
            all.basic.difficulty = Some(GRADES[index / 6 % 4]);
            changes[index % 6](all);
        })
    };
    assert!(correlation((0..48).map(varied)) >= 0.90);
}

#[test]
fn plain_deals_of_twelve_colours_are_told_apart() {
    let levels = pack(&settings(12, |_| ()), 60);
    let mut scores: Vec<u8> = levels.iter().map(|level| level.details.difficulty.score).collect();
    scores.sort();
    assert!(scores[54] < 95 && scores[54] - scores[6] >= 15, "{scores:?}");
}

#[test]
fn hiding_layers_makes_boards_harder() {
    let score = |layout: &str, hidden: &[u64]| {
        let mut spec = Spec::default();
        spec.layout = Some(layout);
        spec.special_cups = (0..8).map(SpecialCup::new).collect();
        spec.special_cups.iter_mut().for_each(|cup| cup.hidden = hidden.into());
        i32::from(difficulty(&Board::new(&spec).unwrap(), &Budget::default()).unwrap().score)
    };
    let levels = pack(&scored(8, 20, 60), 20);
    let layouts = levels.iter().map(|level| &level.details.layout);
    let rise: i32 = layouts.map(|layout| score(layout, &[0, 1, 2]) - score(layout, &[])).sum();
    assert!(rise >= 3 * 20, "{rise}");
}
