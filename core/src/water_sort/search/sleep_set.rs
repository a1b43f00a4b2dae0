//! Pruning rule: sleep sets, a partial-order reduction that avoids trying the same pours in another
//! order.
//!
//! Two pours commute if they move different colours between different cups. Suppose that a pour has
//! been tried from some position and has failed. Then it also fails after any unrelated pours from
//! that position, because a solution that made it later could have made it first, at the same total
//! length. Such a pour is *asleep*, and is skipped. It *wakes* when a related pour is made.

use crate::water_sort::sets::CupSet;

/// The pours that are asleep, recorded by their source cups. A cup's pours form two groups, and a
/// group is put to sleep only as a whole.
#[derive(Clone, Copy, Default)]
pub(super) struct SleepSet<S> {
    /// The cups whose pours onto their own colour are all asleep.
    pub(super) onto_color: S,
    /// The cups whose pours into an empty cup are all asleep.
    pub(super) into_empty: S,
}

impl<S: CupSet> SleepSet<S> {
    /// The sleep set after a pour. `related` holds the cups that show the colour which the pour
    /// moved or uncovered, and those cups wake.
    ///
    /// `stayed_empty` says whether some cup was empty both before and after the pour. If none was,
    /// all pours into empty cups wake too, since they might not have been able to come first.
    #[inline(always)]
    pub(super) fn after(self, related: S, stayed_empty: bool) -> Self {
        Self {
            onto_color: self.onto_color & !related,
            into_empty: (self.into_empty & !related).when(stayed_empty),
        }
    }
}
