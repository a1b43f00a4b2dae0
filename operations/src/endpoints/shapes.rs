//! Parts that several answers have in common.

use pourhouse_core::{Puzzle, StarRule};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::kinds::{Kind, MoveOf};
use crate::operation::Context;
use crate::problem::{Problem, check_time};

/// The most moves that earn three stars, and two.
#[derive(Serialize, ToSchema)]
pub(super) struct StarLimits {
    three: u64,
    two: u64,
}

impl From<pourhouse_core::StarLimits> for StarLimits {
    fn from(pourhouse_core::StarLimits { three, two, .. }: pourhouse_core::StarLimits) -> Self {
        Self { three, two }
    }
}

#[derive(Deserialize, IntoParams)]
pub(super) struct StarOptions {
    /// Three stars take at most the fewest moves, plus this (1 by default), plus the percentage.
    #[param(maximum = 1_000_000)]
    three_stars_extra: Option<u64>,
    /// The percentage of the fewest moves, rounded up, allowed for three stars. 10 by default.
    #[param(maximum = 1_000_000)]
    three_stars_percent: Option<u64>,
    /// Two stars take at most the fewest moves, plus this (2 by default), plus the percentage.
    #[param(maximum = 1_000_000)]
    two_stars_extra: Option<u64>,
    /// The percentage of the fewest moves, rounded up, allowed for two stars. 50 by default.
    #[param(maximum = 1_000_000)]
    two_stars_percent: Option<u64>,
}

impl StarOptions {
    pub(super) fn rule(&self) -> Result<StarRule, Problem> {
        let mut rule = StarRule::default();
        rule.three_stars_extra = self.three_stars_extra.unwrap_or(rule.three_stars_extra);
        rule.three_stars_percent = self.three_stars_percent.unwrap_or(rule.three_stars_percent);
        rule.two_stars_extra = self.two_stars_extra.unwrap_or(rule.two_stars_extra);
        rule.two_stars_percent = self.two_stars_percent.unwrap_or(rule.two_stars_percent);
        Ok(rule.checked()?)
    }
}

/// Writes a move that a search chose, with what it does in this position.
pub(super) fn write_move<K: Kind>(
    position: &K::Puzzle,
    step: &MoveOf<K>,
    context: &Context,
) -> Result<K::MoveOutput, Problem> {
    Ok(write_moves::<K>(position, std::slice::from_ref(step), false, context)?.remove(0))
}

/// Writes a solution's moves, with the position after each if `states` is set.
pub(super) fn write_moves<K: Kind>(
    puzzle: &K::Puzzle,
    moves: &[MoveOf<K>],
    states: bool,
    context: &Context,
) -> Result<Vec<K::MoveOutput>, Problem> {
    const MAX_BYTES_WITH_STATES: usize = 2 << 20;

    let mut position = puzzle.clone();
    let mut written = Vec::with_capacity(moves.len());
    let mut bytes = 0;
    for (index, step) in moves.iter().enumerate() {
        // A move is written faster than the clock is read, unless it shows a whole position.
        if states || index % 16 == 15 {
            check_time(context.overtime)?;
        }
        let effect =
            position.play(step).map_err(|_| Problem::internal("a chosen move is illegal"))?;
        let json = K::write_move(step, &effect, &position, states);
        if states {
            bytes += serde_json::to_vec(&json).map_or(0, |text| text.len());
        }
        if bytes > MAX_BYTES_WITH_STATES {
            let detail = "With its states this solution would pass the limit of 2 MiB. \
                          Leave `states` out and replay the moves.";
            return Err(Problem::over_limit("states", detail));
        }
        written.push(json);
    }
    K::describe_moves(&mut written, moves, puzzle, context.language);
    Ok(written)
}
