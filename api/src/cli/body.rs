//! Turns the text that a person gives into the JSON body that an operation takes. The text may be
//! JSON, a layout string or the answer of `water-sort read`, and may have comment lines.

use std::borrow::Cow;

use pourhouse_operations::host::{Operation, Problem, ProblemKind, Request, Takes, decode_text};
use serde_json::{Value, json};

/// The flag that asks for [`Doubts::Accepted`].
pub(super) const ACCEPT_DOUBTS: &str = "accept-doubts";

/// What to do with the reading of a screenshot if the reader was not sure of it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Doubts {
    Refused,
    Accepted,
}

/// Whether the operation's body holds exactly one water-sort puzzle, so that a layout string can
/// stand for it. Its example shows that: only in water sort is a puzzle's `cups` a list.
pub(super) fn takes_layout(operation: &Operation) -> bool {
    let example = &operation.example;
    example.get("puzzle").unwrap_or(example)["cups"].is_array()
}

/// The JSON that a text stands for. Bytes that are no text are passed on as they are, for the
/// operation to take or refuse.
pub(super) fn as_json(
    request: &Request,
    bytes: Vec<u8>,
    doubts: Doubts,
) -> Result<Vec<u8>, Problem> {
    let operation = request.operation();
    let could_be_text = operation.takes == Takes::Json && bytes.len() <= request.most_bytes();
    let Some(Ok(text)) = could_be_text.then(|| decode_text(&bytes)) else { return Ok(bytes) };
    let bare = without_comments(&text);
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

/// Whether a line is a comment, or a Markdown code fence. A `#` begins a comment only if no word
/// follows it directly, because `#f00` is a colour.
pub(super) fn is_comment(line: &str) -> bool {
    let line = line.trim();
    let is_fence = |mark| {
        line.strip_prefix(mark).is_some_and(|language| language.chars().all(char::is_alphanumeric))
    };
    let is_heading = line.starts_with('#')
        && line.trim_start_matches('#').chars().next().is_none_or(char::is_whitespace);
    line.starts_with("//") || is_heading || is_fence("```") || is_fence("~~~")
}

/// Blanks the comment lines. Their line ends stay, so that a refusal gives the right line number.
fn without_comments(text: &str) -> Cow<'_, str> {
    let lines = text.split_inclusive(['\r', '\n']);
    if !lines.clone().any(is_comment) {
        return text.into();
    }
    lines.map(|line| if is_comment(line) { &line[line.trim_end().len()..] } else { line }).collect()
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
pub(super) fn as_body(operation: &Operation, puzzle: &Value) -> Vec<u8> {
    let is_bare = operation.example["puzzle"].is_null();
    if is_bare { puzzle.to_string() } else { json!({"puzzle": puzzle}).to_string() }.into()
}

/// Whether text is meant as a JSON object, even a broken one. A layout can begin with a brace too,
/// as in `{A,B} {B,A}`, but it has no colon and its braces are closed.
pub(super) fn is_json(text: &str) -> bool {
    let Some(inside) = text.trim().strip_prefix('{') else { return false };
    inside.contains(':') || !inside.contains('}') || inside.trim() == "}"
}

#[test]
fn a_layout_is_taken_wherever_the_body_is_one_water_sort_puzzle() {
    let operations = pourhouse_operations::host::operations().iter();
    let paths: Vec<_> = operations.filter(|one| takes_layout(one)).map(|one| &*one.path).collect();
    let verbs = ["hint", "score", "solve", "analyze", "draw", "advise"];
    assert_eq!(paths, verbs.map(|verb| format!("/v1/water-sort/{verb}")));
}
