use crate::budget::Stopped;
use crate::cache::solve_cached;
use crate::play::Turn;
use crate::{
    Budget, Cache, Count, Error, ErrorKind, NormalForm, Outcome, Play, Puzzle, Reason, Solution,
};

/// What to tell a player who asks for help.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint<M> {
    /// The goal is met.
    Finished,
    /// The game can be won from here.
    #[non_exhaustive]
    Solvable {
        /// The move to make.
        next: M,
        /// The moves still needed, counting that one.
        moves_left: Count,
        /// Whether it is proved that no finish is shorter.
        optimal: bool,
    },
    /// Of a [blind hint](crate::water_sort::blind_hint): the game can be won from here, whatever the
    /// layers are that the player has not seen.
    #[non_exhaustive]
    Sure {
        /// The move to make.
        next: M,
    },
    /// Of a blind hint: no way is known that wins whatever is hidden.
    #[non_exhaustive]
    Uncertain {
        /// The move that looks likeliest to win.
        next: M,
        /// An estimate, in percent, that following the hints wins.
        win_percent: u8,
        /// False when the budget ended first, so that there may yet be a sure way.
        complete: bool,
    },
    /// It is proved that the game cannot be won from here.
    #[non_exhaustive]
    Stuck {
        /// Why not.
        reason: Reason,
        /// The fewest moves to take back to a position that can be won, if there is one since
        /// the last booster.
        undo: Option<usize>,
        /// In water sort, whether adding one extra cup now makes the game winnable.
        extra_cup_helps: Option<bool>,
        /// The fewest extra cups that make it winnable, if the attempt has that many left.
        extra_cups_needed: Option<usize>,
        /// False when the budget ended before all of those were proved, or before the precise
        /// reason was found.
        complete: bool,
    },
    /// The budget ended with nothing found.
    Unknown,
}

impl<M> Hint<M> {
    /// Whether every part is proved.
    pub fn is_complete(&self) -> bool {
        match self {
            Self::Finished | Self::Sure { .. } => true,
            Self::Solvable { optimal, .. } => *optimal,
            Self::Uncertain { complete, .. } | Self::Stuck { complete, .. } => *complete,
            Self::Unknown => false,
        }
    }
}

/// The next best move, or why there is none.
///
/// A player who follows a solution that `cache` holds costs no new search.
pub fn hint<P: Puzzle>(
    play: &Play<P>,
    cache: &dyn Cache,
    budget: &Budget,
) -> Result<Hint<P::Move>, Error> {
    if play.position().is_finished() {
        return Ok(Hint::Finished);
    }
    let outcome = match unless_stopped(solution_being_followed(play, cache, budget))?.flatten() {
        Some(rest) => Outcome::Solved(rest),
        None => solve_cached(play.position(), cache, budget)?,
    };
    match outcome {
        Outcome::Solved(solution) => Ok(Hint::Solvable {
            next: solution.first_move().cloned().ok_or_else(|| {
                Error::check_failed("The solution of an unfinished puzzle has no move.")
            })?,
            moves_left: solution.length().clone(),
            optimal: solution.is_optimal(),
        }),
        Outcome::Unsolvable(reason) => {
            let undo = unless_stopped(fewest_undos(play, budget))?;
            let cups = try_extra_cups(play, budget)?;
            Ok(Hint::Stuck {
                complete: reason.is_precise() && undo.is_some() && cups.is_settled,
                reason,
                undo: undo.flatten(),
                extra_cup_helps: cups.one_helps,
                extra_cups_needed: cups.needed,
            })
        }
        Outcome::Unknown { .. } => Ok(Hint::Unknown),
    }
}

