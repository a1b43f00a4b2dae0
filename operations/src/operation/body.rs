use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::schemas::Schemas;
use crate::input::read_body;
use crate::problem::Problem;

/// The largest body that any way in accepts.
pub const MAX_BODY_BYTES: usize = 1 << 20;

/// What an operation reads besides its parameters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Takes {
    /// It is a GET.
    #[default]
    Nothing,
    /// It is a POST of a JSON object.
    Json,
    /// It is a POST of a file.
    Bytes,
}

/// A type that an operation can take as its body.
pub(crate) trait Body: Sized {
    const TAKES: Takes;

    /// The body's media type and schema in the OpenAPI document.
    fn describe(schemas: &mut Schemas) -> Option<(&'static str, Value)>;

    fn read(bytes: &[u8]) -> Result<Self, Problem>;
}

pub(crate) struct Json<T>(pub(crate) T);

impl Body for () {
    const TAKES: Takes = Takes::Nothing;

    fn describe(_: &mut Schemas) -> Option<(&'static str, Value)> {
        None
    }

    fn read(_: &[u8]) -> Result<Self, Problem> {
        Ok(())
    }
}

impl<T: DeserializeOwned + ToSchema> Body for Json<T> {
    const TAKES: Takes = Takes::Json;

    fn describe(schemas: &mut Schemas) -> Option<(&'static str, Value)> {
        Some(("application/json", schemas.add::<T>()))
    }

    fn read(bytes: &[u8]) -> Result<Self, Problem> {
        read_body(bytes).map(Self)
    }
}

impl Body for Vec<u8> {
    const TAKES: Takes = Takes::Bytes;

    fn describe(_: &mut Schemas) -> Option<(&'static str, Value)> {
        Some(("application/octet-stream", json!({"type": "string", "format": "binary"})))
    }

    fn read(bytes: &[u8]) -> Result<Self, Problem> {
        Ok(bytes.into())
    }
}
