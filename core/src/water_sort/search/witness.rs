//! Turns what an easier search found into a solution, though seldom a shortest one.

use crate::outcome::MAX_LISTED_MOVES;
use crate::water_sort::{Board, Cup, Pour};
use crate::{Budget, Puzzle};

/// Each of the pours on a `water` board, once for every layer that it moves.
pub(super) fn ball_moves(mut water: Board, pours: &[Pour]) -> Option<Vec<Pour>> {
    let mut moves = Vec::new();
    for pour in pours {
        moves.extend(std::iter::repeat_n(pour, water.play(pour).ok()?.layers));
    }
    (moves.len() <= MAX_LISTED_MOVES).then_some(moves)
}

/// Pours that dig out the top run of the cup of each dig in turn and then join the pure cups.
/// `None` if the budget ends first.
pub(super) fn pours(board: &Board, digs: &[Pour], budget: &Budget) -> Option<Vec<Pour>> {
    let mut position = board.clone();
    let (mut pours, mut meter) = (Vec::new(), budget.meter());
    let mut play = |position: &mut Board, pour: Pour| {
        meter.steps(board.cups.len() / 8 + 1).ok()?;
        pours.push(pour);
        position.play(&pour).ok()
    };
    for &Pour { from: cup, .. } in digs {
        let base = position.cups[cup].height() - position.cups[cup].top_run();
        while position.cups[cup].height() > base {
            let pour = way_out(&position, cup).or_else(|| gathering(&position, Some(cup)))?;
            play(&mut position, pour)?;
        }
    }
    while !position.is_finished() {
        let pour = gathering(&position, None)?;
        play(&mut position, pour)?;
    }
    Some(pours)
}

fn is_pure(cup: &Cup) -> bool {
    cup.top_run() == cup.height()
}

/// The best place for a top run: a pure cup of its colour, any cup that takes it all, or any.
fn way_out(board: &Board, from: usize) -> Option<Pour> {
    let source = &board.cups[from];
    let takes = |&(to, cup): &(usize, &Cup)| {
        to != from && cup.room() > 0 && (cup.is_empty() || cup.top() == source.top())
    };
    let merit =
        |(_, cup): &(usize, &Cup)| (cup.room() >= source.top_run(), !cup.is_empty(), is_pure(cup));
    board.cups.iter().enumerate().filter(takes).max_by_key(merit).map(|(to, _)| Pour { from, to })
}

/// A pour out of a pure cup, into a mixed one or a fuller pure one. Such pours cannot go on for
/// ever, and when none is left each colour holds as few pure cups as it can.
fn gathering(board: &Board, spared: Option<usize>) -> Option<Pour> {
    let gathers = |pour: &Pour| {
        let (source, target) = (&board.cups[pour.from], &board.cups[pour.to]);
        let onward = !is_pure(target) || target.height() >= source.height();
        is_pure(source) && onward && Some(pour.to) != spared
    };
    let left_behind = |pour: &Pour| {
        let height = board.cups[pour.from].height();
        (height.saturating_sub(board.cups[pour.to].room()), height)
    };
    board.legal_moves().filter(gathers).min_by_key(left_behind)
}
