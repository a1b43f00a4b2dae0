//! Finds the card of the puzzle that an address of the page names. `docs/page.md` lists those
//! addresses; this takes the forms that the Share button writes.

use actix_web::web::Query;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use pourhouse_operations::host::check_water_sort;
use serde_json::Value;

/// What a parameter's value cannot hold as it is.
const RESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b'/');
/// A board is checked on an HTTP worker, so its length needs a limit.
const MOST_BYTES: usize = 4 << 10;

pub(super) type Parameters = Vec<(String, String)>;

pub(super) fn parameters(query: &str) -> Parameters {
    Query::from_query(query).map(Query::into_inner).unwrap_or_default()
}

pub(super) fn query(parameters: &Parameters) -> String {
    let encoded = |text| utf8_percent_encode(text, RESERVED);
    let pairs =
        parameters.iter().map(|(name, value)| format!("{}={}", encoded(name), encoded(value)));
    pairs.collect::<Vec<_>>().join("&")
}

/// The route under `/v1/` that draws the puzzle at `address`, such as `stall/37?code=a`, and its
/// parameters. Only an address is made here, so a sealed level is kept back as on any other request.
pub(super) fn route_of(address: &str) -> Option<(String, Parameters)> {
    if address.len() > MOST_BYTES {
        return None;
    }
    let (path, query) = address.split_once('?').unwrap_or((address, ""));
    let (path, mut given) = (path.split('/').collect::<Vec<_>>(), parameters(query));
    let kind = match path[0] {
        "stall" | "water-sort" => "water-sort",
        kind @ ("jugs" | "hypercups") => kind,
        _ => return None,
    };
    let is_plain = |part: &str| {
        !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-')
    };
    let route = match (kind, &path[1..]) {
        (_, ["daily", date]) if is_plain(date) => format!("daily/{date}"),
        (_, ["make"]) => "generate".into(),
        ("water-sort", [number]) if is_plain(number) => format!("levels/{number}"),
        ("water-sort", ["carnival", number]) if is_plain(number) => {
            given.push(("generator".into(), "2".into()));
            format!("levels/{number}")
        }
        (_, [] | ["custom" | "solve"]) => {
            given = vec![("puzzle".into(), puzzle(kind, given)?)];
            "draw".into()
        }
        _ => return None,
    };
    Some((format!("{kind}/{route}"), given))
}

/// The JSON of a puzzle that is given whole, or field by field.
fn puzzle(kind: &str, given: Parameters) -> Option<String> {
    let number = |text: &str| text.trim().parse::<u64>().ok().map(Value::from);
    let mut fields = serde_json::Map::new();
    for (name, text) in &given {
        let value = match &**name {
            "layout" | "order" | "rules" | "unit" => text.as_str().into(),
            "capacity" | "target" | "cups" | "flips" | "sides" | "goal" => number(text)?,
            "capacities" => text.split(',').map(number).collect::<Option<_>>()?,
            _ => continue,
        };
        fields.insert(name.clone(), value);
    }
    let json = match given.into_iter().find(|(name, _)| name == "puzzle") {
        Some((_, json)) => json,
        None if fields.is_empty() => return None,
        None => Value::from(fields).to_string(),
    };
    // Solve my board also shares boards that have unknown layers or are unfinished.
    (kind != "water-sort" || check_water_sort(json.as_bytes()).is_ok()).then_some(json)
}
