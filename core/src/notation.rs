//! What the one-line notations of jugs and hypercups share.

use crate::{Error, ErrorKind};

/// A whole number in a position's notation, or the refusal that shows `example`.
pub(crate) fn number(text: &str, example: &str) -> Result<u64, Error> {
    text.trim().parse().map_err(|_| unreadable(text, example))
}

/// The refusal for a `part` of a position's notation.
pub(crate) fn unreadable(part: &str, example: &str) -> Error {
    let detail = format!("Cannot read \"{:.40}\". Write the puzzle like {example}.", part.trim());
    Error::new(ErrorKind::Invalid, detail)
}
