//! Where and for how long an operation runs, and how its answer is shared and remembered. Nothing
//! here knows of puzzles.
//!
//! Nobody can tell beforehand how much work a request is. So a small one gets half a millisecond
//! on the HTTP worker that read it, which is enough for most. The rest go to the [`Scheduler`].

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
use self::job::{Job, Surroundings};
use self::scheduler::{Scheduler, Terms};
use crate::config::Config;
use crate::metrics::Metrics;
use crate::reply::Reply;

pub(crate) struct Work {
    surroundings: Arc<Surroundings>,
    scheduler: Arc<Scheduler>,
    in_flight: InFlight<Reply>,
    searches: Counter,
    hits: Counter,
    misses: Counter,
}

impl Work {
    pub(crate) fn new(config: &Config, metrics: &Metrics) -> Self {
        let surroundings = Surroundings {
            cache: LruCache::new((config.cache_mib as usize) << 20, metrics),
            limits: config.limits(),
            path_prefix: config.path_prefix.clone(),
        };
        Self {
            surroundings: Arc::new(surroundings),
            scheduler: Arc::new(Scheduler::new(config, metrics)),
            in_flight: InFlight::default(),
            searches: metrics.searches.clone(),
            hits: metrics.cache_answers.get_or_create_owned(&[("result", "hit")]),
            misses: metrics.cache_answers.get_or_create_owned(&[("result", "miss")]),
        }
    }

    /// Dropping the future stops the work, unless another caller waits for the same.
    pub(crate) async fn answer(&self, request: Request, body: Bytes) -> Result<Reply, Problem> {
        let reply = self.recall_or_run(request, body).await?;
        if let Some(is_hit) = reply.is_cache_hit {
            if is_hit { &self.hits } else { &self.misses }.inc();
        }
        Ok(reply)
    }

    async fn recall_or_run(&self, request: Request, body: Bytes) -> Result<Reply, Problem> {
        // The clock starts once the body is here, so that a slow line costs a caller no search time.
        let (arrived, time_limit) = (Instant::now(), request.time_limit());
        let job = Job::new(request, body);
        if let Some(reply) = job.kept_reply(&self.surroundings) {
            return Ok(reply);
        }
        let best = match job.try_at_once(&self.surroundings)? {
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
        // With the same limit, work that began earlier ends in time for whoever joins it.
        let key: Option<(Bytes, Duration)> = job.key().map(|key| (key, time_limit));
        let terms = Terms {
            deadline: arrived + time_limit,
            least_bytes: job.bytes_to_read(),
            may_double: job.is_picture(),
        };
        let (scheduler, searches) = (self.scheduler.clone(), self.searches.clone());
        let surroundings = self.surroundings.clone();
        let scheduled = async move {
            searches.inc();
            let attempt = move |budget: &_, overtime: &_| job.run(&surroundings, budget, overtime);
            scheduler.run(terms, best, attempt).await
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
