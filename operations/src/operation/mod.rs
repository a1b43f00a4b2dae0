//! What an operation is: one synchronous function from a query and a body to an answer, and a
//! description. Its method, its parameters and its schemas follow from that function's types.
//!
//! The function takes a `query`, a `body` and a `context`, and gives an `answer`. The `description`
//! collects what their types say. For the OpenAPI document, `schemas` writes those types,
//! `responses` the statuses and headers, and `tags` names its sections.

mod answer;
mod body;
mod context;
mod description;
mod format;
mod query;
mod responses;
mod schemas;
pub(crate) mod tags;

use std::ops::Deref;

pub use answer::{Answer, Encoded};
pub(crate) use answer::{Format, Html, Image, OrImage, to_json};
pub(crate) use body::{Body, Json};
pub use body::{MAX_BODY_BYTES, Takes};
pub use context::{Context, Limits, OVERTIME, Seal};
pub use description::Description;
pub(crate) use format::{FormatOption, Style, check_one_position};
pub(crate) use query::{Group, Query, TimeLimit};
pub(crate) use responses::headers;
pub(crate) use schemas::{IS_DOCUMENTED, Schemas, complete_outputs};

use crate::input::Arguments;
use crate::problem::Problem;

type Run = dyn Fn(&Arguments, &[u8], &Context) -> Result<Answer<Encoded>, Problem> + Send + Sync;

/// One method on one path.
pub struct Operation {
    description: Description,
    pub(crate) run: Box<Run>,
}

impl Operation {
    pub(crate) fn new<Q: Query + 'static, B: Body + 'static, A: Format + 'static>(
        description: Description,
        function: fn(Q, B, &Context) -> Result<Answer<A>, Problem>,
    ) -> Self {
        let run = move |arguments: &Arguments, body: &[u8], context: &Context| {
            let Answer { value, is_complete } =
                function(Q::read(arguments)?, B::read(body)?, context)?;
            Ok(Answer { value: value.encode()?, is_complete })
        };
        Self { description: description.with_types::<Q, B, A>(), run: Box::new(run) }
    }
}

impl Deref for Operation {
    type Target = Description;

    fn deref(&self) -> &Description {
        &self.description
    }
}
