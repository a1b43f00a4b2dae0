//! The page's messages. Each folder of `page/languages` is a language, whose Fluent files are
//! parsed here so that the page needs no parser. `page/ui/fluent.js` formats the result.

use std::collections::BTreeMap;

use fluent_syntax::ast::{self, Entry, Expression, InlineExpression, PatternElement, VariantKey};
use fluent_syntax::unicode::unescape_unicode_to_string;
use include_dir::Dir;
use serde::Serialize;
use serde_json::json;

use super::{contents, file};
use crate::reply::Reply;

type Pattern = Vec<Part>;

#[derive(Serialize)]
#[serde(untagged)]
enum Part {
    Text(String),
    Variable { variable: &'static str },
    Message { message: &'static str },
    Choice { select: &'static str, variants: BTreeMap<&'static str, Pattern>, otherwise: Pattern },
}

/// The list of languages in the order of their tags, and the messages of each.
pub(super) fn files(folder: &'static Dir) -> Vec<(String, Reply)> {
    let tag_of = |language: &'static Dir| language.path().file_name()?.to_str();
    let languages: BTreeMap<_, _> =
        folder.dirs().filter_map(|one| Some((tag_of(one)?, messages(one)))).collect();
    let list: Vec<_> = languages
        .iter()
        .map(|(tag, messages)| json!({ "tag": tag, "name": messages["language-name"][0] }))
        .collect();

    let each =
        languages.iter().map(|(tag, messages)| (format!("languages/{tag}"), json!(messages)));
    each.chain([("languages".into(), json!(list))])
        .map(|(name, body)| (format!("/page/{name}.json"), file(".json", body.to_string())))
        .collect()
}

/// The files are built in, so a mistake in one stops every test of the server.
fn messages(language: &'static Dir) -> BTreeMap<&'static str, Pattern> {
    let mut messages = BTreeMap::new();
    for (name, body) in contents(language) {
        let text = str::from_utf8(body).unwrap_or_else(|error| panic!("{name}: {error}"));
        let resource = fluent_syntax::parser::parse_runtime(text)
            .unwrap_or_else(|(_, errors)| panic!("{name}: {errors:?}"));
        for entry in resource.body {
            let Entry::Message(ast::Message { id, value: Some(value), .. }) = entry else {
                panic!("{name}: the page takes only messages with a value, not {entry:?}");
            };
            messages.insert(id.name, pattern(value));
        }
    }
    messages
}

fn pattern(parsed: ast::Pattern<&'static str>) -> Pattern {
    let part = |element| match element {
        PatternElement::TextElement { value } => Part::Text(String::from(value)),
        PatternElement::Placeable { expression } => placeable(expression),
    };
    parsed.elements.into_iter().map(part).collect()
}

fn placeable(expression: Expression<&'static str>) -> Part {
    use InlineExpression::{MessageReference, StringLiteral, VariableReference};

    match expression {
        Expression::Inline(StringLiteral { value }) => {
            Part::Text(unescape_unicode_to_string(value).into())
        }
        Expression::Inline(VariableReference { id }) => Part::Variable { variable: id.name },
        Expression::Inline(MessageReference { id, attribute: None }) => {
            Part::Message { message: id.name }
        }
        Expression::Select { selector: VariableReference { id }, variants: parsed } => {
            let (mut variants, mut otherwise) = (BTreeMap::new(), Pattern::new());
            for ast::Variant { key, value, default } in parsed {
                let (VariantKey::Identifier { name } | VariantKey::NumberLiteral { value: name }) =
                    key;
                if default {
                    otherwise = pattern(value);
                } else {
                    variants.insert(name, pattern(value));
                }
            }
            Part::Choice { select: id.name, variants, otherwise }
        }
        other => panic!("the page cannot format {other:?}"),
    }
}
