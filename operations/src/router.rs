use std::collections::HashMap;

use percent_encoding::percent_decode_str;

use crate::input::{nearest_first, quoted};
use crate::problem::{Problem, ProblemKind};

/// Finds the `T` for a method and a path.
pub struct Router<T> {
    routes: Vec<Route<T>>,
    /// The place of each route by its path, with a variable last part left blank.
    places: HashMap<String, usize>,
}

/// What one path answers to.
pub struct Route<T> {
    /// Such as `/v1/water-sort/levels/{number}`.
    pub pattern: String,
    get: Option<T>,
    post: Option<T>,
}

impl<T> Router<T> {
    /// Takes each method, `GET` or `POST`, with its pattern and its target.
    pub fn new<P: Into<String>>(entries: impl IntoIterator<Item = (&'static str, P, T)>) -> Self {
        let (mut routes, mut places) = (Vec::new(), HashMap::new());
        for (method, pattern, target) in entries {
            let pattern: String = pattern.into();
            let stem = pattern.split_once('{').map_or(&*pattern, |(stem, _)| stem).to_owned();
            let place = *places.entry(stem).or_insert(routes.len());
            if place == routes.len() {
                routes.push(Route { pattern, get: None, post: None });
            }
            let route = &mut routes[place];
            let slot = if method == "POST" { &mut route.post } else { &mut route.get };
            assert!(slot.replace(target).is_none(), "{method} {} is there twice", route.pattern);
        }
        Self { routes, places }
    }

    /// The route for a path, and what stands in its variable part.
    pub fn find(&self, path: &str) -> Result<(&Route<T>, String), Problem> {
        let route = |stem: &str, is_variable: bool| {
            let place = self.places.get(&*percent_decode_str(stem).decode_utf8_lossy())?;
            Some(&self.routes[*place]).filter(|route| route.pattern.ends_with('}') == is_variable)
        };
        if let Some(route) = route(path, false) {
            return Ok((route, String::new()));
        }
        let (stem, last) = path.split_at(path.rfind('/').map_or(0, |slash| slash + 1));
        let route = route(stem, true).filter(|_| !last.is_empty());
        let route = route.ok_or_else(|| self.not_found(path))?;
        Ok((route, percent_decode_str(last).decode_utf8_lossy().into()))
    }

    fn not_found(&self, path: &str) -> Problem {
        let known = self.routes.iter().map(|route| &*route.pattern);
        let nearest = nearest_first(path, known).first().copied().unwrap_or_default();
        let detail = format!(
            "There is nothing at {}. The nearest route is {nearest}; /docs lists them all.",
            quoted(path)
        );
        Problem::new(ProblemKind::NotFound, detail)
    }
}

impl<T> Route<T> {
    /// What answers this method.
    pub fn target(&self, method: &str) -> Result<&T, Problem> {
        let target = match method {
            "GET" | "HEAD" => self.get.as_ref(),
            "POST" => self.post.as_ref(),
            _ => None,
        };
        target.ok_or_else(|| {
            let detail = format!("This route takes only {}.", self.methods());
            Problem::new(ProblemKind::MethodNotAllowed, detail)
        })
    }

    /// The methods that it takes, as an Allow header lists them.
    pub fn methods(&self) -> &'static str {
        match (&self.get, &self.post) {
            (Some(_), Some(_)) => "GET, HEAD, POST",
            (Some(_), None) => "GET, HEAD",
            (None, _) => "POST",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_path_may_have_a_get_and_a_post() {
        let router = Router::new([("GET", "/a", 1), ("POST", "/a", 2), ("GET", "/a/{b}", 3)]);
        let (route, _) = router.find("/a").unwrap();
        let targets = ["GET", "HEAD", "POST", "PUT"].map(|method| route.target(method).ok());
        assert_eq!(targets, [Some(&1), Some(&1), Some(&2), None]);
        assert_eq!(route.methods(), "GET, HEAD, POST");
    }

    #[test]
    fn a_variable_is_one_whole_part_of_the_path() {
        let router = Router::new([("GET", "/a/{b}", ())]);
        assert_eq!(router.find("/%61/c%20d").unwrap().1, "c d");
        for path in ["", "/a", "/a/", "/a/b/c", "a/b"] {
            assert!(router.find(path).is_err(), "{path}");
        }
    }
}
