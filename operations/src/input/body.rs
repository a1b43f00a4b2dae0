//! From the bytes of a body, or the text of a parameter, to a typed value.

use std::borrow::Cow;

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

/// UTF-8, or the UTF-16 that Windows tools write, which they mark. It uses std, because `encoding_rs`
/// would bring every code page's table into the JavaScript package.
pub fn decode_text(body: &[u8]) -> Result<Cow<'_, str>, Problem> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let (pairs, []) = bytes.as_chunks() else { return None };
        String::from_utf16(&Vec::from_iter(pairs.iter().copied().map(unit))).ok().map(Cow::Owned)
    };
    let text = match body {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => str::from_utf8(rest).ok().map(Cow::Borrowed),
    };
    text.ok_or_else(|| Problem::malformed_json("The body is not valid text. Encode it as UTF-8."))
}
