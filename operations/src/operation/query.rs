use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use utoipa::IntoParams;
use utoipa::openapi::path::ParameterIn;

use crate::input::Arguments;
use crate::problem::Problem;

/// Parameters that go together: usually a struct with a field for each.
pub(crate) trait Group: Sized {
    /// Their entries in the OpenAPI document.
    fn entries() -> Vec<Value>;

    fn read(arguments: &Arguments) -> Result<Self, Problem>;
}

impl<T: IntoParams + DeserializeOwned> Group for T {
    fn entries() -> Vec<Value> {
        T::into_params(|| Some(ParameterIn::Query)).iter().map(|entry| json!(entry)).collect()
    }

    fn read(arguments: &Arguments) -> Result<Self, Problem> {
        arguments.read()
    }
}

/// All the parameters of an operation: a tuple of groups.
pub(crate) trait Query: Sized {
    /// Their entries in the OpenAPI document.
    fn entries() -> Vec<Value>;

    fn read(arguments: &Arguments) -> Result<Self, Problem>;
}

macro_rules! tuples {
    ($(($($group:ident),*)),*) => {$(
        impl<$($group: Group),*> Query for ($($group,)*) {
            fn entries() -> Vec<Value> {
                let groups: &[Vec<Value>] = &[$($group::entries()),*];
                groups.concat()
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
    /// The most time to spend, counted from the request's arrival: 2,000 by default, at most
    /// 10,000 unless the operator has set another limit.
    #[param(minimum = 1)]
    pub(crate) time_limit_ms: Option<u64>,
}