/// The rest of a remembered shortest solution whose first moves the player has just made.
fn solution_being_followed<P: Puzzle>(
    play: &Play<P>,
    cache: &dyn Cache,
    budget: &Budget,
) -> Result<Option<Solution<P::Move>>, Error> {
    /// Beyond this many look-ups a new search is likely the cheaper way.
    const MOST_MOVES_BACK: usize = 128;

    // A solution still holds beside an extra cup, but not after any other change.
    let changed = play.changes().iter().rposition(|change| !change.is_extra_cup());
    let outdated = play.turns().partition_point(|turn| Some(turn.changes) <= changed);
    let turns = &play.turns()[outdated..];
    let back_to_start = turns.len();
    // Most solutions are remembered for the puzzle as given, so that is tried first.
    for back in [back_to_start].into_iter().chain(1..back_to_start.min(MOST_MOVES_BACK)) {
        let made = &turns[turns.len() - back..];
        let earlier = NormalForm::of(before(made, play.position(), budget)?);
        if let Some(Outcome::Solved(mut known)) = earlier.look_up(cache, budget)?
            && let Some(followed) = known.moves().and_then(|all| all.get(..back))
            && made.iter().map(|turn| &turn.step).eq(followed)
        {
            return Ok(Some(Solution::shortest(known.opening.split_off(back))));
        }
        budget.check()?;
    }
    Ok(None)
}

/// The position from which these turns lead to `reached`.
fn before<P: Puzzle>(turns: &[Turn<P>], reached: &P, budget: &Budget) -> Result<P, Stopped> {
    let (mut position, mut meter) = (reached.clone(), budget.meter());
    for turn in turns.iter().rev() {
        meter.step()?;
        position.take_back(&turn.step, &turn.effect);
    }
    Ok(position)
}

fn fewest_undos<P: Puzzle>(play: &Play<P>, budget: &Budget) -> Result<Option<usize>, Error> {
    if play.undo_hides() { bisect_undos(play, budget) } else { try_each_undo(play, budget) }
}

/// With its layers left revealed, an earlier position may no longer lead to the later ones. So it
/// can be lost although a later one is winnable, and bisection could miss that one.
fn try_each_undo<P: Puzzle>(play: &Play<P>, budget: &Budget) -> Result<Option<usize>, Error> {
    let mut position = play.position().clone();
    for (count, turn) in (1..).zip(play.undoable_turns().iter().rev()) {
        budget.check()?;
        turn.take_back(&mut position, false);
        if position.is_winnable(budget)? {
            return Ok(Some(count));
        }
    }
    Ok(None)
}

/// Every position before a winnable one is winnable too, so bisection finds the last of them.
fn bisect_undos<P: Puzzle>(play: &Play<P>, budget: &Budget) -> Result<Option<usize>, Error> {
    let turns = play.undoable_turns();
    let none = turns.len() + 1;
    let (mut too_few, mut enough) = (0, none);
    while enough - too_few > 1 {
        let middle = too_few.midpoint(enough);
        budget.check()?;
        if before(&turns[turns.len() - middle..], play.position(), budget)?.is_winnable(budget)? {
            enough = middle;
        } else {
            too_few = middle;
        }
    }
    Ok((enough != none).then_some(enough))
}

/// What is proved about adding cups of full height to a lost position.
struct ExtraCups {
    one_helps: Option<bool>,
    needed: Option<usize>,
    is_settled: bool,
}

fn try_extra_cups<P: Puzzle>(play: &Play<P>, budget: &Budget) -> Result<ExtraCups, Error> {
    let one_helps = (play.extra_cups_left() == 0).then_some(false);
    let mut found = ExtraCups { one_helps, needed: None, is_settled: true };
    let roomier = std::iter::successors(play.position().with_extra_cup(), P::with_extra_cup);
    for (count, position) in (1..=play.extra_cups_left()).zip(roomier) {
        let helps = unless_stopped(position.is_winnable(budget))?;
        found = ExtraCups {
            one_helps: found.one_helps.or(helps),
            needed: (helps == Some(true)).then_some(count),
            is_settled: helps.is_some(),
        };
        if helps != Some(false) {
            break;
        }
    }
    Ok(found)
}

pub(crate) fn unless_stopped<T>(result: Result<T, Error>) -> Result<Option<T>, Error> {
    match result {
        Err(error) if error.kind() == ErrorKind::Stopped => Ok(None),
        other => other.map(Some),
    }
}
