//! Jugs of one width, so that their heights and water levels are to scale.

use maud::{Markup, html};
use pourhouse_core::Puzzle;
use pourhouse_core::jugs::{Goal, Jugs, Move, Unit};

use super::figure::{FAINT, Figure, Flow, GOAL, INK, Rows, arrow, tick};
use super::words::{columns, joined};
use super::{Drawn, MAX_STEPS, Medium, Picture};
use crate::kinds::NoOptions;
use crate::language::{Language, say};

const WATER: &str = "#6cc3f0";
const GLASS: &str = "#eef6fb";
const DEEP_WATER: &str = "#12659b";
const TALLEST: i32 = 130;
/// A jug that would be lower than this is still drawn as something that can hold water.
const LOWEST: i32 = 4;
const FLOOR: i32 = TALLEST + 36;
const CELL: (i32, i32) = (112, FLOOR + 30);
const HALF_WIDTH: i32 = 30;

impl Picture<Move> for Jugs {
    fn figure(&self, last: Option<&Move>, medium: Medium, language: Language) -> Figure {
        let rows = Rows::single(self.pieces(), CELL);
        let flows = match last.copied() {
            Some(Move::Fill { to }) => vec![(to, Flow::In)],
            Some(Move::Empty { from }) => vec![(from, Flow::Out)],
            Some(Move::Pour { from, to }) => vec![(from, Flow::Out), (to, Flow::In)],
            None => vec![],
        };
        rows.figure(html! {
            @for &(index, flow) in &flows {
                (rows.spotlight(index))
                (arrow(rows.place(index).0 + 42, 18, flow))
            }
            (rows.shelves(FLOOR))
            @for index in 0..self.pieces() { (jug(self, index, rows.place(index).0, medium, language)) }
        })
    }

    fn task(&self, language: Language) -> String {
        let unit = self.unit().name();
        let goal = match self.goal() {
            &Goal::AnyJug(target) => say!(language, "measure", amount = target, unit = unit),
            &Goal::Total(target) => say!(language, "hold-in-all", amount = target, unit = unit),
            Goal::Each(goal) => {
                say!(language, "end-with", amounts = amounts_or_any(goal, language), unit = unit)
            }
        };
        let lack = match (self.has_tap(), self.has_drain()) {
            (true, true) => None,
            (false, true) => Some(say!(language, "without-tap")),
            (true, false) => Some(say!(language, "without-drain")),
            (false, false) => Some(say!(language, "without-tap-or-drain")),
        };
        let avoided = self.avoided().map(|one| format!("({})", amounts_or_any(&one, language)));
        let avoided = Some(language.one_of(avoided)).filter(|positions| !positions.is_empty());
        let avoid =
            avoided.map(|positions| say!(language, "avoid-positions", positions = positions));
        language.paragraph([goal].into_iter().chain(lack).chain(avoid))
    }

    fn in_words(&self, language: Language) -> String {
        let unit = self.unit().name();
        let sentence = |(&size, &amount): (&u32, &u32)| match amount {
            0 => say!(language, "jug-is-empty", amount = size, unit = unit),
            _ => {
                let held = language.quantity(amount.into(), self.unit());
                say!(language, "jug-holds", amount = size, unit = unit, held = held)
            }
        };
        language.paragraph(self.capacities().iter().zip(self.amounts()).map(sentence))
    }
}

impl Drawn for Jugs {
    const PIECES: &str = "jugs";
    const MAX_PIECES: usize = 8 * (MAX_STEPS + 1);

    type Options = NoOptions;

    fn title(language: Language) -> String {
        say!(language, "jugs-title")
    }

    fn pieces(&self) -> usize {
        self.capacities().len()
    }

    fn instructions(&self, language: Language) -> String {
        say!(language, "jugs-instructions")
    }

    fn key_note(language: Language) -> String {
        say!(language, "jugs-key-note")
    }

    fn key_heading(&self, language: Language) -> String {
        let sizes = say!(language, "jugs-key-sizes", sizes = joined(self.capacities(), ", "));
        language.paragraph([self.task(language), sizes])
    }

    fn move_width(&self) -> usize {
        40
    }

    fn caption(&self, last: &Move, language: Language) -> String {
        language.jug_move(*last, &language.jug_names(self))
    }

