use crate::cache::solve_cached;
use crate::{Budget, Cache, Count, Error, Outcome, Play, Puzzle, StarLimits, StarRule};

/// The verdict on a play.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Score {
    /// Par: the puzzle's fewest moves, if it has a solution and that number is proved. For a
    /// puzzle that can only be won with extra cups, and was given some, the fewest with those.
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
        limits.stars(play.move_count() as u64, play.extra_cups() as u64)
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

/// What is proved about the number that a play is judged against.
enum Par {
    None,
    Between(Count, Count),
}

fn par<P: Puzzle>(play: &Play<P>, cache: &dyn Cache, budget: &Budget) -> Result<Par, Error> {
    let own_finish = play.position().is_finished().then(|| Count::from(play.move_count() as u64));
    let as_given = solve_cached(play.start(), cache, budget)?;
    if play.extra_cups() == 0 {
        return Ok(bounds(&as_given, own_finish));
    }
    let roomier = play.roomier_start()?;
    Ok(match as_given {
        Outcome::Solved(_) => bounds(&as_given, None),
        Outcome::Unsolvable(_) => bounds(&solve_cached(&roomier, cache, budget)?, own_finish),
        // Either board may turn out to set par, and the roomier one never needs more moves.
        Outcome::Unknown { .. } => match bounds(&solve_cached(&roomier, cache, budget)?, None) {
            Par::Between(least, _) => Par::Between(least, u64::MAX.into()),
            Par::None => Par::None,
        },
    })
}

/// The player's own finish, where it was on the same board, is a solution like any other.
fn bounds<M>(outcome: &Outcome<M>, own_finish: Option<Count>) -> Par {
    let (least, most) = match outcome {
        Outcome::Solved(solution) => (solution.lower_bound(), solution.length().clone()),
        Outcome::Unsolvable(_) => return Par::None,
        Outcome::Unknown { lower_bound } => ((*lower_bound).into(), u64::MAX.into()),
    };
    Par::Between(least, own_finish.into_iter().fold(most, Count::min))
}
