use std::collections::{BTreeMap, BTreeSet};

use super::*;
use crate::water_sort::difficulty;
use crate::water_sort::tests::from_layout;
use crate::{Budget, Fingerprint, fingerprint};

fn print(board: &Board) -> Fingerprint {
    fingerprint(board, &Budget::default()).unwrap()
}

#[test]
fn twins_share_a_fingerprint_and_a_score() {
    let (mut rng, budget) = (SeededRng::for_test(1), Budget::default());
    for _ in 0..2000 {
        let board = any_board(&mut rng);
        let twin = twin(&board, &mut rng);
        assert_eq!(print(&twin), print(&board), "{board:?}");
        assert_eq!(difficulty(&twin, &budget), difficulty(&board, &budget), "{board:?}");
    }
}

/// The cache's key spells out a whole board, so boards with one key are the same puzzle.
#[test]
fn boards_that_share_a_fingerprint_are_the_same_puzzle() {
    let (mut rng, mut keys) = (SeededRng::for_test(2), BTreeMap::new());
    for _ in 0..20_000 {
        let board = any_board(&mut rng);
        let key = crate::NormalForm::of(board.clone()).key().to_vec();
        assert_eq!(*keys.entry(print(&board)).or_insert(key.clone()), key, "{board:?}");
    }
    assert!((5000..20_000).contains(&keys.len()), "{}", keys.len());
}

fn of_pairs(pairs: impl IntoIterator<Item = [u8; 2]>) -> Board {
    from_cups(pairs.into_iter().map(|pair| Cup::new(2, &pair)).collect(), Rules::Water)
}

/// Rings of cups that share colours, which all look alike from close by.
fn rings(sizes: &[u8]) -> Board {
    let starts = sizes.iter().scan(0, |next, &size| Some(std::mem::replace(next, *next + size)));
    let ring =
        |(&size, start): (&u8, u8)| (0..size).map(move |i| [start + i, start + (i + 1) % size]);
    of_pairs(sizes.iter().zip(starts).flat_map(ring))
}

/// Each of 16 colours lies under the three that are these steps away on a 4 by 4 torus.
fn torus(steps: [[u8; 2]; 3]) -> Board {
    let step = |color: u8, [x, y]: [u8; 2]| [color, (color / 4 + x) % 4 * 4 + (color + y) % 4];
    of_pairs((0..16).flat_map(|color| steps.map(|by| step(color, by))))
}

#[test]
fn symmetric_boards_are_told_apart_exactly() {
    let boards = [
        rings(&[2; 24]),
        rings(&[3; 16]),
        rings(&[48]),
        rings(&[24, 24]),
        rings(&[23, 25]),
        rings(&[2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 5, 5, 6]),
        rings(&[2, 2, 2, 3, 3, 3, 3, 3, 3, 4, 4, 5, 5, 6]),
        torus([[0, 1], [1, 0], [3, 3]]),
        torus([[0, 1], [1, 0], [1, 1]]),
        torus([[0, 1], [1, 0], [2, 2]]),
        of_pairs((0..64).map(|cup| [cup / 8, cup % 8])),
        of_pairs((1..=32).flat_map(|color| [[0, color], [color, 0]])),
    ];
    let mut rng = SeededRng::for_test(3);
    for board in &boards {
        let expected = print(board);
        assert!((0..5).all(|_| print(&twin(board, &mut rng)) == expected), "{board}");
    }
    assert_eq!(boards.iter().map(print).collect::<BTreeSet<_>>().len(), boards.len());
}

/// Every way to lay six colours on each other is a permutation, and these fall into 11 shapes.
#[test]
fn there_are_as_many_fingerprints_as_shapes() {
    let tops =
        (0..6usize.pow(6)).map(|all| [0, 1, 2, 3, 4, 5].map(|i| (all / 6usize.pow(i) % 6) as u8));
    let permutations = tops.filter(|tops| BTreeSet::from(*tops).len() == 6);
    let prints = permutations.map(|tops| print(&of_pairs((0..).zip(tops).map(Into::into))));
    assert_eq!(prints.collect::<BTreeSet<_>>().len(), 11);
    assert_ne!(print(&from_layout("ABAB/BABA/-")), print(&from_layout("ABAB/ABAB/-")));
}
