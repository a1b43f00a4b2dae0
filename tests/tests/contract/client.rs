//! A caller of `/v1`, and the puzzles that several topics use.

use pourhouse_tests::{Api, Response};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use serde_json::{Value, json};

pub const KINDS: [&str; 3] = ["jugs", "water-sort", "hypercups"];
/// As a body, makes the request a GET.
pub const GET: Value = Value::Null;

pub struct Client {
    pub api: Api,
    pub document: Value,
}

impl Client {
    pub fn start() -> Self {
        Self::with_flags(&[])
    }

    pub fn with_flags(flags: &[&str]) -> Self {
        let api = Api::with_flags(flags);
        Self { document: api.get("/openapi.json").ok(), api }
    }

    pub fn send(&self, path: &str, body: &Value) -> Response {
        let path = format!("/v1/{path}");
        if body.is_null() { self.api.get(&path) } else { self.api.post(&path, body) }
    }

    #[track_caller]
    pub fn get(&self, path: &str) -> Value {
        self.post(path, &GET)
    }

    /// The answer, which must be a 200 in the documented shape.
    #[track_caller]
    pub fn post(&self, path: &str, body: &Value) -> Value {
        let answer = self.send(path, body).ok();
        let content = &self.operation(path)["responses"]["200"]["content"];
        self.check_shape(&answer, &content["application/json"]["schema"], path);
        answer
    }

    /// The detail of a 422 with this code and field.
    #[track_caller]
    pub fn refused(&self, path: &str, body: &Value, code: &str, field: &str) -> String {
        let response = self.send(path, body);
        assert_eq!(
            response.status,
            422,
            "{path} {:.300}: {:.300}",
            body.to_string(),
            response.text()
        );
        let documented = self.operation(path)["responses"]["422"]["description"].to_string();
        assert!(documented.contains(code), "{path} does not document {code}");
        response.problem(code, Some(field))
    }

    fn operation(&self, path: &str) -> &Value {
        let path = format!("/v1/{}", path.split('?').next().unwrap());
        let fits = |pattern: &str| match pattern.split_once('{') {
            Some((start, _)) => path.starts_with(start),
            None => path == pattern,
        };
        let mut paths = self.document["paths"].as_object().unwrap().iter();
        let (_, item) = paths.find(|(pattern, _)| fits(pattern)).unwrap();
        item.as_object().unwrap().values().next().unwrap()
    }

    /// Stricter than a JSON Schema validator: a field that is not documented fails too.
    fn check_shape(&self, value: &Value, schema: &Value, place: &str) {
        if let Some(reference) = schema["$ref"].as_str() {
            return self.check_shape(value, self.document.pointer(&reference[1..]).unwrap(), place);
        }
        if schema["additionalProperties"].is_object() {
            return assert!(value.is_object(), "{place} is {value}");
        }
        let type_name = match value {
            Value::Null => "null",
            Value::Bool(_) => "boolean",
            Value::String(_) => "string",
            Value::Number(_) if schema["type"].to_string().contains("number") => "number",
            Value::Number(number) => {
                assert!(number.as_u64().is_some_and(|n| n <= 1 << 53), "{place} is {number}");
                "integer"
            }
            Value::Array(items) => {
                items.iter().for_each(|item| self.check_shape(item, &schema["items"], place));
                "array"
            }
            Value::Object(fields) => {
                let required = schema["required"].as_array().map_or(&[][..], Vec::as_slice);
                for name in required {
                    assert!(fields.contains_key(name.as_str().unwrap()), "{place} lacks {name}");
                }
                for (name, field) in fields {
                    let is_required = required.contains(&json!(name));
                    let is_asked_for = ["shuffle", "solvable_upside_down"].contains(&&**name);
                    // With those two exceptions, a field is written as null only if it is never
                    // left out.
                    assert!(!field.is_null() || is_required || is_asked_for, "{place}.{name}");
                    self.check_shape(
                        field,
                        &schema["properties"][name],
                        &format!("{place}.{name}"),
                    );
                }
                "object"
            }
        };
        assert!(schema["type"].to_string().contains(type_name), "{place} is {value}, not {schema}");
        assert!(
            schema["enum"].as_array().is_none_or(|all| all.contains(value)),
            "{place}: {value}"
        );
    }
}

/// Asserts that `actual` has these fields, and perhaps more. Null stands for absent too.
#[track_caller]
pub fn assert_has(actual: &Value, expected: Value) {
    for (name, value) in expected.as_object().unwrap() {
        match value {
            Value::Object(_) => assert_has(&actual[name], value.clone()),
            _ => assert_eq!(&actual[name], value, "`{name}` of {:.600}", actual.to_string()),
        }
    }
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap_or_else(|| panic!("{value} is no list"))
}

/// A small puzzle of the kind, and its fewest moves.
pub fn small(kind: &str) -> (Value, usize) {
    match kind {
        "jugs" => (json!({"capacities": [5, 3], "target": 4}), 6),
        "water-sort" => (json!({"layout": "ABAB/BABA/-/-"}), 7),
        _ => (json!({"cups": 5, "flips": 2, "sides": 3}), 4),
    }
}

/// Full cups of shuffled layers.
pub fn shuffled(colors: usize, capacity: usize) -> Vec<Vec<usize>> {
    let mut layers: Vec<usize> = (0..colors * capacity).map(|layer| layer % colors).collect();
    layers.shuffle(&mut rand_pcg::Pcg64::seed_from_u64(1));
    layers.chunks(capacity).map(<[_]>::to_vec).collect()
}

/// A board whose fewest moves no search proves in a moment.
pub fn hard_board() -> Value {
    json!({"cups": shuffled(48, 6), "empty_cups": 4, "rules": "ball"})
}

pub fn pour(from: usize, to: usize) -> Value {
    json!({"action": "pour", "from": from, "to": to})
}

pub fn act(action: &str) -> Value {
    json!({"action": action})
}
