//! Accepts connections, bounds their number, and ends each one that waits too long.

use std::convert::Infallible;
use std::future::poll_fn;
use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::Poll;
use std::time::Duration;

use http_body_util::BodyExt;
use hyper::header::CONNECTION;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::TokioIo;
use pourhouse_operations::host::{Problem, ProblemKind};
use prometheus_client::metrics::gauge::Gauge;
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{Notify, OwnedSemaphorePermit, Semaphore};
use tokio::time::{Instant, sleep, sleep_until, timeout, timeout_at};
use tokio_util::sync::CancellationToken;

use super::socket::{MAX_HEAD_BYTES, Phase, Socket, Tracker};
use super::{Loan, Request, Response, response};
use crate::metrics::Counted;

const TIME_FOR_HEAD: Duration = Duration::from_secs(5);
/// For a whole answer, so that a slow reader cannot keep its memory.
const TIME_TO_READ: Duration = Duration::from_secs(20);
/// A connection that was used more recently than this is likely to be used again at any moment.
const IDLE_ENOUGH_TO_CLOSE: Duration = Duration::from_secs(1);
/// How long unread input is thrown away before closing, so that its sender gets to see the answer.
const LINGER: Duration = Duration::from_secs(1);

/// What answers the requests.
pub(crate) trait Handler: Send + Sync + 'static {
    /// The response, and the loan to hold until it has been sent.
    fn respond(
        &self,
        request: Request,
        peer: IpAddr,
    ) -> impl Future<Output = (Response, Option<Loan>)> + Send;

    /// The response to something that never became a request.
    fn refuse(&self, problem: Problem) -> Response;
}

pub(crate) struct Connections {
    places: Arc<Semaphore>,
    most: u32,
    keep_alive: Duration,
    open: Gauge,
    /// Whether a new connection is waiting for a place.
    is_crowded: AtomicBool,
    /// Wakes the connection that has been idle for longest.
    place_wanted: Notify,
    closing: CancellationToken,
}

impl Connections {
    pub(crate) fn new(most: u32, keep_alive: Duration, open: Gauge) -> Arc<Self> {
        Arc::new(Self {
            places: Arc::new(Semaphore::new(most as usize)),
            most,
            keep_alive,
            open,
            is_crowded: AtomicBool::new(false),
            place_wanted: Notify::new(),
            closing: CancellationToken::new(),
        })
    }

    /// Serves new connections until this future is dropped.
    pub(crate) async fn accept(
        self: Arc<Self>,
        listener: TcpListener,
        handler: Arc<impl Handler>,
    ) -> Infallible {
        loop {
            let Ok((stream, peer)) = listener.accept().await else {
                // Most likely there are too many open files, which others will soon close.
                sleep(Duration::from_millis(20)).await;
                continue;
            };
            let held = (self.place().await, Counted::on(&self.open));
            let (connections, handler) = (self.clone(), handler.clone());
            tokio::spawn(async move {
                connections.serve(stream, peer.ip(), &*handler).await;
                drop(held);
            });
        }
    }

    /// Closes the idle connections, and waits for the others to end.
    pub(crate) async fn close(&self) {
        self.closing.cancel();
        drop(self.places.acquire_many(self.most).await);
    }

    async fn place(&self) -> Option<OwnedSemaphorePermit> {
        if let Ok(place) = self.places.clone().try_acquire_owned() {
            return Some(place);
        }
        self.is_crowded.store(true, Ordering::SeqCst);
        self.place_wanted.notify_one();
        let place = self.places.clone().acquire_owned().await.ok();
        self.is_crowded.store(false, Ordering::SeqCst);
        place
    }

    async fn serve(&self, mut stream: TcpStream, peer: IpAddr, handler: &impl Handler) {
        let _ = stream.set_nodelay(true);
        let Some(last_word) = self.converse(&mut stream, peer, handler).await else { return };
        let goodbye = async {
            if let Some(problem) = last_word {
                stream.write_all(&as_bytes(handler.refuse(problem)).await).await?;
            }
            stream.shutdown().await?;
            tokio::io::copy(&mut stream, &mut tokio::io::sink()).await
        };
        let _ = timeout(LINGER, goodbye).await;
    }

