//! A move's `after`: the layers of each cup, bottom first. Slots above the liquid may be written
//! out, as they may in a puzzle.

use pourhouse_core::water_sort::{Board, Cup};

use super::label::{Label, labels};
use crate::kinds::check_claim;
use crate::problem::{Problem, ProblemKind};
use crate::reason::BareReason;

/// Refuses a claimed board that is not this one.
pub(super) fn check(claimed: &[Option<Vec<Label>>], board: &Board) -> Result<(), Problem> {
    let actual = board.cups().iter().map(Cup::layers);
    if colors(claimed, board).is_ok_and(|claimed| claimed.iter().eq(actual)) {
        return Ok(());
    }
    let actual: Vec<_> = labels(board).map(Some).collect();
    check_claim("after", Some(borrowed(claimed)), Some(borrowed(&actual)))
}

/// The layers as the board's colours.
pub(super) fn colors(cups: &[Option<Vec<Label>>], board: &Board) -> Result<Vec<Vec<u8>>, Problem> {
    // Another spelling is slow to match, so each colour's last is remembered.
    let mut spellings: Vec<&str> =
        (0..board.color_count() as u8).map(|color| board.label(color)).collect();
    let mut colors = Vec::with_capacity(cups.len());
    for slots in cups.iter().map(|cup| cup.as_deref().unwrap_or_default()) {
        let height =
            slots.iter().rposition(|Label(name)| !name.is_empty()).map_or(0, |top| top + 1);
        let mut layers = Vec::with_capacity(height);
        for Label(name) in &slots[..height] {
            let remembered = spellings.iter().position(|known| known == name).map(|at| at as u8);
            let color =
                remembered.or_else(|| board.color_named(name)).ok_or_else(|| no_such(name))?;
            spellings[usize::from(color)] = name;
            layers.push(color);
        }
        colors.push(layers);
    }
    Ok(colors)
}

fn no_such(name: &str) -> Problem {
    let name = format!("{name:.64}");
    let detail = format!("No layer is \"{name}\". In `after`, name only the board's colours.");
    let reason = BareReason::new("no_such_color").with("color", &*name);
    Problem::new(ProblemKind::IllegalMove, detail).because(reason)
}

fn borrowed(cups: &[Option<Vec<Label>>]) -> Vec<Vec<&str>> {
    cups.iter().map(|cup| cup.iter().flatten().map(|label| &*label.0).collect()).collect()
}
