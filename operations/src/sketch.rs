use pourhouse_core::{Budget, MOST_EXTRA_CUPS};
use serde_json::Value;

use crate::draw::Drawn;
use crate::input::read_body;
use crate::kinds::{HypercupsKind, JugsKind, Kind, WaterSortKind};
use crate::table::{PlayOf, replay};

/// The position that `{puzzle, moves?}` reaches, as lines for a terminal, with ANSI colours.
/// `path` is that of any operation on its kind. `None` if it is too large, or no position.
pub fn sketch(path: &str, play: &Value) -> Option<String> {
    fn of_kind<K: Kind<Puzzle: Drawn>>(path: &str, play: &Value) -> Option<String> {
        path.strip_prefix(&K::path(""))?;
        let json: PlayOf<K> = read_body(play.to_string().as_bytes()).ok()?;
        // The operation has held the moves to its own `extra_cups`, so any number will do.
        let (moves, extra_cups) = (json.moves.unwrap_or_default(), Some(MOST_EXTRA_CUPS as u64));
        let play = replay::<K>(json.puzzle, moves, extra_cups, &Budget::default()).ok()?;
        Some(play.position().in_game(&play, &Default::default()).in_terminal())
    }

    let kinds = [of_kind::<WaterSortKind>, of_kind::<JugsKind>, of_kind::<HypercupsKind>];
    kinds.iter().find_map(|sketch| sketch(path, play))
}
