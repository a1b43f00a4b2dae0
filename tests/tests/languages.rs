//! Holds the message files of every language against the English ones, and those against the code.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use walkdir::WalkDir;

/// Each folder of languages, and the code that uses its messages by their ids in double quotes.
const CATALOGS: &[(&str, &[&str])] = &[
    ("operations/languages", &["operations/src", "core/src"]),
    ("api/page/languages", &["api/page", "api/src/site"]),
];

/// What stands before a message's id in that code, in the places that can be recognised.
const USES: &[&str] = &["say!(", "reason!(", "Reason::new("];
const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
/// The page's English has two words for a move, where other languages need only one.
const ENGLISH_CASES: [&str; 2] = ["pour", "move"];

type Messages = BTreeMap<String, Pattern<String>>;
type Names = BTreeSet<String>;

fn path(within: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(within)
}

fn texts_in(folder: &Path, endings: &[&str]) -> Vec<String> {
    let files = WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
    let is_wanted =
        |file: &PathBuf| endings.iter().any(|end| file.extension() == Some(end.as_ref()));
    files.filter(is_wanted).map(|file| fs::read_to_string(file).unwrap()).collect()
}

fn parse(texts: Vec<String>) -> Messages {
    let mut messages = Messages::new();
    for text in texts {
        let resource = fluent_syntax::parser::parse(text).map_err(|(_, errors)| errors).unwrap();
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let id = message.id.name;
            let attributes = message.attributes.into_iter();
            let attributes = attributes.map(|one| (format!("{id}.{}", one.id.name), one.value));
            for (id, pattern) in attributes.chain(message.value.map(|value| (id.clone(), value))) {
                assert!(messages.insert(id.clone(), pattern).is_none(), "{id} is there twice");
            }
        }
    }
    messages
}

fn languages(folder: &str) -> BTreeMap<String, Messages> {
    let folders = fs::read_dir(path(folder)).unwrap().map(|entry| entry.unwrap());
    let language = |one: fs::DirEntry| {
        (one.file_name().into_string().unwrap(), parse(texts_in(&one.path(), &["ftl"])))
    };
    folders.filter(|one| one.path().is_dir()).map(language).collect()
}

/// What a message takes, counting the messages that it refers to.
#[derive(Default)]
struct Needs {
    placeholders: Names,
    selectors: Names,
    /// The keywords that it has a wording for.
    cases: Names,
    messages: Names,
}

impl Needs {
    fn of(id: &str, messages: &Messages) -> Self {
        let mut needs = Self::default();
        needs.add_pattern(&messages[id], messages);
        needs
    }

    fn add_pattern(&mut self, pattern: &Pattern<String>, messages: &Messages) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { .. } => {}
                PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                    self.add_inline(inline, messages);
                }
                PatternElement::Placeable {
                    expression: Expression::Select { selector, variants },
                } => {
                    let mut inner = Self::default();
                    inner.add_inline(selector, messages);
                    self.selectors.extend(inner.placeholders);
                    for variant in variants {
                        if let VariantKey::Identifier { name } = &variant.key
                            && !PLURALS.contains(&&**name)
                            && !ENGLISH_CASES.contains(&&**name)
                        {
                            self.cases.insert(name.clone());
                        }
                        self.add_pattern(&variant.value, messages);
                    }
                }
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<String>, messages: &Messages) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.placeholders.insert(id.name.clone());
            }
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments.positional.iter().for_each(|one| self.add_inline(one, messages));
            }
            InlineExpression::MessageReference { id, attribute } => {
                let ending = attribute.iter().map(|one| format!(".{}", one.name));
                let id = id.name.clone() + &ending.collect::<String>();
                let pattern = messages.get(&id).unwrap_or_else(|| panic!("{id} is missing"));
                if self.messages.insert(id) {
                    self.add_pattern(pattern, messages);
                }
            }
            _ => {}
        }
    }
}

/// How a translation differs from the English.
fn faults(english: &Messages, messages: &Messages) -> Vec<String> {
    let unknown = messages.keys().filter(|id| !english.contains_key(*id));
    let mut faults: Vec<String> = unknown.map(|id| format!("{id} is unused")).collect();
    for id in english.keys() {
        if !messages.contains_key(id) {
            faults.push(format!("{id} is missing"));
            continue;
        }
        let (wanted, found) = (Needs::of(id, english), Needs::of(id, messages));
        let given = &wanted.placeholders | &wanted.selectors;
        // A number that only chooses an English wording may be shown in another language.
        if !wanted.placeholders.is_subset(&found.placeholders)
            || !(&found.placeholders | &found.selectors).is_subset(&given)
        {
            faults.push(format!("{id} has other placeholders"));
        }
        if wanted.cases != found.cases {
            faults.push(format!("{id} has other cases"));
        }
    }
    faults
}

#[test]
fn every_language_has_the_english_messages_and_placeholders() {
    let tags = |folder| languages(folder).into_keys().collect::<Vec<_>>();
    for (folder, _) in CATALOGS {
        let languages = languages(folder);
        assert!(languages.len() >= 5 && tags(folder) == tags(CATALOGS[0].0), "{folder}");
        for (tag, messages) in &languages {
            assert_eq!(faults(&languages["en"], messages), [""; 0], "{folder}/{tag}");
        }
    }
}

#[test]
fn each_sort_of_fault_in_a_translation_is_found() {
    let english = "a = { $x }\nb = b\nc = { $x ->\n [up] u\n *[down] d\n}\nd = { a }\n";
    let other = "a = { $y }\nc = { $x ->\n *[down] d\n}\nd = { $x }\ne = e\n";
    assert_eq!(
        faults(&parse(vec![english.into()]), &parse(vec![other.into()])),
        ["e is unused", "a has other placeholders", "b is missing", "c has other cases"]
    );
}

#[test]
fn the_code_uses_every_message_and_no_other() {
    for (folder, sources) in CATALOGS {
        let english = &languages(folder)["en"];
        let code = sources.iter().flat_map(|one| texts_in(&path(one), &["rs", "js", "html"]));
        let code: String = code.collect();

        let quoted: BTreeSet<&str> = code.split('"').collect();
        let is_quoted = |id: &&String| quoted.contains(&***id);
        let referred =
            english.keys().filter(is_quoted).flat_map(|id| Needs::of(id, english).messages);
        let referred: Names = referred.collect();
        let unused = english.keys().filter(|id| !is_quoted(id) && !referred.contains(*id));
        assert_eq!(unused.collect::<Vec<_>>(), [""; 0], "unused in {folder}");

        let after_uses = USES.iter().flat_map(|opening| code.split(opening).skip(1));
        let ids = after_uses.filter_map(|rest| rest[..rest.find(')')?].split('"').nth(1));
        let is_call = |(at, _): &(usize, _)| !code[..*at].ends_with(char::is_alphanumeric);
        let page_calls = code.match_indices("t(\"").filter(is_call);
        let ids = ids.chain(page_calls.filter_map(|(at, _)| code[at..].split('"').nth(1)));
        let missing = ids.filter(|id| !english.contains_key(*id));
        assert_eq!(missing.collect::<Vec<_>>(), [""; 0], "missing from {folder}");
    }
}
