//! The OpenAPI document is current, and its examples work.

use std::path::Path;

use pourhouse_tests::{Api, SCREENSHOT, escaped};
use serde_json::Value;

#[test]
fn the_kept_document_is_the_served_one() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../openapi/openapi.json");
    let served = Api::start().get("/openapi.json").text();
    if std::env::var_os("UPDATE_OPENAPI").is_some() {
        std::fs::write(&path, &served).unwrap();
    }
    let kept = std::fs::read_to_string(path).unwrap();
    assert!(
        kept == served,
        "openapi.json is stale: run UPDATE_OPENAPI=1 cargo test --test openapi"
    );
}

#[test]
fn every_operation_is_described_and_its_example_succeeds() {
    let api = Api::start();
    let document = api.get("/openapi.json").ok();
    let paths = document["paths"].as_object().unwrap();
    assert!(paths.len() > 20);
    let operations = paths.iter().flat_map(|(pattern, item)| {
        item.as_object()
            .unwrap()
            .iter()
            .map(move |(method, operation)| (pattern, method, operation))
    });
    for (pattern, method, operation) in operations {
        assert!(
            operation["summary"].is_string() && operation["responses"]["500"].is_object(),
            "{pattern}"
        );
        // As "Try it out" does, send the parameters that have an example and no others.
        let mut path = format!("{pattern}?");
        for parameter in operation["parameters"].as_array().into_iter().flatten() {
            let name = parameter["name"].as_str().unwrap();
            assert!(parameter["description"].is_string(), "{pattern} {name}");
            let example = &parameter["example"];
            let example = example.as_str().map_or_else(|| example.to_string(), escaped);
            match parameter["in"].as_str() {
                Some("path") => path = path.replace(&format!("{{{name}}}"), &example),
                _ if parameter["example"].is_null() => {}
                _ => path += &format!("&{name}={example}"),
            }
        }
        let example = &operation["requestBody"]["content"]["application/json"]["example"];
        let response = match &**method {
            "get" => api.get(&path),
            _ if example.is_null() => api.send(&format!("POST {path}"), &[], SCREENSHOT),
            _ => api.post(&path, example),
        };
        assert_eq!(response.status, 200, "{path}: {}", response.text());
        let media_type = response.header("content-type").unwrap().split(';').next().unwrap();
        assert!(
            operation["responses"]["200"]["content"][media_type].is_object(),
            "{path}: {media_type}"
        );
        if pattern.ends_with("/score") {
            assert_eq!(response.ok()["stars"], 3, "{path}");
        }
    }
}

/// A union in a Rust type stops the document from being made at all; this finds any other.
#[test]
fn schemas_have_no_unions_and_no_loose_references() {
    fn check(value: &Value, document: &Value) {
        if let Some(reference) = value["$ref"].as_str() {
            assert!(document.pointer(&reference[1..]).is_some(), "{reference}");
        }
        for keyword in ["oneOf", "anyOf", "allOf", "prefixItems"] {
            assert!(value[keyword].is_null(), "{value}");
        }
        if let Some(types) = value["type"].as_array() {
            assert!(types.len() == 2 && types[1] == "null", "{value}");
        }
        let fields = value.as_object().into_iter().flat_map(|fields| fields.values());
        fields
            .chain(value.as_array().into_iter().flatten())
            .for_each(|inner| check(inner, document));
    }
    let document = Api::start().get("/openapi.json").ok();
    check(&document, &document);
}

/// Leaves each field out of each body's example.
#[test]
fn a_field_that_a_body_needs_is_documented_as_required() {
    let api = Api::start();
    let document = api.get("/openapi.json").ok();
    let mut tried = 0;
    for (path, item) in document["paths"].as_object().unwrap() {
        let content = &item["post"]["requestBody"]["content"]["application/json"];
        let Some(reference) = content["schema"]["$ref"].as_str() else { continue };
        let schema = document.pointer(&reference[1..]).unwrap();
        // A puzzle's own fields have alternatives, which a schema without unions cannot express.
        let is_puzzle = reference.ends_with("Puzzle");
        for name in content["example"].as_object().unwrap().keys().filter(|_| !is_puzzle) {
            let mut body = content["example"].clone();
            body.as_object_mut().unwrap().remove(name);
            let is_required =
                schema["required"].as_array().unwrap().contains(&name.as_str().into());
            assert_eq!(api.post(path, &body).status == 422, is_required, "{name} of {path}");
            tried += 1;
        }
    }
    assert!(tried >= 19, "{tried}");
    assert!(document["components"]["schemas"]["JugsWithoutGoal"]["properties"]["target"].is_null());
    api.post(
        "/v1/jugs/amounts",
        &serde_json::json!({"capacities": [5], "target": null, "goal": []}),
    )
    .ok();
}
