//! The blank cells of a spreadsheet that was pasted with tabs between its cells.
//!
//! Elsewhere a tab is white space, so these blanks would be lost. They are filled with a dash here.

use std::borrow::Cow;

use super::layout::{CUP_SEPARATORS, INVISIBLE, LINE_ENDS};
use crate::water_sort::board::MAX_LAYERS;

/// `text` with a dash for each row of tabs alone, and for each blank cell before a row's last layer.
pub(super) fn with_blanks_marked(text: &str) -> Cow<'_, str> {
    if !text.contains('\t') || text.contains(CUP_SEPARATORS) {
        return text.into();
    }
    let unix = text.trim_matches(INVISIBLE).replace("\r\n", "\n");
    let rows = || unix.split(LINE_ENDS).filter(|line| !line.trim().is_empty());
    let tabs = |text: &str| text.matches('\t').count();
    let indents = rows().map(|row| tabs(row) - tabs(row.trim_start()));
    let has_cells = rows().any(|row| row.trim_start().contains('\t'));
    // Tabs that could be the indent of the lines around them are no row.
    let indent = if has_cells { indents.min() } else { indents.max() }.unwrap_or(usize::MAX);
    // Tabs that were typed to line words up differ in number, where a spreadsheet's do not.
    let first = rows().next().map_or(0, tabs);
    let is_grid = has_cells && first <= 2 * MAX_LAYERS && rows().all(|row| tabs(row) == first);
    let is_blank = |cell: &str| cell.trim().is_empty();
    let is_used = |column| rows().any(|row| !row.split('\t').nth(column).is_none_or(is_blank));
    let used: Vec<bool> = (0..=first).take_while(|_| is_grid).map(is_used).collect();

    let marked = |line: &str| {
        if is_blank(line) {
            return if tabs(line) > indent { "-".into() } else { String::new() };
        }
        let cells = line.trim_end().split('\t').enumerate();
        let cells = cells.map(|(column, cell)| match used.get(column) {
            Some(true) if is_blank(cell) => "-",
            _ => cell,
        });
        cells.collect::<Vec<_>>().join("\t")
    };
    unix.split(LINE_ENDS).map(marked).collect::<Vec<_>>().join("\n").into()
}
