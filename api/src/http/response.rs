//! Turns a reply or a problem into a response that suits the request's headers.

use hyper::StatusCode;
use hyper::header::{self, HeaderMap, HeaderName, HeaderValue};
use pourhouse_operations::host::{Problem, ProblemKind};

use super::Response;
use crate::reply::{Caching, Reply};

pub(super) fn empty(status: StatusCode) -> Response {
    let mut response = Response::default();
    *response.status_mut() = status;
    response.headers_mut().reserve(12);
    response
}

pub(crate) fn redirect(address: &str) -> Response {
    let mut response = empty(StatusCode::TEMPORARY_REDIRECT);
    response.headers_mut().extend(address.try_into().map(|address| (header::LOCATION, address)));
    response
}

pub(crate) fn of_reply(reply: Reply, request: &HeaderMap) -> Response {
    let mut response = empty(StatusCode::OK);
    let caching = match reply.caching {
        Caching::Never => "no-store",
        Caching::Public => "public, max-age=86400",
        Caching::Revalidate => "no-cache",
    };
    set(&mut response, header::CACHE_CONTROL, caching);
    if let Some(is_hit) = reply.is_cache_hit {
        let status = if is_hit { "pourhouse; hit" } else { "pourhouse; fwd=miss" };
        set(&mut response, header::CACHE_STATUS, status);
    }
    if reply.gzipped.is_some() {
        set(&mut response, header::VARY, "Accept-Encoding");
    }
    if let Some(policy) = reply.policy {
        set(&mut response, header::CONTENT_SECURITY_POLICY, policy);
    }
    if let Some(digest) = reply.digest {
        // Weak, because the plain and the compressed form share it.
        let etag = format!("W/\"{digest:032x}\"");
        let is_held = |tag: &str| tag == "*" || tag == etag || tag == &etag[2..];
        if listed(request, header::IF_NONE_MATCH).any(is_held) {
            *response.status_mut() = StatusCode::NOT_MODIFIED;
        }
        response.headers_mut().extend(etag.try_into().map(|etag| (header::ETAG, etag)));
    }
    if response.status() == StatusCode::OK {
        set(&mut response, header::CONTENT_TYPE, reply.content_type);
        let gzipped = reply.gzipped.filter(|_| accepts_gzip(request));
        if gzipped.is_some() {
            set(&mut response, header::CONTENT_ENCODING, "gzip");
        }
        *response.body_mut() = gzipped.unwrap_or(reply.body).into();
    }
    response
}

pub(crate) fn of_problem(problem: &Problem) -> Response {
    let status = StatusCode::from_u16(problem.status());
    let mut response = empty(status.unwrap_or(StatusCode::INTERNAL_SERVER_ERROR));
    if problem.is(ProblemKind::Overloaded) || problem.is(ProblemKind::OutOfTime) {
        set(&mut response, header::RETRY_AFTER, "1");
    }
    set(&mut response, header::CACHE_CONTROL, "no-store");
    set(&mut response, header::CONTENT_TYPE, Problem::MEDIA_TYPE);
    *response.body_mut() = problem.to_json().into();
    response
}

pub(crate) fn set(response: &mut Response, name: HeaderName, value: &'static str) {
    response.headers_mut().insert(name, HeaderValue::from_static(value));
}

/// The items of a header that is a list.
fn listed(request: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    let lines = request.get_all(name).into_iter().filter_map(|line| line.to_str().ok());
    lines.flat_map(|line| line.split(',')).map(str::trim)
}

/// Whether the caller takes gzip, and likes it no less than plain text.
fn accepts_gzip(request: &HeaderMap) -> bool {
    let weight_of = |wanted: &str| {
        listed(request, header::ACCEPT_ENCODING).find_map(|item| {
            let (coding, weight) = item.split_once(';').unwrap_or((item, "q=1"));
            coding.trim().eq_ignore_ascii_case(wanted).then_some(())?;
            weight.split_once('=')?.1.trim().parse::<f32>().ok()
        })
    };
    let gzip = weight_of("gzip").or_else(|| weight_of("*")).unwrap_or(0.0);
    gzip > 0.0 && gzip >= weight_of("identity").unwrap_or(0.0)
}
