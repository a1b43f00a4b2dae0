//! The smaller pieces of middleware. `app.rs` has the order.

use std::time::Instant;

use actix_web::Error;
use actix_web::body::{BoxBody, MessageBody};
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::ConnectionType;
use actix_web::http::header::{CONTENT_LANGUAGE, HeaderValue};
use actix_web::middleware::Next;
use pourhouse_operations::host::{Language, Problem, ProblemKind};

use super::connections::Connection;
use super::error::{ApiError, problem_of};
use super::state::AppState;
use crate::metrics::Counted;

/// Parameters are read on an HTTP worker, under no budget, so their length needs a limit.
const MAX_HEAD_BYTES: usize = 16 << 10;

/// Notes when the connection is idle, and closes it after its answer where that is needed.
pub(super) async fn track_connection<B: MessageBody>(
    request: ServiceRequest,
    next: Next<B>,
) -> Result<ServiceResponse<B>, Error> {
    let connection = Connection::of(request.request());
    connection.set_idle_since(None);
    let mut response = next.call(request).await?;
    connection.set_idle_since(Some(Instant::now()));
    let state = AppState::of(response.request());
    // After an offer to upgrade, actix-web closes the connection without saying so, and a proxy
    // would send its next request there. When there are too many connections, closing busy ones too
    // lets those that are waiting get in.
    let is_upgrade = response.request().head().connection_type() == ConnectionType::Upgrade;
    if is_upgrade || state.connections.is_crowded() || state.is_draining() {
        response.response_mut().head_mut().set_connection_type(ConnectionType::Close);
    }
    Ok(response)
}

/// Puts `--path-prefix` into a problem's `type`.
pub(super) async fn prefix_problems(
    request: ServiceRequest,
    next: Next<BoxBody>,
) -> Result<ServiceResponse, Error> {
    let response = next.call(request).await?;
    let Some(problem) = problem_of(&response).cloned() else { return Ok(response) };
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

/// For `/v1`: applies the rate limit, counts the request among those that a drain waits for, and
/// names the language of its answer.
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
    let language = HeaderValue::from_static(Language::of_query(request.query_string()).tag());
    let mut response = next.call(request).await?;
    response.headers_mut().insert(CONTENT_LANGUAGE, language);
    Ok(response)
}
