//! Bounds the memory held by large bodies on their way in or out.
//!
//! Whoever holds such a body takes a *loan* of that many bytes from a pool. The pool only keeps
//! count, and allocates nothing. It may *recall* a loan, which makes the holder drop the body and
//! fail its request.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use pourhouse_operations::host::Problem;

/// A body of up to this size needs no loan: the limit on connections bounds such bodies.
pub(super) const FREE_BYTES: usize = 8 << 10;
/// A loan that has not been renewed for this long may be recalled even for a larger body.
const STALE: Duration = Duration::from_secs(1);

/// When the pool is full, the loans that have held the most for the longest are recalled. Otherwise
/// a few callers who stall could keep everyone else out.
#[derive(Clone)]
pub(super) struct BytePool {
    most_bytes: usize,
    entries: Arc<Mutex<Vec<Entry>>>,
}

type Recall = Arc<dyn Fn() + Send + Sync>;

struct Entry {
    bytes: usize,
    since: Instant,
    recall: Recall,
}

/// Bytes taken from a pool, which go back when this is dropped.
pub(super) struct Loan {
    pool: BytePool,
    /// Its address tells this loan's entry from the others.
    recall: Recall,
}

impl BytePool {
    pub(super) fn new(most_bytes: usize) -> Self {
        Self { most_bytes, entries: Arc::default() }
    }

    /// Lends `bytes`, for a body that will grow to `final_bytes`. If the pool needs them back, it
    /// calls `recall`, which must make the holder let go of them.
    ///
    /// To make room, it may recall loans that are larger than `final_bytes` or [`STALE`]. If those
    /// would not free enough, it recalls none and refuses.
    pub(super) fn lend(
        &self,
        bytes: usize,
        final_bytes: usize,
        recall: impl Fn() + Send + Sync + 'static,
    ) -> Result<Loan, Problem> {
        let (mut entries, now) = (self.lock(), Instant::now());
        let held: usize = entries.iter().map(|entry| entry.bytes).sum();
        let mut lacking = (held + bytes).saturating_sub(self.most_bytes);
        if lacking > 0 {
            let gives_way = |entry: &Entry| entry.bytes > final_bytes || now - entry.since > STALE;
            let spare: usize =
                entries.iter().filter(|entry| gives_way(entry)).map(|entry| entry.bytes).sum();
            if spare < lacking {
                return Err(Self::full());
            }
            let cost = |entry: &Entry| (now - entry.since).as_micros() * entry.bytes as u128;
            entries.sort_by_key(|entry| (gives_way(entry), cost(entry)));
            while lacking > 0
                && let Some(costliest) = entries.pop()
            {
                (costliest.recall)();
                lacking = lacking.saturating_sub(costliest.bytes);
            }
        }
        let recall: Recall = Arc::new(recall);
        entries.push(Entry { bytes, since: now, recall: recall.clone() });
        Ok(Loan { pool: self.clone(), recall })
    }

    pub(super) fn full() -> Problem {
        Problem::overloaded("Too many large bodies are in transit.")
    }

    fn lock(&self) -> MutexGuard<'_, Vec<Entry>> {
        self.entries.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Loan {
    /// Counts the loan's age from `since`, for a holder that is making progress.
    pub(super) fn renew(&self, since: Instant) {
        if let Some(entry) = self.pool.lock().iter_mut().find(|entry| self.owns(entry)) {
            entry.since = since;
        }
    }

    fn owns(&self, entry: &Entry) -> bool {
        Arc::ptr_eq(&entry.recall, &self.recall)
    }
}

impl Drop for Loan {
    fn drop(&mut self) {
        self.pool.lock().retain(|entry| !self.owns(entry));
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::channel;

    use super::*;

    #[test]
    fn a_full_pool_recalls_a_larger_or_a_stale_loan_and_no_other() {
        let (pool, (sender, recalled)) = (BytePool::new(200), channel());
        let lend = |name, bytes| {
            let sender = sender.clone();
            pool.lend(bytes, bytes, move || sender.send(name).unwrap())
        };
        let large = [lend("first", 100).unwrap(), lend("second", 100).unwrap()];
        assert!(lend("equal", 100).is_err());
        large[1].renew(Instant::now() - 2 * STALE);
        let equal = lend("equal", 100).unwrap();
        let small = [lend("small", 50).unwrap(), lend("small", 50).unwrap()];
        assert_eq!(recalled.try_iter().collect::<Vec<_>>(), ["second", "first"]);
        drop((large, equal, small));
        assert!(pool.lock().is_empty());
    }
}
