//! Finds the cups in text that was copied from source code, a chat or a spreadsheet.

use super::brackets::{self, CLOSING, OPENING};
use super::cells::{self, Cell, Spaces};
use super::layout::{self, CUP_SEPARATORS, INVISIBLE, LINE_ENDS};
use super::quotes::closing_quote;
use super::syntax_error::{Mistake, SyntaxError};
use super::{Spec, color_names, numbering};
use crate::Error;
use crate::reason::reason;
use crate::water_sort::board::MAX_CUPS;

/// The text with `\n` for line ends, and with comments and fences blanked, so that each line keeps
/// its number.
pub(super) fn without_comments(text: &str) -> String {
    let text = text.replace("\r\n", "\n");
    let lines = text.split(LINE_ENDS).map(|line| without_comment(line.trim_matches(INVISIBLE)));
    lines.collect::<Vec<_>>().join("\n")
}

fn without_comment(line: &str) -> &str {
    let start = line.trim();
    // `#f00` is a colour.
    let is_remark = start.starts_with('#')
        && start.trim_start_matches('#').chars().next().is_none_or(char::is_whitespace);
    let fenced = ["```", "~~~"].iter().find_map(|fence| Some((start.strip_prefix(fence)?, fence)));
    if is_remark || start.starts_with("//") {
        return "";
    }
    if let Some((rest, fence)) = fenced {
        return rest.strip_suffix(fence).unwrap_or_default();
    }
    // Elsewhere than beside a bracket, `//` could be two separators and `#` a colour.
    let follows_bracket = |at: &usize| {
        let before = cells::trimmed(&line[..*at]);
        before.ends_with(CLOSING) || before.ends_with(OPENING)
    };
    let comment =
        ["//", "# "].iter().filter_map(|mark| line.find(mark)).filter(follows_bracket).min();
    &line[..comment.unwrap_or(line.len())]
}

/// The text of each cup. `text` is [`without_comments`].
pub(super) fn cups<'a>(text: &'a str, spec: &Spec) -> Result<Vec<&'a str>, SyntaxError<'a>> {
    let inner = innermost(text);
    if let Some(numbered) = numbering::cups(inner) {
        return numbered;
    }
    if brackets::starts_with_group(inner) {
        return brackets::cups(inner);
    }
    let is_list = inner.len() < text.len();
    // Between names of colours, a comma or a space separates layers and never cups.
    let is_in_names = spec.knows_color_names
        && color_names::occur_in(inner)
        && !inner.contains(|c| closing_quote(c).is_some());
    let listed = || between_commas(inner, is_list).filter(|_| !is_in_names);
    if let Some(cups) = sheet_rows(inner).or_else(listed) {
        return Ok(cups);
    }
    if is_in_names && !inner.contains(CUP_SEPARATORS) && !inner.trim().contains(LINE_ENDS) {
        return Ok(vec![inner]);
    }
    let cups = layout::split_cups(inner).map_err(SyntaxError::Plain)?;
    match cups[..] {
        [only] if only.contains(',') && !is_one_color(only) => {
            Err(SyntaxError::At(only, Mistake::OneCup))
        }
        _ => Ok(cups),
    }
}

/// Whether its cups are told apart by neither brackets nor numbers.
pub(super) fn is_in_rows(text: &str) -> bool {
    let inner = innermost(text);
    numbering::cups(inner).is_none() && !brackets::starts_with_group(inner)
}

/// The refusal of a text that is data of another sort, whose words would pass for mistyped labels.
pub(super) fn other_format(text: &str) -> Option<Error> {
    let (start, inner) = (text.trim_start(), innermost(text));
    let is_yaml =
        ["%YAML", "%TAG", "--- !", "MonoBehaviour:"].iter().any(|mark| start.starts_with(mark));
    let has_fields = text.contains('{') && inner.contains(':') && numbering::cups(inner).is_none();
    let is_list_of_boards = start.chars().filter(|c| !c.is_whitespace()).take(3).eq("[[[".chars());
    let (detail, format) = if is_yaml {
        let detail = "This is a Unity or YAML file, not a layout. \
                      Give one level's cups, a list of layers for each.";
        (detail, "YAML")
    } else if has_fields || is_list_of_boards {
        let detail = "This is JSON, but neither a puzzle nor one list of cups. \
                      Give one level at a time, as {\"cups\": [[\"A\", \"B\"], …]} \
                      with the puzzle's other fields beside `cups`.";
        (detail, "JSON")
    } else {
        return None;
    };
    Some(Error::invalid("layout", detail).because(reason!(
        "other_format",
        "This is a {format} file, not a board. Give only one level's cups.",
        format = format,
    )))
}

