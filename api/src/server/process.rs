//! What a server asks of its process: the log, the limit on open files, and signals.

use std::io::{self, Write};

use super::{Server, Stop, log, runtime};
use crate::config::Config;

/// Serves until a signal comes.
pub(crate) fn serve(config: Config) -> io::Result<()> {
    // Memory that is freed goes back to the system at once, so that limits add up.
    mimalloc::option_set(mimalloc::sys::mi_option_purge_delay, 0);
    let _flush_on_exit = log::start(config.log);
    #[cfg(unix)]
    allow_files(config.max_connections);

    runtime(&config)?.block_on(async {
        let stop = stop_signal()?;
        let server = Server::bind(config)?;
        let address = server.address();
        // A closed standard output is no reason not to serve.
        let _ = writeln!(
            io::stdout(),
            "Pourhouse is open at http://{address}\nThe API's docs are at http://{address}/docs"
        );
        server.run(stop).await
    })
}

/// The usual limit on open files, 1,024 on Linux and 256 on macOS, is below what the connections
/// need. No more than that is asked for, because macOS refuses its own "unlimited". If this fails,
/// connections wait a little sooner.
#[cfg(unix)]
fn allow_files(connections: u32) {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

    let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
    let wanted = (u64::from(connections) + 64).min(maximum.unwrap_or(u64::MAX));
    if current.is_some_and(|current| current < wanted) {
        let _ = setrlimit(Resource::Nofile, Rlimit { current: Some(wanted), maximum });
    }
}

/// Resolves on Ctrl-C or SIGTERM. The handlers are in place as soon as this returns.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = Stop>> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => Stop::Now,
            _ = terminate.recv() => Stop::AfterDrain,
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = Stop>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
        Stop::Now
    })
}
