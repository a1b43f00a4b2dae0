//! Pruning rule: a partial-order reduction, by which two steps that commute are made in one order
//! only.
//!
//! Steps are ranked. Parking is lowest, then come new homes in order of colour, and then shifts
//! onto runs in order of slot. A step is left out straight after a step of higher rank if it could
//! have been made before that step, since the swapped order reaches the same position with the same
//! waste. In the swapped order the other step may be left out in its turn, but only after a step of
//! higher rank still, and that cannot go on for ever. So every position is reached, whichever path
//! to each position the search happens to keep.

use super::position::{Pile, Position, Step};
use super::slots::Slots;
use crate::water_sort::sets::CupSet;

/// For each sort of step, the slots of the runs that are allowed to make it next.
#[derive(Clone, Copy)]
pub(super) struct Awake<B> {
    pub(super) to_park: B,
    pub(super) to_start_home: B,
    pub(super) to_shift: B,
}

impl<B: CupSet> Awake<B> {
    pub(super) fn all() -> Self {
        Self { to_park: !B::zero(), to_start_home: !B::zero(), to_shift: !B::zero() }
    }
}

impl<B: CupSet> Slots<'_, B> {
    /// The steps that are allowed straight after `step`. `before` is the balls that were unmoved
    /// before it, and `now` is the position after it.
    #[inline(always)]
    pub(super) fn awake(&self, before: B, step: Step, now: &Position<B>) -> Awake<B> {
        let slot = match step {
            Step::StartHome(slot) => slot,
            Step::Shift { from, to } if from.slot().is_ok() && to.slot().is_ok() => from.0,
            _ => return Awake::all(),
        };
        // A cup that comes free allows steps that could not have come first.
        if now.clearing != Pile::NOWHERE || self.in_use(now.unmoved) != self.in_use(before) {
            return Awake::all();
        }
        let (color, old_tops) = (self.runs[slot].color, self.tops(before));
        let (mut related, mut new_colors) = (self.of_color[color], B::zero());
        for top in (self.tops(now.unmoved) & !old_tops).cups() {
            let balls = self.of_color[self.runs[top].color];
            related = related | balls;
            new_colors = new_colors | balls.when(balls & old_tops == B::zero());
        }
        let (to_start_home, to_shift) = match step {
            Step::StartHome(_) => (new_colors | self.of_later_colors[color], !B::zero()),
            _ => (new_colors, related | !(B::of(slot) - B::one())),
        };
        Awake { to_park: related, to_start_home, to_shift }
    }
}
