//! What the searches need to know about a way of playing the puzzle.

use crate::water_sort::Pour;

/// With this much slack, waste is not counted: any solution will do.
pub(super) const ANY_WASTE: u32 = u32::MAX;

/// How one probe, which is one depth-first search within a given slack, ended.
pub(super) enum Probe {
    Found(Vec<Pour>),
    /// No solution wastes so little.
    Refuted,
    /// The allowance ran out. The next probe with the same slack goes on from the same place.
    Paused,
}

/// A position that is changed in place, with a lower bound on the pours left.
///
/// A step *wastes* the pours that it makes, less the fall in the bound. So a solution's length is
/// the first bound plus the waste of its steps. `slack` is the waste that a search can still afford.
pub(super) trait SearchSpace {
    type Step: Copy;
    /// All that is needed to come back to a position on the way to the present one.
    type Checkpoint: Copy;

    fn checkpoint(&self) -> Self::Checkpoint;

    fn rewind(&mut self, checkpoint: &Self::Checkpoint);

    /// The same for positions that have the same solutions. `None` if it is not worth remembering.
    fn key(&self) -> Option<u128>;

    fn is_finished(&self) -> bool;

    /// Adds the steps that `slack` affords, the most promising last. If a shortest solution is
    /// within `slack`, one of them starts one.
    fn steps(&mut self, slack: u32, out: &mut Vec<Self::Step>);

    /// Makes a step, and whatever is then forced within `slack`. Gives the waste, or `None` if the
    /// step is known to fail.
    fn make(&mut self, step: Self::Step, slack: u32) -> Option<u32>;

    /// Notes in the mark of the present position that `step` has been tried from it.
    #[inline(always)]
    fn note_tried(&self, _step: Self::Step, _mark: &mut Self::Checkpoint) {}

    /// What has been played since the start.
    fn pours(&self) -> Vec<Pour>;

    /// The memory that remembering those takes.
    fn path_bytes(&self) -> usize;

    /// How many of a budget's steps it takes to visit one position.
    #[inline(always)]
    fn position_cost(&self) -> usize {
        1
    }
}
