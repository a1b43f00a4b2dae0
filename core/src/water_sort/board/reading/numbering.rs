//! Cups that each follow a number: `1:` or `Tube 1:`.

use super::layout::CUP_SEPARATORS;
use super::quotes::closing_quote;
use super::syntax_error::{Mistake, SyntaxError};
use super::{brackets, cells};
use crate::water_sort::board::MAX_CUPS;

/// The cups, or `None` if `text` is not numbered.
///
/// The word must stay the same and the numbers must count up. Otherwise a title such as
/// `Level 12:` would pass for an empty cup, and a cup that was left out would go unnoticed.
pub(super) fn cups(text: &str) -> Option<Result<Vec<&str>, SyntaxError<'_>>> {
    let (first, rest) = text.split_once(':').filter(|(_, rest)| rest.contains(':'))?;
    let (word, number) = split_number(first)?;
    let word = word.trim_start_matches(|c: char| c.is_whitespace() || is_quote(c));
    word.chars().all(|c| c.is_alphabetic() || c == ' ').then(|| after_first(word, number, rest))
}

fn after_first<'a>(
    word: &str,
    first: u32,
    mut rest: &'a str,
) -> Result<Vec<&'a str>, SyntaxError<'a>> {
    let mut cups = Vec::new();
    while let Some((piece, after)) = rest.split_once(':') {
        if cups.len() > MAX_CUPS {
            return Ok(cups);
        }
        let expected = u64::from(first) + cups.len() as u64 + 1;
        let cup = split_number(piece)
            .filter(|&(_, number)| u64::from(number) == expected)
            .and_then(|(before, _)| without_word(before, word));
        let line_start = piece.rfind('\n').map_or(0, |end| end + 1);
        let skipped = SyntaxError::At(&rest[line_start..], Mistake::SkippedNumber);
        cups.push(checked(cup.ok_or(skipped)?)?);
        rest = after;
    }
    cups.push(checked(rest)?);
    Ok(cups)
}

fn is_quote(character: char) -> bool {
    closing_quote(character).is_some()
}

/// What stands before the number that ends `text`, and that number.
fn split_number(text: &str) -> Option<(&str, u32)> {
    let text = text.trim_end();
    let quote = text.chars().next_back().filter(|&c| is_quote(c));
    let text = quote.and_then(|quote| text.strip_suffix(quote)).unwrap_or(text);
    let before = text.trim_end_matches(|c: char| c.is_ascii_digit());
    let number = text[before.len()..].parse().ok()?;
    let before = quote.and_then(|quote| before.strip_suffix(quote)).unwrap_or(before);
    Some((before.trim_end_matches([' ', '#', '_']), number))
}

fn without_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (before, end) = text.split_at_checked(text.len().checked_sub(word.len())?)?;
    let before =
        if word.is_empty() { before } else { before.strip_suffix(is_quote).unwrap_or(before) };
    end.eq_ignore_ascii_case(word).then_some(before)
}

/// One cup, without the separator after it. A second cup must not hide behind the same number.
fn checked(cup: &str) -> Result<&str, SyntaxError<'_>> {
    let cup = cells::trimmed(cells::trimmed(cup).trim_end_matches(CUP_SEPARATORS));
    match cup.find(['\n', '/', '|']).filter(|_| brackets::inside(cup).is_none()) {
        Some(end) => Err(SyntaxError::At(&cup[end + 1..], Mistake::MissingNumber)),
        None => Ok(cup),
    }
}
