//! Why the cups cannot be found in a pasted text, and on which line.

use crate::{Arg, Error, Reason};

pub(super) enum SyntaxError<'a> {
    /// The text from the mistake onwards, and what is wrong there.
    At(&'a str, Mistake),
    /// The refusal of the plain reading.
    Plain(Error),
}

#[derive(Clone, Copy)]
pub(super) enum Mistake {
    NestedBrackets,
    UnclosedBracket,
    OutsideBrackets,
    SkippedNumber,
    MissingNumber,
    OneCup,
}

impl Mistake {
    /// The reason's code, and the words that follow the excerpt.
    fn describe(self) -> (&'static str, &'static str) {
        match self {
            Self::NestedBrackets => {
                ("nested_brackets", "has brackets within a cup. Write each colour as one label")
            }
            Self::UnclosedBracket => {
                ("unclosed_bracket", "has a bracket that is not closed. Close it")
            }
            Self::OutsideBrackets => (
                "outside_brackets",
                "stands outside the cups' brackets. Remove it, or put it in brackets",
            ),
            Self::SkippedNumber => (
                "skipped_number",
                "does not go on with the cups' numbering. Number every cup, in order",
            ),
            Self::MissingNumber => ("missing_number", "has no number. Number every cup, or none"),
            Self::OneCup => {
                ("one_cup", "reads as one cup. Put `/` between cups, and write - for an empty one")
            }
        }
    }
}

impl SyntaxError<'_> {
    /// `text` is the whole that the mistake lies in.
    pub(super) fn into_error(self, text: &str) -> Error {
        let (part, mistake) = match self {
            Self::Plain(error) => return error,
            Self::At(part, mistake) => (part, mistake),
        };
        let before = part.trim_start().as_ptr().addr() - text.as_ptr().addr();
        let line = Arg::index(text[..before].matches('\n').count());
        let ((code, complaint), excerpt) = (mistake.describe(), excerpt(part));
        let detail = format!("On line {line} of the layout, {excerpt:?} {complaint}.");
        let text = format!("On line {line}, “{excerpt}” {}.", complaint.replace('`', ""));
        let reason = Reason::new(code, text).with("line", line).with("excerpt", &*excerpt);
        Error::invalid("layout", detail).because(reason)
    }
}

/// The start of a line, short enough to stand in a message.
pub(super) fn excerpt(text: &str) -> String {
    text.trim().lines().next().unwrap_or_default().chars().take(40).collect()
}
