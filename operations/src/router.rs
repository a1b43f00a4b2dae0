//! The operations by path. A server mounts these routes in its framework; `call` looks them up here.

use std::sync::LazyLock;

use percent_encoding::percent_decode_str;

use crate::endpoints::operations;
use crate::input::{nearest_first, quoted};
use crate::operation::Operation;
use crate::problem::{Problem, ProblemKind};

/// The operations that share a path.
pub struct Route {
    /// Such as `/v1/water-sort/levels/{number}`. Only the last part may be a variable.
    pub pattern: &'static str,
    /// It answers HEAD too.
    pub get: Option<&'static Operation>,
    /// It takes a body.
    pub post: Option<&'static Operation>,
}

/// Every route, in the order of the docs.
pub fn routes() -> &'static [Route] {
    static ROUTES: LazyLock<Vec<Route>> = LazyLock::new(|| {
        let mut routes: Vec<Route> = Vec::new();
        for pattern in operations().iter().map(|operation| &*operation.path) {
            let with = |method| {
                operations().iter().find(|one| one.path == pattern && one.method() == method)
            };
            if routes.iter().all(|route| route.pattern != pattern) {
                routes.push(Route { pattern, get: with("GET"), post: with("POST") });
            }
        }
        routes
    });
    &ROUTES
}

impl Route {
    /// The methods that it takes, as an Allow header lists them.
    pub fn methods(&self) -> &'static str {
        match (self.get, self.post) {
            (Some(_), Some(_)) => "GET, HEAD, POST",
            (Some(_), None) => "GET, HEAD",
            (None, _) => "POST",
        }
    }
}

/// The operation for a method and a path, and what stands in the path's variable part.
pub(crate) fn find(method: &str, path: &str) -> Result<(&'static Operation, String), Problem> {
    let decoded = |part| percent_decode_str(part).decode_utf8_lossy();
    let (stem, last) = path.split_at(path.rfind('/').map_or(0, |slash| slash + 1));
    let (stem, last) = (decoded(stem), decoded(last));
    let found = routes().iter().find_map(|route| match route.pattern.strip_prefix(&*stem)? {
        rest if rest.starts_with('{') => (!last.is_empty()).then_some((route, &*last)),
        rest => (rest == last).then_some((route, "")),
    });
    let patterns = routes().iter().map(|route| route.pattern);
    let (route, value) = found.ok_or_else(|| not_found(path, patterns))?;
    let operation = match method {
        "GET" | "HEAD" => route.get,
        "POST" => route.post,
        _ => None,
    };
    Ok((operation.ok_or_else(|| method_not_allowed(route.methods()))?, value.into()))
}

/// The refusal of a path that is none of these patterns.
pub fn not_found<'a>(path: &str, patterns: impl Iterator<Item = &'a str>) -> Problem {
    let nearest = nearest_first(path, patterns).first().copied().unwrap_or_default();
    let detail = format!(
        "There is nothing at {}. The nearest route is {nearest}; /docs lists them all.",
        quoted(path)
    );
    Problem::new(ProblemKind::NotFound, detail)
}

/// The refusal of any method but these.
pub fn method_not_allowed(methods: &str) -> Problem {
    Problem::new(ProblemKind::MethodNotAllowed, format!("This route takes only {methods}."))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_operation_has_a_method_and_a_path_to_itself() {
        for operation in operations() {
            let (found, _) = find(operation.method(), &operation.path).unwrap();
            assert!(std::ptr::eq(found, operation), "{}", operation.path);
        }
        let refusal = find("PUT", "/v1/jugs/draw").err().unwrap();
        assert_eq!(refusal.detail(), "This route takes only GET, HEAD, POST.");
    }

    #[test]
    fn a_variable_is_one_whole_part_of_the_path() {
        assert_eq!(find("GET", "/v1/jugs/d%61ily/c%20d").unwrap().1, "c d");
        for path in ["", "/v1/jugs/daily", "/v1/jugs/daily/", "/v1/jugs/daily/a/b", "v1/stars"] {
            assert!(find("GET", path).is_err(), "{path}");
        }
    }
}
