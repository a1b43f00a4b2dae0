use std::any::Any;
use std::sync::Arc;

use crate::puzzle::replayed;
use crate::{Budget, Error, Outcome, Puzzle, solve};

/// A store of proved outcomes, which the host provides. `()` keeps nothing.
pub trait Cache {
    /// What was kept under `key`, if it is still there.
    fn get(&self, key: &[u8]) -> Option<CacheEntry>;

    /// Offers a proved outcome for keeping.
    fn put(&self, key: &[u8], entry: CacheEntry);
}

impl Cache for () {
    fn get(&self, _key: &[u8]) -> Option<CacheEntry> {
        None
    }

    fn put(&self, _key: &[u8], _finding: CacheEntry) {}
}

/// A proved outcome in a form that suits every puzzle with the same [`NormalForm::key`].
#[derive(Clone, Debug)]
pub struct CacheEntry {
    outcome: Arc<dyn Any + Send + Sync>,
    bytes: usize,
}

impl CacheEntry {
    /// An outcome, or the answer to some other question for a key of its own.
    pub(crate) fn proved(answer: impl Any + Send + Sync, bytes: usize) -> Self {
        Self { outcome: Arc::new(answer), bytes }
    }

    /// What it holds, if that is a `T`.
    pub(crate) fn read<T: Any>(&self) -> Option<&T> {
        self.outcome.downcast_ref()
    }

    /// The heap memory that it holds.
    pub fn bytes(&self) -> usize {
        self.bytes
    }
}

/// A puzzle with the key that it shares with its rearrangements: in water sort, the boards that
/// differ only in cup order and colour names.
#[derive(Clone, Debug)]
pub struct NormalForm<P> {
    puzzle: P,
    key: Vec<u8>,
    order: Vec<u8>,
}

impl<P: Puzzle> NormalForm<P> {
    /// Works out the key of `puzzle`.
    pub fn of(puzzle: P) -> Self {
        let (key, order) = puzzle.normal_form();
        Self { puzzle, key, order }
    }

    /// The puzzle as it was given.
    pub fn puzzle(&self) -> &P {
        &self.puzzle
    }

    /// The whole puzzle as bytes, never a hash. The encoding may change between releases.
    pub fn key(&self) -> &[u8] {
        &self.key
    }

    /// The outcome that `cache` has under this key, or else that of a search, which `cache` is
    /// offered if it is final. Either way its moves have been replayed by the plain rules.
    ///
    /// A cached solution is replayed under `overtime`. A long one of hypercups is
    /// [`Outcome::Unknown`] if that ends first.
    pub fn solve_cached(
        &self,
        cache: &dyn Cache,
        budget: &Budget,
        overtime: &Budget,
    ) -> Result<Outcome<P::Move>, Error> {
        if let Some(outcome) = self.look_up(cache, overtime)? {
            return Ok(outcome);
        }
        let outcome = solve(&self.puzzle, budget)?;
        self.share(&outcome, cache);
        Ok(outcome)
    }

    /// Offers a final outcome to `cache`, with its cups numbered as the key lists them.
    pub(crate) fn share(&self, outcome: &Outcome<P::Move>, cache: &dyn Cache) {
        if !outcome.is_final() {
            return;
        }
        let mut places = vec![0; self.order.len()];
        for (place, &cup) in self.order.iter().enumerate() {
            places[usize::from(cup)] = place as u8;
        }
        let outcome = renamed::<P>(outcome.clone(), &places);
        let bytes = heap_bytes::<P>(&outcome);
        cache.put(&self.key, CacheEntry::proved(outcome, bytes));
    }

    pub(crate) fn look_up(
        &self,
        cache: &dyn Cache,
        budget: &Budget,
    ) -> Result<Option<Outcome<P::Move>>, Error> {
        let Some(entry) = cache.get(&self.key) else { return Ok(None) };
        let shared = entry.read::<Outcome<P::Move>>();
        let shared =
            shared.ok_or_else(|| Error::check_failed("A cache entry is of another kind."))?;
        replayed(&self.puzzle, renamed::<P>(shared.clone(), &self.order), budget).map(Some)
    }
}

/// The outcome from `cache`, or else from a search.
pub(crate) fn solve_cached<P: Puzzle>(
    puzzle: &P,
    cache: &dyn Cache,
    budget: &Budget,
) -> Result<Outcome<P::Move>, Error> {
    NormalForm::of(puzzle.clone()).solve_cached(cache, budget, budget)
}

fn renamed<P: Puzzle>(mut outcome: Outcome<P::Move>, names: &[u8]) -> Outcome<P::Move> {
    if let Outcome::Solved(solution) = &mut outcome {
        solution.opening.iter_mut().for_each(|step| P::rename(step, names));
    }
    outcome
}

fn heap_bytes<P: Puzzle>(outcome: &Outcome<P::Move>) -> usize {
    size_of_val(outcome)
        + match outcome {
            Outcome::Solved(solution) => {
                let moves = &solution.opening;
                moves.capacity() * size_of::<P::Move>()
                    + moves.iter().map(P::heap_bytes).sum::<usize>()
                    + solution.length().0.bits().div_ceil(8) as usize
            }
            Outcome::Unsolvable(reason) => reason.heap_bytes(),
            Outcome::Unknown { .. } => 0,
        }
}
