//! Everything that the server answers to: the operations, its own probes, and the built-in files.

use std::sync::LazyLock;

use pourhouse_operations::host::{
    Description, Operation, ProblemKind, Router, document, operations,
};
use serde::Serialize;
use utoipa::ToSchema;

use crate::reply::Reply;
use crate::site;

pub(super) enum Target {
    Operation(&'static Operation),
    Health,
    Readiness,
    Metrics,
    File(Reply),
    Embed,
    /// To this relative address.
    Redirect(&'static str),
}

/// A sign of life.
#[derive(Serialize, ToSchema)]
pub(super) struct Health {
    /// Always `ok`.
    pub(super) status: &'static str,
}

pub(super) fn router() -> &'static Router<Target> {
    static ROUTER: LazyLock<Router<Target>> = LazyLock::new(|| {
        let (descriptions, targets): (Vec<_>, Vec<_>) = probes().into_iter().unzip();
        let files = site::files(&document(&descriptions));
        let files = files.into_iter().map(|(path, reply)| (path, Target::File(reply)));
        let own = descriptions.into_iter().map(|probe| probe.path).zip(targets).chain(files);
        let own = own.chain([
            ("/docs/".into(), Target::Redirect("../docs")),
            ("/embed".into(), Target::Embed),
            ("/embed/".into(), Target::Redirect("../embed")),
        ]);
        let operations =
            operations().iter().map(|one| (one.method(), one.path.clone(), Target::Operation(one)));
        Router::new(operations.chain(own.map(|(path, target)| ("GET", path, target))))
    });
    &ROUTER
}

fn probes() -> [(Description, Target); 3] {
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
    [(health, Target::Health), (readiness, Target::Readiness), (metrics, Target::Metrics)]
}
