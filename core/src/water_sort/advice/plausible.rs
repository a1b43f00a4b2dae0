//! Tells which guesses at the unknown layers a game could have dealt.
//!
//! A game deals only solvable boards, so a guess that makes the deal unsolvable is wrong. But in
//! mid-game an unsolvable position may be the player's own doing, and the deal is no longer known.
//! It is then guessed too, by putting the poured layers back at random.

use crate::Budget;
use crate::budget::Stopped;
use crate::rng::SeededRng;
use crate::water_sort::board::{Board, Cup};
use crate::water_sort::search;

/// A board that the solver cannot settle within this many looks at its budget is taken to be solvable.
const MOST_CHECKS: u32 = 16;

pub(super) fn is_plausible(
    guess: &Board,
    rng: &mut SeededRng,
    budget: &Budget,
) -> Result<bool, Stopped> {
    let may_be_won =
        |board: &Board| search::is_winnable(board, &budget.for_checks(MOST_CHECKS)) != Ok(false);
    budget.check()?;
    let is_plausible =
        may_be_won(guess) || refilled(guess, rng).is_some_and(|deal| may_be_won(&deal));
    Ok(is_plausible)
}

/// A deal that the position might have come from, or `None` if it looks like a deal itself.
fn refilled(position: &Board, rng: &mut SeededRng) -> Option<Board> {
    let is_pure = |cup: &Cup| cup.top_run() == cup.height();
    let is_as_dealt = |cup: &Cup| cup.is_empty() || cup.room() == 0 && !is_pure(cup);
    if position.cups.iter().all(is_as_dealt) {
        return None;
    }
    let (mut cups, mut poured) = (position.cups.clone(), Vec::new());
    for cup in cups.iter_mut().filter(|cup| cup.lock().is_none()) {
        for _ in usize::from(!is_pure(cup))..cup.top_run() {
            poured.extend(cup.top());
            cup.pop();
        }
    }
    rng.shuffle(&mut poured);
    // Cups with a rule of their own mostly start empty.
    let mut order: Vec<usize> = (0..cups.len()).collect();
    order.sort_by_key(|&cup| (cups[cup].is_empty(), !cups[cup].is_plain()));
    for cup in order {
        for color in poured.split_off(poured.len().saturating_sub(cups[cup].room())) {
            cups[cup].push(color);
        }
    }
    Some(position.with_cups(cups))
}
