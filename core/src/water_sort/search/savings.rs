//! Under ball rules, the moves that a cup saves if its bottom run stays there to the end.
//!
//! Each ball of that run need not move. But if its colour has no other cup to go to, each ball of
//! it higher up in the same cup must move twice.

use crate::water_sort::board::MAX_LAYERS;
use crate::water_sort::packed::{Run, RunTable};

#[derive(Clone, Copy)]
pub(super) struct Saving {
    /// The colour whose balls move twice, if any.
    twice: Option<u8>,
    /// For each base of a top run, the saving of what lies under that run.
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

    /// When the cup's top run is `top`. It may be below zero.
    #[inline(always)]
    pub(super) fn with_top(&self, top: Run) -> i32 {
        let worth = if top.is_pure() { 1 } else { -i32::from(Some(top.color) == self.twice) };
        i32::from(self.under[usize::from(top.base) % MAX_LAYERS]) + worth * i32::from(top.len())
    }
}
