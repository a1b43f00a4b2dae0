//! From the bytes of a body, or the text of a parameter, to a typed value.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};
use serde::de::DeserializeOwned;

use super::json::Json;
use super::reader::Reader;
use crate::problem::Problem;

/// Reads a body as JSON, whatever its Content-Type.
pub(crate) fn read_body<T: DeserializeOwned>(body: &[u8]) -> Result<T, Problem> {
    Ok(T::deserialize(Reader(&parse(&decode_text(body)?)?))?)
}

/// Reads a parameter whose value is JSON.
pub(crate) fn read_parameter<T: DeserializeOwned>(name: &str, text: &str) -> Result<T, Problem> {
    let json = serde_json::from_str(text).map_err(|error| {
        let mend = "Check its quotation marks, and percent-encode it";
        Problem::invalid(name, format!("`{name}` is not valid JSON: {error}. {mend}."))
    })?;
    Ok(T::deserialize(Reader(&json)).map_err(|fault| fault.in_field(name))?)
}

fn parse(text: &str) -> Result<Json<'_>, Problem> {
    if text.trim().is_empty() {
        return Err(Problem::malformed_json("The body is empty. Send a JSON object."));
    }
    serde_json::from_str(text)
        .map_err(|error| Problem::malformed_json(format!("The body is not valid JSON: {error}.")))
}

/// UTF-8, or the UTF-16 that Windows tools write, which they mark.
pub fn decode_text(body: &[u8]) -> Result<Cow<'_, str>, Problem> {
    let (encoding, mark) = Encoding::for_bom(body).unwrap_or((UTF_8, 0));
    let text = encoding.decode_without_bom_handling_and_without_replacement(&body[mark..]);
    text.ok_or_else(|| Problem::malformed_json("The body is not valid text. Encode it as UTF-8."))
}
