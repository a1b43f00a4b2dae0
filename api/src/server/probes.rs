//! The routes for operators: health, readiness and metrics.

use std::sync::LazyLock;

use actix_web::web::Data;
use pourhouse_operations::host::{Description, Problem, ProblemKind};
use serde::Serialize;
use utoipa::ToSchema;

use super::error::ApiError;
use super::state::AppState;
use crate::reply::{Caching, Reply};

/// A sign of life.
#[derive(Serialize, ToSchema)]
struct Health {
    /// Always `ok`.
    status: &'static str,
}

pub(super) async fn health() -> Reply {
    let body = serde_json::to_string(&Health { status: "ok" }).unwrap_or_default();
    Reply::new("application/json", body + "\n", Caching::Never)
}

pub(super) async fn readiness(state: Data<AppState>) -> Result<Reply, ApiError> {
    if state.is_draining() {
        return Err(Problem::overloaded("This instance is stopping.").into());
    }
    Ok(health().await)
}

pub(super) async fn metrics(state: Data<AppState>) -> Result<Reply, ApiError> {
    let text = state.metrics.text().map_err(|_| Problem::internal("the metrics are not text"))?;
    let media_type = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    Ok(Reply::new(media_type, text, Caching::Never))
}

/// What the OpenAPI document says of them.
pub(super) static DESCRIPTIONS: LazyLock<[Description; 3]> = LazyLock::new(|| {
    let health = Description::new("/healthz", "getHealth", "Operations")
        .summary("Check that the process is alive")
        .details("Answers 200 for as long as the process serves at all.")
        .answers::<Health>();
    let readiness = Description::new("/readyz", "getReadiness", "Operations")
        .summary("Check that the service takes requests")
        .details(
            "Answers 503 once the service has been asked to stop. A full queue leaves it ready, \
             since easy requests are still answered.",
        )
        .answers::<Health>()
        .fails_with(&[ProblemKind::Overloaded]);
    let metrics = Description::new("/metrics", "getMetrics", "Operations")
        .summary("Read Prometheus metrics")
        .details("Requests and latency by route, the queue, the cache and searches that gave up.")
        .answers_text("application/openmetrics-text", "The metrics.");
    [health, readiness, metrics]
});
