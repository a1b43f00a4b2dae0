use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::shapes::{StarLimits, StarOptions};
use crate::operation::{Answer, Context, Description, Operation};
use crate::problem::Problem;

#[derive(Deserialize, IntoParams)]
struct Finish {
    /// The moves that the player took.
    #[param(example = 23)]
    moves: u64,
    /// The puzzle's fewest moves.
    #[param(example = 20)]
    fewest_moves: u64,
    /// Whether the extra cup was used, which costs a star.
    extra_cup: Option<bool>,
}

/// The stars for a finished puzzle.
#[derive(Serialize, ToSchema)]
struct Stars {
    /// 1 to 3.
    stars: u8,
    star_limits: StarLimits,
}

pub(super) fn operation() -> Operation {
    let description = Description::new("/v1/stars", "getStars", "Stars")
        .summary("Turn a move count into stars")
        .details("Takes the counts on trust. To have the moves checked, use a kind's `score`.")
        .repeatable();
    Operation::new(description, stars)
}

fn stars(
    (Finish { moves, fewest_moves, extra_cup }, options): (Finish, StarOptions),
    (): (),
    _: &Context,
) -> Result<Answer<Stars>, Problem> {
    let extra_cup = extra_cup.unwrap_or(false);
    if moves < fewest_moves && !extra_cup {
        let detail = format!(
            "`moves` is {moves}, below the fewest of {fewest_moves}. \
             Check the two, or set `extra_cup` if it was used."
        );
        return Err(Problem::invalid("moves", detail));
    }
    let limits = options.rule()?.limits(fewest_moves).ok_or_else(|| {
        Problem::over_limit(
            "fewest_moves",
            "The star limits would pass the limit of 2^53. Give fewer moves.",
        )
    })?;
    Ok(Answer::complete(Stars {
        stars: limits.stars(moves, extra_cup),
        star_limits: limits.into(),
    }))
}
