//! What sets a special cup apart, and the one place that says when that matters.
//!
//! The patterns here name every field and variant, so that a new mechanic does not compile until
//! it has been thought about.

use super::{Board, Cup};

/// What may be done with a cup. It never changes during a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct CupRule {
    /// Whether it may be poured out of.
    pub gives: bool,
    /// Whether it may be poured into. If not, it must end empty.
    pub receives: bool,
    /// The one colour that it takes, and can be complete with.
    pub only: Option<u8>,
    /// Whether it must end empty.
    pub spare: bool,
}

impl CupRule {
    pub(crate) const PLAIN: Self = Self { gives: true, receives: true, only: None, spare: false };

    /// Whether this colour may be poured into the cup.
    pub(crate) fn takes(self, color: u8) -> bool {
        let Self { gives: _, receives, only, spare: _ } = self;
        receives && only.is_none_or(|only| only == color)
    }

    /// Whether the cup can be complete with this colour.
    pub(crate) fn can_keep(self, color: u8) -> bool {
        self.takes(color) && !self.spare
    }
}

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
    /// The cups that it names, as bits.
    pub(crate) fn cups_named(self) -> u64 {
        match self {
            Self::Color(_) | Self::Completed(_) => 0,
            Self::Cups(cups) => cups,
            Self::Key { cup, layer: _ } => 1 << cup,
        }
    }
}

/// How much is revealed when a hidden layer comes to the top.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reveal {
    /// That layer.
    #[default]
    Layer,
    /// That layer, and the hidden layers of its colour directly below it.
    Run,
}

/// All that tells a cup from another with the same layers. Open cups of one kind are
/// interchangeable: no rule can tell if they swap their contents.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct CupKind {
    capacity: usize,
    rule: CupRule,
    /// Its number, if a closed lock names it.
    named: Option<usize>,
}

impl Board {
    /// The kind of each cup.
    pub(crate) fn kinds(&self) -> impl Iterator<Item = CupKind> {
        let named =
            self.cups.iter().filter_map(Cup::lock).fold(0, |all, lock| all | lock.cups_named());
        self.cups.iter().enumerate().map(move |(index, cup)| CupKind {
            capacity: cup.capacity(),
            rule: cup.rule(),
            named: (u128::from(named) >> index & 1 == 1).then_some(index),
        })
    }

    /// Whether it is played as if it had no special cups, once each hidden layer is taken for the
    /// end of a run: see [`Cup::run_bases`].
    pub(crate) fn is_plain(&self) -> bool {
        let Self { cups, rules: _, reveal: _, seals_full_cups, totals: _, labels: _ } = self;
        // A complete cup that holds all of its colour is served anyway.
        let fills_no_smaller_cup =
            |&total: &u16| cups.iter().all(|cup| cup.capacity() >= total.into());
        cups.iter().all(Cup::is_plain)
            && (!seals_full_cups || self.totals().iter().all(fills_no_smaller_cup))
    }
}
