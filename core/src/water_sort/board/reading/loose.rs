//! Reads a text whose colours do not add up, as a loose goal allows.
//!
//! Elsewhere the totals show that a title, a row's number or the word "empty" was taken for layers.
//! Here nothing would, so there is one reading, and it must look like nothing but cups.

use unicode_segmentation::UnicodeSegmentation;

use super::layout::{self, CUP_SEPARATORS, Reading, is_empty_slot};
use super::written::{Source, Written};
use super::{Spec, cells, choice, color_names, pasted};
use crate::Error;
use crate::reason::reason;
use crate::water_sort::board::Board;

/// How a text tells its cups apart.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    /// Each cup is in brackets or follows its number.
    Marked,
    OneLine,
    /// A cup on each line, where a title or a note can stand too.
    Rows,
}

pub(super) fn layout(spec: &Spec, text: &str) -> Result<Board, Error> {
    let text = choice::tidied(text);
    let is_in_names = spec.knows_color_names && color_names::occur_in(&text);
    let form = if !pasted::is_in_rows(&text) {
        Form::Marked
    } else if text.trim().contains('\n') {
        Form::Rows
    } else {
        Form::OneLine
    };
    let cups = if form == Form::Marked || is_in_names {
        let cups = pasted::cups(&text, spec).map_err(|error| error.into_error(&text))?;
        cells::readings(&cups, spec).swap_remove(0)
    } else {
        layout::read_spaced_names(&text).map_or_else(|| layout::read(&text, spec.empty), Ok)?
    };
    let written = Written { spec, source: Source::Layout, cups: &cups };
    if form == Form::Rows && text.contains(CUP_SEPARATORS) {
        return Err(unclear(&written));
    }
    checked(&written, form)
}

pub(super) fn cup_strings(spec: &Spec, cups: &[&str]) -> Result<Board, Error> {
    let cups = cells::readings(cups, spec).swap_remove(0);
    checked(&Written { spec, source: Source::Strings, cups: &cups }, Form::OneLine)
}

fn checked(written: &Written, form: Form) -> Result<Board, Error> {
    written.check_size()?;
    let is_layer = |label: &&str| {
        !is_empty_slot(label) && Some(*label) != written.spec.empty && label.trim() != "?"
    };
    let cups: Reading =
        written.cups.iter().map(|cup| cup.iter().copied().filter(is_layer).collect()).collect();
    let is_clear = cups.len() > 1
        && !cups.iter().any(|cup| is_a_word(cup))
        && (form == Form::Marked || has_labels_of_one_sort(&cups, form))
        && (form != Form::Rows || !(has_title_or_note(&cups) || has_row_numbers(&cups)));
    if is_clear { written.board() } else { Err(unclear(written)) }
}

/// Whether a cup is the word for an empty one, or its letters spell a colour.
fn is_a_word(cup: &[&str]) -> bool {
    let word = cup.concat();
    word.eq_ignore_ascii_case("empty") || cup.len() > 1 && color_names::is_color(&word)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum LabelSort {
    Capital,
    Letter,
    Number,
    Emoji,
    Word,
}

impl LabelSort {
    /// `None` for punctuation, which is no label but a part of the text around the cups.
    fn of(label: &str) -> Option<Self> {
        let (first, last) = (label.chars().next()?, label.chars().next_back()?);
        let is_single = label.graphemes(true).nth(1).is_none();
        // From the arrows on, Unicode has symbols. Dashes, bullets and quotation marks come before.
        let is_emoji = !first.is_alphanumeric() && first >= '←' && !('、'..='〿').contains(&first);
        match first {
            _ if label.bytes().all(|byte| byte.is_ascii_digit()) => Some(Self::Number),
            _ if is_single && is_emoji => Some(Self::Emoji),
            _ if is_single && first.is_uppercase() => Some(Self::Capital),
            _ if is_single && first.is_alphanumeric() => Some(Self::Letter),
            _ => {
                let is_word = (first.is_alphanumeric() || first == '#') && !is_single;
                (is_word && !last.is_ascii_punctuation()).then_some(Self::Word)
            }
        }
    }
}

/// People keep to one sort of label. On one line, where no title can stand, they may go on from
/// digits to letters. Words that each have a cup to themselves are more likely whole cups.
fn has_labels_of_one_sort(cups: &Reading, form: Form) -> bool {
    let sort = |label: &&str| match LabelSort::of(label) {
        Some(LabelSort::Capital | LabelSort::Number) if form == Form::OneLine => {
            Some(LabelSort::Letter)
        }
        sort => sort,
    };
    let mut sorts = cups.iter().flatten().map(sort);
    sorts.next().is_none_or(|first| {
        let are_whole_cups = first == Some(LabelSort::Word) && cups.iter().all(|cup| cup.len() < 2);
        first.is_some() && !are_whole_cups && sorts.all(|sort| sort == first)
    })
}

/// Whether the first or the last row has several labels, none of which is in another row.
fn has_title_or_note(cups: &Reading) -> bool {
    [cups.split_first(), cups.split_last()].into_iter().flatten().any(|(row, others)| {
        let is_elsewhere = |label| others.iter().any(|cup| cup.contains(label));
        row.iter().any(|label| *label != row[0]) && !row.iter().any(is_elsewhere)
    })
}

fn has_row_numbers(cups: &Reading) -> bool {
    let number = |cup: &Vec<&str>| cup.first()?.parse::<usize>().ok();
    [0, 1].iter().any(|first| cups.iter().zip(*first..).all(|(cup, row)| number(cup) == Some(row)))
}

fn unclear(written: &Written) -> Error {
    let detail = "The colours do not fill whole cups. This goal allows that, but then counting cannot \
                  tell layers from other text, and some of this may be other text. Write only the \
                  cups, on one line and with one sort of label, like ABAB/BA/-. Or give `cups`, a \
                  list of layers for each.";
    Error::invalid(written.field(&[]), detail).because(reason!(
        "unclear_text",
        "Some of this text may not be layers. Write only the cups, on one line, like ABAB/BA/-."
    ))
}
