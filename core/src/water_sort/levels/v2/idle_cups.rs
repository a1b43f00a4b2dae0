//! The test that a level's locks and one-way cups are more than decoration.

use super::scale::difficulty;
use super::wanted::Found;
use crate::water_sort::board::MAX_LAYERS;
use crate::water_sort::{Board, Cup, CupRule, search};
use crate::{Budget, Error};

/// Whether some locked or one-way cups are *idle*: making them plain would leave the fewest moves
/// as they are, and change the score by less than `least_change`. Each such cup is tried alone,
/// then all of them together, and then all those of each sort.
pub(super) fn has_idle_cups(
    board: &Board,
    found: &Found,
    least_change: u8,
    budget: &Budget,
) -> Result<bool, Error> {
    let cups = board.cups();
    let those = |test: fn(&Cup) -> bool| (0..cups.len()).filter(|&cup| test(&cups[cup])).collect();
    let (locked, one_way): (Vec<_>, Vec<_>) =
        (those(|cup| cup.lock().is_some()), those(|cup| !cup.rule().gives));
    // The one-way cups are all alike, so only one of them is tried alone.
    let mut trials: Vec<_> = one_way.iter().take(1).chain(&locked).map(|&cup| vec![cup]).collect();
    for group in [[&locked[..], &one_way].concat(), locked, one_way] {
        if group.len() > 1 && !trials.contains(&group) {
            trials.push(group);
        }
    }
    for trial in trials {
        let mut freed = cups.to_vec();
        trial.iter().for_each(|&cup| freed[cup] = made_plain(&cups[cup]));
        let freed = board.with_cups(freed);
        // Making a cup plain never raises the fewest moves, so it is enough to ask whether they
        // fall. The score is tested first, because on some boards that search takes a hundred times
        // as long.
        if difficulty(&freed, budget)?.score.abs_diff(found.difficulty.score) < least_change
            && !search::beats(&freed, found.fewest_moves, budget)?
        {
            return Ok(true);
        }
    }
    Ok(false)
}

fn made_plain(cup: &Cup) -> Cup {
    let hidden = (0..MAX_LAYERS).filter(|&layer| cup.is_hidden(layer));
    cup.special(hidden.fold(0, |all, layer| all | 1 << layer), CupRule::PLAIN, None)
}
