//! Bounds the memory held by pipelined requests.
//!
//! actix-web parses every request that it has read, and queues those whose turn has not come. One
//! read can hold thousands, which then take tens of megabytes, and no setting limits them. So the
//! queue borrows from the pool for uploads, and a connection that gets no loan is closed.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::pin;
use std::rc::Rc;
use std::sync::Arc;
use std::task::Poll;

use actix_http::Request;
use actix_web::body::{BodySize, MessageBody};
use actix_web::dev::{Extensions, Service, ServiceResponse};
use actix_web::{Error, HttpMessage};

use super::connections::{Connection, Registration};
use super::error::ApiError;
use super::pool::{BytePool, FREE_BYTES, Loan};

/// The memory that a queued request takes once it is parsed, most of it for its map of headers.
const PARSED_BYTES: usize = 8 << 10;
/// actix-web reads this much at a time, and parses another read while fewer than `READS` requests
/// are queued. Each request keeps the bytes of its read alive.
const READ_BYTES: usize = 128 << 10;
const READS: usize = 16;

/// A connection's queue. It is kept in the data for that connection.
pub(super) struct Queue {
    pool: BytePool,
    length: Cell<usize>,
    loan: Cell<Option<Loan>>,
}

impl Queue {
    pub(super) fn new(pool: &BytePool) -> Self {
        Self { pool: pool.clone(), length: Cell::new(0), loan: Cell::new(None) }
    }

    fn resize(&self, length: usize, connection: &Arc<Connection>) {
        if self.length.replace(length) == length {
            return;
        }
        self.loan.set(None);
        if length > 0 && !connection.is_closed() {
            let bytes = length * PARSED_BYTES + length.min(READS) * READ_BYTES;
            let holder = connection.clone();
            let loan = self.pool.lend(bytes, bytes, move || holder.close());
            self.loan.set(loan.inspect_err(|_| connection.close()).ok());
        }
    }
}

/// Passes a request to the app. This stands outside the app, since only there can the queue be
/// counted: each queued request holds a reference to the data for its connection.
pub(super) fn call<S, B>(
    mut request: Request,
    app: &S,
) -> impl Future<Output = Result<ServiceResponse<B>, Error>> + use<S, B>
where
    S: Service<Request, Response = ServiceResponse<B>, Error = Error>,
    B: MessageBody,
{
    let data = request.take_conn_data().expect("`on_connect` gives each connection data");
    request.extensions_mut().insert(part::<Registration>(&data).connection.clone());
    let response = app.call(request);
    async move {
        let mut response = pin!(async {
            let response = response.await?;
            // Sending a large answer may take long, and this future is not polled meanwhile. So
            // yield once, to count the requests that have been queued behind it.
            let size = response.response().body().size();
            if matches!(size, BodySize::Sized(bytes) if bytes > FREE_BYTES as u64) {
                tokio::task::yield_now().await;
            }
            Ok(response)
        });
        let (queue, connection) = (part::<Queue>(&data), &part::<Registration>(&data).connection);
        // actix-web polls this again whenever it has queued more.
        poll_fn(|context| {
            // The connection itself holds one reference, and this request another.
            queue.resize(Rc::strong_count(&data).saturating_sub(2), connection);
            if connection.is_closed() {
                // Nobody sees this, but trying to send it makes actix-web drop the queue at once.
                return Poll::Ready(Err(ApiError::from(BytePool::full()).into()));
            }
            response.as_mut().poll(context)
        })
        .await
    }
}

fn part<T: 'static>(data: &Extensions) -> &T {
    data.get().expect("`on_connect` adds it")
}
