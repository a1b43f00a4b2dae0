//! Everything that the server answers to: the operations, its own probes, and the built-in files.

use std::future::ready;
use std::sync::LazyLock;

use actix_web::http::header::{ALLOW, CONTENT_SECURITY_POLICY, HeaderValue};
use actix_web::middleware::from_fn;
use actix_web::web::{self, Data, Redirect, ServiceConfig};
use actix_web::{FromRequest, Handler, HttpRequest, HttpResponse, Resource, Responder, guard};
use percent_encoding::percent_decode_str;
use pourhouse_operations::host;

use super::body::Body;
use super::error::ApiError;
use super::operate::operate;
use super::state::AppState;
use super::{middleware, probes};
use crate::reply::Reply;
use crate::site;

/// Every route but the metrics. actix-web tries them in order, so the busiest come first.
pub(super) fn public(app: &mut ServiceConfig) {
    app.service(web::scope("/v1").configure(operations).wrap(from_fn(middleware::admit)))
        .service(get("/healthz", probes::health))
        .service(get("/readyz", probes::readiness))
        .service(get("/", home))
        .service(get("/embed", embed))
        .service(redirect("/embed/", "../embed".into()))
        .service(redirect("/docs/", "../docs".into()));
    for (path, reply) in files() {
        // All callers share one copy of a file, so it needs no loan from the pool.
        app.service(get(path, || ready(reply.clone())));
    }
}

pub(super) fn under_prefix(app: &mut ServiceConfig, prefix: &str) {
    if !prefix.is_empty() {
        let path = percent_decode_str(prefix).decode_utf8_lossy();
        app.service(redirect(&path, format!("{prefix}/")))
            .service(web::scope(&path).configure(public));
    }
}

pub(super) async fn not_found(request: HttpRequest) -> Result<HttpResponse, ApiError> {
    let own = probes::DESCRIPTIONS
        .iter()
        .map(|probe| &*probe.path)
        .chain(files().iter().map(|(path, _)| &**path));
    let patterns =
        host::routes().iter().map(|route| route.pattern).chain(own).chain(["/", "/embed"]);
    Err(host::not_found(request.path(), patterns).into())
}

fn operations(app: &mut ServiceConfig) {
    let mut routes: Vec<_> = host::routes().iter().collect();
    // A variable is matched by a regular expression, which is slower than comparing texts.
    routes.sort_by_key(|route| route.pattern.contains('{'));
    app.service(routes.into_iter().map(operation_resource).collect::<Vec<_>>());
}

fn operation_resource(route: &'static host::Route) -> Resource {
    let mut resource = resource("/v1", route.pattern, route.methods());
    if let Some(operation) = route.get {
        let handler = move |request| operate(operation, request, Body::default());
        resource = resource.route(get_or_head().to(handler));
    }
    if let Some(operation) = route.post {
        let handler = move |request, body| operate(operation, request, body);
        resource = resource.app_data(operation.takes).route(web::post().to(handler));
    }
    resource
}

async fn home(request: HttpRequest, state: Data<AppState>) -> Reply {
    site::home(&request, &state.config.path_prefix)
}

async fn embed(request: HttpRequest, state: Data<AppState>) -> impl Responder {
    let policy = state.embed.csp(request.headers());
    state.embed.reply.clone().customize().insert_header((CONTENT_SECURITY_POLICY, policy))
}

fn redirect(path: &str, address: String) -> Resource {
    get(path, move || ready(Redirect::to(address.clone())))
}

pub(super) fn get<Arguments: FromRequest + 'static>(
    path: &str,
    handler: impl Handler<Arguments, Output: Responder + 'static>,
) -> Resource {
    resource("", path, "GET, HEAD").route(get_or_head().to(handler))
}

fn get_or_head() -> actix_web::Route {
    web::route().guard(guard::Any(guard::Get()).or(guard::Head()))
}

/// A resource that refuses every method for which it is given no route. `path` begins with `scope`,
/// in which it will be mounted.
fn resource(scope: &str, path: &str, methods: &'static str) -> Resource {
    web::resource(&path[scope.len()..]).name(path).default_service(web::to(move || {
        let (problem, allow) =
            (host::method_not_allowed(methods), HeaderValue::from_static(methods));
        ready(Err::<HttpResponse, _>(ApiError::with_header(problem, ALLOW, allow)))
    }))
}

/// Each built-in file's path and reply. The first call builds them.
pub(super) fn files() -> &'static [(String, Reply)] {
    static FILES: LazyLock<Vec<(String, Reply)>> =
        LazyLock::new(|| site::files(&host::document(&*probes::DESCRIPTIONS)));
    &FILES
}
