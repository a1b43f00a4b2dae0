use pourhouse_core::{hypercups, jugs, water_sort};
use serde::Deserialize;
use utoipa::IntoParams;

use super::levels::{LevelJson, LevelOptions, Version, giving_levels};
use crate::kinds::unit::JugsUnit;
use crate::kinds::{HypercupsKind, JugsKind, Kind, WaterSortKind};
use crate::operation::{Answer, Context, Description, FormatOption, Operation, OrSvg};
use crate::problem::Problem;

type Daily<K> = Result<Answer<OrSvg<LevelJson<K>>>, Problem>;

#[derive(Deserialize, IntoParams)]
struct Day {
    /// Written YYYY-MM-DD.
    // Not `format: date`: Swift and Dart clients would then put a time of day in the path.
    #[param(example = "2027-03-01", pattern = "^[0-9]{4}-[0-9]{2}-[0-9]{2}$")]
    date: String,
}

#[derive(Deserialize, IntoParams)]
struct InUnit {
    /// What amounts are called: `litre` by default. It changes words only, never the puzzle.
    unit: Option<JugsUnit>,
}

pub(super) fn of_water_sort() -> Operation {
    Operation::new(describe::<WaterSortKind>().id("getDailyLevel"), water_sort_level)
}

pub(super) fn of_jugs() -> Operation {
    Operation::new(describe::<JugsKind>().id("getDailyJugs"), jugs_level)
}

pub(super) fn of_hypercups() -> Operation {
    Operation::new(describe::<HypercupsKind>().id("getDailyHypercups"), hypercups_level)
}

fn describe<K: Kind>() -> Description {
    let description = Description::of_kind::<K>("daily/{date}")
        .summary(format_args!("Get the {} level for a date", K::NOUN))
        .details(
            "It grows harder from Monday to Sunday, and is the same in every release. The client \
             names the date, so no time zone matters. A `code` gives a site a series of its own.",
        );
    giving_levels(description)
}

fn water_sort_level(
    (Day { date }, options, format): (Day, LevelOptions, FormatOption),
    (): (),
    context: &Context,
) -> Daily<WaterSortKind> {
    let version = options.source.version_or_first();
    let make = match version {
        Version::First => water_sort::daily_level,
        Version::Second => water_sort::daily_level2,
    };
    let level = make(&options.source.code_or_classic(), &date, context.budget)?;
    options.write_as::<WaterSortKind>(&format, &level, version, context)
}

fn jugs_level(
    (Day { date }, InUnit { unit }, options, format): (Day, InUnit, LevelOptions, FormatOption),
    (): (),
    context: &Context,
) -> Daily<JugsKind> {
    let version = options.source.second_only("has daily jugs")?;
    let mut level = jugs::daily_level(&options.source.code_or_classic(), &date, context.budget)?;
    level.puzzle = level.puzzle.with_unit(JugsUnit::read(unit));
    options.write_as::<JugsKind>(&format, &level, version, context)
}

fn hypercups_level(
    (Day { date }, options, format): (Day, LevelOptions, FormatOption),
    (): (),
    context: &Context,
) -> Daily<HypercupsKind> {
    let version = options.source.second_only("has daily hypercups")?;
    let level = hypercups::daily_level(&options.source.code_or_classic(), &date, context.budget)?;
    options.write_as::<HypercupsKind>(&format, &level, version, context)
}
