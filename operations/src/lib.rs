//! Every `/v1` route of Pourhouse as a plain function call, with no server.
//!
//! ```
//! let body = br#"{"layout": "ABAB/BABA/-/-"}"#;
//! let response = pourhouse_operations::call("POST", "/v1/water-sort/solve", body);
//! assert_eq!((response.status, response.media_type), (200, "application/json"));
//! assert!(String::from_utf8(response.body).unwrap().contains(r#""fewest_moves":7"#));
//! ```
//!
//! For typed puzzles instead of JSON, use `pourhouse-core`.

// Each module uses only those above it.
mod calendar;
mod language;

mod reason;

mod problem;

mod draw;
mod input;
mod kinds;

mod operation;
mod today;

mod endpoints;

mod openapi;
mod request;
mod router;
mod sketch;

mod offline;

pub use offline::{Response, call};

/// What the server, the command line and the bindings are built on. It may change in any release.
#[doc(hidden)]
pub mod host {
    pub use crate::calendar::{Calendar, SystemCalendar, Today};
    pub use crate::draw::{fruit_paths, link_description};
    pub use crate::endpoints::{operations, warm_up};
    pub use crate::input::{Parameter, decode_text};
    pub use crate::language::Language;
    pub use crate::offline::{call_with, check_water_sort, run_offline};
    pub use crate::openapi::document;
    pub use crate::operation::{
        Answer, Context, Description, Encoded, Limits, MAX_BODY_BYTES, OVERTIME, Operation, Seal,
        Takes,
    };
    pub use crate::problem::{Problem, ProblemKind};
    pub use crate::request::Request;
    pub use crate::router::{Route, method_not_allowed, not_found, routes};
    pub use crate::sketch::sketch;
}
