//! The number of moves that a play is judged against.
//!
//! That is the fewest moves of the puzzle as given. If that cannot be won, it is taken from the
//! first of these [`Stage`]s that can:
//!
//! 1. The position after the last shuffle.
//! 2. The position after layers were last revealed by anything but a move. Revealing them all at
//!    the start would not do, because a hidden layer can help by splitting a run.
//!
//! Extra cups count as if they stood there from the start, or from the last shuffle, and only if
//! the board cannot be won without them.
//!
//! The last stage is one that the player went on from by moves and extra cups alone. So a finished
//! play always has a par.

use crate::budget::Stopped;
use crate::cache::solve_cached;
use crate::{Budget, Cache, Change, Count, Error, Event, Outcome, Play, Puzzle};

/// What is proved about par.
pub(crate) enum Par {
    None,
    Between(Count, Count),
}

/// The upper end of a par for which no solution is known.
const UNBOUNDED: u64 = u64::MAX;

/// A position that par may be counted from.
struct Stage<P> {
    moves_before: u64,
    position: P,
    /// The same with the extra cups that were added later, if any were.
    roomier: Option<P>,
}

pub(crate) fn par<P: Puzzle>(
    play: &Play<P>,
    cache: &dyn Cache,
    budget: &Budget,
) -> Result<Par, Error> {
    let (changes, mut stage) =
        (play.changes(), Stage::new(0, play.start().clone(), play.changes()));
    let last_shuffle = changes.iter().rposition(|change| matches!(change, Change::Shuffle(_)));
    let last_of_any = changes.iter().rposition(|change| !change.is_extra_cup());
    if last_shuffle.is_some() {
        stage.roomier = None;
    }
    // The least that par can be, if it comes from a stage that was not settled in time.
    let mut unsettled: Option<Count> = None;
    let lowest = |least: Count, other: Option<Count>| other.into_iter().fold(least, Count::min);
    for next in last_shuffle.into_iter().chain(last_of_any.filter(|&at| Some(at) != last_shuffle)) {
        match stage.par(None, cache, budget)? {
            Par::None => {}
            par @ Par::Between(..) if unsettled.is_none() && par.is_winnable() => return Ok(par),
            Par::Between(least, _) => unsettled = Some(lowest(least, unsettled)),
        }
        stage = match Stage::after_change(play, next, budget) {
            Ok(stage) => stage,
            Err(Stopped) => return Ok(Par::Between(0.into(), UNBOUNDED.into())),
        };
    }
    let own_finish = play.position().is_finished().then_some(play.move_count() as u64);
    Ok(match (stage.par(own_finish, cache, budget)?, unsettled) {
        (par, None) => par,
        (Par::None, Some(least)) => Par::Between(least, UNBOUNDED.into()),
        (Par::Between(least, _), other) => Par::Between(lowest(least, other), UNBOUNDED.into()),
    })
}

impl Par {
    fn is_winnable(&self) -> bool {
        matches!(self, Self::Between(_, most) if *most != UNBOUNDED.into())
    }
}

impl<P: Puzzle> Stage<P> {
    /// The position after the change that has this place among the play's.
    fn after_change(play: &Play<P>, index: usize, budget: &Budget) -> Result<Self, Stopped> {
        let moves_before = play.turns().partition_point(|turn| turn.changes <= index);
        let (mut position, mut meter) = (play.start().clone(), budget.meter());
        for event in play.timeline().take(moves_before + index + 1) {
            meter.steps(if matches!(event, Event::Move(_)) { 1 } else { 8 })?;
            event.happen_in(&mut position).expect("the play has accepted it");
        }
        Ok(Self::new(moves_before as u64, position, &play.changes()[index + 1..]))
    }

    fn new(moves_before: u64, position: P, later: &[Change]) -> Self {
        let mut roomier = None;
        for cup in later.iter().filter(|change| change.is_extra_cup()) {
            let roomier = roomier.get_or_insert_with(|| position.clone());
            roomier.apply(cup).expect("the play has accepted it");
        }
        Self { moves_before, position, roomier }
    }

    /// `own_finish` is the player's count, if the player finished from here by moves and extra cups.
    fn par(
        &self,
        own_finish: Option<u64>,
        cache: &dyn Cache,
        budget: &Budget,
    ) -> Result<Par, Error> {
        let outcome = solve_cached(&self.position, cache, budget)?;
        let Some(roomier) = &self.roomier else { return Ok(self.bounds(&outcome, own_finish)) };
        let with_cups = |own_finish| {
            solve_cached(roomier, cache, budget).map(|outcome| self.bounds(&outcome, own_finish))
        };
        Ok(match outcome {
            Outcome::Solved(_) => self.bounds(&outcome, None),
            Outcome::Unsolvable(_) => with_cups(own_finish)?,
            // Either board may turn out to set par, and the roomier one never needs more moves.
            Outcome::Unknown { .. } => match with_cups(None)? {
                Par::Between(least, _) => Par::Between(least, UNBOUNDED.into()),
                Par::None => Par::None,
            },
        })
    }

    /// The player's own finish, where it was on the same board, is a solution like any other.
    fn bounds<M>(&self, outcome: &Outcome<M>, own_finish: Option<u64>) -> Par {
        let in_all = |moves: &Count| Count(&moves.0 + self.moves_before);
        let (least, most) = match outcome {
            Outcome::Solved(solution) => (solution.lower_bound(), in_all(solution.length())),
            Outcome::Unsolvable(_) => return Par::None,
            Outcome::Unknown { lower_bound } => ((*lower_bound).into(), UNBOUNDED.into()),
        };
        Par::Between(in_all(&least), own_finish.map(Count::from).into_iter().fold(most, Count::min))
    }
}
