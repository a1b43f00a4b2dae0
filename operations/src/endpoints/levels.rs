//! What the operations that make levels share: their parameters and their answers.

use pourhouse_core::{Action, Code, Play, Reason, StarRule, fingerprint};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::shapes::{StarLimits, StarOptions, write_moves};
use crate::draw::{Card, Drawn, Place, Story};
use crate::input::{Arguments, Parameter, read_body};
use crate::kinds::{Kind, LevelOf};
use crate::operation::{
    Answer, Context, Description, Group, IS_DOCUMENTED, Image, OrImage, Query, Style,
    check_one_position, to_json,
};
use crate::problem::{Problem, check_time};

/// A generator. Each is frozen, and a better one gets the next number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Version {
    First = 1,
    Second = 2,
}

#[derive(Deserialize, IntoParams)]
struct SourceFields {
    /// Any text of up to 100 characters, in any letter case. The same code and settings give the
    /// same puzzles in every release. Without one, the campaign and the daily level use `classic`
    /// and other routes draw a new code. In an address a bare `+` is a space, and a plus is `%2B`.
    #[param(example = "harbour", max_length = 100)]
    code: Option<String>,
    /// Give 2 in a new app: its levels have fingerprints and spread more evenly, and in water sort it
    /// has special cups, and grades that mean the same at every size. The default is 1, unless a
    /// setting says that it selects generator 2.
    #[param(example = 2, minimum = 1, maximum = 2)]
    generator: Option<u64>,
}

#[derive(Deserialize, IntoParams)]
struct WithSolution {
    /// Adds a shortest solution as `moves`. On a route that has `format=svg`, the drawing then shows
    /// it step by step.
    solution: Option<bool>,
}

/// A solvable puzzle whose fewest moves are proved.
#[derive(Serialize, ToSchema)]
pub(super) struct Level<P, M, D> {
    /// The code that makes it again, with the same settings. A sealed level needs the server's secret
    /// too.
    code: String,
    /// The version of the generator that made it.
    generator: u64,
    /// A daily level's date, written YYYY-MM-DD.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) date: Option<String>,
    /// True for a daily level of a sealed series.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) sealed: Option<bool>,
    /// In a plan's pack, the index of its stage.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) stage: Option<u64>,
    puzzle: P,
    fewest_moves: u64,
    star_limits: StarLimits,
    /// From generator 2: what `analyze` gives for the puzzle.
    #[serde(skip_serializing_if = "Option::is_none")]
    fingerprint: Option<String>,
    #[serde(flatten)]
    pub(super) details: D,
    /// A shortest solution, with `solution=true`.
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Vec<M>>,
}

pub(super) type LevelJson<K> =
    Level<<K as Kind>::PuzzleOutput, <K as Kind>::MoveOutput, <K as Kind>::DetailsJson>;

/// Several levels, no two alike.
#[derive(Serialize, ToSchema)]
pub(super) struct Pack<L> {
    /// The code that makes them all again, with the same settings.
    code: String,
    /// The version of the generator that made them.
    generator: u64,
    pub(super) levels: Vec<L>,
}

impl<L> Pack<L> {
    pub(super) fn new(code: &Code, version: Version, levels: Vec<L>) -> Self {
        Self { code: code.to_string(), generator: version as u64, levels }
    }
}

pub(super) fn pack_size(count: Option<u64>, context: &Context) -> Result<u64, Problem> {
    let (count, most) = (count.unwrap_or(10), context.limits.max_levels());
    let detail =
        |fault| format!("`count` is {count}, which is {fault}. Give a number from 1 to {most}.");
    let problem = match count {
        0 => Problem::invalid("count", detail("too small")),
        _ if count > most => Problem::over_limit("count", detail("over the limit")),
        _ => return Ok(count),
    };
    Err(problem.because(Reason::out_of_range(count, 1, most)))
}

/// What levels are made from, as far as it is given.
pub(super) struct Source {
    pub(super) code: Option<Code>,
    pub(super) version: Option<Version>,
}

impl Source {
    pub(super) fn code_or_drawn(&self, context: &Context) -> Code {
        self.code.clone().unwrap_or_else(|| Code::from_bits(context.random))
    }

    pub(super) fn code_or_classic(&self) -> Code {
        self.code.clone().unwrap_or_else(Code::classic)
    }

    pub(super) fn version_or_first(&self) -> Version {
        self.version.unwrap_or(Version::First)
    }
}

impl Group for Source {
    fn parameters() -> Vec<Parameter> {
        SourceFields::parameters()
    }

    fn read(arguments: &Arguments) -> Result<Self, Problem> {
        let SourceFields { code, generator } = arguments.read()?;
        let version = match generator {
            None => None,
            Some(1) => Some(Version::First),
            Some(2) => Some(Version::Second),
            Some(_) => {
                let detail = "This release has generators 1 and 2. Ask for one, or leave it out.";
                return Err(Problem::invalid("generator", detail));
            }
        };
        Ok(Self { code: Code::read(code.as_deref().unwrap_or_default())?, version })
    }
}

