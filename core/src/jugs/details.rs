//! The [`Details`] of any puzzle. Those of a level come faster from its survey.

use rustc_hash::FxHashMap;

use super::explore::{Ending, explore};
use super::{Goal, Jugs, MAX_JUGS};
use crate::budget::Stopped;
use crate::{Budget, Count, Error, Puzzle};

type State = [u32; MAX_JUGS];

/// What a jug level is like, beyond its fewest moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Details {
    /// How many different sequences of moves solve it in the fewest. Some long puzzles have more
    /// than 2^53, and say 2^53.
    pub shortest_answers: u64,
    /// Whether taking any one jug away would make it longer or impossible.
    pub needs_every_jug: bool,
}

/// What a puzzle is like, or `None` if it is unsolvable.
///
/// A jug is taken away with its water. One that the goal names an amount for is always needed.
/// In the positions to avoid, a jug that was taken away counts as empty.
pub fn details(jugs: &Jugs, budget: &Budget) -> Result<Option<Details>, Error> {
    if jugs.obstacle().is_some() && !jugs.is_finished() {
        return Ok(None);
    }
    let Some((fewest, shortest_answers)) = count_shortest(jugs, budget)? else { return Ok(None) };
    let mut needs_every_jug = true;
    for fewer in (0..jugs.count).filter_map(|jug| without(jugs, jug)) {
        needs_every_jug = needs_every_jug && !is_done_within(&fewer, fewest, budget)?;
    }
    Ok(Some(Details { shortest_answers, needs_every_jug }))
}

fn at(jugs: &Jugs, state: &[u32]) -> Jugs {
    let mut position = jugs.clone();
    position.amounts[..state.len()].copy_from_slice(state);
    position
}

/// The fewest moves, and how many ways there are to finish in so few.
fn count_shortest(jugs: &Jugs, budget: &Budget) -> Result<Option<(u64, u64)>, Stopped> {
    /// An entry of `onward` and of `level`, at the moment when both grow.
    const BYTES_PER_STATE: usize = 256;

    let add = |sum: &mut u64, ways: u64| *sum = (*sum + ways).min(Count::MAX_SAFE);
    // The states at `depth`, and all that lie one move from those before, with the ways to each.
    let mut level = Vec::<(State, u64)>::new();
    let mut onward = FxHashMap::from_iter([(jugs.amounts, 1)]);
    let (mut depth, mut answers, mut is_stopped) = (0, 0, false);
    let (half, mut meter) = (budget.clone().with_bytes(budget.bytes() / 2), budget.meter());
    let ending = explore(jugs, &half, |state, distance| {
        if distance > depth {
            if answers > 0 {
                return true;
            }
            onward.clear();
            for (state, ways) in level.drain(..) {
                let mut position = at(jugs, &state);
                for step in jugs.every_move() {
                    if position.attempt(step).is_ok() {
                        add(onward.entry(position.amounts).or_default(), ways);
                        position.amounts = state;
                    }
                }
                is_stopped = meter.steps(jugs.count).is_err()
                    || onward.len() * BYTES_PER_STATE > half.bytes();
                if is_stopped {
                    return true;
                }
            }
            depth = distance;
        }
        let position = at(jugs, state);
        let ways = onward[&position.amounts];
        level.push((position.amounts, ways));
        add(&mut answers, if position.is_finished() { ways } else { 0 });
        false
    });
    if is_stopped || matches!(ending, Ending::Stopped { .. }) {
        return Err(Stopped);
    }
    Ok((answers > 0).then_some((depth, answers)))
}

/// `None` if that is no puzzle.
fn without(jugs: &Jugs, jug: usize) -> Option<Jugs> {
    let mut fewer = Jugs { count: jugs.count - 1, avoid: jugs.avoid.without(jug), ..jugs.clone() };
    for list in [&mut fewer.capacities, &mut fewer.amounts] {
        list[jug..].rotate_left(1);
        list[MAX_JUGS - 1] = 0;
    }
    if let Goal::Each(wanted) = &mut fewer.goal
        && wanted.remove(jug).is_some()
    {
        return None;
    }
    (fewer.count > 0).then_some(fewer)
}

fn is_done_within(jugs: &Jugs, moves: u64, budget: &Budget) -> Result<bool, Stopped> {
    match explore(jugs, budget, |state, depth| depth > moves || at(jugs, state).is_finished()) {
        Ending::Found { depth, .. } => Ok(depth <= moves),
        Ending::Exhausted => Ok(false),
        Ending::Stopped { .. } => Err(Stopped),
    }
}
