use pourhouse_core::jugs::{LeastWater, least_water};
use pourhouse_core::{Error, ErrorKind, NormalForm, Outcome, Puzzle, is_winnable};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::shapes::write_moves;
use crate::kinds::jugs::{JugsMoveOutput, JugsPuzzle};
use crate::kinds::{HypercupsKind, JugsKind, Kind, MoveOf, number_or_text};
use crate::operation::{Answer, Context, Description, Json, Operation};
use crate::problem::Problem;
use crate::reason::{BareReason, ReasonJson};

#[derive(Deserialize, IntoParams)]
struct Options {
    /// Adds the position after each move. Refused if the moves would then pass 2 MiB.
    states: Option<bool>,
}

#[derive(Deserialize, IntoParams)]
struct JugsOptions {
    /// `moves` by default. `water` asks for the least water filled, poured and emptied, and among
    /// such solutions for the fewest moves.
    minimize: Option<JugsCost>,
}

/// What a solution should have the least of.
#[derive(Deserialize, PartialEq, ToSchema)]
#[serde(rename_all = "snake_case")]
enum JugsCost {
    Moves,
    Water,
}

/// What the search found.
#[derive(Serialize, ToSchema)]
struct Solution<M> {
    status: SolutionStatus,
    /// For a solved puzzle, whether it is proved that no solution is shorter or, for jugs with
    /// `minimize=water`, moves less water.
    #[serde(skip_serializing_if = "Option::is_none")]
    optimal: Option<bool>,
    /// Given only when proved, and never for jugs with `minimize=water`.
    #[schema(required)]
    fewest_moves: Option<u64>,
    /// Hypercups only: the fewest moves in decimal, instead of `fewest_moves`, when that is above 2^53.
    #[serde(skip_serializing_if = "Option::is_none")]
    fewest_moves_text: Option<String>,
    /// No solution is shorter than this.
    #[serde(skip_serializing_if = "Option::is_none")]
    lower_bound: Option<u64>,
    /// Jugs only: with `minimize=water`, all the water that is filled, poured and emptied.
    #[serde(skip_serializing_if = "Option::is_none")]
    least_water: Option<u64>,
    /// Jugs only: with `minimize=water`, no solution moves less water than this.
    #[serde(skip_serializing_if = "Option::is_none")]
    water_lower_bound: Option<u64>,
    /// The best solution found.
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Vec<M>>,
    /// True for a solution of more than 10,000 moves or 200,000 single flips, which is not listed.
    #[serde(skip_serializing_if = "Option::is_none")]
    moves_omitted: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<ReasonJson>,
    /// Water sort only: for an unsolvable board that gives no `order`, whether it can be won with its
    /// cups read top first. Null if that reading is no board, or was not settled in time.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<bool>)]
    solvable_upside_down: Option<Option<bool>>,
}

impl<M> Solution<M> {
    const UNKNOWN: Self = Self {
        status: SolutionStatus::Unknown,
        optimal: None,
        fewest_moves: None,
        fewest_moves_text: None,
        lower_bound: None,
        least_water: None,
        water_lower_bound: None,
        moves: None,
        moves_omitted: None,
        reason: None,
        solvable_upside_down: None,
    };
}

/// `unsolvable` is said only when proved. `unknown` means that time or memory ran out first.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum SolutionStatus {
    Solved,
    Unsolvable,
    Unknown,
}

pub(super) fn operation<K: Kind>() -> Operation {
    Operation::new(description::<K>(), solve::<K>)
}

/// Jugs can also be solved with the least water.
pub(super) fn of_jugs() -> Operation {
    Operation::new(description::<JugsKind>().with_part::<JugsCost>(), solve_jugs)
}

fn description<K: Kind>() -> Description {
    Description::of_kind::<K>("solve")
        .summary(format_args!("Solve a {} puzzle in the fewest moves", K::NOUN))
        .details(
            "Gives a shortest solution, or the reason that there is none. If time runs out, gives \
             the best solution found with the lower bound proved so far, or `unknown`. The \
             moves that are listed have been replayed by the plain rules.\n\nFor star limits and \
             a fingerprint in place of the moves, use `analyze`. In the middle of a game, use `hint`.",
        )
        .details_for::<HypercupsKind>(
            "To learn only whether like cups can be solved, and why, use `check`.",
        )
        .example(|| K::example().0)
        .searches()
        .cached()
}

