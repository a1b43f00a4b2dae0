//! The page at `/`. Its files are served as they are written, with no build step.

use include_dir::{Dir, include_dir};

use super::{contents, file};
use crate::reply::Reply;

/// Nothing inline and nothing from elsewhere, and no script can turn a string into markup.
const POLICY: &str = "default-src 'self'; img-src 'self' blob:; object-src 'none'; \
                      base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
                      require-trusted-types-for 'script'";

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/page");

pub(super) fn files() -> impl Iterator<Item = (String, Reply)> {
    contents(&PAGE).into_iter().map(|(name, body)| {
        let path = if name == "index.html" { "/".into() } else { format!("/page/{name}") };
        (path, file(&name, body).with_policy(POLICY))
    })
}
