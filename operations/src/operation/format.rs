//! The parameters that choose between an answer's JSON, its drawing and its card.

use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use super::query::{Group, Query};
use crate::draw::Achievement;
use crate::input::{Arguments, Parameter};
use crate::problem::Problem;

const MOST_MOVES: u64 = 1_000_000;

/// The sort of picture that is asked for. Its parameters go with `Image`.
#[derive(Clone, Copy)]
pub(crate) enum Style {
    Drawing,
    Card(Achievement),
}

/// The same for `OrImage`, where `None` is JSON.
pub(crate) struct FormatOption(pub(crate) Option<Style>);

/// JSON, a drawing, or a card.
#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum AnswerFormat {
    Json,
    Svg,
    Png,
}

/// A drawing, or a card.
#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum PictureFormat {
    Svg,
    Png,
}

#[derive(Deserialize, IntoParams)]
struct AnswerFormatField {
    /// `json` by default. `svg` gives a picture in its place, and `png` a card of 1200 by 630 for a
    /// link's preview.
    format: Option<AnswerFormat>,
}

#[derive(Deserialize, IntoParams)]
struct PictureFormatField {
    /// `svg` by default. `png` gives a card of 1200 by 630 for a link's preview.
    format: Option<PictureFormat>,
}

#[derive(Deserialize, IntoParams)]
struct CardFields {
    /// With `format=png`, the stars that a player earned, to show on the card.
    #[param(maximum = 3)]
    stars: Option<u64>,
    /// With `format=png`, how many moves a player made, to show on the card.
    #[param(maximum = 1_000_000)]
    moves_made: Option<u64>,
}

impl Group for FormatOption {
    fn parameters() -> Vec<Parameter> {
        <(AnswerFormatField, CardFields)>::parameters()
    }

    fn read(arguments: &Arguments) -> Result<Self, Problem> {
        let (AnswerFormatField { format }, fields): (_, CardFields) = Query::read(arguments)?;
        let style = match format {
            None | Some(AnswerFormat::Json) => fields.unused().map(|()| None),
            Some(AnswerFormat::Svg) => fields.unused().map(|()| Some(Style::Drawing)),
            Some(AnswerFormat::Png) => fields.card().map(Some),
        };
        style.map(Self)
    }
}

impl Group for Style {
    fn parameters() -> Vec<Parameter> {
        <(PictureFormatField, CardFields)>::parameters()
    }

    fn read(arguments: &Arguments) -> Result<Self, Problem> {
        let (PictureFormatField { format }, fields): (_, CardFields) = Query::read(arguments)?;
        match format {
            None | Some(PictureFormat::Svg) => fields.unused().map(|()| Self::Drawing),
            Some(PictureFormat::Png) => fields.card(),
        }
    }
}

impl CardFields {
    fn card(self) -> Result<Style, Problem> {
        let stars = at_most("stars", self.stars, 3)?;
        let moves = at_most("moves_made", self.moves_made, MOST_MOVES)?;
        Ok(Style::Card(Achievement { stars, moves }))
    }

    fn unused(self) -> Result<(), Problem> {
        let given = self.stars.map(|_| "stars").or(self.moves_made.map(|_| "moves_made"));
        given.map_or(Ok(()), |field| {
            let detail = format!("Only a card shows `{field}`. Add `format=png`, or leave it out.");
            Err(Problem::invalid(field, detail))
        })
    }
}

fn at_most(field: &str, value: Option<u64>, most: u64) -> Result<Option<u64>, Problem> {
    match value {
        Some(value) if value > most => {
            let detail = format!("`{field}` is {value}, which is over the limit of {most}.");
            Err(Problem::over_limit(field, detail))
        }
        _ => Ok(value),
    }
}

/// Refuses a card of several positions, which `switch` asks for.
pub(crate) fn check_one_position(switch: &str, is_set: bool) -> Result<(), Problem> {
    let detail = || format!("A card shows one position. Leave `{switch}` out, or ask for `svg`.");
    if is_set { Err(Problem::invalid(switch, detail())) } else { Ok(()) }
}
