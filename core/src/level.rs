use std::collections::BTreeSet;
use std::fmt;

use crate::budget::Stopped;
use crate::dice::Dice;
use crate::error::in_range;
use crate::puzzle::Engine;
use crate::text::counted;
use crate::{Budget, Code, Error, ErrorKind, Memory, NormalForm, Outcome, Puzzle, Solution, solve};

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

    /// Offers the solution to `memory`, so that hints along it need no search.
    pub fn share(&self, memory: &dyn Memory) {
        let outcome = Outcome::Solved(Solution::shortest(self.moves.clone()));
        NormalForm::of(self.puzzle.clone()).share(&outcome, memory);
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
            return Err(Error::invalid("min_moves", detail));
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
        Error::no_such_puzzle(field, format!("No puzzle with these settings takes {self}. {mend}"))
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

/// A kind's settings for making levels.
///
/// The choice of a puzzle rests on the code, the settings and facts about the candidates, never
/// on the budget: when that ends the result is an error, not another puzzle.
pub trait Generator {
    /// The kind of puzzle made.
    type Puzzle: Puzzle;
    /// What a level says about its puzzle besides the fewest moves.
    type Details;

    /// Makes the level for `code`.
    fn generate(
        &self,
        code: &Code,
        budget: &Budget,
    ) -> Result<Level<Self::Puzzle, Self::Details>, Error>;

    /// How many different puzzles meet the settings, where they are few enough to have been listed.
    fn population(&self, budget: &Budget) -> Result<Option<usize>, Error>;

    /// Bytes that are equal for two of its puzzles if a [`pack`] counts them as the same.
    ///
    /// The default is [`NormalForm::key`], which may change between releases. A generator whose
    /// packs must never change gives its own, as this crate's do.
    fn identity(&self, puzzle: &Self::Puzzle) -> Vec<u8> {
        puzzle.normal_form().0
    }
}

type LevelOf<G> = Level<<G as Generator>::Puzzle, <G as Generator>::Details>;

/// Makes `count` levels (1 to 1,000,000), no two alike, each with a code of its own.
///
/// A smaller pack is the start of a larger one.
pub fn pack<G: Generator>(
    settings: &G,
    code: &Code,
    count: u64,
    budget: &Budget,
) -> Result<Vec<LevelOf<G>>, Error> {
    /// How many codes in a row may repeat an earlier level, where the population is not known.
    const MOST_REPEATS: usize = 200;
    /// How many codes may find no level at all, once one has, for each 100 levels begun.
    const MOST_BLANKS: usize = 20;

    let count = in_range("count", count, 1..=1_000_000)? as usize;
    let population = settings.population(budget)?;
    if let Some(existing) = population.filter(|existing| (1..count).contains(existing)) {
        let puzzles = counted(existing, "different puzzle");
        let detail = format!(
            "These settings allow only {puzzles}. \
             Lower `count` to {existing}, or widen the move range or the sizes."
        );
        return Err(Error::no_such_puzzle("count", detail));
    }
    let mut dice = Dice::for_code(code, "pack");
    let (mut levels, mut seen) = (Vec::with_capacity(count), BTreeSet::new());
    let (mut tried, mut repeats, mut blanks) = (0, 0, 0);
    while levels.len() < count {
        budget.check()?;
        let most_blanks = MOST_BLANKS * (1 + levels.len() / 100);
        if population.is_none() && (repeats == MOST_REPEATS || blanks == most_blanks) {
            let puzzles = counted(levels.len(), "different puzzle");
            let detail = format!(
                "Only {puzzles} turned up among {tried} codes. \
                 Lower `count`, or widen the move range or the sizes."
            );
            return Err(Error::no_such_puzzle("count", detail));
        }
        tried += 1;
        match settings.generate(&Code::from_bits(dice.word()), budget) {
            Ok(level) if seen.insert(settings.identity(&level.puzzle)) => {
                levels.push(level);
                repeats = 0;
            }
            Ok(_) => repeats += 1,
            Err(error) if error.kind() == ErrorKind::NoSuchPuzzle && !levels.is_empty() => {
                blanks += 1;
            }
            Err(error) => return Err(error),
        }
    }
    Ok(levels)
}
