//! A worksheet: instructions, the puzzles, and an answer key on a page of its own.

use maud::{DOCTYPE, Markup, PreEscaped, html};
use pourhouse_core::{Budget, StarLimits};

use super::figure::Figure;
use super::words::{counted, legible};
use super::{Drawn, Medium};
use crate::problem::{Problem, check_time};

/// A figure that is wider and taller would be too small to read in half of a page.
const LARGEST_IN_A_COLUMN: (i32, i32) = (480, 200);
/// A longer answer may run on to the next page, rather than leave much of this one blank.
const MOST_MOVES_KEPT_TOGETHER: usize = 60;
/// In widths of a digit. Two such columns still fit A4.
const WIDEST_KEY_COLUMN: usize = 44;

pub(crate) struct Sheet<'a, P: Drawn> {
    pub(crate) code: &'a str,
    /// The path of the kind's routes, such as `/v1/jugs/`.
    pub(crate) folder: &'a str,
    /// The query string that makes the sheet again.
    pub(crate) query: &'a str,
    pub(crate) exercises: Vec<Exercise<'a, P>>,
    pub(crate) with_key: bool,
}

pub(crate) struct Exercise<'a, P: Drawn> {
    /// The query string that makes this puzzle alone. Its code would not, without the settings.
    pub(crate) query: String,
    pub(crate) puzzle: &'a P,
    pub(crate) solution: &'a [P::Move],
    pub(crate) star_limits: StarLimits,
}

impl<P: Drawn> Sheet<'_, P> {
    pub(crate) fn html(&self, budget: &Budget) -> Result<String, Problem> {
        let figure =
            |one: &Exercise<P>| check_time(budget).map(|()| one.puzzle.figure(None, Medium::Paper));
        let figures: Vec<Figure> = self.exercises.iter().map(figure).collect::<Result<_, _>>()?;
        let (widest, tallest) = LARGEST_IN_A_COLUMN;
        let is_wide = figures.iter().any(|figure| figure.width > widest && figure.height > tallest);
        let code = legible(self.code);
        let source = html! {
            p.source {
                "Code " b { bdi { (code) } } ". To make this sheet again, ask Pourhouse for "
                a href={ "?" (self.query) } { (self.folder) "sheet?" (self.query) }
            }
        };
        let page = html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { (P::TITLE) ": " (code) }
                    style { (PreEscaped(include_str!("sheet.css"))) }
                }
                body {
                    section {
                        header { h1 { (P::TITLE) } span.blank { "Name" } span.blank.short { "Date" } }
                        p { (self.exercises.first().map_or("", |first| first.puzzle.instructions())) }
                        (source)
                        div.puzzles.wide[is_wide] {
                            @for ((number, exercise), figure) in (1..).zip(&self.exercises).zip(figures) {
                                (exercise.question(number, figure))
                            }
                        }
                    }
                    @if self.with_key {
                        section.key {
                            header { h1 { (P::TITLE) ": answer key" } }
                            p { "These are shortest answers; there may be others. " (P::KEY_NOTE) " The address under an answer gives that puzzle again." }
                            (source)
                            @for (number, exercise) in (1..).zip(&self.exercises) { (exercise.answer(number, self.folder, budget)?) }
                        }
                    }
                }
            }
        };
        Ok(page.into_string())
    }
}

impl<P: Drawn> Exercise<'_, P> {
    fn question(&self, number: usize, figure: Figure) -> Markup {
        let StarLimits { three, two, .. } = self.star_limits;
        html! {
            article {
                h2 { span.number { (number) } " " (self.puzzle.task()) }
                (figure.into_svg(&format!("Puzzle {number}"), &self.puzzle.in_words()))
                div.lines { hr; hr; hr; }
                footer {
                    span { "★★★ up to " (counted(three, "move")) " · ★★ up to " (two) }
                    span.blank.short { "Moves" }
                }
            }
        }
    }

    fn answer(&self, number: usize, folder: &str, budget: &Budget) -> Result<Markup, Problem> {
        check_time(budget)?;
        let mut position = self.puzzle.clone();
        let entries =
            self.solution.iter().map(|step| position.play(step).map(|_| position.key_entry(step)));
        let entries: Vec<String> = entries.collect::<Result<_, _>>()?;
        let longest = entries.iter().map(|entry| entry.chars().count()).max().unwrap_or(0);
        // In widths of a digit, with room for the move's number. Letters and commas are narrower.
        let column = ((longest * 3 / 4).max(7) + 6).min(WIDEST_KEY_COLUMN);
        Ok(html! {
            article.long[entries.len() > MOST_MOVES_KEPT_TOGETHER] {
                h2 {
                    span.number { (number) } " " (self.puzzle.key_heading())
                    small { (counted(entries.len(), "move")) }
                }
                ol style={ "columns:" (column) "ch" } { @for entry in entries { li { (entry) } } }
                a.again href={ "generate?" (self.query) } { (folder) "generate?" (self.query) }
            }
        })
    }
}
