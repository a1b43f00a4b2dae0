//! Chooses among the pours that keep a game sure, so that following hints earns three stars.
//!
//! The sure way that wastes least before the next dig can still cost pours later. So its first pour
//! is compared with the others by the fewest pours that finish some deals of the unseen layers.

use crate::Budget;
use crate::budget::Stopped;
use crate::water_sort::board::Pour;
use crate::water_sort::search::{self, Knowledge, SureGame};

const MOST_DEALS: usize = 12;
/// The comparison uses the deals that are solved by this look at the budget, so that it stays quick
/// on hard boards, and the same on every machine.
const MOST_CHECKS: u32 = 1000;
/// What a deal that a pour loses counts for.
const LOST: u64 = 1 << 20;

/// A pour that keeps the game sure, or `None` if the game needs luck.
pub(super) fn sure_pour(known: &Knowledge, budget: &Budget) -> Result<Option<Pour>, Stopped> {
    let half = budget.clone().with_bytes(budget.bytes() / 2);
    let Some(mut game) = SureGame::prove(known, &half)? else { return Ok(None) };
    let planned = game.next_pour()?;
    // Only a pour that is for good may replace the plan's, so that hints never go round in circles.
    let is_rival = |&pour: &Pour| pour != planned && known.board.is_for_good(&pour);
    let pours = [planned].into_iter().chain(known.board.legal_pours().filter(is_rival));
    for pour in by_fewest_pours(pours.collect(), known, &half.for_checks(MOST_CHECKS)) {
        budget.check()?;
        if pour == planned || game.allows(pour)? {
            return Ok(Some(pour));
        }
    }
    Ok(Some(planned))
}

/// The pours, with those first that leave the shortest finishes. Ties keep their order.
fn by_fewest_pours(pours: Vec<Pour>, known: &Knowledge, effort: &Budget) -> Vec<Pour> {
    let mut totals: Vec<(u64, Pour)> = pours.into_iter().map(|pour| (0, pour)).collect();
    let rounds = if totals.len() > 1 { MOST_DEALS } else { 0 };
    for deal in known.deals("hint").take(rounds) {
        let left = |&(_, pour): &(u64, Pour)| {
            let mut after = deal.clone();
            after.pour(&pour).map_err(|_| Stopped)?;
            Ok(search::fewest(&after, effort)?.unwrap_or(LOST))
        };
        let Ok(counts) = totals.iter().map(left).collect::<Result<Vec<u64>, Stopped>>() else {
            break;
        };
        totals.iter_mut().zip(counts).for_each(|((total, _), count)| *total += count);
    }
    totals.sort_by_key(|&(total, _)| total);
    totals.into_iter().map(|(_, pour)| pour).collect()
}
