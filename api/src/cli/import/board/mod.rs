//! One board as a file writes it, before anything is known about its padding, height or order.
//!
//! `layers.rs` reads the slots of one cup, and `cups.rs` the ways in which a list can be cups.
//! `cup_fields.rs` sorts out what else the cups and layers say. `heights.rs` stands the slots in
//! cups of known heights, and `likeness.rs` judges from that whether the list is a board at all.

mod cup_fields;
mod cups;
mod heights;
mod layers;
mod likeness;

use std::rc::Rc;

use compact_str::CompactString;
use pourhouse_core::water_sort::Order;

pub(super) use self::cups::{Place, from_cups, from_rows, from_value};
pub(super) use self::heights::{Cup, Fault, Padding, Side, fill_whole_cups};
pub(super) use self::layers::numbers_in;
pub(super) use self::likeness::Likeness;
use super::names::Name;

/// The most cups, and slots in a cup, that are looked at. Both are well over what a puzzle may
/// have, so that a level which is too large is found and refused rather than overlooked.
pub(super) const MOST_CUPS: usize = 256;
const MOST_SLOTS: usize = 64;

/// The label of a slot that is null or `""`, and so is empty whatever the padding is.
pub(super) const BLANK: u8 = 0;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Slot {
    /// An index into the board's labels.
    pub(super) label: u8,
    pub(super) is_hidden: bool,
}

#[derive(Clone, Copy)]
struct WrittenCup {
    slots: usize,
    capacity: Option<usize>,
}

#[derive(Default)]
pub(super) struct WrittenBoard {
    /// Each label but the blank one, in the order of first use.
    labels: Vec<CompactString>,
    /// The slots of every cup, one cup after another.
    pub(super) slots: Vec<Slot>,
    /// Empty for a flat array, which does not say where a cup ends.
    cups: Vec<WrittenCup>,
    /// The field of a cup that holds its layers.
    pub(super) layers_field: Option<Rc<Name>>,
    /// The field that gives each cup's capacity.
    pub(super) capacity_field: Option<Rc<Name>>,
    /// The field that marks hidden layers.
    pub(super) hidden_field: Option<Rc<Name>>,
    /// Whether that field lists places, none of which is 0, so that they may count from 1.
    pub(super) may_count_from_one: bool,
    /// Fields of the cups and layers that may change the game, and are not understood.
    pub(super) unknown: Vec<Rc<Name>>,
    /// Fields of the cups and layers that cannot change the game.
    pub(super) unread: Vec<Rc<Name>>,
}

impl WrittenBoard {
    pub(super) fn is_flat(&self) -> bool {
        self.cups.is_empty()
    }

    pub(super) fn label(&self, label: u8) -> &str {
        label.checked_sub(1).map_or("", |index| &self.labels[usize::from(index)])
    }

    pub(super) fn label_named(&self, text: &str) -> Option<u8> {
        self.labels.iter().position(|label| label == text).map(|index| index as u8 + 1)
    }

    pub(super) fn order(&self) -> Option<(Order, Rc<Name>)> {
        self.layers_field.as_ref().and_then(|name| Some((name.order?, name.clone())))
    }

    /// Adds a slot. Fails if there are far too many slots or labels for a board.
    fn push(&mut self, text: &str) -> Option<()> {
        let label = match self.label_named(text) {
            _ if text.is_empty() => BLANK,
            Some(label) => label,
            None => {
                self.labels.push(text.into());
                u8::try_from(self.labels.len()).ok()?
            }
        };
        self.slots.push(Slot { label, is_hidden: false });
        (self.slots.len() <= MOST_CUPS * MOST_SLOTS).then_some(())
    }

    /// Each cup as it is written, with its slots.
    fn written_cups(&self) -> impl Iterator<Item = (WrittenCup, &[Slot])> + Clone {
        self.cups.iter().scan(0, |end, &cup| {
            *end += cup.slots;
            Some((cup, &self.slots[*end - cup.slots..*end]))
        })
    }
}
