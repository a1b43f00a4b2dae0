//! The subcommands, made from the list of operations. A path's parts are the command's words, its
//! variable or the body is the argument, and each query parameter is a flag.

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, Command, ValueHint, value_parser};
use clap_complete::Shell;
use pourhouse_operations::host::{Operation, Parameter, Takes, operations};
use serde_json::Value;

use super::body::{ACCEPT_DOUBTS, takes_layout};
use super::import;
use crate::config::Config;

pub(super) const BODY: &str = "body";
pub(super) const LINES: &str = "lines";
pub(super) const TABLE: &str = "table";
pub(super) const CSV: &str = "csv";
pub(super) const JSON: &str = "json";
pub(super) const ENCODING: &str = "encoding";

const ABOUT: &str = "Solves, makes, hints and scores three puzzles: water sort, water jugs and \
                     hypercups.\n\nWith no command it serves them over HTTP, as `serve` does.";
/// The help for `--time-limit-ms`. The route's own text is about a server's caps, which do not
/// apply.
const TIME_LIMIT: &str = "The most time to spend on an answer, in milliseconds. By default a search \
                          has 2,000, levels 10,000 plus 1,000 for each one, and a plan an hour.";
const EXAMPLES: &str = "\
Examples:
  pourhouse
  pourhouse --host 0.0.0.0 --port 3000 --cors-origins https://puzzles.example
  pourhouse water-sort solve ABAB/BABA/-/-
  pourhouse water-sort solve --lines boards.jsonl
  pourhouse water-sort analyze --table levels.csv
  pourhouse water-sort import Assets/Levels | pourhouse water-sort analyze --lines --csv
  pourhouse water-sort pack plan.json --csv
  pourhouse jugs generate --min-moves 6 --code harbour";

pub(super) fn all() -> Command {
    let serve = Config::flags().name("serve").about("Serve the API, its docs and the page");
    let health = Config::flags()
        .name("health")
        .about("Exit with 0 if the server on this machine answers, and otherwise with 1")
        .long_about(None)
        .mut_args(|flag| {
            let is_used = ["host", "port"].contains(&flag.get_id().as_str());
            flag.hide(!is_used)
        });
    let shell = Arg::new("shell").required(true).value_parser(value_parser!(Shell));
    let completions = Command::new("completions")
        .about("Print a script that completes these commands in a shell")
        .after_help("Example:\n  source <(pourhouse completions bash)")
        .arg(shell);
    let root = Config::flags()
        .version(env!("CARGO_PKG_VERSION"))
        .about(ABOUT)
        .long_about(None)
        .after_help(EXAMPLES)
        .args_conflicts_with_subcommands(true)
        .subcommand(serve)
        .subcommand(health);
    with_operations(root, &operations().iter().collect::<Vec<_>>(), 0)
        .mut_subcommand("water-sort", |kind| kind.subcommand(import::command()))
        .subcommand(completions)
}

