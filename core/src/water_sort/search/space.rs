//! The interface through which the depth-first search and the beam see an engine.

use crate::water_sort::Pour;

/// With this much slack, waste is not counted: any solution will do.
pub(super) const ANY_WASTE: u32 = u32::MAX;

/// How one probe, which is one depth-first search within a given slack, ended.
pub(super) enum Probe {
    Found(Vec<Pour>),
    /// No solution wastes so little.
    Refuted,
    /// The probe has visited as many positions as it was allowed. The next probe with the same
    /// slack resumes from the same place.
    Paused,
}

/// A position that is changed in place, with a lower bound on the pours left.
///
/// A *step* is one choice of the search, and may make any number of pours. Its *waste* is the
/// number of pours that it makes, less the fall in the bound. So a solution's length is the
/// starting bound plus the waste of its steps. `slack` is the waste that a search can still afford.
pub(super) trait SearchSpace {
    type Step: Copy;
    /// What [`Self::rewind`] needs in order to return to an earlier position on the current path.
    type Checkpoint: Copy;

    fn checkpoint(&self) -> Self::Checkpoint;

    fn rewind(&mut self, checkpoint: &Self::Checkpoint);

    /// The position's hash for the transposition table. Positions may share a hash only if they are
    /// equivalent. `None` means that this position should not be stored.
    fn key(&self) -> Option<u128>;

    fn is_finished(&self) -> bool;

    /// Appends to `out` the steps whose waste is at most `slack`, the most promising last.
    ///
    /// Steps may be pruned, on one condition: if a shortest solution from here wastes at most
    /// `slack`, then some shortest solution must begin with one of the steps that are listed.
    fn steps(&mut self, slack: u32, out: &mut Vec<Self::Step>);

    /// Makes a step, and then any pours that the pruning rules force at this `slack`. Gives the
    /// waste, or `None` if the step is already known to lead to no solution.
    fn make(&mut self, step: Self::Step, slack: u32) -> Option<u32>;

    /// Records in the current position's checkpoint that `step` has been tried from it, so that
    /// later branches can skip that step. See [`sleep_set`](super::sleep_set).
    #[inline(always)]
    fn note_tried(&self, _step: Self::Step, _checkpoint: &mut Self::Checkpoint) {}

    /// The pours made since the start.
    fn pours(&self) -> Vec<Pour>;

    /// The memory taken by the record of the pours made.
    fn path_bytes(&self) -> usize;

    /// How many of a budget's steps it takes to visit one position.
    #[inline(always)]
    fn position_cost(&self) -> usize {
        1
    }
}
