//! Keeps a caller's text from commanding the terminal, or reordering what it shows.

use std::io::{self, IsTerminal, Write};

/// Whether a character can rearrange the text around it: Unicode's direction controls, and its line
/// and paragraph separators.
pub(super) fn changes_direction(letter: char) -> bool {
    matches!(letter, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn is_dangerous(letter: char) -> bool {
    letter.is_control() || changes_direction(letter)
}

pub(super) fn sanitized(text: &str) -> String {
    text.replace(is_dangerous, "\u{fffd}")
}

/// A pipe or a file gets a route's bytes as they are, and a terminal gets them [`escaped`].
pub(super) fn write_answer(mut stream: impl Write + IsTerminal, bytes: &[u8]) -> io::Result<()> {
    if stream.is_terminal() {
        stream.write_all(escaped(&String::from_utf8_lossy(bytes)).as_bytes())
    } else {
        stream.write_all(bytes)
    }
}

/// Writes dangerous characters as `\u` escapes. JSON can hold them only inside strings, so its
/// meaning does not change.
fn escaped(json: &str) -> String {
    let spelled = |letter: char| match letter {
        _ if letter != '\n' && is_dangerous(letter) => format!("\\u{:04x}", u32::from(letter)),
        _ => letter.into(),
    };
    json.chars().map(spelled).collect()
}

#[test]
fn escaped_json_means_the_same() {
    let label = "a\u{9b}2J\u{202e}\u{7f}\u{200f}é\n";
    let json = escaped(&format!("{}\n", serde_json::json!([label])));
    assert_eq!(json, "[\"a\\u009b2J\\u202e\\u007f\\u200fé\\n\"]\n");
    assert_eq!(serde_json::from_str::<[String; 1]>(&json).unwrap(), [label]);
}
