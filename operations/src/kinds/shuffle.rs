//! The shuffle that a hint offers, in JSON.

use serde::Serialize;
use utoipa::PartialSchema;
use utoipa::openapi::schema::{ObjectBuilder, SchemaType, Type};

/// A move that can be sent back as it is.
#[derive(Serialize)]
#[serde(tag = "action", rename = "shuffle")]
pub(crate) struct Shuffle {
    pub(super) after: Vec<Vec<String>>,
}

impl Shuffle {
    /// It is written in place, because a reference that may be null would be a union. Client
    /// generators name its type after the title.
    pub(crate) fn nullable_schema() -> ObjectBuilder {
        let action = ObjectBuilder::new().schema_type(Type::String).enum_values(Some(["shuffle"]));
        ObjectBuilder::new()
            .title(Some("Shuffle"))
            .schema_type(SchemaType::from_iter([Type::Object, Type::Null]))
            .description(Some(
                "Water sort only: when stuck, with `shuffle=true`, a move that rearranges one cup \
                 and makes the game winnable. Null if none does or, with `complete: false`, if \
                 none was found in time.",
            ))
            .property("action", action)
            .required("action")
            .property("after", Vec::<Vec<String>>::schema())
            .required("after")
    }
}
