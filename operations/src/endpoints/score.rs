use pourhouse_core::{Play, Puzzle, ReviewedMove};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::play::{example, replay};
use super::shapes::{StarLimits, StarOptions, write_move};
use crate::kinds::{Kind, WaterSortKind, number_or_text};
use crate::operation::{Answer, Context, Description, Json, Operation};
use crate::problem::{Problem, check_time};

#[derive(Deserialize, IntoParams)]
struct Options {
    /// Adds a verdict on each counted move. Refused for more than 10,000 of them.
    review: Option<bool>,
}

const MAX_REVIEWED_MOVES: usize = 10_000;

/// A puzzle and the moves to judge.
#[derive(Deserialize, ToSchema)]
struct ScoredPlay<P, M> {
    puzzle: P,
    /// In order, undos and restarts included.
    moves: Vec<M>,
}

/// The stars that a play earns.
#[derive(Serialize, ToSchema)]
struct Score<R> {
    finished: bool,
    /// The moves that count: those of the last attempt that were not taken back.
    move_count: u64,
    /// Par, which is never estimated: null if the puzzle has no solution or time ran out. In water
    /// sort, a board that can only be won with extra cups, and was given some, is judged with those.
    /// One that cannot be won as given and was shuffled is judged against the moves before the last
    /// shuffle and the fewest after it.
    #[schema(required)]
    fewest_moves: Option<u64>,
    /// Hypercups only: par in decimal, instead of `fewest_moves`, when that is above 2^53.
    #[serde(skip_serializing_if = "Option::is_none")]
    fewest_moves_text: Option<String>,
    /// Water sort only, and otherwise false: whether any extra cup was used.
    extra_cup: bool,
    /// Water sort only, and otherwise 0: how many extra cups were used. Each costs a star, but never
    /// the last.
    extra_cups: u64,
    /// Water sort only, and otherwise 0: how many shuffles and uncoverings were used. Each costs a
    /// star too.
    boosters: u64,
    /// How many undos the moves held, in all attempts. They cost nothing.
    undos: u64,
    /// How many restarts the moves held. They cost nothing.
    restarts: u64,
    /// 0 for an unfinished play, otherwise 1 to 3. Null if it hangs on a par that was not proved.
    #[schema(required)]
    stars: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    star_limits: Option<StarLimits>,
    /// False when time ran out before every part was proved. Those parts are null.
    complete: bool,
    /// With `review=true`, an entry for each counted move.
    #[serde(skip_serializing_if = "Option::is_none")]
    review: Option<Vec<R>>,
}

/// The verdict on one move.
#[derive(Serialize, ToSchema)]
struct Verdict<M> {
    /// Its place in `moves`.
    index: u64,
    /// How many moves it added to the best finish: 0 for a best move. A fatal move has no cost,
    /// nor has one made while the game was lost.
    #[schema(required)]
    cost: Option<u64>,
    /// Whether it lost the game.
    #[schema(required)]
    fatal: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    better: Option<M>,
    /// Water sort only: with `blind=true`, whether a costly or fatal move was so only because of
    /// layers that the player had not seen.
    #[serde(skip_serializing_if = "Option::is_none")]
    unforeseeable: Option<bool>,
}

type ScoreOf<K> = Score<Verdict<<K as Kind>::MoveOutput>>;

pub(super) fn operation<K: Kind>() -> Operation {
    let description = Description::of_kind::<K>("score")
        .summary(format_args!("Score a {} game", K::NOUN))
        .details(
            "Replays the player's moves and gives stars by how close they came to the fewest. \
             Undo is free. A review gives each move its cost, and a best move where it was not one.\
             \n\nIf you have only a count of moves, use `/v1/stars`.",
        )
        .details_for::<WaterSortKind>("For a board's difficulty score, use `analyze`.")
        .example(|| example::<K>(usize::MAX))
        .with_part::<Verdict<K::MoveOutput>>()
        .replays()
        .searches()
        .cached();
    Operation::new(description, score::<K>)
}

fn score<K: Kind>(
    (Options { review }, wanted, options, stars): (
        Options,
        K::ReviewOptions,
        K::PlayOptions,
        StarOptions,
    ),
    Json(json): Json<ScoredPlay<K::PuzzleJson, K::MoveJson>>,
    context: &Context,
) -> Result<Answer<ScoreOf<K>>, Problem> {
    let (with_review, rule) = (review == Some(true), &stars.rule()?);
    let (cache, budget) = (context.cache(), context.budget);
    let play = replay::<K>(json.puzzle, json.moves, &options, context.overtime)?;
    if with_review && play.move_count() > MAX_REVIEWED_MOVES {
        let detail = format!(
            "The limit for a review is {MAX_REVIEWED_MOVES} counted moves. Leave `review` out."
        );
        return Err(Problem::over_limit("review", detail));
    }
    let score = pourhouse_core::score(&play, rule, cache, budget)?;
    let review = with_review.then(|| K::review(&play, &wanted, cache, budget)).transpose()?;
    let complete = score.complete && review.as_ref().is_none_or(|review| review.complete);
    let (fewest_moves, fewest_moves_text) = number_or_text(score.fewest_moves.as_ref());
    let value = Score {
        finished: play.position().is_finished(),
        move_count: play.move_count() as u64,
        fewest_moves,
        fewest_moves_text,
        extra_cup: play.extra_cups() > 0,
        extra_cups: play.extra_cups() as u64,
        boosters: play.boosters() as u64,
        undos: play.undos() as u64,
        restarts: play.restarts() as u64,
        stars: score.stars,
        star_limits: score.star_limits.map(Into::into),
        complete,
        review: review.map(|review| verdicts::<K>(&play, &review.moves, context)).transpose()?,
    };
    Ok(Answer { value, is_complete: complete })
}

fn verdicts<K: Kind>(
    play: &Play<K::Puzzle>,
    moves: &[ReviewedMove<K::Puzzle>],
    context: &Context,
) -> Result<Vec<Verdict<K::MoveOutput>>, Problem> {
    let verdict = |(reviewed, (before, _)): (&ReviewedMove<_>, (K::Puzzle, _))| {
        check_time(context.overtime)?;
        let better = reviewed.better.as_ref().map(|step| write_move::<K>(&before, step, context));
        let ReviewedMove { index, cost, fatal, unforeseeable, .. } = *reviewed;
        Ok(Verdict { index: index as u64, cost, fatal, better: better.transpose()?, unforeseeable })
    };
    moves.iter().zip(play.history()).map(verdict).collect()
}
