//! A problem as an HTTP response.

use std::fmt;

use actix_web::dev::ServiceResponse;
use actix_web::http::StatusCode;
use actix_web::http::header::{self, HeaderName, HeaderValue};
use actix_web::{HttpResponse, ResponseError};
use pourhouse_operations::host::{Problem, ProblemKind};

/// A problem, with the header that says what to do about it, if there is one.
#[derive(Debug)]
pub(super) struct ApiError {
    problem: Problem,
    header: Option<(HeaderName, HeaderValue)>,
}

impl ApiError {
    pub(super) fn with_header(
        problem: Problem,
        name: HeaderName,
        value: impl Into<HeaderValue>,
    ) -> Self {
        Self { problem, header: Some((name, value.into())) }
    }
}

impl From<Problem> for ApiError {
    fn from(problem: Problem) -> Self {
        if problem.is(ProblemKind::Overloaded) || problem.is(ProblemKind::OutOfTime) {
            return Self::with_header(problem, header::RETRY_AFTER, 1);
        }
        Self { problem, header: None }
    }
}

impl fmt::Display for ApiError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.problem.detail())
    }
}

impl ResponseError for ApiError {
    fn status_code(&self) -> StatusCode {
        StatusCode::from_u16(self.problem.status()).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR)
    }

    fn error_response(&self) -> HttpResponse {
        let mut response = HttpResponse::build(self.status_code());
        if let Some(header) = self.header.clone() {
            response.insert_header(header);
        }
        response
            .insert_header((header::CACHE_CONTROL, "no-store"))
            .content_type(Problem::MEDIA_TYPE)
            .body(self.problem.to_json())
    }
}

/// The problem that a response was made from, if any.
pub(super) fn problem_of<B>(response: &ServiceResponse<B>) -> Option<&Problem> {
    Some(&response.response().error()?.as_error::<ApiError>()?.problem)
}
