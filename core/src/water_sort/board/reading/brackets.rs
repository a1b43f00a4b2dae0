//! Cups in `[]`, `{}` or `()`.

use super::layout::CUP_SEPARATORS;
use super::quotes::{closing_quote, quotation};
use super::syntax_error::{Mistake, SyntaxError};
use crate::water_sort::board::MAX_CUPS;

pub(super) const OPENING: [char; 3] = ['[', '{', '('];
pub(super) const CLOSING: [char; 3] = [']', '}', ')'];

/// The length of the group that starts `text`, with its brackets. `None` if they do not pair up.
fn group_length(text: &str) -> Option<usize> {
    let (mut awaited, mut rest, mut at_label_start) = (Vec::new(), text, false);
    loop {
        // An apostrophe within a label opens no quotation.
        if at_label_start && let Some((_, after)) = quotation(rest) {
            (rest, at_label_start) = (after, false);
            continue;
        }
        let next = rest.chars().next()?;
        rest = &rest[next.len_utf8()..];
        if let Some(kind) = OPENING.iter().position(|&opening| opening == next) {
            awaited.push(CLOSING[kind]);
        } else if awaited.is_empty() || (CLOSING.contains(&next) && awaited.pop() != Some(next)) {
            return None;
        } else if awaited.is_empty() {
            return Some(text.len() - rest.len());
        }
        at_label_start = next.is_whitespace() || next == ',' || OPENING.contains(&next);
    }
}

/// What one pair of brackets around the whole of `text` holds.
pub(super) fn inside(text: &str) -> Option<&str> {
    (group_length(text)? == text.len()).then(|| &text[1..text.len() - 1])
}

/// Whether `text` starts with a bracket, perhaps in quotation marks.
pub(super) fn starts_with_group(text: &str) -> bool {
    text.trim_start().trim_start_matches(|c| closing_quote(c).is_some()).starts_with(OPENING)
}

/// Each cup of a row of groups. A `-` or a `null` between them is an empty cup.
pub(super) fn cups(text: &str) -> Result<Vec<&str>, SyntaxError<'_>> {
    let is_filler = |c: char| c.is_whitespace() || c == ',' || CUP_SEPARATORS.contains(&c);
    let (mut cups, mut rest) = (Vec::new(), text.trim_start_matches(is_filler));
    while !rest.is_empty() && cups.len() <= MAX_CUPS {
        let (cup, after) = next_cup(rest)?;
        if inside(cup).is_some_and(|layers| layers.trim_start().starts_with(OPENING)) {
            return Err(SyntaxError::At(rest, Mistake::NestedBrackets));
        }
        cups.push(cup);
        rest = after.trim_start_matches(is_filler);
    }
    Ok(cups)
}

fn next_cup(text: &str) -> Result<(&str, &str), SyntaxError<'_>> {
    if text.starts_with(OPENING) {
        let unpaired = SyntaxError::At(text, Mistake::UnclosedBracket);
        return Ok(text.split_at(group_length(text).ok_or(unpaired)?));
    }
    let after_empty_cup = || ["null", "None"].iter().find_map(|word| text.strip_prefix(word));
    let after_dashes = || text.starts_with('-').then(|| text.trim_start_matches('-'));
    let quoted = quotation(text).filter(|(cup, _)| cup.is_empty() || cup.starts_with(OPENING));
    quoted
        .or_else(|| Some(("", after_empty_cup().or_else(after_dashes)?)))
        .ok_or(SyntaxError::At(text, Mistake::OutsideBrackets))
}
