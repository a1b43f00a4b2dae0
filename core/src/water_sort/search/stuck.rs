//! Tells apart the three ways in which an unsolvable board is stuck.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, RandomState};

use crate::budget::Stopped;
use crate::water_sort::{Board, Cup, Pour, Poured};
use crate::{Budget, Puzzle, Reason};

/// A reason is not worth more positions than this. Boards from real games have a few hundred.
const MOST_POSITIONS: usize = 1 << 16;

/// The reason for a board that is already proved unsolvable. It names no cup and no colour, so
/// that it holds for every rearrangement of the board.
pub(super) fn reason(board: &Board, budget: &Budget) -> Reason {
    if board.legal_moves().next().is_none() {
        let text = "No pour is possible: no cup with room can take another's top colour.";
        return Reason::new("no_moves", text);
    }
    let runs = board.runs();
    match can_reach(board, budget, |next| Ok(next.runs() < runs)) {
        Ok(true) => Reason::new(
            "lost",
            "Some colours can still be joined, but no sequence of pours sorts them all.",
        ),
        Ok(false) => Reason::new(
            "loops",
            "Pours are possible, but they only move the same layers back and forth.",
        ),
        Err(Stopped) => Reason::general(),
    }
}

/// A position on the path: the pour that led to it, and how many of its own have been tried.
struct Visit {
    arrival: Option<(Pour, Poured)>,
    fingerprint: u128,
    tried: usize,
}

/// Whether any sequence of pours leads to a `wanted` position, by the plain rules.
pub(crate) fn can_reach(
    start: &Board,
    budget: &Budget,
    mut wanted: impl FnMut(&Board) -> Result<bool, Stopped>,
) -> Result<bool, Stopped> {
    // The path doubles as it grows, and the tree's nodes may be half empty.
    let position_bytes = 3 * size_of::<Visit>() + 3 * size_of::<u128>();
    let most_positions = MOST_POSITIONS.min(budget.bytes() / position_bytes);
    let keys = RandomState::new();
    let fingerprint = hash_of(&start.cups, &keys);
    let (mut seen, mut meter) = (BTreeSet::new(), budget.meter());
    let (mut position, mut path) =
        (start.clone(), vec![Visit { arrival: None, fingerprint, tried: 0 }]);
    while let Some(visit) = path.last_mut() {
        let mut onward = None;
        for pour in position.legal_moves().skip(visit.tried).collect::<Vec<_>>() {
            meter.step()?;
            visit.tried += 1;
            let ends =
                |board: &Board| hash_of(&[board.cups[pour.from], board.cups[pour.to]], &keys);
            let others = visit.fingerprint.wrapping_sub(ends(&position));
            let Ok(poured) = position.play(&pour) else { continue };
            let fingerprint = others.wrapping_add(ends(&position));
            if seen.insert(fingerprint) {
                onward = Some(Visit { arrival: Some((pour, poured)), fingerprint, tried: 0 });
                break;
            }
            position.unpour(&pour, &poured);
        }
        meter.steps(position.cups.len() / 8 + 1)?;
        if onward.is_none() {
            if let Some((pour, poured)) = path.pop().and_then(|visit| visit.arrival) {
                position.unpour(&pour, &poured);
            }
        } else if wanted(&position)? {
            return Ok(true);
        } else if seen.len() > most_positions {
            return Err(Stopped);
        } else {
            path.extend(onward);
        }
    }
    Ok(false)
}

/// A keyed 128-bit hash that ignores the order of the cups.
fn hash_of(cups: &[Cup], keys: &RandomState) -> u128 {
    let half = |cup: &Cup, which: bool| u128::from(keys.hash_one((cup, which)));
    cups.iter().map(|cup| half(cup, false) << 64 | half(cup, true)).fold(0, u128::wrapping_add)
}
