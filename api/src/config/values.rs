//! Parsers for the settings that have a syntax of their own. Each gives the value in the one form
//! that the server uses, or a message that says how to mend it.

use std::ffi::OsStr;
use std::net::IpAddr;

use clap::builder::TypedValueParser;
use clap::error::ErrorKind;
use clap::{Arg, Command};
use ipnet::IpNet;
use percent_encoding::percent_decode_str;
use pourhouse_core::Secret;

/// An origin as browsers send it, so that a trailing slash, a capital or the scheme's own port does
/// not lock a site out.
pub(super) fn origin(text: &str) -> Result<String, &'static str> {
    let origin = text.trim().trim_end_matches('/').to_ascii_lowercase();
    if origin == "*" {
        return Ok(origin);
    }
    if !origin.is_ascii() {
        return Err(
            "write the host as browsers send it, in Punycode: https://xn--bcher-kva.example",
        );
    }
    let mend = "give * or a scheme and a host, such as https://puzzles.example";
    let (scheme, authority) = origin.split_once("://").ok_or(mend)?;
    let (host, port) = match authority.rsplit_once(':').filter(|_| !authority.ends_with(']')) {
        Some((host, port)) => (host, Some(port.parse::<u16>().map_err(|_| mend)?)),
        None => (authority, None),
    };
    let is_plain = |part: &str, marks: &str| {
        !part.is_empty() && part.chars().all(|c| c.is_ascii_alphanumeric() || marks.contains(c))
    };
    if !is_plain(scheme, "+-.") || !is_plain(host, "-._[]:") {
        return Err(mend);
    }
    Ok(match (scheme, port) {
        (_, None) | ("http", Some(80)) | ("https", Some(443)) => format!("{scheme}://{host}"),
        (_, Some(port)) => format!("{scheme}://{host}:{port}"),
    })
}

/// A list of sites, as the value of a Content-Security-Policy's `frame-ancestors`. It is rebuilt
/// from checked parts, so that nothing else can get into the header.
pub(super) fn frame_ancestors(text: &str) -> Result<String, &'static str> {
    let names = text.split([',', ' ']).filter(|name| !name.is_empty());
    let sources = names.map(frame_ancestor).collect::<Result<Vec<_>, _>>()?;
    let stands_alone = |source: &String| source == "*" || source == "'none'";
    if sources.is_empty() || (sources.len() > 1 && sources.iter().any(stands_alone)) {
        return Err("give a list of sites, or else * or none alone");
    }
    Ok(sources.join(" "))
}

fn frame_ancestor(text: &str) -> Result<String, &'static str> {
    let word = text.trim_matches('\'').to_ascii_lowercase();
    if word == "self" || word == "none" {
        return Ok(format!("'{word}'"));
    }
    let site = origin(&text.replacen("://*.", "://", 1))?;
    // Browsers skip such a host, which would lock its site out without a word.
    if site.contains(['_', '[', ']']) {
        return Err("browsers take no underscore or IPv6 address here; give another host name");
    }
    Ok(if text.contains("://*.") { site.replacen("://", "://*.", 1) } else { site })
}

/// The prefix with a slash before it and none after, or an empty string.
pub(super) fn path_prefix(text: &str) -> Result<String, &'static str> {
    let parts = text.trim().split('/').filter(|part| !part.is_empty());
    let prefix: String = parts.flat_map(|part| ["/", part]).collect();
    let is_plain = prefix.chars().all(|c| c.is_ascii_alphanumeric() || "/-._~%".contains(c));
    // In a route's pattern, a brace would start a variable.
    let is_plain = is_plain && !percent_decode_str(&prefix).any(|byte| b"{}".contains(&byte));
    is_plain.then_some(prefix).ok_or("give a path of letters, digits and -._~%, such as /puzzles")
}

pub(super) fn network(text: &str) -> Result<IpNet, String> {
    let text = text.trim();
    let parsed = text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from));
    parsed.map_err(|_| "give an address or a network, such as 10.0.0.0/8".into())
}

/// Reads `--daily-secret`. With a plain function for a parser, clap would quote a refused value.
#[derive(Clone)]
pub(super) struct SecretParser;

impl TypedValueParser for SecretParser {
    type Value = Secret;

    fn parse_ref(
        &self,
        command: &Command,
        _: Option<&Arg>,
        value: &OsStr,
    ) -> Result<Secret, clap::Error> {
        let refusal = |why: &str| {
            let message = format!("invalid value for '--daily-secret': {why}");
            command.clone().error(ErrorKind::ValueValidation, message)
        };
        let text = value.to_str().ok_or_else(|| refusal("The secret is not UTF-8."))?;
        Secret::read(text).map_err(|error| refusal(&error.to_string()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_origin_is_kept_as_a_browser_sends_it_or_refused() {
        for (given, sent) in [
            (" HTTPS://A.example:443/", "https://a.example"),
            ("http://a.example:80", "http://a.example"),
            ("http://a.example:0443", "http://a.example:443"),
            ("http://[::1]", "http://[::1]"),
            ("capacitor://localhost", "capacitor://localhost"),
        ] {
            assert_eq!(origin(given).as_deref(), Ok(sent));
        }
        for never_sent in [
            "https://bücher.example",
            "https://me@a.example",
            "https://a.example?",
            "https://a.example:x",
        ] {
            assert!(origin(never_sent).is_err(), "{never_sent}");
        }
    }

    #[test]
    fn frame_ancestors_are_written_for_the_header_or_refused() {
        for (given, written) in [
            ("*", "*"),
            ("none", "'none'"),
            ("'self' HTTPS://A.example/", "'self' https://a.example"),
            ("self, https://*.a.example:8443", "'self' https://*.a.example:8443"),
        ] {
            assert_eq!(frame_ancestors(given).as_deref(), Ok(written));
        }
        for bad in [
            "",
            "a.example",
            "https://*",
            "https://a.*.example",
            "https://a.example/puzzles",
            "https://a.example;script-src",
            "https://a.example\r\nSet-Cookie:a",
            "http://[::1]",
            "none,https://a.example",
            "https://a.example,*",
        ] {
            assert!(frame_ancestors(bad).is_err(), "{bad}");
        }
    }
}
