use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::schemas::Schemas;
use crate::input::read_body;
use crate::problem::{Problem, ProblemKind};
use crate::reason::BareReason;

/// The largest JSON body that any way in accepts.
pub const MAX_BODY_BYTES: usize = 1 << 20;
const MAX_PICTURE_BYTES: usize = 8 << 20;

/// What an operation reads besides its parameters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Takes {
    /// It is a GET.
    #[default]
    Nothing,
    /// It is a POST of a JSON object.
    Json,
    /// It is a POST of a picture's file.
    Bytes,
}

impl Takes {
    /// The largest body of this sort.
    pub fn most_bytes(self) -> usize {
        if self == Self::Bytes { MAX_PICTURE_BYTES } else { MAX_BODY_BYTES }
    }

    /// The refusal of a larger one.
    pub fn too_large(self) -> Problem {
        let detail = "The picture is over the limit of 8 MiB. Scale it down, or save it as a JPEG.";
        match self {
            Self::Bytes => Problem::new(ProblemKind::TooLarge, detail)
                .because(BareReason::new("picture_too_large")),
            _ => Problem::too_large(),
        }
    }

    /// What a body of this sort is refused as if it cannot be read at all.
    pub fn malformed(self) -> ProblemKind {
        if self == Self::Bytes { ProblemKind::BadPicture } else { ProblemKind::MalformedJson }
    }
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
