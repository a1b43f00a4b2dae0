//! The server's one cache, for both the core library's proved results and finished replies.

use std::sync::{Mutex, MutexGuard, PoisonError};

use pourhouse_core::{Cache, CacheEntry};
use prometheus_client::metrics::gauge::Gauge;

use crate::metrics::Metrics;
use crate::reply::Reply;

/// What an entry costs besides its contents: its list node, its slot in the hash table with room to
/// grow, and the allocator's rounding.
const ENTRY_OVERHEAD: usize = 320;

/// A cache that is bounded in bytes, and evicts the least recently used entry first.
///
/// Keys are stored in full, never as hashes, so two requests cannot be confused. A puzzle's key
/// starts with a letter and a reply's with `/`, so the two sorts cannot collide.
pub(super) struct LruCache {
    entries: Mutex<Entries>,
    most_bytes: usize,
    bytes_gauge: Gauge,
    entries_gauge: Gauge,
}

struct Entries {
    by_age: lru::LruCache<Box<[u8]>, Entry>,
    bytes: usize,
}

#[derive(Clone)]
enum Entry {
    Proved(CacheEntry),
    Reply(Box<Reply>),
}

impl Entry {
    fn bytes(&self, key: &[u8]) -> usize {
        let contents = match self {
            Self::Proved(entry) => entry.bytes(),
            Self::Reply(reply) => size_of::<Reply>() + reply.bytes(),
        };
        ENTRY_OVERHEAD + key.len() + contents
    }
}

impl LruCache {
    pub(super) fn new(most_bytes: usize, metrics: &Metrics) -> Self {
        Self {
            entries: Mutex::new(Entries { by_age: lru::LruCache::unbounded(), bytes: 0 }),
            most_bytes,
            bytes_gauge: metrics.cache_bytes.clone(),
            entries_gauge: metrics.cache_entries.clone(),
        }
    }

    pub(super) fn reply(&self, key: impl AsRef<[u8]>) -> Option<Reply> {
        match self.lock().by_age.get(key.as_ref())? {
            Entry::Reply(reply) => Some(Reply::clone(reply)),
            Entry::Proved(_) => None,
        }
    }

    pub(super) fn put_reply(&self, key: impl AsRef<[u8]>, reply: Reply) {
        self.insert(key.as_ref(), Entry::Reply(Box::new(reply)));
    }

    fn insert(&self, key: &[u8], entry: Entry) {
        let bytes = entry.bytes(key);
        // One entry must not push out a good part of all the others.
        if bytes > self.most_bytes / 8 {
            return;
        }
        let mut entries = self.lock();
        let replaced = entries.by_age.put(key.into(), entry);
        entries.bytes = entries.bytes + bytes - replaced.map_or(0, |old| old.bytes(key));
        while entries.bytes > self.most_bytes
            && let Some((key, oldest)) = entries.by_age.pop_lru()
        {
            entries.bytes -= oldest.bytes(&key);
        }
        self.bytes_gauge.set(entries.bytes as i64);
        self.entries_gauge.set(entries.by_age.len() as i64);
    }

    fn lock(&self) -> MutexGuard<'_, Entries> {
        self.entries.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Cache for LruCache {
    fn get(&self, key: &[u8]) -> Option<CacheEntry> {
        match self.lock().by_age.get(key)? {
            Entry::Proved(entry) => Some(entry.clone()),
            Entry::Reply(_) => None,
        }
    }

    fn put(&self, key: &[u8], entry: CacheEntry) {
        self.insert(key, Entry::Proved(entry));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::reply::Caching;

    fn filler(bytes: usize) -> Reply {
        Reply::new("text/plain", vec![0; bytes], Caching::Never)
    }

    #[test]
    fn the_entry_unused_for_longest_goes_first() {
        let each = Entry::Reply(Box::new(filler(100))).bytes(b"/0");
        let cache = LruCache::new(8 * each, &Metrics::new());
        (0..8).for_each(|key| cache.put_reply(format!("/{key}"), filler(100)));
        assert!(cache.reply("/0").is_some());
        cache.put_reply("/8", filler(100));
        let kept: Vec<_> = (0..9).filter(|key| cache.reply(format!("/{key}")).is_some()).collect();
        assert_eq!(kept, [0, 2, 3, 4, 5, 6, 7, 8]);
    }

    #[test]
    fn bytes_stay_counted_and_bounded() {
        let cache = LruCache::new(20_000, &Metrics::new());
        for step in 0..1000 {
            cache.put_reply(format!("/{}", step % 37), filler(step * 7 % 3000));
            let entries = cache.lock();
            let held: usize = entries.by_age.iter().map(|(key, entry)| entry.bytes(key)).sum();
            assert!(held == entries.bytes && held <= 20_000, "{held} at step {step}");
        }
    }
}
