//! Pictures of positions, and printable sheets. Each kind implements [`Picture`] and [`Drawn`];
//! the rest is written once.
//!
//! The SVG has no ids, classes or style sheets, so any number of drawings can stand in one page.
//! Coordinates are whole numbers, so every machine writes the same bytes.

mod card;
mod figure;
mod graph;
mod hypercups;
mod jugs;
mod sheet;
mod story;
mod water_sort;
mod words;

use pourhouse_core::{Play, Puzzle};
use serde::de::DeserializeOwned;
use utoipa::IntoParams;

pub use self::card::link_description;
pub(crate) use self::card::{Achievement, Card, Place};
use self::figure::Figure;
pub(crate) use self::graph::{graph_card, graph_svg};
pub(crate) use self::sheet::{Exercise, Origin, Sheet};
pub(crate) use self::story::{MAX_STEPS, Story};
pub(crate) use self::water_sort::colours_and_marks;
pub use self::water_sort::fruit_paths;
use crate::language::Language;

/// Where a picture will be seen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Medium {
    Screen,
    /// Perhaps without colour.
    Paper,
}

/// One position as people see it. In pictures and their words, cups count from 1.
pub(crate) trait Picture<Move> {
    /// The position, marking the move that led to it.
    fn figure(&self, last: Option<&Move>, medium: Medium, language: Language) -> Figure;

    /// Makes its figure take few bytes, for a drawing of very many steps.
    fn economize(&mut self) {}

    /// What the marks in the figure stand for, if that needs saying.
    fn legend(&self, _width: i32) -> Option<Figure> {
        None
    }

    /// A sentence for each rule that this puzzle adds to those of its kind.
    fn notes(&self, _language: Language) -> Vec<String> {
        Vec::new()
    }

    /// What is wanted, as a sentence.
    fn task(&self, language: Language) -> String;

    /// The position in words, for someone who cannot see the figure.
    fn in_words(&self, language: Language) -> String;

    /// The position as lines for a terminal.
    fn in_terminal(&self, language: Language) -> String {
        format!("{}\n{}", self.in_words(language), self.task(language))
    }
}

/// A puzzle that can be shown to people, by itself or as a game.
pub(crate) trait Drawn: Puzzle + Picture<Self::Move> {
    /// What [`Drawn::pieces`] counts, and the most of them in one drawing.
    const PIECES: &str;
    const MAX_PIECES: usize;
    /// Whether its figure can do without the task, as on a card.
    const FIGURE_SHOWS_GOAL: bool = false;

    /// The parameters that its drawings add.
    type Options: Default + DeserializeOwned + IntoParams;

    /// The name of the kind.
    fn title(language: Language) -> String;

    /// How many things one picture shows.
    fn pieces(&self) -> usize;

    /// This position of `play`, for a kind whose pictures depend on what the player has seen.
    fn in_game(
        &self,
        _play: &Play<Self>,
        _options: &Self::Options,
        _medium: Medium,
    ) -> Box<dyn Picture<Self::Move>> {
        Box::new(self.clone())
    }

    /// The rules, for someone who has never seen the puzzle.
    fn instructions(&self, language: Language) -> String;

    /// How to read an answer key.
    fn key_note(language: Language) -> String;

    /// The task as it heads an answer, where there is no figure.
    fn key_heading(&self, language: Language) -> String {
        self.task(language)
    }

    /// The millimetres that a pupil needs to write one move, with its number.
    fn move_width(&self) -> usize;

    /// The move that led to this position.
    fn caption(&self, last: &Self::Move, language: Language) -> String;

    /// The same as it stands in an answer key.
    fn key_entry(&self, last: &Self::Move, language: Language) -> String;
}
