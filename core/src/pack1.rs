//! How generator 1 makes a pack. Users store the codes of packs, so this is frozen.

use std::collections::BTreeSet;

use crate::error::in_range;
use crate::generator::LevelOf;
use crate::rng::SeededRng;
use crate::text::counted;
use crate::{Budget, Code, Error, ErrorKind, Generator};

/// Tries one code after another, and skips each level with the same `identity` as an earlier one.
pub(crate) fn make<G: Generator>(
    settings: &G,
    identity: impl Fn(&G::Puzzle) -> Vec<u8>,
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
    let mut rng = SeededRng::for_code(code, "pack");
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
        match settings.generate(&Code::from_bits(rng.word()), budget) {
            Ok(level) if seen.insert(identity(&level.puzzle)) => {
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
