//! Each hypercup is the hand of a dial that has a dot for each side and a ring at its goal.
//! Side 0 is upright.

use maud::{Markup, html};
use pourhouse_core::hypercups::{Cup, Hypercups, Move};

use super::figure::{FAINT, Figure, GOAL, INK, Rows};
use super::words::joined;
use super::{Drawn, Medium, Picture};
use crate::kinds::NoOptions;
use crate::language::{Language, say};

const AT_GOAL: &str = "#8fdcab";
const DIAL: &str = "#ece6f3";
const DOT: &str = "#8f819b";
const RADIUS: i32 = 30;
const CENTRE: i32 = 39;
/// With more sides than this the dots would run together, so the dial is a plain ring.
const MOST_DOTS: u32 = 24;

impl Picture<Move> for Hypercups {
    fn figure(&self, last: Option<&Move>, medium: Medium, language: Language) -> Figure {
        // Where the cups are alike, the task says their goal and their sides.
        let is_mixed = common(self, |cup| (cup.sides, cup.goal)).is_none();
        let rows = Rows::new(self.pieces(), (78, if is_mixed { 124 } else { 98 }));
        let cups: Vec<(Cup, (i32, i32))> =
            self.cups().enumerate().map(|(index, cup)| (cup, rows.place(index))).collect();
        rows.figure(html! {
            @for &index in last.iter().flat_map(|step| &step.cups) { (rows.spotlight(index)) }
            g fill=(DIAL) stroke=(DOT) stroke-width="5" {
                @for &(cup, (x, y)) in &cups { (dial(cup, x, y + CENTRE)) }
            }
            g fill="#fff" stroke=(INK) stroke-width="2" {
                @for &(cup, (x, y)) in &cups {
                    path d="M-17-16h34m-2 0l-5 33h-20l-5-33" transform=(turned(cup, cup.side, x, y))
                        fill=[(cup.side == cup.goal).then_some(AT_GOAL)] {}
                }
            }
            g fill="#fff" stroke=(GOAL) stroke-width="3.5" {
                @for &(cup, (x, y)) in &cups {
                    circle cy=(-RADIUS) r="4.5" transform=(turned(cup, cup.goal, x, y)) {}
                }
            }
            g font-size="15" font-weight="700" {
                @for &(cup, (x, y)) in &cups {
                    text x=(x) y=(y + CENTRE + 5) font-size=[shrunk(cup.side)] { (cup.side) }
                }
            }
            g font-size=(if medium == Medium::Paper { 17 } else { 13 }) {
                @for (number, &(_, (x, y))) in (1..).zip(&cups) {
                    text x=(x) y=(y + 90) { (say!(language, "cup-label", cup = number)) }
                }
            }
            @if is_mixed {
                g font-size="11" fill=(FAINT) {
                    @for &(cup, (x, y)) in &cups {
                        text x=(x) y=(y + 104) { (say!(language, "goal-label", side = cup.goal)) }
                        text x=(x) y=(y + 117) { (say!(language, "sides-label", sides = cup.sides)) }
                    }
                }
            }
        })
    }

    fn task(&self, language: Language) -> String {
        let (count, flips) = (self.cup_count(), self.flips());
        let cups = match common(self, |cup| cup.sides) {
            Some(sides) => say!(language, "counted-cups-of-sides", count = count, sides = sides),
            None => say!(language, "counted-cups", count = count),
        };
        match common(self, |cup| cup.goal) {
            Some(side) => say!(language, "bring-to-side", cups = cups, side = side, flips = flips),
            None => say!(language, "bring-to-goals", cups = cups, flips = flips),
        }
    }

    fn in_words(&self, language: Language) -> String {
        let (cups, mut last): (Vec<Cup>, _) = (self.cups().collect(), 0);
        language.paragraph(cups.chunk_by(Cup::eq).map(|run| {
            let (Cup { sides, side, goal, .. }, first) = (run[0], last + 1);
            last += run.len();
            let state = say!(language, "side-and-goal", side = side, goal = goal, sides = sides);
            match run {
                [_] => say!(language, "cup-on-side", first = first, state = state),
                _ => say!(language, "cups-on-side", first = first, last = last, state = state),
            }
        }))
    }
}

impl Drawn for Hypercups {
    const PIECES: &str = "cups";
    const MAX_PIECES: usize = 4000;

    type Options = NoOptions;

    fn title(language: Language) -> String {
        say!(language, "hypercups-title")
    }

    fn pieces(&self) -> usize {
        self.cup_count() as usize
    }

    fn instructions(&self, language: Language) -> String {
        say!(language, "hypercups-instructions")
    }

    fn key_note(language: Language) -> String {
        say!(language, "hypercups-key-note")
    }

    fn move_width(&self) -> usize {
        // "All but" takes the room of three numbers.
        let numbers = self.flips().min(3 + self.cup_count().saturating_sub(self.flips()));
        5 + 4 * numbers.min(50) as usize
    }

    fn caption(&self, last: &Move, language: Language) -> String {
        say!(language, "turn-cups", cups = self.key_entry(last, language), count = last.cups.len())
    }

    /// Such as "1, 2, 5–9".
    fn key_entry(&self, last: &Move, _: Language) -> String {
        let mut numbers: Vec<_> = last.cups.iter().map(|cup| cup + 1).collect();
        numbers.sort_unstable();
        let runs = numbers.chunk_by(|one, next| one + 1 == *next).map(|run| match run {
            [first, _, .., last] => format!("{first}–{last}"),
            _ => joined(run, ", "),
        });
        joined(runs, ", ")
    }
}

/// The value that all the cups share, if they do.
fn common<T: Copy + Eq>(puzzle: &Hypercups, of: impl Fn(Cup) -> T) -> Option<T> {
    let mut values = puzzle.cups().map(of);
    values.next().filter(|&first| values.all(|value| value == first))
}

fn dial(cup: Cup, x: i32, y: i32) -> Markup {
    let spacing = std::f64::consts::TAU * f64::from(RADIUS) / f64::from(cup.sides);
    let dots = (cup.sides <= MOST_DOTS).then(|| format!("0 {spacing:.2}"));
    html! {
        path d={ "M" (x) " " (y - RADIUS) "a" (RADIUS) " " (RADIUS) " 0 1 1-1 0" }
            stroke-width=[dots.is_none().then_some(1)] stroke-dasharray=[dots] {}
    }
}

/// Puts a shape in the cell at (`x`, `y`), facing one of the cup's sides.
fn turned(cup: Cup, side: u32, x: i32, y: i32) -> String {
    format!("translate({x} {}) rotate({})", y + CENTRE, side * 360 / cup.sides)
}

/// A font size at which a long number still fits its cup.
fn shrunk(side: u32) -> Option<u32> {
    (side > 99).then(|| 36 / (side.ilog10() + 1))
}
