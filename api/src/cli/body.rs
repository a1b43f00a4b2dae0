//! A body as the command line takes it: JSON, a layout, a file's name, or standard input.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;

use pourhouse_operations::host::{MAX_BODY_BYTES, Operation, Request, Takes, decode_text};
use serde_json::{Value, json};

use super::Failure;

pub(super) fn takes_layout(operation: &Operation) -> bool {
    let is_water_sort = operation.path.starts_with("/v1/water-sort/");
    let takes_several = operation.path.ends_with("/pack") || operation.path.ends_with("/sheet");
    operation.takes == Takes::Json && is_water_sort && !takes_several
}

/// The bytes to send for the argument.
pub(super) fn read(request: &Request, argument: Option<&str>) -> Result<Vec<u8>, Failure> {
    let operation = request.operation();
    let (mut bytes, most) = (Vec::new(), request.most_bytes() as u64);
    match argument {
        _ if operation.takes == Takes::Nothing => {}
        Some(text) if !names_a_file(operation, text) => bytes = text.into(),
        // One byte too many is enough to be refused.
        _ => drop(open(argument)?.take(most + 1).read_to_end(&mut bytes)?),
    }
    if let Some(reading) = as_reading(&bytes).filter(|_| takes_layout(operation)) {
        if reading["sure"] == false {
            let warning = "The screenshot was not read for sure. Check the board against it.";
            let _ = writeln!(io::stderr(), "pourhouse: {warning}");
        }
        return Ok(as_body(operation, &reading["puzzle"]));
    }
    Ok(with_layout_as_json(operation, &bytes).into())
}

/// The answer of `water-sort read`, which stands for its puzzle so that it can be piped in.
fn as_reading(bytes: &[u8]) -> Option<Value> {
    let text = decode_text(bytes).ok().filter(|text| text.contains(r#""boxes""#))?;
    let json: Value = serde_json::from_str(&text).ok()?;
    (json["puzzle"].is_object() && json["boxes"].is_array()).then_some(json)
}

/// Puts a puzzle where the operation expects it.
fn as_body(operation: &Operation, puzzle: &Value) -> Vec<u8> {
    let is_bare = operation.example["puzzle"].is_null();
    if is_bare { puzzle.to_string() } else { json!({"puzzle": puzzle}).to_string() }.into()
}

/// The file with this name, or else standard input.
pub(super) fn open(name: Option<&str>) -> Result<Box<dyn Read + Send>, Failure> {
    match name {
        None if io::stdin().is_terminal() => {
            Err(Failure::Input("The body is missing. See --help for the ways to give one.".into()))
        }
        None | Some("-") => Ok(Box::new(io::stdin())),
        Some(name) if Path::new(name).is_dir() => {
            Err(Failure::Input(format!("{name} is a folder. Name a file in it.")))
        }
        Some(name) => match File::open(name) {
            Ok(file) => Ok(Box::new(file)),
            Err(error) => Err(Failure::Input(format!(
                "Cannot open {name}: {error}. See --help for the ways to give a body."
            ))),
        },
    }
}

/// What is surely no body counts as a name too, so that a mistyped one is reported as such.
fn names_a_file(operation: &Operation, text: &str) -> bool {
    let has_ending =
        [".json", ".jsonl", ".txt", ".csv", ".tsv"].iter().any(|end| text.ends_with(end));
    let could_be_body =
        operation.takes == Takes::Json && is_json(text) || takes_layout(operation) && !has_ending;
    text == "-" || !could_be_body || Path::new(text).exists()
}

/// Puts a layout where the operation expects it, and leaves anything else as it is.
pub(super) fn with_layout_as_json<'a>(operation: &Operation, bytes: &'a [u8]) -> Cow<'a, [u8]> {
    let is_layout = |text: &Cow<str>| !is_json(text) && !text.trim().is_empty();
    let could_be_layout = takes_layout(operation) && bytes.len() <= MAX_BODY_BYTES;
    let Some(layout) = decode_text(bytes).ok().filter(|text| could_be_layout && is_layout(text))
    else {
        return bytes.into();
    };
    as_body(operation, &json!({"layout": layout})).into()
}

/// A layout may have its cups in braces, but they are closed and name no field.
fn is_json(text: &str) -> bool {
    let Some(inside) = text.trim().strip_prefix('{') else { return false };
    inside.contains(':') || !inside.contains('}') || inside.trim() == "}"
}
