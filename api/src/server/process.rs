//! What a server asks of its process: the log, the limit on open files, and signals.

use std::io::{self, Write};

use super::{Server, Stop, log};
use crate::config::Config;

/// Serves until a signal comes.
pub(crate) fn serve(mut config: Config) -> io::Result<()> {
    // Memory that is freed goes back to the system at once, so that limits add up.
    mimalloc::option_set(mimalloc::sys::mi_option_purge_delay, 0);
    let _flush_on_exit = log::start(config.log);
    #[cfg(unix)]
    {
        config.max_connections = connections_that_fit(&config);
    }

    actix_web::rt::System::new().block_on(async {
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

/// Raises the limit on open files, and gives the number of connections that fit within it.
///
/// The usual limit is 1,024 on Linux and 256 on macOS, and each connection takes two files. No more
/// is asked for than is needed, because macOS refuses its own "unlimited".
#[cfg(unix)]
fn connections_that_fit(config: &Config) -> u32 {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

    let (connections, other_files) = (config.max_connections, 32 + 8 * config.workers() as u64);
    let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
    let wanted = (2 * u64::from(connections) + other_files).min(maximum.unwrap_or(u64::MAX));
    if current.is_some_and(|current| current < wanted) {
        let _ = setrlimit(Resource::Nofile, Rlimit { current: Some(wanted), maximum });
    }
    // Linux stalls a process for tens of milliseconds whenever its table of files must grow. A copy
    // of a file at the last number grows the table now, once.
    let _ = rustix::io::fcntl_dupfd_cloexec(io::stderr(), wanted.min(1 << 16) as i32 - 1);
    let files = getrlimit(Resource::Nofile).current.unwrap_or(u64::MAX);
    let fit = (files.saturating_sub(other_files) / 2).clamp(1, connections.into()) as u32;
    if fit < connections {
        tracing::warn!(max_connections = fit, "the limit on open files allows no more connections");
    }
    fit
}

/// Resolves on Ctrl-C or SIGTERM. The handlers are in place as soon as this returns.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = Stop> + use<>> {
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
fn stop_signal() -> io::Result<impl Future<Output = Stop> + use<>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
        Stop::Now
    })
}
