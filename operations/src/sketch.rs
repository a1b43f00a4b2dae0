use pourhouse_core::Budget;
use serde_json::Value;

use crate::draw::{Drawn, Medium, Picture};
use crate::endpoints::{PlayOf, replay};
use crate::input::read_body;
use crate::kinds::water_sort::partial_board;
use crate::kinds::{HypercupsKind, JugsKind, Kind, WaterSortKind};
use crate::request::Request;

/// The position that `{puzzle, moves?}` reaches, as lines for a terminal, with ANSI colours.
/// `request` gives the kind and the rules of play. `None` if it is too large, or no position.
pub fn sketch(request: &Request, play: &Value) -> Option<String> {
    fn of_kind<K: Kind<Puzzle: Drawn>>(request: &Request, play: &Value) -> Option<String> {
        request.operation().path.strip_prefix(&K::path(""))?;
        let json: PlayOf<K> = read_body(play.to_string().as_bytes()).ok()?;
        let (moves, options) = (json.moves.unwrap_or_default(), request.arguments().read().ok()?);
        let play = replay::<K>(json.puzzle, moves, &options, &Budget::default()).ok()?;
        Some(
            play.position()
                .in_game(&play, &Default::default(), Medium::Screen)
                .in_terminal(request.language()),
        )
    }

    fn with_unknown_layers(request: &Request, play: &Value) -> Option<String> {
        request.operation().path.strip_prefix(&WaterSortKind::path(""))?;
        let json = read_body(play["puzzle"].to_string().as_bytes()).ok()?;
        Some(partial_board(&json).ok()?.as_seen().in_terminal(request.language()))
    }

    let kinds = [of_kind::<WaterSortKind>, of_kind::<JugsKind>, of_kind::<HypercupsKind>];
    kinds
        .iter()
        .find_map(|sketch| sketch(request, play))
        .or_else(|| with_unknown_layers(request, play))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::calendar::SystemCalendar;
    use crate::endpoints::operations;
    use crate::operation::Limits;

    /// What a hint with this query shows, without its colours.
    fn lines(query: &str, play: &Value) -> Vec<String> {
        let hint = operations().iter().find(|one| one.path == "/v1/water-sort/hint").unwrap();
        let request = Request::new(hint, "", query, Limits::Offline, &SystemCalendar).unwrap();
        let drawn = format!("m{}", sketch(&request, play).unwrap());
        let without_colour = drawn.split('\x1b').map(|part| part.split_once('m').unwrap().1);
        without_colour.collect::<String>().lines().map(String::from).collect()
    }

    #[test]
    fn the_goal_and_the_rules_of_play_show_in_a_terminal() {
        let special_cups = json!([
            {"cup": 0, "hidden": [0], "takes_any": true},
            {"cup": 1, "lock": {"moves": 2}},
            {"cup": 2, "target": true}]);
        let play = json!({
            "puzzle": {"layout": "BA/AB/-", "capacity": 2, "rules": "whole_run",
                       "goal_colors": ["B"], "special_cups": special_cups},
            "moves": [{"from": 0, "to": 2}, {"action": "undo"}]});
        assert_eq!(
            lines("undo_hides=false", &play),
            [
                "      ┍━━━━┑",
                "│ A  ││ B  ││    │",
                "│ B  ││ A  ││    │",
                "╰────╯╰────╯╰────╯",
                "  1     2     3",
                "* any  lock target",
                "Complete a cup of B and cup 3.",
                "Cup 1: any flavour may be poured onto any other.",
                "Cup 2: locked until 2 more pours are made.",
                "Like layers that lie together pour only if all of them fit.",
                "The other cups may stay mixed.",
            ]
        );
    }

    #[test]
    fn special_cups_show_in_a_terminal_and_hidden_layers_do_not() {
        let special_cups = json!([
            {"cup": 0, "hidden": [0], "receives": false},
            {"cup": 1, "lock": {"key": {"cup": 0, "layer": 0}}},
            {"cup": 2, "gives": false, "only": "A"}]);
        let play = json!({
            "puzzle": {"layout": "BA/AB/-", "capacity": 2, "special_cups": special_cups},
            "moves": [{"action": "add_cup", "capacity": 1}, {"action": "add_cup"}]});
        assert_eq!(
            lines("extra_cups=2", &play),
            [
                "      ┍━━━━┑",
                "┆ A  ┆│ B  ││    │      │    │",
                "┆░??░┆│ A  ││    │┆    ┆│    │",
                "╰────╯╰────╯╰────╯╰────╯╰────╯",
                "  1     2     3     4     5",
                " key   lock  ↓ in spare",
                "↑ out        = A",
                "A layer marked ? is hidden until it is uncovered.",
                "Cup 1: nothing is poured in.",
                "Cups 1 and 4: must end empty.",
                "Cup 2: locked until the key in cup 1, layer 1, is uncovered.",
                "Cup 3: nothing is poured out.",
                "Cup 3: for A only.",
            ]
        );
    }
}
