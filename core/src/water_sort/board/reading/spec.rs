use crate::water_sort::Rules;

/// Which end of a cup is written first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Order {
    /// The first layer written is the lowest.
    #[default]
    BottomFirst,
    /// The first layer written is the one that would be poured.
    TopFirst,
}

/// An unchecked board. Give one of `cups`, `cup_strings` and `layout`.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Spec<'a> {
    /// A label for each layer of each cup. `""` is an empty slot.
    pub cups: Option<Vec<Vec<&'a str>>>,
    /// Instead of `cups`, a string for each cup, written as in a layout: `["abab", "baba", ""]`.
    /// A refusal calls this field `cups`.
    pub cup_strings: Option<Vec<&'a str>>,
    /// The board as one string, such as `ABAB/BABA/-/-`.
    pub layout: Option<&'a str>,
    /// The layers that every cup holds: by default 4, or the tallest cup as written if that is
    /// more, or if the board makes sense only so.
    pub capacity: Option<u64>,
    /// A capacity for each cup.
    pub capacities: Option<Vec<u64>>,
    /// Water or balls.
    pub rules: Rules,
    /// Which end of each cup comes first.
    pub order: Order,
    /// The caller's own mark for an empty slot.
    pub empty: Option<&'a str>,
    /// Adds this many empty cups at the end.
    pub empty_cups: Option<u64>,
}
