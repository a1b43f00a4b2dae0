//! The middleware that gives each request an id, counts it and logs it.

use std::cell::RefCell;
use std::time::{Duration, Instant};

use actix_web::Error;
use actix_web::body::MessageBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::header::{HeaderMap, HeaderName, HeaderValue};
use actix_web::middleware::Next;
use pourhouse_operations::host::Problem;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::histogram::Histogram;
use rustc_hash::FxHashMap;

use super::error::problem_of;
use super::state::AppState;

const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");
const TRACEPARENT: HeaderName = HeaderName::from_static("traceparent");

thread_local! {
    /// The series that this worker has used, by route and status. Finding one in the registry takes
    /// locks that all workers share.
    static SERIES: RefCell<FxHashMap<(String, u16), (Counter, Histogram)>> = RefCell::default();
}

pub(super) async fn record<B: MessageBody>(
    request: ServiceRequest,
    next: Next<B>,
) -> Result<ServiceResponse<B>, Error> {
    let arrived = Instant::now();
    let mut response = next.call(request).await?;
    let (request, status, elapsed) =
        (response.request(), response.status().as_u16(), arrived.elapsed());
    // Each resource's name is its pattern, such as `/v1/water-sort/levels/{number}`. Using that and
    // not the path keeps what a caller wrote out of the metrics and the log.
    let (id, route) = (request_id(request.headers()), request.match_name().unwrap_or("unmatched"));
    if let Some(cause) = problem_of(&response).and_then(Problem::cause) {
        tracing::error!(request_id = id.to_str().ok(), cause, "internal error");
    }
    tracing::info!(
        target: "request",
        request_id = id.to_str().ok(),
        traceparent = traceparent(request.headers()),
        route,
        status,
        micros = elapsed.as_micros() as u64,
    );
    count(AppState::of(request), route, status, elapsed);
    response.headers_mut().insert(REQUEST_ID, id);
    Ok(response)
}

fn count(state: &AppState, route: &str, status: u16, elapsed: Duration) {
    SERIES.with_borrow_mut(|series| {
        let entry = series.entry((route.into(), status));
        let (answers, latency) = entry.or_insert_with(|| state.metrics.series(route, status));
        answers.inc();
        latency.observe(elapsed.as_secs_f64());
    });
}

/// The caller's own id if it is short and plain, so that a request can be followed through a proxy.
fn request_id(headers: &HeaderMap) -> HeaderValue {
    let is_plain = |id: &&HeaderValue| {
        let plain = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_.".contains(byte);
        (1..=64).contains(&id.len()) && id.as_bytes().iter().all(plain)
    };
    headers.get(REQUEST_ID).filter(is_plain).cloned().unwrap_or_else(|| {
        let id = format!("{:016x}", rand::random::<u64>());
        HeaderValue::try_from(id).unwrap_or(HeaderValue::from_static("-"))
    })
}

/// The four fields of a W3C `traceparent`, if they are well formed. Later versions may add more.
fn traceparent(headers: &HeaderMap) -> Option<&str> {
    let fields = headers.get(TRACEPARENT)?.to_str().ok()?.get(..55)?;
    let is_hex = |field: &str| field.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'));
    let lengths = fields.split('-').map(|field| is_hex(field).then_some(field.len()));
    lengths.eq([2, 32, 16, 2].map(Some)).then_some(fields)
}
