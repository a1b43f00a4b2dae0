use super::Board;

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
}

/// The numbers of the cups in a set of bits.
pub(super) fn cups_in(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let cup = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        cup
    })
}

impl Board {
    /// Opens each lock whose time has come, and then each that this brings on. Gives them as bits.
    #[inline]
    pub(super) fn open_locks(&mut self) -> u64 {
        if self.has_locks { self.open_due_locks() } else { 0 }
    }

    fn open_due_locks(&mut self) -> u64 {
        let mut opened = 0;
        while let Some(cup) =
            self.cups.iter().position(|cup| cup.lock().is_some_and(|lock| self.is_due(lock)))
        {
            self.cups[cup].is_locked = false;
            opened |= 1 << cup;
        }
        opened
    }

    fn is_due(&self, lock: Lock) -> bool {
        let mut complete = self.cups.iter().filter(|cup| cup.is_complete());
        match lock {
            Lock::Color(color) => complete.any(|cup| cup.top() == Some(color)),
            Lock::Completed(count) => complete.count() >= count.into(),
            Lock::Cups(cups) => cups_in(cups).any(|cup| self.cups[cup].is_complete()),
            Lock::Key { cup, layer } => {
                let cup = &self.cups[usize::from(cup)];
                !cup.is_locked && cup.height() <= usize::from(layer) + 1
            }
        }
    }
}
