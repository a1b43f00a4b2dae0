//! Tells apart the three ways in which an unsolvable board is stuck.

use std::collections::BTreeSet;

use super::general::PositionHasher;
use crate::budget::Stopped;
use crate::water_sort::board::Features;
use crate::water_sort::{Board, Cup, Pour, Poured};
use crate::{Budget, Puzzle, Reason};

/// A reason is not worth more positions than this. Boards from real games have a few hundred.
const MOST_POSITIONS: usize = 1 << 16;

/// The reason for a board that is already proved unsolvable. It names no cup and no colour, so
/// that it holds for every rearrangement of the board.
pub(super) fn reason(board: &Board, budget: &Budget) -> Reason {
    let is_special = !(Features::BALLS | Features::SIZES).contains(board.features());
    let reason = |code, plain: &str, special: &str| match is_special {
        true => Reason::new(code, special).with("case", "special_cups"),
        false => Reason::new(code, plain).with("case", "plain_cups"),
    };
    if board.legal_moves().next().is_none() {
        return reason(
            "no_moves",
            "No pour is possible: no cup with room can take another's top colour.",
            "No pour is possible: no cup that may receive can take a colour that another may give.",
        );
    }
    // No pour hides a layer or closes a lock, so their sum falls with each reveal and opening.
    let closed =
        |board: &Board| board.hidden_layers() + board.cups.iter().filter_map(Cup::lock).count();
    let (runs, closed_now) = (board.runs(), closed(board));
    let is_progress = |next: &Board| next.runs() < runs || is_special && closed(next) < closed_now;
    match can_reach(board, budget, |next| Ok(is_progress(next))) {
        Ok(true) => reason(
            "lost",
            "Some colours can still be joined, but no sequence of pours sorts them all.",
            "Some progress can still be made, but no sequence of pours finishes the board.",
        ),
        Ok(false) => reason(
            "loops",
            "Pours are possible, but they only move the same layers back and forth.",
            "Pours are possible, but they never join more layers, reveal one or open a lock.",
        ),
        Err(Stopped) => Reason::general(),
    }
}

/// A position on the path: the pour that led to it, and how many of its own have been tried.
struct Visit {
    arrival: Option<(Pour, Poured)>,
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
    let hasher = PositionHasher::new(start);
    let (mut seen, mut meter) = (BTreeSet::new(), budget.meter());
    let (mut position, mut path) = (start.clone(), vec![Visit { arrival: None, tried: 0 }]);
    while let Some(visit) = path.last_mut() {
        let mut onward = None;
        for pour in position.legal_moves().skip(visit.tried).collect::<Vec<_>>() {
            meter.steps(position.cups.len() / 16 + 1)?;
            visit.tried += 1;
            let Ok(poured) = position.pour(&pour) else { continue };
            if seen.insert(hasher.hash(&position)) {
                onward = Some(Visit { arrival: Some((pour, poured)), tried: 0 });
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
