//! Picks the searches that suit a board.

use std::cell::Cell;

use super::balls::{Balls, slot_count};
use super::best_first::{BestFirst, Explorer};
use super::digging::Digging;
use super::homing::{Facts, Homing, Kept, MOST_KEPT_CUPS};
use super::plain::Plain;
use super::prover::{Pace, Paired};
use super::sets::CupSet;
use super::stacks::Strata;
use super::tabled::Tabled;
use super::turns::{Aim, Bounds, Role, Team, prover_bytes};
use super::{beam, witness};
use crate::Budget;
use crate::water_sort::board::balance::shared_capacity;
use crate::water_sort::{Board, Pour, Rules};

pub(super) const WATER_PACE: Pace = Pace { first_turn: 2000, beam_from: 0 };
/// Ball boards of a size that games use are mostly proved before the beam joins in.
const SMALL_BALL_PACE: Pace = Pace { first_turn: 500, beam_from: 128_000 };
/// Special cups make many boards unsolvable, so that is asked early.
pub(super) const HOMING_PACE: Pace = Pace { first_turn: 500, beam_from: 32_000 };

/// `None` if the board is unsolvable.
pub(super) fn bounds(board: &Board, aim: Aim, budget: &Budget) -> Option<Bounds> {
    let is_narrow = board.cups.len() <= u64::BITS as usize;
    if board.rules == Rules::Water && is_narrow && has_a_cup_each(board) {
        search_water(board, aim, budget)
    } else if is_narrow {
        search_any::<u64>(board, aim, budget)
    } else {
        search_any::<u128>(board, aim, budget)
    }
}

fn search_water(board: &Board, aim: Aim, budget: &Budget) -> Option<Bounds> {
    let bytes = prover_bytes(budget);
    let beam =
        &|from: &Board, run: &mut beam::Run| beam::search(Plain::new(from, &Strata::of(from)), run);
    if Tabled::suits(board)
        && let Ok(prover) = &mut Tabled::new(board, bytes, budget)
    {
        return Team { board, prover, best_first: None, beam, to_pours: &Some }
            .take_turns(aim, budget);
    }
    let strata = Strata::of(board);
    let digging = || Digging::new(board, &strata);
    let prover = &mut Paired::new(Plain::new(board, &strata), digging, WATER_PACE, [bytes / 2; 2]);
    let to_pours = &|digs: Vec<Pour>| witness::pours(board, &digs, budget);
    Team { board, prover, best_first: None, beam, to_pours }.take_turns(aim, budget)
}

fn search_any<S: CupSet>(board: &Board, aim: Aim, budget: &Budget) -> Option<Bounds> {
    let strata = Strata::of(board);
    let facts = Facts::<S>::of(board, &strata);
    if facts.is_hopeless() {
        return None;
    }
    let quarter = prover_bytes(budget) / 4;
    let best_first = best_first(board, &strata, &facts, quarter);
    let bytes = match best_first {
        Some((_, Role::Leads)) => [3 * quarter, quarter],
        Some((_, Role::Rivals { .. })) => [quarter; 2],
        None => [2 * quarter; 2],
    };
    let is_small = board.cups.len() <= 18 && board.rules == Rules::Ball;
    let pace = if is_small { SMALL_BALL_PACE } else { HOMING_PACE };
    // Where cups are scarce a beam dies in the opening, and can only improve on another solution.
    let has_tried_water = Cell::new(board.rules == Rules::Water);
    let beam = &|from: &Board, run: &mut beam::Run| {
        let found = beam::search(Homing::new(&Facts::<S>::of(from, &Strata::of(from))), run)?;
        let tries_water = found.is_none()
            && (!has_tried_water.replace(true)
                || run.to_beat.is_none() && from.rules == Rules::Ball);
        Ok(if tries_water { by_way_of_water(from, run) } else { found })
    };
    let homing = Homing::new(&facts);
    if has_like_cups(board) {
        let prover = &mut Paired::new(homing, || Digging::new(board, &strata), pace, bytes);
        let to_pours = &|digs: Vec<Pour>| witness::pours(board, &digs, budget);
        Team { board, prover, best_first, beam, to_pours }.take_turns(aim, budget)
    } else {
        let prover = &mut Paired::new(homing, || Homing::left_open(&facts), pace, bytes);
        Team { board, prover, best_first, beam, to_pours: &Some }.take_turns(aim, budget)
    }
}

/// The best-first search that suits a board, if any does.
fn best_first<'a, S: CupSet>(
    board: &'a Board,
    strata: &'a Strata,
    facts: &'a Facts<'a, S>,
    quarter: usize,
) -> Option<(Box<dyn Explorer + 'a>, Role)> {
    if board.rules == Rules::Ball && has_a_cup_each(board) {
        let search: Box<dyn Explorer> = match slot_count(board, strata) {
            0..=64 => Box::new(BestFirst::new(Balls::<u64>::new(board, strata), 3 * quarter)),
            65..=128 => Box::new(BestFirst::new(Balls::<u128>::new(board, strata), 3 * quarter)),
            _ => return None,
        };
        return Some((search, Role::Leads));
    }
    // So few cups always fit a `u64` set. Testing that keeps a `u128` copy of this search from
    // being compiled.
    let is_small = size_of::<S>() == size_of::<u64>() && board.cups.len() <= MOST_KEPT_CUPS;
    (is_small && facts.has_shared_colors()).then(|| {
        // A few colours can be shared out among unlike cups in so many ways that choosing homes costs
        // more than it saves. Balls in like cups need only be spared the repeats of deepening.
        let chooses_homes = board.rules == Rules::Ball && !facts.has_scarce_homes;
        let game = if chooses_homes { Homing::new(facts) } else { Homing::left_open(facts) };
        let search: Box<dyn Explorer> = Box::new(BestFirst::new(Kept::new(game), 2 * quarter));
        (search, Role::Rivals { from_waste: if facts.has_scarce_homes { 0 } else { 8 } })
    })
}

/// A solution for water serves for balls too, a layer at a time, and is far quicker to find.
fn by_way_of_water(board: &Board, run: &beam::Run) -> Option<Vec<Pour>> {
    let mut water = board.clone();
    water.rules = Rules::Water;
    let best =
        bounds(&water, Aim::up_to(2 * run.effort), &run.budget.clone().with_bytes(run.bytes))?
            .best?;
    witness::ball_moves(water, &best)
        .filter(|moves| run.to_beat.is_none_or(|best| moves.len() < best as usize))
}

/// Whether the board is plain, and its cups are of one height.
pub(super) fn has_like_cups(board: &Board) -> bool {
    board.is_plain() && shared_capacity(&board.cups).is_some()
}

/// Whether it has like cups, and each colour fills exactly one.
pub(super) fn has_a_cup_each(board: &Board) -> bool {
    let capacity = board.cups[0].capacity();
    has_like_cups(board) && board.totals().iter().all(|&total| usize::from(total) == capacity)
}