/// What is left of `text` without the quotation marks, brackets and name around it.
fn innermost(text: &str) -> &str {
    const MOST_WRAPPERS: usize = 3;

    let unwrapped = std::iter::successors(Some(text), |text| unwrapped(text));
    unwrapped.take(MOST_WRAPPERS + 1).last().unwrap_or(text)
}

fn is_one_color(cup: &str) -> bool {
    let mut labels = cells::cells(cup, Spaces::BelongToNames).map(|cell| cell.text);
    labels.next().is_some_and(|first| labels.all(|label| label == first))
}

/// What stands within quotation marks or brackets around the whole, which code may give a name.
fn unwrapped(text: &str) -> Option<&str> {
    let text = cells::trimmed(text);
    let mut characters = text.chars();
    if let Some(close) = closing_quote(characters.next()?)
        && let Some(inner) = characters.as_str().strip_suffix(close)
    {
        return (!inner.contains(close)).then_some(inner);
    }
    let start = text.find('=').or_else(|| text.find(':')).filter(|&end| {
        let name = &text[..end];
        let is_key = !name.contains(|c: char| c.is_ascii_digit() || OPENING.contains(&c));
        !name.contains('\n') && (is_key || text[end..].starts_with('='))
    });
    let value = |end: usize| brackets::inside(text[end + 1..].trim_start_matches(' '));
    brackets::inside(text).or_else(|| value(start?))
}

/// The rows of a spreadsheet that has `;` or tabs between its cells. A row of those alone is an
/// empty cup.
fn sheet_rows(text: &str) -> Option<Vec<&str>> {
    let has_tabs = text.lines().any(|line| line.trim().contains('\t'));
    let is_row = |line: &&str| !line.trim().is_empty() || (has_tabs && line.contains('\t'));
    let rows: Vec<&str> = text.lines().filter(is_row).take(MAX_CUPS + 1).collect();
    let is_sheet = if text.contains(';') {
        let all = rows.iter().flat_map(|row| row.split(';')).take(4 * MAX_CUPS);
        mostly_repeat(&all.map(str::trim).collect::<Vec<_>>(), 2)
    } else {
        has_tabs && !text.contains(CUP_SEPARATORS)
    };
    (is_sheet && rows.len() > 1).then_some(rows)
}

/// The cups of `ABAB,BABA,-,-` or of `"a b a b", "b a b a", ""`. A comma with nothing after it
/// might be an empty cup, so it may only end a line or a list.
fn between_commas(text: &str, is_list: bool) -> Option<Vec<&str>> {
    let cells: Vec<Cell> = cells::cells(text, Spaces::BelongToNames).take(4 * MAX_CUPS).collect();
    let is_cup = |cell: &Cell| {
        let is_word =
            !cell.text.contains(|c: char| c.is_whitespace() || CUP_SEPARATORS.contains(&c));
        cell.is_quoted || (is_word && !cell.text.is_empty())
    };
    let is_one_line = !text.trim().contains('\n');
    let is_quoted = cells.iter().any(|cell| cell.is_quoted);
    let dangles = is_one_line && !is_list && !is_quoted && text.trim_end().ends_with(',');
    let cups: Vec<&str> = cells.iter().map(|cell| cell.text).collect();
    let has_commas_between = text.lines().any(|line| cells::trimmed(line).contains(','));
    // On several lines they are far more likely to be rows of layers.
    let are_layers = mostly_repeat(&cups, if is_one_line || is_list { 3 } else { 2 });
    let are_cups = has_commas_between && !dangles && !are_layers && cells.iter().all(is_cup);
    are_cups.then_some(cups)
}

/// Whether most of these texts occur `least` times or more. Labels do, and whole cups seldom.
/// Without this test, the letters of `red,blue,red,blue,…` would pass for a board's layers.
fn mostly_repeat(texts: &[&str], least: usize) -> bool {
    let mut filled: Vec<_> = texts.iter().filter(|text| !layout::is_empty_slot(text)).collect();
    filled.sort_unstable();
    let repeated = filled.chunk_by(|a, b| a == b).map(<[_]>::len).filter(|&count| count >= least);
    2 * repeated.sum::<usize>() > filled.len()
}
