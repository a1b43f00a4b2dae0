//! The Content-Security-Policy of everything that a browser may show.

/// The page may use nothing inline and nothing from elsewhere, and its scripts cannot turn a string
/// into markup.
pub(crate) const PAGE: &str = "default-src 'self'; img-src 'self' blob:; object-src 'none'; \
                      base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
                      require-trusted-types-for 'script'";
/// `/print` must allow more, because it inserts a sheet that comes as markup with its own styles.
pub(crate) const PRINT: &str = "default-src 'self'; style-src 'self' 'unsafe-inline'; \
                            object-src 'none'; base-uri 'none'; form-action 'none'; \
                            frame-ancestors 'none'";
/// Swagger UI needs inline styles, and pictures in `data:` addresses.
pub(crate) const DOCS: &str = "default-src 'self'; img-src 'self' data: blob:; style-src 'self' 'unsafe-inline'; \
                      base-uri 'none'; frame-ancestors 'none'";

/// The policy for an operation's answer. Drawings and sheets hold a caller's labels and are shown
/// by browsers, so they may fetch nothing and run no script.
pub(crate) fn for_answer(media_type: &str) -> Option<&'static str> {
    match media_type.split(';').next() {
        Some("image/svg+xml") => Some("default-src 'none'"),
        Some("text/html") => Some(
            "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'",
        ),
        _ => None,
    }
}
