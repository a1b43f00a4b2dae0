//! Worksheets, of generated puzzles or of the caller's own.

mod deal;
mod generated;
mod own;

use pourhouse_core::StarRule;
use serde::Deserialize;
use utoipa::IntoParams;

use super::shapes::StarOptions;
use crate::draw::{Drawn, Exercise, Sheet};
use crate::input::{Arguments, Parameter};
use crate::kinds::Kind;
use crate::operation::{Answer, Context, Group, Html, Limits, Operation, Query};
use crate::problem::{Problem, check_time};
use crate::reason::BareReason;

/// The most puzzles and bytes that a server puts on all the pages of a sheet together.
const MOST_PUZZLES: u64 = 400;
const MOST_BYTES: usize = 8 << 20;

pub(super) fn operations<K: Kind<Puzzle: Drawn>>() -> [Operation; 2] {
    [generated::operation::<K>(), own::operation::<K>()]
}

#[derive(Deserialize, IntoParams)]
struct Fields {
    /// How many pupils. Each gets a page of different puzzles, and the pages are about equally hard.
    #[param(minimum = 1, maximum = 400)]
    copies: Option<u64>,
    /// False leaves the answer key out. It can be had later by the same `code`, so generated puzzles
    /// with no code are redirected to an address that has one.
    solution: Option<bool>,
}

/// What both ways to a sheet are asked.
struct Options {
    copies: Option<u64>,
    with_key: bool,
    rule: StarRule,
}

impl Group for Options {
    fn parameters() -> Vec<Parameter> {
        <(Fields, StarOptions)>::parameters()
    }

    fn read(arguments: &Arguments) -> Result<Self, Problem> {
        let (Fields { copies, solution }, stars): (_, StarOptions) = Query::read(arguments)?;
        if copies == Some(0) {
            let detail = "`copies` is 0. Give the number of pupils.";
            let reason = BareReason::new("no_pupils");
            return Err(Problem::invalid("copies", detail).because(reason));
        }
        Ok(Self { copies, with_key: solution != Some(false), rule: stars.rule()? })
    }
}

impl Options {
    fn answer(&self, sheet: &Sheet) -> Answer<Html> {
        Answer::complete(Html(sheet.html(self.with_key)))
    }
}

fn most_puzzles(context: &Context) -> u64 {
    context.limits.max_levels().max(MOST_PUZZLES)
}

/// Keeps a sheet within a server's limits of size and time, as it grows.
struct Tally<'a> {
    context: &'a Context<'a>,
    /// The input to blame.
    field: &'static str,
    bytes: usize,
}

impl Tally<'_> {
    fn add(&mut self, exercise: Exercise) -> Result<Exercise, Problem> {
        check_time(self.context.overtime)?;
        self.bytes += exercise.bytes();
        if self.bytes > MOST_BYTES && matches!(self.context.limits, Limits::Shared { .. }) {
            let detail =
                "The sheet would be over the limit of 8 MiB. Ask for fewer or smaller puzzles.";
            return Err(
                Problem::over_limit(self.field, detail).because(BareReason::new("sheet_too_large"))
            );
        }
        Ok(exercise)
    }
}
