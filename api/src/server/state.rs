//! What the workers share.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use actix_web::HttpRequest;
use actix_web::web::Data;

use super::connections::Connections;
use super::pool::BytePool;
use super::rate_limit::RateLimit;
use crate::config::Config;
use crate::metrics::Metrics;
use crate::site::Embed;
use crate::work::Work;

pub(super) struct AppState {
    pub(super) config: Config,
    pub(super) metrics: Metrics,
    pub(super) work: Work,
    pub(super) connections: Arc<Connections>,
    /// For large bodies and pipelined requests.
    pub(super) uploads: BytePool,
    /// For large answers.
    pub(super) downloads: BytePool,
    pub(super) rate_limit: Option<RateLimit>,
    pub(super) embed: Embed,
    is_draining: AtomicBool,
}

impl AppState {
    pub(super) fn new(config: Config) -> Self {
        let (metrics, proxies) = (Metrics::new(), &config.trusted_proxies);
        Self {
            work: Work::new(&config, &metrics),
            connections: Connections::new(config.max_connections, metrics.connections.clone()),
            uploads: BytePool::new(16 << 20),
            downloads: BytePool::new(16 << 20),
            rate_limit: config.rate_limit.map(|limit| RateLimit::new(limit, proxies)),
            embed: Embed::new(&config.frame_ancestors),
            is_draining: AtomicBool::new(false),
            metrics,
            config,
        }
    }

    pub(super) fn of(request: &HttpRequest) -> &Data<Self> {
        request.app_data().expect("the app has its state")
    }

    pub(super) fn begin_draining(&self) {
        self.is_draining.store(true, Ordering::Relaxed);
    }

    /// Whether the server has been asked to stop.
    pub(super) fn is_draining(&self) -> bool {
        self.is_draining.load(Ordering::Relaxed)
    }
}
