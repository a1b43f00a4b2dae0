//! What a caller probably meant. An object is told by the fields that are `known` in it.

use std::borrow::Cow;

use super::json::Json;

/// Our field for the name that other solvers give it.
pub(super) fn synonym(name: &str, known: &[&str]) -> Option<&'static str> {
    const VESSELS: [&str; 10] = [
        "tubes",
        "bottles",
        "vials",
        "flasks",
        "beakers",
        "glasses",
        "containers",
        "stacks",
        "jugs",
        "buckets",
    ];

    let name = name.to_ascii_lowercase();
    let is_vessels = VESSELS.iter().any(|vessels| name.ends_with(vessels));
    let is_count = ["empty", "extra", "free", "spare"].iter().any(|word| name.contains(word));
    let ours: &[_] = if is_count { &["empty_cups"] } else { &["cups", "capacities"] };
    ours.iter().copied().find(|field| is_vessels && known.contains(field))
}

/// Explains an unknown field that would be right somewhere else.
pub(super) fn misplacement(
    name: &str,
    entries: &[(Cow<str>, Json)],
    known: &[&str],
) -> Option<&'static str> {
    let is_option = [
        "time_limit_ms",
        "states",
        "review",
        "steps",
        "show_hidden",
        "minimize",
        "shuffle",
        "undo_hides",
    ]
    .contains(&name);
    let has_puzzle = entries.iter().any(|(name, _)| name == "puzzle");
    match (has_puzzle, known.contains(&"puzzle")) {
        _ if is_option || name.contains("_stars_") => Some("Options go in the query string"),
        (true, false) => Some("Send only what is inside `puzzle`"),
        (false, true) => Some("The puzzle's own fields go inside `puzzle`"),
        _ => None,
    }
}

/// Explains an unknown parameter that another kind has.
pub(super) fn other_kinds(name: &str) -> Option<&'static str> {
    (name == "minimize").then_some("Only `solve` for jugs has it. All else counts moves")
}

/// Explains a refused value that can be said in another way.
pub(super) fn wrong_value(name: &str, value: &Json, known: &[&str]) -> Option<&'static str> {
    let (is_jugs, is_hypercups) = (known.contains(&"tap"), known.contains(&"each"));
    let is_row =
        matches!(value, Json::List(_)) || matches!(value, Json::Text(text) if text.len() > 1);
    let is_booster = matches!(value, Json::Text(text) if ["shuffle", "uncover"].contains(&&**text));
    match name {
        "action" if is_booster => Some("Only water sort has boosters"),
        "capacities" | "start" | "target" | "goal" if is_jugs && has_fraction(value) => Some(
            "Multiply every amount by one number that makes them all whole, such as 2 for \
             halves. The moves stay the same",
        ),
        "avoid" => Some("List whole positions, each an amount for each jug, such as [[3, 0]]"),
        "cups" | "sides" | "start" | "goal" if is_hypercups && is_row => Some(
            "To give the cups one by one, list them in `each` and leave out `cups`, such as \
             [{\"start\": 0}, {\"start\": 1}]",
        ),
        _ => None,
    }
}

fn has_fraction(value: &Json) -> bool {
    match value {
        Json::Inexact(number) => number.fract() > 0.0,
        Json::Text(text) => text.replace(',', ".").parse().is_ok_and(|n: f64| n.fract() > 0.0),
        Json::List(items) => items.iter().any(has_fraction),
        _ => false,
    }
}
