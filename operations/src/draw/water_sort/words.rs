//! A board in sentences.

use pourhouse_core::water_sort::{Lock, Rules};

use super::view::{Layer, SeenCup, View};
use crate::draw::words::{counted, cup_numbers, joined};

pub(super) fn task(view: &View) -> String {
    let pace = if view.rules == Rules::Ball { ", one ball at a time" } else { "" };
    // Their number would tell whether a hidden layer has a colour not yet seen.
    if view.layers().any(|layer| layer.color.is_none()) {
        format!("Sort the flavours{pace}.")
    } else {
        format!("Sort {}{pace}.", counted(view.looks.len(), "flavour"))
    }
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
        Lock::Key { cup, layer } => {
            format!("the key in cup {}, layer {}, is uncovered", cup + 1, layer + 1)
        }
        _ => format!("cup {} is complete", cup_numbers(lock.cups(), "or")),
    };
    let rules = [
        cup.lock.map(|lock| format!("locked until {}", until(lock))),
        (!cup.rule.gives).then(|| "nothing is poured out".into()),
        (!cup.rule.receives).then(|| "nothing is poured in".into()),
        cup.rule.only.map(|color| format!("for {} only", name(color))),
        cup.must_end_empty().then(|| "must end empty".into()),
    ];
    rules.into_iter().flatten()
}
