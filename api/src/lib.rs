//! The `pourhouse` program: a server and a command line around `pourhouse-operations`. This library
//! exists for the program and its tests.

// Each module uses only those above it.
mod config;
mod csp;
mod metrics;
mod reply;

mod site;
mod work;

mod server;

mod cli;

#[doc(hidden)]
pub use {cli::main, config::Config, server::Server, server::Stop};
