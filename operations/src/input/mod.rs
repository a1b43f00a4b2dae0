//! Reads bodies and query strings into typed requests, with errors that name the field.
//!
//! All leniency lives here and applies to every route alike: `4.0` is 4, a null is an absent
//! field, and keywords match in any letter case. So does all strictness: an unknown or repeated
//! name is refused.

mod fault;
mod json;
mod query;
mod reader;
mod tips;

pub(crate) use fault::{nearest_first, quoted};
pub use json::decode_text;
pub(crate) use json::{read_body, read_parameter};
pub(crate) use query::Arguments;
pub use query::Parameter;
