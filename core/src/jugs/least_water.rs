//! The solution that moves the least water, by Dijkstra's algorithm.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::solve::meets;
use super::{Jugs, Move};
use crate::allowance::Allowance;
use crate::budget::Stopped;
use crate::numbering::Numbering;
use crate::outcome::MAX_LISTED_MOVES;
use crate::puzzle::Engine;
use crate::{Budget, Cache, CacheEntry, Error, Puzzle, Reason};

/// What a search for the least water found out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LeastWater {
    /// It is proved that no solution moves less water, and that none moves as little in fewer moves.
    #[non_exhaustive]
    Solved {
        /// All that is filled, poured and emptied.
        water: u64,
        /// The moves, unless there are more than 10,000.
        moves: Option<Vec<Move>>,
    },
    /// It is proved that there is no solution.
    Unsolvable(Reason),
    /// Time or memory ran out.
    #[non_exhaustive]
    Unknown {
        /// No solution moves less water than this.
        lower_bound: u64,
    },
}

/// Finds the solution that moves the least water, and among those the one with the fewest moves.
///
/// Listed moves are replayed by the plain rules. A proved answer is offered to `cache`.
pub fn least_water(jugs: &Jugs, cache: &dyn Cache, budget: &Budget) -> Result<LeastWater, Error> {
    // The first letter of a key is its kind's, and no kind has this one.
    let key = [&b"l"[..], &jugs.normal_form().0].concat();
    if let Some(known) = cache.get(&key).and_then(|entry| entry.read().cloned()) {
        return Ok(known);
    }
    let mut lower_bound = 0;
    let Ok(found) = search(jugs, &mut lower_bound, budget) else {
        return Ok(LeastWater::Unknown { lower_bound });
    };
    let bytes = match &found {
        LeastWater::Solved { water, moves: Some(moves) } => {
            replay(jugs, moves, *water)?;
            size_of_val(&**moves)
        }
        LeastWater::Unsolvable(reason) => reason.text.len(),
        _ => 0,
    };
    cache.put(&key, CacheEntry::proved(found.clone(), size_of::<LeastWater>() + bytes));
    Ok(found)
}

/// A way to the state with some number. Ways compare by their water, and then by their moves.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Way {
    water: u64,
    moves: u32,
    /// In the queue, the state that it leads to. Among the best ways, the state before that.
    state: u32,
}

impl Way {
    fn cost(self) -> (u64, u32) {
        (self.water, self.moves)
    }
}

/// Every move adds to the cost, so states leave the queue in order of their least cost. The first
/// goal to do so is therefore the best, and until then `lower_bound` is the water of the latest.
fn search(jugs: &Jugs, lower_bound: &mut u64, budget: &Budget) -> Result<LeastWater, Stopped> {
    if jugs.is_finished() {
        return Ok(LeastWater::Solved { water: 0, moves: Some(Vec::new()) });
    }
    if let Some(reason) = jugs.obstacle() {
        return Ok(LeastWater::Unsolvable(reason));
    }
    let (mut allowance, mut meter) = (Allowance::of(budget), budget.meter());
    let (mut states, mut queue, mut moves) =
        (Numbering::new(jugs.count), BinaryHeap::new(), Vec::new());
    states.number(jugs.amounts(), &mut allowance, &mut meter)?;
    let mut best = vec![Way { water: 0, moves: 0, state: 0 }];
    allowance.push(&mut queue, Reverse(best[0]))?;
    while let Some(Reverse(way)) = queue.pop() {
        meter.step()?;
        let here = way.state as usize;
        if way.cost() > best[here].cost() {
            continue;
        }
        *lower_bound = way.water;
        if meets(&jugs.goal, states.position(here)) {
            let is_listed = way.moves as usize <= MAX_LISTED_MOVES;
            let moves = is_listed.then(|| moves_to(here, jugs, &states, &best));
            return Ok(LeastWater::Solved { water: way.water, moves });
        }
        jugs.list_moves(states.position(here), &mut moves);
        meter.steps(jugs.count + moves.len() / 4)?;
        for next in &moves {
            let onward =
                Way { water: way.water + u64::from(next.water), moves: way.moves + 1, ..way };
            let there = states.number(&next.state[..jugs.count], &mut allowance, &mut meter)?;
            match best.get_mut(there) {
                Some(known) if known.cost() <= onward.cost() => continue,
                Some(known) => *known = onward,
                None => {
                    allowance.reserve(&mut best, 1)?;
                    best.push(onward);
                }
            }
            allowance.push(&mut queue, Reverse(Way { state: there as u32, ..onward }))?;
        }
    }
    Ok(LeastWater::Unsolvable(jugs.all_tried()))
}

/// No two moves lead from one state to the same other, so the states on the way tell the moves.
fn moves_to(mut number: usize, jugs: &Jugs, states: &Numbering, best: &[Way]) -> Vec<Move> {
    let (mut path, mut moves) = (Vec::with_capacity(best[number].moves as usize), Vec::new());
    while number > 0 {
        let after = states.position(number);
        number = best[number].state as usize;
        jugs.list_moves(states.position(number), &mut moves);
        let made = moves.iter().find(|next| next.state.starts_with(after));
        path.extend(made.map(|next| Move::from(next.step)));
    }
    path.reverse();
    path
}

fn replay(jugs: &Jugs, moves: &[Move], water: u64) -> Result<(), Error> {
    let mut position = jugs.clone();
    let moved: Option<u64> =
        moves.iter().map(|&step| position.attempt(step).ok().map(u64::from)).sum();
    if moved == Some(water) && position.is_finished() {
        return Ok(());
    }
    Err(Error::check_failed("A solution does not finish its puzzle with the water that it claims."))
}
