//! A board as its author writes it, before any check.

use crate::water_sort::{Goal, Reveal, Rules};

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

impl Order {
    /// The keyword of the other order, for a refusal to suggest.
    pub(super) fn opposite_keyword(self) -> &'static str {
        match self {
            Self::BottomFirst => "top_first",
            Self::TopFirst => "bottom_first",
        }
    }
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
    /// A capacity for each cup. A cup that holds one layer is a spare.
    pub capacities: Option<Vec<u64>>,
    /// How much a pour moves.
    pub rules: Rules,
    /// Which end of each cup comes first.
    pub order: Order,
    /// The caller's own mark for an empty slot.
    pub empty: Option<&'a str>,
    /// Adds this many empty cups at the end.
    pub empty_cups: Option<u64>,
    /// At most one entry for a cup.
    pub special_cups: Vec<SpecialCup<'a>>,
    /// How much is revealed when a hidden layer comes to the top.
    pub reveal: Reveal,
    /// Whether every complete cup is served, even if its colour fills others too.
    pub seal_full_cups: bool,
    /// Whether an English colour is taken for one layer wherever it stands in a layout: `red` is
    /// then never three letters, nor `light blue` two colours. A [`Draft`](super::Draft) then also
    /// takes numbered lines, long dashes and the word `empty` for what they mean.
    pub knows_color_names: bool,
    /// What finishes the board: [`Goal::Full`] by default. Leave it out beside `goal_colors` or a
    /// target cup.
    pub goal: Option<Goal>,
    /// The board is finished as soon as each of these colours has a complete cup, and every target
    /// cup is complete. A colour that is listed twice needs two.
    pub goal_colors: Vec<&'a str>,
    /// Whether the colours need not fill whole cups.
    pub(crate) takes_any_totals: bool,
    /// Whether `?` is read as a layer of unknown colour, instead of being refused.
    pub(crate) takes_unknown: bool,
}

impl Spec<'_> {
    /// Whether goal colours or target cups are given.
    pub(super) fn names_a_goal(&self) -> bool {
        !self.goal_colors.is_empty() || self.special_cups.iter().any(|cup| cup.target)
    }

    /// Whether the board can be finished with colours that do not fill whole cups.
    pub(super) fn has_loose_goal(&self) -> bool {
        self.goal == Some(Goal::Unmixed) || self.names_a_goal()
    }
}

/// What is special about one cup of a [`Spec`].
///
/// ```
/// use pourhouse_core::Puzzle;
/// use pourhouse_core::water_sort::{Board, LockSpec, Pour, Spec, SpecialCup};
///
/// let mut locked = SpecialCup::new(3);
/// locked.lock = Some(LockSpec::Color("A"));
/// let mut spec = Spec::default();
/// (spec.layout, spec.special_cups) = (Some("ABAB/BABA/-/-"), vec![locked]);
///
/// let refusal = Board::new(&spec)?.play(&Pour { from: 0, to: 3 }).unwrap_err();
/// assert_eq!(refusal.to_string(), "Cup 3 is locked until a cup of A is complete.");
/// # Ok::<(), pourhouse_core::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SpecialCup<'a> {
    /// The cup's number. Those that `empty_cups` adds come after the others.
    pub cup: u64,
    /// The places of its hidden layers, counted from the bottom whatever the `order`.
    pub hidden: Vec<u64>,
    /// Whether it may be poured out of.
    pub gives: bool,
    /// Whether it may be poured into. If not, it must end empty.
    pub receives: bool,
    /// The label of the one colour that it takes, and can be complete with.
    pub only: Option<&'a str>,
    /// Whether it must end empty.
    pub spare: bool,
    /// Whether any colour may be poured onto any other in it.
    pub takes_any: bool,
    /// Whether the goal is to complete it.
    pub target: bool,
    /// What opens it, if it starts locked.
    pub lock: Option<LockSpec<'a>>,
}

impl SpecialCup<'_> {
    /// An entry that leaves the cup plain.
    pub fn new(cup: u64) -> Self {
        Self {
            cup,
            hidden: Vec::new(),
            gives: true,
            receives: true,
            only: None,
            spare: false,
            takes_any: false,
            target: false,
            lock: None,
        }
    }
}

/// An unchecked [`Lock`](crate::water_sort::Lock).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum LockSpec<'a> {
    /// Some cup is complete in the colour with this label.
    Color(&'a str),
    /// This many cups are complete at once.
    Completed(u64),
    /// Any of these cups is complete.
    Cups(Vec<u64>),
    /// This layer of an open cup is on top, or gone.
    Key {
        /// The cup that holds the key.
        cup: u64,
        /// The key's place, counted from the bottom.
        layer: u64,
    },
    /// This many cups are complete at once in the colour with this label.
    ColorCups {
        /// The colour's label.
        color: &'a str,
        /// How many cups of it.
        count: u64,
    },
    /// This many pours have been made, from 1 to 255.
    Moves(u64),
}
