use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use bytes::Bytes;
use pourhouse_core::{Budget, Cache, CacheEntry};
use pourhouse_operations::host::{
    Answer, Context, Encoded, Limits, Problem, ProblemKind, Request, Takes,
};

use super::cache::LruCache;
use crate::reply::{Caching, Reply};

/// The most time that a request takes on an HTTP worker, where others wait behind it.
const TIME_AT_ONCE: Duration = Duration::from_micros(500);
/// No budget can stop the reading of a body. The worst layout of this size takes a millisecond.
const BODY_BYTES_AT_ONCE: usize = 4 << 10;
/// The most for a body that serves as a key, and for an answer that an HTTP worker may compress.
const SMALL_BYTES: usize = 16 << 10;
/// Reading the most wasteful JSON takes sixty times its size.
const BYTES_TO_READ_ONE: usize = 64;

/// What is the same for every job.
pub(super) struct Surroundings {
    pub(super) cache: LruCache,
    pub(super) limits: Limits,
    pub(super) path_prefix: String,
}

/// A request with its body. Each attempt reads the body again, so that a job that waits holds only
/// its bytes, which are counted.
pub(super) struct Job {
    request: Request,
    body: Bytes,
    /// The whole request, if it is small and its answer would suit another caller.
    key: Option<Bytes>,
    random: u64,
    /// Whether any attempt has worked out something that the cache did not hold.
    has_searched: AtomicBool,
}

impl Job {
    pub(super) fn new(request: Request, body: Bytes) -> Self {
        let key = (body.len() <= SMALL_BYTES && !request.draws_a_code()).then(|| {
            let mut key = request.key();
            key.extend_from_slice(&body);
            key.into()
        });
        Self { request, body, key, random: rand::random(), has_searched: AtomicBool::new(false) }
    }

    pub(super) fn key(&self) -> Option<Bytes> {
        self.key.clone()
    }

    pub(super) fn bytes_to_read(&self) -> usize {
        if self.is_picture() { 0 } else { self.body.len() * BYTES_TO_READ_ONE }
    }

    /// Its length says nothing of the time or the memory that it takes.
    pub(super) fn is_picture(&self) -> bool {
        self.request.operation().takes == Takes::Bytes
    }

    pub(super) fn has_searched(&self) -> bool {
        self.has_searched.load(Ordering::Relaxed)
    }

    pub(super) fn kept_reply(&self, surroundings: &Surroundings) -> Option<Reply> {
        let key = self.key.as_ref().filter(|_| self.request.operation().is_cached)?;
        Some(surroundings.cache.reply(key)?.with_cache_hit(true))
    }

    /// What a moment on this thread gives, if anything.
    pub(super) fn try_at_once(
        &self,
        surroundings: &Surroundings,
    ) -> Result<Option<Answer<Reply>>, Problem> {
        if self.body.len() > BODY_BYTES_AT_ONCE || self.is_picture() {
            return Ok(None);
        }
        let budget = Budget::default().with_bytes(Budget::LEVEL_BYTES).within(TIME_AT_ONCE);
        match self.encoded(surroundings, &budget, &budget) {
            Ok(answer) if answer.value.bytes.len() > SMALL_BYTES => Ok(None),
            Ok(answer) => Ok(Some(self.replied(answer, &surroundings.cache))),
            Err(problem) if is_unfinished(&problem) => Ok(None),
            Err(problem) => Err(problem),
        }
    }

    pub(super) fn run(
        &self,
        surroundings: &Surroundings,
        budget: &Budget,
        overtime: &Budget,
    ) -> Result<Answer<Reply>, Problem> {
        Ok(self.replied(self.encoded(surroundings, budget, overtime)?, &surroundings.cache))
    }

    fn encoded(
        &self,
        Surroundings { cache, limits, path_prefix }: &Surroundings,
        budget: &Budget,
        overtime: &Budget,
    ) -> Result<Answer<Encoded>, Problem> {
        let cache = NotingSearches { cache, has_searched: &self.has_searched };
        let (cache, limits, random) = (Some(&cache as _), *limits, self.random);
        let context =
            Context { budget, overtime, cache, workers: &(), limits, random, path_prefix };
        self.request.run(&self.body, &context)
    }

    fn replied(&self, answer: Answer<Encoded>, cache: &LruCache) -> Answer<Reply> {
        let (Encoded { media_type, bytes }, is_complete) = (answer.value, answer.is_complete);
        let is_repeatable = self.request.is_repeatable();
        let caching = if is_repeatable { Caching::Public } else { Caching::Never };
        let mut reply = Reply::new(media_type, bytes.into_boxed_slice(), caching);
        reply.policy = policy(media_type);
        if self.request.operation().is_cached && !self.request.draws_a_code() {
            let is_hit = is_complete && !is_repeatable && !self.has_searched();
            // Reading and writing cost more than most searches, so a puzzle that has come twice has
            // its reply kept too. Most come once, and their replies would only crowd the cache.
            if let Some(key) = self.key.as_ref().filter(|_| is_hit || is_repeatable) {
                cache.keep_reply(key, reply.clone());
            }
            reply.is_cache_hit = Some(is_hit);
        }
        Answer { value: reply, is_complete }
    }
}

/// Whether an attempt with more time or memory might do better.
pub(super) fn is_unfinished(problem: &Problem) -> bool {
    problem.is(ProblemKind::OutOfTime) || problem.is(ProblemKind::OutOfMemory)
}

/// A browser shows these, so it is told that they fetch nothing and run no script.
fn policy(media_type: &str) -> Option<&'static str> {
    match media_type.split(';').next() {
        Some("image/svg+xml") => Some("default-src 'none'"),
        Some("text/html") => Some(
            "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'",
        ),
        _ => None,
    }
}

/// The cache, noting when it is offered something new.
struct NotingSearches<'a> {
    cache: &'a LruCache,
    has_searched: &'a AtomicBool,
}

impl Cache for NotingSearches<'_> {
    fn get(&self, key: &[u8]) -> Option<CacheEntry> {
        self.cache.get(key)
    }

    fn put(&self, key: &[u8], entry: CacheEntry) {
        self.has_searched.store(true, Ordering::Relaxed);
        self.cache.put(key, entry);
    }
}
