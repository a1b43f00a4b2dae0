//! One request as a unit of work: running its operation, and caching the reply.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use bytes::Bytes;
use pourhouse_core::{Budget, Cache, CacheEntry, Secret};
use pourhouse_operations::host::{
    Answer, Context, Encoded, Limits, Problem, ProblemKind, Request, Seal, SystemCalendar, Takes,
};

use super::cache::LruCache;
use crate::reply::{Caching, Reply};

/// The most time that a request takes on an HTTP worker, where others wait behind it.
const INLINE_TIME: Duration = Duration::from_micros(500);
/// The largest body that is run inline. Parsing cannot be interrupted, and the worst layout of this
/// size takes a millisecond.
const INLINE_BODY_BYTES: usize = 4 << 10;
/// The largest body that may be part of a key, and the largest answer that is compressed inline.
const SMALL_BYTES: usize = 16 << 10;
/// The memory to allow for parsing each byte of a body. The most wasteful JSON takes about sixty.
const PARSING_FACTOR: usize = 64;

/// What all jobs share.
pub(super) struct SharedState {
    pub(super) cache: LruCache,
    pub(super) limits: Limits,
    pub(super) path_prefix: String,
    pub(super) daily_secret: Option<Secret>,
}

/// A request with its body. A job may be attempted several times, with more time or memory. Each
/// attempt parses the body anew, so that a waiting job holds only the raw bytes, which the server's
/// pool accounts for.
pub(super) struct Job {
    request: Request,
    body: Bytes,
    /// The whole request as bytes, by which it is cached and joined. `None` if it is large, or if
    /// it is given a random code, so that its answer would not suit another caller.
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

    /// The memory that the job is known to need before it starts.
    pub(super) fn parsing_bytes(&self) -> usize {
        if self.is_picture() { 0 } else { self.body.len() * PARSING_FACTOR }
    }

    /// Whether the body is a picture, whose length says nothing of the time or the memory it takes.
    pub(super) fn is_picture(&self) -> bool {
        self.request.operation().takes == Takes::Bytes
    }

    pub(super) fn has_searched(&self) -> bool {
        self.has_searched.load(Ordering::Relaxed)
    }

    pub(super) fn cached_reply(&self, shared: &SharedState) -> Option<Reply> {
        let key = self.key.as_ref().filter(|_| self.request.operation().is_cached)?;
        Some(shared.cache.reply(key)?.with_cache_hit(true))
    }

    /// Attempts the job briefly on this thread. `None` if it must go to the scheduler with nothing
    /// to show; an incomplete answer is kept in case the scheduler does no better.
    pub(super) fn try_inline(
        &self,
        shared: &SharedState,
    ) -> Result<Option<Answer<Reply>>, Problem> {
        if self.body.len() > INLINE_BODY_BYTES || self.is_picture() || self.request.is_for_a_card()
        {
            return Ok(None);
        }
        let budget = Budget::default().with_bytes(Budget::LEVEL_BYTES).within(INLINE_TIME);
        match self.run_operation(shared, &budget, &budget) {
            Ok(answer) if answer.value.bytes.len() > SMALL_BYTES => Ok(None),
            Ok(answer) => Ok(Some(self.make_reply(answer, &shared.cache))),
            Err(problem) if is_unfinished(&problem) => Ok(None),
            Err(problem) => Err(problem),
        }
    }

    pub(super) fn run(
        &self,
        shared: &SharedState,
        budget: &Budget,
        overtime: &Budget,
    ) -> Result<Answer<Reply>, Problem> {
        Ok(self.make_reply(self.run_operation(shared, budget, overtime)?, &shared.cache))
    }

    fn run_operation(
        &self,
        SharedState { cache, limits, path_prefix, daily_secret }: &SharedState,
        budget: &Budget,
        overtime: &Budget,
    ) -> Result<Answer<Encoded>, Problem> {
        let cache = ObservedCache { cache, has_searched: &self.has_searched };
        let (cache, limits, random) = (Some(&cache as _), *limits, self.random);
        let seal = daily_secret.as_ref().map(|secret| Seal { secret, calendar: &SystemCalendar });
        let language = self.request.language();
        let context = Context {
            budget,
            overtime,
            cache,
            workers: &(),
            language,
            limits,
            random,
            path_prefix,
            seal,
        };
        self.request.run(&self.body, &context)
    }

    /// Turns an answer into a reply, and caches that if it is likely to be asked for again.
    fn make_reply(&self, answer: Answer<Encoded>, cache: &LruCache) -> Answer<Reply> {
        let (Encoded { media_type, bytes }, is_complete) = (answer.value, answer.is_complete);
        let is_repeatable = self.request.is_repeatable();
        let caching = if is_repeatable { Caching::Public } else { Caching::Never };
        let mut reply = Reply::new(media_type, bytes.into_boxed_slice(), caching);
        if self.request.operation().is_cached && !self.request.draws_a_code() {
            let is_hit = is_complete && !is_repeatable && !self.has_searched();
            // Parsing and encoding cost more than most searches, so when a puzzle comes a second
            // time its whole reply is cached too. Most puzzles come only once, and their replies
            // would only crowd the cache.
            if let Some(key) = self.key.as_ref().filter(|_| is_hit || is_repeatable) {
                cache.put_reply(key, reply.clone());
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

/// The cache as an operation sees it. An operation stores only what it has just worked out, so a
/// `put` shows that the answer was not wholly a cache hit.
struct ObservedCache<'a> {
    cache: &'a LruCache,
    has_searched: &'a AtomicBool,
}

impl Cache for ObservedCache<'_> {
    fn get(&self, key: &[u8]) -> Option<CacheEntry> {
        self.cache.get(key)
    }

    fn put(&self, key: &[u8], entry: CacheEntry) {
        self.has_searched.store(true, Ordering::Relaxed);
        self.cache.put(key, entry);
    }
}
