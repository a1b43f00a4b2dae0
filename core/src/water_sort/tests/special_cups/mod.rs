//! Special cups outside the search: the rules, the cache's key, and play.

mod fingerprints;
mod keys;
mod play;
mod rules;

use std::collections::HashSet;

use super::{after, any_pour, deal, from_cups, plain_fewest};
use crate::Puzzle;
use crate::rng::SeededRng;
use crate::water_sort::{Board, Cup, CupRule, Goal, Lock, Reveal, Rules};

/// A board of up to five cups with any mix of mechanics, sometimes in mid-game.
fn any_board(rng: &mut SeededRng) -> Board {
    let rules = [Rules::Water, Rules::Water, Rules::Ball, Rules::WholeRun][rng.below(4)];
    let (colors, height) = (2 + rng.below(2), 2 + rng.below(2));
    let plain = deal(colors, &[height; 3], &[height, 1 + rng.below(height)], rules, rng);
    let cups = plain.cups.iter().map(|cup| any_special(cup, &plain, rng)).collect();
    let mut board = from_cups(cups, rules);
    board.reveal = [Reveal::Layer, Reveal::Run][rng.below(2)];
    board.seals_full_cups = rng.below(3) == 0;
    match rng.below(8) {
        0 if board.goal == Goal::Full => board.goal = Goal::Unmixed,
        1 => {
            (board.goal, board.goal_cups[rng.below(colors)]) = (Goal::Named, 1 + rng.below(2) as u8)
        }
        _ => {}
    }
    for _ in 0..rng.below(2) * rng.below(5) {
        if let Some(pour) = any_pour(&board, rng) {
            board.play(&pour).unwrap();
        }
    }
    board
}

/// The cup with other hidden layers, another rule and another lock, each more often none.
fn any_special(cup: &Cup, board: &Board, rng: &mut SeededRng) -> Cup {
    let (color, cups) = (rng.below(board.color_count()) as u8, board.cups.len());
    let hidden = rng.below(2) * rng.below(1 << cup.height().saturating_sub(1));
    let rule = CupRule {
        gives: rng.below(12) > 0,
        receives: rng.below(12) > 0,
        only: (rng.below(10) == 0).then_some(color),
        spare: rng.below(12) == 0,
        takes_any: rng.below(16) == 0,
        target: rng.below(30) == 0,
    };
    let locks = [
        Lock::Color(rng.below(board.color_count()) as u8),
        Lock::Completed(1 + rng.below(2) as u8),
        Lock::Cups(1 << rng.below(cups) | 1 << rng.below(cups)),
        Lock::Key { cup: rng.below(cups) as u8, layer: rng.below(2) as u8 },
        Lock::ColorCups { color, count: 2 },
        Lock::Moves(1 + rng.below(4) as u8),
    ];
    cup.special(hidden as u32, rule, locks.get(rng.below(32)).copied())
}

/// `board` with other cups, under the same rules.
fn with_cups(board: &Board, cups: Vec<Cup>) -> Board {
    let mut other = board.with_cups(cups);
    if other.cups.iter().any(|cup| cup.rule().target) {
        other.goal = Goal::Named;
    }
    other
}

/// The same board with its cups reordered and its colours renamed.
fn twin(board: &Board, rng: &mut SeededRng) -> Board {
    let mut names: Vec<u8> = (0..board.color_count() as u8).collect();
    let mut places: Vec<usize> = (0..board.cups.len()).collect();
    rng.shuffle(&mut names);
    rng.shuffle(&mut places);
    let name = |color: u8| names[usize::from(color)];
    let mut cups = board.cups.clone();
    for (cup, &place) in board.cups.iter().zip(&places) {
        let layers: Vec<u8> = cup.layers().iter().copied().map(name).collect();
        let hidden = (0..16).map(|layer| u32::from(cup.is_hidden(layer)) << layer).sum();
        let rule = CupRule { only: cup.rule().only.map(name), ..cup.rule() };
        let lock = cup.lock().map(|lock| match lock {
            Lock::Cups(_) => Lock::Cups(lock.cups().map(|cup| 1 << places[cup]).sum()),
            Lock::Key { cup, layer } => Lock::Key { cup: places[usize::from(cup)] as u8, layer },
            _ => lock.with_colors(name),
        });
        cups[place] = Cup::new(cup.capacity(), &layers).special(hidden, rule, lock);
    }
    let mut twin = with_cups(board, cups);
    twin.goal_cups.fill(0);
    board.goal_colors().for_each(|color| twin.goal_cups[usize::from(name(color))] += 1);
    twin
}

/// Every position that can be reached. No two cups are ever taken for interchangeable.
fn reachable(board: &Board) -> impl Iterator<Item = Board> {
    let (mut seen, mut waiting) = (HashSet::from([board.cups.clone()]), vec![board.clone()]);
    std::iter::from_fn(move || {
        let position = waiting.pop()?;
        let next = position.legal_moves().map(|pour| after(&position, &pour));
        waiting.extend(next.filter(|next| seen.insert(next.cups.clone())));
        Some(position)
    })
}
