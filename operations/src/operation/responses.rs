//! An operation's statuses and their headers, for the OpenAPI document.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::description::Description;
use crate::problem::Problem;

/// The headers that a program may want to read. The introduction names those that only browsers
/// and proxies act on.
const HEADERS: [(&str, &str); 8] = [
    (
        "X-Request-Id",
        "Names this request in the server's log. If the request has this header, with up to 64 \
         letters, digits, `-`, `_` and `.`, that value is used.",
    ),
    (
        "Cache-Control",
        "`public` with a `max-age` if the same address gives the same answer again, which for \
         `daily/today` is until midnight. Otherwise `no-store`.",
    ),
    ("Content-Language", "The language that `lang` led to."),
    (
        "Cache-Status",
        "`pourhouse; hit` if the answer came from the service's own cache, or `pourhouse; fwd=miss`.",
    ),
    ("ETag", "Send it as If-None-Match to get 304 if nothing has changed. A drawn code has none."),
    ("Location", "The same address, with the code."),
    ("Allow", "The methods that the route takes."),
    ("Retry-After", "Seconds to wait. Absent where another try would not help."),
];

/// The document's `components.headers`.
pub(crate) fn headers() -> Value {
    let entry = |&(name, description): &(&str, &str)| {
        let kind = if name == "Retry-After" { "integer" } else { "string" };
        (name.to_owned(), json!({"description": description, "schema": {"type": kind}}))
    };
    HEADERS.iter().map(entry).collect()
}

/// Every response of an operation whose 200 is `answer`.
pub(super) fn responses(operation: &Description, answer: Value) -> Value {
    let mut responses = BTreeMap::from([(200, answer)]);
    if operation.is_repeatable {
        let description = "The copy named in If-None-Match is current.";
        responses.insert(304, json!({"description": description}));
    }
    if operation.redirects {
        let description = "A sheet with no key and no code is given a code. Keep the new address, \
                           to ask for the key later.";
        responses.insert(307, json!({"description": description}));
    }
    let mut problems = BTreeMap::<u16, Vec<String>>::new();
    for (status, code, title) in operation.problems.iter().map(|problem| problem.describe()) {
        problems.entry(status).or_default().push(format!("`{code}`: {title}."));
    }
    for (status, lines) in problems {
        let content =
            json!({Problem::MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}});
        responses.insert(status, json!({"description": lines.join(" "), "content": content}));
    }
    for (&status, response) in &mut responses {
        for (name, _) in HEADERS.iter().filter(|(name, _)| is_sent(name, status, operation)) {
            response["headers"][name] = json!({"$ref": format!("#/components/headers/{name}")});
        }
    }
    json!(responses)
}

fn is_sent(header: &str, status: u16, operation: &Description) -> bool {
    let is_answer = matches!(status, 200 | 304);
    match header {
        "Content-Language" => operation.path.starts_with("/v1/"),
        "Cache-Status" => is_answer && operation.is_cached,
        "ETag" => is_answer && operation.is_repeatable,
        "Location" => status == 307,
        "Allow" => status == 405,
        "Retry-After" => matches!(status, 429 | 503),
        _ => true,
    }
}
