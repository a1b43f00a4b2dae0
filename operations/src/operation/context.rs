use std::time::Duration;

use pourhouse_core::{Budget, Cache, Count, Secret, Workers};

use crate::calendar::Calendar;

use crate::language::Language;

/// How long after its time limit an operation may still be replaying moves or writing its answer.
pub const OVERTIME: Duration = Duration::from_millis(250);

/// What an operation is given by whatever runs it. It reads no clock and draws no chance itself.
pub struct Context<'a> {
    /// For searches.
    pub budget: &'a Budget,
    /// For replaying and writing. It outlasts `budget` by [`OVERTIME`], so that a search which used
    /// all of its time is still answered.
    pub overtime: &'a Budget,
    /// Where proved findings are kept, if anywhere.
    pub cache: Option<&'a dyn Cache>,
    /// More threads for a planned pack, or `&()`.
    pub workers: &'a dyn Workers,
    /// The request's language.
    pub language: Language,
    /// The most that a caller may ask for.
    pub limits: Limits,
    /// Random bits, for a request that needs a code and gives none.
    pub random: u64,
    /// What stands before `/v1` in the addresses that callers use.
    pub path_prefix: &'a str,
    /// For sealed daily levels, on a server that has a secret.
    pub seal: Option<Seal<'a>>,
}

/// What sealed daily levels are made from, and kept back by.
#[derive(Clone, Copy)]
pub struct Seal<'a> {
    /// The operator's.
    pub secret: &'a Secret,
    /// It tells which dates have begun.
    pub calendar: &'a dyn Calendar,
}

impl Context<'_> {
    pub(crate) fn cache(&self) -> &dyn Cache {
        self.cache.unwrap_or(&())
    }
}

/// The most that a caller may ask for.
#[derive(Clone, Copy, Debug)]
pub enum Limits {
    /// A server guards the machine that its callers share.
    Shared {
        /// The largest `time_limit_ms`.
        max_time_limit_ms: u64,
    },
    /// The machine is the caller's own.
    Offline,
}

impl Limits {
    pub(crate) fn max_time_limit_ms(self) -> u64 {
        match self {
            Self::Shared { max_time_limit_ms } => max_time_limit_ms,
            Self::Offline => Count::MAX_SAFE,
        }
    }

    /// The most levels in one answer.
    pub(crate) fn max_levels(self) -> u64 {
        match self {
            Self::Shared { .. } => 100,
            Self::Offline => 1_000_000,
        }
    }
}
