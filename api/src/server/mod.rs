//! The actix-web server. This file has its life cycle: taking the port, answering, and stopping
//! without losing a request.
//!
//! Read `app.rs` next: it shows the whole app.
//!
//! - A request's way: `routes.rs` mounts the list of operations, and `operate.rs` is their handler.
//!   It takes a body from `body.rs`, hands it to `work/`, and answers through `response.rs` or
//!   `error.rs`. `middleware.rs` and `record.rs` wrap it, and `state.rs` has what all workers
//!   share.
//! - Limits: `connections.rs`, `pipeline.rs`, `pool.rs` and `rate_limit.rs` keep one caller from
//!   taking every connection, all the memory or all the time.
//! - For operators: `probes.rs` has health and metrics, `log.rs` the log, `listener.rs` the
//!   socket's options, and `process.rs` signals and the limit on open files.

// Each module uses only those above it.
mod error;
mod listener;
mod log;
mod pool;
mod rate_limit;
mod response;

mod connections;
mod state;

mod body;
mod middleware;
mod operate;
mod pipeline;
mod probes;
mod record;

mod routes;

mod app;

pub(crate) mod process;

use std::io;
use std::net::{SocketAddr, TcpListener};
use std::time::Duration;

use actix_service::apply_fn_factory;
use actix_web::HttpServer;
use actix_web::rt::{System, spawn};
use actix_web::web::Data;
use tokio::time::{Instant, sleep, sleep_until};

use self::state::AppState;
use crate::config::Config;

/// How long searches may go on after the drain, before they are cut short. The *drain* is the time
/// for which a server goes on serving after SIGTERM.
const GRACE: Duration = Duration::from_secs(3);
/// How long connections may stay open after that. With the usual drain, the sum is within the ten
/// seconds after which containers are killed.
const SHUTDOWN_SECONDS: u64 = 5;

/// How a server is asked to stop.
#[derive(Clone, Copy, Debug)]
pub enum Stop {
    /// After `--drain-seconds`, in which a load balancer can see that it is no longer ready.
    AfterDrain,
    /// As soon as the requests under way are answered.
    Now,
}

/// A server that holds its port but does not answer yet.
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
    state: Data<AppState>,
}

impl Server {
    /// Takes the port, and builds the look-up data and the built-in files, which would otherwise
    /// hold up the first requests.
    pub fn bind(config: Config) -> io::Result<Self> {
        let (host, port) = (&config.host, config.port().map_err(io::Error::other)?);
        let listener = listener::listen(host, port).map_err(|error| {
            io::Error::other(format!(
                "cannot listen on {host}:{port}: {error}. Try another --host or --port."
            ))
        })?;
        std::thread::scope(|scope| {
            for build in pourhouse_operations::host::warm_up() {
                scope.spawn(build);
            }
            routes::files();
        });
        let (address, state) = (listener.local_addr()?, Data::new(AppState::new(config)));
        Ok(Self { listener, address, state })
    }

    /// Where it listens.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Serves until `stop` resolves, and then until every request under way has its answer.
    pub fn run_until(self, stop: impl Future<Output = Stop> + Send + 'static) -> io::Result<()> {
        System::new().block_on(self.run(stop))
    }

    async fn run(self, stop: impl Future<Output = Stop> + Send + 'static) -> io::Result<()> {
        let Self { listener, address, state } = self;
        let (config, for_app, for_connections) = (&state.config, state.clone(), state.clone());
        let server = HttpServer::new(move || apply_fn_factory(app::app(&for_app), pipeline::call))
            .workers(config.workers())
            // actix-web's limit is for each worker. It is one more than our share, so that a new
            // connection is still accepted and can then displace an idle one.
            .max_connections(config.max_connections as usize / config.workers() + 1)
            .on_connect(move |stream, data| {
                data.insert(for_connections.connections.register(stream));
                data.insert(pipeline::Queue::new(&for_connections.uploads));
            })
            .keep_alive(Duration::from_secs(config.keep_alive_seconds))
            // When a caller leaves, its handler is dropped, and that stops its search.
            .h1_allow_half_closed(false)
            // A larger answer is then not copied into the write buffer, where its memory would no
            // longer be counted by its loan from the pool.
            .h1_write_buffer_size(pool::FREE_BYTES)
            .shutdown_signal(drain(stop, state.clone()))
            .shutdown_timeout(SHUTDOWN_SECONDS)
            .listen(listener)?;
        spawn(sweep(state));
        tracing::info!(%address, version = env!("CARGO_PKG_VERSION"), "serving");
        server.run().await
    }
}

/// Resolves when the server should stop accepting connections.
async fn drain(stop: impl Future<Output = Stop>, state: Data<AppState>) {
    let stop = stop.await;
    tracing::info!("stopping");
    state.begin_draining();
    if let Stop::AfterDrain = stop {
        sleep(Duration::from_secs(state.config.drain_seconds)).await;
    }
    let end_of_grace = Instant::now() + GRACE;
    // Keep accepting while requests are under way, so that a readiness probe gets its 503 and a
    // late caller gets an answer.
    while state.metrics.under_way.get() > 0 && Instant::now() < end_of_grace {
        sleep(Duration::from_millis(10)).await;
    }
    spawn(async move {
        sleep_until(end_of_grace).await;
        state.work.cut_short();
    });
}

/// Ten times a second, closes idle connections if there are too many, and lets the rate limit
/// forget clients that have gone quiet.
async fn sweep(state: Data<AppState>) {
    loop {
        sleep(Duration::from_millis(100)).await;
        state.connections.make_room();
        state.rate_limit.as_ref().inspect(|limit| limit.prune());
    }
}
