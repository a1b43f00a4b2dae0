//! `/embed`: one puzzle, for other sites to show in a frame.

use actix_web::http::header::{self, HeaderMap, HeaderValue};

use super::is_plain_host;
use crate::csp;
use crate::reply::{Caching, Reply};

/// The only document that other sites may frame.
pub(crate) struct Embed {
    pub(crate) reply: Reply,
    /// The `frame-ancestors` directive, which says which sites may. Empty if all may.
    framing: String,
}

impl Embed {
    pub(crate) fn new(frame_ancestors: &str) -> Self {
        let framing = match frame_ancestors {
            // Even `*` would shut out a page that is opened from a file.
            "*" => String::new(),
            sites => format!("frame-ancestors {sites}; "),
        };
        let body = &include_bytes!("../../page/embed.html")[..];
        // No cache may keep it, since its policy depends on the flag and on the request.
        Self { reply: Reply::new("text/html; charset=utf-8", body, Caching::Never), framing }
    }

    /// The Content-Security-Policy for a request with these headers. In a sandboxed frame, WebKit
    /// takes `'self'` to allow nothing, so the policy also names the host that was asked for.
    pub(crate) fn csp(&self, request: &HeaderMap) -> HeaderValue {
        let host = request.get("x-forwarded-host").or(request.get(header::HOST));
        let host = host.and_then(|host| host.to_str().ok()).filter(|host| is_plain_host(host));
        let named = host.map(|host| format!(" http://{host} https://{host}")).unwrap_or_default();
        let policy = csp::PAGE.replace("'self'", &format!("'self'{named}"));
        let policy = policy.replace("frame-ancestors 'none'; ", &self.framing);
        policy.try_into().expect("the flag and the host hold only what a header may")
    }
}
