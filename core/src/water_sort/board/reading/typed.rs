//! Rewrites what people type by hand as a plain layout: numbered lines, words for an empty cup, and
//! the punctuation that a phone puts in.
//!
//! Other readings rely on the colours adding up to tell these from layers. A board that is still
//! being typed does not add up yet, so this is for a [`Spec`](super::Spec) that `knows_color_names`.

use super::layout::{CUP_SEPARATORS, LINE_ENDS};
use crate::water_sort::board::MAX_CUPS;

const CUP_WORDS: [&str; 8] = ["cup", "tube", "bottle", "glass", "vial", "flask", "jar", "beaker"];
const EMPTY_WORDS: [&str; 4] = ["empty", "blank", "none", "nothing"];
const BULLETS: [&str; 3] = ["- ", "* ", "• "];

/// The same cups, each line in its place so that a refusal can name it.
pub(super) fn plain(text: &str) -> String {
    let text = with_plain_punctuation(&text.replace("\r\n", "\n"));
    let lines: Vec<_> = text.split(LINE_ENDS).collect();
    let (list, rest) = lines.split_at(end_of_list(&lines));
    let list = without_numbers(&without_bullets(list.to_vec()));
    let lines = list.iter().map(String::as_str).chain(rest.iter().copied());
    lines.map(with_dashes_for_empty).collect::<Vec<_>>().join("\n")
}

/// Last lines such as `2 empty` have no bullet or number, even under a list. The exception is one
/// that carries on the count, as `3 empty` does after the line `2 ABAB`.
fn end_of_list(lines: &[&str]) -> usize {
    let number = |index: usize| Some(Numbered::new(lines[index])?.number);
    let carries_on = |index: usize| {
        let Some(own) = number(index) else { return false };
        let before = lines[..index].iter().rposition(|line| !line.trim().is_empty());
        before.and_then(number).is_some_and(|before| own.checked_sub(before) == Some(1))
    };
    let is_of_list = |index: usize| {
        let (line, plain) = (lines[index].trim(), with_dashes_for_empty(lines[index].trim()));
        let says_empty = plain != line && plain.chars().all(|c| "-/".contains(c));
        !line.is_empty() && (!says_empty || carries_on(index))
    };
    (0..lines.len()).rposition(is_of_list).map_or(0, |last| last + 1)
}

/// A phone makes a long dash of two hyphens, and an ellipsis of three dots. As hyphens, those
/// stand for as many slots, or alone for an empty cup of any height.
fn with_plain_punctuation(text: &str) -> String {
    let text = text.replace(['—', '―'], "--").replace(['–', '−', '‒', '‐', '‑', '－'], "-");
    text.replace('…', "---").replace('？', "?")
}

fn without_bullets(lines: Vec<&str>) -> Vec<&str> {
    let is_list = |bullet: &&str| {
        let mut filled = lines.iter().map(|line| line.trim_start()).filter(|line| !line.is_empty());
        // On one line, `- / ABAB` starts with an empty cup.
        filled.all(|line| line.starts_with(bullet) && !line.contains(CUP_SEPARATORS))
    };
    let Some(bullet) = BULLETS.into_iter().find(is_list) else { return lines };
    lines.iter().map(|line| line.trim_start().strip_prefix(bullet).unwrap_or(line)).collect()
}

/// A line that starts like `3.`, `3)`, `#3`, `Tube 3 -` or `3 `.
struct Numbered<'a> {
    number: u32,
    /// Whether more than a space tells the number from a layer.
    is_marked: bool,
    cup: &'a str,
}

impl<'a> Numbered<'a> {
    fn new(line: &'a str) -> Option<Self> {
        let line = line.trim();
        let start = without_cup_word(line).unwrap_or(line).trim_start_matches([' ', '#', '(']);
        let rest = start.trim_start_matches(|c: char| c.is_ascii_digit());
        let number = start[..start.len() - rest.len()].parse().ok()?;
        let after_mark = [".", ")", ":", " :", " =", "=", " - ", " -- "]
            .into_iter()
            .find_map(|mark| rest.strip_prefix(mark))
            // In `1...` and `1.2`, the dots are empty slots.
            .filter(|cup| !cup.starts_with(|c: char| c == '.' || c.is_ascii_digit()));
        let is_apart = rest.is_empty() || rest.starts_with(char::is_whitespace);
        let cup = after_mark.or(is_apart.then_some(rest))?.trim();
        let has_prefix = start.len() < line.len() && !line.starts_with('(');
        let is_marked = has_prefix || after_mark.is_some_and(|_| !rest.starts_with(" -"));
        (!cup.contains(['/', '|', ':'])).then_some(Self { number, is_marked, cup })
    }
}

fn without_numbers(lines: &[&str]) -> Vec<String> {
    let read: Vec<_> = lines.iter().map(|line| Numbered::new(line)).collect();
    let numbered: Vec<_> = read.iter().flatten().collect();
    let filled = lines.iter().filter(|line| !line.trim().is_empty()).count();
    let counts_up =
        numbered.windows(2).all(|pair| pair[1].number.checked_sub(pair[0].number) == Some(1));
    // Where digits are colours, a line starts with one too.
    let is_no_layer = |line: &&Numbered| {
        line.is_marked || counts_up && !line.cup.contains(|c: char| c.is_ascii_digit())
    };
    let is_numbered = 2 * numbered.len() > filled
        && numbered.iter().all(is_no_layer)
        && numbered.iter().any(|line| !line.cup.is_empty());
    let rewritten = |(line, read): (&&str, &Option<Numbered>)| match read {
        Some(Numbered { cup, .. }) if is_numbered && counts_up => {
            if cup.is_empty() { "-" } else { cup }.into()
        }
        // In this form, the line that breaks the count is named in a refusal.
        Some(Numbered { number, cup, .. }) if is_numbered => format!("{number}: {cup}"),
        _ => line.to_string(),
    };
    lines.iter().zip(&read).map(rewritten).collect()
}

/// What follows a word such as `Tube` or `cups` at the start of `text`.
fn without_cup_word(text: &str) -> Option<&str> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    let word = text[..text.len() - rest.len()].to_ascii_lowercase();
    let is_word = |known: &&str| matches!(word.strip_prefix(known), Some("" | "s" | "es"));
    CUP_WORDS.iter().any(is_word).then_some(rest)
}

fn with_dashes_for_empty(line: &str) -> String {
    let mut plain = String::new();
    let mut rest = line;
    while let Some(start) = rest.find(char::is_alphanumeric) {
        plain.push_str(&rest[..start]);
        let after = rest[start..].trim_start_matches(char::is_alphanumeric);
        let word = &rest[start..rest.len() - after.len()];
        let is_empty = EMPTY_WORDS.iter().any(|known| known.eq_ignore_ascii_case(word));
        plain.push_str(if is_empty { "-" } else { word });
        let after_noun = after.strip_prefix(' ').and_then(without_cup_word);
        rest = after_noun.filter(|_| is_empty).unwrap_or(after);
    }
    plain.push_str(rest);
    match empty_cups_in(&plain).filter(|_| plain != line) {
        Some(count) => vec!["-"; count].join("/"),
        None => plain,
    }
}

/// How many empty cups a line stands for, if it was `(empty)`, `2 empty` or `empty x2`.
fn empty_cups_in(line: &str) -> Option<usize> {
    let (before, after) = line.split_once('-')?;
    let count = [before, after].concat();
    let count = count.trim_matches([' ', '(', ')', '+', 'x', '×']);
    let count = if count.is_empty() { 1 } else { count.parse().ok()? };
    (1..=MAX_CUPS).contains(&count).then_some(count)
}
