use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use utoipa::IntoParams;
use utoipa::openapi::path::{self, ParameterIn};
use utoipa::openapi::schema::{SchemaType, Type};
use utoipa::openapi::{RefOr, Schema};

use super::IS_DOCUMENTED;
use super::schemas::drop_null;
use crate::input::{Arguments, Parameter};
use crate::problem::Problem;

/// Parameters that go together: usually a struct with a field for each.
pub(crate) trait Group: Sized {
    fn parameters() -> Vec<Parameter>;

    fn read(arguments: &Arguments) -> Result<Self, Problem>;
}

impl<T: IntoParams + DeserializeOwned> Group for T {
    fn parameters() -> Vec<Parameter> {
        T::into_params(|| Some(ParameterIn::Query)).iter().map(parameter).collect()
    }

    fn read(arguments: &Arguments) -> Result<Self, Problem> {
        arguments.read()
    }
}

fn parameter(field: &path::Parameter) -> Parameter {
    let is_switch = match &field.schema {
        Some(RefOr::T(Schema::Object(object))) => match &object.schema_type {
            SchemaType::Array(types) => types.contains(&Type::Boolean),
            single => *single == Type::Boolean.into(),
        },
        _ => false,
    };
    let mut entry = Value::Null;
    if IS_DOCUMENTED {
        entry = json!(field);
        drop_null(&mut entry["schema"]);
    }
    Parameter { name: field.name.clone(), is_in_path: false, is_switch, entry }
}

/// All the parameters of an operation: a tuple of groups.
pub(crate) trait Query: Sized {
    fn parameters() -> Vec<Parameter>;

    fn read(arguments: &Arguments) -> Result<Self, Problem>;
}

macro_rules! tuples {
    ($(($($group:ident),*)),*) => {$(
        impl<$($group: Group),*> Query for ($($group,)*) {
            fn parameters() -> Vec<Parameter> {
                let groups: Vec<Vec<Parameter>> = vec![$($group::parameters()),*];
                groups.into_iter().flatten().collect()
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
