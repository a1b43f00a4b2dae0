//! Keeps advice to a way that wins whatever is hidden, where there is one.

use super::moves::{self, Ending};
use super::{Advice, NEARLY_SURE, Next};
use crate::budget::Stopped;
use crate::water_sort::board::{Board, Cup, Reveal, UNKNOWN};
use crate::water_sort::search::{Knowledge, SureGame};
use crate::{Budget, Error};

/// The search for a sure way gives up at this look at its budget, after about a million positions.
/// Without a limit, a large board with much hidden would use all its time for every answer.
const MOST_CHECKS: u32 = 4096;

impl Advice {
    /// Replaces the opening by a sure way. `bag` has the colours of the unknown layers.
    pub(super) fn prefer_sure_way(&mut self, bag: &[u8], budget: &Budget) -> Result<(), Error> {
        if !matches!(self.next, Next::Reveal { .. }) || !self.board.cups.iter().all(is_as_played) {
            return Ok(());
        }
        let was_complete = std::mem::take(&mut self.is_complete);
        for (known, win_chance) in beliefs(&self.board.expecting(bag)) {
            let effort = budget.for_checks(MOST_CHECKS);
            let game = SureGame::prove(&known, &effort);
            match game.and_then(|game| game.map(|mut game| game.opening()).transpose()) {
                Ok(None) => continue,
                Ok(Some(pours)) => {
                    let safe = moves::safe_part(&known.board, pours)?;
                    if safe.ending != Ending::CutShort {
                        self.give(safe, win_chance);
                    }
                }
                Err(Stopped) => budget.check()?,
            }
            break;
        }
        self.is_complete = was_complete;
        Ok(())
    }
}

/// Whether the cup shows its top, and has its remembered layers above its unknown ones.
fn is_as_played(cup: &Cup) -> bool {
    let remembered = cup.hidden() & !cup.unknown();
    cup.top() != Some(UNKNOWN)
        && cup.unknown().checked_shr(remembered.trailing_zeros()).unwrap_or(0) == 0
}

/// What the player may know, each with the chance to give if it has a sure way.
///
/// Where runs are revealed, the `?` under a revealed layer has another colour. The board does not say
/// which of its visible layers were revealed. So a way that is sure only if all but the top ones of
/// full cups were, is likely but not proved.
fn beliefs(board: &Board) -> impl Iterator<Item = (Knowledge, f64)> {
    let certain = Knowledge::new(board.clone(), |cup, place| board.cups[cup].is_hidden(place));
    let is_below_brim = |cup: usize, place| place + 1 < board.cups[cup].capacity();
    let likely =
        (board.reveal == Reveal::Run).then(|| Knowledge::new(board.clone(), is_below_brim));
    let likely = likely.filter(|likely| likely.rules_out() > certain.rules_out());
    let beliefs = [(certain, 1.0)].into_iter().chain(likely.map(|likely| (likely, NEARLY_SURE)));
    beliefs.filter(|(known, _)| known.is_possible())
}
