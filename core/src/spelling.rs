//! The text that a fingerprint hashes. Each kind writes its own, and all are frozen.

use std::fmt::Write;

/// A whole puzzle in a standard order, as fields such as `jug=3,0;jug=5,0;target=4;`.
///
/// A field that has its default value is left out. So a later field changes no fingerprint of a
/// puzzle that does without it, provided that it only breaks ties in the standard order.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Spelling {
    pub(crate) kind: char,
    pub(crate) text: String,
}

impl Spelling {
    pub(crate) fn of_kind(initial: char) -> Self {
        Self { kind: initial, text: String::with_capacity(256) }
    }

    pub(crate) fn field(&mut self, name: &str, numbers: impl IntoIterator<Item = u64>) {
        self.text.extend([name, "="]);
        for (index, number) in numbers.into_iter().enumerate() {
            let comma = if index == 0 { "" } else { "," };
            write!(self.text, "{comma}{number}").expect("a string takes any text");
        }
        self.text.push(';');
    }

    pub(crate) fn flag(&mut self, name: &str, is_set: bool) {
        if is_set {
            self.field(name, [1]);
        }
    }
}
