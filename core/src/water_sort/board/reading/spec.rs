//! Boards as people write them, and the one way from there to a valid [`Board`].

use std::borrow::Cow;
use std::sync::Arc;

use super::layout;
use crate::Error;
use crate::error::in_range;
use crate::text::{counted, folded};
use crate::water_sort::board::{Board, Cup, MAX_COLORS, MAX_CUPS, MAX_LAYERS, Rules, balance};

const MAX_LABEL_CHARACTERS: usize = 64;
const DEFAULT_CAPACITY: usize = 4;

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

/// An unchecked board. Give `cups` or `layout`.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Spec<'a> {
    /// A label for each layer of each cup. `""` is an empty slot.
    pub cups: Option<Vec<Vec<&'a str>>>,
    /// The board as one string, such as `ABAB/BABA/-/-`.
    pub layout: Option<&'a str>,
    /// The layers that every cup holds: by default 4, or the tallest cup as written.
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

impl Board {
    /// Checks a board, or says which field is at fault and how to mend it.
    pub fn new(spec: &Spec) -> Result<Self, Error> {
        match (&spec.cups, spec.layout) {
            (Some(cups), None) => Written { spec, source: "cups", cups }.board(),
            (None, Some(text)) => from_layout(spec, text).map_err(|error| {
                let is_about_text = error.field() == Some("layout");
                error.with_tip(layout::tip(text).filter(|_| is_about_text))
            }),
            (Some(_), Some(_)) => {
                Err(Error::invalid("layout", "Give `cups` or `layout`, not both."))
            }
            (None, None) => {
                let detail = "The board is missing. Give `cups`, a list of layers for each cup, \
                              or `layout`, such as \"ABAB/BABA/-/-\".";
                Err(Error::invalid("cups", detail))
            }
        }
    }
}

fn from_layout(spec: &Spec, text: &str) -> Result<Board, Error> {
    let board = |cups: Vec<Vec<&str>>| Written { spec, source: "layout", cups: &cups }.board();
    let split_at_spaces_too = || board(layout::read(text, spec.empty)?);
    match layout::read_spaced_names(text) {
        Some(cups) => board(cups).or_else(|error| split_at_spaces_too().or(Err(error))),
        None => split_at_spaces_too(),
    }
}

/// Keyboards differ in whether they add the selector that asks for an emoji's coloured form.
fn loosely(label: &str) -> String {
    folded(label).replace('\u{fe0f}', "")
}

/// The cups as written, whichever field they came from.
struct Written<'s, 'a> {
    spec: &'s Spec<'a>,
    source: &'static str,
    cups: &'s [Vec<&'a str>],
}

