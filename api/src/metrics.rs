//! The Prometheus metrics that `/metrics` reports.

use prometheus_client::encoding::EncodeLabelSet;
use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::{Metric, Registry};

type ByRoute = Family<[(&'static str, String); 1], Histogram, fn() -> Histogram>;

/// Labels come from fixed lists, never from the request, so callers cannot add series.
#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
struct Answered {
    route: String,
    status: u16,
}

type Label = [(&'static str, &'static str); 1];

pub(crate) struct Metrics {
    registry: Registry,
    requests: Family<Answered, Counter>,
    latency: ByRoute,
    pub(crate) connections: Gauge,
    pub(crate) under_way: Gauge,
    pub(crate) cache_answers: Family<Label, Counter>,
    pub(crate) cache_bytes: Gauge,
    pub(crate) cache_entries: Gauge,
    pub(crate) searches: Counter,
    pub(crate) gave_up: Counter,
    pub(crate) queued: Gauge,
    pub(crate) running: Gauge,
}

fn latency_histogram() -> Histogram {
    Histogram::new([1e-4, 2.5e-4, 1e-3, 2.5e-3, 0.01, 0.025, 0.1, 0.25, 1.0, 2.5, 10.0])
}

fn add<M: Metric + Clone>(registry: &mut Registry, name: &str, help: &str, metric: M) -> M {
    registry.register(name, help, metric.clone());
    metric
}

impl Metrics {
    pub(crate) fn new() -> Self {
        let mut registry = Registry::with_prefix("pourhouse");
        let all = &mut registry;
        let latency = Family::new_with_constructor(latency_histogram as fn() -> Histogram);
        Self {
            requests: add(all, "requests", "Requests answered", Family::default()),
            latency: add(all, "request_duration_seconds", "Time from arrival to answer", latency),
            connections: add(all, "connections", "Connections open", Gauge::default()),
            under_way: add(all, "requests_under_way", "Unanswered /v1 requests", Gauge::default()),
            cache_answers: add(all, "cache_answers", "Answers by hit or miss", Family::default()),
            cache_bytes: add(all, "cache_bytes", "Memory that the cache holds", Gauge::default()),
            cache_entries: add(all, "cache_entries", "Entries in the cache", Gauge::default()),
            searches: add(
                all,
                "searches",
                "Searches begun; callers may share one",
                Counter::default(),
            ),
            gave_up: add(
                all,
                "searches_gave_up",
                "Searches that ended unproved",
                Counter::default(),
            ),
            queued: add(all, "queue_depth", "Jobs that wait or are paused", Gauge::default()),
            running: add(all, "searches_running", "Jobs that have a core", Gauge::default()),
            registry,
        }
    }

    /// The counter and the histogram for the answers of a route that have this status.
    pub(crate) fn series(&self, route: &str, status: u16) -> (Counter, Histogram) {
        let count = self.requests.get_or_create_owned(&Answered { route: route.into(), status });
        (count, self.latency.get_or_create_owned(&[("route", route.into())]))
    }

    /// The OpenMetrics text format.
    pub(crate) fn text(&self) -> Result<String, std::fmt::Error> {
        let mut text = String::new();
        encode(&mut text, &self.registry)?;
        Ok(text)
    }
}

/// A guard that adds one to a gauge for as long as it lives.
pub(crate) struct Counted(Gauge);

impl Counted {
    pub(crate) fn on(gauge: &Gauge) -> Self {
        gauge.inc();
        Self(gauge.clone())
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        self.0.dec();
    }
}
