//! What the amounts are called.

use std::fmt::Display;

use crate::text::counted;

/// What a puzzle's amounts are measured in. It changes words only: nothing is converted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unit {
    /// "Fill the 5-litre jug".
    #[default]
    Litre,
    /// "Fill the 5-millilitre jug".
    Millilitre,
    /// "Fill the 5-gallon jug".
    Gallon,
    /// "Fill the 5-quart jug".
    Quart,
    /// "Fill the 5-pint jug".
    Pint,
    /// "Fill the 5-cup jug".
    Cup,
}

impl Unit {
    /// Every unit, the default first.
    pub const ALL: &[Self] =
        &[Self::Litre, Self::Millilitre, Self::Gallon, Self::Quart, Self::Pint, Self::Cup];

    /// The unit with this name or symbol, in any letter case, singular or plural, and with
    /// "litre" or "liter".
    pub fn named(text: &str) -> Option<Self> {
        let text = text.trim().to_ascii_lowercase().replace("liter", "litre");
        let singular = text.strip_suffix('s').unwrap_or(&text);
        Self::ALL.iter().copied().find(|unit| {
            unit.name() == singular
                || unit.symbol().is_some_and(|symbol| symbol.eq_ignore_ascii_case(singular))
        })
    }

    /// Its name in the singular, such as "gallon". Every plural adds an s.
    pub fn name(self) -> &'static str {
        match self {
            Self::Litre => "litre",
            Self::Millilitre => "millilitre",
            Self::Gallon => "gallon",
            Self::Quart => "quart",
            Self::Pint => "pint",
            Self::Cup => "cup",
        }
    }

    /// Its abbreviation, such as "gal". A cup has none.
    pub fn symbol(self) -> Option<&'static str> {
        match self {
            Self::Litre => Some("L"),
            Self::Millilitre => Some("mL"),
            Self::Gallon => Some("gal"),
            Self::Quart => Some("qt"),
            Self::Pint => Some("pt"),
            Self::Cup => None,
        }
    }

    /// "1 gallon", "2 gallons".
    pub(super) fn of(self, amount: impl Display) -> String {
        counted(amount, self.name())
    }
}
