//! Small helpers for the words in pictures.

use std::fmt::Display;

/// "1 move", "2 moves".
pub(super) fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

pub(super) fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// A caller's text without what XML forbids even when escaped, and without the controls that
/// would reorder the text around it.
pub(super) fn legible(text: &str) -> String {
    let is_unfit = |letter: char| {
        letter.is_control()
            || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
    };
    text.replace(is_unfit, "\u{fffd}")
}

/// At most `most` characters, the last of them an ellipsis if any were left out.
pub(super) fn shortened(text: &str, most: usize) -> String {
    if text.chars().count() <= most {
        return text.into();
    }
    text.chars().take(most - 1).chain(['…']).collect()
}

/// As few lines of at most `room` characters as hold the text, and of nearly equal length.
pub(super) fn wrapped(text: &str, room: usize) -> Vec<String> {
    let filled = |room: usize| {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split(' ') {
            match lines.last_mut() {
                Some(line) if line.chars().count() + word.chars().count() < room => {
                    line.extend([" ", word]);
                }
                _ => lines.push(word.into()),
            }
        }
        lines
    };
    let fewest = filled(room);
    let even = text.chars().count() / fewest.len();
    (even..room).map(filled).find(|lines| lines.len() == fewest.len()).unwrap_or(fewest)
}

/// "2", "2, 3 and 5", from cups that count from 0. `and` is the last link.
pub(super) fn cup_numbers(cups: impl IntoIterator<Item = usize>, and: &str) -> String {
    listed(cups.into_iter().map(|cup| (cup + 1).to_string()), and)
}

/// "a", "a, b and c". `and` is the last link.
pub(super) fn listed(items: impl Iterator<Item = String>, and: &str) -> String {
    let mut items: Vec<String> = items.collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {and} {last}", items.join(", ")) }
}

/// Each text once, in the order of its first appearance.
pub(super) fn distinct<'a>(texts: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut kept = Vec::new();
    for text in texts {
        if !kept.contains(&text) {
            kept.push(text);
        }
    }
    kept
}
