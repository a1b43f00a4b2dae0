use pourhouse_core::Code;
use pourhouse_core::water_sort::{
    Mechanic, Shift, campaign_level, campaign_level2, daily_level, daily_level2,
};
use serde::Deserialize;
use utoipa::IntoParams;

use super::levels::{LevelJson, LevelOptions, Pack, Version, giving_levels};
use crate::kinds::WaterSortKind;
use crate::operation::{Answer, Context, Description, Operation};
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

#[derive(Deserialize, IntoParams)]
struct Day {
    /// Written YYYY-MM-DD.
    // Not `format: date`: Swift and Dart clients would then put a time of day in the path.
    #[param(example = "2027-03-01", pattern = "^[0-9]{4}-[0-9]{2}-[0-9]{2}$")]
    date: String,
}

pub(super) fn operations() -> [Operation; 3] {
    let describe = |path, id| giving_levels(Description::of_kind::<WaterSortKind>(path).id(id));
    let one = describe("levels/{number}", "getCampaignLevel")
        .summary("Get a level of the campaign")
        .details(
            "Levels 1 to 60 are the juice stall's orders in three shifts, and night levels follow. \
             Difficulty climbs gently. With `generator=2` a tutorial comes first, special cups come \
             in one at a time, and every fifth level is hard. A `code` gives an app a campaign of \
             its own.",
        );
    let several = describe("levels", "listCampaignLevels")
        .summary("Get a run of campaign levels")
        .details("By default, the 60 orders of the three shifts.")
        .with_part::<Level>();
    let daily = describe("daily/{date}", "getDailyLevel").summary("Get the level for a date").details(
        "It grows harder from Monday to Sunday. The client names the date, so no time zone matters.",
    );
    [Operation::new(one, level), Operation::new(several, levels), Operation::new(daily, of_the_day)]
}

fn level(
    (Number { number }, options): (Number, LevelOptions),
    (): (),
    context: &Context,
) -> Result<Answer<Level>, Problem> {
    numbered(number, &options.source.code_or_classic(), &options, context).map(Answer::complete)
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
    let code = options.source.code_or_classic();
    let levels = (from..from + count).map(|number| numbered(number, &code, &options, context));
    Ok(Answer::complete(Pack::new(&code, version(&options), levels.collect::<Result<_, _>>()?)))
}

fn of_the_day(
    (Day { date }, options): (Day, LevelOptions),
    (): (),
    context: &Context,
) -> Result<Answer<Level>, Problem> {
    let make = if version(&options) == Version::First { daily_level } else { daily_level2 };
    let level = make(&options.source.code_or_classic(), &date, context.budget)?;
    options.write::<WaterSortKind>(&level, version(&options), context).map(Answer::complete)
}

fn numbered(
    number: u64,
    code: &Code,
    options: &LevelOptions,
    context: &Context,
) -> Result<Level, Problem> {
    let (level, introduced) = match version(options) {
        Version::First => (campaign_level(code, number, context.budget)?, None),
        Version::Second => {
            (campaign_level2(code, number, context.budget)?, Mechanic::introduced_at(number))
        }
    };
    let mut level = options.write::<WaterSortKind>(&level, version(options), context)?;
    level.details.introduces = introduced.map(Mechanic::name);
    level.details.number = Some(number);
    level.details.shift = Some(Shift::of(number).name());
    Ok(level)
}

fn version(options: &LevelOptions) -> Version {
    options.source.version.unwrap_or(Version::First)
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
