//! The OpenAPI document, and Swagger UI to read it with.

use std::sync::Arc;

use include_dir::{Dir, include_dir};
use serde_json::Value;
use utoipa_swagger_ui::{Config, serve};

use super::{contents, errors, file};
use crate::csp;
use crate::reply::Reply;

static DOCS_PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/docs-page");

pub(super) fn files(openapi: &Value) -> Vec<(String, Reply)> {
    let mut files = vec![
        ("/openapi.json".into(), file("openapi.json", format!("{openapi:#}\n"))),
        ("/docs/errors".into(), file("errors.html", errors::page()).with_csp(csp::DOCS)),
    ];
    for (name, body) in contents(&DOCS_PAGE) {
        let path = if name == "index.html" { "/docs".into() } else { format!("/docs/{name}") };
        files.push((path, file(&name, body).with_csp(csp::DOCS)));
    }
    for name in ["swagger-ui-bundle.js", "swagger-ui.css", "favicon-32x32.png"] {
        let vendored = serve(name, Arc::new(Config::default())).ok().flatten();
        let vendored = vendored.expect("Swagger UI's files are built in");
        files.push((format!("/docs/{name}"), file(name, vendored.bytes.into_owned())));
    }
    files
}
