use pourhouse_core::Code;
use pourhouse_core::water_sort::{Mechanic, Shift, campaign_level, campaign_level2};
use serde::Deserialize;
use utoipa::IntoParams;

use super::levels::{LevelJson, LevelOptions, Pack, Version, giving_levels};
use crate::draw::Place;
use crate::kinds::{LevelOf, WaterSortKind};
use crate::operation::{Answer, Context, Description, FormatOption, Operation, OrImage};
use crate::problem::Problem;

type Level = LevelJson<WaterSortKind>;

#[derive(Deserialize, IntoParams)]
struct Number {
    /// From 1 to 1,000,000.
    #[param(example = 1, minimum = 1, maximum = 1_000_000)]
    number: u64,
}

#[derive(Deserialize, IntoParams)]
struct Span {
    /// The first level's number. 1 by default.
    #[param(minimum = 1, maximum = 1_000_000)]
    from: Option<u64>,
    /// How many levels: by default 60, or as many as are left. A server makes at most 100.
    #[param(example = 5, minimum = 1, maximum = 100)]
    count: Option<u64>,
}

pub(super) fn operations() -> [Operation; 2] {
    let describe = |path, id| giving_levels(Description::of_kind::<WaterSortKind>(path).id(id));
    let one = describe("levels/{number}", "getCampaignLevel")
        .summary("Get a level of the campaign")
        .details(
            "A numbered series whose difficulty climbs gently. With `generator=2` a tutorial comes \
             first, special cups come in one at a time, and every fifth level is hard. A `code` \
             gives an app a campaign of its own.\n\nTo choose the size or the difficulty yourself, use \
             `generate`.",
        );
    let several = describe("levels", "listCampaignLevels")
        .summary("Get a run of campaign levels")
        .details(
            "Gives consecutive levels of the campaign: by default, the first 60.\n\nTo choose their \
             size or their difficulty yourself, use `pack`.",
        )
        .with_part::<Level>();
    [Operation::new(one, level), Operation::new(several, levels)]
}

fn level(
    (Number { number }, options, FormatOption(style)): (Number, LevelOptions, FormatOption),
    (): (),
    context: &Context,
) -> Result<Answer<OrImage<Level>>, Problem> {
    let version = options.source.version_or_first();
    let level = make(number, &options.source.code_or_classic(), version, context)?;
    let place = Some(Place::Number(number));
    let mut answer = options.write_as::<WaterSortKind>(style, &level, place, version, context)?;
    if let OrImage::Json(level) = &mut answer.value {
        place_in_campaign(level, number, version);
    }
    Ok(answer)
}

fn levels(
    (span, options): (Span, LevelOptions),
    (): (),
    context: &Context,
) -> Result<Answer<Pack<Level>>, Problem> {
    let from = within("from", span.from.unwrap_or(1), Shift::LAST_LEVEL)?;
    let left = Shift::LAST_LEVEL - from + 1;
    let most = left.min(context.limits.max_levels());
    let count = within("count", span.count.unwrap_or(left.min(60)), most)?;
    let (code, version) = (options.source.code_or_classic(), options.source.version_or_first());
    let mut levels = Vec::new();
    for number in from..from + count {
        let level = make(number, &code, version, context)?;
        let mut level = options.write::<WaterSortKind>(&level, version, context)?;
        place_in_campaign(&mut level, number, version);
        levels.push(level);
    }
    Ok(Answer::complete(Pack::new(&code, version, levels)))
}

fn make(
    number: u64,
    code: &Code,
    version: Version,
    context: &Context,
) -> Result<LevelOf<WaterSortKind>, Problem> {
    let make = if version == Version::First { campaign_level } else { campaign_level2 };
    Ok(make(code, number, context.budget)?)
}

fn place_in_campaign(level: &mut Level, number: u64, version: Version) {
    let introduced = Mechanic::introduced_at(number).filter(|_| version == Version::Second);
    level.details.introduces = introduced.map(Mechanic::name);
    level.details.number = Some(number);
    level.details.shift = Some(Shift::of(number).name());
}

fn within(field: &str, value: u64, most: u64) -> Result<u64, Problem> {
    let last = Shift::LAST_LEVEL;
    let detail =
        || format!("`{field}` must be from 1 to the limit of {most}. The last level is {last}.");
    match value {
        0 => Err(Problem::invalid(field, detail())),
        _ if value > most => Err(Problem::over_limit(field, detail())),
        _ => Ok(value),
    }
}
