//! One pupil's puzzles, with room to write.

use std::ops::Range;

use maud::{Markup, html};

use super::Exercise;
use super::space::{self, BLANK, Block, Columns};
use crate::draw::words::distinct;
use crate::language::{Language, say};

pub(super) fn instructions(
    page: &[Exercise],
    may_be_impossible: bool,
    language: Language,
) -> String {
    let warning = may_be_impossible.then(|| say!(language, "may-be-impossible"));
    let rules = distinct(page.iter().map(|one| &*one.instructions));
    language.paragraph(rules.into_iter().map(String::from).chain(warning))
}

/// What stands below the header on each side. `common_room` is the moves that all have blanks for.
pub(super) fn sides(
    page: &[Exercise],
    common_room: Option<usize>,
    language: Language,
) -> Vec<Markup> {
    let instructions = instructions(page, common_room.is_some(), language);
    let most = space::height_below(&instructions);
    let moves = |one: &Exercise| common_room.unwrap_or(one.room());
    let is_too_tall = |one| Columns::Two.height(one, moves(one)) > most;
    let columns = if page.iter().any(is_too_tall) { Columns::One } else { Columns::of(page) };

    let mut frames = Vec::new();
    for (number, exercise) in (1..).zip(page) {
        let (across, down) = columns.blanks(exercise, moves(exercise));
        let has_stars = common_room.is_none();
        let question = Question { number, exercise, across, has_stars, language };
        let (whole, continued) = (columns.height(exercise, 0), columns.height_of_frame(exercise));
        let mut start = 0;
        while start < down {
            let bare = if start == 0 { whole } else { continued };
            let rows = start..down.min(start + (most.saturating_sub(bare) / BLANK).max(1));
            start = rows.end;
            frames.push(Block { height: bare + BLANK * rows.len(), markup: question.frame(rows) });
        }
    }
    let rows = frames.chunks(columns as usize).map(|row| Block {
        height: row.iter().map(|frame| frame.height).max().unwrap_or(0),
        markup: html! { @for frame in row { (frame.markup) } },
    });
    let side = |rows: Block| {
        html! { p { (instructions) } div.puzzles.wide[columns == Columns::One] { (rows.markup) } }
    };
    space::stacked(rows, most, most).into_iter().map(side).collect()
}

struct Question<'a> {
    number: usize,
    exercise: &'a Exercise,
    /// How many blanks stand in a row.
    across: usize,
    has_stars: bool,
    language: Language,
}

impl Question<'_> {
    fn frame(&self, rows: Range<usize>) -> Markup {
        let Self { number, exercise, across, language, .. } = *self;
        let limits = exercise.answer.as_ref().ok().filter(|_| self.has_stars).map(|one| one.limits);
        html! {
            article {
                h2 {
                    span.number { (number) } " " (exercise.task)
                    @if rows.start > 0 { small { (say!(language, "continued")) } }
                }
                @if rows.start == 0 {
                    @let title = say!(language, "puzzle-number", number = number);
                    (exercise.figure.svg(&title, &exercise.in_words, language))
                    @if !exercise.notes.is_empty() { p { (exercise.notes) } }
                }
                div.lines style={ "--across:" (across) ";--before:" (across * rows.start) } aria-hidden="true" {
                    @for _ in 0..across * rows.len() { hr; }
                }
                footer {
                    span {
                        @if let Some(limits) = limits {
                            (say!(language, "star-limits", three = limits.three, two = limits.two))
                        }
                    }
                    span.blank.short { (say!(language, "moves-made")) }
                }
            }
        }
    }
}
