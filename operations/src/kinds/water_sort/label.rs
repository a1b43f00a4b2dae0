use std::fmt;

use compact_str::{CompactString, ToCompactString};
use pourhouse_core::water_sort::Board;
use serde::de::{Deserialize, Deserializer, Visitor};
use serde::{Serialize, Serializer};

/// A colour as the caller writes it: text or an integer. Null, like `""`, is an empty slot.
/// There is one for each layer and each move, so short ones are kept off the heap.
#[derive(Clone)]
pub(crate) struct Label(pub(crate) CompactString);

impl Serialize for Label {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.0)
    }
}

impl<'de> Deserialize<'de> for Label {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(LabelVisitor).map(Self)
    }
}

struct LabelVisitor;

impl Visitor<'_> for LabelVisitor {
    type Value = CompactString;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a colour's label, as text or a whole number")
    }

    fn visit_str<E>(self, label: &str) -> Result<CompactString, E> {
        Ok(label.into())
    }

    fn visit_i64<E>(self, label: i64) -> Result<CompactString, E> {
        Ok(label.to_compact_string())
    }

    fn visit_u64<E>(self, label: u64) -> Result<CompactString, E> {
        Ok(label.to_compact_string())
    }

    fn visit_unit<E>(self) -> Result<CompactString, E> {
        Ok(CompactString::default())
    }
}

/// The layers of each cup, bottom first.
pub(super) fn labels(board: &Board) -> impl Iterator<Item = Vec<Label>> {
    let label = |&color: &u8| Label(board.label(color).into());
    board.cups().iter().map(move |cup| cup.layers().iter().map(label).collect())
}
