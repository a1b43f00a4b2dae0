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
    /// This many cups, at least two, are complete in this colour at once.
    ColorCups {
        /// The colour.
        color: u8,
        /// How many cups of it.
        count: u8,
    },
    /// This many more pours have been made. The number falls with each pour.
    Moves(u8),
}

impl Lock {
    /// The colour that it names, if any.
    pub fn color(self) -> Option<u8> {
        match self {
            Self::Color(color) | Self::ColorCups { color, count: _ } => Some(color),
            Self::Completed(_) | Self::Cups(_) | Self::Key { .. } | Self::Moves(_) => None,
        }
    }

    /// The same lock on a board whose colours have other numbers.
    #[must_use]
    pub fn with_colors(self, number: impl FnOnce(u8) -> u8) -> Self {
        match self {
            Self::Color(color) => Self::Color(number(color)),
            Self::ColorCups { color, count } => Self::ColorCups { color: number(color), count },
            Self::Completed(_) | Self::Cups(_) | Self::Key { .. } | Self::Moves(_) => self,
        }
    }

    /// A number for its sort, and the one number in it that is neither a cup nor a colour.
    /// Fingerprints rest on both, so a new sort takes the next number.
    pub(super) fn sort_and_number(self) -> [u8; 2] {
        match self {
            Self::Color(_) => [1, 0],
            Self::Completed(count) => [2, count],
            Self::Cups(_) => [3, 0],
            Self::Key { cup: _, layer } => [4, layer],
            Self::ColorCups { color: _, count } => [5, count],
            Self::Moves(left) => [6, left],
        }
    }

    /// The cups that it names.
    pub fn cups(self) -> impl Iterator<Item = usize> {
        cups_in(self.cups_named())
    }

    /// The same as bits.
    pub(crate) fn cups_named(self) -> u64 {
        match self {
            Self::Color(_) | Self::Completed(_) | Self::ColorCups { .. } | Self::Moves(_) => 0,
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
            Self::ColorCups { color, count } => {
                position.complete_cups(Some(color)).count_ones() >= count.into()
            }
            Self::Moves(left) => left == 0,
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
