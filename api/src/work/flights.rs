use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use bytes::Bytes;
use futures_util::FutureExt;
use futures_util::future::{BoxFuture, WeakShared};
use pourhouse_operations::host::Problem;

/// A request and its time limit.
type Key = (Bytes, Duration);
type Flight<T> = WeakShared<BoxFuture<'static, Result<T, Problem>>>;

/// Work under way, so that identical requests run once.
///
/// The callers own the work between them and this table only points to it. When the last caller
/// goes, the work is dropped, which cancels its search.
pub(super) struct Flights<T>(Arc<Mutex<HashMap<Key, Flight<T>>>>);

impl<T> Default for Flights<T> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

impl<T: Clone + Send + Sync + 'static> Flights<T> {
    /// The result of the work under way for `key`, or else of `work`.
    pub(super) async fn join(
        &self,
        key: Key,
        work: impl Future<Output = Result<T, Problem>> + Send + 'static,
    ) -> Result<T, Problem> {
        let flight = {
            let mut flights = self.lock();
            flights.get(&key).and_then(Flight::upgrade).unwrap_or_else(|| {
                let removal = RemoveOnDrop { table: Self(self.0.clone()), key: key.clone() };
                let own = work.inspect(move |_| drop(removal)).boxed().shared();
                flights.extend(own.downgrade().map(|pointer| (key, pointer)));
                own
            })
        };
        flight.await
    }
}

impl<T> Flights<T> {
    fn lock(&self) -> MutexGuard<'_, HashMap<Key, Flight<T>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Takes a flight off the table when it ends or is dropped. If a new one has taken its place in
/// that instant, that one goes instead, and is only shared less.
struct RemoveOnDrop<T> {
    table: Flights<T>,
    key: Key,
}

impl<T> Drop for RemoveOnDrop<T> {
    fn drop(&mut self) {
        self.table.lock().remove(&self.key);
    }
}

#[cfg(test)]
mod tests {
    use futures_util::future::pending;

    use super::*;

    fn key() -> Key {
        (Bytes::from_static(b"request"), Duration::ZERO)
    }

    #[test]
    fn a_later_caller_gets_the_result_even_if_the_first_has_gone() {
        let flights = Flights::default();
        let (finish, finished) = tokio::sync::oneshot::channel();
        let mut first = Box::pin(flights.join(key(), async { Ok(finished.await.unwrap()) }));
        let mut second = Box::pin(flights.join(key(), async { Ok("second") }));
        assert!((&mut first).now_or_never().is_none() && (&mut second).now_or_never().is_none());
        drop(first);
        finish.send("first").unwrap();
        assert_eq!(second.now_or_never().unwrap().unwrap(), "first");
        assert!(flights.lock().is_empty());
    }

    #[test]
    fn work_that_nobody_waits_for_is_dropped() {
        let flights = Flights::<()>::default();
        assert!(flights.join(key(), pending()).now_or_never().is_none());
        assert!(flights.lock().is_empty());
    }
}
