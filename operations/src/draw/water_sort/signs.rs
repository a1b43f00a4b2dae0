//! What marks a special cup. Each sign has a shape or a word of its own, so none rests on colour.

use maud::{Markup, html};
use pourhouse_core::water_sort::{CupRule, Lock};

use super::fruit;
use super::palette::Look;
use super::view::View;
use crate::draw::figure::{FAINT, INK};
use crate::draw::words::joined;
use crate::language::{Language, say};

/// Half the width of a cup, which lids and clamps are cut to.
pub(super) const HALF_WIDTH: i32 = 25;
/// The room that a padlock takes above its cup.
pub(super) const PADLOCK_HEIGHT: i32 = 48;
/// The room that a tag takes under the shelf.
pub(super) const TAG_HEIGHT: i32 = 23;

const BRASS: &str = "#f6c945";

/// A word under a cup.
pub(super) enum Tag {
    InOnly,
    OutOnly,
    /// Neither in nor out.
    Shut,
    Only(usize),
    Spare,
    TakesAny,
    Target,
}

pub(super) fn tags(rule: CupRule) -> impl Iterator<Item = Tag> {
    let way = match (rule.gives, rule.receives) {
        (true, true) => None,
        (false, true) => Some(Tag::InOnly),
        (true, false) => Some(Tag::OutOnly),
        (false, false) => Some(Tag::Shut),
    };
    let only = rule.only.map(|color| Tag::Only(color.into()));
    let flags =
        [(rule.spare, Tag::Spare), (rule.takes_any, Tag::TakesAny), (rule.target, Tag::Target)];
    let flags = flags.into_iter().filter_map(|(is_set, tag)| is_set.then_some(tag));
    way.into_iter().chain(only).chain(flags)
}

impl Tag {
    /// Its word in a terminal, in at most six columns. `mark` gives a colour's.
    pub(super) fn in_terminal(&self, mark: impl FnOnce(usize) -> String) -> String {
        match *self {
            Self::InOnly => "↓ in".into(),
            Self::OutOnly => "↑ out".into(),
            Self::Shut => "shut".into(),
            Self::Only(color) => format!("= {}", mark(color)),
            Self::Spare => "spare".into(),
            Self::TakesAny => "* any".into(),
            Self::Target => "target".into(),
        }
    }
}

/// A tag centred on a point.
pub(super) fn tag(view: &View, tag: &Tag, x: i32, y: i32, language: Language) -> Markup {
    let icon = |path: &str| {
        html! { path d={ "M" (x - 24) " " (y) (path) } fill="none" stroke="#fff" stroke-width="1.8" {} }
    };
    let (word, shift, icon) = match *tag {
        Tag::InOnly => (say!(language, "tag-in-only"), 5, icon("m1-5v10m-4-4l4 4 4-4")),
        Tag::OutOnly => (say!(language, "tag-out-only"), 5, icon("m0 5v-10m-3 4l3-4 3 4")),
        Tag::Shut => (say!(language, "tag-shut"), 5, icon("m0-4l8 8m0-8l-8 8")),
        Tag::Only(color) => (say!(language, "tag-only"), 12, swatch(&view.looks[color], x - 18, y)),
        Tag::Spare => (say!(language, "tag-spare"), 0, html! {}),
        Tag::TakesAny => (say!(language, "tag-any"), 5, icon("m5-5v10m-4-7.5l8 5m0-5l-8 5")),
        Tag::Target => {
            (say!(language, "tag-target"), 6, icon("m-1 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0m4.5 0h1"))
        }
    };
    html! {
        rect x=(x - 31) y=(y - 9) width="62" height="18" rx="9" fill=(INK) {}
        (icon)
        text x=(x + shift) y=(y + 4) font-size="11" fill="#fff" { (word) }
    }
}

/// A lid over the rim, whose middle is at this point.
pub(super) fn lid(x: i32, rim: i32) -> Markup {
    html! {
        rect x=(x - HALF_WIDTH - 4) y=(rim - 3) width=(2 * HALF_WIDTH + 8) height="7" rx="3" fill=(INK) {}
    }
}

/// Clamps that hold a cup to the shelf, so that it cannot be tipped.
pub(super) fn clamps(x: i32, y: i32) -> Markup {
    let left = format!("M{} {}h7v-9q-6-3-6-11v-8h-2z", x - HALF_WIDTH - 1, y + 1);
    let right = format!("M{} {}h-7v-9q6-3 6-11v-8h2z", x + HALF_WIDTH + 1, y + 1);
    html! {
        path d={ (left) (right) "M" (x - 29) " " (y + 1) "h58" } fill=(FAINT) stroke=(FAINT) stroke-width="5" {}
    }
}