    /// Answers requests. Gives `None` if the connection is to be dropped at once, and otherwise
    /// the problem, if any, to send before it is closed.
    async fn converse(
        &self,
        stream: &mut TcpStream,
        peer: IpAddr,
        handler: &impl Handler,
    ) -> Option<Option<Problem>> {
        let tracker = &Tracker::new();
        let service = service_fn(|request| {
            tracker.enter(Phase::Answer, None);
            async move {
                let (mut response, loan) = handler.respond(request, peer).await;
                // Busy connections take turns too, or they would starve those that wait.
                if self.is_crowded.load(Ordering::SeqCst) {
                    response::set(&mut response, CONNECTION, "close");
                }
                tracker.enter(Phase::Reader, loan);
                Ok::<_, Infallible>(response)
            }
        });
        let socket = TokioIo::new(Socket { stream, tracker });
        let connection =
            http1::Builder::new().max_buf_size(MAX_HEAD_BYTES).serve_connection(socket, service);
        let mut connection = pin!(connection);
        loop {
            let (phase, since, recalled) = {
                let progress = tracker.progress();
                (progress.phase, progress.since, Loan::recalled(progress.loan.as_ref()))
            };
            let has_moved_on = || {
                let progress = tracker.progress();
                (progress.phase, progress.since) != (phase, since)
            };
            let step = poll_fn(|context| match connection.as_mut().poll(context) {
                Poll::Pending if has_moved_on() => Poll::Ready(None),
                polled => polled.map(Some),
            });
            tokio::select! {
                biased;
                ended = step => match ended {
                    None => {}
                    Some(Ok(())) => return Some(None),
                    Some(Err(error)) => {
                        return tracker.progress().is_head_refused.then(|| Some(faulty_head(&error)));
                    }
                },
                problem = self.patience(phase, since) => return problem.map(Some),
                () = recalled => return None,
            }
        }
    }

    /// Resolves when a phase has lasted too long, with the problem to send if there is one.
    async fn patience(&self, phase: Phase, since: Instant) -> Option<Problem> {
        match phase {
            Phase::FirstRequest => {
                timeout_at(since + TIME_FOR_HEAD, self.place_needed(since)).await.err()?;
            }
            Phase::NextRequest => {
                let _ = timeout_at(since + self.keep_alive, self.place_needed(since)).await;
                return None;
            }
            Phase::RestOfHead => sleep_until(since + TIME_FOR_HEAD).await,
            // The upload and the work have limits of their own.
            Phase::Answer => std::future::pending().await,
            Phase::Reader => {
                sleep_until(since + TIME_TO_READ).await;
                return None;
            }
        }
        let seconds = TIME_FOR_HEAD.as_secs();
        let detail =
            format!("The headers did not arrive within {seconds} seconds. Send them again.");
        Some(Problem::new(ProblemKind::RequestTimeout, detail))
    }

    /// Resolves when an idle connection should make way: for a new one, or because we are stopping.
    async fn place_needed(&self, idle_since: Instant) {
        sleep_until(idle_since + IDLE_ENOUGH_TO_CLOSE).await;
        let wanted = async {
            self.place_wanted.notified().await;
            // The newcomer may have found a place since it asked.
            while !self.is_crowded.load(Ordering::SeqCst) {
                self.place_wanted.notified().await;
            }
        };
        self.closing.run_until_cancelled(wanted).await;
    }
}

fn faulty_head(error: &hyper::Error) -> Problem {
    if error.is_parse_too_large() {
        let detail = "The address and the headers are over the limit of 16 KiB or 100 headers. \
                      Send less.";
        return Problem::new(ProblemKind::HeadTooLarge, detail);
    }
    let detail = format!(
        "The request is not valid HTTP/1.1: {error}. In an address, percent-encode spaces and \
         other special characters as UTF-8."
    );
    Problem::new(ProblemKind::MalformedRequest, detail)
}

/// A last response, written out without hyper, which has given the connection up.
async fn as_bytes(response: Response) -> Vec<u8> {
    let (head, body) = response.into_parts();
    let Ok(body) = body.collect().await.map(|body| body.to_bytes());
    let (status, length) = (head.status, body.len());
    let mut bytes =
        format!("HTTP/1.1 {status}\r\nconnection: close\r\ncontent-length: {length}\r\n")
            .into_bytes();
    for (name, value) in &head.headers {
        bytes.extend([name.as_ref(), b": ".as_slice(), value.as_bytes(), b"\r\n"].concat());
    }
    [&bytes[..], b"\r\n", &body].concat()
}
