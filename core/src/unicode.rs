//! Unicode as codes need it. The puzzle of a code must never change, so nothing here rests on the
//! compiler's tables.
//!
//! The crate's own iterators for NFD and NFC also bring in its tables for the compatibility forms,
//! which would be a twentieth of the JavaScript package. So these use its canonical tables alone.

use unicode_normalization::char::{canonical_combining_class, compose, decompose_canonical};

use crate::sort::sorted;

/// As `str::trim` in Unicode 17.
pub(crate) fn trimmed(text: &str) -> &str {
    const SPACES: &str = " \u{85}\u{a0}\u{1680}\u{2028}\u{2029}\u{202f}\u{205f}\u{3000}";
    text.trim_matches(|char| {
        matches!(char, '\t'..='\r' | '\u{2000}'..='\u{200a}') || SPACES.contains(char)
    })
}

/// Lowers the capitals that came with Unicode 17, which the tables of `caseless` lack.
pub(crate) fn lower_new_capital(char: char) -> char {
    let distance = match char {
        '\u{a7ce}' | '\u{a7d2}' | '\u{a7d4}' => 1,
        '\u{16ea0}'..='\u{16eb8}' => 27,
        _ => 0,
    };
    char::from_u32(u32::from(char) + distance).unwrap_or(char)
}

pub(crate) fn decomposed(text: impl Iterator<Item = char>) -> Vec<char> {
    let mut chars = Vec::new();
    text.for_each(|char| decompose_canonical(char, |part| chars.push(part)));
    for marks in chars.split_mut(|&char| canonical_combining_class(char) == 0) {
        if marks.len() > 1 {
            let keyed = marks
                .iter()
                .enumerate()
                .map(|(at, &mark)| (canonical_combining_class(mark), at, mark));
            for (place, (.., mark)) in sorted(keyed).into_iter().enumerate() {
                marks[place] = mark;
            }
        }
    }
    chars
}

pub(crate) fn composed(text: impl Iterator<Item = char>) -> String {
    let (mut chars, mut starter) = (Vec::new(), None);
    for char in decomposed(text) {
        let class = canonical_combining_class(char);
        // A character joins the last starter, unless one of its class or higher lies between.
        let reaches = |&at: &usize| {
            at + 1 == chars.len() || canonical_combining_class(chars[chars.len() - 1]) < class
        };
        if let Some(at) = starter.filter(reaches)
            && let Some(joined) = compose(chars[at], char)
        {
            chars[at] = joined;
            continue;
        }
        if class == 0 {
            starter = Some(chars.len());
        }
        chars.push(char);
    }
    chars.into_iter().collect()
}

#[test]
fn they_agree_with_the_crates_iterators() {
    use unicode_normalization::UnicodeNormalization;

    let check = |text: &[char]| {
        let chars = || text.iter().copied();
        assert_eq!(decomposed(chars()), chars().nfd().collect::<Vec<_>>(), "{text:?}");
        assert_eq!(composed(chars()), chars().nfc().collect::<String>(), "{text:?}");
    };
    let mut changing = Vec::new();
    for char in '\0'..'\u{30000}' {
        check(&[char]);
        let parts: Vec<char> = [char].into_iter().nfd().collect();
        // Hangul has so many syllables that they would crowd out the rest.
        let is_skipped = ('\u{ac40}'..='\u{d7a3}').contains(&char);
        if !is_skipped && (parts != [char] || canonical_combining_class(char) > 0) {
            changing.extend(parts.into_iter().chain([char]));
        }
    }
    let mut dice = crate::dice::Dice::for_test(1);
    for _ in 0..100_000 {
        // Neighbours in the list are of one script, and so likely to join.
        let near = dice.below(changing.len() - 12);
        let mut any =
            || if dice.below(4) == 0 { dice.below(changing.len()) } else { near + dice.below(12) };
        check(&[(); 5].map(|()| changing[any()]));
    }
}
