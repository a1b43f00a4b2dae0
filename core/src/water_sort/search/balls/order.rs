//! Pruning rule: two steps that commute are made in one order only.
//!
//! Steps are ranked: parking first, then new homes by colour, then shifts onto runs by slot. A step
//! is left out straight after one of higher rank that it could have come before, since that order
//! reaches the same position with the same waste. There the other step may be left out in its turn,
//! but only after one of higher rank still. So every position is reached, whichever way to it a
//! search happens to keep.

use super::position::{Place, Position, Step};
use super::slots::Slots;
use crate::water_sort::sets::CupSet;

/// The runs that may take each sort of step, by their slots.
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
    #[inline(always)]
    pub(super) fn awake(&self, before: B, step: Step, now: &Position<B>) -> Awake<B> {
        let slot = match step {
            Step::StartHome(slot) => slot,
            Step::Shift { from, to } if from.slot().is_ok() && to.slot().is_ok() => from.0,
            _ => return Awake::all(),
        };
        // A cup that comes free allows steps that could not have come first.
        if now.clearing != Place::NOWHERE || self.in_use(now.unmoved) != self.in_use(before) {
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
