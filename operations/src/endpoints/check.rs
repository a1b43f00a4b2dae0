use pourhouse_core::hypercups::{self, Hypercups, Spec};
use pourhouse_core::{Budget, Count};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::kinds::HypercupsKind;
use crate::operation::{Answer, Context, Description, Operation};
use crate::problem::Problem;
use crate::reason::ReasonJson;

#[derive(Deserialize, IntoParams)]
struct Question {
    /// How many like cups, all on side 0: up to 1,000,000,000.
    #[param(example = 5, minimum = 1, maximum = 1_000_000_000)]
    cups: u64,
    /// How many each move turns.
    #[param(example = 3, minimum = 1)]
    flips: u64,
    /// The sides of a cup: 2 by default, at most 1,000,000.
    #[param(minimum = 2, maximum = 1_000_000)]
    sides: Option<u64>,
    /// The side that each must end on. 1 by default.
    goal: Option<u64>,
}

/// Whether like hypercups can be solved, and why.
#[derive(Serialize, ToSchema)]
struct HypercupsCheck {
    solvable: bool,
    /// The greatest common divisor of `flips` and `sides`.
    gcd: u64,
    /// Null if it cannot be solved.
    #[schema(required)]
    fewest_moves: Option<u64>,
    reason: ReasonJson,
}

pub(super) fn operation() -> Operation {
    let description = Description::of_kind::<HypercupsKind>("check")
        .summary("Check whether hypercups can be solved")
        .details(
            "Applies the gcd rule and gives the exact fewest moves, by arithmetic and without a \
             search.\n\nIt takes only like cups, all on side 0. For other cups or for the moves, \
             use `solve`, and for star limits `analyze`.",
        )
        .with_time_limit()
        .repeatable();
    Operation::new(description, check)
}

fn check(
    (question,): (Question,),
    (): (),
    context: &Context,
) -> Result<Answer<HypercupsCheck>, Problem> {
    let mut spec = Spec::default();
    (spec.cups, spec.flips) = (Some(question.cups), question.flips);
    (spec.sides, spec.goal) = (question.sides, question.goal);
    let check = hypercups::check(&Hypercups::new(&spec)?, &Budget::default())?;
    Ok(Answer::complete(HypercupsCheck {
        solvable: check.solvable,
        gcd: check.gcd,
        fewest_moves: check.fewest_moves.as_ref().and_then(Count::get),
        reason: ReasonJson::new(check.reason, context.language),
    }))
}
