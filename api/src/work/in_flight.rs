//! The requests in flight, so that identical ones run once.

use std::sync::Arc;
use std::time::Duration;

use bytes::Bytes;
use dashmap::{DashMap, Entry};
use futures_util::FutureExt;
use futures_util::future::{BoxFuture, WeakShared};
use pourhouse_operations::host::Problem;

/// A request and its time limit.
type Key = (Bytes, Duration);
type Requests<T> = DashMap<Key, WeakShared<BoxFuture<'static, Result<T, Problem>>>>;

/// The callers own a request's work between them, and this map has only a weak reference to it. So
/// when the last caller goes, the work is dropped, which cancels its search.
pub(super) struct InFlight<T>(Arc<Requests<T>>);

impl<T> Default for InFlight<T> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

impl<T: Clone + Send + Sync + 'static> InFlight<T> {
    /// The result of the work under way for `key`, or else of `work`.
    pub(super) async fn join(
        &self,
        key: Key,
        work: impl Future<Output = Result<T, Problem>> + Send + 'static,
    ) -> Result<T, Problem> {
        let shared = {
            let entry = self.0.entry(key.clone());
            if let Entry::Occupied(entry) = &entry
                && let Some(under_way) = entry.get().upgrade()
            {
                under_way
            } else {
                let removal = RemoveOnDrop { requests: self.0.clone(), key };
                let own = work.inspect(move |_| drop(removal)).boxed().shared();
                entry.insert(own.downgrade().expect("it has not been polled"));
                own
            }
        };
        shared.await
    }
}

/// Removes a request from the map when its work ends or is dropped. An identical request may have
/// replaced it in that instant, and is then removed instead. That does no harm: it still runs, and
/// only cannot be joined.
struct RemoveOnDrop<T> {
    requests: Arc<Requests<T>>,
    key: Key,
}

impl<T> Drop for RemoveOnDrop<T> {
    fn drop(&mut self) {
        self.requests.remove(&self.key);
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
        let in_flight = InFlight::default();
        let (finish, finished) = tokio::sync::oneshot::channel();
        let mut first = Box::pin(in_flight.join(key(), async { Ok(finished.await.unwrap()) }));
        let mut second = Box::pin(in_flight.join(key(), async { Ok("second") }));
        assert!((&mut first).now_or_never().is_none() && (&mut second).now_or_never().is_none());
        drop(first);
        finish.send("first").unwrap();
        assert_eq!(second.now_or_never().unwrap().unwrap(), "first");
        assert!(in_flight.0.is_empty());
    }

    #[test]
    fn work_that_nobody_waits_for_is_dropped() {
        let in_flight = InFlight::<()>::default();
        assert!(in_flight.join(key(), pending()).now_or_never().is_none());
        assert!(in_flight.0.is_empty());
    }
}
