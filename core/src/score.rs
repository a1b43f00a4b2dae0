use crate::par::{Par, par};
use crate::{Budget, Cache, Count, Error, Play, Puzzle, StarLimits, StarRule};

/// The verdict on a play.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Score {
    /// Par: the puzzle's fewest moves, if it has a solution and that number is proved. For a
    /// puzzle that can only be won with extra cups, and was given some, the fewest with those.
    /// For one that was saved by a shuffle, the moves before the last shuffle and the fewest after it.
    pub fewest_moves: Option<Count>,
    /// 0 for an unfinished play, otherwise 1 to 3. `None` if it hangs on an unproved par.
    pub stars: Option<u8>,
    /// The limits that follow from par.
    pub star_limits: Option<StarLimits>,
    /// False when the budget ended before par was proved.
    pub complete: bool,
}

/// Gives a play its stars. Par is never estimated.
pub fn score<P: Puzzle>(
    play: &Play<P>,
    rule: &StarRule,
    cache: &dyn Cache,
    budget: &Budget,
) -> Result<Score, Error> {
    let par = par(play, cache, budget)?;
    let stars_at = |par: &Count| {
        let limits = rule.saturating_limits(par.get().unwrap_or(u64::MAX));
        limits.stars(play.move_count() as u64, (play.extra_cups() + play.boosters()) as u64)
    };
    let stars = match &par {
        _ if !play.position().is_finished() => Some(0),
        Par::None => return Err(Error::check_failed("A finished puzzle was called unsolvable.")),
        // Stars only rise with par, so they are settled if both ends agree.
        Par::Between(least, most) => Some(stars_at(least)).filter(|&at| at == stars_at(most)),
    };
    let (fewest_moves, complete) = match par {
        Par::None => (None, true),
        Par::Between(least, most) if least == most => (Some(least), true),
        Par::Between(..) => (None, false),
    };
    let star_limits = fewest_moves.as_ref().and_then(Count::get).and_then(|par| rule.limits(par));
    Ok(Score { fewest_moves, stars, star_limits, complete })
}
