//! The answer key. Heights are in millimetres, as in [`space`].

use maud::{Markup, PreEscaped, html};

use super::space::{self, Block, lines};
use super::{Exercise, Origin, Sheet};
use crate::draw::words::{columns, distinct, legible};
use crate::language::say;

/// The width of a side, and of the widest column of moves, in widths of a digit.
const SIDE: usize = 90;
const WIDEST_COLUMN: usize = 44;
const LETTERS_IN_THE_WIDEST: usize = 53;
/// The heading above a pupil's answers.
const HEADING: usize = 10;
/// An answer's padding and the first line of its heading.
const FRAME: usize = 11;
/// The most lines of moves that stand together. They fit below the key's introduction.
const MOST_LINES: usize = 36;

/// What stands on each side. A pupil's answers stay together if they fit one.
pub(super) fn sides(sheet: &Sheet, set: &str) -> Vec<Markup> {
    let (introduction, most) = (introduction(sheet, set), space::PAGE.1);
    let heading = if sheet.pages.len() > 1 { HEADING } else { 0 };
    let mut first_room = most.saturating_sub(introduction.height);
    let mut blocks = vec![introduction];
    for (pupil, page) in (1..).zip(&sheet.pages) {
        let answers = (1..).zip(page).flat_map(|(number, one)| answer(number, one, sheet));
        let groups = space::stacked(answers, first_room.saturating_sub(heading), most - heading);
        let name = say!(sheet.language, "sheet-number", number = pupil);
        blocks.extend(groups.into_iter().map(|group| Block {
            height: heading + group.height,
            markup: html! { @if heading > 0 { h2.sheet { (name) } } (group.markup) },
        }));
        first_room = most;
    }
    space::stacked(blocks, most, most).into_iter().map(|side| side.markup).collect()
}

fn introduction(sheet: &Sheet, set: &str) -> Block {
    let language = sheet.language;
    let notes = distinct(sheet.exercises().map(|one| &*one.key_note)).into_iter().map(String::from);
    let text = language
        .paragraph([say!(language, "key-introduction", set = set)].into_iter().chain(notes));
    let source = |origin: &Origin| 7 + 5 * (1 + lines(&origin.query, 50));
    Block {
        height: space::HEADER
            + 4
            + lines(&text, 85) * 21 / 4
            + sheet.origin.as_ref().map_or(0, source),
        markup: html! {
            header { h1 { (say!(language, "key-title", kind = &*sheet.title)) } }
            p { (text) }
            @if let Some(Origin { code, folder, query }) = &sheet.origin {
                @let code = html! { b { bdi { (legible(code)) } } }.0;
                @let address = html! { a href={ "?" (query) } { (folder) "sheet?" (query) } }.0;
                p.source {
                    (PreEscaped(say!(language, "key-source", code = code, address = address)))
                    br; (say!(language, "key-addresses"))
                }
            }
        },
    }
}

/// One block, or several for a long answer.
fn answer(number: usize, exercise: &Exercise, sheet: &Sheet) -> Vec<Block> {
    let entries = exercise.answer.as_ref().map_or(&[][..], |answer| &answer.entries);
    let longest = entries.iter().map(|entry| columns(entry)).max().unwrap_or(0);
    // With room for the move's number. Letters and commas are narrower than digits.
    let column = ((longest * 3 / 4).max(7) + 6).min(WIDEST_COLUMN);
    let across = SIDE / column;
    let lines_each = longest.div_ceil(LETTERS_IN_THE_WIDEST).max(1);
    let lines_down = |entries: &[String]| {
        let all: usize = entries.iter().map(|entry| lines(entry, LETTERS_IN_THE_WIDEST)).sum();
        // An entry is never split, so columns may be uneven.
        all.div_ceil(across) + lines_each - 1
    };
    let reason = exercise.answer.as_ref().err().map(|reason| legible(reason));
    let again =
        sheet.origin.as_ref().map(|origin| format!("{}generate?{}", origin.folder, exercise.query));
    let bare = FRAME
        + 5 * lines(&exercise.key_heading, 75).saturating_sub(1)
        + reason.as_ref().map_or(0, |reason| 4 + lines(reason, 85) * 21 / 4)
        + again.as_ref().map_or(0, |address| 4 * lines(address, 115));
    let verdict = match reason {
        Some(_) => say!(sheet.language, "key-impossible"),
        None => say!(sheet.language, "key-length", moves = entries.len()),
    };
    let at_once = across * (MOST_LINES / lines_each).max(1);
    let block = |moves: std::ops::Range<usize>| Block {
        height: bare + (lines_down(&entries[moves.clone()]) * 9).div_ceil(2),
        markup: html! {
            article {
                h2 {
                    span.number { (number) } " " (exercise.key_heading)
                    small { (verdict) }
                }
                @if let Some(reason) = &reason { p { (reason) } }
                ol start=(moves.start + 1) style={ "columns:" (column) "ch " (across) } {
                    @for entry in &entries[moves] { li { (entry) } }
                }
                @if let Some(address) = &again { a.again href={ "generate?" (exercise.query) } { (address) } }
            }
        },
    };
    let starts = (0..entries.len().max(1)).step_by(at_once);
    starts.map(|start| block(start..entries.len().min(start + at_once))).collect()
}
