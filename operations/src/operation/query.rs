use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::json;
use utoipa::IntoParams;
use utoipa::openapi::path::ParameterIn;

use super::schemas::{IS_DOCUMENTED, drop_null};
use crate::input::{Arguments, Parameter};
use crate::problem::Problem;

/// Parameters that go together: usually a struct with a field for each.
pub(crate) trait Group: Sized {
    fn parameters() -> Vec<Parameter>;

    fn read(arguments: &Arguments) -> Result<Self, Problem>;
}

impl<T: IntoParams + DeserializeOwned> Group for T {
    fn parameters() -> Vec<Parameter> {
        let mut parameters = Parameter::all_of::<T>();
        if IS_DOCUMENTED {
            let fields = T::into_params(|| Some(ParameterIn::Query));
            for (parameter, field) in parameters.iter_mut().zip(fields) {
                parameter.entry = json!(field);
                drop_null(&mut parameter.entry["schema"]);
            }
        }
        parameters
    }

    fn read(arguments: &Arguments) -> Result<Self, Problem> {
        arguments.read()
    }
}

/// All the parameters of an operation: a tuple of groups.
pub(crate) trait Query: Sized {
    fn parameters() -> Vec<Parameter>;

    fn read(arguments: &Arguments) -> Result<Self, Problem>;
}

fn joined(groups: &[fn() -> Vec<Parameter>]) -> Vec<Parameter> {
    groups.iter().flat_map(|parameters| parameters()).collect()
}

macro_rules! tuples {
    ($(($($group:ident),*)),*) => {$(
        impl<$($group: Group),*> Query for ($($group,)*) {
            fn parameters() -> Vec<Parameter> {
                joined(&[$($group::parameters),*])
            }

            fn read(_arguments: &Arguments) -> Result<Self, Problem> {
                Ok(($($group::read(_arguments)?,)*))
            }
        }
    )*};
}

tuples!((), (A), (A, B), (A, B, C), (A, B, C, D), (A, B, C, D, E), (A, B, C, D, E, F));

/// Read by whatever runs an operation, which turns it into the budget.
#[derive(Deserialize, IntoParams)]
pub(crate) struct TimeLimit {
    /// The most time to spend, once the request has arrived: by default 2,000, or 10,000 for
    /// levels, a sheet or a screenshot. At most 10,000 unless the operator has set another limit.
    #[param(minimum = 1)]
    pub(crate) time_limit_ms: Option<u64>,
}

/// Every operation takes it. Whatever runs one puts the language into the context.
#[derive(Deserialize, IntoParams)]
pub(super) struct LanguageTag {
    /// The language of what players read: `en` (the default), `de`, `es`, `ja` or `pt`. A tag such as
    /// `es-MX` gets the nearest, and any other English. It never changes a puzzle or a code.
    #[expect(dead_code, reason = "`Language::of_query` reads it")]
    lang: Option<String>,
}
