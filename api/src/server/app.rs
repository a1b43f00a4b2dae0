//! The whole app. Each worker builds its own, around the state that they share.

use actix_cors::Cors;
use actix_web::body::MessageBody;
use actix_web::dev::{ServiceFactory, ServiceRequest, ServiceResponse};
use actix_web::http::header::{ACCESS_CONTROL_ALLOW_ORIGIN, X_CONTENT_TYPE_OPTIONS};
use actix_web::middleware::{Condition, DefaultHeaders, from_fn};
use actix_web::{App, Error, web};

use super::record::record;
use super::state::AppState;
use super::{middleware, probes, routes};

pub(super) fn app(
    state: &web::Data<AppState>,
) -> App<
    impl ServiceFactory<
        ServiceRequest,
        Config = (),
        Response = ServiceResponse<impl MessageBody + use<>>,
        Error = Error,
        InitError = (),
    > + use<>,
> {
    let config = &state.config;
    App::new()
        .app_data(state.clone())
        .configure(routes::public)
        // A proxy may take the prefix off, or leave it on. The metrics are not under it, so that a
        // proxy that hides them cannot be got round by a path that has the prefix twice.
        .service(routes::get("/metrics", probes::metrics))
        .configure(|app| routes::under_prefix(app, &config.path_prefix))
        .default_service(web::to(routes::not_found))
        // A request passes these from the last to the first.
        .wrap(from_fn(middleware::limit_head))
        .wrap(Condition::new(!config.path_prefix.is_empty(), from_fn(middleware::prefix_problems)))
        .wrap(cors(&config.cors_origins))
        .wrap(default_headers(&config.cors_origins))
        .wrap(from_fn(record))
        .wrap(from_fn(middleware::track_connection))
}

fn cors(origins: &[String]) -> Cors {
    // There are no credentials to protect, so any header may be sent.
    let cors = Cors::default()
        .allowed_methods(["GET", "HEAD", "POST"])
        .allow_any_header()
        .expose_headers(["ETag", "Cache-Status", "Retry-After", "X-Request-Id"])
        .max_age(86_400);
    if is_open(origins) {
        return cors.allow_any_origin().send_wildcard().disable_vary_header();
    }
    origins.iter().fold(cors, |cors, origin| cors.allowed_origin(origin))
}

fn default_headers(origins: &[String]) -> DefaultHeaders {
    let headers = DefaultHeaders::new().add((X_CONTENT_TYPE_OPTIONS, "nosniff"));
    // actix-cors answers only a request that has an Origin. A shared cache may keep the answer to
    // one that has none, and give it to a browser.
    if is_open(origins) { headers.add((ACCESS_CONTROL_ALLOW_ORIGIN, "*")) } else { headers }
}

fn is_open(origins: &[String]) -> bool {
    origins.iter().any(|origin| origin == "*")
}
