//! One reading of a board: its cups of labels, checked against the limits and numbered by colour.

use std::borrow::Cow;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::contents::{Contents, DEFAULT_CAPACITY};
use super::layout::is_empty_slot;
use super::{Order, Spec};
use crate::error::in_range;
use crate::reason::{Counted, reason};
use crate::text::counted;
use crate::water_sort::board::{Cup, MAX_COLORS, MAX_CUPS, MAX_LAYERS, UNKNOWN};
use crate::{Arg, Error, Reason};

const MAX_LABEL_CHARACTERS: usize = 64;

/// How the cups were given.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Source {
    Lists,
    Strings,
    Layout,
}

/// The cups as written, whichever field they came from.
pub(super) struct Written<'s, 'a> {
    pub(super) spec: &'s Spec<'a>,
    pub(super) source: Source,
    pub(super) cups: &'s [Vec<&'a str>],
}

impl<'a> Written<'_, 'a> {
    /// Whether a label is an empty slot whatever `empty` is. In a list, a dash is a colour.
    pub(super) fn is_blank(&self, label: &str) -> bool {
        label.is_empty() || self.source != Source::Lists && is_empty_slot(label)
    }

    pub(super) fn tallest(&self) -> usize {
        self.cups.iter().map(Vec::len).max().unwrap_or(0)
    }

    pub(super) fn has_given_capacity(&self) -> bool {
        self.spec.capacity.is_some() || self.spec.capacities.is_some()
    }

    pub(super) fn adds_cups(&self) -> bool {
        self.spec.empty_cups.is_some_and(|count| count > 0)
    }

    /// The path to a cup or a slot, as far as the field has such parts.
    pub(super) fn field(&self, indices: &[usize]) -> String {
        let (name, depth) = match self.source {
            Source::Lists => ("cups", 2),
            Source::Strings => ("cups", 1),
            Source::Layout => ("layout", 0),
        };
        indices.iter().take(depth).fold(name.into(), |path, index| format!("{path}[{index}]"))
    }

    pub(super) fn check_size(&self) -> Result<(), Error> {
        if self.cups.is_empty() {
            let detail = "There are no cups. List at least one.";
            return Err(Error::invalid(self.field(&[]), detail).because(Reason::no_cups()));
        }
        if self.cups.len() > MAX_CUPS {
            let detail = format!("There are too many cups. The limit is {MAX_CUPS}.");
            let reason = Reason::too_many_cups(MAX_CUPS as u64);
            return Err(Error::over_limit(self.field(&[]), detail).because(reason));
        }
        for (index, cup) in self.cups.iter().enumerate() {
            if cup.len() > MAX_LAYERS {
                let detail = format!("Cup {index} has too many layers. The limit is {MAX_LAYERS}.");
                return Err(Error::over_limit(self.field(&[index]), detail).because(reason!(
                    "too_many_layers",
                    "Cup {cup} has too many layers. The limit is {most}.",
                    cup = Arg::index(index),
                    most = MAX_LAYERS,
                )));
            }
            let too_long = |label: &&str| {
                label.len() > MAX_LABEL_CHARACTERS && label.chars().count() > MAX_LABEL_CHARACTERS
            };
            if let Some(slot) = cup.iter().position(too_long) {
                let detail = format!(
                    "A label in cup {index} is too long. \
                     The limit is {MAX_LABEL_CHARACTERS} characters."
                );
                return Err(Error::over_limit(self.field(&[index, slot]), detail).because(
                    reason!(
                        "label_too_long",
                        "A colour's name in cup {cup} is too long. The limit is {most} characters.",
                        cup = Arg::index(index),
                        most = MAX_LABEL_CHARACTERS,
                    ),
                ));
            }
        }
        Ok(())
    }

    /// One capacity for each cup, those that `empty_cups` adds included.
    pub(super) fn capacities(&self) -> Result<Vec<usize>, Error> {
        let checked = |field: &str, capacity, least| {
            in_range(field, capacity, least..=MAX_LAYERS as u64).map(|capacity| capacity as usize)
        };
        let Some(capacities) = &self.spec.capacities else {
            let tallest = self.tallest().max(DEFAULT_CAPACITY);
            // Cups of one layer are spares, and spares alone make no puzzle.
            let capacity = checked("capacity", self.spec.capacity.unwrap_or(tallest as u64), 2)?;
            let room = (MAX_CUPS - self.cups.len()) as u64;
            let added = in_range("empty_cups", self.spec.empty_cups.unwrap_or(0), 0..=room)?;
            return Ok(vec![capacity; self.cups.len() + added as usize]);
        };
        if self.spec.capacity.is_some() {
            return Err(Error::conflict(
                "capacities",
                "Give `capacity` or `capacities`, not both.",
            ));
        }
        if self.adds_cups() {
            let detail = "`empty_cups` cannot stand beside `capacities`, because the added cups \
                          would have no height. List the empty cups with the others.";
            return Err(Error::conflict("empty_cups", detail));
        }
        if capacities.len() != self.cups.len() {
            let (given, cups) = (counted(capacities.len(), "number"), self.cups.len());
            let detail = format!("`capacities` has {given}. Give {cups}, one for each cup.");
            return Err(Error::invalid("capacities", detail).because(reason!(
                "not_one_for_each_cup",
                "The board gives {heights} for {cups}.",
                heights = Counted(capacities.len(), "height"),
                cups = Counted(cups, "cup"),
            )));
        }
        let each = capacities.iter().enumerate();
        each.map(|(index, &capacity)| checked(&format!("capacities[{index}]"), capacity, 1))
            .collect()
    }

    /// What the cups hold, taking labels with the same `identity` for one colour.
    pub(super) fn contents(
        &self,
        identity: impl Fn(&'a str) -> Cow<'a, str>,
    ) -> Result<Contents, Error> {
        let empty = self.spec.empty.map(&identity);
        let mut palette = Palette::with_room_for(self.cups.len());
        let mut cups = vec![Cup::new(MAX_LAYERS, &[]); self.cups.len()];
        for (index, (slots, cup)) in self.cups.iter().zip(&mut cups).enumerate() {
            for level in 0..slots.len() {
                let slot = match self.spec.order {
                    Order::BottomFirst => level,
                    Order::TopFirst => slots.len() - 1 - level,
                };
                let name = identity(slots[slot]);
                if name.is_empty() || self.is_blank(slots[slot]) || Some(&name) == empty.as_ref() {
                    continue;
                }
                if level > cup.height() {
                    return Err(self.gap(index, slot));
                }
                let is_unknown = self.spec.takes_unknown && slots[slot].trim() == "?";
                let color = if is_unknown { Ok(UNKNOWN) } else { palette.color(name, slots[slot]) };
                cup.push(color.map_err(|error| error.at(self.field(&[index, slot])))?);
            }
        }
        Ok(Contents { cups, labels: palette.labels })
    }

    fn gap(&self, cup: usize, slot: usize) -> Error {
        let other_order = self.spec.order.opposite_keyword();
        let detail = format!(
            "Cup {cup} has an empty slot under liquid. Close the gap, or set `order` to \
             \"{other_order}\" if the cups are written the other way up."
        );
        Error::invalid(self.field(&[cup, slot]), detail).because(reason!(
            "gap",
            "Cup {cup} has an empty slot under liquid. Close the gap, or read the cups the other \
             way up.",
            cup = Arg::index(cup),
        ))
    }
}

