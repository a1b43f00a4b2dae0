//! A [`Reason`] in JSON, as answers and problems both carry it.

use pourhouse_core::{Arg, Reason};
use serde::{Serialize, Serializer};
use serde_json::Value;
use utoipa::ToSchema;

/// What to tell a player: why a puzzle can or cannot be solved, or why a move or a puzzle was
/// refused.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = Reason)]
pub(crate) struct ReasonJson {
    /// For programs, such as `gcd` or `cup_full`. The manual lists them all. New codes may appear.
    code: &'static str,
    /// For players. It counts cups, layers and lines from 1.
    text: String,
    /// Each number and name in the text, for words of your own. Cups, layers and lines count from 0.
    #[serde(serialize_with = "as_object")]
    #[schema(value_type = std::collections::BTreeMap<String, Value>)]
    args: Vec<(&'static str, Arg)>,
}

impl From<Reason> for ReasonJson {
    fn from(Reason { code, text, args, .. }: Reason) -> Self {
        Self { code, text, args }
    }
}

/// For a screenshot with too many bytes or too many pixels.
pub(crate) fn picture_too_large() -> Reason {
    Reason::new("picture_too_large", "The picture is too large. Crop it, or scale it down.")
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
