//! Water sort: a [`View`] of the board, and from that its figure, its words and its terminal lines.

mod cups;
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

use self::palette::Look;
pub(crate) use self::palette::colours_and_marks;
use self::view::View;
use super::figure::{FAINT, Figure};
use super::words::shortened;
use super::{Drawn, Medium, Picture};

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
    fn figure(&self, last: Option<&Pour>, medium: Medium) -> Figure {
        let cups = cups::figure(self, last, medium);
        match goal::signs(self, cups.width) {
            Some(signs) => Figure::stack(vec![signs, cups], 4),
            None => cups,
        }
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

    fn notes(&self) -> Vec<String> {
        words::notes(self)
    }

    fn task(&self) -> String {
        words::task(self)
    }

    fn in_words(&self) -> String {
        words::position(self)
    }

    fn in_terminal(&self) -> String {
        terminal::board(self)
    }
}

/// A board by itself, as on a terminal.
impl Picture<Pour> for Board {
    fn figure(&self, last: Option<&Pour>, medium: Medium) -> Figure {
        View::of(self).figure(last, medium)
    }

    fn task(&self) -> String {
        View::of(self).task()
    }

    fn in_words(&self) -> String {
        View::of(self).in_words()
    }

    fn in_terminal(&self) -> String {
        View::of(self).in_terminal()
    }
}

impl Drawn for Board {
    const TITLE: &str = "Water sort";
    const PIECES: &str = "cups and layers";
    const MAX_PIECES: usize = 10_000;
    const KEY_NOTE: &str = "“1 → 3” is from cup 1 to cup 3.";

    type Options = Options;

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

    fn instructions(&self) -> String {
        let one_move = match self.rules() {
            Rules::Ball => {
                "In one move you take the top ball of a cup and put it into an empty cup, or onto a \
                 ball of the same flavour in a cup that has room."
            }
            Rules::WholeRun => {
                "In one move you pour the top flavour of a cup into an empty cup, or onto the same \
                 flavour. All of it that lies together on top goes, so there must be room for it all."
            }
            _ => {
                "In one move you pour the top flavour of a cup into an empty cup, or onto the same \
                 flavour. All of it that lies together on top goes, as far as there is room."
            }
        };
        let goal = match self.goal() {
            Goal::Full => "Make every cup either empty or full of one flavour",
            Goal::Unmixed => "Leave no cup with more than one flavour",
            _ => "A cup is complete when it is full of one flavour. Complete the cups asked for",
        };
        format!(
            "{one_move} {goal}, in as few moves as you can. Write a move from cup 1 to cup 3 as \
             1 → 3."
        )
    }

    fn move_width(&self) -> usize {
        20
    }

    fn caption(&self, last: &Pour) -> String {
        let (from, to) = (last.from + 1, last.to + 1);
        if self.rules() == Rules::Ball {
            format!("Move a ball from cup {from} to cup {to}")
        } else {
            format!("Pour cup {from} into cup {to}")
        }
    }

    fn key_entry(&self, last: &Pour) -> String {
        format!("{} → {}", last.from + 1, last.to + 1)
    }
}
