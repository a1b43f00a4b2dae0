//! A worksheet: each pupil's puzzles, and then the answer key. Only the key has a code or an address.
//!
//! It is cut into sides of paper here. A browser that did so could give them no heading, and Safari
//! no margins.

mod exercise;
mod key;
mod questions;
mod space;

use maud::{DOCTYPE, Markup, PreEscaped, html};
use pourhouse_core::Code;

pub(crate) use self::exercise::Exercise;
use self::questions::instructions;
use crate::language::{Language, say};

pub(crate) struct Sheet {
    pub(crate) title: String,
    pub(crate) language: Language,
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
        self.pages.iter().all(|page| space::fits(page, &instructions(page, false, self.language)))
    }

    /// How many would fit one side if all were like the smallest on the first page.
    pub(crate) fn most_on_a_page(&self) -> usize {
        space::most_that_fit(&self.pages[0], &instructions(&self.pages[0], false, self.language))
    }

    pub(crate) fn html(&self, with_key: bool) -> String {
        // Stars and room would tell which puzzle is the impossible one, so then none has its own.
        let common_room = self.exercises().any(|one| one.answer.is_err());
        let common_room = self.exercises().map(Exercise::room).max().filter(|_| common_room);
        let (set, language) = (self.set(), self.language);
        let page = html! {
            (DOCTYPE)
            html lang=(language.tag()) {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { (self.title) }
                    style { (PreEscaped(include_str!("sheet.css"))) }
                }
                body {
                    @for (pupil, page) in (1..).zip(&self.pages) {
                        @let contents = questions::sides(page, common_room, language);
                        section { (self.sides(&self.pupils_header(pupil), &set, &contents)) }
                    }
                    @if with_key {
                        section.key { (self.sides(&html! {}, &set, &key::sides(self, &set))) }
                    }
                }
            }
        };
        page.into_string()
    }

    fn exercises(&self) -> impl Iterator<Item = &Exercise> {
        self.pages.iter().flatten()
    }

    /// A mark that shows whether a key belongs to these pages. It rests on their puzzles alone, so
    /// it stays from release to release and does not lead to the key.
    fn set(&self) -> String {
        let bytes = self.exercises().flat_map(|one| one.fingerprint.bytes());
        let mix = |sum: u64, byte: u8| sum.wrapping_mul(0x0100_0000_01b3) ^ u64::from(byte);
        Code::from_bits(bytes.fold(self.pages.len() as u64, mix)).as_str()[..4].to_ascii_uppercase()
    }

    fn pupils_header(&self, pupil: usize) -> Markup {
        let number = say!(self.language, "sheet-number", number = pupil);
        html! {
            header {
                h1 { (self.title) @if self.pages.len() > 1 { " " small { (number) } } }
                span.blank { (say!(self.language, "pupils-name")) }
                span.blank.short { (say!(self.language, "pupils-date")) }
            }
        }
    }

    fn sides(&self, header: &Markup, set: &str, contents: &[Markup]) -> Markup {
        let (set, pages) = (say!(self.language, "set-mark", set = set), contents.len());
        let number = |page: usize| say!(self.language, "page-number", page = page, pages = pages);
        html! {
            @for (page, content) in (1..).zip(contents) {
                div.side {
                    small.set { (set) @if pages > 1 { " · " (number(page)) } }
                    (header)
                    (content)
                }
            }
        }
    }
}
