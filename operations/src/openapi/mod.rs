//! The OpenAPI document, made from the list of operations and from the types that requests are
//! read into and answers written from.

use serde_json::{Value, json};

use crate::endpoints::operations;
use crate::operation::{Description, Schemas, complete_outputs, headers, tags};
use crate::problem::ProblemJson;

/// Describes every operation, and then the routes that the server adds.
pub fn document(server_routes: &[Description]) -> Value {
    let (mut paths, mut shared) = (json!({}), Schemas::default());
    shared.add::<ProblemJson>();
    let mut named = shared.into_named();
    for description in operations().iter().map(|operation| &**operation).chain(server_routes) {
        let (entry, schemas) = description.entry();
        paths[&description.path][description.method().to_lowercase()] = entry;
        named.extend(schemas.into_named());
    }
    complete_outputs(&mut named);
    json!({
        "openapi": "3.1.0",
        "info": {
            "title": "Pourhouse",
            "version": env!("CARGO_PKG_VERSION"),
            "description": include_str!("introduction.md"),
        },
        "servers": [{"url": ".", "description": "Wherever this document is served from"}],
        "security": [],
        "tags": tags::ALL.map(|(name, description)| json!({"name": name, "description": description})),
        "paths": paths,
        "components": {"schemas": named, "headers": headers()},
    })
}