/// An operation's command words: the parts of its path between `/v1` and any variable.
pub(super) fn words(operation: &'static Operation) -> Vec<&'static str> {
    operation.path.split('/').skip(2).filter(|part| !part.starts_with('{')).collect()
}

/// Adds a subcommand for each word that these operations have at `depth`.
fn with_operations(mut command: Command, all: &[&'static Operation], depth: usize) -> Command {
    for &first in all {
        let word = words(first)[depth];
        if command.find_subcommand(word).is_some() {
            continue;
        }
        let group: Vec<_> = all.iter().copied().filter(|one| words(one)[depth] == word).collect();
        command = command.subcommand(if words(first).len() == depth + 1 {
            leaf(word, &group)
        } else {
            let parent = Command::new(word)
                .about(format!("{}: solve, make, hint, score and draw", first.tag));
            with_operations(
                parent.subcommand_required(true).arg_required_else_help(true),
                &group,
                depth + 1,
            )
        });
    }
    command
}

/// The command for a group of operations that have the same words, such as the GET and the POST of
/// one path. Whether the argument is given decides which of them runs.
fn leaf(word: &'static str, group: &[&'static Operation]) -> Command {
    let others = group[1..].iter().map(|one| format!(", or {}", one.summary.to_lowercase()));
    let details = group.iter().map(|one| format!("{}. {}", one.summary, one.details));
    let examples: Vec<_> = group.iter().map(|one| example(one)).collect();
    let mut command = Command::new(word)
        .about(group[0].summary.clone() + &others.collect::<String>())
        .long_about(details.collect::<Vec<_>>().join("\n\n"))
        .after_help(format!("Example:\n  {}", examples.join("\n  ")));
    for operation in group {
        let body = (operation.takes != Takes::Nothing).then(|| body_arguments(operation));
        let parameters =
            operation.parameters.iter().map(|one| argument(operation, one, group.len()));
        for argument in body.into_iter().flatten().chain(parameters) {
            if command.get_arguments().all(|known| known.get_id() != argument.get_id()) {
                command = command.arg(argument);
            }
        }
    }
    let json = Arg::new(JSON).long(JSON).action(ArgAction::SetTrue);
    command
        .arg(json.help("Write what the route gives, as in a pipe, even on a terminal"))
        .args(spreadsheet_flags(group[0]))
}

fn spreadsheet_flags(operation: &'static Operation) -> Vec<Arg> {
    let switch = |name, help| {
        let flag = Arg::new(name).long(name).action(ArgAction::SetTrue).help(help);
        flag.conflicts_with_all([JSON, LINES])
    };
    match words(operation)[..] {
        ["water-sort", "analyze"] => vec![
            switch(
                TABLE,
                "Read a CSV or TSV file with a level in each row, in a `layout` column or a column \
                 for each cup, and write it again with each row's status, par, score and duplicate",
            ),
            Arg::new(ENCODING).long(ENCODING).value_name("LABEL").requires(TABLE).help(
                "The table's code page, such as windows-1252, windows-1251 or shift_jis, if it is \
                 not UTF-8 and has no byte-order mark",
            ),
            Arg::new(CSV).long(CSV).action(ArgAction::SetTrue).requires(LINES).conflicts_with_all([JSON, TABLE]).help(
                "With --lines, write a table of each level's name, status, par, score, luck and \
                 duplicate",
            ),
        ],
        [_, "pack"] => vec![switch(CSV, "Write a table with a level in each row")],
        _ => Vec::new(),
    }
}

fn body_arguments(operation: &Operation) -> Vec<Arg> {
    let forms = match operation.takes {
        Takes::Json if takes_layout(operation) => "JSON, a layout such as ABAB/BABA/-/-, a",
        Takes::Json => "JSON, a",
        _ => "A",
    };
    let body = Arg::new(BODY)
        .value_name("BODY")
        .value_hint(ValueHint::FilePath)
        .help(format!("{forms} file's name, or - for standard input"));
    let lines = Arg::new(LINES).long(LINES).action(ArgAction::SetTrue).help(
        "Read a body from each line of the file, and write its answer or its problem on a line, \
         in order. A line's `name` is carried into its answer. Uses every core",
    );
    let doubts = Arg::new(ACCEPT_DOUBTS).long(ACCEPT_DOUBTS).action(ArgAction::SetTrue);
    let doubts = doubts.help("Take the answer of `read` even if it is not sure of the board");
    match operation.takes {
        Takes::Json if takes_layout(operation) => vec![body, lines, doubts],
        Takes::Json => vec![body, lines],
        _ => vec![body],
    }
}

/// The flag or the argument for a parameter. `alternatives` is how many operations share the
/// command. Values are left for the operation to check, so that a refusal is the route's own.
fn argument(operation: &Operation, parameter: &'static Parameter, alternatives: usize) -> Arg {
    let Parameter { name, entry, .. } = parameter;
    let help = match &**name {
        "time_limit_ms" => TIME_LIMIT.into(),
        _ => entry["description"].as_str().unwrap_or_default().replace('\n', " "),
    };
    let argument = Arg::new(name.as_str()).value_name(name.to_uppercase());
    if parameter.is_in_path {
        return argument.help(help).required(alternatives == 1);
    }
    let required = if entry["required"] == true && alternatives == 1 { " [required]" } else { "" };
    let flag = argument.long(name.replace('_', "-")).help(help + required);
    let flag = if name.contains('_') { flag.alias(name.as_str()) } else { flag };
    if parameter.is_switch {
        let switch = flag.value_name("false").num_args(0..=1).require_equals(true);
        return switch.default_missing_value("true");
    }
    match operation.choices(parameter) {
        Some(choices) => flag.value_parser(PossibleValuesParser::new(choices)).ignore_case(true),
        None if entry["schema"]["type"] == "integer" => {
            flag.value_name("N").allow_negative_numbers(true)
        }
        None => flag,
    }
}

fn example(operation: &'static Operation) -> String {
    let mut line = format!("pourhouse {}", words(operation).join(" "));
    for parameter in operation.parameters.iter().filter(|one| !one.entry["example"].is_null()) {
        if !parameter.is_in_path {
            line += &format!(" --{}", parameter.name.replace('_', "-"));
        }
        line += &match &parameter.entry["example"] {
            Value::String(json) if json.starts_with('{') => format!(" '{json}'"),
            Value::String(text) => format!(" {text}"),
            number => format!(" {number}"),
        };
    }
    if !operation.example.is_null() {
        line += &format!(" '{}'", operation.example);
    } else if operation.takes == Takes::Bytes {
        line += " shot.png";
    }
    line
}