/// What every operation that gives levels as JSON is asked.
pub(super) struct LevelOptions {
    pub(super) source: Source,
    pub(super) with_solution: bool,
    rule: StarRule,
}

impl Group for LevelOptions {
    fn parameters() -> Vec<Parameter> {
        <(Source, WithSolution, StarOptions)>::parameters()
    }

    fn read(arguments: &Arguments) -> Result<Self, Problem> {
        let (source, WithSolution { solution }, stars): (_, _, StarOptions) =
            Query::read(arguments)?;
        Ok(Self { source, with_solution: solution == Some(true), rule: stars.rule()? })
    }
}

/// The same, for an operation that generator 1 does not have.
pub(super) struct SecondOnly(pub(super) LevelOptions);

impl Group for SecondOnly {
    fn parameters() -> Vec<Parameter> {
        let mut parameters = LevelOptions::parameters();
        for one in parameters.iter_mut().filter(|one| IS_DOCUMENTED && one.name == "generator") {
            one.entry["description"] =
                "2, which is the default. No other makes these levels.".into();
            one.entry["schema"]["minimum"] = 2.into();
        }
        parameters
    }

    fn read(arguments: &Arguments) -> Result<Self, Problem> {
        let options = LevelOptions::read(arguments)?;
        if options.source.version == Some(Version::First) {
            let detail = "Only generator 2 makes these levels. Leave `generator` out.";
            return Err(Problem::invalid("generator", detail));
        }
        Ok(Self(options))
    }
}

impl LevelOptions {
    pub(super) fn write<K: Kind>(
        &self,
        level: &LevelOf<K>,
        version: Version,
        context: &Context,
    ) -> Result<LevelJson<K>, Problem> {
        check_time(context.overtime)?;
        let mut moves = None;
        if self.with_solution {
            // A caller who has the solution is likely to ask for hints along it.
            context.cache.into_iter().for_each(|cache| level.share(cache));
            moves = Some(write_moves::<K>(&level.puzzle, &level.moves, false, context)?);
        }
        let fingerprint =
            (version == Version::Second).then(|| fingerprint(&level.puzzle, context.overtime));
        let (puzzle, details) = K::write_level(level);
        let limits = self.rule.limits(level.moves.len() as u64);
        Ok(Level {
            code: level.code.to_string(),
            generator: version as u64,
            date: None,
            sealed: None,
            stage: None,
            puzzle,
            fewest_moves: level.moves.len() as u64,
            star_limits: limits.ok_or_else(|| Problem::internal("a level is too long"))?.into(),
            fingerprint: fingerprint.transpose()?.map(|fingerprint| fingerprint.to_string()),
            details,
            moves,
        })
    }

    /// One level, as JSON or as the picture that `draw` makes of its puzzle. A card also names
    /// its `place`.
    pub(super) fn write_as<K: Kind<Puzzle: Drawn>>(
        &self,
        style: Option<Style>,
        level: &LevelOf<K>,
        place: Option<Place>,
        version: Version,
        context: &Context,
    ) -> Result<Answer<OrImage<LevelJson<K>>>, Problem> {
        let Some(style) = style else {
            return Ok(Answer::complete(OrImage::Json(self.write::<K>(level, version, context)?)));
        };
        // Read back, its colours are numbered as they would be in `draw`.
        let written = K::write_level(level).0;
        let puzzle = K::read_puzzle(read_body(&to_json(&written)?)?)?;
        let (mut play, look, language) = (Play::new(puzzle)?, Default::default(), context.language);
        let image = match style {
            Style::Card(achievement) => {
                check_one_position("solution", self.with_solution)?;
                let mut card = Card::of(&play, &look, language);
                (card.place, card.fewest_moves) = (place, Some(level.moves.len() as u64));
                Image::Png(card.png(achievement)?)
            }
            Style::Drawing if self.with_solution => {
                for step in &level.moves {
                    play.act(Action::Move(step.clone()))?;
                }
                Image::Svg(
                    Story::step_by_step(&play, &look, "solution", language)?
                        .svg(context.overtime)?,
                )
            }
            Style::Drawing => {
                Image::Svg(Story::ending(&play, &look, language).svg(context.overtime)?)
            }
        };
        Ok(Answer::complete(OrImage::Image(image)))
    }

    pub(super) fn write_pack<K: Kind>(
        &self,
        code: &Code,
        levels: &[LevelOf<K>],
        version: Version,
        context: &Context,
    ) -> Result<Pack<LevelJson<K>>, Problem> {
        let levels = levels.iter().map(|level| self.write::<K>(level, version, context));
        Ok(Pack::new(code, version, levels.collect::<Result<_, _>>()?))
    }
}

/// Adds what is true of every operation that makes levels.
pub(super) fn giving_levels(description: Description) -> Description {
    // A level has no half answer, and a few take seconds.
    description.searches().slow().cached().repeatable()
}
