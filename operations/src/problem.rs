use pourhouse_core::{Budget, Error, ErrorKind};
use serde::Serialize;
use utoipa::ToSchema;

use crate::language::Language;
use crate::reason::{BareReason, ReasonJson};

/// A detail may quote a whole board, and an error should stay small.
const MAX_DETAIL_CHARS: usize = 2000;

/// Writes [`ProblemKind`] from one row for each way to fail.
macro_rules! problem_kinds {
    ($($kind:ident: $status:literal, $code:literal, $title:literal, $advice:literal;)*) => {
        /// Every way in which a request can fail.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum ProblemKind {
            $(#[doc = $title] $kind,)*
        }

        impl ProblemKind {
            /// All of them, by status.
            pub const ALL: &[Self] = &[$(Self::$kind,)*];

            /// The status, the code and the title.
            pub fn describe(self) -> (u16, &'static str, &'static str) {
                match self { $(Self::$kind => ($status, $code, $title),)* }
            }

            /// What to do about it.
            pub fn advice(self) -> &'static str {
                match self { $(Self::$kind => $advice,)* }
            }
        }
    };
}

problem_kinds! {
    MalformedJson: 400, "malformed_json", "The body is not JSON",
        "Send one JSON object, in UTF-8. The detail gives the line and the column.";
    MalformedRequest: 400, "malformed_request", "The request is not HTTP",
        "Percent-encode spaces and other special characters in the address, as UTF-8.";
    BadPicture: 400, "bad_picture", "The body is not a picture that can be decoded",
        "Send the bytes of a whole PNG, JPEG or WebP file, not a form or Base64.";
    NotYet: 403, "not_yet", "The date of a sealed level has not begun",
        "Ask again once it is that date somewhere on Earth: from 10:00 UTC on the day before.";
    NotFound: 404, "not_found", "There is no such route",
        "The detail names the nearest route.";
    MethodNotAllowed: 405, "method_not_allowed", "The route has no such method",
        "The Allow header lists the methods that the route takes.";
    RequestTimeout: 408, "request_timeout", "The request took too long to arrive",
        "Send the request again, without pausing in it.";
    TooLarge: 413, "too_large", "The body is over its limit",
        "Send at most 1 MiB of JSON, or 8 MiB of a picture. In a long play, leave out each move's \
         `after` and earlier attempts.";
    InvalidInput: 422, "invalid_input", "The input is not valid",
        "`field` names the input at fault, and the detail says how to mend it.";
    OverLimit: 422, "over_limit", "The input passes a limit",
        "The detail names the limit. Ask for less.";
    IllegalMove: 422, "illegal_move", "A move breaks the rules",
        "`field` gives the move's place in `moves`, and the detail the rule it breaks.";
    NoSuchPuzzle: 422, "no_such_puzzle", "No puzzle meets the settings",
        "The detail says which setting to widen, or how many puzzles there are.";
    NoBoard: 422, "no_board", "The picture shows no board",
        "Enter the cups by hand, as a `layout` or as `cups`.";
    RateLimited: 429, "rate_limited", "The caller has passed the rate limit",
        "Wait for the seconds given in Retry-After, then send the request again.";
    HeadTooLarge: 431, "head_too_large", "The address and headers are over 16 KiB",
        "Shorten the address, or send fewer cookies and headers.";
    Internal: 500, "internal", "The service has a bug",
        "The request is not at fault. Report it with its X-Request-Id header.";
    Overloaded: 503, "overloaded", "The service is too busy",
        "Wait for the seconds given in Retry-After, then send the request again.";
    OutOfTime: 503, "out_of_time", "Time ran out before the answer was proved",
        "Raise `time_limit_ms`, or ask for less. Half an answer is never sent instead.";
    OutOfMemory: 503, "out_of_memory", "Memory ran out before the answer was proved",
        "Ask for less. Neither more time nor another try will help.";
}

/// Why a request failed. Nearly every function may return one, so it is kept to a pointer's size.
#[derive(Clone, Debug)]
pub struct Problem(Box<ProblemJson>);

/// An error, as RFC 9457 describes.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = Problem)]
pub(crate) struct ProblemJson {
    /// Where on this service the sort of error is explained.
    r#type: String,
    /// The sort of error, in a few words.
    title: &'static str,
    /// The HTTP status.
    status: u16,
    /// What is wrong and how to mend it, for programmers.
    detail: String,
    /// The sort of error, for programs, such as `invalid_input`. New codes may appear.
    code: &'static str,
    /// The input at fault: a path such as `cups[2][3]`, or a parameter's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    field: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<ReasonJson>,
    #[serde(skip)]
    cause: Option<&'static str>,
}

impl Problem {
    /// What it is sent as.
    pub const MEDIA_TYPE: &str = "application/problem+json";

