//! Texts that hold several boards. Read as one, their colours would still add up.

use super::pasted::without_comments;
use crate::Puzzle;
use crate::water_sort::board::{Board, MAX_CUPS};

/// How many boards `text` holds, if each of its lines or each of its blocks is one by itself.
///
/// `whole` is the text as one board, if it can be read so, and `read` reads a part.
pub(super) fn count(
    text: &str,
    whole: Option<&Board>,
    read: impl Fn(&str) -> Option<Board>,
) -> Option<usize> {
    let text = without_comments(text);
    let lines: Vec<&str> = text.lines().collect();
    let is_blank = |line: &&str| line.trim().is_empty() && !line.contains('\t');
    let is_rule =
        |line: &&str| line.trim().len() > 2 && line.trim().trim_matches(['-', '=']).is_empty();
    let splits: [Vec<&[&str]>; 3] = [
        lines.chunks(1).collect(),
        lines.split(is_blank).collect(),
        lines.split(|line| is_blank(line) || is_rule(line)).collect(),
    ];
    splits.into_iter().find_map(|mut parts| {
        parts.retain(|part| !part.iter().all(is_blank));
        if parts.len() < 2 {
            return None;
        }
        let filled = |board: &Board| board.cups.iter().filter(|cup| !cup.is_empty()).count();
        let boards = parts.iter().take(MAX_CUPS).map(|part| read(&part.join("\n")));
        let unfinished = boards.map(|board| board.filter(|board| !board.is_finished()));
        let cups: usize = unfinished.map(|board| board.as_ref().map(filled)).sum::<Option<_>>()?;
        // The words of one cup, such as "red red red red", can pass for a board of letters.
        whole.is_none_or(|board| cups == filled(board)).then_some(parts.len())
    })
}
