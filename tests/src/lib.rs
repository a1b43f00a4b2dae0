//! Starts the real server on a free loopback port, and talks HTTP/1.1 to it.
//!
//! The client is a few lines over a socket, so that tests can also send what no library would.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use clap::Parser;
use pourhouse::{Config, Server, Stop};
use serde_json::Value;
use tokio::sync::oneshot;

/// A drawn screenshot of `ABCA/BCAB/CABC/-/-`.
pub const SCREENSHOT: &[u8] = include_bytes!("../../reader/tests/pictures/plain.png");

/// Text as a parameter's value.
pub fn escaped(text: &str) -> String {
    percent_encoding::utf8_percent_encode(text, percent_encoding::NON_ALPHANUMERIC).to_string()
}

/// Runs the examples on the page for Rust programmers.
#[cfg(doctest)]
#[doc = include_str!("../../docs/rust.md")]
struct RustPage;

/// A running server, which stops when this is dropped.
pub struct Api {
    address: SocketAddr,
    stop: Option<oneshot::Sender<Stop>>,
    thread: Option<JoinHandle<()>>,
}

/// A response.
#[derive(Debug)]
pub struct Response {
    /// The HTTP status.
    pub status: u16,
    /// The body as it was sent.
    pub body: Vec<u8>,
    head: String,
}

impl Api {
    /// Starts a server with default settings.
    pub fn start() -> Self {
        Self::with_flags(&[])
    }

    /// Starts a server with these command-line flags.
    pub fn with_flags(flags: &[&str]) -> Self {
        let own = ["pourhouse", "--host=127.0.0.1", "--port=0"];
        let server = Server::bind(Config::parse_from(own.iter().chain(flags))).unwrap();
        let (address, (stop, stopped)) = (server.address(), oneshot::channel());
        let thread = std::thread::spawn(|| {
            server.run_until(async { stopped.await.unwrap_or(Stop::Now) }).unwrap();
        });
        Self { address, stop: Some(stop), thread: Some(thread) }
    }

    /// Asks the server to stop, as a signal would.
    pub fn ask_to_stop(&mut self) {
        self.stop.take();
    }

    /// Sends these bytes on a new connection, and leaves it open.
    pub fn open(&self, bytes: &[u8]) -> TcpStream {
        let mut stream = TcpStream::connect(self.address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        stream.write_all(bytes).unwrap();
        stream
    }

    /// Sends a request without waiting for its response. `line` is the method and the path.
    pub fn begin(&self, line: &str, headers: &[&str], body: &[u8]) -> TcpStream {
        let headers: String = headers.iter().map(|header| format!("{header}\r\n")).collect();
        let length = body.len();
        let head = format!(
            "{line} HTTP/1.1\r\nHost: test\r\nConnection: close\r\nContent-Length: {length}\r\n{headers}\r\n"
        );
        self.open(&[head.as_bytes(), body].concat())
    }

    /// Sends a request. `line` is the method and the path.
    pub fn send(&self, line: &str, headers: &[&str], body: &[u8]) -> Response {
        Response::read(self.begin(line, headers, body))
    }

    /// Sends a GET.
    pub fn get(&self, path: &str) -> Response {
        self.send(&format!("GET {path}"), &[], b"")
    }

    /// Sends a POST.
    pub fn post(&self, path: &str, body: &Value) -> Response {
        self.send(&format!("POST {path}"), &[], body.to_string().as_bytes())
    }

    /// The value of a metric, written with its labels, or 0 if it has not been counted yet.
    pub fn metric(&self, series: &str) -> f64 {
        let text = self.get("/metrics").text();
        let prefix = format!("pourhouse_{series} ");
        text.lines()
            .find_map(|line| line.strip_prefix(&prefix))
            .map_or(0.0, |value| value.parse().unwrap())
    }

    /// Waits for a metric to reach a value, and fails if that takes far too long.
    pub fn await_metric(&self, series: &str, value: f64) {
        let deadline = Instant::now() + Duration::from_secs(20);
        while self.metric(series) != value {
            assert!(Instant::now() < deadline, "{series} is {}, not {value}", self.metric(series));
            std::thread::sleep(Duration::from_millis(5));
        }
    }
}

impl Drop for Api {
    fn drop(&mut self) {
        self.ask_to_stop();
        // After a failure, connections may still be open, and waiting for them helps nobody.
        if let Some(thread) = self.thread.take().filter(|_| !std::thread::panicking()) {
            thread.join().unwrap();
        }
    }
}

impl Response {
    /// Reads until the server closes the connection.
    pub fn read(mut stream: TcpStream) -> Self {
        let mut bytes = Vec::new();
        // A server that refuses an upload may reset the connection after its answer.
        let ended = stream.read_to_end(&mut bytes);
        let end = bytes.windows(4).position(|window| window == b"\r\n\r\n");
        let end = end.unwrap_or_else(|| panic!("no response: {ended:?}"));
        let head = String::from_utf8(bytes[..end].to_vec()).unwrap();
        Self { status: head[9..12].parse().unwrap(), body: bytes[end + 4..].to_vec(), head }
    }

    /// Each header's name and value.
    pub fn headers(&self) -> impl Iterator<Item = (&str, &str)> {
        self.head.lines().filter_map(|line| line.split_once(": "))
    }

    /// A header's value.
    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers().find(|(found, _)| found.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }

    /// The body as text.
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.body).into()
    }

    /// The JSON of a response that must be a 200.
    #[track_caller]
    pub fn ok(&self) -> Value {
        assert_eq!(self.status, 200, "{}", self.text());
        serde_json::from_slice(&self.body).unwrap()
    }

    /// The `detail` of a response that must be a problem with this code and field.
    #[track_caller]
    pub fn problem(&self, code: &str, field: Option<&str>) -> String {
        assert_eq!(
            self.header("content-type"),
            Some("application/problem+json"),
            "{:.500}",
            self.text()
        );
        let problem: Value = serde_json::from_slice(&self.body).unwrap();
        assert_eq!(
            (problem["code"].as_str(), problem["field"].as_str()),
            (Some(code), field),
            "{problem}"
        );
        assert_eq!(problem["status"], self.status);
        problem["detail"].as_str().unwrap().into()
    }
}
