//! The unit of a jug puzzle, in a body or a query string.

use pourhouse_core::jugs::Unit;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use utoipa::openapi::{ObjectBuilder, RefOr, Schema, Type};
use utoipa::{PartialSchema, ToSchema};

use crate::input::quoted;

/// It is read from any spelling that [`Unit::named`] knows, and written as its name.
#[derive(Clone, Copy)]
pub(crate) struct JugsUnit(Unit);

impl JugsUnit {
    /// The unit that is given, or the default.
    pub(crate) fn read(json: Option<Self>) -> Unit {
        json.map_or_else(Unit::default, |json| json.0)
    }

    /// Like every default, litres are left out.
    pub(super) fn write(unit: Unit) -> Option<Self> {
        (unit != Unit::default()).then_some(Self(unit))
    }
}

fn names() -> Vec<&'static str> {
    Unit::ALL.iter().map(|unit| unit.name()).collect()
}

impl<'de> Deserialize<'de> for JugsUnit {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        Unit::named(&text).map(Self).ok_or_else(|| {
            let (names, text) = (names().join(", "), quoted(&text));
            de::Error::custom(format!("must be one of {names}, not {text}"))
        })
    }
}

impl Serialize for JugsUnit {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.0.name())
    }
}

impl PartialSchema for JugsUnit {
    fn schema() -> RefOr<Schema> {
        ObjectBuilder::new()
            .schema_type(Type::String)
            .description(Some(
                "What amounts are called: `litre` by default. It changes words only.",
            ))
            .enum_values(Some(names()))
            .into()
    }
}

impl ToSchema for JugsUnit {}
