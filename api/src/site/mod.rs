//! The files that are built into the program, so that it is one file to deploy. Nothing is fetched
//! from elsewhere, and each file refers to the others by a relative address, so they work under any
//! path prefix.
//!
//! `page.rs` has the game's files, `home.rs` its document, `languages.rs` its messages and `embed.rs`
//! its form for frames. `card_address.rs` finds the card for a link's preview. `docs.rs` has the
//! API's docs, with the page about errors from `errors.rs`.

mod card_address;
mod docs;
mod embed;
mod errors;
mod home;
mod languages;
mod page;

use include_dir::{Dir, File};
use serde_json::Value;

pub(crate) use self::embed::Embed;
pub(crate) use self::home::home;
use crate::reply::{Caching, Reply};

/// Each file's path and its reply.
pub(crate) fn files(openapi: &Value) -> Vec<(String, Reply)> {
    docs::files(openapi).into_iter().chain(page::files()).collect()
}

/// The name of each file in a folder, with `/` between its parts, and its content.
fn contents(folder: &'static Dir) -> Vec<(String, &'static [u8])> {
    let named =
        |file: &'static File| (file.path().to_string_lossy().replace('\\', "/"), file.contents());
    let is_hidden = |name: &str| name.split('/').any(|part| part.starts_with('.'));
    let own = folder.files().map(named).filter(|(name, _)| !is_hidden(name));
    own.chain(folder.dirs().flat_map(contents)).collect()
}

/// Whether a host from a request's headers is fit to stand in an address or a policy.
fn is_plain_host(host: &str) -> bool {
    let plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-.:".contains(&byte);
    (1..=260).contains(&host.len()) && host.bytes().all(plain)
}

fn file(name: &str, body: impl Into<bytes::Bytes>) -> Reply {
    let content_type = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("json") => "application/json",
        Some("png") => "image/png",
        Some("svg") => "image/svg+xml",
        Some("woff2") => "font/woff2",
        _ => "text/plain; charset=utf-8",
    };
    Reply::new(content_type, body, Caching::Revalidate)
}
