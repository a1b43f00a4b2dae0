//! Cups on shelves, with a mark on every layer so that colour is never the only clue.

use maud::{Markup, html};
use pourhouse_core::water_sort::{Board, Cup, Pour, Rules};

use super::figure::{FAINT, Figure, Flow, GOAL, INK, Rows, arrow, tick};
use super::palette::{Look, looks, name};
use super::words::{counted, joined, shortened};
use super::{Drawn, Medium, terminal};

const HALF_WIDTH: i32 = 25;
const CORNER: i32 = 12;
/// Between the top layer of a full cup and its rim.
const HEADROOM: i32 = 8;

/// A layer: the middle of its slot, and whether it is the lowest of its cup.
#[derive(Clone, Copy)]
struct Slot {
    x: i32,
    y: i32,
    is_lowest: bool,
}

impl Drawn for Board {
    const TITLE: &str = "Water sort";
    const PIECES: &str = "cups and layers";
    const MAX_PIECES: usize = 10_000;
    const KEY_NOTE: &str = "“1 → 3” is from cup 1 to cup 3.";

    fn pieces(&self) -> usize {
        self.cups().iter().map(|cup| 1 + cup.layers().len()).sum()
    }

    fn figure(&self, last: Option<&Pour>, medium: Medium) -> Figure {
        let pitch = pitch(self.rules());
        let height = |cup: &Cup| cup.capacity() as i32 * pitch + HEADROOM;
        let sky = if medium == Medium::Screen { 26 } else { 6 };
        let floor = self.cups().iter().map(height).max().unwrap_or(0) + sky;
        let rows = Rows::new(self.cups().len(), (66, floor + 28));
        let foot = |index| (rows.place(index).0, rows.place(index).1 + floor);
        let cups = || self.cups().iter().enumerate().map(|(index, cup)| (cup, foot(index)));

        let mut slots = vec![Vec::new(); self.color_count()];
        for (cup, (x, y)) in cups() {
            for (level, &color) in (0..).zip(cup.layers()) {
                let slot = Slot { x, y: y - level * pitch - pitch / 2, is_lowest: level == 0 };
                slots[usize::from(color)].push(slot);
            }
        }
        let glasses: String = cups().map(|(cup, (x, y))| glass(x, y, height(cup))).collect();
        // Free slots can be counted by these.
        let notches = cups().flat_map(|(cup, (x, y))| {
            let levels = cup.layers().len() as i32 + 1..=cup.capacity() as i32;
            levels.map(move |level| format!("M{} {}h8", x - HALF_WIDTH, y - level * pitch))
        });
        let notches: String = notches.collect();
        let flows = last.iter().flat_map(|pour| [(pour.from, Flow::Out), (pour.to, Flow::In)]);
        rows.figure(html! {
            @for (index, flow) in flows {
                (rows.spotlight(index))
                (arrow(foot(index).0 - 6, foot(index).1 - height(&self.cups()[index]) - 12, flow))
            }
            (rows.shelves(floor))
            path d=(glasses) fill="#fff" {}
            path d=(notches) stroke=(FAINT) stroke-width="1.5" opacity=".4" {}
            @for (cup, (x, y)) in cups().filter(|(cup, _)| self.is_served(cup)) {
                (straw(x, y - height(cup)))
                (tick(x + 22, y + 18))
            }
            @for (look, slots) in looks(self).iter().zip(&slots) {
                (layers(look, slots, self.rules(), medium))
            }
            path d=(glasses) fill="none" stroke=(INK) stroke-width="2.5" {}
            g font-size="15" font-weight="700" {
                @for (number, (_, (x, y))) in (1..).zip(cups()) { text x=(x) y=(y + 24) { (number) } }
            }
        })
    }

    /// Names the labels that are neither a fruit nor their own mark.
    fn legend(&self, width: i32) -> Option<Figure> {
        const ENTRY: (i32, i32) = (150, 28);
        let entry = |(color, look): (u8, &Look)| {
            let name = name(self, color);
            // Letters outside ASCII may be twice as wide.
            let name = shortened(&name, if name.is_ascii() { 13 } else { 8 });
            let shapes = html! {
                circle cx="14" cy="14" r="13.5" fill=(hex(look)) stroke=(FAINT) stroke-width=".5" {}
                circle cx="14" cy="14" r="9" fill="#fff" {}
                text x="14" y="18" font-size="12" font-weight="700" { (look.mark) }
                text x="34" y="18" text-anchor="start" { (name) }
            };
            Figure { width: ENTRY.0, height: ENTRY.1, shapes }
        };
        let looks = looks(self);
        let is_puzzling =
            |&(color, look): &(u8, &Look)| look.flavour.is_none() && look.mark != self.label(color);
        let entries: Vec<Figure> = (0..).zip(&looks).filter(is_puzzling).map(entry).collect();
        let columns = (width / (ENTRY.0 + 4)).max(1) as usize;
        (!entries.is_empty()).then(|| Figure::grid(entries, columns, 4))
    }

