//! A successful answer, in the form in which it is cached and sent.

use std::io::Write;
use std::time::Instant;

use bytes::Bytes;
use flate2::Compression;
use flate2::write::GzEncoder;
use sha2::{Digest, Sha256};

/// Smaller bodies fit a few packets, and are not worth the time to compress.
const COMPRESSED_FROM: usize = 4096;

/// Whether browsers and proxies may keep a reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Caching {
    Never,
    /// For a day: the same request always gets the same bytes from this release.
    Public,
    /// Until then and for a day at most, because its address will then mean something else.
    Until(Instant),
    /// After asking whether it has changed, as the page's files do with each release.
    Revalidate,
}

/// A successful answer. Hashing and compressing happen when it is made, which for a large one is
/// away from the HTTP workers; after that it is cheap to clone and to send.
#[derive(Clone, Debug)]
pub(crate) struct Reply {
    pub(crate) content_type: &'static str,
    pub(crate) body: Bytes,
    pub(crate) gzipped: Option<Bytes>,
    pub(crate) caching: Caching,
    /// A hash of the body, for its ETag. `None` if the reply may not be kept.
    pub(crate) digest: Option<u128>,
    /// Its Content-Security-Policy.
    pub(crate) csp: Option<&'static str>,
    /// Whether it came from the server's cache. `None` for an answer that is never cached.
    pub(crate) is_cache_hit: Option<bool>,
}

impl Reply {
    pub(crate) fn new(
        content_type: &'static str,
        body: impl Into<Bytes>,
        caching: Caching,
    ) -> Self {
        let body: Bytes = body.into();
        let is_compressible = body.len() >= COMPRESSED_FROM && content_type != "image/png";
        let gzipped = is_compressible.then(|| gzip(&body)).flatten();
        let digest = (caching != Caching::Never).then(|| digest(&body)).flatten();
        Self { content_type, body, gzipped, caching, digest, csp: None, is_cache_hit: None }
    }

    pub(crate) fn with_csp(self, csp: &'static str) -> Self {
        Self { csp: Some(csp), ..self }
    }

    pub(crate) fn with_cache_hit(self, is_hit: bool) -> Self {
        Self { is_cache_hit: Some(is_hit), ..self }
    }

    pub(crate) fn bytes(&self) -> usize {
        self.body.len() + self.gzipped.as_ref().map_or(0, Bytes::len)
    }
}

fn gzip(body: &[u8]) -> Option<Bytes> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(body).ok()?;
    Some(encoder.finish().ok()?.into_boxed_slice().into())
}

fn digest(body: &[u8]) -> Option<u128> {
    Sha256::digest(body).first_chunk().copied().map(u128::from_be_bytes)
}
