//! The path of every request, from its arrival to its line in the log.

use std::net::IpAddr;
use std::panic::AssertUnwindSafe;
use std::time::Instant;

use futures_util::FutureExt;
use hyper::body::Body;
use hyper::header::{self, HeaderMap, HeaderName, HeaderValue};
use hyper::http::request::Parts;
use pourhouse_operations::host::{self, Operation, Problem, ProblemKind, Route, Takes};
use tokio_util::sync::CancellationToken;

use super::rate_limit::RateLimit;
use super::routes::{Health, Target, router};
use crate::config::Config;
use crate::http::{BytePool, Handler, Loan, Request, Response, Upload, cors, response};
use crate::metrics::{Answered, Counted, Metrics};
use crate::reply::{Caching, Reply};
use crate::site::Embed;
use crate::work::Work;

const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");
const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

/// Everything that requests share.
pub(super) struct Service {
    pub(super) config: Config,
    pub(super) metrics: Metrics,
    pub(super) work: Work,
    /// Set once the server has been asked to stop.
    pub(super) draining: CancellationToken,
    embed: Embed,
    uploads: BytePool,
    downloads: BytePool,
    rate_limit: Option<RateLimit>,
}

/// One request on its way to an answer.
struct Exchange {
    head: Parts,
    upload: Upload,
    peer: IpAddr,
    arrived: Instant,
    route: Option<&'static Route<Target>>,
    /// For the body of its response.
    loan: Option<Loan>,
}

impl Service {
    pub(super) fn new(config: Config) -> Self {
        let metrics = Metrics::new();
        Self {
            work: Work::new(&config, &metrics),
            draining: CancellationToken::new(),
            embed: Embed::new(&config.frame_ancestors),
            uploads: BytePool::new(16 << 20),
            downloads: BytePool::new(16 << 20),
            rate_limit: config
                .rate_limit
                .map(|limit| RateLimit::new(limit, &config.trusted_proxies)),
            metrics,
            config,
        }
    }

    async fn answer(&self, exchange: &mut Exchange) -> Result<Response, Problem> {
        let path = exchange.head.uri.path();
        let prefix = &self.config.path_prefix;
        if path == prefix {
            return Ok(response::redirect(&format!("{prefix}/")));
        }
        // A proxy may take the prefix off, or leave it on. One that takes it off and hides the
        // metrics must not be got round by a path that has it twice.
        let found = router().find(path).or_else(|problem| {
            let rest = path.strip_prefix(prefix).and_then(|rest| router().find(rest).ok());
            rest.filter(|(route, _)| route.pattern != "/metrics").ok_or(problem)
        });
        exchange.route = found.as_ref().ok().map(|(route, _)| *route);
        if let Some(response) = cors::preflight(&exchange.head) {
            return Ok(response);
        }
        let (route, path_value) = found?;
        let reply = match route.target(exchange.head.method.as_str())? {
            Target::Operation(operation) => {
                return self.operate(operation, &path_value, exchange).await;
            }
            Target::Readiness if self.draining.is_cancelled() => {
                return Err(Problem::overloaded("This instance is stopping."));
            }
            Target::Health | Target::Readiness => {
                let body = serde_json::to_string(&Health { status: "ok" }).unwrap_or_default();
                Reply::new("application/json", body + "\n", Caching::Never)
            }
            Target::Metrics => {
                let text = self.metrics.text();
                let text = text.map_err(|_| Problem::internal("metrics could not be written"))?;
                Reply::new(OPEN_METRICS, text, Caching::Never)
            }
            // All readers share one copy, so it needs no loan.
            Target::File(reply) => {
                return Ok(response::of_reply(reply.clone(), &exchange.head.headers));
            }
            Target::Embed => {
                let request = &exchange.head.headers;
                let mut response = response::of_reply(self.embed.reply.clone(), request);
                let policy = self.embed.policy(request);
                response.headers_mut().insert(header::CONTENT_SECURITY_POLICY, policy);
                return Ok(response);
            }
            Target::Redirect(address) => return Ok(response::redirect(address)),
        };
        self.send(reply, exchange)
    }

