//! What a player reads, in their language.
//!
//! Each folder in `operations/languages/` is a language, named by its tag, and holds messages in
//! [Fluent](https://projectfluent.org)'s format. [`catalog`] loads them, and [`say!`] formats one.
//! [`phrases`] has the wording that answers and drawings share.

mod catalog;
mod phrases;

use std::fmt;

pub(crate) use fluent_bundle::FluentArgs as Variables;
use percent_encoding::percent_decode_str;

use self::catalog::{Catalog, catalogs};

/// Formats a message with its variables, as in `say!(language, "after-moves", moves = 3)`.
macro_rules! say {
    ($language:expr, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {{
        let variables = [$((stringify!($name), $value.into())),*];
        $language.format($id, &$crate::language::variables(variables))
    }};
}
pub(crate) use say;

pub(crate) fn variables<'a, const N: usize>(
    named: [(&'static str, fluent_bundle::FluentValue<'a>); N],
) -> Variables<'a> {
    named.into_iter().collect()
}

/// One of the built-in languages. The default is English.
#[derive(Clone, Copy)]
pub struct Language(&'static Catalog);

impl Language {
    /// The name of the parameter that chooses it.
    pub(crate) const PARAMETER: &str = "lang";

    /// The language that a query string asks for. It reads no other parameter, so that it can word
    /// the refusal of one.
    pub fn of_query(query: &str) -> Self {
        let asked = |pair| str::strip_prefix(pair, Self::PARAMETER)?.strip_prefix('=');
        let tag = query.split('&').find_map(asked).unwrap_or_default();
        Self::nearest(percent_decode_str(tag).decode_utf8_lossy().trim_matches([' ', '+']))
    }

    /// Drops parts from the end of a tag until a language has it, as in RFC 4647's lookup.
    fn nearest(tag: &str) -> Self {
        let wanted = tag.replace('_', "-");
        let mut shorter =
            std::iter::successors(Some(&*wanted), |tag| Some(tag.rsplit_once('-')?.0));
        let found = shorter.find_map(Self::with_tag);
        found.unwrap_or_default()
    }

    fn with_tag(tag: &str) -> Option<Self> {
        catalogs().iter().find(|catalog| catalog.tag.eq_ignore_ascii_case(tag)).map(Self)
    }

    /// Whether this has the form of a tag, such as `pt-BR`, or `pt_BR` as phones write it.
    pub(crate) fn is_tag(text: &str) -> bool {
        let is_part = |part: &str| {
            (1..=8).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_alphanumeric())
        };
        text.trim().split(['-', '_']).all(is_part)
    }

    /// Such as `de`.
    pub fn tag(self) -> &'static str {
        self.0.tag
    }

    /// For a message that is chosen at run time. Otherwise use [`say!`].
    pub(crate) fn format(self, id: &str, variables: &Variables) -> String {
        self.0.format(id, variables)
    }
}

impl Default for Language {
    fn default() -> Self {
        Self::with_tag("en").expect("English is built in")
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.tag() == other.tag()
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.tag())
    }
}

#[test]
fn a_tag_gets_the_nearest_language_or_english() {
    for (query, tag) in [
        ("", "en"),
        ("lang=", "en"),
        ("lang=de", "de"),
        ("code=a&lang=es-MX&solution", "es"),
        ("lang=PT_br", "pt"),
        ("lang=ja%2DJpan-JP-u-ca-japanese", "ja"),
        ("lang=fi", "en"),
        ("lang=deu", "en"),
        ("slang=de&code=lang%3Dde", "en"),
    ] {
        assert_eq!(Language::of_query(query).tag(), tag, "{query}");
    }
}
