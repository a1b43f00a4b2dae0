//! The OpenAPI document is current, and its examples work.

use std::collections::BTreeSet;
use std::path::Path;

use pourhouse_tests::{Api, Response, SCREENSHOT, escaped};
use serde_json::{Value, json};

/// A relative server means nothing in a file, and generators would make `http://.` of it.
#[test]
fn the_kept_document_is_the_served_one_with_a_local_server() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../openapi/openapi.json");
    let mut served = Api::start().get("/openapi.json").ok();
    served["servers"] =
        json!([{"url": "http://localhost:8080", "description": "A service on your own machine"}]);
    let served = format!("{served:#}\n");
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
        check_headers(&response, operation, &path);
        if pattern.ends_with("/score") {
            assert_eq!(response.ok()["stars"], 3, "{path}");
        }
    }
}

/// Each header that was sent is listed with its status, or else named in the introduction.
fn check_headers(response: &Response, operation: &Value, path: &str) {
    const OF_HTTP: [&str; 4] = ["connection", "content-length", "content-type", "date"];
    const FOR_BROWSERS: [&str; 4] =
        ["access-control-", "content-security-policy", "vary", "x-content-type-options"];

    let listed = &operation["responses"][response.status.to_string()]["headers"];
    let listed: Vec<_> =
        listed.as_object().unwrap().keys().map(|name| name.to_lowercase()).collect();
    assert!(listed.contains(&"x-request-id".into()), "{path}");
    for (name, _) in response.headers() {
        let is_general = OF_HTTP.iter().chain(&FOR_BROWSERS).any(|known| name.starts_with(known));
        assert!(is_general || listed.contains(&name.into()), "{path} sends {name}");
    }
}

#[test]
fn the_headers_of_other_statuses_are_listed() {
    let api = Api::start();
    let paths = &api.get("/openapi.json").ok()["paths"];
    for (request, headers, status) in [
        ("GET /v1/jugs/generate?code=a", &["If-None-Match: *"][..], 304),
        ("GET /v1/jugs/sheet?solution=false", &[], 307),
        ("POST /v1/jugs/generate?", &[], 405),
        ("GET /v1/jugs/generate?jugs=9", &[], 422),
    ] {
        let response = api.send(request, headers, b"");
        assert_eq!(response.status, status, "{request}");
        check_headers(&response, &paths[request.split([' ', '?']).nth(1).unwrap()]["get"], request);
    }
}

/// Sends each request of the introduction, and finds the pieces between the `…` of its comment.
#[test]
fn the_tour_gives_what_it_shows() {
    let api = Api::start();
    let document = api.get("/openapi.json").ok();
    let steps: Vec<_> = document["info"]["description"].as_str().unwrap().split("curl ").collect();
    assert_eq!(steps[1..].len(), 5);
    for step in &steps[1..] {
        let (command, shown) = step.split_once("\n# ").unwrap();
        let (address, body) = command.split_once(" -d ").unwrap_or((command, ""));
        let path = address.trim_matches('\'').strip_prefix("localhost:8080").unwrap();
        let request = format!("{} {path}", if body.is_empty() { "GET" } else { "POST" });
        let answer = api.send(&request, &[], body.trim_matches('\'').as_bytes()).text();
        let mut rest = &*answer;
        for piece in shown.lines().next().unwrap().split('…') {
            rest = rest.split_once(piece).unwrap_or_else(|| panic!("{piece} in {answer}")).1;
        }
    }
}

#[test]
fn sections_come_in_the_order_of_their_tags() {
    let document = Api::start().get("/openapi.json").ok();
    let items = document["paths"].as_object().unwrap().values();
    let operations = items.flat_map(|item| item.as_object().unwrap().values());
    let mut used: Vec<_> = operations.map(|operation| &operation["tags"][0]).collect();
    used.dedup();
    let tags: Vec<_> =
        document["tags"].as_array().unwrap().iter().map(|tag| &tag["name"]).collect();
    assert_eq!(used, tags);
}

#[test]
fn the_settings_that_select_generator_2_say_so() {
    let api = Api::start();
    let document = api.get("/openapi.json").ok();
    let introduction = document["info"]["description"].as_str().unwrap();
    let of_stage = &document["components"]["schemas"]["WaterSortStage"]["properties"];
    let parameters = document["paths"]["/v1/water-sort/generate"]["get"]["parameters"].as_array();
    let mut selecting = 0;
    for parameter in parameters.unwrap() {
        let name = parameter["name"].as_str().unwrap();
        if of_stage[name].is_null() {
            continue;
        }
        let value = match name {
            "rules" => "whole_run",
            "reveal" => "run",
            "difficulty" => "easy",
            "needs_luck" => "false",
            _ => "4",
        };
        let answer = api.get(&format!("/v1/water-sort/generate?generator=1&{name}={value}"));
        let selects = answer.text().contains("Generator 1 has no");
        let words = parameter["description"].as_str().unwrap().replace('\n', " ").to_lowercase();
        assert_eq!(words.contains("selects generator 2"), selects, "{name}");
        assert!(!selects || introduction.contains(&format!("`{name}")), "{name}");
        selecting += usize::from(selects);
    }
    assert_eq!(selecting, 12);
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
    api.post("/v1/jugs/amounts", &json!({"capacities": [5], "target": null, "goal": []})).ok();
}

#[test]
fn an_answers_puzzle_and_move_have_a_requests_fields_and_require_more() {
    let schemas = &Api::start().get("/openapi.json").ok()["components"]["schemas"];
    for (name, required) in [
        ("WaterSortPuzzle", json!(["cups", "rules"])),
        ("WaterSortMove", json!(["from", "to", "color", "layers", "serves"])),
        ("JugsPuzzle", json!(["capacities", "target"])),
        ("JugsMove", json!(["action", "amount", "after", "text"])),
        ("HypercupsPuzzle", json!(["cups", "flips", "sides", "goal"])),
        ("HypercupsMove", json!(["cups"])),
    ] {
        let (input, output) = (&schemas[name], &schemas[format!("{name}Output")]);
        let fields = |schema: &Value| -> BTreeSet<String> {
            schema["properties"].as_object().unwrap().keys().cloned().collect()
        };
        assert_eq!((fields(output), &output["required"]), (fields(input), &required), "{name}");
    }
}
