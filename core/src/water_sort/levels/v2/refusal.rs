//! Says why no level was found, how near the search came, and what to change.

use std::cmp::Reverse;

use super::settings::Settings2;
use super::wanted::{Miss, Wanted};
use crate::{Error, MoveRange};

pub(super) fn refusal(settings: &Settings2, wanted: &Wanted, miss: Miss) -> Error {
    // What a change of size is called depends on where the size comes from.
    let size = |by_settings: &'static str, by_template| match settings.like {
        None => by_settings,
        Some(_) => by_template,
    };
    let range = if wanted.moves == MoveRange::default() { "" } else { "widen the move range, " };
    let for_score = |field, end: &str, score, change: &str| {
        let field = if settings.basic.difficulty.is_some() { "difficulty" } else { field };
        (field, format!("The {end} scored {score}. Change `{field}`, {range}or {change}"))
    };
    let took = |end: &str, moves: Option<u64>| {
        moves.map_or(String::new(), |moves| format!("The {end} that was solved took {moves}. "))
    };
    let (field, mend) = match miss {
        Miss::Unsolvable => (
            size("empty_cups", "like"),
            format!("None could be won: {}", size("raise `empty_cups`", "give `like` more room")),
        ),
        Miss::TooShort(longest) => {
            let larger = size("raise `colors` or `capacity`", "give `like` more layers");
            ("min_moves", format!("{}Lower `min_moves`, or {larger}", took("longest", longest)))
        }
        Miss::TooLong(shortest) => {
            let shortest = took("shortest", shortest.map(|Reverse(moves)| moves));
            let smaller =
                size(" or `empty_cups`, or lower `colors`", ", or give `like` fewer layers");
            ("max_moves", format!("{shortest}Raise `max_moves`{smaller}"))
        }
        Miss::TooEasy(score) => {
            let harder =
                size("ask for more `colors` or fewer `empty_cups`", "give `like` less room");
            for_score("min_score", "hardest", score, harder)
        }
        Miss::TooHard(Reverse(score)) => {
            let easier =
                size("ask for fewer `colors` or more `empty_cups`", "give `like` more room");
            for_score("max_score", "easiest", score, easier)
        }
        Miss::NeedsLuck => {
            let fewer = size("Lower `hidden_layers` or `colors`", "Hide fewer layers in `like`");
            let easier = if wanted.scores.is_some() { ", ask for a lower score" } else { "" };
            let mend =
                format!("Those that came nearest need luck. {fewer}{easier}, or add an empty cup");
            (size("hidden_layers", "like"), mend)
        }
        Miss::IdleCups => {
            let field = if settings.locked_cups > 0 { "locked_cups" } else { "receive_only_cups" };
            let mend = format!(
                "In those that came nearest, a special cup changed neither par nor score. \
                 Lower `{field}` or `empty_cups`, or ask for a harder level"
            );
            (field, mend)
        }
    };
    // The search for a fair level ends sooner.
    let tried = match miss {
        Miss::NeedsLuck => String::new(),
        _ => format!(" among {} candidates", wanted.most_steps()),
    };
    let detail = format!(
        "No level with these settings was found{tried}. {mend}. \
         If such levels are only rare, another `code` may find one."
    );
    Error::no_such_puzzle(field, detail)
}
