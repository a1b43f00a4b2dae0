//! Named lines, as `import` writes them: `{"name", "puzzle"}`, or a problem with a `name`. The name
//! is taken off before the operation sees the body, and put back on its answer.

use pourhouse_operations::host::{MAX_BODY_BYTES, Operation};
use serde_json::{Map, Value};

use super::body::as_body;

pub(super) enum Content {
    Body(Vec<u8>),
    /// A problem from an earlier command, which passes through so that its level keeps its place.
    Problem(Value),
}

/// Splits JSON into its name, if it has one, and the rest.
pub(super) fn split(operation: &Operation, json: Vec<u8>) -> (Option<Value>, Content) {
    let text = str::from_utf8(&json).ok().filter(|text| text.len() <= MAX_BODY_BYTES);
    let text = text.filter(|text| text.contains(r#""name""#));
    let Some(mut fields) = text.and_then(|text| serde_json::from_str::<Map<_, _>>(text).ok())
    else {
        return (None, Content::Body(json));
    };
    let Some(name) = fields.shift_remove("name") else { return (None, Content::Body(json)) };
    let content = match fields.get("puzzle") {
        Some(puzzle) if fields.len() == 1 => Content::Body(as_body(operation, puzzle)),
        None if ["status", "code", "detail"].iter().all(|&field| fields.contains_key(field)) => {
            Content::Problem(fields.into())
        }
        _ => Content::Body(Value::from(fields).to_string().into()),
    };
    (Some(name), content)
}

/// Makes `name` the first field of an answer. A drawing has no fields, and stays as it is.
pub(super) fn with_name(name: &Value, answer: Vec<u8>) -> Vec<u8> {
    match answer.strip_prefix(b"{") {
        Some(fields) => [format!("{{\"name\":{name},").as_bytes(), fields].concat(),
        None => answer,
    }
}
