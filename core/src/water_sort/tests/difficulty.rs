use super::*;
use crate::water_sort::levels::v1::player;
use crate::water_sort::{Grade, Settings, difficulty};
use crate::{Budget, Code, Generator};

fn levels(grade: Grade) -> impl Iterator<Item = (Board, u64, u8)> {
    let settings = Settings { colors: Some(8), difficulty: Some(grade), ..Settings::default() };
    (0..30).map(move |seed| {
        let level = settings.generate(&Code::from_bits(seed), &Budget::default()).unwrap();
        assert_eq!(level.details.difficulty.grade, grade);
        let rated = difficulty(&level.puzzle, &Budget::default()).unwrap();
        assert_eq!(level.details.difficulty.score, rated.score);
        assert_eq!(level.details.difficulty.win_rate(), rated.win_rate());
        (level.puzzle, level.moves.len() as u64, level.details.own_score)
    })
}

/// A player with nothing in common with the one that rates levels. It uses the plain rules, makes
/// any pour that leads to a position it has not seen, and likes fewer runs and more empty cups.
fn second_player_wins(start: &Board, rng: &mut SeededRng) -> bool {
    let (mut position, mut seen) = (start.clone(), HashSet::new());
    while !position.is_finished() {
        let mut options: Vec<Board> =
            position.legal_moves().map(|pour| after(&position, &pour)).collect();
        options.iter_mut().for_each(|option| option.cups.sort());
        options.retain(|option| !seen.contains(&option.cups));
        let mess = |option: &Board| {
            2 * option.runs() + option.cups.iter().filter(|cup| !cup.is_empty()).count()
        };
        let Some(next) = options.into_iter().min_by_key(|option| 10 * mess(option) + rng.below(25))
        else {
            return false;
        };
        seen.insert(next.cups.clone());
        position = next;
    }
    true
}

#[test]
fn a_second_player_loses_more_at_each_grade() {
    let mut rng = SeededRng::for_test(1);
    let lost = Grade::ALL.map(|grade| {
        let games = levels(grade).flat_map(|(board, ..)| vec![board; 20]);
        games.filter(|board| !second_player_wins(board, &mut rng)).count()
    });
    println!("lost of 600: {lost:?}");
    assert!(lost.is_sorted() && lost[3] > 2 * lost[0], "{lost:?}");
}

#[test]
fn the_score_ignores_cup_order_and_colour_names() {
    let mut rng = SeededRng::for_test(2);
    for (board, fewest, score) in Grade::ALL.into_iter().flat_map(levels) {
        assert_eq!(player::score(&rearranged(&board, &mut rng), fewest), score);
    }
}
