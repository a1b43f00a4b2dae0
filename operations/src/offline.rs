//! Runs an operation on the caller's own machine and thread.

use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use pourhouse_core::{Budget, Workers};

use crate::calendar::{Calendar, SystemCalendar};
use crate::input::read_body;
use crate::kinds::{Kind, WaterSortKind};
use crate::operation::{Context, Encoded, Limits, OVERTIME, Takes};
use crate::problem::Problem;
use crate::request::Request;
use crate::router;

/// Enough to decode any picture within the limits.
const PICTURE_BYTES: usize = 192 << 20;

/// What the server would have sent.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Response {
    /// The HTTP status. Anything but 200 comes with a problem as JSON.
    pub status: u16,
    /// The Content-Type.
    pub media_type: &'static str,
    /// The body.
    pub body: Vec<u8>,
}

impl From<Result<Encoded, Problem>> for Response {
    fn from(result: Result<Encoded, Problem>) -> Self {
        match result {
            Ok(Encoded { media_type, bytes }) => Self { status: 200, media_type, body: bytes },
            Err(problem) => Self {
                status: problem.status(),
                media_type: Problem::MEDIA_TYPE,
                body: problem.to_json(),
            },
        }
    }
}

/// Answers a request, such as `POST` to `/v1/water-sort/hint?time_limit_ms=200`, with the bytes
/// that the server gives. It works on this thread and keeps nothing between calls.
///
/// The server's caps on `time_limit_ms` and on the size of a pack do not apply.
pub fn call(method: &str, address: &str, body: &[u8]) -> Response {
    call_with(method, address, &SystemCalendar, |request| run_offline(request, body, &()))
}

/// As [`call`], for a platform that has its own calendar, and where `run` must bring its own clock
/// and chance.
pub fn call_with(
    method: &str,
    address: &str,
    calendar: &dyn Calendar,
    run: impl FnOnce(&Request) -> Result<Encoded, Problem>,
) -> Response {
    let answer = || {
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        let (operation, path_value) = router::find(&method.to_ascii_uppercase(), path)?;
        run(&Request::new(operation, &path_value, query, Limits::Offline, calendar)?)
    };
    let mut response = Response::from(answer());
    if method.eq_ignore_ascii_case("HEAD") {
        response.body.clear();
    }
    response
}

/// Runs a request by the standard library's clock and chance.
pub fn run_offline(
    request: &Request,
    body: &[u8],
    workers: &dyn Workers,
) -> Result<Encoded, Problem> {
    let within = |time| Budget::default().within(time);
    request.run_alone(body, workers, within, RandomState::new().hash_one(()))
}

/// Refuses a water-sort puzzle in JSON as `solve` would, but makes no search.
pub fn check_water_sort(puzzle: &[u8]) -> Result<(), Problem> {
    WaterSortKind::read_puzzle(read_body(puzzle)?).map(drop)
}

impl Request {
    /// Runs it with no cache and no caps. `within` makes a budget that ends after the time given.
    pub fn run_alone(
        &self,
        body: &[u8],
        workers: &dyn Workers,
        within: impl Fn(Duration) -> Budget,
        random: u64,
    ) -> Result<Encoded, Problem> {
        let is_picture = self.operation().takes == Takes::Bytes;
        let bytes = if is_picture { PICTURE_BYTES } else { Budget::DEFAULT_BYTES };
        let context = Context {
            budget: &within(self.time_limit()).with_bytes(bytes),
            overtime: &within(self.time_limit() + OVERTIME),
            cache: None,
            workers,
            language: self.language(),
            limits: Limits::Offline,
            random,
            path_prefix: "",
            seal: None,
        };
        Ok(self.run(body, &context)?.value)
    }
}
