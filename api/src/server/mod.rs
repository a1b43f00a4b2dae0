//! The server's life: taking the port, answering, and stopping without losing a request.

mod log;
mod process;
mod rate_limit;
mod routes;
mod service;

use std::io;
use std::net::{SocketAddr, TcpListener};
use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, sleep, sleep_until, timeout_at};

pub(crate) use self::process::serve;
use self::service::Service;
use crate::config::Config;
use crate::http::{Connections, listen};

/// How long work may go on after the drain, before it is cut short.
const GRACE: Duration = Duration::from_secs(3);
/// How long after the drain connections are dropped regardless. With the usual drain, this is
/// within the ten seconds after which containers are killed.
const LAST_CHANCE: Duration = Duration::from_secs(8);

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
    service: Arc<Service>,
}

impl Server {
    /// Takes the port, and builds the tables that would otherwise hold up the first requests.
    pub fn bind(config: Config) -> io::Result<Self> {
        let port = config.port().map_err(io::Error::other)?;
        let listener = listen(&config.host, port).map_err(|error| {
            let host = &config.host;
            io::Error::other(format!(
                "cannot listen on {host}:{port}: {error}. Try another --host or --port."
            ))
        })?;
        std::thread::scope(|scope| {
            for build in pourhouse_operations::host::warm_up() {
                scope.spawn(build);
            }
            routes::router();
        });
        let (address, service) = (listener.local_addr()?, Arc::new(Service::new(config)));
        Ok(Self { listener, address, service })
    }

    /// Where it listens.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Serves until `stop` resolves, and then until every request under way has its answer.
    pub fn run_until(self, stop: impl Future<Output = Stop>) -> io::Result<()> {
        runtime(&self.service.config)?.block_on(self.run(stop))
    }

    async fn run(self, stop: impl Future<Output = Stop>) -> io::Result<()> {
        let Service { config, metrics, work, draining, .. } = &*self.service;
        let keep_alive = Duration::from_secs(config.keep_alive_seconds);
        let connections =
            Connections::new(config.max_connections, keep_alive, metrics.connections.clone());
        let listener = tokio::net::TcpListener::from_std(self.listener)?;
        let accepting = tokio::spawn(connections.clone().accept(listener, self.service.clone()));
        tracing::info!(address = %self.address, version = env!("CARGO_PKG_VERSION"), "serving");

        let stop = stop.await;
        tracing::info!("stopping");
        draining.cancel();
        if let Stop::AfterDrain = stop {
            sleep(Duration::from_secs(config.drain_seconds)).await;
        }
        let drained = Instant::now();
        // For as long as there is work to finish, a probe gets its 503 and a latecomer an answer.
        while metrics.under_way.get() > 0 && drained.elapsed() < GRACE {
            sleep(Duration::from_millis(10)).await;
        }
        accepting.abort();
        let cut_short = async {
            sleep_until(drained + GRACE).await;
            work.cut_short();
            std::future::pending().await
        };
        tokio::select! {
            _ = timeout_at(drained + LAST_CHANCE, connections.close()) => Ok(()),
            never = cut_short => never,
        }
    }
}

fn runtime(config: &Config) -> io::Result<tokio::runtime::Runtime> {
    let mut builder = tokio::runtime::Builder::new_multi_thread();
    builder.worker_threads(config.workers()).thread_name("http").enable_all().build()
}
