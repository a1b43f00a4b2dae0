use pourhouse_core::jugs;
use serde::Serialize;
use serde_json::json;
use utoipa::ToSchema;

use crate::kinds::jugs::JugsWithoutGoal;
use crate::kinds::{JugsKind, Kind};
use crate::operation::{Answer, Context, Description, Json, Operation};
use crate::problem::Problem;

/// Everything that some jugs can measure.
#[derive(Serialize, ToSchema)]
struct Amounts {
    /// Ascending, with 0 left out.
    amounts: Vec<Amount>,
}

/// An amount that can be measured.
#[derive(Serialize, ToSchema)]
struct Amount {
    /// In the puzzle's unit.
    amount: u64,
    fewest_moves: u64,
}

pub(super) fn operation() -> Operation {
    let description = Description::new(JugsKind::path("amounts"), "listJugsAmounts", JugsKind::TAG)
        .summary("List every amount that jugs can measure")
        .details(
            "Takes a puzzle with no `target` or `goal`. Refuses jugs whose list could pass 100,000 \
             entries. Running out of time or memory is a 503, never a part of the list.",
        )
        .example(|| json!({"capacities": [9, 6, 4]}))
        .searches();
    Operation::new(description, amounts)
}

fn amounts(
    (): (),
    Json(json): Json<JugsWithoutGoal>,
    context: &Context,
) -> Result<Answer<Amounts>, Problem> {
    let found = jugs::amounts(&json.into(), context.budget)?;
    let amounts = found
        .iter()
        .map(|&jugs::Amount { amount, fewest_moves, .. }| Amount { amount, fewest_moves });
    Ok(Answer::complete(Amounts { amounts: amounts.collect() }))
}
