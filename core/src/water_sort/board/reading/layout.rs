//! The plain reading of a layout, such as `ABAB/BABA/-/-`. Users store such strings, so how
//! it splits them is frozen.

use unicode_segmentation::UnicodeSegmentation;

use crate::reason::reason;
use crate::water_sort::board::{MAX_CUPS, MAX_LAYERS};
use crate::{Arg, Error, Reason};

/// Cups of labels as they were written, marks for empty slots included.
pub(super) type Reading<'a> = Vec<Vec<&'a str>>;

pub(super) const CUP_SEPARATORS: [char; 3] = ['/', ';', '|'];
pub(super) const LINE_ENDS: [char; 5] = ['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'];
const EMPTY_SLOTS: [char; 3] = ['-', '_', '.'];
/// A byte-order mark and zero-width spaces, which come along when text is copied.
pub(super) const INVISIBLE: [char; 3] = ['\u{feff}', '\u{200b}', '\u{2060}'];

/// Splits a layout into cups of labels.
///
/// Only one cup and one slot beyond the limits are kept, which is enough to refuse the board.
pub(super) fn read<'a>(text: &'a str, empty: Option<&str>) -> Result<Reading<'a>, Error> {
    let cups = split_cups(text)?;
    if has_rows_with_semicolons(trimmed(text)) && repeat_like_layers(&cups) {
        return Err(
            Error::invalid("layout", "The cups look like layers.").because(cups_like_layers())
        );
    }
    let in_words = cups.iter().any(|cup| cup.contains(|c: char| c == ',' || c.is_whitespace()));
    let slots = |cup: &'a str| -> Vec<&'a str> {
        if in_words || Some(cup) == empty {
            words(cup).take(MAX_LAYERS + 1).collect()
        } else {
            cup.graphemes(true).take(MAX_LAYERS + 1).collect()
        }
    };
    Ok(cups.into_iter().map(slots).collect())
}

/// Whether these "cups" repeat as the layers of a board do: each three times or more.
pub(super) fn repeat_like_layers(cups: &[&str]) -> bool {
    let mut filled = cups.iter().filter(|cup| !is_empty_slot(cup)).peekable();
    filled.peek().is_some()
        && filled.all(|cup| cups.iter().filter(|other| *other == cup).count() >= 3)
}

pub(super) fn cups_like_layers() -> Reason {
    reason!("cups_like_layers", "These cups repeat like layers. Write each cup's layers together.")
}

/// The cups split at commas alone, if a cup looks like `light blue,dark red`.
pub(super) fn read_spaced_names(text: &str) -> Option<Reading<'_>> {
    let cups = split_cups(text).ok()?;
    let has_spaced_name =
        |cup: &&str| cup.contains(',') && fields(cup).any(|name| name.contains(' '));
    let slots = |cup| fields(cup).take(MAX_LAYERS + 1).collect();
    cups.iter().any(has_spaced_name).then(|| cups.into_iter().map(slots).collect())
}

/// Spreadsheets are saved that way wherever the comma is the decimal mark.
fn has_rows_with_semicolons(text: &str) -> bool {
    text.contains(';') && text.contains(LINE_ENDS)
}

fn trimmed(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || INVISIBLE.contains(&c))
}

pub(super) fn is_empty_slot(label: &str) -> bool {
    label.trim_matches(EMPTY_SLOTS).is_empty()
}

pub(super) fn split_cups(text: &str) -> Result<Vec<&str>, Error> {
    let text = trimmed(text);
    if text.is_empty() {
        let detail = "The layout is blank. Write it like ABAB/BABA/-/-.";
        return Err(Error::invalid("layout", detail).because(Reason::no_cups()));
    }
    if !text.contains(CUP_SEPARATORS) && !text.contains(LINE_ENDS) {
        return Ok(split_at_spaces(text));
    }
    let mut cups = Vec::new();
    for piece in text.split(CUP_SEPARATORS) {
        if cups.len() > MAX_CUPS {
            break;
        }
        if piece.trim().is_empty() {
            let detail = format!(
                "A separator has nothing beside it where cup {} would stand, which may or may not \
                 mean an empty cup. Write - for an empty cup, or remove the separator.",
                cups.len()
            );
            return Err(Error::invalid("layout", detail).because(reason!(
                "stray_separator",
                "Nothing stands where cup {cup} would. Write - for an empty cup, or remove the \
                 separator.",
                cup = Arg::index(cups.len()),
            )));
        }
        let lines = piece.split(LINE_ENDS).map(str::trim).filter(|line| !line.is_empty());
        cups.extend(lines.take(MAX_CUPS + 1 - cups.len()));
    }
    Ok(cups)
}

/// Spaces beside a comma stand around a layer, not between cups.
fn split_at_spaces(text: &str) -> Vec<&str> {
    let mut cups = Vec::new();
    let (mut start, mut end, mut previous) = (0, 0, ',');
    for (at, character) in text.char_indices().filter(|(_, c)| !c.is_whitespace()) {
        if at > end && previous != ',' && character != ',' && cups.len() <= MAX_CUPS {
            cups.push(&text[start..end]);
            start = at;
        }
        (end, previous) = (at + character.len_utf8(), character);
    }
    cups.push(&text[start..]);
    cups
}

/// What stands between commas. Those at the end are a spreadsheet's padding.
fn fields(cup: &str) -> impl Iterator<Item = &str> {
    cup.trim_end_matches(|c: char| c == ',' || c.is_whitespace()).split(',').map(str::trim)
}

/// A blank between commas is an empty slot.
fn words(cup: &str) -> impl Iterator<Item = &str> {
    fields(cup).flat_map(|field| field.split_whitespace().chain(field.is_empty().then_some("")))
}
