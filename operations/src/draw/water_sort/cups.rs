//! Cups on shelves, with a mark on every layer so that colour is never the only clue.

use maud::{Markup, html};
use pourhouse_core::water_sort::{Pour, Rules};

use super::fruit;
use super::palette::Look;
use super::signs::{self, HALF_WIDTH, PADLOCK_HEIGHT, TAG_HEIGHT};
use super::view::{SeenCup, View};
use crate::draw::Medium;
use crate::draw::figure::{FAINT, Figure, Flow, GOAL, INK, Rows, arrow, tick};
use crate::language::Language;

const CORNER: i32 = 12;
/// Between the top layer of a full cup and its rim.
const HEADROOM: i32 = 8;

const MURK: &str = "#57505e";

/// A layer: the middle of its slot, and whether it is the lowest of its cup.
#[derive(Clone, Copy)]
struct Slot {
    x: i32,
    y: i32,
    is_lowest: bool,
}

pub(super) fn figure(
    view: &View,
    last: Option<&Pour>,
    medium: Medium,
    language: Language,
) -> Figure {
    let pitch = pitch(view.rules);
    let height = |cup: &SeenCup| cup.capacity as i32 * pitch + HEADROOM;
    let sky = match medium {
        _ if view.had_locks => PADLOCK_HEIGHT,
        Medium::Screen => 26,
        Medium::Paper => 6,
    };
    let floor = view.cups.iter().map(height).max().unwrap_or(0) + sky;
    let tags = view.cups.iter().map(|cup| signs::tags(cup.rule).count() as i32).max().unwrap_or(0);
    let rows = Rows::new(view.cups.len(), (66, floor + 28 + tags * TAG_HEIGHT + tags.min(1) * 4));
    let foot = |index| (rows.place(index).0, rows.place(index).1 + floor);
    let cups = || view.cups.iter().enumerate().map(|(index, cup)| (cup, foot(index)));
    let slot = |(x, y): (i32, i32), level: usize| Slot {
        x,
        y: y - level as i32 * pitch - pitch / 2,
        is_lowest: level == 0,
    };

    let mut slots = vec![Vec::new(); view.looks.len()];
    let (mut unknown, mut shown) = (Vec::new(), Vec::new());
    for (cup, foot) in cups() {
        for (level, layer) in cup.layers.iter().enumerate() {
            layer.color.map_or(&mut unknown, |color| &mut slots[color]).push(slot(foot, level));
            if layer.is_hidden && layer.color.is_some() {
                shown.push(slot(foot, level));
            }
        }
    }
    let glasses = |is_wanted: fn(&SeenCup) -> bool| -> String {
        let wanted = cups().filter(|(cup, _)| is_wanted(cup));
        wanted.map(|(cup, (x, y))| glass(x, y, height(cup))).collect()
    };
    let dashed = glasses(SeenCup::must_end_empty);
    // Free slots can be counted by these.
    let notches = cups().flat_map(|(cup, (x, y))| {
        let levels = cup.layers.len() as i32 + 1..=cup.capacity as i32;
        levels.map(move |level| format!("M{} {}h8", x - HALF_WIDTH, y - level * pitch))
    });
    let notches: String = notches.collect();
    let runs = cups().flat_map(|(cup, foot)| {
        let y = move |level| slot(foot, level).y;
        cup.long_runs().map(move |(lowest, highest)| (foot.0, y(lowest) + 6, y(highest) - 6))
    });
    let flows = last.iter().flat_map(|pour| [(pour.from, Flow::Out), (pour.to, Flow::In)]);
    rows.figure(html! {
        @for (index, flow) in flows {
            (rows.spotlight(index))
            (arrow(foot(index).0 - 6, foot(index).1 - height(&view.cups[index]) - 12, flow))
        }
        (rows.shelves(floor))
        @for (_, (x, y)) in cups().filter(|(cup, _)| !cup.rule.gives) { (signs::clamps(x, y)) }
        @for (cup, (x, y)) in cups() {
            @if let Some(color) = cup.rule.only {
                path d=(glass(x, y, height(cup))) fill="none" stroke-width="10"
                    stroke=(view.looks[usize::from(color)].hex()) {}
            }
        }
        path d=(glasses(|_| true)) fill="#fff" {}
        path d=(notches) stroke=(FAINT) stroke-width="1.5" opacity=".4" {}
        @for (cup, (x, y)) in cups().filter(|(cup, _)| cup.is_done) {
            @if cup.is_served { (straw(x, y - height(cup))) }
            (tick(x + 22, y + 18))
        }
        @for (look, slots) in view.looks.iter().zip(&slots).filter(|(_, slots)| !slots.is_empty()) {
            (layers(look, slots, view.rules, medium))
        }
        @if !unknown.is_empty() { (hidden_layers(&unknown, view.rules)) }
        path d=(glasses(|cup| !cup.must_end_empty())) fill="none" stroke=(INK) stroke-width="2.5" {}
        @if !dashed.is_empty() {
            path d=(dashed) fill="none" stroke=(INK) stroke-width="2.5" stroke-dasharray="4 7" {}
        }
        @if view.rules == Rules::WholeRun { (signs::brackets(runs)) }
        g font-size="15" font-weight="700" {
            @for (number, (_, (x, y))) in (1..).zip(cups()) { text x=(x) y=(y + 24) { (number) } }
        }
        @if !shown.is_empty() { (hidden_badges(&shown)) }
        @for (cup, (x, y)) in cups() { (special_signs(view, cup, x, y, y - height(cup), language)) }
        @for (cup, level) in view.keys() {
            @let Slot { x, y, .. } = slot(foot(cup), level);
            (signs::key_plate(x + HALF_WIDTH - 2, y))
        }
    })
}

