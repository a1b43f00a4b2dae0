//! A reply as an HTTP response that suits the request's headers.

use std::time::Instant;

use actix_web::http::StatusCode;
use actix_web::http::header::{
    self, AcceptEncoding, Encoding, EntityTag, HeaderValue, IfNoneMatch, TryIntoHeaderValue,
};
use actix_web::{HttpMessage, HttpRequest, HttpResponse, Responder};
use bytes::Bytes;

use crate::reply::{Caching, Reply};

/// A reply was compressed when it was made, so the `Compress` middleware is not used.
impl Responder for Reply {
    type Body = Bytes;

    fn respond_to(self, request: &HttpRequest) -> HttpResponse<Bytes> {
        // The ETag is weak, because the plain and the compressed body share it.
        let etag = self.digest.map(|digest| EntityTag::new_weak(format!("{digest:032x}")));
        let is_not_modified = etag.as_ref().is_some_and(|etag| is_not_modified(request, etag));
        let is_compressible = self.gzipped.is_some();
        let gzipped = self.gzipped.filter(|_| !is_not_modified && prefers_gzip(request));
        let cache_status = |is_hit| if is_hit { "pourhouse; hit" } else { "pourhouse; fwd=miss" };
        let headers = [
            (header::CACHE_STATUS, self.is_cache_hit.map(cache_status)),
            (header::CONTENT_ENCODING, gzipped.as_ref().map(|_| "gzip")),
            (header::CONTENT_SECURITY_POLICY, self.csp),
            (header::CONTENT_TYPE, (!is_not_modified).then_some(self.content_type)),
            (header::VARY, is_compressible.then_some("Accept-Encoding")),
        ];

        let mut response = if is_not_modified {
            HttpResponse::with_body(StatusCode::NOT_MODIFIED, Bytes::new())
        } else {
            HttpResponse::with_body(StatusCode::OK, gzipped.unwrap_or(self.body))
        };
        response.headers_mut().insert(header::CACHE_CONTROL, cache_control(self.caching));
        for (name, value) in headers {
            if let Some(value) = value {
                response.headers_mut().insert(name, HeaderValue::from_static(value));
            }
        }
        if let Some(Ok(etag)) = etag.map(EntityTag::try_into_value) {
            response.headers_mut().insert(header::ETAG, etag);
        }
        response
    }
}

fn cache_control(caching: Caching) -> HeaderValue {
    match caching {
        Caching::Never => HeaderValue::from_static("no-store"),
        Caching::Public => HeaderValue::from_static("public, max-age=86400"),
        Caching::Until(end) => {
            let seconds = end.saturating_duration_since(Instant::now()).as_secs().min(86_400);
            let value = format!("public, max-age={seconds}, must-revalidate");
            value.try_into().expect("it is plain ASCII")
        }
        Caching::Revalidate => HeaderValue::from_static("no-cache"),
    }
}

fn is_not_modified(request: &HttpRequest, etag: &EntityTag) -> bool {
    match request.get_header() {
        Some(IfNoneMatch::Any) => true,
        Some(IfNoneMatch::Items(etags)) => etags.iter().any(|one| one.weak_eq(etag)),
        None => false,
    }
}

fn prefers_gzip(request: &HttpRequest) -> bool {
    let offered = [Encoding::gzip(), Encoding::identity()];
    let accepted = request.get_header::<AcceptEncoding>();
    accepted.and_then(|accepted| accepted.negotiate(offered.iter())) == Some(Encoding::gzip())
}
