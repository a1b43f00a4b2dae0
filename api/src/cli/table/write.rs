//! CSV that a spreadsheet can open safely.

use std::borrow::Cow;
use std::io::{self, IsTerminal, Write};

use serde_json::Value;

use crate::cli::terminal::sanitized;

#[derive(Clone, Copy)]
pub(super) struct Dialect {
    pub(super) separator: u8,
    /// Whether it begins with a byte-order mark, without which Excel does not expect UTF-8.
    pub(super) has_bom: bool,
}

pub(super) fn lines(lines: &[Vec<String>], dialect: Dialect) -> io::Result<()> {
    let (mut output, is_terminal) = (io::stdout().lock(), io::stdout().is_terminal());
    let mut bytes = Vec::from(if dialect.has_bom && !is_terminal { "\u{feff}" } else { "" });
    let mut builder = csv::WriterBuilder::new();
    let mut writer = builder.delimiter(dialect.separator).from_writer(&mut bytes);
    for line in lines {
        let cells = line.iter().map(|cell| escape_formula(cell));
        writer.write_record(
            cells.map(|cell| if is_terminal { sanitized(&cell) } else { cell.into() }),
        )?;
    }
    drop(writer);
    output.write_all(&bytes).and_then(|()| output.flush())
}

/// A cell's text. Lists and objects stay JSON.
pub(super) fn text_of(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}

/// Whether a spreadsheet might run the cell as a formula. A plain amount, such as `-5%` or
/// `+1.5e3`, is safe, and so are dashes alone: neither can call a function or name a cell.
fn could_be_formula(cell: &str) -> bool {
    let is_amount = cell.trim().strip_prefix(['-', '+']).is_some_and(|amount| {
        let is_plain =
            |mark: char| mark.is_ascii_digit() || ".,'%$€£¥ \u{a0}\u{202f}".contains(mark);
        amount.chars().all(is_plain)
            || amount.parse::<f64>().is_ok()
            || amount.chars().all(|mark| mark == '-')
    });
    let is_sign = |first: char| "=+-@＝＋－＠".contains(first);
    !is_amount && cell.trim_start().starts_with(is_sign) || cell.starts_with(['\t', '\r'])
}

/// An apostrophe makes a spreadsheet take the rest for text.
fn escape_formula(cell: &str) -> Cow<'_, str> {
    if could_be_formula(cell) { format!("'{cell}").into() } else { cell.into() }
}

/// Undoes [`escape_formula`], so that a table that was written here can be read again.
pub(super) fn unescape_formula(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| rest.starts_with(['=', '+', '-', '@'])).unwrap_or(cell)
}
