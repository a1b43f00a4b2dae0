use pourhouse_core::{Budget, Code, Error, hypercups, jugs, water_sort};
use serde::Deserialize;
use utoipa::IntoParams;

use super::levels::{LevelJson, LevelOptions, SecondOnly, Version, giving_levels};
use crate::draw::{Drawn, Place};
use crate::kinds::unit::JugsUnit;
use crate::kinds::{HypercupsKind, JugsKind, Kind, LevelOf, WaterSortKind};
use crate::operation::{
    Answer, Context, Description, FormatOption, Operation, OrImage, Seal, Style,
};
use crate::problem::{Problem, ProblemKind};
use crate::reason::BareReason;

/// Where each date begins first: 14 hours ahead of UTC, since these names have the sign reversed.
const EARLIEST_ZONE: &str = "Etc/GMT-14";

type Daily<K> = Result<Answer<OrImage<LevelJson<K>>>, Problem>;

#[derive(Deserialize, IntoParams)]
struct Day {
    /// Written YYYY-MM-DD, or `today`.
    // Not `format: date`: Swift and Dart clients would then put a time of day in the path.
    #[param(example = "2027-03-01", pattern = "^([0-9]{4}-[0-9]{2}-[0-9]{2}|today)$")]
    date: String,
    /// Where `today` is reckoned: an IANA name, such as `Europe/Berlin`. UTC by default.
    #[expect(dead_code, reason = "`today::resolve` has used it before the operation runs")]
    time_zone: Option<String>,
    /// Gives a series that nobody can work out without the server's `--daily-secret`. A date that
    /// has begun nowhere on Earth is refused, and so is `solution`.
    sealed: Option<bool>,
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
            "It grows harder from Monday to Sunday, and is the same in every release. Name the \
             date, or ask for `today` in a `time_zone`. A `code` gives a site a series of its own, \
             and `sealed=true` one that nobody can see ahead of time.",
        )
        .fails_with(&[ProblemKind::NotYet]);
    giving_levels(description)
}

fn water_sort_level(
    (day, options, FormatOption(style)): (Day, LevelOptions, FormatOption),
    (): (),
    context: &Context,
) -> Daily<WaterSortKind> {
    let version = options.source.version_or_first();
    let make = match version {
        Version::First => water_sort::daily_level,
        Version::Second => water_sort::daily_level2,
    };
    day.answer::<WaterSortKind>(make, version, &options, style, context)
}

fn jugs_level(
    (day, InUnit { unit }, SecondOnly(options), FormatOption(style)): (
        Day,
        InUnit,
        SecondOnly,
        FormatOption,
    ),
    (): (),
    context: &Context,
) -> Daily<JugsKind> {
    let make = |code: &Code, date: &str, budget: &Budget| {
        let mut level = jugs::daily_level(code, date, budget)?;
        level.puzzle = level.puzzle.with_unit(JugsUnit::read(unit));
        Ok(level)
    };
    day.answer::<JugsKind>(make, Version::Second, &options, style, context)
}

fn hypercups_level(
    (day, SecondOnly(options), FormatOption(style)): (Day, SecondOnly, FormatOption),
    (): (),
    context: &Context,
) -> Daily<HypercupsKind> {
    day.answer::<HypercupsKind>(hypercups::daily_level, Version::Second, &options, style, context)
}

impl Day {
    fn answer<K: Kind<Puzzle: Drawn>>(
        self,
        make: impl FnOnce(&Code, &str, &Budget) -> Result<LevelOf<K>, Error>,
        version: Version,
        options: &LevelOptions,
        style: Option<Style>,
        context: &Context,
    ) -> Daily<K> {
        let (series, is_sealed) = (options.source.code_or_classic(), self.sealed == Some(true));
        let code = if is_sealed {
            sealed_code(&series, &self.date, options, context)?
        } else {
            series.clone()
        };
        let mut level = make(&code, &self.date, context.budget)?;
        // A sealed level's own code would make it again, with its solution.
        level.code = series;
        let place = Some(Place::Date(&self.date));
        let mut answer = options.write_as::<K>(style, &level, place, version, context)?;
        if let OrImage::Json(level) = &mut answer.value {
            (level.date, level.sealed) = (Some(self.date), is_sealed.then_some(true));
        }
        Ok(answer)
    }
}

/// The code of a sealed level, once its date has begun. No level is made before then, so there is
/// none for a cache or a format to give away.
fn sealed_code(
    series: &Code,
    date: &str,
    options: &LevelOptions,
    context: &Context,
) -> Result<Code, Problem> {
    let Some(Seal { secret, calendar }) = context.seal else {
        let detail = "Sealed levels come only from a server that was started with \
                      `--daily-secret`. Ask one, or leave `sealed` out.";
        return Err(Problem::invalid("sealed", detail));
    };
    if options.with_solution {
        let detail = "A sealed level does not come with its solution. Leave `solution` out.";
        return Err(Problem::invalid("solution", detail));
    }
    let code = secret.code_for(series, date)?;
    let latest = calendar.today(EARLIEST_ZONE).ok_or_else(|| Problem::internal("no calendar"))?;
    // The date has been checked, and dates in this form sort as their texts do.
    if date > latest.date.as_str() {
        let detail = format!(
            "It is not yet {date} anywhere on Earth. The latest sealed level is that of {}.",
            latest.date
        );
        return Err(Problem::new(ProblemKind::NotYet, detail).because(BareReason::new("not_yet")));
    }
    Ok(code)
}
