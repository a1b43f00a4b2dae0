//! What tells one cup from another, apart from its layers.
//!
//! The patterns here name every field and variant, so that a new mechanic does not compile until
//! it has been thought about.

use super::{Board, Cup, CupRule, Lock};

/// All that is special about a cup as it stands. The colours and cups that it names are kept apart
/// from the rest, because a rearranged board has other numbers for them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Traits {
    /// Its hidden layers, its rule and its closed lock. Zero for a plain cup that hides nothing.
    pub(crate) shape: u64,
    /// The one colour that it takes, and the colour that opens it.
    pub(crate) colors: [Option<u8>; 2],
    /// The cups that its lock names, as bits.
    pub(crate) cups: u64,
}

impl Cup {
    /// A lock that has opened leaves no trace here.
    pub(crate) fn traits(&self) -> Traits {
        let Self { capacity: _, height: _, slots: _, hidden, rule, lock, is_locked } = *self;
        let CupRule { gives, receives, only, spare, takes_any, target } = rule;
        let lock = lock.filter(|_| is_locked);
        let flags = [!gives, !receives, only.is_some(), spare, takes_any, target];
        let flags = flags.into_iter().fold(0, |all, flag| all << 1 | u64::from(flag));
        let opened_by = u16::from_be_bytes(lock.map_or([0; 2], Lock::sort_and_number));
        Traits {
            shape: u64::from(hidden) << 24 | u64::from(opened_by) << 8 | flags,
            colors: [only, lock.and_then(Lock::color)],
            cups: lock.map_or(0, Lock::cups_named),
        }
    }

    /// Hidden layers aside, whether it has no rule of its own and no closed lock.
    pub fn is_plain(&self) -> bool {
        let Self { capacity: _, height: _, slots: _, hidden: _, rule, lock: _, is_locked } = *self;
        rule == CupRule::PLAIN && !is_locked
    }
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

impl CupKind {
    /// Of two cups that could both keep a colour, whether this one is of less use to the others,
    /// and otherwise the same. It is not meant for cups that take any colour or are targets.
    pub(crate) fn is_humbler_than(self, other: Self) -> bool {
        let uses =
            |CupRule { gives, receives: _, only, spare: _, takes_any: _, target: _ }| match only {
                Some(_) => 0,
                None => 1 + u8::from(gives),
            };
        let Self { capacity, rule, named } = self;
        (capacity, named) == (other.capacity, other.named) && uses(rule) < uses(other.rule)
    }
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
}
