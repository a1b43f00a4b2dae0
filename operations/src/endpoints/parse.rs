use pourhouse_core::water_sort::Draft;
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::{IntoParams, ToSchema};

use crate::kinds::water_sort::{WaterSortPuzzle, spec};
use crate::kinds::{Kind, WaterSortKind};
use crate::operation::{Answer, Context, Description, Json, Operation, tags};
use crate::problem::Problem;
use crate::reason::ReasonJson;

#[derive(Deserialize, IntoParams)]
struct Options {
    /// Takes an English colour for one layer wherever it stands: `red` is then never three letters,
    /// nor `light blue` two colours. Nor are a line's number, a long dash or `empty` then layers.
    /// Other routes have no such option, so send them the `cups` of the answer.
    color_names: Option<bool>,
}

/// A board as it was read. It has a `reason` if it is not valid.
#[derive(Serialize, ToSchema)]
struct ParsedBoard {
    /// Bottom first, with `?` for an unknown layer.
    cups: Vec<Vec<String>>,
    /// How many layers each cup holds. On a board that is not valid, a cup may have more.
    capacities: Vec<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<ReasonJson>,
}

pub(super) fn operation() -> Operation {
    let path = WaterSortKind::path("parse");
    let description = Description::new(path, "parseWaterSort", tags::SCREENSHOTS)
        .summary("See how a board is read, even one that does not add up")
        .details(
            "For an editor that draws a board while it is typed. It takes what `advise` takes, and \
             makes no search. A board is refused only if its layers cannot be found or pass a limit.",
        )
        .example(|| json!({"layout": "ABAB/BAB/-/-"}));
    Operation::new(description, parse)
}

fn parse(
    (Options { color_names },): (Options,),
    Json(json): Json<WaterSortPuzzle>,
    context: &Context,
) -> Result<Answer<ParsedBoard>, Problem> {
    let mut spec = spec(&json)?;
    spec.knows_color_names = color_names == Some(true);
    let Draft { cups, capacities, mistake, .. } = Draft::new(&spec)?;
    let capacities = capacities.into_iter().map(|capacity| capacity as u64).collect();
    let reason = mistake.map(|reason| ReasonJson::new(reason, context.language));
    Ok(Answer::complete(ParsedBoard { cups, capacities, reason }))
}
