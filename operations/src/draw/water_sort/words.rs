//! A board in sentences.

use std::collections::BTreeMap;

use pourhouse_core::water_sort::{Goal, Lock, Rules};

use super::view::{Layer, SeenCup, View};
use crate::language::{Language, say};

/// What messages choose their wording by.
pub(super) fn keyword(rules: Rules) -> &'static str {
    match rules {
        Rules::Ball => "ball",
        Rules::WholeRun => "whole_run",
        _ => "water",
    }
}

pub(super) fn task(view: &View, language: Language) -> String {
    let rules = keyword(view.rules);
    // Their number would tell whether a hidden layer has a colour not yet seen.
    let flavours = match view.layers().any(|layer| layer.color.is_none()) {
        true => say!(language, "the-flavours"),
        false => say!(language, "counted-flavours", count = view.looks.len()),
    };
    match view.goal {
        Goal::Full => say!(language, "sort-flavours", flavours = flavours, rules = rules),
        Goal::Unmixed => say!(language, "separate-flavours", flavours = flavours, rules = rules),
        _ => say!(language, "complete-cups", cups = named_goal(view, language), rules = rules),
    }
}

fn name(view: &View, color: impl Into<usize>, language: Language) -> String {
    language.color(&view.looks[color.into()].name())
}

/// "a cup of lime and 2 cups of mango", "cups 1 and 4", or both.
fn named_goal(view: &View, language: Language) -> String {
    let of_color = |&(color, count): &(usize, usize)| {
        say!(language, "cups-of-flavour", count = count, color = name(view, color, language))
    };
    let (count, cups) =
        (view.targets().count(), language.all_of(view.targets().map(|cup| cup + 1)));
    let targets = (count > 0).then(|| say!(language, "target-cups", count = count, cups = cups));
    language.all_of(view.goal_colors.iter().map(of_color).chain(targets))
}

pub(super) fn position(view: &View, language: Language) -> String {
    let names: Vec<String> =
        (0..view.looks.len()).map(|color| name(view, color, language)).collect();
    let name = |layer: &Layer| match layer.color {
        None => say!(language, "layer-hidden"),
        Some(color) if layer.is_hidden => {
            say!(language, "layer-hidden-but-shown", color = &*names[color])
        }
        Some(color) => names[color].clone(),
    };
    // Cups are mostly of one height, and choosing a plural is slow.
    let (mut heights, comma) = (BTreeMap::new(), say!(language, "list-comma"));
    let sentences = (1..).zip(&view.cups).map(|(number, cup): (u32, _)| {
        let contents = match &cup.layers[..] {
            [] => say!(language, "contents-empty"),
            [layer, ..] if cup.is_served => say!(language, "contents-served", color = name(layer)),
            [layer, ..] if cup.is_done => say!(language, "contents-complete", color = name(layer)),
            layers => layers.iter().map(name).collect::<Vec<_>>().join(&comma),
        };
        let counted = || say!(language, "counted-layers", count = cup.capacity);
        let layers: &str = heights.entry(cup.capacity).or_insert_with(counted);
        say!(language, "cup-with-contents", cup = number, layers = layers, contents = contents)
    });
    let opening = [say!(language, "layers-from-the-bottom")];
    language.paragraph(opening.into_iter().chain(sentences).chain(notes(view, language)))
}

/// A sentence for each special rule in force, with the cups that have it.
pub(super) fn notes(view: &View, language: Language) -> Vec<String> {
    let mut rules: Vec<(String, Vec<usize>)> = Vec::new();
    for (number, cup) in (1..).zip(&view.cups) {
        for rule in rules_of(view, cup, language) {
            match rules.iter_mut().find(|(known, _)| *known == rule) {
                Some((_, cups)) => cups.push(number),
                None => rules.push((rule, vec![number])),
            }
        }
    }
    let mut notes = Vec::new();
    if view.layers().any(|layer| layer.is_hidden) {
        notes.push(say!(language, "note-hidden"));
    }
    for (rule, cups) in rules {
        let (count, cups) = (cups.len(), language.all_of(cups));
        notes.push(say!(language, "note-on-cups", count = count, cups = cups, rule = rule));
    }
    if view.rules == Rules::WholeRun {
        notes.push(say!(language, "note-whole-runs"));
    }
    if view.goal == Goal::Named {
        notes.push(say!(language, "note-others-mixed"));
    }
    if view.seals_full_cups {
        notes.push(say!(language, "note-sealed"));
    }
    notes
}

fn rules_of(view: &View, cup: &SeenCup, language: Language) -> impl Iterator<Item = String> {
    let name = |color: u8| name(view, color, language);
    let locked = |lock| match lock {
        Lock::Color(color) => say!(language, "rule-lock-color", count = 1, color = name(color)),
        Lock::ColorCups { color, count } => {
            say!(language, "rule-lock-color", count = count, color = name(color))
        }
        Lock::Completed(count) => say!(language, "rule-lock-count", count = count),
        Lock::Moves(left) => say!(language, "rule-lock-moves", moves = left),
        Lock::Key { cup, layer } => {
            say!(language, "rule-lock-key", cup = cup + 1, layer = layer + 1)
        }
        _ => {
            say!(language, "rule-lock-cups", cups = language.one_of(lock.cups().map(|cup| cup + 1)))
        }
    };
    // A goal that names its cups does not mind what is left in the others.
    let spare = || match view.goal {
        Goal::Named => say!(language, "rule-never-complete"),
        _ => say!(language, "rule-ends-empty"),
    };
    let rules = [
        cup.lock.map(locked),
        (!cup.rule.gives).then(|| say!(language, "rule-never-gives")),
        (!cup.rule.receives).then(|| say!(language, "rule-never-receives")),
        cup.rule.only.map(|color| say!(language, "rule-only", color = name(color))),
        cup.must_end_empty().then(spare),
        cup.rule.takes_any.then(|| say!(language, "rule-takes-any")),
    ];
    rules.into_iter().flatten()
}
