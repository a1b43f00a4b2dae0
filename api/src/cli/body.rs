//! A body as the command line takes it: JSON, a layout, a file's name, or standard input.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use pourhouse_operations::host::{Operation, Problem, ProblemKind, Request, Takes, decode_text};
use serde_json::{Value, json};

use super::Failure;
use super::commands::ACCEPT_DOUBTS;

/// What becomes of a screenshot's reading that is not sure.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Doubts {
    Refused,
    Accepted,
}

pub(super) fn takes_layout(operation: &Operation) -> bool {
    let is_water_sort = operation.path.starts_with("/v1/water-sort/");
    let takes_several = operation.path.ends_with("/pack") || operation.path.ends_with("/sheet");
    operation.takes == Takes::Json && is_water_sort && !takes_several
}

/// The bytes to send for the argument.
pub(super) fn read(
    request: &Request,
    argument: Option<&str>,
    doubts: Doubts,
) -> Result<Vec<u8>, Failure> {
    let operation = request.operation();
    let (mut bytes, most) = (Vec::new(), request.most_bytes() as u64);
    match argument {
        _ if operation.takes == Takes::Nothing => {}
        Some(text) if !names_a_file(operation, text) => bytes = text.into(),
        // One byte too many is enough to be refused.
        _ => drop(open(argument)?.take(most + 1).read_to_end(&mut bytes)?),
    }
    Ok(as_json(request, bytes, doubts)?)
}

/// The JSON that a text stands for. Anything else is left for the operation to take or refuse.
pub(super) fn as_json(
    request: &Request,
    bytes: Vec<u8>,
    doubts: Doubts,
) -> Result<Vec<u8>, Problem> {
    let operation = request.operation();
    let could_be_text = operation.takes == Takes::Json && bytes.len() <= request.most_bytes();
    let Some(Ok(text)) = could_be_text.then(|| decode_text(&bytes)) else { return Ok(bytes) };
    let bare = without_remarks(&text);
    if !takes_layout(operation) || text.trim().is_empty() {
        return Ok(bare.into_owned().into());
    }
    match as_reading(&bare) {
        Some(reading) if reading["sure"] == false && doubts == Doubts::Refused => {
            Err(unsure(&reading))
        }
        Some(reading) => Ok(as_body(operation, &reading["puzzle"])),
        None if is_json(&bare) => Ok(bare.into_owned().into()),
        None => Ok(as_body(operation, &json!({"layout": text}))),
    }
}

/// Whether a line is a comment, or the fence that a chat puts around code. `#f00` is a colour.
pub(super) fn is_remark(line: &str) -> bool {
    let line = line.trim();
    let is_fence = |mark| {
        line.strip_prefix(mark).is_some_and(|language| language.chars().all(char::is_alphanumeric))
    };
    let is_heading = line.starts_with('#')
        && line.trim_start_matches('#').chars().next().is_none_or(char::is_whitespace);
    line.starts_with("//") || is_heading || is_fence("```") || is_fence("~~~")
}

/// Remarks become empty lines, so that a refusal gives the right line's number.
fn without_remarks(text: &str) -> Cow<'_, str> {
    let lines = text.split_inclusive(['\r', '\n']);
    if !lines.clone().any(is_remark) {
        return text.into();
    }
    lines.map(|line| if is_remark(line) { &line[line.trim_end().len()..] } else { line }).collect()
}

/// The answer of `water-sort read`, which stands for its puzzle so that it can be piped in.
fn as_reading(text: &str) -> Option<Value> {
    let json: Value = text.contains(r#""boxes""#).then(|| serde_json::from_str(text).ok())??;
    (json["puzzle"].is_object() && json["boxes"].is_array()).then_some(json)
}

fn unsure(reading: &Value) -> Problem {
    let place = |doubt: &Value| match doubt.get("layer") {
        Some(layer) => format!("cup {}, layer {layer}", doubt["cup"]),
        None => format!("cup {}, or a cup missing beside it", doubt["cup"]),
    };
    let places: Vec<_> = reading["doubts"].as_array().into_iter().flatten().map(place).collect();
    let detail = format!(
        "The screenshot was not read for sure, so this may not be its board. In doubt: {}. Check \
         `puzzle` against the picture, then give it mended, or add --{ACCEPT_DOUBTS}.",
        places.join("; ")
    );
    Problem::new(ProblemKind::InvalidInput, detail)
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

/// A layout may have its cups in braces, but they are closed and name no field.
fn is_json(text: &str) -> bool {
    let Some(inside) = text.trim().strip_prefix('{') else { return false };
    inside.contains(':') || !inside.contains('}') || inside.trim() == "}"
}
