//! Jugs of one width, so that their heights and water levels are to scale.

use maud::{Markup, html};
use pourhouse_core::Puzzle;
use pourhouse_core::jugs::{Goal, Jugs, Move, Unit};

use super::figure::{FAINT, Figure, Flow, GOAL, INK, Rows, arrow, tick};
use super::words::{counted, joined};
use super::{Drawn, MAX_STEPS, Medium, Picture};
use crate::kinds::NoOptions;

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
    fn figure(&self, last: Option<&Move>, medium: Medium) -> Figure {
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
            @for index in 0..self.pieces() { (jug(self, index, rows.place(index).0, medium)) }
        })
    }

    fn task(&self) -> String {
        let unit = self.unit().name();
        let mut task = match self.goal() {
            Goal::AnyJug(target) => format!("Measure {}.", counted(target, unit)),
            Goal::Total(target) => format!("Hold {} in all.", counted(target, unit)),
            Goal::Each(goal) => format!("End with these {unit}s: {}.", amounts_or_any(goal)),
        };
        task += match (self.has_tap(), self.has_drain()) {
            (true, true) => "",
            (false, true) => " There is no tap.",
            (true, false) => " There is no drain.",
            (false, false) => " There is no tap or drain.",
        };
        let avoided = self.avoided().map(|position| format!("({})", amounts_or_any(&position)));
        match &*joined(avoided, " or ") {
            "" => task,
            positions => format!("{task} No move may leave the jugs holding {positions}."),
        }
    }

    fn in_words(&self) -> String {
        let unit = self.unit().name();
        let sentence = |(capacity, &amount): (&u32, &u32)| match amount {
            0 => format!("The {capacity}-{unit} jug is empty."),
            _ => format!("The {capacity}-{unit} jug holds {}.", counted(amount, unit)),
        };
        joined(self.capacities().iter().zip(self.amounts()).map(sentence), " ")
    }
}

impl Drawn for Jugs {
    const TITLE: &str = "Water jugs";
    const PIECES: &str = "jugs";
    const MAX_PIECES: usize = 8 * (MAX_STEPS + 1);
    const KEY_NOTE: &str = "The numbers in brackets are what the jugs then hold.";

    type Options = NoOptions;

    fn pieces(&self) -> usize {
        self.capacities().len()
    }

    fn instructions(&self) -> String {
        "The jugs have no marks. In one move you may fill a jug to the brim from the tap, empty a \
         jug into the drain, or pour one jug into another until the first is empty or the second is \
         full. To measure an amount, get it into any one jug. Use as few moves as you can. \
         After each, write what the jugs hold, such as (5, 0).".into()
    }

    fn key_heading(&self) -> String {
        format!("{} Jugs: {}.", self.task(), joined(self.capacities(), ", "))
    }

    fn move_width(&self) -> usize {
        40
    }

    fn caption(&self, last: &Move) -> String {
        self.describe(last)
    }

    fn key_entry(&self, last: &Move) -> String {
        format!("{} ({})", self.describe(last), joined(self.amounts(), ", "))
    }
}

/// "4, 4, any".
fn amounts_or_any(amounts: &[Option<impl ToString>]) -> String {
    joined(
        amounts.iter().map(|amount| amount.as_ref().map_or("any".into(), |n| n.to_string())),
        ", ",
    )
}

/// An amount in few letters, such as "4 gal".
fn in_short(amount: u64, unit: Unit) -> String {
    unit.symbol()
        .map_or_else(|| counted(amount, unit.name()), |symbol| format!("{amount} {symbol}"))
}

fn jug(jugs: &Jugs, index: usize, centre: i32, medium: Medium) -> Markup {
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
    let (unit, held) = (jugs.unit().name(), in_short(amount, jugs.unit()));
    let (name, size) = (format!("{capacity}-{unit} jug"), counted(capacity, unit));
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
            text x=(x) y=(top - 12) font-size=(if held.len() <= 6 { 17 } else { (120 / held.len()).min(13) }) font-weight="700"
                fill=(if amount > 0 { DEEP_WATER } else { FAINT }) { (held) }
        }
        @if medium == Medium::Screen {
            text x=(centre) y=(FLOOR + 23) font-size=((210 / name.len()).min(if capacity < 10_000 { 13 } else { 11 })) {
                (name)
            }
        } @else {
            text x=(x) y=(FLOOR + 27) font-size=((200 / size.len()).min(18)) font-weight="700" { (size) }
        }
    }
}
