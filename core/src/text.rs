//! Small helpers for reading and writing people's words.

use std::fmt::Display;

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;

/// The form in which texts that differ only in letter case, outer spaces or Unicode form are equal.
pub(crate) fn folded(text: &str) -> String {
    let text = trimmed(text);
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    text.nfd().default_case_fold().nfc().collect()
}

/// As `str::trim` in Unicode 17. A code's seed rests on it, so it must not follow the compiler.
pub(crate) fn trimmed(text: &str) -> &str {
    const SPACES: &str = " \u{85}\u{a0}\u{1680}\u{2028}\u{2029}\u{202f}\u{205f}\u{3000}";
    text.trim_matches(|char| {
        matches!(char, '\t'..='\r' | '\u{2000}'..='\u{200a}') || SPACES.contains(char)
    })
}

/// "1 move", "2 moves".
pub(crate) fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// "a", "a and b", "a, b and c".
pub(crate) fn listed<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    let mut words: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = words.pop().unwrap_or_default();
    if words.is_empty() { last } else { format!("{} and {last}", words.join(", ")) }
}
