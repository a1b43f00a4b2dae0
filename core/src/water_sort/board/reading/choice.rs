//! Tries the readings of a spec, the likeliest first, until one is a board.

use super::layout::{self, LINE_ENDS, Reading};
use super::written::{Source, Written};
use super::{
    Spec, cells, color_names, diagnosis, goal, loose, pasted, several, special_cups, tabs,
};
use crate::reason::reason;
use crate::water_sort::board::{Board, MAX_CUPS};
use crate::{Error, Reason};

/// A longer layout is only read plainly, which bounds the work of reading.
pub(super) const MOST_PASTED_BYTES: usize = 64 << 10;
const MOST_TITLE_LINES: usize = 4;

impl Board {
    /// Checks a board, or says which field is at fault and how to mend it.
    pub fn new(spec: &Spec) -> Result<Self, Error> {
        goal::check(spec)?;
        let board = match Self::without_special_cups(spec) {
            Err(refusal) if spec.has_loose_goal() && !is_no_single_board(&refusal) => {
                Self::without_special_cups(&Spec { takes_any_totals: true, ..spec.clone() })
            }
            board => board,
        };
        goal::apply(spec, special_cups::apply(spec, board?)?)
    }

    fn without_special_cups(spec: &Spec) -> Result<Self, Error> {
        match (&spec.cups, &spec.cup_strings, spec.layout) {
            (Some(cups), None, None) => {
                first_board(spec, Source::Lists, std::slice::from_ref(cups))
            }
            (None, Some(cups), None) => cup_strings(spec, cups),
            (None, None, Some(text)) if text.len() > MOST_PASTED_BYTES => plain_layout(spec, text)
                .map_err(|refusal| other_format(&text[..text.floor_char_boundary(1024)], refusal)),
            (None, None, Some(text)) if spec.takes_any_totals => loose::layout(spec, text),
            // Unknown layers would make up for brackets and comments that were taken for colours,
            // and would make each row of a board a board by itself.
            (None, None, Some(text)) if spec.takes_unknown => pasted_layout(spec, text),
            (None, None, Some(text)) => one_layout(spec, text),
            (None, None, None) => {
                let detail = "The board is missing. Give `cups`, a list of layers for each cup, \
                              or `layout`, such as \"ABAB/BABA/-/-\".";
                Err(Error::invalid("cups", detail).because(Reason::no_cups()))
            }
            (.., Some(_)) => Err(Error::conflict("layout", "Give `cups` or `layout`, not both.")),
            _ => Err(Error::conflict("cups", "Give the cups as lists or as strings, not both.")),
        }
    }
}

/// Whether the text is known to hold something besides one board, whatever the goal.
fn is_no_single_board(refusal: &Error) -> bool {
    let code = refusal.reason().map_or("", |reason| reason.code);
    ["several_boards", "other_format"].contains(&code)
}

/// The first reading that is a board, or else the refusal of the first, which is the likeliest.
fn first_board(spec: &Spec, source: Source, readings: &[Reading]) -> Result<Board, Error> {
    let written = |cups| Written { spec, source, cups };
    if spec.takes_any_totals {
        return written(&readings[0]).board();
    }
    written(&readings[0]).board().or_else(|refusal| {
        let others = readings[1..].iter().filter_map(|cups| written(cups).board().ok());
        let in_short_cups = readings.iter().filter_map(|cups| written(cups).board_in_short_cups());
        others.chain(in_short_cups).next().ok_or(refusal)
    })
}

fn cup_strings(spec: &Spec, cups: &[&str]) -> Result<Board, Error> {
    // The letters of ["red", "blue", "red", …] would add up, and pass for a board.
    let hides_layers = cups.iter().any(|cup| cup.len() > 1 && cup.contains('?'));
    if cups.len() <= MAX_CUPS && !hides_layers && layout::repeat_like_layers(cups) {
        let detail = "Each string in `cups` is a whole cup, but these repeat like layers. \
                      Give a list of layers for each cup.";
        return Err(Error::invalid("cups", detail).because(layout::cups_like_layers()));
    }
    if spec.takes_any_totals {
        return loose::cup_strings(spec, cups);
    }
    first_board(spec, Source::Strings, &cells::readings(cups, spec))
}

fn one_layout(spec: &Spec, text: &str) -> Result<Board, Error> {
    let read = |text: &str| {
        if spec.knows_color_names && color_names::occur_in(text) {
            return pasted_layout(spec, text)
                .or_else(|error| plain_layout(spec, text).or(Err(error)));
        }
        plain_layout(spec, text).or_else(|_| pasted_layout(spec, text))
    };
    let whole = read(text);
    if text.trim().contains(LINE_ENDS)
        && let Some(count) = several::count(text, whole.as_ref().ok(), |part| read(part).ok())
    {
        let detail = format!(
            "The layout holds several boards: each of its {count} lines or blocks is one by itself. \
             Give one at a time. If they are rows of one board, put all of its cups on one line."
        );
        return Err(Error::invalid("layout", detail).because(reason!(
            "several_boards",
            "The text holds several boards: each of its {count} lines or blocks is one by itself. \
             Give one at a time.",
            count = count,
        )));
    }
    whole
}

pub(super) fn plain_layout(spec: &Spec, text: &str) -> Result<Board, Error> {
    let text = &*tabs::with_blanks_marked(text);
    let board = |cups: Reading| Written { spec, source: Source::Layout, cups: &cups }.board();
    let split_at_spaces_too = || board(layout::read(text, spec.empty)?);
    match layout::read_spaced_names(text) {
        Some(cups) => board(cups).or_else(|error| split_at_spaces_too().or(Err(error))),
        None => split_at_spaces_too(),
    }
}

/// A pasted text without its comments, and with a spreadsheet's blank cells marked.
pub(super) fn tidied(text: &str) -> String {
    let text = pasted::without_comments(text);
    if pasted::is_in_rows(&text) { tabs::with_blanks_marked(&text).into_owned() } else { text }
}

fn pasted_layout(spec: &Spec, text: &str) -> Result<Board, Error> {
    let text = tidied(text);
    let cups = pasted::cups(&text, spec).map_err(|error| error.into_error(&text));
    cups.and_then(|cups| first_board(spec, Source::Layout, &cells::readings(&cups, spec))).map_err(
        |refusal| title_refusal(spec, &text).unwrap_or_else(|| other_format(&text, refusal)),
    )
}

fn other_format(text: &str, refusal: Error) -> Error {
    pasted::other_format(text).unwrap_or(refusal)
}

/// Names the first lines, if the colours under them fill whole cups and with them do not. They are
/// not skipped, because they might as well be cups that were mistyped.
fn title_refusal(spec: &Spec, text: &str) -> Option<Error> {
    let is_balanced = |text: &str| {
        let readings = pasted::cups(text, spec).map(|cups| cells::readings(&cups, spec));
        readings.is_ok_and(|readings| {
            readings.iter().any(|cups| Written { spec, source: Source::Layout, cups }.is_balanced())
        })
    };
    if is_balanced(text) {
        return None;
    }
    let (mut rest, mut titles) = (text, Vec::new());
    for (index, line) in text.split_inclusive('\n').enumerate() {
        rest = &rest[line.len()..];
        if line.trim().is_empty() {
            continue;
        }
        titles.push((index, line));
        if is_balanced(rest) {
            return Some(diagnosis::title(&titles));
        }
        if titles.len() == MOST_TITLE_LINES {
            break;
        }
    }
    None
}
