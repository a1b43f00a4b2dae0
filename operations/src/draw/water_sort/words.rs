//! A board in sentences.

use pourhouse_core::water_sort::{Goal, Lock, Rules};

use super::view::{Layer, SeenCup, View};
use crate::draw::words::{counted, cup_numbers, joined, listed};

pub(super) fn task(view: &View) -> String {
    let pace = if view.rules == Rules::Ball { ", one ball at a time" } else { "" };
    // Their number would tell whether a hidden layer has a colour not yet seen.
    let flavours = match view.layers().any(|layer| layer.color.is_none()) {
        true => "the flavours".into(),
        false => counted(view.looks.len(), "flavour"),
    };
    match view.goal {
        Goal::Full => format!("Sort {flavours}{pace}."),
        Goal::Unmixed => format!("Separate {flavours}{pace}. Cups need not be full."),
        _ => format!("Complete {}{pace}.", named_goal(view)),
    }
}

/// "a cup of lime and 2 cups of mango", "cups 1 and 4", or both.
fn named_goal(view: &View) -> String {
    let of_color = |&(color, cups): &(usize, usize)| match cups {
        1 => format!("a cup of {}", view.looks[color].name()),
        _ => format!("{cups} cups of {}", view.looks[color].name()),
    };
    let targets = match view.targets().count() {
        0 => None,
        1 => Some(format!("cup {}", cup_numbers(view.targets(), "and"))),
        _ => Some(format!("cups {}", cup_numbers(view.targets(), "and"))),
    };
    listed(view.goal_colors.iter().map(of_color).chain(targets), "and")
}

pub(super) fn position(view: &View) -> String {
    let names: Vec<String> = view.looks.iter().map(|look| look.name()).collect();
    let name = |layer: &Layer| match layer.color {
        None => "hidden".into(),
        Some(color) if layer.is_hidden => format!("hidden {}", names[color]),
        Some(color) => names[color].clone(),
    };
    let sentences = (1..).zip(&view.cups).map(|(number, cup): (u32, _)| {
        let contents = match &cup.layers[..] {
            [] => "empty".into(),
            [layer, ..] if cup.is_served => format!("served, {}", name(layer)),
            [layer, ..] if cup.is_done => format!("complete, {}", name(layer)),
            layers => joined(layers.iter().map(name), ", "),
        };
        format!("Cup {number}, for {}: {contents}.", counted(cup.capacity, "layer"))
    });
    format!("Layers are listed from the bottom. {}", joined(sentences.chain(notes(view)), " "))
}

/// A sentence for each special rule in force, with the cups that have it.
pub(super) fn notes(view: &View) -> Vec<String> {
    let mut rules: Vec<(String, Vec<usize>)> = Vec::new();
    for (index, cup) in view.cups.iter().enumerate() {
        for rule in rules_of(view, cup) {
            match rules.iter_mut().find(|(known, _)| *known == rule) {
                Some((_, cups)) => cups.push(index),
                None => rules.push((rule, vec![index])),
            }
        }
    }
    let mut notes = Vec::new();
    if view.layers().any(|layer| layer.is_hidden) {
        notes.push("A layer marked ? is hidden until it is uncovered.".into());
    }
    for (rule, cups) in rules {
        let noun = if cups.len() == 1 { "Cup" } else { "Cups" };
        notes.push(format!("{noun} {}: {rule}.", cup_numbers(cups, "and")));
    }
    if view.rules == Rules::WholeRun {
        notes.push("Like layers that lie together pour only if all of them fit.".into());
    }
    if view.goal == Goal::Named {
        notes.push("The other cups may stay mixed.".into());
    }
    if view.seals_full_cups {
        notes.push("A complete cup is sealed, and gives no more.".into());
    }
    notes
}

fn rules_of(view: &View, cup: &SeenCup) -> impl Iterator<Item = String> {
    let name = |color: u8| view.looks[usize::from(color)].name();
    let until = |lock| match lock {
        Lock::Color(color) => format!("a cup of {} is complete", name(color)),
        Lock::Completed(1) => "any cup is complete".into(),
        Lock::Completed(count) => format!("{count} cups are complete"),
        Lock::ColorCups { color, count } => format!("{count} cups of {} are complete", name(color)),
        Lock::Moves(1) => "1 more pour is made".into(),
        Lock::Moves(left) => format!("{left} more pours are made"),
        Lock::Key { cup, layer } => {
            format!("the key in cup {}, layer {}, is uncovered", cup + 1, layer + 1)
        }
        _ => format!("cup {} is complete", cup_numbers(lock.cups(), "or")),
    };
    // A goal that names its cups does not mind what is left in the others.
    let spare =
        if view.goal == Goal::Named { "never counts as complete" } else { "must end empty" };
    let rules = [
        cup.lock.map(|lock| format!("locked until {}", until(lock))),
        (!cup.rule.gives).then(|| "nothing is poured out".into()),
        (!cup.rule.receives).then(|| "nothing is poured in".into()),
        cup.rule.only.map(|color| format!("for {} only", name(color))),
        cup.must_end_empty().then(|| spare.into()),
        cup.rule.takes_any.then(|| "any flavour may be poured onto any other".into()),
    ];
    rules.into_iter().flatten()
}
