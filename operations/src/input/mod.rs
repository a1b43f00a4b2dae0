//! Reads bodies and query strings into typed requests, with errors that name the field.
//!
//! All leniency lives here and applies to every route alike: `4.0` is 4, a null is an absent
//! field, and keywords match in any letter case. So does all strictness: an unknown or repeated
//! name is refused.
//!
//! `body` and `query` turn a request into the values of `json`, and `reader` hands those to serde.
//! What it refuses is a `fault`, to which `tips` adds what the caller probably meant.

mod body;
mod fault;
mod json;
mod query;
mod reader;
mod tips;

pub use body::decode_text;
pub(crate) use body::{read_body, read_parameter};
pub(crate) use fault::{nearest_first, quoted};
pub(crate) use query::Arguments;
pub use query::Parameter;
