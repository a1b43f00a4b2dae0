use std::fmt;

use pourhouse_core::Reason;
use pourhouse_core::water_sort::Spec;
use serde::Deserialize;
use serde::de::value::SeqAccessDeserializer;
use serde::de::{Deserializer, SeqAccess, Visitor};

use super::label::Label;
use crate::problem::Problem;

/// A cup of a puzzle, as the caller writes it. Null is an empty one.
pub(super) enum WrittenCup {
    Layers(Vec<Label>),
    /// As in a layout.
    Text(String),
}

impl WrittenCup {
    fn layers(&self) -> Option<Vec<&str>> {
        match self {
            Self::Layers(layers) => Some(layers.iter().map(|label| &*label.0).collect()),
            Self::Text(_) => None,
        }
    }

    fn text(&self) -> Option<&str> {
        match self {
            Self::Layers(layers) => layers.is_empty().then_some(""),
            Self::Text(text) => Some(text),
        }
    }
}

/// Gives `spec` the cups, as lists or as strings. An empty cup of either sort suits both.
pub(super) fn set_cups<'a>(spec: &mut Spec<'a>, cups: &'a [WrittenCup]) -> Result<(), Problem> {
    let Some(list) = cups.iter().position(|cup| cup.text().is_none()) else {
        spec.cup_strings = cups.iter().map(WrittenCup::text).collect();
        return Ok(());
    };
    let layers = |(index, cup): (usize, &'a WrittenCup)| {
        cup.layers().or_else(|| (cup.text() == Some("")).then(Vec::new)).ok_or_else(|| {
            let detail = format!(
                "Cup {index} is a string but cup {list} is a list. Write them all one way."
            );
            Problem::invalid(format!("cups[{index}]"), detail).because(Reason::conflict())
        })
    };
    spec.cups = Some(cups.iter().enumerate().map(layers).collect::<Result<_, _>>()?);
    Ok(())
}

impl<'de> Deserialize<'de> for WrittenCup {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(CupVisitor)
    }
}

struct CupVisitor;

impl<'de> Visitor<'de> for CupVisitor {
    type Value = WrittenCup;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a list of one cup's layers")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, layers: A) -> Result<WrittenCup, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(layers)).map(WrittenCup::Layers)
    }

    fn visit_str<E>(self, text: &str) -> Result<WrittenCup, E> {
        Ok(WrittenCup::Text(text.into()))
    }

    fn visit_unit<E>(self) -> Result<WrittenCup, E> {
        Ok(WrittenCup::Layers(Vec::new()))
    }
}
