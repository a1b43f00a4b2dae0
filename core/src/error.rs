use std::ops::RangeInclusive;

use crate::Reason;
use crate::budget::Stopped;

/// Why something could not be done, in words that tell a programmer how to mend it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.detail)]
pub struct Error(Box<Parts>);

/// Boxed, so that a result is little larger than its value.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Parts {
    kind: ErrorKind,
    field: Option<String>,
    detail: String,
    reason: Option<Reason>,
}

/// The sort of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input makes no sense.
    Invalid,
    /// The input makes sense but passes a stated limit.
    OverLimit,
    /// A move breaks the rules.
    IllegalMove,
    /// No puzzle meets the settings, or none was found among the generator's candidates.
    NoSuchPuzzle,
    /// The [`Budget`](crate::Budget) ran out, and a partial answer would be wrong.
    Stopped,
    /// An answer failed its independent check. This is a bug in the library.
    CheckFailed,
}

impl Error {
    /// The sort of error.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The path of the input at fault, such as `cups[2][3]`.
    pub fn field(&self) -> Option<&str> {
        self.0.field.as_deref()
    }

    /// The same error for a player, if a player can cause it.
    pub fn reason(&self) -> Option<&Reason> {
        self.0.reason.as_ref()
    }

    pub(crate) fn new(kind: ErrorKind, detail: impl Into<String>) -> Self {
        Self(Box::new(Parts { kind, field: None, detail: detail.into(), reason: None }))
    }

    pub(crate) fn at(mut self, field: impl Into<String>) -> Self {
        self.0.field = Some(field.into());
        self
    }

    pub(crate) fn because(mut self, reason: Reason) -> Self {
        self.0.reason = Some(reason);
        self
    }

    /// For a spec that gives one thing in two ways, or two things that cannot go together.
    pub(crate) fn conflict(field: impl Into<String>, detail: impl Into<String>) -> Self {
        Self::invalid(field, detail).because(Reason::conflict())
    }

    pub(crate) fn invalid(field: impl Into<String>, detail: impl Into<String>) -> Self {
        Self::new(ErrorKind::Invalid, detail).at(field)
    }

    pub(crate) fn over_limit(field: impl Into<String>, detail: impl Into<String>) -> Self {
        Self::new(ErrorKind::OverLimit, detail).at(field)
    }

    pub(crate) fn no_such_puzzle(field: impl Into<String>, detail: impl Into<String>) -> Self {
        Self::new(ErrorKind::NoSuchPuzzle, detail).at(field).because(Reason::no_such_puzzle())
    }

    pub(crate) fn illegal_move(detail: impl Into<String>) -> Self {
        Self::new(ErrorKind::IllegalMove, detail)
    }

    pub(crate) fn check_failed(detail: impl Into<String>) -> Self {
        Self::new(ErrorKind::CheckFailed, detail)
    }
}

impl From<Stopped> for Error {
    fn from(_: Stopped) -> Self {
        Self::new(ErrorKind::Stopped, "Time or memory ran out before the answer was proved.")
    }
}

/// Passes `value` if it lies in `range`. Too small is invalid; too large is over the limit.
pub(crate) fn in_range(field: &str, value: u64, range: RangeInclusive<u64>) -> Result<u64, Error> {
    let (least, most) = (*range.start(), *range.end());
    let detail = |fault: &str| {
        format!("`{field}` is {value}, which is {fault}. Give a number from {least} to {most}.")
    };
    let error = if value < least {
        Error::invalid(field, detail("too small"))
    } else if value > most {
        Error::over_limit(field, detail("over the limit"))
    } else {
        return Ok(value);
    };
    Err(error.because(Reason::out_of_range(value, least, most)))
}