    fn instructions(&self) -> &'static str {
        if self.rules() == Rules::Ball {
            "In one move you take the top ball of a cup and put it into an empty cup, or onto a \
             ball of the same flavour in a cup that has room. Make every cup either empty or full \
             of one flavour, in as few moves as you can."
        } else {
            "In one move you pour the top flavour of a cup into an empty cup, or onto the same \
             flavour. All of it that lies together on top goes, as far as there is room. Make every \
             cup either empty or full of one flavour, in as few moves as you can."
        }
    }

    fn task(&self) -> String {
        let pace = if self.rules() == Rules::Ball { ", one ball at a time" } else { "" };
        format!("Sort {}{pace}.", counted(self.color_count(), "flavour"))
    }

    fn in_words(&self) -> String {
        let names: Vec<String> =
            (0..self.color_count()).map(|color| name(self, color as u8)).collect();
        let sentences = (1..).zip(self.cups()).map(|(number, cup): (u32, _)| {
            let contents = match cup.layers() {
                [] => "empty".into(),
                [color, ..] if self.is_served(cup) => {
                    format!("served, {}", names[usize::from(*color)])
                }
                layers => joined(layers.iter().map(|&color| &names[usize::from(color)]), ", "),
            };
            format!("Cup {number}, for {}: {contents}.", counted(cup.capacity(), "layer"))
        });
        format!("Layers are listed from the bottom. {}", joined(sentences, " "))
    }

    fn in_terminal(&self) -> String {
        terminal::board(self)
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

/// The height of a layer.
fn pitch(rules: Rules) -> i32 {
    if rules == Rules::Ball { 46 } else { 32 }
}

fn hex(look: &Look) -> String {
    format!("#{:06x}", look.rgb)
}

/// The outline of something with rounded lower corners that stands on (`x`, `y`).
fn glass(x: i32, y: i32, height: i32) -> String {
    let (wall, base) = (height - CORNER, 2 * (HALF_WIDTH - CORNER));
    let (left, top, c) = (x - HALF_WIDTH, y - height, CORNER);
    format!("M{left} {top}v{wall}q0 {c} {c} {c}h{base}q{c} 0 {c}-{c}v-{wall}")
}

fn straw(x: i32, rim: i32) -> Markup {
    html! {
        path d={ "M" (x + 8) " " (rim + 30) "l3-43 12-6" } fill="none" stroke=(GOAL) stroke-width="4" {}
    }
}

/// All the layers of one colour, as few elements: a large board has a thousand layers.
fn layers(look: &Look, slots: &[Slot], rules: Rules, medium: Medium) -> Markup {
    let pitch = pitch(rules);
    // Some fruits look alike in grey, so on paper the flavour's letter stands beside its fruit.
    let letter = look.flavour.filter(|_| medium == Medium::Paper).map(|flavour| flavour.letter);
    // A line with round ends: a disc if it has no length.
    let lines = |length: i32| -> String {
        slots.iter().map(|Slot { x, y, .. }| format!("M{} {y}h{length}", x - length / 2)).collect()
    };
    let liquid = |&Slot { x, y, is_lowest }: &Slot| match is_lowest {
        true => glass(x, y + pitch / 2, pitch),
        false => format!(
            "M{} {}h{}v{pitch}H{}",
            x - HALF_WIDTH,
            y - pitch / 2,
            2 * HALF_WIDTH,
            x - HALF_WIDTH
        ),
    };
    html! {
        @if rules == Rules::Ball {
            path d=(lines(0)) stroke=(FAINT) stroke-width=(pitch - 1) {}
            path d=(lines(0)) stroke=(hex(look)) stroke-width=(pitch - 3) {}
        } @else {
            path d=(slots.iter().map(liquid).collect::<String>()) fill=(hex(look)) stroke=(INK)
                stroke-opacity=".25" {}
        }
        path d=(lines(if letter.is_some() { 16 } else { 0 })) stroke="#fff" stroke-width="25" {}
        g font-size="15" font-weight="700" {
            @for Slot { x, y, .. } in slots {
                text x=(x) y=(y + 5) { (look.mark) @if let Some(letter) = letter { (letter) } }
            }
        }
    }
}
