//! The review that does not blame a player for what could not be seen.

use super::hint::from_knowledge;
use super::knowledge;
use crate::budget::Stopped;
use crate::hint::unless_stopped;
use crate::water_sort::board::{Board, Pour};
use crate::water_sort::search::{self, Knowledge};
use crate::{Budget, Cache, Error, Hint, Play, Review, ReviewedMove, review};

/// How many deals of the unseen layers are tried in a move's defence.
const DEALS: usize = 24;

/// A [`review`] that marks each costly or fatal move as
/// [`unforeseeable`](ReviewedMove::unforeseeable) or not.
///
/// A move is unforeseeable if a [blind hint](super::blind_hint) gives it, or if it is right for
/// another deal of the unseen layers. But a move that leaves a sure way and loses never is. While
/// layers are unseen, `better` is the blind hint, and is given only for a move that is to blame.
pub fn blind_review(
    play: &Play<Board>,
    cache: &dyn Cache,
    budget: &Budget,
) -> Result<Review<Board>, Error> {
    let mut review = review(play, cache, budget)?;
    let turns = play.turns().iter().zip(play.history());
    for (verdict, (turn, (position, &pour))) in review.moves.iter_mut().zip(turns) {
        if verdict.fatal != Some(true) && verdict.cost.is_none_or(|cost| cost == 0) {
            continue;
        }
        match knowledge(&position, &turn.sight) {
            None => verdict.unforeseeable = Some(false),
            Some(known) => {
                verdict.better = None;
                review.complete &= unless_stopped(judge(verdict, &known, pour, budget))?.is_some();
            }
        }
    }
    Ok(review)
}

fn judge(
    verdict: &mut ReviewedMove<Board>,
    known: &Knowledge,
    pour: Pour,
    budget: &Budget,
) -> Result<(), Error> {
    let (hinted, was_sure) = match from_knowledge(known, budget)? {
        Hint::Sure { next } => (next, true),
        Hint::Uncertain { next, complete: true, .. } => (next, false),
        _ => return Err(Stopped.into()),
    };
    let is_fatal = verdict.fatal == Some(true);
    let is_excused = pour == hinted
        || !(is_fatal && was_sure) && suits_another_deal(known, pour, is_fatal, budget)?;
    verdict.unforeseeable = Some(is_excused);
    verdict.better = (!is_excused).then_some(hinted);
    Ok(())
}

/// Whether some deal can still be won after a fatal pour, or is not made longer by a costly one.
fn suits_another_deal(
    known: &Knowledge,
    pour: Pour,
    is_fatal: bool,
    budget: &Budget,
) -> Result<bool, Stopped> {
    for before in known.deals("review").take(DEALS) {
        budget.check()?;
        let mut after = before.clone();
        let suits = after.pour(&pour).is_ok()
            && if is_fatal {
                search::is_winnable(&after, budget)?
            } else if let Some(left) = search::fewest(&after, budget)? {
                !search::beats(&before, left + 1, budget)?
            } else {
                false
            };
        if suits {
            return Ok(true);
        }
    }
    Ok(false)
}
