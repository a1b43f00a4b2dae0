//! A water-sort board in a terminal. Each layer has its mark, so it reads without colour too.

use pourhouse_core::water_sort::{Board, Cup};

use super::palette::{Look, looks, name};
use super::words::joined;

/// Each takes six columns, so a row fits 80.
const CUPS_IN_A_ROW: usize = 13;

pub(super) fn board(board: &Board) -> String {
    let looks = looks(board);
    let mut lines = Vec::new();
    let per_row = board.cups().len().div_ceil(board.cups().len().div_ceil(CUPS_IN_A_ROW));
    for (row, cups) in board.cups().chunks(per_row).enumerate() {
        let slot = |cup: &Cup, level: usize| match cup.layers().get(level) {
            Some(&color) => format!("│{}│", swatch(&looks[usize::from(color)])),
            None if level < cup.capacity() => "│    │".into(),
            None => "      ".into(),
        };
        for level in (0..cups.iter().map(Cup::capacity).max().unwrap_or(0)).rev() {
            lines.push(cups.iter().map(|cup| slot(cup, level)).collect());
        }
        lines.push("╰────╯".repeat(cups.len()));
        let numbers = (1..=cups.len()).map(|place| format!("{:^6}", row * per_row + place));
        lines.push(numbers.collect());
    }
    let named = (0..).zip(&looks).filter(|(color, look)| mark(look) != board.label(*color));
    let legend: Vec<_> =
        named.map(|(color, look)| format!("{} {}", swatch(look), name(board, color))).collect();
    lines.extend(legend.chunks(4).map(|entries| entries.join("  ")));
    joined(lines.iter().map(|line: &String| line.trim_end()), "\n")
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
