//! The fewest moves when all cups have the same number of sides, by arithmetic (Theorem 5).

use super::modular::{divide, next_like};
use super::needs::{Needs, Plan};

/// The plan for cups of `sides` sides when a move leaves some out. `None` if the gcd forbids it.
pub(super) fn plan(needs: &Needs, sides: u64) -> Option<Plan> {
    let &Needs { cups, flips, turns, .. } = needs;
    // The moves must make a whole number of laps beyond the turns that are needed.
    let (whole, period) = divide(turns, flips, sides)?;

    // Each distance, ascending, with the number of cups that are at least so far away.
    let mut tiers: Vec<_> = needs.runs.iter().map(|run| (run.distance, run.count)).collect();
    tiers.sort_unstable();
    let mut remaining = cups;
    for (_, count) in &mut tiers {
        (*count, remaining) = (remaining, remaining - *count);
    }
    // How often cups must sit a move out, in all, when the moves leave this remainder.
    let forced_rests = |remainder: u64| {
        let further = tiers.partition_point(|&(distance, _)| distance <= remainder);
        cups * remainder + sides * tiers.get(further).map_or(0, |&(_, count)| count) - turns
    };

    // More moves help only once some cup has time for another lap, so the answer is the first
    // whole count after the lower bound or after such a moment.
    let least = needs.lower_bound();
    let moments = tiers.iter().map(|&(distance, _)| distance).chain([least]);
    let candidates = moments.map(|moment| {
        let remainder = next_like(moment, whole, period) % sides;
        let enough_rests = forced_rests(remainder).div_ceil(cups - flips);
        next_like(least.max(enough_rests), remainder, sides)
    });
    let moves = candidates.min()?;
    let laps = (u128::from(moves) * u128::from(flips) - u128::from(turns)) / u128::from(sides);
    Some(Plan { moves, laps: vec![(sides, laps)] })
}
