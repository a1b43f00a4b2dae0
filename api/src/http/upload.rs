use std::time::Duration;

use bytes::Bytes;
use http_body_util::BodyExt;
use hyper::body::{Body, Incoming};
use hyper::header::{CONTENT_ENCODING, HeaderMap};
use pourhouse_operations::host::{Problem, ProblemKind, Takes};

use super::pool::{BytePool, Loan};

/// For the whole body, so that a trickle cannot hold a connection. It is within the time allowed
/// for shutting down, so an upload under way then still gets its answer.
const TIME_ALLOWED: Duration = Duration::from_secs(6);

/// The body of a request.
pub(crate) struct Upload {
    incoming: Incoming,
    is_read: bool,
    loan: Option<Loan>,
}

impl Upload {
    pub(crate) fn new(incoming: Incoming) -> Self {
        Self { is_read: incoming.is_end_stream(), incoming, loan: None }
    }

    /// Receives the body, within its limits of size and time.
    pub(crate) async fn receive(
        &mut self,
        takes: Takes,
        headers: &HeaderMap,
        pool: &BytePool,
    ) -> Result<Bytes, Problem> {
        let coding = headers.get(CONTENT_ENCODING).map(|coding| coding.as_bytes());
        if coding.is_some_and(|coding| !coding.eq_ignore_ascii_case(b"identity")) {
            return Err(Problem::new(
                takes.malformed(),
                "Compressed bodies are not accepted. Send it as it is, without Content-Encoding.",
            ));
        }
        let most = self.incoming.size_hint().exact().unwrap_or(takes.most_bytes() as u64);
        if most > takes.most_bytes() as u64 {
            return Err(takes.too_large());
        }
        let body =
            tokio::time::timeout(TIME_ALLOWED, self.collect(takes, most as usize, pool)).await;
        let body = body.unwrap_or_else(|_| Err(too_slow()))?;
        self.is_read = true;
        Ok(body.into())
    }

    /// If not, the connection can take no other request.
    pub(crate) fn is_read(&self) -> bool {
        self.is_read
    }

    /// Resolves if the body's memory is needed for another, with the problem to answer.
    pub(crate) fn recalled(&self) -> impl Future<Output = Problem> + use<> {
        let recalled = Loan::recalled(self.loan.as_ref());
        async {
            recalled.await;
            BytePool::full()
        }
    }

    async fn collect(
        &mut self,
        takes: Takes,
        most: usize,
        pool: &BytePool,
    ) -> Result<Vec<u8>, Problem> {
        let mut body = Vec::new();
        loop {
            let frame = tokio::select! {
                biased;
                problem = self.recalled() => return Err(problem),
                frame = self.incoming.frame() => frame,
            };
            let Some(frame) = frame else { return Ok(body) };
            let frame = frame.map_err(|_| {
                Problem::new(takes.malformed(), "The body broke off. Send it again.")
            })?;
            let chunk = frame.into_data().unwrap_or_default();
            let length = body.len() + chunk.len();
            if length > most {
                return Err(takes.too_large());
            }
            if length > body.capacity() {
                // Memory is taken as bytes arrive, not as they are announced, which costs nothing.
                let capacity = length.max(2 * body.capacity()).min(most);
                self.loan = None;
                self.loan = pool.lend(capacity, most)?;
                body.reserve_exact(capacity - body.len());
            }
            body.extend_from_slice(&chunk);
        }
    }
}

fn too_slow() -> Problem {
    let seconds = TIME_ALLOWED.as_secs();
    let detail = format!("The body did not arrive within {seconds} seconds. Send it again.");
    Problem::new(ProblemKind::RequestTimeout, detail)
}
