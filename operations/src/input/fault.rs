//! A value of the wrong shape, with the path to it.

use std::fmt::{self, Display};

use pourhouse_core::Reason;
use serde::de::{self, Expected, Unexpected};

use super::tips;
use crate::problem::Problem;
use crate::reason::BareReason;

/// What is wrong with a value. The path to it is filled in on the way back out.
#[derive(Debug)]
pub(super) struct Fault(Box<Parts>);

#[derive(Debug)]
struct Parts {
    path: String,
    /// Follows the field's name in a sentence.
    complaint: String,
    over_limit: bool,
    reason: BareReason,
}

impl Fault {
    pub(super) fn new(complaint: impl Into<String>) -> Self {
        Self(Box::new(Parts {
            path: String::new(),
            complaint: complaint.into(),
            over_limit: false,
            reason: BareReason::new("wrong_value"),
        }))
    }

    pub(super) fn over_limit(limit: u64) -> Self {
        let complaint = format!("is far too large. No number here may be above {limit}");
        let reason = BareReason::new("number_too_large");
        Self(Box::new(Parts { path: String::new(), complaint, over_limit: true, reason }))
    }

    pub(super) fn because(mut self, reason: impl Into<BareReason>) -> Self {
        self.0.reason = reason.into();
        self
    }

    /// `noun` is "field" or "parameter".
    pub(super) fn unknown(name: &str, noun: &str, known: &[impl AsRef<str>]) -> Self {
        let known: Vec<&str> = known.iter().map(AsRef::as_ref).collect();
        let meant = tips::synonym(&shortened(name), &known).unwrap_or(name);
        let nearest = nearest_first(meant, known.into_iter());
        let mend = match nearest.len() {
            0 => format!("This route takes no {noun}s"),
            1..=3 => format!("The known ones are: {}", nearest.join(", ")),
            _ => format!("The nearest are: {}", nearest[..3].join(", ")),
        };
        let reason = BareReason::new("unknown_name");
        Self::new(format!("is not a known {noun}. {mend}")).because(reason).in_field(name)
    }

    /// Adds a sentence, if there is one.
    pub(super) fn with_tip(mut self, tip: Option<&str>) -> Self {
        self.0.complaint.extend(tip.into_iter().flat_map(|tip| [". ", tip]));
        self
    }

    pub(super) fn repeated(name: &str) -> Self {
        Self::new("is given twice. Give it once").because(Reason::conflict()).in_field(name)
    }

    pub(super) fn in_field(self, name: &str) -> Self {
        self.within(shortened(name))
    }

    /// Whether the path starts with this field.
    pub(super) fn is_in_field(&self, name: &str) -> bool {
        self.0.path.split(['.', '[']).next() == Some(name)
    }

    pub(super) fn in_item(self, index: usize) -> Self {
        self.within(format!("[{index}]"))
    }

    fn within(mut self, outer: String) -> Self {
        let dot = if self.0.path.is_empty() || self.0.path.starts_with('[') { "" } else { "." };
        self.0.path = format!("{outer}{dot}{}", self.0.path);
        self
    }
}

/// The names in order of their likeness to `given`.
pub(crate) fn nearest_first<'a>(given: &str, names: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let given = shortened(given).to_lowercase();
    let ranked = names.zip(0..).map(|(name, place): (_, usize)| {
        let edits = strsim::damerau_levenshtein(&given, name);
        // A part of a name, such as `limit`, is nearer to it than anything but a slip of the finger.
        let is_part = given.len() > 3 && name.contains(&given);
        (if is_part { edits.min(2) } else { edits }, edits, place, name)
    });
    let mut ranked: Vec<_> = ranked.collect();
    ranked.sort_unstable();
    ranked.into_iter().map(|(.., name)| name).collect()
}

/// A caller's text, fit to stand in a message.
pub(crate) fn quoted(text: &str) -> String {
    format!("{:?}", shortened(text))
}

pub(super) fn shortened(text: &str) -> String {
    match text.char_indices().nth(64) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

impl Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.0.path.as_str() {
            "" => write!(formatter, "The request {}.", self.0.complaint),
            path => write!(formatter, "`{path}` {}.", self.0.complaint),
        }
    }
}

impl std::error::Error for Fault {}

impl de::Error for Fault {
    fn custom<T: Display>(complaint: T) -> Self {
        Self::new(complaint.to_string())
    }

    fn invalid_type(found: Unexpected, wanted: &dyn Expected) -> Self {
        let found = match found {
            Unexpected::Seq => "a list".into(),
            Unexpected::Map => "an object".into(),
            Unexpected::Bool(value) => value.to_string(),
            Unexpected::Float(value) => format!("{value:?}"),
            other => other.to_string(),
        };
        Self::new(format!("must be {wanted}, not {found}"))
    }

    fn missing_field(name: &'static str) -> Self {
        let reason = BareReason::new("missing_value");
        Self::new("is missing. Add it").because(reason).in_field(name)
    }
}

impl From<Fault> for Problem {
    fn from(fault: Fault) -> Self {
        let detail = fault.to_string();
        let Parts { path, over_limit, reason, .. } = *fault.0;
        let problem =
            if over_limit { Self::over_limit(path, detail) } else { Self::invalid(path, detail) };
        problem.because(reason)
    }
}
