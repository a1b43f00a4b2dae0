use std::fmt::Debug;

use crate::budget::Stopped;
use crate::reason::reason;
use crate::spelling::Spelling;
use crate::{Budget, Change, Error, Outcome};

/// A valid position with its rules and its goal. Only this crate's three kinds implement it.
///
/// These methods are the plain rules. They replay the listed moves of every solution. That a
/// solution is the shortest, or that there is none, rests on the search.
///
/// The searches are reached through [`solve`], never directly:
///
/// ```compile_fail,E0624
/// fn unchecked<P: pourhouse_core::Puzzle>(puzzle: &P) {
///     let _ = puzzle.search(&pourhouse_core::Budget::default());
/// }
/// ```
#[expect(private_bounds, reason = "the private supertrait is the seal")]
pub trait Puzzle: Engine<Self::Move, Self::Effect> + Clone + Debug + Send + Sync + 'static {
    /// One move.
    type Move: Clone + Debug + PartialEq + Send + Sync + 'static;
    /// What a move did, such as how much it poured.
    type Effect: Clone + Debug + Send + Sync + 'static;

    /// Whether the goal is met.
    fn is_finished(&self) -> bool;

    /// Every move that [`play`](Self::play) accepts here. Hypercups can have more than could ever
    /// be listed, so they are worked out one at a time.
    fn legal_moves(&self) -> impl Iterator<Item = Self::Move>;

    /// Makes a move, or leaves the position as it is and says why the move is illegal.
    fn play(&mut self, step: &Self::Move) -> Result<Self::Effect, Error>;
}

/// What each kind gives the shared code. Being private, it seals [`Puzzle`].
pub(crate) trait Engine<Move, Effect>: Clone {
    /// Searches for a shortest solution. [`solve`] replays what it returns.
    fn search(&self, budget: &Budget) -> Result<Outcome<Move>, Error>;

    /// Whether any solution exists, for kinds that can tell faster than they can find the shortest.
    fn is_winnable(&self, budget: &Budget) -> Result<bool, Error> {
        match self.search(budget)? {
            Outcome::Solved(_) => Ok(true),
            Outcome::Unsolvable(_) => Ok(false),
            Outcome::Unknown { .. } => Err(Stopped.into()),
        }
    }

    /// Reverses the move that was just played.
    fn take_back(&mut self, step: &Move, effect: &Effect);

    /// Refuses a puzzle that can be solved but is too large to play move by move.
    fn check_playable(&self) -> Result<(), Error> {
        Ok(())
    }

    /// A bit for each cup that is locked, in the kind that has locks.
    fn locked_cups(&self) -> u64 {
        0
    }

    /// For each cup a bit for each hidden layer, in the kind that has those.
    fn hidden_places(&self) -> impl Iterator<Item = u32> {
        std::iter::empty()
    }

    /// Reverses the last move, but hides nothing again, and gives the change if any layer stays
    /// revealed. `locked_cups` are those of the position that the move was made in.
    fn take_back_revealed(
        &mut self,
        step: &Move,
        effect: &Effect,
        _locked_cups: u64,
    ) -> Option<Change> {
        self.take_back(step, effect);
        None
    }

    /// Makes a change, or leaves the position as it is and says why the change is illegal.
    fn apply(&mut self, change: &Change) -> Result<(), Error> {
        Err(if change.is_extra_cup() {
            Error::illegal_move("Only water sort has an extra cup. Leave this action out.")
                .because(reason!("no_extra_cups", "This game allows no extra cup."))
        } else {
            Error::illegal_move("Only water sort has boosters. Leave this action out.")
                .because(reason!("no_boosters", "This game has no boosters."))
        })
    }

    /// The position with one more cup of full height, if it can have one.
    fn with_extra_cup(&self) -> Option<Self> {
        let mut roomier = self.clone();
        roomier.apply(&Change::AddCup(None)).ok().map(|()| roomier)
    }

    /// Bytes that hold the whole puzzle, starting with a letter for its kind, and the order in
    /// which they list its cups (empty if as given). Puzzles with equal bytes are the same puzzle.
    fn normal_form(&self) -> (Vec<u8>, Vec<u8>);

    /// The text that its [`fingerprint`](crate::fingerprint()) hashes. Unlike the normal form, it is
    /// exact and frozen.
    fn spelling(&self, budget: &Budget) -> Result<Spelling, Error>;

    /// Renames each cup `i` in a move to `names[i]`, for the kind whose normal form reorders cups.
    fn rename(_step: &mut Move, _names: &[u8]) {}

    /// The heap memory that a move holds.
    fn heap_bytes(_step: &Move) -> usize {
        0
    }
}

/// Finds a shortest solution, or proves that there is none, or gives up when the budget ends.
///
/// A solution is replayed by the plain rules before it is returned.
pub fn solve<P: Puzzle>(puzzle: &P, budget: &Budget) -> Result<Outcome<P::Move>, Error> {
    replayed(puzzle, puzzle.search(budget)?, budget)
}

/// Whether any solution exists. In water sort this is often far quicker to tell than the fewest
/// moves. When the budget ends first, the error is [`Stopped`](crate::ErrorKind::Stopped).
pub fn is_winnable<P: Puzzle>(puzzle: &P, budget: &Budget) -> Result<bool, Error> {
    puzzle.is_winnable(budget)
}

/// The outcome, once the plain rules have replayed its moves, or `Unknown` if the budget ends first.
///
/// Only moves that are lists draw on the budget. The others replay so fast that the best solution
/// found can still be given when the time is up.
pub(crate) fn replayed<P: Puzzle>(
    puzzle: &P,
    outcome: Outcome<P::Move>,
    budget: &Budget,
) -> Result<Outcome<P::Move>, Error> {
    const BYTES_PER_STEP: usize = 1024;

    let Outcome::Solved(solution) = &outcome else { return Ok(outcome) };
    let (mut position, mut meter) = (puzzle.clone(), budget.meter());
    for step in &solution.opening {
        if meter.steps(P::heap_bytes(step).div_ceil(BYTES_PER_STEP)).is_err() {
            return Ok(Outcome::at_least(&solution.lower_bound()));
        }
        position.play(step).map_err(|fault| {
            Error::check_failed(format!("A solution holds an illegal move: {fault}"))
        })?;
    }
    if solution.moves().is_some() && !position.is_finished() {
        return Err(Error::check_failed("A solution does not finish its puzzle."));
    }
    Ok(outcome)
}
