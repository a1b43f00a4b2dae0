//! The one handler for every `/v1` route.

use std::panic::AssertUnwindSafe;
use std::pin::pin;

use actix_web::{HttpRequest, HttpResponse, Responder};
use bytes::Bytes;
use futures_util::FutureExt;
use percent_encoding::percent_decode_str;
use pourhouse_operations::host::{Operation, Problem, Request};

use super::body::Body;
use super::connections::Connection;
use super::error::ApiError;
use super::pool::{FREE_BYTES, Loan};
use super::state::AppState;

pub(super) async fn operate(
    operation: &'static Operation,
    http: HttpRequest,
    mut body: Body,
) -> Result<HttpResponse<Bytes>, ApiError> {
    let state = AppState::of(&http);
    let path_value = http.match_info().iter().next().map_or("", |(_, value)| value);
    let path_value = percent_decode_str(path_value).decode_utf8_lossy();
    let request = Request::new(operation, &path_value, http.query_string(), state.config.limits())?;

    let work = pin!(state.work.answer(request, std::mem::take(&mut body.bytes).into()));
    let reply = body.unless_recalled(AssertUnwindSafe(work).catch_unwind()).await?;
    let response = reply.map_err(|_| Problem::internal("a handler panicked"))??.respond_to(&http);

    let length = response.body().len();
    if length <= FREE_BYTES {
        return Ok(response);
    }
    let reader = Connection::of(&http);
    let _loan = state.downloads.lend(length, length, move || reader.close())?;
    Ok(response.map_body(|_, bytes| Bytes::from_owner(OnLoan { bytes, _loan })))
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