/// What stands on and under a cup whose foot is at (`x`, `y`).
fn special_signs(
    view: &View,
    cup: &SeenCup,
    x: i32,
    y: i32,
    rim: i32,
    language: Language,
) -> Markup {
    html! {
        @if let Some(lock) = cup.lock { (signs::padlock(view, lock, x, rim)) }
        @if cup.is_served && view.seals_full_cups { (signs::lid(x, rim)) }
        @for (row, tag) in (0..).zip(signs::tags(cup.rule)) {
            (signs::tag(view, &tag, x, y + 41 + row * TAG_HEIGHT, language))
        }
    }
}

/// The height of a layer.
fn pitch(rules: Rules) -> i32 {
    if rules == Rules::Ball { 46 } else { 32 }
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

/// A line with round ends across each slot: a disc if it has no length.
fn lines(slots: &[Slot], length: i32) -> String {
    slots.iter().map(|Slot { x, y, .. }| format!("M{} {y}h{length}", x - length / 2)).collect()
}

/// Balls or liquid of one colour, as few elements: a large board has a thousand layers.
fn contents(colour: &str, slots: &[Slot], rules: Rules) -> Markup {
    let pitch = pitch(rules);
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
            path d=(lines(slots, 0)) stroke=(FAINT) stroke-width=(pitch - 1) {}
            path d=(lines(slots, 0)) stroke=(colour) stroke-width=(pitch - 3) {}
        } @else {
            path d=(slots.iter().map(liquid).collect::<String>()) fill=(colour) stroke=(INK)
                stroke-opacity=".25" {}
        }
    }
}

/// All the layers of one colour, each with its mark.
fn layers(look: &Look, slots: &[Slot], rules: Rules, medium: Medium) -> Markup {
    // Some fruits look alike in grey, so on paper the flavour's letter stands beside its fruit.
    let letter = look.flavour.filter(|_| medium == Medium::Paper).map(|flavour| flavour.letter);
    let shift = if letter.is_some() { 8 } else { 0 };
    let text = letter.map(String::from).or_else(|| look.fruit.is_none().then(|| look.mark.clone()));
    html! {
        (contents(&look.hex(), slots, rules))
        path d=(lines(slots, 2 * shift)) stroke="#fff" stroke-width="25" {}
        @if let Some(fruit) = look.fruit {
            (fruit::at_each(fruit, 50, slots.iter().map(|slot| (slot.x - shift, slot.y))))
        }
        @if let Some(text) = text {
            g font-size="15" font-weight="700" {
                @for Slot { x, y, .. } in slots { text x=(x + shift * 4 / 3) y=(y + 5) { (text) } }
            }
        }
    }
}

/// They have no white disc, which tells them from a dark colour.
fn hidden_layers(slots: &[Slot], rules: Rules) -> Markup {
    let top_edge = |Slot { x, y, .. }: &Slot| {
        format!("M{} {}h{}", x - HALF_WIDTH, y - pitch(rules) / 2, 2 * HALF_WIDTH)
    };
    html! {
        (contents(MURK, slots, rules))
        @if rules != Rules::Ball {
            path d=(slots.iter().map(top_edge).collect::<String>()) stroke="#fff" opacity=".5" {}
        }
        g font-size="21" font-weight="700" fill="#fff" {
            @for Slot { x, y, .. } in slots { text x=(x) y=(y + 7) { "?" } }
        }
    }
}

/// Marks the layers that are shown here, but hidden from the player.
fn hidden_badges(slots: &[Slot]) -> Markup {
    html! {
        g transform={ "translate(-" (HALF_WIDTH - 3) ")" } font-weight="700" fill="#fff" {
            path d=(lines(slots, 0)) stroke=(MURK) stroke-width="17" {}
            @for Slot { x, y, .. } in slots { text x=(x) y=(y + 5) { "?" } }
        }
    }
}
