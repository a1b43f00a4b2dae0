//! Part of the lower bound for balls: the moves saved if a cup's bottom run stays there to the end.
//!
//! Each ball of that run saves a move. But if the colour has only one home, which is then this cup,
//! each ball of the colour higher up in the cup must leave and come back. That costs a move more.

use crate::water_sort::board::MAX_LAYERS;
use crate::water_sort::packed::{Run, RunTable};

/// The saving of one cup, tabulated for every depth to which the cup can be dug.
#[derive(Clone, Copy)]
pub(super) struct Saving {
    /// The colour whose balls move twice, if any.
    twice: Option<u8>,
    /// The saving from the layers under the top run, indexed by the base of that run.
    under: [i8; MAX_LAYERS],
}

impl Saving {
    /// `top` is the cup's top run at the start.
    pub(super) fn of(cup: u8, top: Run, run_table: &RunTable, has_one_home: bool) -> Self {
        let (mut under, twice) =
            ([0; MAX_LAYERS], has_one_home.then(|| run_table.at(cup, 1).color));
        for level in 1..top.height {
            let layer = run_table.at(cup, level);
            let worth = if layer.is_pure() { 1 } else { -i8::from(Some(layer.color) == twice) };
            under[usize::from(level)] = under[usize::from(level) - 1] + worth;
        }
        Self { twice, under }
    }

    /// The moves saved when the cup's top run is `top`. The result may be negative.
    #[inline(always)]
    pub(super) fn with_top(&self, top: Run) -> i32 {
        let worth = if top.is_pure() { 1 } else { -i32::from(Some(top.color) == self.twice) };
        i32::from(self.under[usize::from(top.base)]) + worth * i32::from(top.len())
    }
}