/// Numbers the colours as they first appear.
struct Palette<'a> {
    colors: FxHashMap<Cow<'a, str>, u8>,
    labels: Vec<String>,
}

impl<'a> Palette<'a> {
    fn with_room_for(colors: usize) -> Self {
        let labels = Vec::with_capacity(colors);
        Self { colors: FxHashMap::with_capacity_and_hasher(colors, FxBuildHasher), labels }
    }

    fn color(&mut self, identity: Cow<'a, str>, label: &str) -> Result<u8, Error> {
        if let Some(&known) = self.colors.get(&identity) {
            return Ok(known);
        }
        if label.trim() == "?" {
            let detail = "`?` is a layer of unknown colour, which this route does not take. Ask \
                          /v1/water-sort/advise for the next pours; or name the colour, and if it \
                          is hidden, say so in `special_cups`.";
            let reason =
                reason!("unknown_layer", "A layer is ?, but here every colour must be known.");
            return Err(Error::invalid("", detail).because(reason));
        }
        if self.labels.len() == MAX_COLORS {
            let detail = format!("{label} is one colour too many. The limit is {MAX_COLORS}.");
            return Err(Error::over_limit("", detail).because(reason!(
                "too_many_colors",
                "{color} is one colour too many. The limit is {most}.",
                color = label,
                most = MAX_COLORS,
            )));
        }
        self.colors.insert(identity, self.labels.len() as u8);
        self.labels.push(label.into());
        Ok(self.labels.len() as u8 - 1)
    }
}
