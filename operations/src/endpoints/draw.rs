use pourhouse_core::Puzzle;
use serde::Deserialize;
use serde_json::json;
use utoipa::IntoParams;

use super::play::{PlayJson, PlayOf, example, replay};
use crate::draw::{Card, Drawn, MAX_STEPS, Story};
use crate::input::{Arguments, Parameter, read_parameter};
use crate::kinds::Kind;
use crate::operation::{
    Answer, Context, Description, Group, IS_DOCUMENTED, Image, Json, Operation, Style,
    check_one_position,
};
use crate::problem::{Problem, ProblemKind};

#[derive(Deserialize, IntoParams)]
struct DrawOptions {
    /// Draws the start and the position after each move that counts, with captions.
    steps: Option<bool>,
}

#[derive(Deserialize, IntoParams)]
struct AddressFields {
    /// The puzzle, as JSON.
    puzzle: Option<String>,
    /// Instead of `puzzle`, a board as one string, such as `ABAB/BABA/-/-`.
    layout: Option<String>,
    /// The list of moves made, as JSON.
    moves: Option<String>,
}

/// What the body of the POST holds, written in the address.
struct InAddress<K: Kind> {
    play: PlayOf<K>,
    is_layout: bool,
}

impl<K: Kind> Group for InAddress<K> {
    fn parameters() -> Vec<Parameter> {
        let mut parameters = AddressFields::parameters();
        parameters.retain(|parameter| K::HAS_LAYOUT || parameter.name != "layout");
        if IS_DOCUMENTED {
            parameters[0].entry["example"] = K::example().0.to_string().into();
            parameters[0].entry["required"] = (!K::HAS_LAYOUT).into();
        }
        parameters
    }

    fn read(arguments: &Arguments) -> Result<Self, Problem> {
        let AddressFields { puzzle, layout, moves } = arguments.read()?;
        let is_layout = layout.is_some();
        let puzzle = read_parameter("puzzle", &puzzle_json(puzzle, layout, K::HAS_LAYOUT)?)?;
        let moves = moves.map(|moves| read_parameter("moves", &moves)).transpose()?;
        Ok(Self { play: PlayJson { puzzle, moves }, is_layout })
    }
}

fn puzzle_json(
    puzzle: Option<String>,
    layout: Option<String>,
    has_layout: bool,
) -> Result<String, Problem> {
    let detail = match (puzzle, layout) {
        (Some(puzzle), None) => return Ok(puzzle),
        (None, Some(layout)) => return Ok(json!({"layout": layout}).to_string()),
        (None, None) if has_layout => "`puzzle` is missing. Give it as JSON, or give a `layout`.",
        (None, None) => "`puzzle` is missing. Give it as JSON.",
        (Some(_), Some(_)) => "Both `puzzle` and `layout` are given. Give only one.",
    };
    Err(Problem::invalid("puzzle", detail))
}

type Options<K> =
    (DrawOptions, <<K as Kind>::Puzzle as Drawn>::Options, <K as Kind>::PlayOptions, Style);

pub(super) fn operations<K: Kind<Puzzle: Drawn>>() -> [Operation; 2] {
    let describe =
        || Description::of_kind::<K>("draw").replays().fails_with(&[ProblemKind::Overloaded]);
    let in_body = describe()
        .summary(format_args!("Draw a {} position", K::NOUN))
        .details(format_args!(
            "Replays the moves and draws the position reached. With `steps=true` the limits are \
             {MAX_STEPS} moves, and {} {} over all the steps. A picture is for players, so all \
             its numbers count from 1.",
            K::Puzzle::MAX_PIECES,
            K::Puzzle::PIECES,
        ))
        .example(|| example::<K>(2));
    let in_address = describe()
        .id(format_args!("get{}Picture", K::NAME))
        .summary("Draw a position given in the address")
        .details(
            "The same picture as from the POST, for an `<img>`. Browsers and proxies may keep it.",
        )
        .repeatable();
    [Operation::new(in_body, draw::<K>), Operation::new(in_address, draw_from_address::<K>)]
}

fn draw_from_address<K: Kind<Puzzle: Drawn>>(
    (InAddress { play, is_layout }, steps, look, options, style): (
        InAddress<K>,
        DrawOptions,
        <K::Puzzle as Drawn>::Options,
        K::PlayOptions,
        Style,
    ),
    (): (),
    context: &Context,
) -> Result<Answer<Image>, Problem> {
    draw::<K>((steps, look, options, style), Json(play), context).map_err(|problem| {
        let is_in_puzzle = problem.field().is_some_and(|field| field.starts_with("puzzle"));
        if is_layout && is_in_puzzle { problem.blaming("layout") } else { problem }
    })
}

fn draw<K: Kind<Puzzle: Drawn>>(
    (DrawOptions { steps }, look, options, style): Options<K>,
    Json(json): Json<PlayOf<K>>,
    context: &Context,
) -> Result<Answer<Image>, Problem> {
    let moves = json.moves.unwrap_or_default();
    let play = replay::<K>(json.puzzle, moves, &options, context.overtime)?;
    let (has_steps, language) = (steps == Some(true), context.language);
    Ok(Answer::complete(match style {
        Style::Card(mut achievement) => {
            check_one_position("steps", has_steps)?;
            // A finished puzzle is no challenge.
            if play.position().is_finished() {
                achievement.moves.get_or_insert(play.move_count() as u64);
            }
            Image::Png(Card::of(&play, &look, language).png(achievement)?)
        }
        Style::Drawing if has_steps => {
            Image::Svg(Story::step_by_step(&play, &look, "steps", language)?.svg(context.overtime)?)
        }
        Style::Drawing => Image::Svg(Story::ending(&play, &look, language).svg(context.overtime)?),
    }))
}
