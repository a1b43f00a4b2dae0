//! Fits words into pictures. Widths are in columns: a Latin letter takes one, and a Japanese one two.

use std::fmt::Display;

use unicode_linebreak::linebreaks;
use unicode_width::UnicodeWidthStr;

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

pub(super) fn columns(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { text.width() }
}

/// As few lines of at most `room` columns as hold the text, and of nearly equal length.
pub(super) fn wrapped(text: &str, room: usize) -> Vec<String> {
    if columns(text) <= room {
        return vec![text.into()];
    }
    // "5-litre" and a range of cups stay whole.
    let breaks = linebreaks(text).map(|(end, _)| end);
    let ends = breaks.filter(|&end| end == text.len() || !text[..end].ends_with(['-', '–']));
    let words: Vec<&str> =
        ends.scan(0, |start, end| Some(&text[std::mem::replace(start, end)..end])).collect();
    let filled = |room: usize| {
        let mut lines: Vec<String> = Vec::new();
        for &word in &words {
            match lines.last_mut() {
                Some(line) if columns(line) + columns(word.trim_end()) <= room => *line += word,
                _ => lines.push(word.into()),
            }
        }
        lines
    };
    let fewest = filled(room);
    let even = columns(text) / fewest.len();
    let lines = (even..room).map(filled).find(|lines| lines.len() == fewest.len());
    lines.unwrap_or(fewest).iter().map(|line| line.trim_end().into()).collect()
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

#[test]
fn lines_break_between_words_or_japanese_letters_but_not_before_a_full_stop() {
    assert_eq!(wrapped("Pour the 5-litre jug into it", 13), ["Pour the", "5-litre jug", "into it"]);
    assert_eq!(wrapped("水差しを満たす。", 14), ["水差しを", "満たす。"]);
    assert_eq!(wrapped("満たす。", 6), ["満た", "す。"]);
}
