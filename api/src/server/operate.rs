//! The one handler for every `/v1` route.

use std::panic::AssertUnwindSafe;
use std::pin::pin;
use std::time::Instant;

use actix_web::http::header::{CACHE_CONTROL, LOCATION};
use actix_web::{HttpRequest, HttpResponse, Responder};
use bytes::Bytes;
use futures_util::FutureExt;
use percent_encoding::percent_decode_str;
use pourhouse_core::Code;
use pourhouse_operations::host::{Operation, Problem, Request, SystemCalendar, Takes};

use super::body::Body;
use super::connections::Connection;
use super::error::ApiError;
use super::pool::{FREE_BYTES, Loan};
use super::state::AppState;
use crate::csp;
use crate::reply::{Caching, Reply};

pub(super) async fn operate(
    operation: &'static Operation,
    http: HttpRequest,
    mut body: Body,
) -> Result<HttpResponse<Bytes>, ApiError> {
    let state = AppState::of(&http);
    let path_value = http.match_info().iter().next().map_or("", |(_, value)| value);
    let path_value = percent_decode_str(path_value).decode_utf8_lossy();
    let (query, limits) = (http.query_string(), state.config.limits());
    let request = Request::new(operation, &path_value, query, limits, &SystemCalendar)?;
    let midnight = request.time_to_midnight().map(|time| Instant::now() + time);

    let lacks_a_code = request.draws_a_code() && operation.takes == Takes::Nothing;
    let work = pin!(state.work.answer(request, std::mem::take(&mut body.bytes).into()));
    let reply = body.unless_recalled(AssertUnwindSafe(work).catch_unwind()).await?;
    let response = match reply.map_err(|_| Problem::internal("a handler panicked"))? {
        Err(problem) if lacks_a_code && problem.field() == Some("code") => {
            with_a_drawn_code(&operation.path, &http)
        }
        reply => {
            let reply = reply?;
            let caching = midnight.map_or(reply.caching, Caching::Until);
            Reply { csp: csp::for_answer(reply.content_type), caching, ..reply }.respond_to(&http)
        }
    };

    let length = response.body().len();
    if length <= FREE_BYTES {
        return Ok(response);
    }
    let reader = Connection::of(&http);
    let _loan = state.downloads.lend(length, length, move || reader.close())?;
    Ok(response.map_body(|_, bytes| Bytes::from_owner(OnLoan { bytes, _loan })))
}

/// Redirects to the same address with a random `code` added. This is for an answer that has no
/// place to show its code, such as a sheet with no key: the address then records it.
fn with_a_drawn_code(path: &str, http: &HttpRequest) -> HttpResponse<Bytes> {
    let prefix = &AppState::of(http).config.path_prefix;
    let is_kept = |pair: &&str| pair.split('=').next() != Some("code");
    let query: Vec<&str> = http.query_string().split('&').filter(is_kept).collect();
    let (query, code) = (query.join("&"), Code::from_bits(rand::random()));
    HttpResponse::TemporaryRedirect()
        .insert_header((LOCATION, format!("{prefix}{path}?{query}&code={code}")))
        .insert_header((CACHE_CONTROL, "no-store"))
        .finish()
        .set_body(Bytes::new())
}

/// An answer that keeps its loan until actix-web has sent the last of it.
struct OnLoan {
    bytes: Bytes,
    _loan: Loan,
}

impl AsRef<[u8]> for OnLoan {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}