    /// A problem that names no field.
    pub fn new(kind: ProblemKind, detail: impl Into<String>) -> Self {
        let (status, code, title) = kind.describe();
        let (r#type, mut detail) = (format!("/docs/errors#{code}"), detail.into());
        if let Some((end, _)) = detail.char_indices().nth(MAX_DETAIL_CHARS) {
            detail = format!("{}…", &detail[..end]);
        }
        Self(Box::new(ProblemJson {
            r#type,
            title,
            status,
            detail,
            code,
            field: None,
            reason: None,
            cause: None,
        }))
    }

    /// A body that cannot be read.
    pub fn malformed_json(detail: impl Into<String>) -> Self {
        Self::new(ProblemKind::MalformedJson, detail)
    }

    /// Input that is not valid, and the field at fault.
    pub fn invalid(field: impl AsRef<str>, detail: impl Into<String>) -> Self {
        Self::new(ProblemKind::InvalidInput, detail).within(field.as_ref())
    }

    pub(crate) fn over_limit(field: impl AsRef<str>, detail: impl Into<String>) -> Self {
        Self::new(ProblemKind::OverLimit, detail).within(field.as_ref())
    }

    /// A body over the limit.
    pub fn too_large() -> Self {
        let detail =
            "The body is over the limit of 1 MiB. Leave out white space and optional fields.";
        Self::new(ProblemKind::TooLarge, detail)
    }

    /// `what` is a sentence that says what is full.
    pub fn overloaded(what: &str) -> Self {
        Self::new(ProblemKind::Overloaded, format!("{what} Try again in a moment."))
    }

    /// For work that has no half answer.
    pub fn out_of_time() -> Self {
        let detail = "Time ran out before the answer was proved. \
                      Try again with a higher `time_limit_ms`, or ask for less.";
        Self::new(ProblemKind::OutOfTime, detail)
    }

    /// The same, where more time would not help.
    pub fn out_of_memory() -> Self {
        let detail = "The search ran out of memory before the answer was proved. \
                      Ask about a smaller puzzle.";
        Self::new(ProblemKind::OutOfMemory, detail)
    }

    /// The cause is a fixed text for a log, which must hold nothing that the caller sent.
    pub fn internal(cause: &'static str) -> Self {
        let detail = "This is a bug in the service, not in the request. Please report the request.";
        let mut problem = Self::new(ProblemKind::Internal, detail);
        problem.0.cause = Some(cause);
        problem
    }

    /// Adds what to tell a player, for a problem that one can cause.
    pub(crate) fn because(mut self, reason: impl Into<BareReason>) -> Self {
        self.0.reason = Some(ReasonJson::new(reason, Language::default()));
        self
    }

    /// Translates its reason, which begins in English. The rest is for programmers, and stays so.
    pub fn in_language(mut self, language: Language) -> Self {
        if language != Language::default() {
            self.0.reason = self.0.reason.take().map(|reason| reason.in_language(language));
        }
        self
    }

    /// Says that the field lies inside `outer`.
    pub(crate) fn within(mut self, outer: &str) -> Self {
        if self.0.status == 422 && !outer.is_empty() {
            self.0.field =
                Some(self.0.field.take().map_or(outer.into(), |inner| format!("{outer}.{inner}")));
        }
        self
    }

    /// Names another field as the one at fault.
    pub(crate) fn blaming(mut self, field: &str) -> Self {
        self.0.field = None;
        self.within(field)
    }

    /// The same problem with another detail.
    pub fn reworded(mut self, detail: String) -> Self {
        self.0.detail = detail;
        self
    }

    /// For a service whose paths begin with `prefix`.
    pub fn under(mut self, prefix: &str) -> Self {
        self.0.r#type.insert_str(0, prefix);
        self
    }

    /// Whether it is of this kind.
    pub fn is(&self, kind: ProblemKind) -> bool {
        self.0.code == kind.describe().1
    }

    /// The HTTP status.
    pub fn status(&self) -> u16 {
        self.0.status
    }

    /// What is wrong and how to mend it.
    pub fn detail(&self) -> &str {
        &self.0.detail
    }

    /// The input at fault, if it is known.
    pub fn field(&self) -> Option<&str> {
        self.0.field.as_deref()
    }

    /// What went wrong inside, for an internal error.
    pub fn cause(&self) -> Option<&'static str> {
        self.0.cause
    }

    /// The bytes that are sent. They are ASCII, because the media type has no charset, and Dart's
    /// and other HTTP libraries then read Latin-1.
    pub fn to_json(&self) -> Vec<u8> {
        let json = serde_json::to_string(&self.0).expect("texts and numbers are JSON");
        let mut ascii = Vec::with_capacity(json.len());
        for unit in json.encode_utf16() {
            match unit {
                ..0x80 => ascii.push(unit as u8),
                _ => ascii.extend(format!("\\u{unit:04x}").bytes()),
            }
        }
        ascii
    }
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        let kind = match error.kind() {
            ErrorKind::Invalid => ProblemKind::InvalidInput,
            ErrorKind::OverLimit => ProblemKind::OverLimit,
            ErrorKind::IllegalMove => ProblemKind::IllegalMove,
            ErrorKind::NoSuchPuzzle => ProblemKind::NoSuchPuzzle,
            ErrorKind::Stopped => return Self::out_of_time(),
            _ => return Self::internal("an answer failed its check"),
        };
        let mut problem = Self::new(kind, error.to_string());
        if let Some(reason) = error.reason() {
            problem = problem.because(reason.clone());
        }
        problem.within(error.field().unwrap_or_default())
    }
}

/// Ends a loop over moves or pictures once its time is up.
pub(crate) fn check_time(budget: &Budget) -> Result<(), Problem> {
    if budget.is_spent() { Err(Problem::out_of_time()) } else { Ok(()) }
}