fn solve_jugs(
    (options, JugsOptions { minimize }): (Options, JugsOptions),
    json: Json<JugsPuzzle>,
    context: &Context,
) -> Result<Answer<Solution<JugsMoveOutput>>, Problem> {
    if minimize != Some(JugsCost::Water) {
        return solve::<JugsKind>((options,), json, context);
    }
    let (jugs, mut solution) = (JugsKind::read_puzzle(json.0)?, Solution::UNKNOWN);
    match least_water(&jugs, context.cache(), context.budget)? {
        LeastWater::Solved { water, moves, .. } => {
            let states = options.states == Some(true);
            let write = |moves: Vec<_>| write_moves::<JugsKind>(&jugs, &moves, states, context);
            (solution.status, solution.optimal) = (SolutionStatus::Solved, Some(true));
            (solution.least_water, solution.water_lower_bound) = (Some(water), Some(water));
            solution.moves_omitted = moves.is_none().then_some(true);
            solution.moves = moves.map(write).transpose()?;
        }
        LeastWater::Unsolvable(reason) => {
            solution.status = SolutionStatus::Unsolvable;
            solution.reason = Some(ReasonJson::new(reason, context.language));
        }
        LeastWater::Unknown { lower_bound, .. } => solution.water_lower_bound = Some(lower_bound),
        _ => return Err(Problem::internal("an outcome has no JSON")),
    }
    let is_complete = !matches!(solution.status, SolutionStatus::Unknown);
    Ok(Answer { value: solution, is_complete })
}

fn solve<K: Kind>(
    (Options { states },): (Options,),
    Json(json): Json<K::PuzzleJson>,
    context: &Context,
) -> Result<Answer<Solution<K::MoveOutput>>, Problem> {
    let (puzzle, upside_down) = K::read_with_upside_down(json)?;
    let outcome = recall_or_search(&puzzle, context)?;
    let (mut is_complete, mut solvable_upside_down) = (outcome.is_final(), None);
    // This depends on how the board is written, so it is no part of what the cache keeps.
    if let (Outcome::Unsolvable(_), Some(json)) = (&outcome, upside_down) {
        let board = K::read_puzzle(json).ok();
        let verdict = match board.map(|board| is_winnable(&board, context.budget)).transpose() {
            Err(error) if error.kind() == ErrorKind::Stopped => {
                is_complete = false;
                None
            }
            settled => settled?,
        };
        solvable_upside_down = Some(verdict);
    }
    let value = write::<K>(&puzzle, outcome, solvable_upside_down, states == Some(true), context)?;
    Ok(Answer { value, is_complete })
}

pub(super) fn recall_or_search<P: Puzzle>(
    puzzle: &P,
    context: &Context,
) -> Result<Outcome<P::Move>, Error> {
    // Working out the key costs as much as many a search.
    let Some(cache) = context.cache else { return pourhouse_core::solve(puzzle, context.budget) };
    NormalForm::of(puzzle.clone()).solve_cached(cache, context.budget, context.overtime)
}

fn write<K: Kind>(
    puzzle: &K::Puzzle,
    outcome: Outcome<MoveOf<K>>,
    solvable_upside_down: Option<Option<bool>>,
    states: bool,
    context: &Context,
) -> Result<Solution<K::MoveOutput>, Problem> {
    let (fewest_moves, fewest_moves_text) = number_or_text(outcome.fewest_moves());
    let blank =
        Solution { fewest_moves, fewest_moves_text, solvable_upside_down, ..Solution::UNKNOWN };
    Ok(match outcome {
        Outcome::Solved(solution) => Solution {
            status: SolutionStatus::Solved,
            optimal: Some(solution.is_optimal()),
            lower_bound: solution.lower_bound().get(),
            moves: solution
                .moves()
                .map(|moves| write_moves::<K>(puzzle, moves, states, context))
                .transpose()?,
            moves_omitted: solution.moves().is_none().then_some(true),
            ..blank
        },
        Outcome::Unsolvable(reason) => {
            let mut reason = BareReason::from(reason);
            if solvable_upside_down == Some(Some(true)) {
                reason = reason.with("upside_down", true);
            }
            let reason = Some(ReasonJson::new(reason, context.language));
            Solution { status: SolutionStatus::Unsolvable, reason, ..blank }
        }
        Outcome::Unknown { lower_bound, .. } => {
            Solution { lower_bound: Some(lower_bound), ..blank }
        }
    })
}
