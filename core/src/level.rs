use std::fmt;

use crate::budget::Stopped;
use crate::reason::reason;
use crate::text::counted;
use crate::{Budget, Cache, Code, Error, NormalForm, Outcome, Puzzle, Reason, Solution, solve};

/// A generated puzzle with a proved shortest solution, and the `D`etails that its kind adds.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Level<P: Puzzle, D> {
    /// The code that makes it again.
    pub code: Code,
    /// The puzzle.
    pub puzzle: P,
    /// A shortest solution, replayed by the plain rules. It never depends on a cache.
    pub moves: Vec<P::Move>,
    /// What else is known about the puzzle.
    pub details: D,
}

impl<P: Puzzle, D> Level<P, D> {
    /// Solves a puzzle that its generator knows to take `fewest_moves`.
    pub(crate) fn proved(
        code: &Code,
        puzzle: P,
        fewest_moves: u64,
        details: D,
        budget: &Budget,
    ) -> Result<Self, Error> {
        // Which shortest solution a search comes upon can depend on its memory, so that is fixed.
        let budget = budget.clone().with_bytes(budget.bytes().min(Budget::LEVEL_BYTES));
        match solve(&puzzle, &budget)? {
            outcome if !outcome.is_proved() => Err(Stopped.into()),
            Outcome::Solved(solution) if solution.opening.len() as u64 == fewest_moves => {
                Ok(Self { code: code.clone(), puzzle, moves: solution.opening, details })
            }
            _ => Err(Error::check_failed("The generator and the solver disagree about a level.")),
        }
    }

    /// Offers the solution to `cache`, so that hints along it need no search.
    pub fn share(&self, cache: &dyn Cache) {
        let outcome = Outcome::Solved(Solution::shortest(self.moves.clone()));
        NormalForm::of(self.puzzle.clone()).share(&outcome, cache);
    }
}

/// The fewest moves that a level may take. Either end may be open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MoveRange {
    pub(crate) min: Option<u64>,
    pub(crate) max: Option<u64>,
}

impl MoveRange {
    /// Refuses a range that runs backwards.
    pub fn new(min_moves: Option<u64>, max_moves: Option<u64>) -> Result<Self, Error> {
        if let (Some(min), Some(max)) = (min_moves, max_moves)
            && min > max
        {
            let detail = format!("`min_moves` is {min}, above `max_moves` at {max}. Swap them.");
            return Err(Error::invalid("min_moves", detail).because(Reason::backwards(min, max)));
        }
        Ok(Self { min: min_moves, max: max_moves })
    }

    pub(crate) fn least(&self) -> u64 {
        self.min.unwrap_or(0)
    }

    pub(crate) fn most(&self) -> u64 {
        self.max.unwrap_or(u64::MAX)
    }

    pub(crate) fn contains(&self, moves: u64) -> bool {
        (self.least()..=self.most()).contains(&moves)
    }

    /// The refusal for a range that no puzzle meets, given the move counts of all that exist.
    pub(crate) fn refusal(&self, existing: impl IntoIterator<Item = u64>) -> Error {
        let (mut below, mut above) = (None, None);
        for moves in existing {
            if moves < self.least() {
                below = below.max(Some(moves));
            } else {
                above = Some(above.map_or(moves, |least: u64| least.min(moves)));
            }
        }
        let (field, mend) = match (below, above) {
            (Some(below), Some(above)) => (
                "min_moves",
                format!(
                    "The nearest counts that exist are {below} and {above}: \
                     lower `min_moves` to {below} or raise `max_moves` to {above}."
                ),
            ),
            (Some(below), None) => {
                ("min_moves", format!("The longest takes {below}: lower `min_moves` to that."))
            }
            (None, Some(above)) => {
                ("max_moves", format!("The shortest takes {above}: raise `max_moves` to that."))
            }
            (None, None) => ("min_moves", "None exists at any length: widen the others.".into()),
        };
        let detail = format!("No puzzle with these settings takes {self}. {mend}");
        let error = Error::no_such_puzzle(field, detail);
        error.because(match (below, above) {
            (Some(below), Some(above)) => reason!(
                "no_such_length",
                "No such puzzle takes that many moves. The nearest take {below} and {above}.",
                below = below,
                above = above,
            ),
            (Some(longest), None) => reason!(
                "none_so_long",
                "No such puzzle takes so many moves. The longest takes {longest}.",
                longest = longest,
            ),
            (None, Some(shortest)) => reason!(
                "none_so_short",
                "No such puzzle takes so few moves. The shortest takes {shortest}.",
                shortest = shortest,
            ),
            (None, None) => Reason::no_such_puzzle(),
        })
    }
}

impl fmt::Display for MoveRange {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moves = |count| counted(count, "move");
        match (self.min, self.max) {
            (Some(min), Some(max)) if min == max => write!(formatter, "exactly {}", moves(min)),
            (Some(min), Some(max)) => write!(formatter, "{min} to {}", moves(max)),
            (Some(min), None) => write!(formatter, "at least {}", moves(min)),
            (None, Some(max)) => write!(formatter, "at most {}", moves(max)),
            (None, None) => formatter.write_str("any number of moves"),
        }
    }
}
