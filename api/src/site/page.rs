//! The files of the page at `/`, and its worksheets at `/print`. The files are served as they are written, with
//! no build step.

use include_dir::{Dir, include_dir};
use pourhouse_operations::host::fruit_paths;

use super::{contents, file, languages};
use crate::csp;
use crate::reply::Reply;

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/page");

pub(super) fn files() -> impl Iterator<Item = (String, Reply)> {
    let messages = languages::files(PAGE.get_dir("languages").expect("the page has messages"));
    let written = contents(&PAGE).into_iter().filter_map(|(name, body)| {
        let (path, policy) = match name.as_str() {
            "embed.html" | "index.html" => return None,
            // The declaration stands for the module, whose paths are those of the drawings.
            "water-sort/fruit-paths.d.ts" => {
                let module = format!("export const FRUIT_PATHS = {};\n", fruit_paths());
                return Some((
                    "/page/water-sort/fruit-paths.js".into(),
                    file("fruit-paths.js", module),
                ));
            }
            _ if name.starts_with("languages/") => return None,
            "print.html" => ("/print".into(), csp::PRINT),
            _ => (format!("/page/{name}"), csp::PAGE),
        };
        Some((path, file(&name, body).with_csp(policy)))
    });
    written.chain(messages)
}
