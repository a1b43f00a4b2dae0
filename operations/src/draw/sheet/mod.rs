//! A worksheet: a page of puzzles for each pupil, and then the answer key. Only the key has a code
//! or an address.

mod exercise;
mod space;

use maud::{DOCTYPE, Markup, PreEscaped, html};

pub(crate) use self::exercise::Exercise;
use self::space::Columns;
use super::words::{counted, joined, legible};

/// A longer answer may run on to the next page, rather than leave much of this one blank.
const MOST_MOVES_KEPT_TOGETHER: usize = 60;
/// In widths of a digit. Two such columns still fit A4.
const WIDEST_KEY_COLUMN: usize = 44;
const MAY_BE_IMPOSSIBLE: &str = "A puzzle may be impossible. If it is, say why.";

pub(crate) struct Sheet {
    pub(crate) title: &'static str,
    /// Each pupil's exercises.
    pub(crate) pages: Vec<Vec<Exercise>>,
    /// Where generated puzzles come from.
    pub(crate) origin: Option<Origin>,
}

pub(crate) struct Origin {
    pub(crate) code: String,
    /// The path of the kind's routes, such as `/v1/jugs/`.
    pub(crate) folder: String,
    /// The query string that makes the sheet again.
    pub(crate) query: String,
}

impl Sheet {
    /// Whether each pupil's puzzles fit one side of paper.
    pub(crate) fn fits(&self) -> bool {
        self.pages.iter().all(|page| space::fits(page, &instructions(page, false)))
    }

    /// How many would fit one side if all were like the smallest on the first page.
    pub(crate) fn most_on_a_page(&self) -> usize {
        space::most_that_fit(&self.pages[0], &instructions(&self.pages[0], false))
    }

    pub(crate) fn html(&self, with_key: bool) -> String {
        // Stars and room would tell which puzzle is the impossible one, so then none has its own.
        let exercises = || self.pages.iter().flatten();
        let common_room = exercises().any(|one| one.answer.is_err());
        let common_room = exercises().map(Exercise::room).max().filter(|_| common_room);
        let page = html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { (self.title) }
                    style { (PreEscaped(include_str!("sheet.css"))) }
                }
                body {
                    @for (number, page) in (1..).zip(&self.pages) { (self.page(number, page, common_room)) }
                    @if with_key { (self.key()) }
                }
            }
        };
        page.into_string()
    }

    fn page(&self, number: usize, page: &[Exercise], common_room: Option<usize>) -> Markup {
        let columns = Columns::of(page);
        html! {
            section {
                header {
                    h1 { (self.title) @if self.pages.len() > 1 { " " small { "Sheet " (number) } } }
                    span.blank { "Name" } span.blank.short { "Date" }
                }
                p { (instructions(page, common_room.is_some())) }
                div.puzzles.wide[columns == Columns::One] {
                    @for (number, exercise) in (1..).zip(page) {
                        (question(number, exercise, columns, common_room))
                    }
                }
            }
        }
    }

    fn key(&self) -> Markup {
        let notes = distinct(self.pages.iter().flatten().map(|one| &*one.key_note));
        html! {
            section.key {
                header { h1 { (self.title) ": answer key" } }
                p { "These are shortest answers; there may be others. " (joined(notes, " ")) }
                @if let Some(Origin { code, folder, query }) = &self.origin {
                    p.source {
                        "Code " b { bdi { (legible(code)) } } ". To make this sheet again, ask Pourhouse for "
                        a href={ "?" (query) } { (folder) "sheet?" (query) }
                        br; "The address under an answer gives that puzzle again."
                    }
                }
                @for (number, page) in (1..).zip(&self.pages) {
                    div.pupil[self.pages.len() > 1] {
                        @if self.pages.len() > 1 { h2.sheet { "Sheet " (number) } }
                        @for (number, exercise) in (1..).zip(page) { (self.answer(number, exercise)) }
                    }
                }
            }
        }
    }

    fn answer(&self, number: usize, exercise: &Exercise) -> Markup {
        let entries = exercise.answer.as_ref().map_or(&[][..], |answer| &answer.entries);
        let longest = entries.iter().map(|entry| entry.chars().count()).max().unwrap_or(0);
        // In widths of a digit, with room for the move's number. Letters and commas are narrower.
        let column = ((longest * 3 / 4).max(7) + 6).min(WIDEST_KEY_COLUMN);
        html! {
            article.long[entries.len() > MOST_MOVES_KEPT_TOGETHER] {
                h2 {
                    span.number { (number) } " " (exercise.key_heading)
                    small { @if exercise.answer.is_ok() { (counted(entries.len(), "move")) } @else { "Impossible" } }
                }
                @if let Err(reason) = &exercise.answer { p { (legible(reason)) } }
                ol style={ "columns:" (column) "ch" } { @for entry in entries { li { (entry) } } }
                @if let Some(Origin { folder, .. }) = &self.origin {
                    a.again href={ "generate?" (exercise.query) } { (folder) "generate?" (exercise.query) }
                }
            }
        }
    }
}

fn question(number: usize, one: &Exercise, columns: Columns, common_room: Option<usize>) -> Markup {
    let (across, down) = columns.blanks(one, common_room.unwrap_or(one.room()));
    let limits = one.answer.as_ref().ok().filter(|_| common_room.is_none()).map(|one| one.limits);
    html! {
        article {
            h2 { span.number { (number) } " " (one.task) }
            (one.figure.svg(&format!("Puzzle {number}"), &one.in_words))
            @if !one.notes.is_empty() { p { (one.notes) } }
            div.lines style={ "--across:" (across) } aria-hidden="true" { @for _ in 0..across * down { hr; } }
            footer {
                span {
                    @if let Some(limits) = limits {
                        "★★★ up to " (counted(limits.three, "move")) " · ★★ up to " (limits.two)
                    }
                }
                span.blank.short { "Moves" }
            }
        }
    }
}

fn instructions(page: &[Exercise], may_be_impossible: bool) -> String {
    let warning = may_be_impossible.then_some(MAY_BE_IMPOSSIBLE);
    joined(distinct(page.iter().map(|one| one.instructions).chain(warning)), " ")
}

fn distinct<'a>(texts: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut kept = Vec::new();
    for text in texts {
        if !kept.contains(&text) {
            kept.push(text);
        }
    }
    kept
}
