//! A water-sort board in a terminal. Each layer has its mark, so it reads without colour too.

use pourhouse_core::water_sort::Goal;

use super::palette::Look;
use super::signs::tags;
use super::view::{SeenCup, View};
use super::words::{notes, task};
use crate::draw::words::joined;
use crate::language::Language;

/// Each takes six columns, so a row fits 80.
const CUPS_IN_A_ROW: usize = 13;

pub(super) fn board(view: &View, language: Language) -> String {
    let mut lines = Vec::new();
    let per_row = view.cups.len().div_ceil(view.cups.len().div_ceil(CUPS_IN_A_ROW));
    for (row, cups) in view.cups.chunks(per_row).enumerate() {
        let height = |cup: &SeenCup| cup.capacity + usize::from(has_lid(view, cup));
        for level in (0..cups.iter().map(height).max().unwrap_or(0)).rev() {
            lines.push(cups.iter().map(|cup| slot(view, cup, level)).collect());
        }
        lines.push("╰────╯".repeat(cups.len()));
        let first = row * per_row;
        let captions: Vec<_> = (first..first + cups.len()).map(|cup| caption(view, cup)).collect();
        for line in 0..captions.iter().map(Vec::len).max().unwrap_or(0) {
            let word =
                |words: &Vec<String>| format!("{:^6}", words.get(line).map_or("", |word| word));
            lines.push(captions.iter().map(word).collect());
        }
    }
    let named = view.looks.iter().filter(|look| mark(look) != look.label);
    let legend: Vec<_> =
        named.map(|look| format!("{} {}", swatch(look), language.color(&look.name()))).collect();
    lines.extend(legend.chunks(4).map(|entries| entries.join("  ")));
    lines.extend((view.goal != Goal::Full).then(|| task(view, language)));
    lines.extend(notes(view, language));
    joined(lines.iter().map(|line: &String| line.trim_end()), "\n")
}

fn has_lid(view: &View, cup: &SeenCup) -> bool {
    cup.lock.is_some() || cup.is_served && view.seals_full_cups
}

fn slot(view: &View, cup: &SeenCup, level: usize) -> String {
    let inside = match cup.layers.get(level).map(|layer| layer.color) {
        Some(Some(color)) => swatch(&view.looks[color]),
        Some(None) => "░??░".into(),
        None if level < cup.capacity => "    ".into(),
        None if level == cup.capacity && has_lid(view, cup) => return "┍━━━━┑".into(),
        None => return "      ".into(),
    };
    let wall = if cup.must_end_empty() { '┆' } else { '│' };
    format!("{wall}{inside}{wall}")
}

/// The words under a cup: its number, and what is special about it.
fn caption(view: &View, index: usize) -> Vec<String> {
    let cup = &view.cups[index];
    let mut words = vec![(index + 1).to_string()];
    words.extend(cup.lock.map(|_| "lock".into()));
    words.extend(view.keys().find(|&(cup, _)| cup == index).map(|_| "key".into()));
    words.extend(tags(cup.rule).map(|tag| tag.in_terminal(|color| mark(&view.looks[color]))));
    words
}

/// Terminals disagree about the width of an emoji, so a flavour has its letter.
fn mark(look: &Look) -> String {
    look.flavour
        .map_or_else(|| look.mark.clone(), |flavour| flavour.letter.to_ascii_lowercase().into())
}

fn swatch(look: &Look) -> String {
    let [_, red, green, blue] = look.rgb.to_be_bytes().map(u32::from);
    let ink = if 3 * red + 6 * green + blue > 1300 { 30 } else { 97 };
    format!("\x1b[{ink};48;2;{red};{green};{blue}m{:^4}\x1b[0m", mark(look))
}
