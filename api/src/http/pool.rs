use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use pourhouse_operations::host::Problem;
use tokio_util::sync::CancellationToken;

/// Bodies up to this size take nothing from a pool: the limit on connections bounds them.
const SMALL: usize = 8 << 10;
/// After this long, a loan may be recalled even for a larger body.
const STALE: Duration = Duration::from_secs(1);

/// Bounds the memory held by large bodies on their way in or out.
///
/// When it is full, the bodies that have held the most for the longest give way. Otherwise a few
/// callers who stall could keep everyone else out.
#[derive(Clone)]
pub(crate) struct BytePool {
    most_bytes: usize,
    entries: Arc<Mutex<Vec<Entry>>>,
}

struct Entry {
    bytes: usize,
    since: Instant,
    recall: Arc<CancellationToken>,
}

/// Bytes taken from a pool, which go back when this is dropped.
pub(crate) struct Loan {
    pool: BytePool,
    recall: Arc<CancellationToken>,
}

impl BytePool {
    pub(crate) fn new(most_bytes: usize) -> Self {
        Self { most_bytes, entries: Arc::default() }
    }

    /// Lends `bytes`, unless they are few. `whole` is the size of the body that they are part of.
    pub(crate) fn lend(&self, bytes: usize, whole: usize) -> Result<Option<Loan>, Problem> {
        if bytes <= SMALL {
            return Ok(None);
        }
        let (mut entries, now) = (self.lock(), Instant::now());
        let held: usize = entries.iter().map(|entry| entry.bytes).sum();
        let mut lacking = (held + bytes).saturating_sub(self.most_bytes);
        if lacking > 0 {
            let gives_way = |entry: &Entry| entry.bytes > whole || now - entry.since > STALE;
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
                costliest.recall.cancel();
                lacking = lacking.saturating_sub(costliest.bytes);
            }
        }
        let recall = Arc::<CancellationToken>::default();
        entries.push(Entry { bytes, since: now, recall: recall.clone() });
        Ok(Some(Loan { pool: self.clone(), recall }))
    }

    pub(crate) fn full() -> Problem {
        Problem::overloaded("Too many large bodies are in transit.")
    }

    fn lock(&self) -> MutexGuard<'_, Vec<Entry>> {
        self.entries.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Loan {
    /// Resolves when the bytes have been lent to another. The holder must then drop its body.
    pub(crate) fn recalled(loan: Option<&Self>) -> impl Future<Output = ()> + use<> {
        let recall = loan.map(|loan| loan.recall.clone());
        async move {
            match recall {
                Some(recall) => recall.cancelled().await,
                None => std::future::pending().await,
            }
        }
    }
}

impl Drop for Loan {
    fn drop(&mut self) {
        self.pool.lock().retain(|entry| !Arc::ptr_eq(&entry.recall, &self.recall));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_pool_recalls_one_large_loan_for_a_small_body_and_none_for_its_equal() {
        let pool = BytePool::new(200_000);
        let lend = |bytes| pool.lend(bytes, bytes).map(Option::unwrap);
        let large = [lend(100_000).unwrap(), lend(100_000).unwrap()];
        let recalled = || large.iter().filter(|loan| loan.recall.is_cancelled()).count();
        assert!(lend(100_000).is_err() && recalled() == 0);
        let small = [lend(50_000).unwrap(), lend(50_000).unwrap()];
        assert_eq!(recalled(), 1);
        drop((large, small));
        assert!(pool.lock().is_empty());
    }
}
