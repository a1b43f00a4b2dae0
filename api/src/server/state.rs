//! What the workers share.

use std::sync::Arc;

use actix_web::HttpRequest;
use actix_web::web::Data;
use tokio_util::sync::CancellationToken;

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
    /// Set once the server has been asked to stop.
    pub(super) draining: CancellationToken,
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
            draining: CancellationToken::new(),
            metrics,
            config,
        }
    }

    pub(super) fn of(request: &HttpRequest) -> &Data<Self> {
        request.app_data().expect("the app has its state")
    }
}
