use std::any::Any;
use std::sync::Arc;

use crate::puzzle::replayed;
use crate::{Budget, Error, Outcome, Puzzle, solve};

/// Somewhere to keep proved outcomes, such as a cache. `()` keeps nothing.
pub trait Memory {
    /// What was kept under `key`, if it is still there.
    fn recall(&self, key: &[u8]) -> Option<Finding>;

    /// Offers a proved finding for keeping.
    fn keep(&self, key: &[u8], finding: Finding);
}

impl Memory for () {
    fn recall(&self, _key: &[u8]) -> Option<Finding> {
        None
    }

    fn keep(&self, _key: &[u8], _finding: Finding) {}
}

/// An outcome in a form that suits every puzzle with the same [`NormalForm::key`].
#[derive(Clone, Debug)]
pub struct Finding {
    outcome: Arc<dyn Any + Send + Sync>,
    bytes: usize,
    proved: bool,
    is_final: bool,
}

impl Finding {
    /// A proved answer to some other question than the fewest moves, for a key of its own.
    pub(crate) fn proved(answer: impl Any + Send + Sync, bytes: usize) -> Self {
        Self { outcome: Arc::new(answer), bytes, proved: true, is_final: true }
    }

    /// What it holds, if that is a `T`.
    pub(crate) fn read<T: Any>(&self) -> Option<&T> {
        self.outcome.downcast_ref()
    }

    /// The heap memory that it holds.
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    /// See [`Outcome::is_final`].
    pub fn is_final(&self) -> bool {
        self.is_final
    }

    /// See [`Outcome::is_proved`].
    pub fn is_proved(&self) -> bool {
        self.proved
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

    /// Searches, and offers the finding to `memory` if it is final.
    pub fn search(&self, memory: &dyn Memory, budget: &Budget) -> Result<Finding, Error> {
        Ok(self.share(solve(&self.puzzle, budget)?, memory))
    }

    /// A finding made under the same key, as moves on this puzzle, replayed by the plain rules.
    pub fn read(&self, finding: &Finding) -> Result<Outcome<P::Move>, Error> {
        self.read_within(finding, &Budget::default())
    }

    /// The same as [`read`](Self::read), but a long solution of hypercups is
    /// [`Outcome::Unknown`] if the budget ends before it is replayed.
    pub fn read_within(
        &self,
        finding: &Finding,
        budget: &Budget,
    ) -> Result<Outcome<P::Move>, Error> {
        let shared = finding.read::<Outcome<P::Move>>();
        let shared = shared.ok_or_else(|| Error::check_failed("A finding is of another kind."))?;
        replayed(&self.puzzle, renamed::<P>(shared.clone(), &self.order), budget)
    }

    pub(crate) fn share(&self, outcome: Outcome<P::Move>, memory: &dyn Memory) -> Finding {
        let mut places = vec![0; self.order.len()];
        for (place, &cup) in self.order.iter().enumerate() {
            places[usize::from(cup)] = place as u8;
        }
        let outcome = renamed::<P>(outcome, &places);
        let (bytes, proved) = (heap_bytes::<P>(&outcome), outcome.is_proved());
        let is_final = outcome.is_final();
        let finding = Finding { outcome: Arc::new(outcome), bytes, proved, is_final };
        if is_final {
            memory.keep(&self.key, finding.clone());
        }
        finding
    }

    pub(crate) fn recall(
        &self,
        memory: &dyn Memory,
        budget: &Budget,
    ) -> Result<Option<Outcome<P::Move>>, Error> {
        memory.recall(&self.key).map(|finding| self.read_within(&finding, budget)).transpose()
    }
}

/// The outcome from `memory`, or else from a search.
pub(crate) fn recall_or_solve<P: Puzzle>(
    puzzle: &P,
    memory: &dyn Memory,
    budget: &Budget,
) -> Result<Outcome<P::Move>, Error> {
    let form = NormalForm::of(puzzle.clone());
    match form.recall(memory, budget)? {
        Some(outcome) => Ok(outcome),
        None => form.read_within(&form.search(memory, budget)?, budget),
    }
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
            Outcome::Unsolvable(reason) => reason.text.capacity(),
            Outcome::Unknown { .. } => 0,
        }
}
