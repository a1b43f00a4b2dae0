//! What a player is told: why a puzzle is unsolvable, a move illegal or a board mistyped.
//!
//! A reason's code and args determine its text, so that a caller can word it in any language.
//! Where one code has several wordings, an arg tells them apart. The English text here is for Rust
//! programs; the service words a reason from its message files.

use std::fmt::{self, Display};

use crate::Count;
use crate::text::{counted, listed};

/// Why a puzzle can or cannot be solved, or why a move or a puzzle was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reason {
    /// A stable name for programs, such as `gcd`.
    pub code: &'static str,
    /// The reason in plain English. It names no field of a spec, and counts cups and lines from 1.
    pub text: String,
    /// Each number and name in the text, and whatever chooses among the code's wordings.
    pub args: Vec<(&'static str, Arg)>,
}

/// A value in a [`Reason`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Arg {
    /// A count or an amount.
    Number(u64),
    /// The place of a cup, a jug, a layer or a line. It counts from 0, and a text shows it plus 1.
    Index(u64),
    /// A colour's label, a piece of the input, a keyword, or the digits of a count above 2^53.
    Text(String),
    /// Whether a wording applies.
    Flag(bool),
    /// Several values of one sort.
    List(Vec<Arg>),
}

/// Makes a [`Reason`] from a code, a format string and its named values, which become the args.
///
/// The string cannot capture a variable, and the compiler refuses a value that it does not use.
/// So the args are exactly the values in the text.
macro_rules! reason {
    ($code:literal, $text:literal $(, $name:ident = $value:expr)* $(,)?) => {
        match ($($value,)*) {
            ($($name,)*) => $crate::Reason::new($code, format!(concat!($text) $(, $name = $name)*))
                $(.with(stringify!($name), $name))*
        }
    };
}
pub(crate) use reason;

impl Reason {
    const GENERAL: &str = "no_solution";

    /// A reason with no args yet.
    pub fn new(code: &'static str, text: impl Into<String>) -> Self {
        Self { code, text: text.into(), args: Vec::new() }
    }

    /// Adds an arg.
    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Arg>) -> Self {
        self.args.push((name, value.into()));
        self
    }

    /// For a number outside `least..=most`.
    pub fn out_of_range(value: u64, least: u64, most: u64) -> Self {
        reason!(
            "out_of_range",
            "{value} is out of range. Give a number from {least} to {most}.",
            value = value,
            least = least,
            most = most,
        )
    }

    /// For a puzzle that gives one thing in two ways, or two things that cannot go together.
    pub fn conflict() -> Self {
        reason!("conflict", "The puzzle gives two things that cannot go together.")
    }

    /// For a range whose ends are the wrong way round.
    pub(crate) fn backwards(least: u64, most: u64) -> Self {
        reason!(
            "backwards_range",
            "The least, {least}, is above the most, {most}. Swap them.",
            least = least,
            most = most,
        )
    }

    /// For settings from which no level was made.
    pub(crate) fn no_such_puzzle() -> Self {
        reason!("no_such_puzzle", "No puzzle with these settings was found. Try wider ones.")
    }

    /// For a puzzle without cups.
    pub(crate) fn no_cups() -> Self {
        reason!("no_cups", "There are no cups.")
    }

    /// For a puzzle with more than `most` cups.
    pub(crate) fn too_many_cups(most: u64) -> Self {
        reason!("too_many_cups", "There are too many cups. The limit is {most}.", most = most)
    }

    /// For hypercups whose moves would turn more cups than there are.
    pub(crate) fn too_few_cups(flips: u64, cups: u64) -> Self {
        reason!(
            "too_few_cups",
            "A move must turn {flips} different cups, but the puzzle has only {cups}.",
            flips = flips,
            cups = Counted(cups, "cup"),
        )
    }

    /// For a cup beyond the last of `cups`.
    pub(crate) fn no_such_cup(cup: u64, cups: u64) -> Self {
        reason!(
            "no_such_cup",
            "There is no cup {cup}: the puzzle has {cups}.",
            cup = Arg::Index(cup),
            cups = Counted(cups, "cup"),
        )
    }

    /// For a puzzle that is proved unsolvable, when the search for a better reason ran out.
    pub(crate) fn general() -> Self {
        Self::new(Self::GENERAL, "It is proved that no sequence of moves solves this puzzle.")
    }

    pub(crate) fn is_precise(&self) -> bool {
        self.code != Self::GENERAL
    }

    /// What it adds to the size of a cache entry.
    pub(crate) fn heap_bytes(&self) -> usize {
        let values: usize = self.args.iter().map(|(_, arg)| arg.heap_bytes()).sum();
        self.text.capacity() + self.args.capacity() * size_of::<(&str, Arg)>() + values
    }
}

impl Arg {
    pub(crate) fn index(index: usize) -> Self {
        Self::Index(index as u64)
    }

    pub(crate) fn list(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }

    fn heap_bytes(&self) -> usize {
        match self {
            Self::Text(text) => text.capacity(),
            Self::List(items) => {
                items.capacity() * size_of::<Self>()
                    + items.iter().map(Self::heap_bytes).sum::<usize>()
            }
            _ => 0,
        }
    }
}

/// The value as an English text shows it.
impl Display for Arg {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(formatter),
            Self::Index(index) => (u128::from(*index) + 1).fmt(formatter),
            Self::Text(text) => text.fmt(formatter),
            Self::Flag(flag) => flag.fmt(formatter),
            Self::List(items) => listed(items).fmt(formatter),
        }
    }
}

impl From<u64> for Arg {
    fn from(number: u64) -> Self {
        Self::Number(number)
    }
}

impl From<usize> for Arg {
    fn from(number: usize) -> Self {
        Self::Number(number as u64)
    }
}

impl From<&Count> for Arg {
    fn from(count: &Count) -> Self {
        count.get().map_or_else(|| Self::Text(count.to_string()), Self::Number)
    }
}

impl From<&str> for Arg {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<bool> for Arg {
    fn from(flag: bool) -> Self {
        Self::Flag(flag)
    }
}

/// A number that a text shows with its noun, as in "2 layers". Only the number is the arg.
pub(crate) struct Counted<N>(pub(crate) N, pub(crate) &'static str);

impl<N: Display> Display for Counted<N> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        counted(&self.0, self.1).fmt(formatter)
    }
}

impl<N: Into<Self>> From<Counted<N>> for Arg {
    fn from(Counted(number, _): Counted<N>) -> Self {
        number.into()
    }
}
