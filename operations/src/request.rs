use std::time::Duration;

use crate::calendar::Calendar;
use crate::input::Arguments;
use crate::language::Language;
use crate::operation::{Answer, Context, Encoded, Limits, Operation, Takes, TimeLimit};
use crate::problem::{Problem, ProblemKind};
use crate::today;

const TIME_LIMIT: &str = "time_limit_ms";
const DEFAULT_TIME_LIMIT_MS: u64 = 2000;
const SLOW_TIME_LIMIT_MS: u64 = 10_000;
const PLAN_TIME_LIMIT_MS: u64 = 3_600_000;
const PLAN_BYTES: usize = 1 << 30;
/// For an operation that does not search, and so takes no time limit.
const FIXED_TIME_LIMIT: Duration = Duration::from_secs(10);

/// An operation with its parameters. It can be run any number of times, on any body.
pub struct Request {
    operation: &'static Operation,
    arguments: Arguments,
    language: Language,
    time_limit: Duration,
    most_bytes: usize,
    time_to_midnight: Option<Duration>,
}

impl Request {
    /// `path_value` is the variable part of the path, and `query` the query string as it was sent.
    pub fn new(
        operation: &'static Operation,
        path_value: &str,
        query: &str,
        limits: Limits,
        calendar: &dyn Calendar,
    ) -> Result<Self, Problem> {
        let language = Language::of_query(query);
        let in_language = |problem: Problem| problem.in_language(language);
        let mut arguments =
            Arguments::parse(&operation.parameters, path_value, query).map_err(in_language)?;
        check_language(&arguments)?;
        let time_to_midnight = today::resolve(&mut arguments, calendar)?;
        let time_limit = time_limit(operation, &arguments, limits).map_err(in_language)?;
        let most_bytes =
            if is_own_plan(operation, limits) { PLAN_BYTES } else { operation.takes.most_bytes() };
        Ok(Self { operation, arguments, language, time_limit, most_bytes, time_to_midnight })
    }

    /// What is asked for.
    pub fn operation(&self) -> &'static Operation {
        self.operation
    }

    pub(crate) fn arguments(&self) -> &Arguments {
        &self.arguments
    }

    /// What its words for players are in.
    pub fn language(&self) -> Language {
        self.language
    }

    /// How long its searches may take.
    pub fn time_limit(&self) -> Duration {
        self.time_limit
    }

    /// The largest body that it takes.
    pub fn most_bytes(&self) -> usize {
        self.most_bytes
    }

    /// For today's level, how long its address went on meaning this date when the request was made.
    pub fn time_to_midnight(&self) -> Option<Duration> {
        self.time_to_midnight
    }

    /// Whether a code is drawn for it, so that its answer suits no other caller.
    pub fn draws_a_code(&self) -> bool {
        self.operation.draws_a_code && self.arguments.get("code").is_none()
    }

    /// Whether it asks for a card, which takes some milliseconds that cannot be cut short.
    pub fn is_for_a_card(&self) -> bool {
        self.arguments.get("format").is_some_and(|format| format.trim().eq_ignore_ascii_case("png"))
    }

    /// Whether it gets the same bytes every time, whatever was asked before.
    pub fn is_repeatable(&self) -> bool {
        self.operation.is_repeatable && !self.draws_a_code()
    }

    /// All of it but the time limit, which a complete answer does not depend on. No key is the
    /// start of another, so a body may follow it.
    pub fn key(&self) -> Vec<u8> {
        let mut key = Vec::with_capacity(512);
        key.extend(self.operation.path.bytes().chain(self.operation.method().bytes()));
        for (name, value) in self.arguments.iter().filter(|(name, _)| *name != TIME_LIMIT) {
            // UTF-8 holds neither of these bytes.
            key.extend([&[0xfe], name.as_bytes(), &[0xfe], value.as_bytes()].into_iter().flatten());
        }
        key.push(0xff);
        key
    }

    /// Does the work, on this thread.
    pub fn run(&self, body: &[u8], context: &Context) -> Result<Answer<Encoded>, Problem> {
        if body.len() > self.most_bytes {
            return Err(self.operation.takes.too_large().in_language(self.language));
        }
        (self.operation.run)(&self.arguments, body, context).map_err(|problem| {
            let has_time_left = problem.is(ProblemKind::OutOfTime) && !context.budget.is_spent();
            if has_time_left {
                Problem::out_of_memory()
            } else {
                problem.in_language(self.language)
            }
        })
    }
}

/// A language that is missing gets English, but text that is no tag is a mistake.
fn check_language(arguments: &Arguments) -> Result<(), Problem> {
    match arguments.get(Language::PARAMETER) {
        Some(text) if !Language::is_tag(text) => Err(Problem::invalid(
            Language::PARAMETER,
            "`lang` must be one language tag, such as de or pt-BR.",
        )),
        _ => Ok(()),
    }
}

/// On the caller's own machine, a plan may be of any length.
fn is_own_plan(operation: &Operation, limits: Limits) -> bool {
    matches!(limits, Limits::Offline) && operation.draws_a_code && operation.takes == Takes::Json
}

fn time_limit(
    operation: &Operation,
    arguments: &Arguments,
    limits: Limits,
) -> Result<Duration, Problem> {
    if !operation.has_time_limit {
        return Ok(FIXED_TIME_LIMIT);
    }
    let most = limits.max_time_limit_ms();
    let default = match limits {
        // Levels have no half answer, and a device may be slow or a pack large.
        Limits::Offline if operation.is_repeatable => {
            let number = |name| arguments.get(name)?.trim().parse::<u32>().ok().map(u64::from);
            let pages = number("copies");
            let count = number("count").or(pages.and(Some(4))).unwrap_or(0);
            count.saturating_mul(pages.unwrap_or(1)).min(1 << 32) * 1000 + SLOW_TIME_LIMIT_MS
        }
        // A plan's length is in its body, which has not been read yet.
        _ if is_own_plan(operation, limits) => PLAN_TIME_LIMIT_MS,
        _ if operation.is_slow => SLOW_TIME_LIMIT_MS.min(most),
        _ => DEFAULT_TIME_LIMIT_MS.min(most),
    };
    let detail = || format!("`{TIME_LIMIT}` must be from 1 to the limit of {most}.");
    match arguments.read::<TimeLimit>()?.time_limit_ms.unwrap_or(default) {
        0 => Err(Problem::invalid(TIME_LIMIT, detail())),
        limit if limit > most => Err(Problem::over_limit(TIME_LIMIT, detail())),
        limit => Ok(Duration::from_millis(limit)),
    }
}
