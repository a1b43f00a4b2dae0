use pourhouse_core::{ErrorKind, Outcome, fingerprint};
use serde::Serialize;
use utoipa::ToSchema;

use super::shapes::{StarLimits, StarOptions};
use super::solve::{SolutionStatus, recall_or_search};
use crate::kinds::{HypercupsKind, Kind, number_or_text};
use crate::operation::{Answer, Context, Description, Json, Operation};
use crate::problem::Problem;
use crate::reason::ReasonJson;

/// What is known about a puzzle.
#[derive(Serialize, ToSchema)]
struct Analysis<F> {
    status: SolutionStatus,
    /// Given only when proved.
    #[schema(required)]
    fewest_moves: Option<u64>,
    /// Hypercups only: the fewest moves in decimal, instead of `fewest_moves`, when that is above 2^53.
    #[serde(skip_serializing_if = "Option::is_none")]
    fewest_moves_text: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    star_limits: Option<StarLimits>,
    /// The same for puzzles that differ only in the order of cups or jugs and the names of colours,
    /// and otherwise different. It never changes in a later release.
    fingerprint: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<ReasonJson>,
    /// False if time or memory ran out before every part was worked out. Those parts are null.
    complete: bool,
    #[serde(flatten)]
    facts: F,
}

pub(super) fn operation<K: Kind>() -> Operation {
    let description = Description::of_kind::<K>("analyze")
        .summary(format_args!("Analyse a {} puzzle of your own", K::NOUN))
        .details(
            "Gives what is needed to ship a puzzle as a level: the fewest moves, the star limits, a \
             fingerprint that finds duplicates, and facts of its kind.\n\nIt lists no moves: for \
             those, use `solve`.",
        )
        .details_for::<HypercupsKind>(
            "To learn only whether like cups can be solved, and why, use `check`.",
        )
        .example(|| K::example().0)
        .searches()
        .cached();
    Operation::new(description, analyze::<K>)
}

fn analyze<K: Kind>(
    (stars,): (StarOptions,),
    Json(json): Json<K::PuzzleJson>,
    context: &Context,
) -> Result<Answer<Analysis<K::FactsJson>>, Problem> {
    let (puzzle, rule) = (K::read_puzzle(json)?, stars.rule()?);
    let fingerprint = fingerprint(&puzzle, context.budget)?.to_string();
    let outcome = recall_or_search(&puzzle, context)?;
    let (fewest_moves, fewest_moves_text) = number_or_text(outcome.fewest_moves());
    let mut complete = outcome.is_final();
    let (status, reason, facts) = match outcome {
        Outcome::Solved(_) => {
            // A search that found no proof has used all of its time.
            let budget = if complete { context.budget } else { context.overtime };
            let facts = match K::solvable_facts(&puzzle, budget) {
                Err(error) if error.kind() == ErrorKind::Stopped => None,
                facts => Some(facts?),
            };
            complete &= facts.as_ref().is_some_and(K::are_complete);
            (SolutionStatus::Solved, None, facts)
        }
        Outcome::Unsolvable(reason) => {
            let reason = ReasonJson::new(reason, context.language);
            (SolutionStatus::Unsolvable, Some(reason), Some(K::plain_facts(&puzzle)))
        }
        Outcome::Unknown { .. } => (SolutionStatus::Unknown, None, None),
    };
    let analysis = Analysis {
        status,
        fewest_moves,
        fewest_moves_text,
        star_limits: fewest_moves.and_then(|fewest| rule.limits(fewest)).map(Into::into),
        fingerprint,
        reason,
        complete,
        facts: facts.unwrap_or_else(|| K::plain_facts(&puzzle)),
    };
    Ok(Answer { value: analysis, is_complete: complete })
}
