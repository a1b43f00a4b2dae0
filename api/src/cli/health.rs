//! `pourhouse health`: a health check for an image that has no shell and no curl.

use std::io::{self, Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use crate::config::Config;

const TIMEOUT: Duration = Duration::from_secs(5);

/// Asks the server that has these settings for `/healthz`.
pub(super) fn check(config: &Config) -> io::Result<()> {
    let port = config.port().map_err(io::Error::other)?;
    let host = match config.host.trim_matches(['[', ']']) {
        "0.0.0.0" | "::" => "127.0.0.1",
        host => host,
    };
    let ask = || {
        let mut stream = TcpStream::connect((host, port))?;
        stream.set_read_timeout(Some(TIMEOUT))?;
        stream.write_all(b"GET /healthz HTTP/1.0\r\n\r\n")?;
        let mut start = [0; 12];
        stream.read_exact(&mut start)?;
        start.ends_with(b" 200").then_some(()).ok_or(io::Error::other("its answer is not 200"))
    };
    ask().map_err(|error| io::Error::other(format!("{host}:{port} is not healthy: {error}")))
}
