//! What is done around the handlers. `app.rs` has the order.

use std::time::Instant;

use actix_web::body::{BoxBody, MessageBody};
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::ConnectionType;
use actix_web::http::header::{HeaderMap, HeaderName, HeaderValue};
use actix_web::middleware::Next;
use actix_web::{Error, HttpRequest};
use pourhouse_operations::host::{Problem, ProblemKind};

use super::connections::Connection;
use super::error::ApiError;
use super::state::AppState;
use crate::metrics::{Answered, Counted};

const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");
const TRACEPARENT: HeaderName = HeaderName::from_static("traceparent");
/// Parameters are read on an HTTP worker, under no budget, so their length needs a limit.
const MAX_HEAD_BYTES: usize = 16 << 10;

/// Notes when the connection is idle, and closes it after its answer where that is needed.
pub(super) async fn track_connection<B: MessageBody>(
    request: ServiceRequest,
    next: Next<B>,
) -> Result<ServiceResponse<B>, Error> {
    let connection = Connection::of(request.request());
    connection.set_idle(false);
    let mut response = next.call(request).await?;
    connection.set_idle(true);
    let state = AppState::of(response.request());
    // After an offer to upgrade, actix-web closes the connection without saying so, and a proxy
    // would send its next request there. In a crowd, busy connections take turns with the others.
    let is_upgrade = response.request().head().connection_type() == ConnectionType::Upgrade;
    if is_upgrade || state.connections.is_crowded() || state.is_draining() {
        response.response_mut().head_mut().set_connection_type(ConnectionType::Close);
    }
    Ok(response)
}

/// Gives the request an id, counts it and logs it.
pub(super) async fn record<B: MessageBody>(
    request: ServiceRequest,
    next: Next<B>,
) -> Result<ServiceResponse<B>, Error> {
    let arrived = Instant::now();
    let mut response = next.call(request).await?;
    let (request, status, elapsed) = (response.request(), response.status(), arrived.elapsed());
    let (id, route, status) = (request_id(request.headers()), route(request), status.as_u16());
    if let Some(cause) = problem(&response).and_then(Problem::cause) {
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
    let metrics = &AppState::of(request).metrics;
    metrics.latency.get_or_create(&[("route", route.clone())]).observe(elapsed.as_secs_f64());
    metrics.requests.get_or_create(&Answered { route, status }).inc();
    response.headers_mut().insert(REQUEST_ID, id);
    Ok(response)
}

/// Puts `--path-prefix` into a problem's `type`.
pub(super) async fn prefix_problems(
    request: ServiceRequest,
    next: Next<BoxBody>,
) -> Result<ServiceResponse, Error> {
    let response = next.call(request).await?;
    let Some(problem) = problem(&response).cloned() else { return Ok(response) };
    let body = problem.under(&AppState::of(response.request()).config.path_prefix).to_json();
    Ok(response.map_body(|_, _| body.boxed()))
}

pub(super) async fn limit_head(
    request: ServiceRequest,
    next: Next<BoxBody>,
) -> Result<ServiceResponse, Error> {
    let headers = request.headers().iter().map(|(name, value)| name.as_str().len() + value.len());
    if request.path().len() + request.query_string().len() + headers.sum::<usize>() > MAX_HEAD_BYTES
    {
        let detail = "The address and the headers are over the limit of 16 KiB. Send less.";
        let problem = Problem::new(ProblemKind::HeadTooLarge, detail);
        return Ok(request.error_response(ApiError::from(problem)));
    }
    next.call(request).await
}

/// For `/v1`: applies the rate limit, and counts the request among those that a drain waits for.
pub(super) async fn admit(
    request: ServiceRequest,
    next: Next<BoxBody>,
) -> Result<ServiceResponse, Error> {
    let state = AppState::of(request.request());
    if let (Some(limit), Some(peer)) = (&state.rate_limit, request.peer_addr())
        && let Err(refusal) = limit.check(peer.ip(), request.headers())
    {
        return Ok(request.error_response(refusal));
    }
    let _under_way = Counted::on(&state.metrics.under_way);
    next.call(request).await
}

fn problem<B>(response: &ServiceResponse<B>) -> Option<&Problem> {
    Some(&response.response().error()?.as_error::<ApiError>()?.problem)
}

/// The pattern stands for the path, so that nothing a caller wrote reaches a metric or the log.
fn route(request: &HttpRequest) -> String {
    let Some(pattern) = request.match_pattern() else { return "unmatched".into() };
    let prefix = &AppState::of(request).config.path_prefix;
    match pattern.strip_prefix(prefix) {
        Some(rest) if !prefix.is_empty() && rest.starts_with('/') => rest.into(),
        _ => pattern,
    }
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
