//! Turns a solution of an easier problem into pours on the board, though seldom the fewest.

use std::cmp::Reverse;

use crate::Budget;
use crate::water_sort::board::{Board, Cup, Pour};

/// Turns pours on the `water` board into moves of balls, by repeating each pour once for every
/// layer that it moves. Any solution for water thus becomes one for balls.
pub(crate) fn ball_by_ball(mut water: Board, pours: &[Pour]) -> Vec<Pour> {
    let mut layers = |pour| water.pour(pour).map_or(1, |poured| poured.layers);
    pours.iter().flat_map(|pour| std::iter::repeat_n(*pour, layers(pour))).collect()
}

/// Makes these [digs](super::digs) on `board` in order, and gives the pours that they took. Each
/// dig names its cup as the `from` of a pour. Gives `None` if the budget ends first.
pub(crate) fn dig(board: &mut Board, digs: &[Pour], budget: &Budget) -> Option<Vec<Pour>> {
    let mut pours = Vec::new();
    for &Pour { from: cup, .. } in digs {
        budget.check().ok()?;
        let base = board.cups[cup].height() - board.cups[cup].top_run();
        while board.cups[cup].height() > base
            && let Some(pour) = make_next_pour(board, Some(cup))
        {
            pours.push(pour);
        }
    }
    Some(pours)
}

/// A whole solution from digs that leave every cup pure. `None` if the budget ends first.
pub(crate) fn solution(board: &Board, digs: &[Pour], budget: &Budget) -> Option<Vec<Pour>> {
    let mut position = board.clone();
    let mut pours = dig(&mut position, digs, budget)?;
    while !position.is_won() {
        budget.check().ok()?;
        pours.push(make_next_pour(&mut position, None)?);
    }
    Some(pours)
}

/// Makes one pour, out of the cup that is being `dug` if that is possible, and otherwise out of a
/// pure cup, in order to free it. A pour of the second sort goes into a mixed cup, or a pure one
/// that is at least as full. So such pours cannot go on for ever, and when none is left, each
/// colour takes up as few pure cups as it can.
fn make_next_pour(board: &mut Board, dug: Option<usize>) -> Option<Pour> {
    let is_pure = |cup: &Cup| cup.top_run() == cup.height();
    let rated = board.legal_pours().filter_map(|pour| {
        let (source, target) = (&board.cups[pour.from], &board.cups[pour.to]);
        let is_onward = !is_pure(target) || target.height() >= source.height();
        let gathers = is_pure(source) && is_onward && Some(pour.to) != dug;
        let digs = Some(pour.from) == dug;
        let left_behind = source.top_run().saturating_sub(target.room());
        let rating = (digs, Reverse(left_behind), !target.is_empty(), is_pure(target));
        (digs || gathers).then_some((Reverse(rating), pour))
    });
    let (_, pour) = rated.min_by_key(|&(rating, _)| rating)?;
    board.pour(&pour).ok().map(|_| pour)
}
