//! The page at `/`, and its worksheets at `/print`. The files are served as they are written, with
//! no build step.

use include_dir::{Dir, include_dir};

use super::{contents, file, languages};
use crate::csp;
use crate::reply::Reply;

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/page");

pub(super) fn files() -> impl Iterator<Item = (String, Reply)> {
    let messages = languages::files(PAGE.get_dir("languages").expect("the page has messages"));
    let written = contents(&PAGE).into_iter().filter_map(|(name, body)| {
        let (path, policy) = match name.as_str() {
            "embed.html" => return None,
            _ if name.starts_with("languages/") => return None,
            "index.html" => ("/".into(), csp::PAGE),
            "print.html" => ("/print".into(), csp::PRINT),
            _ => (format!("/page/{name}"), csp::PAGE),
        };
        Some((path, file(&name, body).with_csp(policy)))
    });
    written.chain(messages)
}
