//! Plain searches and random boards, which the tuned code is held against.

mod boosters;
mod cache_key;
mod difficulty;
mod flavours;
pub(super) mod further_rules;
mod levels;
mod play;
mod reading;
mod solving;
pub(super) mod special_boards;
mod special_cups;

use std::collections::HashSet;
use std::sync::Arc;

use super::{Board, Cup, Pour, Rules, Spec};
use crate::Puzzle;
use crate::rng::SeededRng;

pub(super) fn from_layout(layout: &str) -> Board {
    layout.parse().unwrap()
}

pub(super) fn from_cups(cups: Vec<Cup>, rules: Rules) -> Board {
    Board::from_cups(cups, rules, Arc::new((0..48).map(|color| format!("c{color}")).collect()))
}

/// Colours that fill the `filled` cups, shuffled, with `empty` cups after them. Cup `i` belongs to
/// colour `i % colors`.
pub(super) fn deal(
    colors: usize,
    filled: &[usize],
    empty: &[usize],
    rules: Rules,
    rng: &mut SeededRng,
) -> Board {
    let owners = filled.iter().enumerate().map(|(cup, &size)| vec![(cup % colors) as u8; size]);
    let mut layers: Vec<u8> = owners.flatten().collect();
    rng.shuffle(&mut layers);
    let full = filled.iter().map(|&size| Cup::new(size, &layers.split_off(layers.len() - size)));
    from_cups(full.chain(empty.iter().map(|&size| Cup::new(size, &[]))).collect(), rules)
}

/// A small board of any variant, sometimes in mid-game.
pub(super) fn any_small_board(rng: &mut SeededRng) -> Board {
    let rules = [Rules::Water, Rules::Water, Rules::Ball][rng.below(3)];
    let (colors, height, empty) = (2 + rng.below(4), 2 + rng.below(5), 1 + rng.below(2));
    let height = height.min(20 / colors);
    let mut sizes = |count: usize| (0..count).map(|_| 2 + rng.below(3)).collect::<Vec<_>>();
    let (mixed_full, mixed_empty) = (sizes(4), sizes(empty));
    let mut board = match rng.below(5) {
        0 => deal(colors.min(4), &mixed_full, &mixed_empty, rules, rng),
        1 => deal(colors.min(3), &[height.min(3); 5], &vec![height.min(3); empty], rules, rng),
        _ => deal(colors, &vec![height; colors], &vec![height; empty], rules, rng),
    };
    for _ in 0..rng.below(3) * rng.below(6) {
        if let Some(pour) = any_pour(&board, rng) {
            board.play(&pour).unwrap();
        }
    }
    board
}

pub(super) fn any_pour(board: &Board, rng: &mut SeededRng) -> Option<Pour> {
    let pours: Vec<Pour> = board.legal_moves().collect();
    pours.get(rng.below(pours.len())).copied()
}

pub(super) fn after(board: &Board, pour: &Pour) -> Board {
    let mut next = board.clone();
    next.play(pour).unwrap();
    next
}

/// The same board with its cups reordered and its colours renamed.
fn rearranged(board: &Board, rng: &mut SeededRng) -> Board {
    let mut names: Vec<u8> = (0..board.color_count() as u8).collect();
    rng.shuffle(&mut names);
    let renamed = |cup: &Cup| {
        let layers: Vec<u8> = cup.layers().iter().map(|&color| names[usize::from(color)]).collect();
        Cup::new(cup.capacity(), &layers)
    };
    let mut cups: Vec<Cup> = board.cups.iter().map(renamed).collect();
    rng.shuffle(&mut cups);
    from_cups(cups, board.rules)
}

/// Breadth-first search by the plain rules.
pub(super) fn plain_fewest(board: &Board) -> Option<u64> {
    plain_fewest_using(board, |_, _| true)
}

fn plain_fewest_using(board: &Board, allowed: impl Fn(&Board, &Pour) -> bool) -> Option<u64> {
    let (mut level, mut seen) = (vec![board.clone()], HashSet::new());
    // A lock may name a cup by its place.
    let may_reorder =
        board.cups.iter().all(|cup| cup.lock().is_none_or(|lock| lock.cups_named() == 0));
    for moves in 0.. {
        if level.iter().any(Board::is_finished) {
            return Some(moves);
        }
        let mut next = Vec::new();
        for position in &level {
            for pour in position.legal_moves().filter(|pour| allowed(position, pour)) {
                let mut reached = after(position, &pour);
                if may_reorder {
                    reached.cups.sort();
                }
                if seen.insert(reached.cups.clone()) {
                    next.push(reached);
                }
            }
        }
        if next.is_empty() {
            break;
        }
        level = next;
    }
    None
}
