//! A board to and from its layout.

use std::fmt;
use std::str::FromStr;

use unicode_segmentation::UnicodeSegmentation;

use super::{Board, Cup, Spec, balance};
use crate::Error;

impl FromStr for Board {
    type Err = Error;

    /// Reads a layout such as `ABAB/BABA/-/-`, under water rules.
    fn from_str(layout: &str) -> Result<Self, Error> {
        Self::new(&Spec { layout: Some(layout), ..Spec::default() })
    }
}

/// Writes the layout, bottom first.
///
/// It parses back to the same cups if they share a capacity of 4 or more and no label holds a
/// separator. A layout cannot give the rules, other capacities or special cups, which a [`Spec`]
/// must add. So it names the colours of hidden layers too, and is not for a player's eyes.
impl fmt::Display for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_letter = |color| self.label(color).graphemes(true).count() == 1;
        let between = if (0..self.color_count() as u8).all(is_letter) { "" } else { "," };
        // Empty slots are written where nothing else shows how tall the cups are.
        let shows_capacity = balance::shared_capacity(&self.cups).is_some()
            && self.cups.iter().any(|cup| cup.room() == 0);
        let written = |cup: &Cup| {
            let mut slots: Vec<&str> =
                cup.layers().iter().map(|&color| self.label(color)).collect();
            slots.resize(if shows_capacity { cup.height().max(1) } else { cup.capacity() }, "-");
            slots.join(between)
        };
        formatter.write_str(&self.cups.iter().map(written).collect::<Vec<_>>().join("/"))
    }
}
