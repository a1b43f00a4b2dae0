//! Water sort: a [`View`] of the board, and from that its figure, its words and its terminal lines.

mod cups;
mod fruit;
mod goal;
mod palette;
mod signs;
mod terminal;
mod view;
mod words;

use maud::html;
use pourhouse_core::Play;
use pourhouse_core::water_sort::{Board, Cup, Goal, Pour, Rules};
use serde::Deserialize;
use utoipa::IntoParams;

pub use self::fruit::fruit_paths;
use self::palette::Look;
pub(crate) use self::palette::colours_and_marks;
use self::view::View;
use super::figure::{FAINT, Figure};
use super::words::shortened;
use super::{Drawn, Medium, Picture};
use crate::language::{Language, say};

/// The signs of a special cup take as many bytes as this many layers.
const PIECES_IN_SIGNS: usize = 12;
/// How many tags that allows for.
const TAGS_IN_SIGNS: usize = 3;
/// The pieces for one more tag under a cup, or one sign of the goal.
const PIECES_IN_A_TAG: usize = 5;

#[derive(Default, Deserialize, IntoParams)]
pub(crate) struct Options {
    /// Shows the colours of hidden layers. Without it, nothing in a drawing depends on them.
    /// On a sheet it is true by default, because paper cannot uncover a layer.
    show_hidden: Option<bool>,
}

impl Picture<Pour> for View {
    fn figure(&self, last: Option<&Pour>, medium: Medium, language: Language) -> Figure {
        let cups = cups::figure(self, last, medium, language);
        match goal::signs(self, cups.width, language) {
            Some(signs) => Figure::stack(vec![signs, cups], 4),
            None => cups,
        }
    }

    /// An emoji takes a fifth of the bytes of its fruit's paths.
    fn economize(&mut self) {
        self.looks.iter_mut().for_each(|look| look.fruit = None);
    }

    /// Names the labels that are neither a fruit nor their own mark.
    fn legend(&self, width: i32) -> Option<Figure> {
        const ENTRY: (i32, i32) = (150, 28);
        let entry = |look: &Look| {
            let name = look.name();
            // Letters outside ASCII may be twice as wide.
            let name = shortened(&name, if name.is_ascii() { 13 } else { 8 });
            let shapes = html! {
                circle cx="14" cy="14" r="13.5" fill=(look.hex()) stroke=(FAINT) stroke-width=".5" {}
                circle cx="14" cy="14" r="9" fill="#fff" {}
                text x="14" y="18" font-size="12" font-weight="700" { (look.mark) }
                text x="34" y="18" text-anchor="start" { (name) }
            };
            Figure { width: ENTRY.0, height: ENTRY.1, shapes }
        };
        let is_puzzling = |look: &&Look| look.flavour.is_none() && look.mark != look.label;
        let entries: Vec<Figure> = self.looks.iter().filter(is_puzzling).map(entry).collect();
        let columns = (width / (ENTRY.0 + 4)).max(1) as usize;
        (!entries.is_empty()).then(|| Figure::grid(entries, columns, 4))
    }

    fn notes(&self, language: Language) -> Vec<String> {
        words::notes(self, language)
    }

    fn task(&self, language: Language) -> String {
        words::task(self, language)
    }

    fn in_words(&self, language: Language) -> String {
        words::position(self, language)
    }

    fn in_terminal(&self, language: Language) -> String {
        terminal::board(self, language)
    }
}

/// A board by itself, as on a terminal.
impl Picture<Pour> for Board {
    fn figure(&self, last: Option<&Pour>, medium: Medium, language: Language) -> Figure {
        View::of(self).figure(last, medium, language)
    }

    fn task(&self, language: Language) -> String {
        View::of(self).task(language)
    }

    fn in_words(&self, language: Language) -> String {
        View::of(self).in_words(language)
    }

    fn in_terminal(&self, language: Language) -> String {
        View::of(self).in_terminal(language)
    }
}

impl Drawn for Board {
    const PIECES: &str = "cups and layers";
    const MAX_PIECES: usize = 10_000;
    const FIGURE_SHOWS_GOAL: bool = true;

    type Options = Options;

    fn title(language: Language) -> String {
        say!(language, "water-sort-title")
    }

    fn pieces(&self) -> usize {
        let pieces = |cup: &Cup| {
            let more_tags = signs::tags(cup.rule()).skip(TAGS_IN_SIGNS).count();
            let signs = usize::from(!cup.is_plain()) * PIECES_IN_SIGNS;
            1 + cup.layers().len() + signs + more_tags * PIECES_IN_A_TAG
        };
        self.cups().iter().map(pieces).sum::<usize>() + self.goal_colors().count() * PIECES_IN_A_TAG
    }

    fn in_game(
        &self,
        play: &Play<Self>,
        options: &Options,
        medium: Medium,
    ) -> Box<dyn Picture<Pour>> {
        Box::new(View::in_game(self, play, options.show_hidden.unwrap_or(medium == Medium::Paper)))
    }

    fn instructions(&self, language: Language) -> String {
        let goal = match self.goal() {
            Goal::Full => "full",
            Goal::Unmixed => "unmixed",
            _ => "named",
        };
        say!(language, "water-sort-instructions", rules = words::keyword(self.rules()), goal = goal)
    }

    fn key_note(language: Language) -> String {
        say!(language, "water-sort-key-note")
    }

    fn move_width(&self) -> usize {
        20
    }

    fn caption(&self, last: &Pour, language: Language) -> String {
        let (from, to) = (last.from + 1, last.to + 1);
        if self.rules() == Rules::Ball {
            say!(language, "move-ball", from = from, to = to)
        } else {
            say!(language, "pour-cup", from = from, to = to)
        }
    }

    fn key_entry(&self, last: &Pour, _: Language) -> String {
        format!("{} → {}", last.from + 1, last.to + 1)
    }
}
