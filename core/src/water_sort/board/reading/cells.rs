//! From the text of each cup to its layers.

use unicode_segmentation::UnicodeSegmentation;

use super::layout::{Reading, is_empty_slot};
use super::quotes::quotation;
use super::{Spec, brackets, color_names};
use crate::water_sort::board::{MAX_CUPS, MAX_LAYERS};

const DELIMITERS: [char; 2] = [',', ';'];

/// What stands between two delimiters, without its quotation marks.
#[derive(Clone, Copy)]
pub(super) struct Cell<'a> {
    pub(super) text: &'a str,
    pub(super) is_quoted: bool,
}

/// What a space outside quotation marks does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Spaces {
    Separate,
    /// It separates, except within a name such as `light blue`.
    SeparateColorNames,
    BelongToNames,
}

/// Without outer spaces, and without the delimiters that pad a row.
pub(super) fn trimmed(text: &str) -> &str {
    text.trim_end_matches(|c: char| c.is_whitespace() || DELIMITERS.contains(&c)).trim_start()
}

pub(super) fn cells(text: &str, spaces: Spaces) -> impl Iterator<Item = Cell<'_>> {
    let ends_cell = move |c: char| {
        matches!(c, ',' | ';' | '\t' | '\n')
            || (spaces != Spaces::BelongToNames && c.is_whitespace())
    };
    let mut rest = trimmed(text);
    std::iter::from_fn(move || {
        if rest.is_empty() {
            return None;
        }
        let quoted = quotation(rest);
        let shaded =
            || color_names::shaded_length(rest).filter(|_| spaces == Spaces::SeparateColorNames);
        let length = || shaded().or_else(|| rest.find(ends_cell)).unwrap_or(rest.len());
        let (text, after) = quoted.unwrap_or_else(|| rest.split_at(length()));
        let after = after.trim_start();
        rest = after.strip_prefix(DELIMITERS).unwrap_or(after).trim_start();
        Some(Cell { text: text.trim(), is_quoted: quoted.is_some() })
    })
}

/// One cup, out of its brackets if it had any.
struct CupText<'a> {
    text: &'a str,
    is_list: bool,
}

impl<'a> CupText<'a> {
    fn new(text: &'a str) -> Self {
        let inside = brackets::inside(trimmed(text));
        Self { text: inside.unwrap_or(text), is_list: inside.is_some() }
    }

    /// One slot beyond the limit is kept, which is enough to refuse the board.
    fn slots(&self, spaces: Spaces) -> Vec<&'a str> {
        let label = |cell: Cell<'a>| match cell.text {
            "null" | "None" | "nil" if self.is_list && !cell.is_quoted => "_",
            text => text,
        };
        let mut cells: Vec<Cell> = cells(self.text, spaces).take(MAX_LAYERS + 1).collect();
        while cells.len() <= MAX_LAYERS && cells.pop_if(|cell| cell.text.is_empty()).is_some() {}
        cells.into_iter().map(label).collect()
    }

    fn only_cell(&self) -> Option<Cell<'a>> {
        let mut cells = cells(self.text, Spaces::Separate);
        let first = cells.next().unwrap_or(Cell { text: "", is_quoted: false });
        cells.next().is_none().then_some(first)
    }
}

/// The ways to read these cups, the likeliest first. There is at least one.
pub(super) fn readings<'a>(cups: &[&'a str], spec: &Spec) -> Vec<Reading<'a>> {
    let mut cups: Vec<CupText> =
        cups.iter().take(MAX_CUPS + 1).map(|cup| CupText::new(cup)).collect();
    // Quotation marks around the whole of every cup are not around a label, unless in a list.
    if let Some(whole) = cups.iter().map(CupText::only_cell).collect::<Option<Vec<_>>>() {
        for (cup, cell) in cups.iter_mut().zip(whole).filter(|(cup, _)| !cup.is_list) {
            *cup = CupText::new(cell.text);
        }
    }
    let in_words =
        |spaces| without_blank_columns(cups.iter().map(|cup| cup.slots(spaces)).collect());
    let Some(whole) = cups.iter().map(CupText::only_cell).collect::<Option<Vec<_>>>() else {
        let spaces =
            if spec.knows_color_names { Spaces::SeparateColorNames } else { Spaces::Separate };
        let (names, words) = (in_words(Spaces::BelongToNames), in_words(spaces));
        let has_spaced_names = names != words && names.iter().any(|cup| cup.len() > 1);
        return if has_spaced_names { vec![names, words] } else { vec![words] };
    };
    let letters = |cell: &Cell<'a>| match cell.text {
        mark if Some(mark) == spec.empty => vec![mark],
        text => text.graphemes(true).take(MAX_LAYERS + 1).collect(),
    };
    let is_label =
        |cell: &Cell| cell.is_quoted || spec.knows_color_names && color_names::is_color(cell.text);
    let as_labels = whole.iter().any(is_label).then(|| in_words(Spaces::Separate));
    as_labels.into_iter().chain([whole.iter().map(letters).collect()]).collect()
}

/// Drops a spreadsheet's blank columns, to the left of its cells or between them.
fn without_blank_columns(mut cups: Reading) -> Reading {
    let is_used = |cups: &Reading, column: usize| {
        cups.iter().any(|cup| cup.get(column).is_some_and(|label| !is_empty_slot(label)))
    };
    let last_used = (0..MAX_LAYERS).rfind(|&column| is_used(&cups, column)).unwrap_or(0);
    for column in (0..last_used).rev() {
        if !is_used(&cups, column) {
            // A cup that was cut off at the limit must stay too long.
            for cup in cups.iter_mut().filter(|cup| (column + 1..=MAX_LAYERS).contains(&cup.len()))
            {
                cup.remove(column);
            }
        }
    }
    cups
}