    async fn operate(
        &self,
        operation: &'static Operation,
        path_value: &str,
        exchange: &mut Exchange,
    ) -> Result<Response, Problem> {
        let Exchange { head, upload, peer, arrived, .. } = exchange;
        let _under_way = Counted::on(&self.metrics.under_way);
        let limit = self.rate_limit.as_ref();
        if let Some((problem, seconds)) =
            limit.and_then(|limit| limit.refusal(*peer, &head.headers))
        {
            let mut response = self.problem(problem);
            response.headers_mut().insert(header::RETRY_AFTER, seconds.into());
            return Ok(response);
        }
        let query = head.uri.query().unwrap_or_default();
        let request = host::Request::new(operation, path_value, query, self.config.limits())?;
        let body = match operation.takes {
            Takes::Nothing => Default::default(),
            takes => upload.receive(takes, &head.headers, &self.uploads).await?,
        };
        let reply = tokio::select! {
            biased;
            reply = self.work.answer(request, body, *arrived) => reply?,
            problem = upload.recalled() => return Err(problem),
        };
        if let Some(is_hit) = reply.is_cache_hit {
            let result = if is_hit { "hit" } else { "miss" };
            self.metrics.cache_answers.get_or_create(&[("result", result)]).inc();
        }
        self.send(reply, exchange)
    }

    fn send(&self, reply: Reply, exchange: &mut Exchange) -> Result<Response, Problem> {
        let response = response::of_reply(reply, &exchange.head.headers);
        let bytes = response.body().size_hint().lower() as usize;
        exchange.loan = self.downloads.lend(bytes, bytes)?;
        Ok(response)
    }

    fn problem(&self, problem: Problem) -> Response {
        if let Some(cause) = problem.cause() {
            tracing::error!(cause, "internal error");
        }
        response::of_problem(&problem.under(&self.config.path_prefix))
    }

    fn add_common_headers(&self, request: &HeaderMap, response: &mut Response) {
        cors::allow(request, &self.config.cors_origins, response.headers_mut());
        response::set(response, header::X_CONTENT_TYPE_OPTIONS, "nosniff");
    }

    fn record(&self, exchange: &Exchange, id: &HeaderValue, status: u16) {
        // The pattern stands for the path, so that nothing a caller wrote reaches a metric or the log.
        let route = exchange.route.map_or("unmatched", |route| &route.pattern);
        let elapsed = exchange.arrived.elapsed();
        self.metrics.requests.get_or_create(&Answered { route, status }).inc();
        self.metrics.latency.get_or_create(&[("route", route)]).observe(elapsed.as_secs_f64());
        let micros = elapsed.as_micros() as u64;
        tracing::info!(target: "request", request_id = id.to_str().ok(), route, status, micros);
    }
}

impl Handler for Service {
    async fn respond(&self, request: Request, peer: IpAddr) -> (Response, Option<Loan>) {
        let (head, body) = request.into_parts();
        let (upload, arrived) = (Upload::new(body), Instant::now());
        let mut exchange = Exchange { head, upload, peer, arrived, route: None, loan: None };
        let answer = AssertUnwindSafe(self.answer(&mut exchange)).catch_unwind().await;
        let answer = answer.unwrap_or_else(|_| Err(Problem::internal("a handler panicked")));
        let mut response = answer.unwrap_or_else(|problem| {
            let allowed = exchange.route.filter(|_| problem.is(ProblemKind::MethodNotAllowed));
            let mut response = self.problem(problem);
            if let Some(route) = allowed {
                response::set(&mut response, header::ALLOW, route.methods());
            }
            response
        });
        if !exchange.upload.is_read() || self.draining.is_cancelled() {
            response::set(&mut response, header::CONNECTION, "close");
        }
        self.add_common_headers(&exchange.head.headers, &mut response);
        let id = request_id(&exchange.head.headers);
        self.record(&exchange, &id, response.status().as_u16());
        response.headers_mut().insert(REQUEST_ID, id);
        (response, exchange.loan)
    }

    fn refuse(&self, problem: Problem) -> Response {
        let mut response = self.problem(problem);
        self.add_common_headers(&HeaderMap::new(), &mut response);
        response
    }
}

/// The caller's own id if it is short and plain, so that a request can be followed through a proxy.
fn request_id(headers: &HeaderMap) -> HeaderValue {
    let is_plain = |id: &&HeaderValue| {
        let plain = |byte: &u8| byte.is_ascii_alphanumeric() || b"-_.".contains(byte);
        (1..=64).contains(&id.len()) && id.as_bytes().iter().all(plain)
    };
    headers.get(REQUEST_ID).filter(is_plain).cloned().unwrap_or_else(|| {
        let id = format!("{:016x}", rand::random::<u64>());
        HeaderValue::try_from(id).unwrap_or(HeaderValue::from_static("-"))
    })
}
