//! Lists, amounts, and the names of jugs and colours.

use std::fmt::Display;

use pourhouse_core::jugs::{Jugs, Move, Unit};
use pourhouse_core::water_sort::Flavour;

use super::{Language, say};

impl Language {
    /// "a, b and c".
    pub(crate) fn all_of(self, items: impl IntoIterator<Item = impl Display>) -> String {
        self.list(items, |items, last| say!(self, "list-and", items = items, last = last))
    }

    /// "a, b or c".
    pub(crate) fn one_of(self, items: impl IntoIterator<Item = impl Display>) -> String {
        self.list(items, |items, last| say!(self, "list-or", items = items, last = last))
    }

    fn list(
        self,
        items: impl IntoIterator<Item = impl Display>,
        link: impl Fn(String, String) -> String,
    ) -> String {
        let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
        let last = items.pop().unwrap_or_default();
        if items.is_empty() { last } else { link(self.series(&items), last) }
    }

    /// "a, b, c".
    pub(crate) fn series(self, items: &[String]) -> String {
        items.join(&say!(self, "list-comma"))
    }

    /// Sentences as one paragraph.
    pub(crate) fn paragraph(self, sentences: impl IntoIterator<Item = String>) -> String {
        sentences.into_iter().collect::<Vec<_>>().join(&say!(self, "sentence-gap"))
    }

    /// "2 gallons".
    pub(crate) fn quantity(self, amount: u64, unit: Unit) -> String {
        say!(self, "quantity", amount = amount, unit = unit.name())
    }

    /// "the second 5-litre jug". `ordinal` is as [`Jugs::ordinal`] gives it.
    pub(crate) fn the_jug(self, capacity: u64, ordinal: usize, unit: Unit) -> String {
        say!(self, "the-jug", amount = capacity, ordinal = ordinal, unit = unit.name())
    }

    /// [`the_jug`](Self::the_jug) for each of a puzzle's.
    pub(crate) fn jug_names(self, jugs: &Jugs) -> Vec<String> {
        let name =
            |(jug, &size): (usize, &u32)| self.the_jug(size.into(), jugs.ordinal(jug), jugs.unit());
        jugs.capacities().iter().enumerate().map(name).collect()
    }

    /// "Fill the 5-litre jug", given the [`jug_names`](Self::jug_names).
    pub(crate) fn jug_move(self, step: Move, names: &[String]) -> String {
        match step {
            Move::Fill { to } => say!(self, "fill-jug", to = &*names[to]),
            Move::Empty { from } => say!(self, "empty-jug", from = &*names[from]),
            Move::Pour { from, to } => {
                say!(self, "pour-jug", from = &*names[from], to = &*names[to])
            }
        }
    }

    /// A built-in flavour's name is translated. Any other label stays as it is.
    pub(crate) fn color(self, label: &str) -> String {
        if Flavour::known().any(|flavour| flavour.name == label) {
            say!(self, "flavour", flavour = label.replace(' ', "_"))
        } else {
            label.into()
        }
    }
}
