use serde::Deserialize;
use utoipa::IntoParams;

use super::play::{PlayOf, example, replay};
use crate::draw::{Drawn, MAX_STEPS, Story};
use crate::kinds::Kind;
use crate::operation::{Answer, Context, Description, Json, Operation, Svg};
use crate::problem::{Problem, ProblemKind};

#[derive(Deserialize, IntoParams)]
struct DrawOptions {
    /// Draws the start and the position after each move that counts, with captions.
    steps: Option<bool>,
}

pub(super) fn operation<K: Kind<Puzzle: Drawn>>() -> Operation {
    let description = Description::of_kind::<K>("draw")
        .summary(format_args!("Draw a {} position", K::NOUN))
        .details(format_args!(
            "Replays the moves and draws the position reached. With `steps=true` the limits are \
             {MAX_STEPS} moves, and {} {} over all the steps. A picture is for players, so its \
             cups and steps count from 1.",
            K::Puzzle::MAX_PIECES,
            K::Puzzle::PIECES,
        ))
        .example(|| example::<K>(2))
        .replays()
        .fails_with(&[ProblemKind::Overloaded]);
    Operation::new(description, draw::<K>)
}

fn draw<K: Kind<Puzzle: Drawn>>(
    (DrawOptions { steps }, look, options): (
        DrawOptions,
        <K::Puzzle as Drawn>::Options,
        K::PlayOptions,
    ),
    Json(json): Json<PlayOf<K>>,
    context: &Context,
) -> Result<Answer<Svg>, Problem> {
    let moves = json.moves.unwrap_or_default();
    let play = replay::<K>(json.puzzle, moves, K::extra_cups(&options), context.overtime)?;
    let story = if steps == Some(true) {
        Story::step_by_step(&play, &look, "steps")?
    } else {
        Story::ending(&play, &look)
    };
    Ok(Answer::complete(Svg(story.svg(context.overtime)?)))
}