impl<'a> Written<'_, 'a> {
    fn board(&self) -> Result<Board, Error> {
        self.check_size()?;
        let capacities = self.capacities()?;
        // Labels are taken loosely only when the board makes no sense as written.
        self.read(&capacities, Cow::Borrowed)
            .or_else(|_| self.read(&capacities, |label| loosely(label).into()))
    }

    fn adds_cups(&self) -> bool {
        self.spec.empty_cups.is_some_and(|count| count > 0)
    }

    /// The path to a part of `cups`. A layout is one string, so it has no parts.
    fn field(&self, indices: &[usize]) -> String {
        let indices = if self.source == "cups" { indices } else { &[] };
        indices.iter().fold(self.source.into(), |path, index| format!("{path}[{index}]"))
    }

    fn check_size(&self) -> Result<(), Error> {
        if self.cups.is_empty() {
            return Err(Error::invalid(self.source, "There are no cups. List at least one."));
        }
        if self.cups.len() > MAX_CUPS {
            let detail = format!("There are too many cups. The limit is {MAX_CUPS}.");
            return Err(Error::over_limit(self.source, detail));
        }
        for (index, cup) in self.cups.iter().enumerate() {
            if cup.len() > MAX_LAYERS {
                let detail = format!("Cup {index} has too many layers. The limit is {MAX_LAYERS}.");
                return Err(Error::over_limit(self.field(&[index]), detail));
            }
            let too_long = |label: &&str| {
                label.len() > MAX_LABEL_CHARACTERS && label.chars().count() > MAX_LABEL_CHARACTERS
            };
            if let Some(slot) = cup.iter().position(too_long) {
                let detail = format!(
                    "A label in cup {index} is too long. \
                     The limit is {MAX_LABEL_CHARACTERS} characters."
                );
                return Err(Error::over_limit(self.field(&[index, slot]), detail));
            }
        }
        Ok(())
    }

    /// One capacity for each cup, those that `empty_cups` adds included.
    fn capacities(&self) -> Result<Vec<usize>, Error> {
        let checked = |field: &str, capacity| {
            in_range(field, capacity, 2..=MAX_LAYERS as u64).map(|capacity| capacity as usize)
        };
        let Some(capacities) = &self.spec.capacities else {
            let tallest = self.cups.iter().map(Vec::len).fold(DEFAULT_CAPACITY, usize::max);
            let capacity = checked("capacity", self.spec.capacity.unwrap_or(tallest as u64))?;
            let room = (MAX_CUPS - self.cups.len()) as u64;
            let added = in_range("empty_cups", self.spec.empty_cups.unwrap_or(0), 0..=room)?;
            return Ok(vec![capacity; self.cups.len() + added as usize]);
        };
        if self.spec.capacity.is_some() {
            return Err(Error::invalid("capacities", "Give `capacity` or `capacities`, not both."));
        }
        if self.adds_cups() {
            let detail = "`empty_cups` cannot stand beside `capacities`, because the added cups \
                          would have no height. List the empty cups with the others.";
            return Err(Error::invalid("empty_cups", detail));
        }
        if capacities.len() != self.cups.len() {
            let (given, cups) = (counted(capacities.len(), "number"), self.cups.len());
            let detail = format!("`capacities` has {given}. Give {cups}, one for each cup.");
            return Err(Error::invalid("capacities", detail));
        }
        let each = capacities.iter().enumerate();
        each.map(|(index, &capacity)| checked(&format!("capacities[{index}]"), capacity)).collect()
    }

    /// Builds the board, taking labels with the same `identity` for one colour.
    fn read(
        &self,
        capacities: &[usize],
        identity: impl Fn(&'a str) -> Cow<'a, str>,
    ) -> Result<Board, Error> {
        let empty = self.spec.empty.map(&identity);
        let mut palette = Palette::default();
        let mut cups: Vec<Cup> = capacities.iter().map(|&size| Cup::new(size, &[])).collect();
        for (index, (slots, cup)) in self.cups.iter().zip(&mut cups).enumerate() {
            for level in 0..slots.len() {
                let slot = match self.spec.order {
                    Order::BottomFirst => level,
                    Order::TopFirst => slots.len() - 1 - level,
                };
                let name = identity(slots[slot]);
                if name.is_empty() || Some(&name) == empty.as_ref() {
                    continue;
                }
                if level > cup.height() {
                    return Err(self.gap(index, slot));
                }
                if cup.room() == 0 {
                    return Err(self.overfull(index, cup.capacity()));
                }
                let color = palette.color(name, slots[slot]);
                cup.push(color.map_err(|error| error.at(self.field(&[index, slot])))?);
            }
            if cup.is_empty() && self.adds_cups() {
                let detail = format!(
                    "Cup {index} is already listed as empty, so it is unclear whether \
                     `empty_cups` counts it. List the empty cups or count them, not both."
                );
                return Err(Error::invalid("empty_cups", detail));
            }
        }
        let board =
            Board::from_cups(cups, self.spec.rules, Arc::new(palette.labels.into_iter().collect()));
        balance::check(&board).map_err(|detail| Error::invalid(self.source, detail))?;
        Ok(board)
    }

    fn gap(&self, cup: usize, slot: usize) -> Error {
        let other_order = match self.spec.order {
            Order::BottomFirst => "top_first",
            Order::TopFirst => "bottom_first",
        };
        let detail = format!(
            "Cup {cup} has an empty slot under liquid. Close the gap, or set `order` to \
             \"{other_order}\" if the cups are written the other way up."
        );
        Error::invalid(self.field(&[cup, slot]), detail)
    }

    fn overfull(&self, cup: usize, capacity: usize) -> Error {
        let detail = format!(
            "Cup {cup} has more layers than its capacity of {capacity}. \
             Remove some, or raise the capacity."
        );
        Error::invalid(self.field(&[cup]), detail)
    }
}

/// Numbers the colours as they first appear.
#[derive(Default)]
struct Palette<'a> {
    identities: Vec<Cow<'a, str>>,
    labels: Vec<String>,
}

impl<'a> Palette<'a> {
    fn color(&mut self, identity: Cow<'a, str>, label: &str) -> Result<u8, Error> {
        if let Some(known) = self.identities.iter().position(|known| *known == identity) {
            return Ok(known as u8);
        }
        if label.trim() == "?" {
            let detail = "`?` is kept for hidden layers, which cannot be solved. Name the colour.";
            return Err(Error::invalid("", detail));
        }
        if self.labels.len() == MAX_COLORS {
            let detail = format!("{label} is one colour too many. The limit is {MAX_COLORS}.");
            return Err(Error::over_limit("", detail));
        }
        self.identities.push(identity);
        self.labels.push(label.into());
        Ok(self.labels.len() as u8 - 1)
    }
}
