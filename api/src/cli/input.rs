//! Finds a command's input, which may be the argument itself, a file, or standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use pourhouse_operations::host::{Operation, Request, Takes};

use super::body::{Doubts, as_json, is_json, takes_layout};
use super::failure::Failure;

/// The body to give to the operation, for the command's argument.
pub(super) fn read_body(
    request: &Request,
    argument: Option<&str>,
    doubts: Doubts,
) -> Result<Vec<u8>, Failure> {
    let operation = request.operation();
    let (mut bytes, most) = (Vec::new(), request.most_bytes() as u64);
    match argument {
        _ if operation.takes == Takes::Nothing => {}
        Some(text) if !names_a_file(operation, text) => bytes = text.into(),
        // Read one byte beyond the limit: enough for the operation to refuse the body as too large.
        _ => drop(open(argument)?.take(most + 1).read_to_end(&mut bytes)?),
    }
    Ok(as_json(request, bytes, doubts)?)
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

/// Whether the argument is a file's name rather than the body itself. Text that cannot be a body
/// counts as a name even if there is no such file, so that a mistyped name is reported as one.
fn names_a_file(operation: &Operation, text: &str) -> bool {
    let has_ending =
        [".json", ".jsonl", ".txt", ".csv", ".tsv"].iter().any(|end| text.ends_with(end));
    let could_be_body =
        operation.takes == Takes::Json && is_json(text) || takes_layout(operation) && !has_ending;
    text == "-" || !could_be_body || Path::new(text).exists()
}
