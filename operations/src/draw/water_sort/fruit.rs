//! Each flavour's fruit as vector paths, so that it needs no font and looks the same in drawings,
//! sheets, cards and the page.
//!
//! A fruit lies within 22 of its origin. Its paths have only relative commands, so that one element
//! can draw it on many layers. A drawing has no ids and so repeats them for each, which is why they
//! are short: a disc is a stroke with round ends and no length.

use maud::{Markup, html};
use pourhouse_core::water_sort::Flavour;
use serde::Serialize;
use serde_json::Value;

/// One path of a fruit. Its fields are SVG's attributes.
#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) struct Part {
    d: &'static str,
    fill: &'static str,
    stroke: &'static str,
    stroke_width: u8,
}

/// A filled shape with an edge, which keeps a pale fruit clear of the white disc behind it.
const fn shape(fill: &'static str, edge: &'static str, d: &'static str) -> Part {
    Part { d, fill, stroke: edge, stroke_width: 2 }
}

const fn line(stroke: &'static str, stroke_width: u8, d: &'static str) -> Part {
    Part { d, fill: "none", stroke, stroke_width }
}

const fn leaves(d: &'static str) -> Part {
    shape("#4a3", "#272", d)
}

const STALK: &str = "#742";

#[rustfmt::skip]
const FRUIT: [(&str, &[Part]); 26] = [
    ("strawberry", &[
        shape("#e23", "#a12", "m0-11c9-5 18 0 15 10s-9 19-15 20c-6-1-12-10-15-20s6-15 15-10"),
        line("#fe9", 3, "m-8-1v1m8 0v1m8-2v1m-12 7v1m8-1v1"),
        leaves("m0-19l3 5 8-1-4 6-7-2-7 2-4-6 8 1z"),
    ]),
    ("blueberry", &[
        line("#238", 22, "m8-7h0"),
        line("#56e", 28, "m-5 5h0"),
        line("#125", 3, "m-6-3v10m-4-8l8 6m0-6l-8 6"),
    ]),
    ("lemon", &[
        shape("#fe3", "#b80", "m-16 14q-2-2 0-6c-4-16 12-28 26-22q6-2 6 1t0 5c4 16-12 28-26 22q-4 2-6 0"),
        line("#fff", 3, "m-9 0q1-7 8-8"),
    ]),
    ("kiwi", &[
        line("#853", 38, "m0 0h0"),
        line("#7c3", 32, "m0 0h0"),
        line("#ffd", 11, "m0 0h0"),
        line("#221", 3, "m0-9v-2m0 20v2m8-16l2-1m-18 1l-2-1m2 11l-2 1m18-1l2 1"),
    ]),
    ("grape", &[
        leaves("m0-10q0-11 12-9-2 7-12 9"),
        line("#517", 14, "m-11-6h0m11 0h0m11 0h0m-17 10h0m12 0h0m-6 10h0"),
        line("#a4d", 10, "m-11-6h0m11 0h0m11 0h0m-17 10h0m12 0h0m-6 10h0"),
    ]),
    ("coconut", &[
        shape("#853", "#421", "m-18-5c0 30 36 30 36 0"),
        shape("#fff", "#421", "m-18-5c0-13 36-13 36 0s-36 13-36 0"),
        line("#bcd", 7, "m-7-5h14"),
    ]),
    ("orange", &[
        line("#c50", 34, "m0 3h0"),
        line("#f92", 30, "m0 3h0"),
        leaves("m0-11q3-11 14-6-5 9-14 6"),
    ]),
    ("watermelon", &[
        shape("#4a3", "#272", "m-20-7a20 21 0 0 0 40 0z"),
        shape("#f45", "#fed", "m-15-7a15 16 0 0 0 30 0z"),
        line("#221", 3, "m-7-2v2m7 1v2m7-5v2"),
    ]),
    ("cherry", &[
        line("#383", 3, "m-9 4q3-14 13-21 0 12 6 22"),
        line("#b12", 18, "m-10 8h0m20 2h0"),
        line("#fbb", 4, "m-13 5h0m20 2h0"),
    ]),
    ("avocado", &[
        shape("#263", "#263", "m0-19c9 0 8 9 13 19 9 25-35 25-26 0 5-10 4-19 13-19"),
        shape("#ce7", "#9c4", "m0-15c5 0 5 8 10 17 5 18-25 18-20 0 5-9 5-17 10-17"),
        line("#842", 13, "m0 5h0"),
    ]),
    ("melon", &[
        line("#583", 35, "m0 3h0"),
        line("#ce9", 31, "m0 3h0"),
        line("#583", 2, "m0-13q-17 16 0 32 17-16 0-32v32m0-32v-6m-5 0h10"),
    ]),
    ("peach", &[
        shape("#fa8", "#d54", "m0-10c-22-10-26 22 0 29 26-7 22-39 0-29q8 10 3 20 5-10-3-20"),
        leaves("m0-11q-3-10-13-6 4 7 13 6 4-9 12-6-4 7-12 6"),
    ]),
    ("mango", &[
        shape("#fb2", "#b50", "m6-15c19 5 11 36-16 33-12-2-3-8-2-17s8-18 18-16"),
        line("#f53", 10, "m4-7q5 2 4 8"),
        leaves("m5-15q-9-8-19 1 10 5 19-1"),
    ]),
    ("apple", &[
        shape("#8c3", "#472", "m0-9c-24-11-19 32 0 26 19 6 24-37 0-26"),
        line(STALK, 3, "m0-7q0-8 4-11"),
        line("#efc", 3, "m-10 2q0-5 3-5"),
    ]),
    ("banana", &[
        shape("#fd3", "#a70", "m11-15c16 20-8 42-29 24 16 2 26-7 25-23z"),
        line(STALK, 4, "m9-15l-1-3m-26 27h0"),
    ]),
    ("pear", &[
        shape("#cd4", "#782", "m0-13c8 0 5 8 11 15 11 23-33 23-22 0 6-7 3-15 11-15"),
        line(STALK, 3, "m0-12q0-5 4-8"),
    ]),
    ("pineapple", &[
        leaves("m-5-4l-8-11 8 3 5-9 5 9 8-3-8 11"),
        shape("#fb2", "#a60", "m0-6c16 0 16 26 0 26s-16-26 0-26m-7 3l17 16m-3-16l-17 16m-1-8l13 13m9-13l-13 13"),
    ]),
    ("tomato", &[
        shape("#f42", "#a21", "m0-12c25-3 25 29 0 29s-25-32 0-29"),
        line("#383", 4, "m0-17v7l-10 1m10-1l10 1m-10-1l-5 6m5-6l5 6"),
    ]),
    ("green apple", &[
        line("#e34", 3, "m3-10v-8l7-2"),
        shape("#3b6", "#163", "m-11-10h22v28h-22z"),
        shape("#efb", "#efb", "m0 1c-9-4-7 12 0 10 7 2 9-14 0-10l1-4"),
    ]),
    ("olive", &[
        line("#452", 27, "m-4 4l8-8"),
        line("#893", 23, "m-4 4l8-8"),
        line("#d32", 9, "m6-8l2 2"),
    ]),
    ("ice", &[
        shape("#9df", "#27b", "m-16-9v19l16 9 16-9v-19"),
        shape("#eff", "#27b", "m0 0l-16-9 16-9 16 9-16 9v19"),
    ]),
    ("coffee", &[
        line(STALK, 3, "m10-2c13-2 11 12-2 11m-21 8h22m-15-28q-3-3 0-6m8 6q-3-3 0-6"),
        shape("#fed", STALK, "m-15-5c-2 27 28 27 26 0"),
        line("#421", 6, "m-12-4h20"),
    ]),
    ("taro", &[
        shape("#849", "#526", "m-18 14c-1-14 8-28 22-28l10 14c-6 12-20 16-32 14"),
        shape("#ecf", "#526", "m4-14c9-6 18 8 10 14s-18-8-10-14"),
        line("#c9e", 2, "m-9 2l3 3m3-7l2 2m0 7l2 1"),
    ]),
    ("chocolate", &[
        shape("#953", "#421", "m-11-18h22v24h-22zm11 0v20m-11-11h22"),
        shape("#e34", "#912", "m-12 4l24-5v19h-24z"),
    ]),
    ("mint", &[
        shape("#3c9", "#165", "m0 6q-15-12 0-26 15 14 0 26m0 7q-17 2-19-15 17 0 19 15 17 2 19-15-17 0-19 15"),
        line("#165", 2, "m0 20v-30"),
    ]),
    ("bubblegum", &[
        shape("#fad", "#a27", "m0 0l-20 6 14 14 12-40 14 14z"),
        line("#d39", 23, "m0 0h0"),
        line("#fff", 3, "m-6 0q0-6 6-6"),
    ]),
];

pub(super) type Fruit = &'static [Part];

pub(super) fn fruit_of(flavour: &Flavour) -> Fruit {
    let found = FRUIT.iter().find(|(name, _)| *name == flavour.name);
    found.expect("every flavour has one").1
}

/// The fruit at each of these points, at `percent` of its size, from 10 to 99.
pub(super) fn at_each(
    fruit: Fruit,
    percent: i32,
    points: impl Iterator<Item = (i32, i32)> + Clone,
) -> Markup {
    let scaled = |length: i32| length * 100 / percent;
    html! {
        g transform={ "scale(." (percent) ")" } {
            @for Part { d, fill, stroke, stroke_width } in fruit {
                path d={ @for (x, y) in points.clone() { "M" (scaled(x)) " " (scaled(y)) (d) } } fill=(fill)
                    stroke=(stroke) stroke-width=(stroke_width) {}
            }
        }
    }
}

/// For the page: the attributes of each fruit's paths, by its flavour's `icon`.
pub fn fruit_paths() -> Value {
    Flavour::known().map(|flavour| (flavour.icon, serde_json::json!(fruit_of(flavour)))).collect()
}
