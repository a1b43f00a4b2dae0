//! The open connections. At its limit actix-web only stops accepting, so idle connections would
//! lock everyone out. Here the one that has been idle for longest is closed for each newcomer.

use std::any::Any;
use std::net::Shutdown;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use actix_web::rt::net::TcpStream;
use actix_web::{HttpMessage, HttpRequest};
use dashmap::DashMap;
use prometheus_client::metrics::gauge::Gauge;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use socket2::{SockRef, Socket};

/// A connection that was used more recently than this is likely to be used again at any moment.
const IDLE_ENOUGH_TO_CLOSE: Duration = Duration::from_millis(250);

pub(super) struct Connections {
    open: DashMap<u64, Arc<Connection>>,
    /// The length of `open`, kept apart because a `DashMap` must lock every shard to count.
    count: Gauge,
    most: u32,
    next_id: AtomicU64,
}

pub(super) struct Connection {
    /// A second handle on the socket that actix-web owns, to close it with. There is none if the
    /// system had no file to spare.
    socket: Option<Socket>,
    /// Since when the server has been waiting for the caller: for a request, for more of a body, or
    /// to read an answer. `None` while the caller waits for the server.
    idle_since: Mutex<Option<Instant>>,
    is_closed: AtomicBool,
}

/// Kept in actix-web's data for a connection, and so dropped when that connection ends.
pub(super) struct Registration {
    pub(super) connection: Arc<Connection>,
    id: u64,
    connections: Arc<Connections>,
}

impl Connections {
    pub(super) fn new(most: u32, count: Gauge) -> Arc<Self> {
        Arc::new(Self { open: DashMap::new(), count, most, next_id: AtomicU64::new(0) })
    }

    /// For `HttpServer::on_connect`.
    pub(super) fn register(self: &Arc<Self>, stream: &dyn Any) -> Registration {
        let stream: &TcpStream = stream.downcast_ref().expect("the server has only plain TCP");
        let connection = Arc::new(Connection {
            socket: SockRef::from(stream).try_clone().ok(),
            idle_since: Mutex::new(Some(Instant::now())),
            is_closed: AtomicBool::new(false),
        });
        let id = self.next_id.fetch_add(1, Ordering::Relaxed);
        self.open.insert(id, connection.clone());
        self.count.inc();
        self.make_room();
        Registration { connection, id, connections: self.clone() }
    }

    /// Whether more connections are open than the limit allows.
    pub(super) fn is_crowded(&self) -> bool {
        self.count.get() > self.most.into()
    }

    /// Closes idle connections until the rest are within the limit.
    pub(super) fn make_room(&self) {
        while self.is_crowded() {
            let idle = self.open.iter().filter_map(|one| Some((one.idle_since()?, *one.key())));
            let longest = idle.min().filter(|(since, _)| since.elapsed() >= IDLE_ENOUGH_TO_CLOSE);
            let Some((_, id)) = longest else { return };
            if !self.open.get(&id).is_some_and(|connection| connection.renew_if_unread()) {
                self.remove(id).inspect(|connection| connection.close());
            }
        }
    }

    fn remove(&self, id: u64) -> Option<Arc<Connection>> {
        let (_, connection) = self.open.remove(&id)?;
        self.count.dec();
        Some(connection)
    }
}

impl Connection {
    pub(super) fn of(request: &HttpRequest) -> Arc<Self> {
        request.extensions().get().cloned().expect("`pipeline::call` adds it")
    }

    /// Makes actix-web's next read or write fail, upon which it drops all that the connection holds.
    pub(super) fn close(&self) {
        self.is_closed.store(true, Ordering::Relaxed);
        let _ = self.socket.as_ref().map(|socket| socket.shutdown(Shutdown::Both));
    }

    pub(super) fn is_closed(&self) -> bool {
        self.is_closed.load(Ordering::Relaxed)
    }

    pub(super) fn set_idle_since(&self, since: Option<Instant>) {
        *self.idle_since.lock().unwrap_or_else(PoisonError::into_inner) = since;
    }

    fn idle_since(&self) -> Option<Instant> {
        *self.idle_since.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A connection also looks idle when its worker is too busy to read what the caller has sent.
    /// That is no fault of the caller's, unless it has stopped reading its own answers.
    fn renew_if_unread(&self) -> bool {
        let Some(socket) = &self.socket else { return false };
        let both = PollFlags::IN | PollFlags::OUT;
        let mut polled = [PollFd::new(socket, both)];
        let is_unread =
            poll(&mut polled, Some(&Timespec::default())).is_ok() && polled[0].revents() == both;
        if is_unread {
            let mut since = self.idle_since.lock().unwrap_or_else(PoisonError::into_inner);
            *since = since.map(|_| Instant::now());
        }
        is_unread
    }
}

impl Drop for Registration {
    fn drop(&mut self) {
        self.connections.remove(self.id);
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;
    use std::net::{TcpListener, TcpStream as Caller};

    use super::*;

    /// Whether an idle connection with no room is closed, after `prepare` has used its two ends.
    fn is_closed_after(prepare: impl FnOnce(&mut Caller, &mut Caller)) -> bool {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let mut caller = Caller::connect(listener.local_addr().unwrap()).unwrap();
        let (mut own, _) = listener.accept().unwrap();
        prepare(&mut caller, &mut own);
        own.set_nonblocking(true).unwrap();
        actix_web::rt::System::new().block_on(async {
            let (connections, stream) =
                (Connections::new(0, Gauge::default()), TcpStream::from_std(own).unwrap());
            let registration = connections.register(&stream);
            registration.connection.set_idle_since(Some(Instant::now() - IDLE_ENOUGH_TO_CLOSE));
            connections.make_room();
            registration.connection.is_closed()
        })
    }

    fn send(caller: &mut Caller, own: &mut Caller) {
        caller.write_all(b"GET").unwrap();
        own.peek(&mut [0]).unwrap();
    }

    #[test]
    fn a_caller_is_not_blamed_for_what_the_server_has_yet_to_read() {
        assert!(!is_closed_after(send));
        assert!(is_closed_after(|_, _| ()), "a silent caller");
        let never_reading = |caller: &mut Caller, own: &mut Caller| {
            send(caller, own);
            SockRef::from(&*own).set_send_buffer_size(1 << 16).unwrap();
            own.set_write_timeout(Some(Duration::from_millis(300))).unwrap();
            while own.write(&[0; 1 << 16]).is_ok() {}
        };
        assert!(is_closed_after(never_reading), "a caller that reads no answer");
    }
}
