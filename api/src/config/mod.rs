//! The server's settings, from flags and environment variables. The doc comments of [`Config`]'s
//! fields are the text of `--help`. `values.rs` parses the values that have a syntax of their own.

mod values;

use std::num::NonZeroU32;

use clap::{Command, CommandFactory, Parser, value_parser};
use ipnet::IpNet;
use pourhouse_core::Secret;
use pourhouse_operations::host::Limits;
use tracing::level_filters::LevelFilter;

use self::values::{SecretParser, frame_ancestors, network, origin, path_prefix};

/// The server's settings.
#[derive(Clone, Debug, Parser)]
#[command(name = "pourhouse")]
pub struct Config {
    /// The address to listen on. To be reached from other machines use 0.0.0.0, or :: for IPv6 too.
    #[arg(long, env = "POURHOUSE_HOST", default_value = "127.0.0.1")]
    pub(crate) host: String,

    /// The port to listen on; 0 picks a free one. [default: $PORT, or else 8080]
    #[arg(long, env = "POURHOUSE_PORT")]
    port: Option<u16>,

    /// The threads that read requests, and answer those that take only a moment. [default: one a core, at most 8]
    #[arg(long, env = "POURHOUSE_WORKERS", value_parser = value_parser!(u16).range(1..=256))]
    workers: Option<u16>,

    /// The connections held open at once. A further one takes the place of an idle one, or waits its turn.
    #[arg(long, env = "POURHOUSE_MAX_CONNECTIONS", default_value_t = 256, value_parser = value_parser!(u32).range(1..))]
    pub(crate) max_connections: u32,

    /// How long an idle connection is kept. Keep it above the idle time-out of any proxy in front.
    #[arg(long, env = "POURHOUSE_KEEP_ALIVE_SECONDS", default_value_t = 620, value_parser = value_parser!(u64).range(1..=86_400))]
    pub(crate) keep_alive_seconds: u64,

    /// How long to go on serving after SIGTERM, with /readyz at 503, so that a load balancer can
    /// notice.
    #[arg(long, env = "POURHOUSE_DRAIN_SECONDS", default_value_t = 1, value_parser = value_parser!(u64).range(..=3600))]
    pub(crate) drain_seconds: u64,

    /// The path under which a proxy offers the service, such as /puzzles. It is put into the
    /// addresses in errors, sheets and link previews. [default: none]
    #[arg(long, env = "POURHOUSE_PATH_PREFIX", default_value = "", hide_default_value = true, value_parser = path_prefix)]
    pub(crate) path_prefix: String,

    /// The secret that sealed daily levels are made from: 32 or more random characters, the same on
    /// every replica. Prefer the variable, since other users of the machine can see a flag.
    /// [default: no sealed levels]
    #[arg(long, env = "POURHOUSE_DAILY_SECRET", hide_env_values = true, allow_hyphen_values = true, value_parser = SecretParser)]
    pub(crate) daily_secret: Option<Secret>,

    /// The jobs that run at once. A job is a request that takes more than a moment, and can fill a
    /// core.
    #[arg(long, env = "POURHOUSE_SEARCHES", default_value_t = 2, value_parser = value_parser!(u16).range(1..=256), help_heading = "Searches")]
    pub(crate) searches: u16,

    /// The jobs that may wait for a turn. Further ones get 503.
    #[arg(long, env = "POURHOUSE_QUEUE", default_value_t = 64, help_heading = "Searches")]
    pub(crate) queue: u16,

    /// The memory that one job may use, in MiB.
    #[arg(long, env = "POURHOUSE_SEARCH_MIB", default_value_t = 96, value_parser = value_parser!(u32).range(16..=1 << 20), help_heading = "Searches")]
    pub(crate) search_mib: u32,

    /// The size of the cache of solved puzzles and levels, in MiB; 0 turns it off.
    #[arg(long, env = "POURHOUSE_CACHE_MIB", default_value_t = 64, value_parser = value_parser!(u32).range(..=1 << 20), help_heading = "Searches")]
    pub(crate) cache_mib: u32,

    /// The largest `time_limit_ms` that a caller may ask for.
    #[arg(long, env = "POURHOUSE_MAX_TIME_LIMIT_MS", default_value_t = 10_000, value_parser = value_parser!(u64).range(1..=3_600_000), help_heading = "Searches")]
    pub(crate) max_time_limit_ms: u64,

    /// The sites whose pages may call the service, separated by commas, such as
    /// https://puzzles.example.
    #[arg(long, env = "POURHOUSE_CORS_ORIGINS", default_value = "*", value_delimiter = ',', value_parser = origin, help_heading = "Callers")]
    pub(crate) cors_origins: Vec<String>,

    /// The sites that may show /embed in a frame, separated by commas, such as
    /// https://puzzles.example or https://*.puzzles.example. Also self, or none.
    #[arg(long, env = "POURHOUSE_FRAME_ANCESTORS", default_value = "*", value_parser = frame_ancestors, help_heading = "Callers")]
    pub(crate) frame_ancestors: String,

    /// The requests a minute that one client may make to /v1. Further ones get 429. [default: no limit]
    #[arg(long, env = "POURHOUSE_RATE_LIMIT", help_heading = "Callers")]
    pub(crate) rate_limit: Option<NonZeroU32>,

    /// The addresses or networks whose X-Forwarded-For is believed, separated by commas, such as
    /// 10.0.0.0/8.
    #[arg(long, env = "POURHOUSE_TRUSTED_PROXIES", value_delimiter = ',', value_parser = network, help_heading = "Callers")]
    pub(crate) trusted_proxies: Vec<IpNet>,

    /// How much to log to standard error, as JSON lines: off, error, warn or info.
    #[arg(long, env = "POURHOUSE_LOG", default_value = "info")]
    pub(crate) log: LevelFilter,
}

impl Config {
    /// The settings as clap flags, each of which falls back on its environment variable.
    pub(crate) fn flags() -> Command {
        // Templates leave variables blank, and Kubernetes sets POURHOUSE_PORT=tcp://... in every
        // pod beside a service named pourhouse. Neither is a setting.
        let is_unset = |value: String| value.trim().is_empty() || value.starts_with("tcp://");
        Self::command().mut_args(|flag| {
            let value = flag.get_env().and_then(|name| std::env::var(name).ok());
            if value.is_some_and(is_unset) { flag.env(None) } else { flag }
        })
    }

    pub(crate) fn limits(&self) -> Limits {
        Limits::Shared { max_time_limit_ms: self.max_time_limit_ms }
    }

    pub(crate) fn port(&self) -> Result<u16, String> {
        match (self.port, std::env::var("PORT")) {
            (Some(port), _) => Ok(port),
            (None, Ok(text)) if !text.trim().is_empty() => text
                .trim()
                .parse()
                .map_err(|_| format!("PORT is {text:?}; give a number up to 65535")),
            (None, _) => Ok(8080),
        }
    }

    pub(crate) fn workers(&self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(2, usize::from).min(8);
        self.workers.map_or_else(cores, usize::from)
    }
}
