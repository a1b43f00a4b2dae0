//! Tells apart the three ways in which an unsolvable board is stuck.

use std::collections::HashSet;

use crate::budget::Stopped;
use crate::water_sort::{Board, Cup};
use crate::{Budget, Puzzle, Reason};

/// The reason for a board that is already proved unsolvable. It names no cup and no colour, so
/// that it holds for every rearrangement of the board.
pub(super) fn reason(board: &Board, budget: &Budget) -> Result<Reason, Stopped> {
    Ok(if board.legal_moves().next().is_none() {
        Reason::new(
            "no_moves",
            "No pour is possible: no cup with room can take another's top colour.",
        )
    } else if can_reach(board, budget, |next| Ok(next.runs() < board.runs()))? {
        Reason::new(
            "lost",
            "Some colours can still be joined, but no sequence of pours sorts them all.",
        )
    } else {
        Reason::new(
            "loops",
            "Pours are possible, but they only move the same layers back and forth.",
        )
    })
}

/// Whether any sequence of pours leads to a `wanted` position, by the plain rules.
pub(crate) fn can_reach(
    start: &Board,
    budget: &Budget,
    mut wanted: impl FnMut(&Board) -> Result<bool, Stopped>,
) -> Result<bool, Stopped> {
    // A position is held twice, and both tables double as they grow.
    let position_bytes = 2 * size_of_val(&start.cups[..]) + 8 * size_of::<Vec<Cup>>();
    let mut seen = HashSet::new();
    let mut waiting = vec![start.cups.clone()];
    let mut position = start.clone();
    while let Some(cups) = waiting.pop() {
        position.cups = cups;
        for pour in position.legal_moves().collect::<Vec<_>>() {
            let mut next = position.clone();
            let moved = next.play(&pour).is_ok();
            next.cups.sort_unstable();
            if moved && seen.insert(next.cups.clone()) {
                if wanted(&next)? {
                    return Ok(true);
                }
                waiting.push(next.cups);
            }
            if seen.len() * position_bytes > budget.bytes() {
                return Err(Stopped);
            }
        }
        budget.check()?;
    }
    Ok(false)
}
