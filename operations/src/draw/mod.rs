//! Pictures of positions, and printable sheets. Each kind implements [`Drawn`]; the rest is
//! written once.
//!
//! The SVG has no ids, classes or style sheets, so any number of drawings can stand in one page.
//! Coordinates are whole numbers, so every machine writes the same bytes.

mod figure;
mod hypercups;
mod jugs;
mod palette;
mod sheet;
mod story;
mod terminal;
mod water_sort;
mod words;

use pourhouse_core::Puzzle;

use self::figure::Figure;
pub(crate) use self::sheet::{Exercise, Sheet};
pub(crate) use self::story::{MAX_STEPS, Story};

/// Where a picture will be seen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Medium {
    Screen,
    /// Perhaps without colour.
    Paper,
}

/// A puzzle that can be shown to people. In pictures and their words, cups count from 1.
pub(crate) trait Drawn: Puzzle {
    const TITLE: &str;
    /// What [`Drawn::pieces`] counts, and the most of them in one drawing.
    const PIECES: &str;
    const MAX_PIECES: usize;
    /// How to read an answer key.
    const KEY_NOTE: &str;

    /// How many things one picture shows.
    fn pieces(&self) -> usize;

    /// The position, marking the move that led to it.
    fn figure(&self, last: Option<&Self::Move>, medium: Medium) -> Figure;

    /// What the marks in the figure stand for, if that needs saying.
    fn legend(&self, _width: i32) -> Option<Figure> {
        None
    }

    /// The rules, for someone who has never seen the puzzle.
    fn instructions(&self) -> &'static str;

    /// What is wanted, as a sentence.
    fn task(&self) -> String;

    /// The task as it heads an answer, where there is no figure.
    fn key_heading(&self) -> String {
        self.task()
    }

    /// The position in words, for someone who cannot see the figure.
    fn in_words(&self) -> String;

    /// The position as lines for a terminal.
    fn in_terminal(&self) -> String {
        self.task()
    }

    /// The move that led to this position.
    fn caption(&self, last: &Self::Move) -> String;

    /// The same as it stands in an answer key.
    fn key_entry(&self, last: &Self::Move) -> String;
}