    fn key_entry(&self, last: &Move, language: Language) -> String {
        format!("{} ({})", self.caption(last, language), joined(self.amounts(), ", "))
    }
}

/// "4, 4, any".
fn amounts_or_any(amounts: &[Option<impl ToString>], language: Language) -> String {
    let any = || say!(language, "any-amount");
    joined(amounts.iter().map(|amount| amount.as_ref().map_or_else(any, |n| n.to_string())), ", ")
}

/// An amount in few letters, such as "4 gal".
fn in_short(amount: u64, unit: Unit, language: Language) -> String {
    let in_full = || language.quantity(amount, unit);
    unit.symbol().map_or_else(in_full, |symbol| format!("{amount} {symbol}"))
}

fn jug(jugs: &Jugs, index: usize, centre: i32, medium: Medium, language: Language) -> Markup {
    let (capacity, amount) = (jugs.capacities()[index].into(), jugs.amounts()[index].into());
    let largest = u64::from(jugs.capacities().iter().copied().max().unwrap_or(1));
    let height = (((TALLEST as u64 * capacity + largest / 2) / largest) as i32).max(LOWEST);
    let depth = |litres: u64| (height as u64 * litres).div_ceil(capacity) as i32;
    let wanted = match jugs.goal() {
        Goal::AnyJug(target) => Some(*target),
        Goal::Total(_) => None,
        Goal::Each(goal) => goal[index],
    };
    // The handle is on the right, so the body stands a little to the left.
    let (x, top, width) = (centre - 4, FLOOR - height, 2 * HALF_WIDTH);
    let (left, right) = (x - HALF_WIDTH, x + HALF_WIDTH);
    let (grip, reach) = (height / 2, (height / 3).min(17));
    let held = in_short(amount, jugs.unit(), language);
    let name = match medium {
        Medium::Screen => say!(language, "jug", amount = capacity, unit = jugs.unit().name()),
        Medium::Paper => language.quantity(capacity, jugs.unit()),
    };
    html! {
        path d={ "M" (right) " " (top + height / 6) "c" (reach + 4) " 0 " (reach + 4) " " (grip) " 0 " (grip) }
            fill="none" stroke=(INK) stroke-width="4" {}
        rect x=(left) y=(top) width=(width) height=(height) fill=(GLASS) {}
        @if amount > 0 {
            rect x=(left) y=(FLOOR - depth(amount)) width=(width) height=(depth(amount)) fill=(WATER) {}
        }
        @if height > 30 {
            path d={ "M" (left + 9) " " (top + 10) "V" (FLOOR - 10) } stroke="#fff" stroke-width="4"
                opacity=".55" {}
        }
        path d={ "M" (left - 8) " " (top - 6) "q8 1 8 6V" (FLOOR) "H" (right) "V" (top - 5) }
            fill="none" stroke=(INK) stroke-width="2.5" {}
        // On paper a line would look like a mark to pour up to, which the rules do not have.
        @if let Some(wanted) = wanted.filter(|&wanted| wanted <= capacity && medium == Medium::Screen) {
            path d={ "M" (left - 6) " " (FLOOR - depth(wanted)) "h" (width + 6) } stroke=(GOAL)
                stroke-width="2" stroke-dasharray="4 5" {}
            path d={ "M" (left - 5) " " (FLOOR - depth(wanted)) "l-8-5v10z" } fill=(GOAL) {}
            @if wanted == amount && jugs.is_finished() { (tick(x, FLOOR - height / 2)) }
        }
        // The font shrinks where a long unit would run into an arrow or the next jug's label.
        @if medium == Medium::Screen || amount > 0 {
            text x=(x) y=(top - 12) font-size=(if columns(&held) <= 6 { 17 } else { (120 / columns(&held)).min(13) }) font-weight="700"
                fill=(if amount > 0 { DEEP_WATER } else { FAINT }) { (held) }
        }
        @if medium == Medium::Screen {
            text x=(centre) y=(FLOOR + 23) font-size=((210 / columns(&name)).min(if capacity < 10_000 { 13 } else { 11 })) {
                (name)
            }
        } @else {
            text x=(x) y=(FLOOR + 27) font-size=((200 / columns(&name)).min(18)) font-weight="700" { (name) }
        }
    }
}
