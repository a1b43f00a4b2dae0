use std::fmt::Display;

use serde::Serialize;
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::answer::{Format, text_response};
use super::body::{Body, Takes};
use super::query::{Group, LanguageTag, Query, TimeLimit};
use super::responses::responses;
use super::schemas::{IS_DOCUMENTED, Schemas, referent};
use crate::input::Parameter;
use crate::kinds::Kind;
use crate::problem::ProblemKind::{self, *};

type DescribeBody = fn(&mut Schemas) -> Option<(&'static str, Value)>;
type DescribeAnswer = dyn Fn(&mut Schemas) -> Value + Send + Sync;

/// What the router, the command line and the OpenAPI document know of a route. Schemas take a
/// while to build, so that is left until the document is asked for.
#[derive(Default)]
pub struct Description {
    /// Such as `/v1/water-sort/levels/{number}`. Only the last part may be a variable.
    pub path: String,
    /// Its section of the docs.
    pub tag: &'static str,
    /// One line, with no full stop.
    pub summary: String,
    /// A few sentences.
    pub details: String,
    /// Those of the path and those of the query string.
    pub parameters: Vec<Parameter>,
    /// Its sort of body.
    pub takes: Takes,
    /// A body that succeeds, or null.
    pub example: Value,
    /// Whether its answer says if it came from the server's cache.
    pub is_cached: bool,
    pub(crate) is_repeatable: bool,
    pub(crate) draws_a_code: bool,
    pub(crate) has_time_limit: bool,
    pub(crate) is_slow: bool,
    pub(super) redirects: bool,
    id: String,
    pub(super) problems: Vec<ProblemKind>,
    /// Run in order before the body and the answer are described.
    preparations: Vec<fn(&mut Schemas)>,
    body: Option<DescribeBody>,
    answer: Option<Box<DescribeAnswer>>,
}

impl Description {
    /// `id` is the `operationId`, and `tag` its section of the docs.
    pub fn new(path: impl Into<String>, id: impl Display, tag: &'static str) -> Self {
        let problems = vec![MethodNotAllowed, Internal];
        Self { path: path.into(), id: for_document(id), tag, problems, ..Self::default() }
    }

    /// For `/v1/KIND/verb`, whose generic types are named for the kind.
    pub(crate) fn of_kind<K: Kind>(verb: &str) -> Self {
        let mut plain = Self::new(K::path(verb), format_args!("{verb}{}", K::NAME), K::TAG);
        if IS_DOCUMENTED {
            plain.preparations.push(Schemas::begin_kind::<K>);
        }
        plain
    }

    pub(crate) fn id(mut self, id: impl Display) -> Self {
        self.id = for_document(id);
        self
    }

    /// Moves it out of its kind's section, which has the everyday routes.
    pub(crate) fn tagged(self, tag: &'static str) -> Self {
        Self { tag, ..self }
    }

    /// Sets [`summary`](#structfield.summary).
    pub fn summary(mut self, summary: impl Display) -> Self {
        self.summary = for_document(summary);
        self
    }

    /// Sets [`details`](#structfield.details).
    pub fn details(mut self, details: impl Display) -> Self {
        self.details = for_document(details);
        self
    }

    /// Adds to the details if this is an operation of `K`, and not of another kind.
    pub(crate) fn details_for<K: Kind>(mut self, more: &str) -> Self {
        if IS_DOCUMENTED && self.path.starts_with(&K::path("")) {
            self.details += &format!(" {more}");
        }
        self
    }

    pub(crate) fn example(mut self, example: fn() -> Value) -> Self {
        if IS_DOCUMENTED {
            self.example = example();
        }
        self
    }

    /// Names a generic type that stands inside the answer.
    pub(crate) fn with_part<T: ToSchema>(mut self) -> Self {
        if IS_DOCUMENTED {
            self.preparations.push(|schemas| drop(schemas.add::<T>()));
        }
        self
    }

    /// Lists more ways to fail.
    pub fn fails_with(mut self, problems: &[ProblemKind]) -> Self {
        self.problems.extend(problems);
        self
    }

    /// It accepts `time_limit_ms`.
    pub(crate) fn with_time_limit(self) -> Self {
        Self { has_time_limit: true, ..self }
    }

    /// It searches under the time limit.
    pub(crate) fn searches(self) -> Self {
        self.with_time_limit().fails_with(&[Overloaded, OutOfTime, OutOfMemory])
    }

    /// Its time limit is a long one by default.
    pub(crate) fn slow(self) -> Self {
        Self { is_slow: true, ..self }
    }

    /// It replays a player's moves.
    pub(crate) fn replays(self) -> Self {
        self.fails_with(&[IllegalMove])
    }

    /// It makes levels from settings, and draws a code if it is given none.
    pub(crate) fn generates(self) -> Self {
        Self { draws_a_code: true, ..self }.fails_with(&[NoSuchPuzzle])
    }

    /// It may insist on a code, which a server then draws and sends its caller back with.
    pub(crate) fn redirects(self) -> Self {
        Self { redirects: true, ..self }
    }

    pub(crate) fn cached(self) -> Self {
        Self { is_cached: true, ..self }
    }

    /// Its answer is the same bytes each time, unless a code is drawn for it.
    pub(crate) fn repeatable(self) -> Self {
        Self { is_repeatable: true, ..self }
    }

    /// For a route of the server's own that answers with JSON.
    pub fn answers<T: Serialize + ToSchema + 'static>(self) -> Self {
        Self { answer: Some(Box::new(T::describe)), ..self }
    }

    /// For a route of the server's own that answers with text.
    pub fn answers_text(self, media_type: &'static str, description: &'static str) -> Self {
        Self { answer: Some(Box::new(move |_| text_response(media_type, description))), ..self }
    }

    pub(super) fn with_types<Q: Query, B: Body, A: Format + 'static>(mut self) -> Self {
        if IS_DOCUMENTED {
            self.body = Some(B::describe);
            self.answer = Some(Box::new(A::describe));
        }
        self.taking(Q::parameters(), B::TAKES)
    }

    fn taking(mut self, mut parameters: Vec<Parameter>, takes: Takes) -> Self {
        parameters.extend(LanguageTag::parameters());
        if self.has_time_limit {
            parameters.extend(TimeLimit::parameters());
        }
        self.problems.splice(0..0, [InvalidInput, OverLimit, RateLimited]);
        let variable = self.path.split_once('{').map(|(_, name)| name.trim_end_matches('}'));
        if let Some(parameter) = parameters.iter_mut().find(|one| Some(&*one.name) == variable) {
            parameter.is_in_path = true;
            if IS_DOCUMENTED {
                parameter.entry["in"] = "path".into();
            }
            self.problems.push(NotFound);
        }
        if takes != Takes::Nothing {
            self.problems.extend([takes.malformed(), RequestTimeout, TooLarge]);
        }
        Self { parameters, takes, ..self }
    }

    /// `GET` or `POST`.
    pub fn method(&self) -> &'static str {
        if self.takes == Takes::Nothing { "GET" } else { "POST" }
    }

    /// The keywords that a parameter may be, if it is one of a few.
    pub fn choices(&self, parameter: &Parameter) -> Option<Vec<String>> {
        let name = referent(&parameter.entry["schema"])?;
        serde_json::from_value(self.entry().1.into_named().get_mut(name)?["enum"].take()).ok()
    }

    /// Its entry in the OpenAPI document, and the schemas that this refers to.
    pub(crate) fn entry(&self) -> (Value, Schemas) {
        let mut schemas = Schemas::default();
        self.preparations.iter().for_each(|prepare| prepare(&mut schemas));
        let mut entry = json!({
            "tags": [self.tag], "operationId": self.id,
            "summary": self.summary, "description": self.details,
        });
        if !self.parameters.is_empty() {
            entry["parameters"] = self.parameters.iter().map(|one| one.entry.clone()).collect();
        }
        if let Some((media_type, schema)) = self.body.and_then(|describe| describe(&mut schemas)) {
            let mut content = json!({"schema": schema});
            if !self.example.is_null() {
                content["example"] = self.example.clone();
            }
            entry["requestBody"] = json!({"required": true, "content": {media_type: content}});
        }
        let answer = self.answer.as_ref().expect("the feature `document` is on");
        entry["responses"] = responses(self, answer(&mut schemas));
        (entry, schemas)
    }
}

/// Text that only the document and the command line show, and that the bindings leave out.
fn for_document(text: impl Display) -> String {
    if IS_DOCUMENTED { text.to_string() } else { String::new() }
}
