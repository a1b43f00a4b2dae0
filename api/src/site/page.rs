//! The page at `/`, its one puzzle at `/embed`, and its worksheets at `/print`. The files are served
//! as they are written, with no build step.

use actix_web::http::header::{self, HeaderMap, HeaderValue};
use include_dir::{Dir, include_dir};

use super::{contents, file};
use crate::reply::{Caching, Reply};

/// Nothing inline and nothing from elsewhere, and no script can turn a string into markup.
const POLICY: &str = "default-src 'self'; img-src 'self' blob:; object-src 'none'; \
                      base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
                      require-trusted-types-for 'script'";
/// A sheet comes from the service as markup, with its own styles.
const PRINT_POLICY: &str = "default-src 'self'; style-src 'self' 'unsafe-inline'; \
                            object-src 'none'; base-uri 'none'; form-action 'none'; \
                            frame-ancestors 'none'";

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/page");

pub(super) fn files() -> impl Iterator<Item = (String, Reply)> {
    contents(&PAGE).into_iter().filter_map(|(name, body)| {
        let (path, policy) = match name.as_str() {
            "embed.html" => return None,
            "index.html" => ("/".into(), POLICY),
            "print.html" => ("/print".into(), PRINT_POLICY),
            _ => (format!("/page/{name}"), POLICY),
        };
        Some((path, file(&name, body).with_policy(policy)))
    })
}

/// The only document that other sites may frame.
pub(crate) struct Embed {
    pub(crate) reply: Reply,
    /// The policy's rule for who may.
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

    /// In a sandbox, WebKit takes `'self'` to allow nothing, so this names the service's host too.
    pub(crate) fn policy(&self, request: &HeaderMap) -> HeaderValue {
        let is_plain = |host: &&str| {
            let plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-.:".contains(&byte);
            (1..=260).contains(&host.len()) && host.bytes().all(plain)
        };
        let host = request.get("x-forwarded-host").or(request.get(header::HOST));
        let host = host.and_then(|host| host.to_str().ok()).filter(is_plain);
        let named = host.map(|host| format!(" http://{host} https://{host}")).unwrap_or_default();
        let policy = POLICY.replace("'self'", &format!("'self'{named}"));
        let policy = policy.replace("frame-ancestors 'none'; ", &self.framing);
        policy.try_into().expect("the flag and the host hold only what a header may")
    }
}
