//! What all level generators have in common.

use std::fmt::Debug;
use std::ops::Range;

use crate::{Budget, Code, Error, Level, Puzzle};

/// Settings for making levels. Each kind of puzzle has `Settings` for generator 1, and `Settings2`
/// for generator 2.
///
/// The choice of a puzzle rests on the code, the settings and facts about the candidates, never
/// on the budget: when that ends the result is an error, not another puzzle.
pub trait Generator: Clone + Debug + Sync {
    /// The kind of puzzle made.
    type Puzzle: Puzzle;
    /// What a level says about its puzzle besides the fewest moves.
    type Details: Send + Sync;
    /// The same settings for generator 2, which makes the levels of every [`Plan`](crate::Plan).
    type Second: Generator<Puzzle = Self::Puzzle, Details = Self::Details> + From<Self>;

    /// Refuses settings that make no sense, without looking for a level.
    fn check(&self) -> Result<(), Error>;

    /// Makes the level for `code`.
    fn generate(&self, code: &Code, budget: &Budget) -> Result<LevelOf<Self>, Error>;

    /// Makes `count` levels (1 to 1,000,000), no two alike, each with a code of its own. A smaller
    /// pack is the start of a larger one.
    fn pack(
        &self,
        code: &Code,
        count: u64,
        workers: &dyn Workers,
        budget: &Budget,
    ) -> Result<Vec<LevelOf<Self>>, Error>;

    /// Every puzzle that meets the settings, if the generator has them in a list. A plan reads it
    /// to tell settings that have no puzzle left from those whose last few are hard to hit.
    fn every_puzzle(&self, _budget: &Budget) -> Result<Option<Vec<Self::Puzzle>>, Error> {
        Ok(None)
    }

    /// How many different puzzles meet the settings, if the generator has them in a list.
    fn population(&self, budget: &Budget) -> Result<Option<usize>, Error> {
        Ok(self.every_puzzle(budget)?.map(|all| all.len()))
    }

    /// Whether a level had to go beyond a default setting. A plan first tries other codes, which
    /// may not have to.
    fn is_last_resort(&self, _level: &LevelOf<Self>) -> bool {
        false
    }
}

pub(crate) type LevelOf<G> = Level<<G as Generator>::Puzzle, <G as Generator>::Details>;

/// [`Generator::pack`] on the calling thread alone.
pub fn pack<G: Generator>(
    settings: &G,
    code: &Code,
    count: u64,
    budget: &Budget,
) -> Result<Vec<LevelOf<G>>, Error> {
    settings.pack(code, count, &(), budget)
}

/// Threads that a host lends for making many levels. They change how soon the levels are made, never which.
/// `()` lends none.
pub trait Workers {
    /// Calls `make` for any of these `levels`, side by side. The whole pack has `total`.
    fn share(&self, levels: Range<usize>, total: usize, make: &(dyn Fn(usize) + Sync));
}

impl Workers for () {
    fn share(&self, _: Range<usize>, _: usize, _: &(dyn Fn(usize) + Sync)) {}
}
