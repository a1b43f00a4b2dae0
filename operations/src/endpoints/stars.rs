use pourhouse_core::MOST_EXTRA_CUPS;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::shapes::{StarLimits, StarOptions};
use crate::operation::{Answer, Context, Description, Operation, tags};
use crate::problem::Problem;

#[derive(Deserialize, IntoParams)]
struct Finish {
    /// The moves that the player took.
    #[param(example = 23)]
    moves: u64,
    /// The puzzle's fewest moves.
    #[param(example = 20)]
    fewest_moves: u64,
    /// Whether the player added a cup to a water-sort board, which costs a star.
    extra_cup: Option<bool>,
    /// Instead of `extra_cup`, how many were used. Each costs a star.
    #[param(maximum = 3)]
    extra_cups: Option<u64>,
    /// How many shuffles and uncoverings were used. Each costs a star.
    boosters: Option<u64>,
}

impl Finish {
    fn extra_cups(&self) -> Result<u64, Problem> {
        let count = self.extra_cups.unwrap_or(u64::from(self.extra_cup == Some(true)));
        if count > MOST_EXTRA_CUPS as u64 {
            let detail = format!("`extra_cups` is {count}. Give at most {MOST_EXTRA_CUPS}.");
            return Err(Problem::over_limit("extra_cups", detail));
        }
        if self.extra_cup.is_some_and(|is_used| is_used != (count > 0)) {
            let detail = "`extra_cup` and `extra_cups` disagree. Give only `extra_cups`.";
            return Err(Problem::invalid("extra_cups", detail));
        }
        Ok(count)
    }
}

/// The stars for a finished puzzle.
#[derive(Serialize, ToSchema)]
struct Stars {
    /// 1 to 3.
    stars: u8,
    star_limits: StarLimits,
}

pub(super) fn operation() -> Operation {
    let description = Description::new("/v1/stars", "getStars", tags::STARS)
        .summary("Turn a move count into stars")
        .details("Takes the counts on trust. To have the moves checked, use a kind's `score`.")
        .repeatable();
    Operation::new(description, stars)
}

fn stars(
    (finish, options): (Finish, StarOptions),
    (): (),
    _: &Context,
) -> Result<Answer<Stars>, Problem> {
    let aids = finish.extra_cups()?.saturating_add(finish.boosters.unwrap_or(0));
    let Finish { moves, fewest_moves, .. } = finish;
    if moves < fewest_moves && aids == 0 {
        let detail = format!(
            "`moves` is {moves}, below the fewest of {fewest_moves}. \
             Check the two, or set `extra_cup` or `boosters` if any was used."
        );
        return Err(Problem::invalid("moves", detail));
    }
    let limits = options.rule()?.limits(fewest_moves).ok_or_else(|| {
        Problem::over_limit(
            "fewest_moves",
            "The star limits would pass the limit of 2^53. Give fewer moves.",
        )
    })?;
    Ok(Answer::complete(Stars { stars: limits.stars(moves, aids), star_limits: limits.into() }))
}
