//! The built-in message files. A language's are parsed when it is first used.

use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use include_dir::{Dir, File, include_dir};

static LANGUAGES: Dir = include_dir!("$CARGO_MANIFEST_DIR/languages");

/// All the messages of one language.
pub(super) struct Catalog {
    pub(super) tag: &'static str,
    folder: &'static Dir<'static>,
    bundle: OnceLock<FluentBundle<FluentResource>>,
}

pub(super) fn catalogs() -> &'static [Catalog] {
    static CATALOGS: LazyLock<Vec<Catalog>> = LazyLock::new(|| {
        let catalog = |folder: &'static Dir| {
            Some(Catalog { tag: folder.path().to_str()?, folder, bundle: OnceLock::new() })
        };
        LANGUAGES.dirs().filter_map(catalog).collect()
    });
    &CATALOGS
}

impl Catalog {
    /// A missing message or variable fails any test that meets it. A release shows its name instead.
    pub(super) fn format(&self, id: &str, variables: &FluentArgs) -> String {
        let (bundle, mut errors) = (self.bundle.get_or_init(|| self.parse()), Vec::new());
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        let text =
            pattern.map(|pattern| bundle.format_pattern(pattern, Some(variables), &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "{id} in {}: {errors:?}", self.tag);
        text.unwrap_or(id.into()).into_owned()
    }

    fn parse(&self) -> FluentBundle<FluentResource> {
        let tag = self.tag.parse().expect("a language's folder is named by its tag");
        let mut bundle = FluentBundle::new_concurrent(vec![tag]);
        // Fluent would put invisible direction marks around each value, which programs do not expect.
        bundle.set_use_isolating(false);
        // Every number in a message is whole, and writing it as a float takes several times as long.
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some((number.value as u64).to_string()),
            _ => None,
        }));
        let is_fluent = |file: &&File| file.path().extension().is_some_and(|end| end == "ftl");
        for text in self.folder.files().filter(is_fluent).filter_map(File::contents_utf8) {
            let messages = FluentResource::try_new(text.into());
            bundle.add_resource_overriding(messages.expect("tests parse every message file"));
        }
        bundle
    }
}
