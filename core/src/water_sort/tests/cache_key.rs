use super::*;
use crate::puzzle::Engine;
use crate::water_sort::levels::v1::deal::{Deal, Shape};
use crate::water_sort::levels::v1::identity;

#[track_caller]
fn assert_one_key(board: &Board, rng: &mut SeededRng) {
    for _ in 0..4 {
        let twin = rearranged(board, rng);
        assert_eq!(twin.normal_form().0, board.normal_form().0, "{board}");
        assert_eq!(identity::key(&twin), identity::key(board), "{board}");
    }
}

#[test]
fn rearranged_boards_share_a_key() {
    let mut rng = SeededRng::for_test(1);
    for _ in 0..2000 {
        assert_one_key(&any_small_board(&mut rng), &mut rng);
    }
    assert_one_key(&deal(48, &[16; 48], &[16; 16], Rules::Water, &mut rng), &mut rng);
}

/// Nearly sorted boards are rings of cups that all look alike from close by.
#[test]
fn so_do_the_most_symmetric_boards_that_the_generator_deals() {
    let mut rng = SeededRng::for_test(2);
    for colors in (2..=20).cycle().take(300) {
        let mut deal = Deal::shuffled(Shape::stall(colors), &mut rng);
        deal.steer(colors as u64, &mut rng);
        assert_one_key(&deal.board(), &mut rng);
    }
    assert_one_key(&from_layout("AAAB/BBBA/CCCD/DDDE/EEEC/FFFG/GGGH/HHHI/IIIF/-"), &mut rng);
}

#[test]
fn different_puzzles_have_different_keys() {
    let board = from_layout("ABAB/BABA/-/-");
    let others = ["ABAB/ABAB/-/-", "ABAB/BABA/-", "ABA/BABA/B/-"].map(from_layout);
    let balls = from_cups(board.cups.clone(), Rules::Ball);
    let keys: HashSet<_> =
        others.iter().chain([&board, &balls]).map(|board| board.normal_form().0).collect();
    assert_eq!(keys.len(), 5);
}
