//! Decides where and for how long an operation runs, so that a hard request cannot hold up easy
//! ones. Nothing here knows of puzzles.
//!
//! Nobody can tell beforehand how much work a request is. So each becomes a job (`job.rs`), which
//! goes through these steps until one gives a complete answer:
//!
//! 1. Its reply may be in the cache (`cache.rs`).
//! 2. If its body is small, it runs *inline*: for half a millisecond, on the HTTP worker that read
//!    it. That is enough for most.
//! 3. If an identical request is in flight, it waits for that one's answer (`in_flight.rs`).
//! 4. It gets a thread of its own, and takes turns with the other long jobs (`scheduler/`).

mod cache;
mod in_flight;
mod job;
mod scheduler;

use std::sync::Arc;
use std::time::{Duration, Instant};

use bytes::Bytes;
use pourhouse_operations::host::{Problem, Request};
use prometheus_client::metrics::counter::Counter;

use self::cache::LruCache;
use self::in_flight::InFlight;
use self::job::{Job, SharedState};
use self::scheduler::{Requirements, Scheduler};
use crate::config::Config;
use crate::metrics::Metrics;
use crate::reply::Reply;

pub(crate) struct Work {
    shared: Arc<SharedState>,
    scheduler: Arc<Scheduler>,
    in_flight: InFlight<Reply>,
    searches: Counter,
    hits: Counter,
    misses: Counter,
}

impl Work {
    pub(crate) fn new(config: &Config, metrics: &Metrics) -> Self {
        let shared = SharedState {
            cache: LruCache::new((config.cache_mib as usize) << 20, metrics),
            limits: config.limits(),
            path_prefix: config.path_prefix.clone(),
            daily_secret: config.daily_secret.clone(),
        };
        Self {
            shared: Arc::new(shared),
            scheduler: Arc::new(Scheduler::new(config, metrics)),
            in_flight: InFlight::default(),
            searches: metrics.searches.clone(),
            hits: metrics.cache_answers.get_or_create_owned(&[("result", "hit")]),
            misses: metrics.cache_answers.get_or_create_owned(&[("result", "miss")]),
        }
    }

    /// Dropping the future stops the work, unless another caller waits for the same.
    pub(crate) async fn answer(&self, request: Request, body: Bytes) -> Result<Reply, Problem> {
        let reply = self.cached_or_run(request, body).await?;
        if let Some(is_hit) = reply.is_cache_hit {
            if is_hit { &self.hits } else { &self.misses }.inc();
        }
        Ok(reply)
    }

    async fn cached_or_run(&self, request: Request, body: Bytes) -> Result<Reply, Problem> {
        // The clock starts once the body is here, so that a slow line costs a caller no search time.
        let (arrived, time_limit) = (Instant::now(), request.time_limit());
        let job = Job::new(request, body);
        if let Some(reply) = job.cached_reply(&self.shared) {
            return Ok(reply);
        }
        let best = match job.try_inline(&self.shared)? {
            Some(answer) if answer.is_complete => {
                self.searches.inc_by(u64::from(job.has_searched()));
                return Ok(answer.value);
            }
            partial => partial.map(|answer| answer.value),
        };
        // Most requests never get here, and the box keeps their futures small.
        Box::pin(self.schedule(job, best, arrived, time_limit)).await
    }

    async fn schedule(
        &self,
        job: Job,
        best: Option<Reply>,
        arrived: Instant,
        time_limit: Duration,
    ) -> Result<Reply, Problem> {
        // The time limit is part of the key. Work that began earlier with the same limit is sure to
        // end within the time of whoever joins it.
        let key: Option<(Bytes, Duration)> = job.key().map(|key| (key, time_limit));
        let requirements = Requirements {
            deadline: arrived + time_limit,
            least_bytes: job.parsing_bytes(),
            may_double: job.is_picture(),
        };
        let (scheduler, searches) = (self.scheduler.clone(), self.searches.clone());
        let shared = self.shared.clone();
        let scheduled = async move {
            searches.inc();
            let attempt = move |budget: &_, overtime: &_| job.run(&shared, budget, overtime);
            scheduler.run(requirements, best, attempt).await
        };
        match key {
            Some(key) => self.in_flight.join(key, scheduled).await,
            None => scheduled.await,
        }
    }

    /// Makes every job give the best that it has, for a server that is stopping.
    pub(crate) fn cut_short(&self) {
        self.scheduler.cut_short();
    }
}
