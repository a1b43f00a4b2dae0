//! The extractor for a request's body. actix-web's own have no deadline, and would decompress.

use std::time::{Duration, Instant};

use actix_web::dev::Payload;
use actix_web::http::header::{CONTENT_ENCODING, ContentLength};
use actix_web::{FromRequest, HttpMessage, HttpRequest, rt};
use futures_util::future::LocalBoxFuture;
use futures_util::{FutureExt, StreamExt};
use pourhouse_operations::host::{Language, Problem, ProblemKind, Takes};
use tokio::task::yield_now;
use tokio::time::{sleep, timeout_at};
use tokio_util::sync::CancellationToken;

use super::connections::Connection;
use super::error::ApiError;
use super::pool::{BytePool, FREE_BYTES, Loan};
use super::state::AppState;

/// The slowest upload that may go on for as long as it needs: 64 kbit/s.
const BYTES_A_SECOND: u32 = 8000;
/// How far an upload may fall behind that rate. It is within the time allowed for shutting down, so
/// an upload that has stalled then still gets its answer.
const MOST_LAG: Duration = Duration::from_secs(6);

/// A body within the limits of the resource's [`Takes`].
#[derive(Default)]
pub(super) struct Body {
    pub(super) bytes: Vec<u8>,
    /// The pool's account of a large body's memory.
    loan: Option<Loan>,
    /// Cancelled when the pool takes the loan back.
    recall: Option<CancellationToken>,
}

impl FromRequest for Body {
    type Error = ApiError;
    type Future = LocalBoxFuture<'static, Result<Self, ApiError>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let (request, mut payload) = (request.clone(), payload.take());
        Box::pin(async move {
            Self::receive(&request, &mut payload).await.map_err(|problem| {
                // actix-web would read on through a dropped body in chunks, however long it is.
                // If the body is still held when the refusal is sent, it closes the connection.
                rt::spawn(sleep(Duration::from_secs(1)).map(|()| drop(payload)));
                problem.in_language(Language::of_query(request.query_string())).into()
            })
        })
    }
}

impl Body {
    /// Runs `task`, unless the pool takes this body's memory back first.
    pub(super) async fn unless_recalled<T>(
        &self,
        task: impl Future<Output = T>,
    ) -> Result<T, Problem> {
        match &self.recall {
            Some(recall) => recall.run_until_cancelled(task).await.ok_or_else(BytePool::full),
            None => Ok(task.await),
        }
    }

    async fn receive(request: &HttpRequest, payload: &mut Payload) -> Result<Self, Problem> {
        let takes: Takes = *request.app_data().expect("a resource with a POST says what it takes");
        let coding = request.headers().get(CONTENT_ENCODING);
        if coding.is_some_and(|coding| !coding.as_bytes().eq_ignore_ascii_case(b"identity")) {
            let detail =
                "Compressed bodies are not accepted. Send it as it is, without Content-Encoding.";
            return Err(Problem::new(takes.malformed(), detail));
        }
        let most = request.get_header::<ContentLength>().map_or(takes.most_bytes(), usize::from);
        if most > takes.most_bytes() {
            return Err(takes.too_large());
        }

        // actix-web hands over the bytes that came with the head only after this task has yielded.
        // Yielding first lets most requests finish without setting a timer.
        yield_now().await;
        // `kept_up_until` is how far the upload has kept up with the slowest rate. Each chunk moves
        // it on by the time that it would take at that rate, but never past the present, so a fast
        // start does not pay for a later stall.
        let (mut body, mut kept_up_until) = (Self::default(), Instant::now());
        let connection = Connection::of(request);
        loop {
            connection.set_idle_since(Some(kept_up_until));
            let next = timeout_at((kept_up_until + MOST_LAG).into(), payload.next());
            let Some(chunk) = body.unless_recalled(next).await?.map_err(|_| too_slow())? else {
                connection.set_idle_since(None);
                return Ok(body);
            };
            let broken = |_| Problem::new(takes.malformed(), "The body broke off. Send it again.");
            let chunk = chunk.map_err(broken)?;
            if body.bytes.len() + chunk.len() > most {
                return Err(takes.too_large());
            }
            body.append(&chunk, most, &AppState::of(request).uploads)?;
            let earned = Duration::from_secs(chunk.len() as u64) / BYTES_A_SECOND;
            kept_up_until = Instant::now().min(kept_up_until + earned);
            body.loan.as_ref().inspect(|loan| loan.renew(kept_up_until));
        }
    }

    /// Adds a chunk. Memory is taken as bytes arrive, and not when Content-Length announces them,
    /// because announcing a large body costs a caller nothing.
    fn append(&mut self, chunk: &[u8], most: usize, pool: &BytePool) -> Result<(), Problem> {
        let length = self.bytes.len() + chunk.len();
        if length > self.bytes.capacity() {
            let capacity = length.max(2 * self.bytes.capacity()).min(most);
            self.loan = None;
            if capacity > FREE_BYTES {
                let recall = self.recall.get_or_insert_default().clone();
                self.loan = Some(pool.lend(capacity, most, move || recall.cancel())?);
            }
            self.bytes.reserve_exact(capacity - self.bytes.len());
        }
        self.bytes.extend_from_slice(chunk);
        Ok(())
    }
}

fn too_slow() -> Problem {
    let (seconds, rate) = (MOST_LAG.as_secs(), BYTES_A_SECOND / 1000);
    let detail = format!(
        "The body paused for {seconds} seconds, or came at less than {rate} KB a second. \
         Send it again."
    );
    Problem::new(ProblemKind::RequestTimeout, detail)
}
