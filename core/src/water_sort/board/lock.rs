use crate::water_sort::sets::cups_in;

/// What opens a locked cup, for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Lock {
    /// Some cup is complete in this colour.
    Color(u8),
    /// This many cups are complete at once.
    Completed(u8),
    /// Any of these cups is complete. Bit `i` stands for cup `i`.
    Cups(u64),
    /// This layer of an open cup is on top, or gone.
    Key {
        /// The cup that holds the key.
        cup: u8,
        /// The key's place, counted from the bottom.
        layer: u8,
    },
}

impl Lock {
    /// The cups that it names.
    pub fn cups(self) -> impl Iterator<Item = usize> {
        cups_in(self.cups_named())
    }

    /// The same as bits.
    pub(crate) fn cups_named(self) -> u64 {
        match self {
            Self::Color(_) | Self::Completed(_) => 0,
            Self::Cups(cups) => cups,
            Self::Key { cup, layer: _ } => 1 << cup,
        }
    }

    /// Whether it opens in this position.
    #[inline]
    pub(crate) fn is_due(self, position: &impl LockView) -> bool {
        match self {
            Self::Color(color) => position.complete_cups(Some(color)) != 0,
            Self::Completed(count) => position.complete_cups(None).count_ones() >= count.into(),
            Self::Cups(cups) => position.complete_cups(None) & u128::from(cups) != 0,
            Self::Key { cup, layer } => {
                position.height_if_open(cup).is_some_and(|height| height <= layer + 1)
            }
        }
    }
}

/// What a lock asks of a position. The board answers it, and so do the packed positions of the
/// search and the simulated players, so that all open their locks by one rule.
pub(crate) trait LockView {
    /// The complete cups as bits: all of them, or those of one colour.
    fn complete_cups(&self, color: Option<u8>) -> u128;

    /// How many layers a cup holds, unless it is locked.
    fn height_if_open(&self, cup: u8) -> Option<u8>;
}
