//! Quotation marks around a label, a cup or a whole board.

const QUOTES: [(char, char); 7] =
    [('"', '"'), ('\'', '\''), ('`', '`'), ('“', '”'), ('‘', '’'), ('„', '“'), ('«', '»')];
/// A quotation mark that is not closed within this many bytes is part of a label.
const LONGEST_QUOTE: usize = 1024;

pub(super) fn closing_quote(opening: char) -> Option<char> {
    QUOTES.iter().find(|(open, _)| *open == opening).map(|&(_, close)| close)
}

/// What a quotation at the start of `text` holds, and what follows it.
pub(super) fn quotation(text: &str) -> Option<(&str, &str)> {
    let mut characters = text.chars();
    let (close, rest) = (closing_quote(characters.next()?)?, characters.as_str());
    let end = rest[..rest.floor_char_boundary(LONGEST_QUOTE)].find(close)?;
    Some((&rest[..end], &rest[end + close.len_utf8()..]))
}