/// A padlock on a lid, bearing what opens it.
pub(super) fn padlock(view: &View, lock: Lock, x: i32, rim: i32) -> Markup {
    let y = rim - 17;
    let words = |text: String| {
        let size = match text.chars().count() {
            ..=2 => 15,
            3 | 4 => 12,
            _ => 9,
        };
        html! { text x=(x - 7) y=(y + size / 3) font-size=(size) font-weight="700" { (text) } }
    };
    let condition = match lock {
        Lock::Color(color) => swatch(&view.looks[usize::from(color)], x - 9, y),
        Lock::Completed(count) => words(format!("{count}×")),
        Lock::ColorCups { color, count } => html! {
            (swatch(&view.looks[usize::from(color)], x + 13, y))
            text x=(x - 12) y=(y + 4) font-size="12" font-weight="700" { (count) "×" }
        },
        Lock::Moves(left) => html! {
            (words(left.to_string()))
            (droplet(x + 15, y))
        },
        Lock::Key { cup, .. } => html! {
            (key(x - 10, y))
            text x=(x + 13) y=(y + 4) font-size="11" font-weight="700" { "#" (cup + 1) }
        },
        _ => {
            let mut numbers = joined(lock.cups().map(|cup| cup + 1), "/");
            if numbers.len() > 5 {
                numbers = format!("{}…", numbers.split('/').next().unwrap_or_default());
            }
            words(format!("#{numbers}"))
        }
    };
    html! {
        path d={ "M" (x - 11) " " (y - 14) "v-4a11 11 0 0 1 22 0v4" } fill="none" stroke=(INK) stroke-width="4" {}
        rect x=(x - 27) y=(y - 14) width="54" height="29" rx="6" fill=(BRASS) stroke=(INK) stroke-width="2" {}
        (lid(x, rim))
        (condition)
        @if !matches!(lock, Lock::Key { .. } | Lock::ColorCups { .. } | Lock::Moves(_)) {
            path d={ "M" (x + 12) " " (y) "l3 4 7-8" } fill="none" stroke=(INK) stroke-width="2.5" {}
        }
    }
}

/// A key on a brass plate, for the edge of the layer that holds it.
pub(super) fn key_plate(x: i32, y: i32) -> Markup {
    html! {
        g transform={ "rotate(90 " (x) " " (y) ")" } {
            rect x=(x - 14) y=(y - 8) width="28" height="16" rx="8" fill=(BRASS) stroke=(INK) stroke-width="1.5" {}
            (key(x, y))
        }
    }
}

/// A drop, which stands for a pour.
fn droplet(x: i32, y: i32) -> Markup {
    html! { path d={ "M" (x) " " (y - 8) "l-5 9a5.5 5.5 0 1 0 10 0z" } fill=(INK) {} }
}

/// Brackets that tie runs together, each at the left wall of a cup whose middle is at `x`, from
/// `bottom` up to `top`.
pub(super) fn brackets(runs: impl Iterator<Item = (i32, i32, i32)>) -> Markup {
    let bracket = |(x, bottom, top)| format!("M{} {bottom}h-4V{top}h4", x - HALF_WIDTH + 10);
    let path: String = runs.map(bracket).collect();
    html! {
        @for (colour, width) in [("#fff", "5"), (INK, "2")] {
            path d=(path) fill="none" stroke=(colour) stroke-width=(width) {}
        }
    }
}

fn key(x: i32, y: i32) -> Markup {
    html! {
        path d={ "M" (x - 3) " " (y) "a3.5 3.5 0 1 0-7 0a3.5 3.5 0 1 0 7 0h12v4m-4-4v3" } fill="none"
            stroke=(INK) stroke-width="2" {}
    }
}

/// A colour's mark in a ring of that colour.
pub(super) fn swatch(look: &Look, x: i32, y: i32) -> Markup {
    html! {
        circle cx=(x) cy=(y) r="11.5" fill=(look.hex()) stroke=(INK) {}
        circle cx=(x) cy=(y) r="8" fill="#fff" {}
        @if let Some(fruit) = look.fruit {
            g transform={ "translate(" (x) " " (y) ")" } { (fruit::at_each(fruit, 35, [(0, 0)].into_iter())) }
        } @else {
            text x=(x) y=(y + 4) font-size="11" font-weight="700" { (look.mark) }
        }
    }
}
