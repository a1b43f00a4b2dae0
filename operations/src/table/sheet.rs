use std::collections::BTreeMap;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use pourhouse_core::Code;
use serde::Deserialize;
use utoipa::IntoParams;

use super::levels::{PackSize, Source, giving_levels, star_limits};
use super::shapes::StarOptions;
use super::wanted::Wanted;
use crate::draw::{Drawn, Exercise, Sheet};
use crate::input::{Arguments, Parameter};
use crate::kinds::Kind;
use crate::operation::{Answer, Context, Description, Group, Html, Operation};
use crate::problem::Problem;

#[derive(Deserialize, IntoParams)]
struct WithKey {
    /// False leaves the answer key out.
    solution: Option<bool>,
}

/// Every parameter as it was given, so that a sheet can say how to make it and its puzzles again.
struct AsGiven(BTreeMap<String, String>);

impl Group for AsGiven {
    fn parameters() -> Vec<Parameter> {
        Vec::new()
    }

    fn read(arguments: &Arguments) -> Result<Self, Problem> {
        arguments.read().map(Self)
    }
}

impl AsGiven {
    /// The same query string with this code, and without the parameters that are `left_out`.
    fn query_with(&self, code: &Code, left_out: &[&str]) -> String {
        const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_');

        let escaped = |value: &str| utf8_percent_encode(value.trim(), ESCAPED).to_string();
        let mut query = format!("code={}", escaped(code.as_str()));
        for (name, value) in &self.0 {
            if !["code", "time_limit_ms"].iter().chain(left_out).any(|other| other == name) {
                query += &format!("&{name}={}", escaped(value));
            }
        }
        query
    }
}

type SheetQuery<K> = (PackSize, Wanted<K>, Source, WithKey, StarOptions, AsGiven);

pub(super) fn operation<K: Kind<Puzzle: Drawn>>() -> Operation {
    let description = Description::of_kind::<K>("sheet")
        .summary(format_args!("Make a printable sheet of {} puzzles", K::NOUN))
        .details(
            "Lays out the levels of the `pack` with the same parameters, for A4 or Letter: \
             instructions, the puzzles, and an answer key on a new page.",
        )
        .generates();
    Operation::new(giving_levels(description), sheet::<K>)
}

fn sheet<K: Kind<Puzzle: Drawn>>(
    (size, wanted, source, WithKey { solution }, stars, given): SheetQuery<K>,
    (): (),
    context: &Context,
) -> Result<Answer<Html>, Problem> {
    let (code, rule) = (source.code_or_drawn(context), stars.rule()?);
    let levels = wanted.pack(&code, size.checked(context)?, context)?;
    let exercises = levels.iter().map(|level| {
        Ok(Exercise {
            query: given.query_with(&level.code, &["count", "solution"]),
            puzzle: &level.puzzle,
            solution: &level.moves,
            star_limits: star_limits::<K>(level, &rule)?,
        })
    });
    let sheet = Sheet {
        code: code.as_str(),
        folder: &format!("{}{}", context.path_prefix, K::path("")),
        query: &given.query_with(&code, &[]),
        exercises: exercises.collect::<Result<_, Problem>>()?,
        with_key: solution != Some(false),
    };
    Ok(Answer::complete(Html(sheet.html(context.overtime)?)))
}
