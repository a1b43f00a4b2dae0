//! Puts a spec's goal on the board that was read from it.

use super::Spec;
use super::special_cups::color_named;
use crate::water_sort::board::{Board, Goal, MAX_CUPS};
use crate::{Error, Reason};

/// Refuses a goal that is given in two ways. It is checked before the cups are read, because it
/// decides whether their colours must add up.
pub(super) fn check(spec: &Spec) -> Result<(), Error> {
    match (spec.goal, spec.names_a_goal()) {
        (Some(Goal::Full | Goal::Unmixed), true) => {
            let detail = "`goal_colors` and target cups say when the board is finished, so `goal` \
                          cannot say it too. Leave `goal` out.";
            Err(Error::conflict("goal", detail))
        }
        (Some(Goal::Named), false) => {
            let detail = "The goal names nothing. Give `goal_colors`, or make a cup a `target`.";
            Err(Error::conflict("goal", detail))
        }
        _ if spec.goal_colors.len() > MAX_CUPS => {
            let detail = format!("`goal_colors` asks for more than the limit of {MAX_CUPS} cups.");
            let reason = Reason::too_many_cups(MAX_CUPS as u64);
            Err(Error::over_limit("goal_colors", detail).because(reason))
        }
        _ => Ok(()),
    }
}

pub(super) fn apply(spec: &Spec, mut board: Board) -> Result<Board, Error> {
    board.goal = if spec.names_a_goal() { Goal::Named } else { spec.goal.unwrap_or_default() };
    for (index, label) in spec.goal_colors.iter().enumerate() {
        let color = color_named(&board, label, || format!("goal_colors[{index}]"))?;
        board.goal_cups[usize::from(color)] += 1;
    }
    Ok(board)
}
