//! The signs above a board whose goal is not the usual one.

use maud::{Markup, html};
use pourhouse_core::water_sort::Goal;

use super::signs::swatch;
use super::view::View;
use crate::draw::figure::{FAINT, Figure, INK, tick};
use crate::draw::words::columns;
use crate::language::{Language, say};

const HEIGHT: i32 = 32;
const GAP: i32 = 6;

/// In rows that fit `width`. A target cup has its own tag, and so needs no sign here.
pub(super) fn signs(view: &View, width: i32, language: Language) -> Option<Figure> {
    let signs: Vec<Figure> = match view.goal {
        Goal::Unmixed => vec![unmixed(language)],
        _ => view.goal_colors.iter().map(|&(color, cups)| wanted(view, color, cups)).collect(),
    };
    let across = (width / (signs.first()?.width + GAP)).max(1);
    Some(Figure::grid(signs, across as usize, GAP))
}

/// A colour, with how many of its cups are complete and how many are asked for.
fn wanted(view: &View, color: usize, cups: usize) -> Figure {
    let complete = view.cups.iter().filter(|cup| cup.is_complete);
    let done = complete.filter(|cup| cup.layers[0].color == Some(color)).count().min(cups);
    let shapes = html! {
        (swatch(&view.looks[color], 42, HEIGHT / 2))
        text x="74" y="21" font-weight="700" { (done) "/" (cups) }
        @if done == cups { (tick(17, HEIGHT / 2)) } @else { (flag()) }
    };
    plate(98, &shapes)
}

/// A cup that is half full.
fn unmixed(language: Language) -> Figure {
    let word = say!(language, "goal-unmixed");
    let half = 4 * columns(&word) as i32;
    let shapes = html! {
        (flag())
        path d="M33 16h14v9h-14z" fill=(FAINT) {}
        path d="M33 7v18h14v-18" fill="none" stroke=(INK) stroke-width="2" {}
        text x=(58 + half) y="21" font-weight="700" { (word) }
    };
    plate(70 + 2 * half, &shapes)
}

fn flag() -> Markup {
    html! { path d="M13 25v-18l11 5-11 5" stroke=(INK) stroke-width="2" {} }
}

fn plate(width: i32, shapes: &Markup) -> Figure {
    let shapes = html! {
        rect x="1" y="1" width=(width - 2) height=(HEIGHT - 2) rx="15" fill="#fff" stroke=(INK) {}
        (shapes)
    };
    Figure { width, height: HEIGHT, shapes }
}
