//! Bounds the memory held by pipelined requests.
//!
//! actix-web parses every request that it has read, and queues those whose turn has not come. One
//! read can hold thousands, which then take tens of megabytes, and no setting limits them. So the
//! queue borrows from the pool for uploads, and a connection that gets no loan is closed.

use std::cell::RefCell;
use std::future::poll_fn;
use std::pin::pin;
use std::rc::Rc;

use actix_http::Request;
use actix_web::body::{BodySize, MessageBody};
use actix_web::dev::{Extensions, Service, ServiceResponse};
use actix_web::web::Data;
use actix_web::{Error, HttpMessage};

use super::connections::Registration;
use super::error::ApiError;
use super::pool::{BytePool, FREE_BYTES, Loan};
use super::state::AppState;

/// What a queued request takes once it is parsed, most of it for a table of headers.
const PARSED_BYTES: usize = 8 << 10;
/// actix-web reads this much at a time, and parses another read while fewer than `READS` requests
/// are queued. Each request keeps the bytes of its read alive.
const READ_BYTES: usize = 128 << 10;
const READS: usize = 16;

/// The length of a connection's queue, and its loan. It is kept in the data for that connection.
#[derive(Default)]
pub(super) struct Queue(RefCell<(usize, Option<Loan>)>);

/// Passes a request to the app. This stands outside the app, since only there can the queue be
/// counted: each queued request holds a reference to the data for its connection.
pub(super) fn call<S, B>(
    mut request: Request,
    app: &S,
    state: Data<AppState>,
) -> impl Future<Output = Result<ServiceResponse<B>, Error>> + use<S, B>
where
    S: Service<Request, Response = ServiceResponse<B>, Error = Error>,
    B: MessageBody,
{
    let data = request.take_conn_data().expect("`on_connect` gives each connection data");
    request.extensions_mut().insert(registration(&data).connection.clone());
    let response = app.call(request);
    async move {
        let mut response = pin!(async {
            let response = response.await?;
            // A large answer may wait long for its reader, so what has come behind it is counted
            // first.
            let size = response.response().body().size();
            if matches!(size, BodySize::Sized(bytes) if bytes > FREE_BYTES as u64) {
                tokio::task::yield_now().await;
            }
            Ok(response)
        });
        // actix-web polls this again whenever it has queued more.
        poll_fn(|context| match borrow_for_queue(&data, &state.uploads) {
            Ok(()) => response.as_mut().poll(context),
            Err(error) => Err(error.into()).into(),
        })
        .await
    }
}

fn borrow_for_queue(data: &Rc<Extensions>, pool: &BytePool) -> Result<(), ApiError> {
    let connection = &registration(data).connection;
    let (length, loan) = &mut *data.get::<Queue>().expect("`on_connect` adds it").0.borrow_mut();
    // The connection itself holds one reference, and the current request another.
    let queued = Rc::strong_count(data).saturating_sub(2);
    if queued != *length {
        (*length, *loan) = (queued, None);
        if queued > 0 && !connection.is_closed() {
            let bytes = queued * PARSED_BYTES + queued.min(READS) * READ_BYTES;
            let holder = connection.clone();
            *loan = pool.lend(bytes, bytes, move || holder.close()).ok();
            if loan.is_none() {
                connection.close();
            }
        }
    }
    // Nobody sees this refusal, but trying to send it makes actix-web drop the connection at once.
    if connection.is_closed() { Err(BytePool::full().into()) } else { Ok(()) }
}

fn registration(data: &Extensions) -> &Registration {
    data.get().expect("`on_connect` adds it")
}
