//! Parses the program's arguments, and turns them into the request that the route would get.

use std::ffi::OsString;

use clap::ArgMatches;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use pourhouse_operations::host::{Operation, Takes, operations};

use super::commands::{BODY, all, words};

/// An operation as the command line asks for it.
pub(super) struct Chosen<'a> {
    pub(super) operation: &'static Operation,
    pub(super) path_value: String,
    pub(super) query: String,
    matches: &'a ArgMatches,
}

impl Chosen<'_> {
    pub(super) fn value(&self, name: &str) -> Option<&str> {
        value(self.matches, name)
    }

    pub(super) fn is_set(&self, name: &str) -> bool {
        matches!(self.matches.try_get_one(name), Ok(Some(&true)))
    }
}

/// Parses the program's arguments. On a mistake or `--help`, prints and exits.
pub(super) fn parse(mut words: Vec<OsString>) -> ArgMatches {
    // Turn `--switch true` into `--switch=true`. A switch takes no separate value, since that could
    // not be told from the body. But `true` and `false` are never bodies.
    for index in (2..words.len()).rev() {
        let is_flag = words[index - 1]
            .to_str()
            .is_some_and(|word| word.starts_with("--") && word.len() > 2 && !word.contains('='));
        if is_flag && (words[index] == "true" || words[index] == "false") {
            let value = words.remove(index);
            words[index - 1].extend(["=".into(), value]);
        }
    }
    // A layout that begins with an empty cup, such as `-/AB/BA`, would be taken for a flag. A space
    // in front prevents that, and does not change the layout.
    for word in &mut words {
        if let Some(layout) = word.to_str().filter(|word| is_layout_after_hyphen(word)) {
            *word = format!(" {layout}").into();
        }
    }
    let mut command = all();
    // A bad value in one of the server's environment variables must not make a subcommand fail.
    if words.get(1).is_some_and(|word| command.find_subcommand(word).is_some()) {
        command = command.mut_args(|flag| flag.env(None));
    }
    command.get_matches_from(words)
}

fn is_layout_after_hyphen(word: &str) -> bool {
    let name = word.split('=').next().unwrap_or_default();
    word.starts_with('-') && name.contains(|c: char| !c.is_alphanumeric() && !"-_.".contains(c))
}

/// Picks the operation and builds its query string. `matches` must be those of an operation's
/// command.
pub(super) fn chosen(mut matches: &ArgMatches) -> Chosen<'_> {
    let mut given = Vec::new();
    while let Some((word, inner)) = matches.subcommand() {
        given.push(word);
        matches = inner;
    }
    let group: Vec<_> = operations().iter().filter(|one| words(one) == given).collect();
    let argument = |operation: &Operation| {
        let in_path = operation.parameters.iter().find(|parameter| parameter.is_in_path);
        let body = (operation.takes != Takes::Nothing).then_some(BODY);
        in_path.map(|parameter| &*parameter.name).or(body).map(|name| value(matches, name))
    };
    // Of the operations that share the command, prefer one whose argument is given, and then one
    // that takes no argument.
    let rank = |operation: &&&Operation| match argument(operation) {
        Some(given) => 1 + 2 * u8::from(given.is_some()),
        None if lacks_its_puzzle(operation, matches) => 0,
        None => 2,
    };
    let operation = *group.iter().max_by_key(rank).expect("each command has an operation");

    let mut pairs = Vec::new();
    for parameter in group.iter().flat_map(|one| &one.parameters).filter(|one| !one.is_in_path) {
        let pair = value(matches, &parameter.name).map(|value| {
            format!("{}={}", parameter.name, utf8_percent_encode(value, NON_ALPHANUMERIC))
        });
        pairs.extend(pair.filter(|pair| !pairs.contains(pair)));
    }
    let path_value = argument(operation).flatten().unwrap_or_default().into();
    Chosen { operation, path_value, query: pairs.join("&"), matches }
}

/// Whether the operation takes its puzzle from flags, and those are not given. The puzzle must then
/// be on standard input, which is for the operation that takes a body.
fn lacks_its_puzzle(operation: &Operation, matches: &ArgMatches) -> bool {
    operation.parameters.iter().any(|parameter| parameter.name == "puzzle")
        && value(matches, "puzzle").or(value(matches, "layout")).is_none()
}

fn value<'a>(matches: &'a ArgMatches, name: &str) -> Option<&'a str> {
    matches.try_get_one::<String>(name).ok()?.map(String::as_str)
}
