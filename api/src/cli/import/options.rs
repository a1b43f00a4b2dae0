//! The arguments of `import`.

use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, Command, ValueHint, value_parser};
use pourhouse_core::water_sort::Order;

const ABOUT: &str = "Find the boards in a game's own level files";
const DETAILS: &str = "Find the boards in a game's own JSON, YAML or Unity .asset files, and write \
    {\"name\", \"puzzle\"} for each on a line, for `analyze --lines` or `solve --lines`. Standard \
    error says which padding, height and order were taken. A level that cannot be read gets a \
    problem in its place, and the exit status is 2.\n\nA file may have 256 MiB and 20 million \
    values, nested 64 deep.";
const EXAMPLE: &str = "Example:\n  pourhouse water-sort import levels.json --rules ball";

#[derive(Args)]
pub(super) struct Options {
    /// A level file, a folder of them, or - for standard input
    #[arg(value_name = "FILE", required = true, value_hint = ValueHint::AnyPath)]
    pub(super) files: Vec<PathBuf>,
    /// How much a pour moves: the top run as far as it fits (the default), one layer, or the whole
    /// run or nothing
    #[arg(long, value_parser = keywords(&["water", "ball", "whole_run"]), ignore_case = true)]
    pub(super) rules: Option<String>,
    /// Which end of a cup the files write first
    #[arg(long, value_parser = keywords(&["bottom_first", "top_first"]).map(order), ignore_case = true)]
    pub(super) order: Option<Order>,
    /// The layers that a cup holds, unless the cup itself says
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(2..=24))]
    pub(super) capacity: Option<u8>,
    /// The label of an empty slot, such as 0, -1 or AIR; or null if every label is a colour
    #[arg(long, value_name = "LABEL", allow_negative_numbers = true)]
    pub(super) empty: Option<String>,
    /// Add this many empty cups to each level that lists none
    #[arg(long, alias = "empty_cups", value_name = "N", value_parser = value_parser!(u8).range(..=64))]
    pub(super) empty_cups: Option<u8>,
    /// What finishes a level. With unmixed, colours need not fill whole cups
    #[arg(long, value_parser = keywords(&["full", "unmixed"]), ignore_case = true)]
    pub(super) goal: Option<String>,
    /// Leave out every field with this name. Repeat the flag, or put commas between names
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    pub(super) ignore: Vec<String>,
}

pub(in crate::cli) fn command() -> Command {
    Options::augment_args(Command::new("import"))
        .about(ABOUT)
        .long_about(DETAILS)
        .after_help(EXAMPLE)
}

/// Takes a keyword with hyphens too, and gives it as JSON spells it.
fn keywords(keywords: &'static [&str]) -> impl TypedValueParser<Value = String> {
    let values = keywords.iter().map(|word| PossibleValue::new(word).alias(word.replace('_', "-")));
    PossibleValuesParser::new(values).map(|word| word.to_lowercase().replace('-', "_"))
}

fn order(keyword: String) -> Order {
    if keyword == "top_first" { Order::TopFirst } else { Order::BottomFirst }
}
