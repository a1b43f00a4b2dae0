//! Pruning rule: do not try the same pours in another order.

use crate::water_sort::sets::CupSet;

/// Cups whose pours need not be tried, because an earlier branch has refuted them.
///
/// Pours of different colours between different cups commute. So if a pour failed at some
/// position, it also fails after unrelated pours from there: it could have come first, at the same
/// total length. A cup wakes as soon as anything related happens.
#[derive(Clone, Copy, Default)]
pub(super) struct SleepSet<S> {
    /// For pours onto the same colour.
    pub(super) onto_color: S,
    /// For pours into an empty cup.
    pub(super) into_empty: S,
}

impl<S: CupSet> SleepSet<S> {
    /// What still sleeps after a pour. `related` are the cups that show the colour that it moved or
    /// uncovered. Pours into empty cups wake too unless some cup `stayed_empty`: without one,
    /// they could not have come first.
    #[inline(always)]
    pub(super) fn after(self, related: S, stayed_empty: bool) -> Self {
        Self {
            onto_color: self.onto_color & !related,
            into_empty: (self.into_empty & !related).when(stayed_empty),
        }
    }
}
