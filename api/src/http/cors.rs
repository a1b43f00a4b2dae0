//! Cross-origin access. An open service's answers do not vary by origin, which suits shared caches.

use hyper::header::{self, HeaderMap, HeaderValue};
use hyper::http::request::Parts;
use hyper::{Method, StatusCode};

use super::Response;
use super::response::empty;

/// The answer to a browser that asks whether it may send a request, if this is such a question.
pub(crate) fn preflight(request: &Parts) -> Option<Response> {
    if request.method != Method::OPTIONS
        || !request.headers.contains_key(header::ACCESS_CONTROL_REQUEST_METHOD)
    {
        return None;
    }
    let mut response = empty(StatusCode::NO_CONTENT);
    let headers = response.headers_mut();
    headers
        .insert(header::ACCESS_CONTROL_ALLOW_METHODS, HeaderValue::from_static("GET, HEAD, POST"));
    headers.insert(header::ACCESS_CONTROL_MAX_AGE, HeaderValue::from_static("86400"));
    // There are no credentials to protect, so any header may be sent.
    if let Some(asked) = request.headers.get(header::ACCESS_CONTROL_REQUEST_HEADERS) {
        headers.insert(header::ACCESS_CONTROL_ALLOW_HEADERS, asked.clone());
    }
    Some(response)
}

/// Lets the caller's page read a response, if its origin is among those `allowed`.
pub(crate) fn allow(request: &HeaderMap, allowed: &[String], response: &mut HeaderMap) {
    let origin = if allowed.iter().any(|origin| origin == "*") {
        Some(HeaderValue::from_static("*"))
    } else {
        // On one line, because some caches read only the last.
        let is_compressible = response.contains_key(header::VARY);
        let vary = if is_compressible { "Accept-Encoding, Origin" } else { "Origin" };
        response.insert(header::VARY, HeaderValue::from_static(vary));
        let origin = request.get(header::ORIGIN);
        origin.filter(|&origin| allowed.iter().any(|allowed| origin == allowed)).cloned()
    };
    if let Some(origin) = origin {
        let exposed = HeaderValue::from_static("ETag, Cache-Status, Retry-After, X-Request-Id");
        response.insert(header::ACCESS_CONTROL_ALLOW_ORIGIN, origin);
        response.insert(header::ACCESS_CONTROL_EXPOSE_HEADERS, exposed);
    }
}
