//! The program's log: JSON lines on standard error, holding nothing of a caller's puzzle.

use std::io::{self, BufWriter, Stderr, Write};
use std::time::Duration;

use tracing::level_filters::LevelFilter;
use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

/// Starts the log. Dropping the result writes the last lines.
pub(super) fn start(level: LevelFilter) -> WorkerGuard {
    // If whatever reads the log falls behind, lines are dropped rather than requests held up.
    let (writer, guard) = NonBlockingBuilder::default()
        .buffered_lines_limit(8192)
        .finish(Batched(BufWriter::new(io::stderr())));
    // Other libraries may quote a request.
    let targets = Targets::new().with_targets([("pourhouse", level), ("request", level)]);
    let lines = tracing_subscriber::fmt().json().flatten_event(true).with_writer(writer);
    lines.finish().with(targets).init();
    // So may the message of a panic.
    std::panic::set_hook(Box::new(|panic| {
        tracing::error!(at = panic.location().map(ToString::to_string), "panic");
    }));
    guard
}

/// Makes the log's thread rest after each batch of lines. Otherwise the workers would wake it for
/// nearly every line, which costs more than writing the line.
struct Batched(BufWriter<Stderr>);

impl Write for Batched {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush().inspect(|()| std::thread::sleep(Duration::from_millis(5)))
    }
}
