//! A reason as answers and problems both carry it. `core` gives its code and its values, and
//! `reasons.ftl` its text.

use fluent_bundle::FluentValue;
use pourhouse_core::jugs::Unit;
use pourhouse_core::{Arg, Count, Reason};
use serde::{Serialize, Serializer};
use serde_json::Value;
use utoipa::ToSchema;

use crate::language::{Language, Variables, say};

/// The args that are a colour's label, or a list of them.
const COLORS: [&str; 4] = ["color", "other_color", "only", "colors"];
/// The args that are amounts of the reason's `unit`.
const AMOUNTS: [&str; 3] = ["wanted", "capacity", "water"];

/// What to tell a player: why a puzzle can or cannot be solved, or why a move or a puzzle was
/// refused.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = Reason)]
pub(crate) struct ReasonJson {
    /// For programs, such as `gcd` or `cup_full`. The manual lists them all. New codes may appear.
    code: &'static str,
    /// For players, in the language of `lang`. It counts cups, layers and lines from 1.
    text: String,
    /// Each number and name in the text, for words of your own. Cups, layers and lines count from 0.
    #[serde(serialize_with = "as_object")]
    #[schema(value_type = std::collections::BTreeMap<String, Value>)]
    args: Vec<(&'static str, Arg)>,
}

impl ReasonJson {
    pub(crate) fn new(reason: impl Into<BareReason>, language: Language) -> Self {
        let reason = reason.into();
        Self { text: reason.text(language), code: reason.code, args: reason.args }
    }

    pub(crate) fn in_language(self, language: Language) -> Self {
        Self::new(BareReason { code: self.code, args: self.args }, language)
    }
}

/// A reason that has not been put into any language.
#[derive(Clone, Debug)]
pub(crate) struct BareReason {
    code: &'static str,
    args: Vec<(&'static str, Arg)>,
}

impl From<Reason> for BareReason {
    fn from(Reason { code, text, args, .. }: Reason) -> Self {
        let reason = Self { code, args };
        // The library has an English text for Rust programs. Every test holds ours to it.
        debug_assert_eq!(reason.text(Language::default()), text);
        reason
    }
}

impl BareReason {
    pub(crate) fn new(code: &'static str) -> Self {
        Self { code, args: Vec::new() }
    }

    pub(crate) fn with(mut self, name: &'static str, value: impl Into<Arg>) -> Self {
        self.args.push((name, value.into()));
        self
    }

    pub(crate) fn text(&self, language: Language) -> String {
        let text = language.format(self.code, &self.variables(language));
        match self.arg("upside_down") {
            Some(_) => language.paragraph([text, say!(language, "upside_down")]),
            None => text,
        }
    }

    /// The args as a message takes them, and those that the top of `reasons.ftl` adds.
    fn variables(&self, language: Language) -> Variables<'_> {
        let unit = self.arg("unit").and_then(|unit| Unit::named(&unit.to_string()));
        let mut variables = Variables::with_capacity(self.args.len() + 3);
        for &(name, ref arg) in &self.args {
            let in_words = |arg: &Arg| match arg {
                Arg::Text(label) if COLORS.contains(&name) => language.color(label),
                _ => arg.to_string(),
            };
            let value: FluentValue = match *arg {
                // Fluent's numbers are floats, so a larger one is given as its digits.
                Arg::Number(number @ ..=Count::MAX_SAFE) => number.into(),
                Arg::List(ref items) => {
                    variables.set(format!("{name}_count"), items.len());
                    language.all_of(items.iter().map(in_words)).into()
                }
                _ => in_words(arg).into(),
            };
            variables.set(name, value);
            if let (&Arg::Number(amount), Some(unit), true) = (arg, unit, AMOUNTS.contains(&name)) {
                variables.set(format!("{name}_quantity"), language.quantity(amount, unit));
            }
        }
        if let (Some(&Arg::Number(ordinal)), Some(&Arg::Number(capacity)), Some(unit)) =
            (self.arg("ordinal"), self.arg("capacity"), unit)
        {
            variables.set("the_jug", language.the_jug(capacity, ordinal as usize, unit));
        }
        variables
    }

    fn arg(&self, name: &str) -> Option<&Arg> {
        self.args.iter().find(|(own, _)| *own == name).map(|(_, arg)| arg)
    }
}

fn as_object<S: Serializer>(args: &[(&str, Arg)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(args.iter().map(|(name, arg)| (name, to_json(arg))))
}

fn to_json(arg: &Arg) -> Value {
    match arg {
        Arg::Number(number) | Arg::Index(number) => (*number).into(),
        Arg::Flag(flag) => (*flag).into(),
        Arg::List(items) => items.iter().map(to_json).collect(),
        text => text.to_string().into(),
    }
}
