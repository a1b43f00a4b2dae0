use serde::Serialize;
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::format::{AnswerFormat, PictureFormat};
use super::schemas::Schemas;
use crate::problem::Problem;

const SVG: &str = "image/svg+xml";
const PNG: &str = "image/png";

/// What an operation made of its budget.
#[derive(Debug)]
pub struct Answer<T> {
    /// The answer itself.
    pub value: T,
    /// False if more time or memory could improve on it.
    pub is_complete: bool,
}

impl<T> Answer<T> {
    pub(crate) fn complete(value: T) -> Self {
        Self { value, is_complete: true }
    }
}

/// An answer as it is sent.
#[derive(Debug)]
pub struct Encoded {
    /// Its Content-Type.
    pub media_type: &'static str,
    /// Its body.
    pub bytes: Vec<u8>,
}

/// A type that an operation can answer with.
pub(crate) trait Format {
    /// The 200 response in the OpenAPI document.
    fn describe(schemas: &mut Schemas) -> Value;

    fn encode(self) -> Result<Encoded, Problem>;
}

pub(crate) struct Html(pub(crate) String);

/// A drawing or a card.
pub(crate) enum Image {
    Svg(String),
    Png(Vec<u8>),
}

/// An answer that is JSON unless the caller asks for its picture.
pub(crate) enum OrImage<T> {
    Json(T),
    Image(Image),
}

impl<T: Serialize + ToSchema> Format for T {
    fn describe(schemas: &mut Schemas) -> Value {
        response("application/json", schemas.add::<T>(), "The answer.")
    }

    fn encode(self) -> Result<Encoded, Problem> {
        Ok(Encoded { media_type: "application/json", bytes: to_json(&self)? })
    }
}

impl<T: Serialize + ToSchema> Format for OrImage<T> {
    fn describe(schemas: &mut Schemas) -> Value {
        schemas.add_shared::<AnswerFormat>();
        let description = "The answer or, with format=svg or png, its picture.";
        let mut response = response("application/json", schemas.add::<T>(), description);
        // All name what they show. A string here would make the JSON a union in TypeScript clients.
        for media_type in [SVG, PNG] {
            response["content"][media_type] = response["content"]["application/json"].clone();
        }
        response
    }

    fn encode(self) -> Result<Encoded, Problem> {
        match self {
            Self::Json(value) => value.encode(),
            Self::Image(image) => image.encode(),
        }
    }
}

impl Format for Image {
    fn describe(schemas: &mut Schemas) -> Value {
        schemas.add_shared::<PictureFormat>();
        let description = "A self-contained image with a text alternative, safe to put inline. With \
                           format=png, a card.";
        let mut response = text_response(SVG, description);
        response["content"][PNG] = json!({"schema": {"type": "string", "format": "binary"}});
        response
    }

    fn encode(self) -> Result<Encoded, Problem> {
        Ok(match self {
            // Without the charset, Dart's and other HTTP libraries read it as Latin-1.
            Self::Svg(text) => {
                Encoded { media_type: "image/svg+xml; charset=utf-8", bytes: text.into() }
            }
            Self::Png(bytes) => Encoded { media_type: PNG, bytes },
        })
    }
}

impl Format for Html {
    fn describe(_: &mut Schemas) -> Value {
        text_response("text/html", "A page that fetches nothing and runs no script.")
    }

    fn encode(self) -> Result<Encoded, Problem> {
        Ok(Encoded { media_type: "text/html; charset=utf-8", bytes: self.0.into() })
    }
}

pub(crate) fn to_json(value: &impl Serialize) -> Result<Vec<u8>, Problem> {
    let mut bytes = Vec::with_capacity(4096);
    serde_json::to_writer(&mut bytes, value)
        .map_err(|_| Problem::internal("an answer is not JSON"))?;
    bytes.push(b'\n');
    Ok(bytes)
}

pub(super) fn text_response(media_type: &str, description: &str) -> Value {
    response(media_type, json!({"type": "string"}), description)
}

fn response(media_type: &str, schema: Value, description: &str) -> Value {
    json!({"description": description, "content": {media_type: {"schema": schema}}})
}
