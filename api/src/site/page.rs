//! The page at `/`, its one puzzle at `/embed`, and its worksheets at `/print`. The files are served
//! as they are written, with no build step.

use hyper::header::HeaderValue;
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
    pub(crate) policy: HeaderValue,
}

impl Embed {
    pub(crate) fn new(frame_ancestors: &str) -> Self {
        // Even `*` would shut out a page that is opened from a file.
        let framing = match frame_ancestors {
            "*" => String::new(),
            sites => format!("frame-ancestors {sites}; "),
        };
        let policy = POLICY.replace("frame-ancestors 'none'; ", &framing);
        let body = &include_bytes!("../../page/embed.html")[..];
        Self {
            // A browser that kept the document might keep an earlier list of sites with it.
            reply: Reply::new("text/html; charset=utf-8", body, Caching::Never),
            policy: policy.try_into().expect("the flag holds only what a header may"),
        }
    }
}
