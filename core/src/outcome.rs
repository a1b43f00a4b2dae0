use crate::{Count, Reason};

/// What a search found out about a puzzle whose moves are `M`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome<M> {
    /// There is a way to finish.
    Solved(Solution<M>),
    /// It is proved that there is none.
    Unsolvable(Reason),
    /// Time or memory ran out with nothing found.
    #[non_exhaustive]
    Unknown {
        /// No solution is shorter than this.
        lower_bound: u64,
    },
}

impl<M> Outcome<M> {
    /// For a solution whose length is known, but whose moves there was no time to give.
    pub(crate) fn at_least(moves: &Count) -> Self {
        Self::Unknown { lower_bound: moves.get().unwrap_or(Count::MAX_SAFE) }
    }

    /// Whether a larger budget could not improve on this: it is proved, and any reason is the
    /// precise one.
    pub fn is_final(&self) -> bool {
        match self {
            Self::Unsolvable(reason) => reason.is_precise(),
            _ => self.is_proved(),
        }
    }

    /// Whether it is proved that the solution is a shortest one, or that there is none.
    pub fn is_proved(&self) -> bool {
        match self {
            Self::Solved(solution) => solution.is_optimal(),
            Self::Unsolvable(_) => true,
            Self::Unknown { .. } => false,
        }
    }

    /// The fewest moves, where that is proved.
    pub fn fewest_moves(&self) -> Option<&Count> {
        match self {
            Self::Solved(solution) if solution.is_optimal() => Some(solution.length()),
            _ => None,
        }
    }
}

/// A way to finish a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution<M> {
    /// Every move, or only the first few of a solution too long to list.
    pub(crate) opening: Vec<M>,
    length: Count,
    /// `None` when `length` is proved to be the least.
    unproved_above: Option<u64>,
}

/// A longer solution is counted but not listed.
pub(crate) const MAX_LISTED_MOVES: usize = 10_000;

impl<M> Solution<M> {
    pub(crate) fn shortest(moves: Vec<M>) -> Self {
        Self { length: Count::from(moves.len() as u64), opening: moves, unproved_above: None }
    }

    /// A shortest solution that is too long to list. Hints need its first move.
    pub(crate) fn unlisted(length: Count, first: M) -> Self {
        Self { length, opening: vec![first], unproved_above: None }
    }

    /// A shortest solution of a puzzle too large for hints, whose first move alone could be vast.
    pub(crate) fn counted(length: Count) -> Self {
        Self { length, opening: Vec::new(), unproved_above: None }
    }

    pub(crate) fn best_found(moves: Vec<M>, lower_bound: u64) -> Self {
        let unproved_above = (lower_bound < moves.len() as u64).then_some(lower_bound);
        Self { unproved_above, ..Self::shortest(moves) }
    }

    /// Drops the first move of a listed shortest solution if it is `step`, and says whether it was.
    pub(crate) fn follow(&mut self, step: &M) -> bool
    where
        M: PartialEq,
    {
        let follows = self.is_optimal() && self.moves().and_then(<[M]>::first) == Some(step);
        if follows {
            self.opening.remove(0);
            self.length = Count::from(self.opening.len() as u64);
        }
        follows
    }

    /// How many moves it takes.
    pub fn length(&self) -> &Count {
        &self.length
    }

    /// Whether it is proved that no solution is shorter.
    pub fn is_optimal(&self) -> bool {
        self.unproved_above.is_none()
    }

    /// No solution is shorter than this.
    pub fn lower_bound(&self) -> Count {
        self.unproved_above.map_or_else(|| self.length.clone(), Count::from)
    }

    /// The moves, unless there are more than 10,000 (or 200,000 single flips of hypercups).
    pub fn moves(&self) -> Option<&[M]> {
        (self.length.get() == Some(self.opening.len() as u64)).then_some(&self.opening)
    }

    /// The first move, even of a solution too long to list. A finished puzzle has none, nor has
    /// an unlisted solution for more than 1,000 hypercups.
    pub fn first_move(&self) -> Option<&M> {
        self.opening.first()
    }
}
