//! HTTP itself: connections, bodies and headers. It knows nothing of routes or of work.

mod connection;
pub(crate) mod cors;
mod listener;
mod pool;
pub(crate) mod response;
mod socket;
mod upload;

pub(crate) use connection::{Connections, Handler};
pub(crate) use listener::listen;
pub(crate) use pool::{BytePool, Loan};
pub(crate) use upload::Upload;

pub(crate) type Request = hyper::Request<hyper::body::Incoming>;
pub(crate) type Response = hyper::Response<http_body_util::Full<bytes::Bytes>>;
