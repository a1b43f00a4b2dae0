//! `/`: the page, with the Open Graph tags from which a chat or a feed makes a link's preview.
//!
//! A crawler runs no script and is not sent what follows the `#`. So a shared link repeats that
//! address as `card`, with the sharer's `stars` and `card_lang`.

use actix_web::HttpRequest;
use maud::html;
use pourhouse_operations::host::{Language, link_description};

use super::card_address::{Parameters, parameters, query, route_of};
use super::{file, is_plain_host};
use crate::csp;
use crate::reply::Reply;

const PAGE: &str = include_str!("../../page/index.html");
/// Its card stands for a link that names no puzzle, or one that cannot be drawn.
const USUAL_PUZZLE: &str = "stall/make?code=pourhouse&colors=5";

pub(crate) fn home(request: &HttpRequest, path_prefix: &str) -> Reply {
    let given = parameters(request.query_string());
    let value = |name: &str| given.iter().find(|one| one.0 == name).map(|one| one.1.as_str());
    let shared = value("card").and_then(route_of);
    let stars = value("stars").filter(|stars| shared.is_some() && ["1", "2", "3"].contains(stars));
    let asked = value("card_lang").or(value("lang"));
    let language = Language::of_query(&query(&those_given(&[("lang", asked)])));
    let lang = (language != Language::default()).then(|| language.tag());
    let description = link_description(shared.is_some(), language);
    let (route, mut for_card) =
        shared.or_else(|| route_of(USUAL_PUZZLE)).expect("the usual puzzle has a card");
    for_card.extend(those_given(&[("format", Some("png")), ("stars", stars), ("lang", lang)]));
    let for_page = those_given(&[("card", value("card")), ("stars", stars), ("card_lang", lang)]);

    let base = origin(request) + path_prefix;
    let page = format!("{base}/?{}", query(&for_page));
    let tags = html! {
        meta property="og:type" content="website";
        meta property="og:site_name" content="Pourhouse";
        meta property="og:title" content="Pourhouse";
        meta property="og:description" content=(description);
        meta property="og:url" content=(page.trim_end_matches('?'));
        meta property="og:image" content={ (base) "/v1/" (route) "?" (query(&for_card)) };
        meta property="og:image:type" content="image/png";
        meta property="og:image:width" content="1200";
        meta property="og:image:height" content="630";
        meta name="twitter:card" content="summary_large_image";
    };
    let body = PAGE.replacen("</head>", &format!("{}</head>", tags.into_string()), 1);
    file("index.html", body).with_csp(csp::PAGE)
}

fn those_given(parameters: &[(&str, Option<&str>)]) -> Parameters {
    let given = |&(name, value): &(&str, Option<&str>)| Some((name.into(), value?.into()));
    parameters.iter().filter_map(given).collect()
}

/// The scheme and the host that the caller asked for, as a proxy's headers or else `Host` tell. A
/// false header misleads only its sender, since a cache must ask again before it reuses the page.
fn origin(request: &HttpRequest) -> String {
    let info = request.connection_info();
    let scheme = if info.scheme().eq_ignore_ascii_case("https") { "https" } else { "http" };
    // An IPv6 address stands in brackets.
    let is_plain = is_plain_host(&info.host().replace(['[', ']'], ""));
    if is_plain { format!("{scheme}://{}", info.host()) } else { String::new() }
}
