//! From the opening that was chosen to the moves that a player is given.

use crate::water_sort::board::{Board, Cup, Goal, Pour, Poured, Reveal, Rules, UNKNOWN};
use crate::{Budget, Error, Puzzle};

/// Shortens a list of pours. Wherever two pours take layers through a third cup, and one direct
/// pour ends in the same position, it replaces the two.
pub(super) fn without_detours(start: &Board, mut pours: Vec<Pour>, budget: &Budget) -> Vec<Pour> {
    /// Finding detours takes time in the cube of the length.
    const MOST_POURS: usize = 100;

    let end = |pours: &[Pour]| {
        let mut board = start.clone();
        let is_legal = pours.iter().all(|pour| board.play(pour).is_ok());
        is_legal.then_some(board.cups)
    };
    let wanted = end(&pours);
    let mut second = 1;
    while second < pours.len().min(MOST_POURS) && !budget.is_spent() {
        let firsts = (0..second).filter(|&first| pours[first].to == pours[second].from);
        let joined = |(first, kept, dropped): (usize, usize, usize)| {
            let mut shorter = pours.clone();
            shorter[kept] = Pour { from: pours[first].from, to: pours[second].to };
            shorter.remove(dropped);
            shorter
        };
        let ways = firsts.flat_map(|first| [(first, first, second), (first, second, first)]);
        match ways.map(joined).find(|shorter| end(shorter) == wanted) {
            Some(shorter) => pours = shorter,
            None => second += 1,
        }
    }
    pours
}

/// Whether a cup may be served without the plan knowing it. `before` is the cup at the start of the
/// plan, and `now` is the cup as the plan has left it.
///
/// When whole runs are revealed, uncovering a hidden layer that the player remembers may also
/// reveal the `?` below it, if they match. The cup may then really be full of one colour, and a
/// pour from it would be illegal.
pub(super) fn may_be_served(reveal: Reveal, before: &Cup, now: &Cup) -> bool {
    let Some(highest_unknown) = before.unknown().checked_ilog2() else { return false };
    let above = highest_unknown as usize + 1;
    let may_match_top = |&layer: &u8| layer == UNKNOWN || Some(layer) == now.top();
    reveal == Reveal::Run
        && before.is_hidden(above)
        && !now.is_hidden(above)
        && now.room() == 0
        && now.layers().iter().all(may_match_top)
}

/// Whether the player must look at `cup`, which has just been poured from, before going on.
///
/// When whole runs are revealed, the run that came to light may go on into the `?` below it. A run
/// that must move whole may then not fit, and a goal that leaves cups unfilled or mixed may be met
/// unawares.
fn needs_a_look(board: &Board, cup: &Cup, poured: &Poured) -> bool {
    let below = cup.layers().iter().rev().nth(poured.reveals);
    board.reveal == Reveal::Run
        && (board.rules == Rules::WholeRun || board.goal != Goal::Full)
        && poured.reveals > 0
        && below == Some(&UNKNOWN)
}

/// Whether the goal is met whatever the unknown layers are. Only a goal that names its cups can be:
/// any other needs every layer revealed, and would take the unknown ones for one colour.
pub(super) fn is_won_early(board: &Board) -> bool {
    board.goal == Goal::Named && board.is_won()
}

/// Why a list of moves ends where it does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Ending {
    /// The last move uncovers an unknown layer, or a run that [`needs_a_look`].
    Uncovers,
    /// The last move meets the goal.
    Wins,
    /// A later move pours from a cup that [`may_be_served`]. The list ends at the last pour before
    /// that one which revealed a layer.
    CutShort,
}

/// Moves that are legal whatever is hidden.
#[derive(Debug, PartialEq)]
pub(super) struct SafePart {
    pub(super) moves: Vec<Pour>,
    pub(super) ending: Ending,
}

/// Replays the moves by the plain rules, and cuts them off where the goal is met, where an unknown
/// layer is uncovered, or where they may stop being legal.
pub(super) fn safe_part(start: &Board, mut moves: Vec<Pour>) -> Result<SafePart, Error> {
    let (mut position, mut to_last_reveal) = (start.clone(), 0);
    for (index, pour) in moves.iter().enumerate() {
        if may_be_served(start.reveal, &start.cups[pour.from], &position.cups[pour.from]) {
            moves.truncate(to_last_reveal);
            return Ok(SafePart { moves, ending: Ending::CutShort });
        }
        let poured = position.play(pour).map_err(|fault| {
            Error::check_failed(format!("Advice holds an illegal move: {fault}"))
        })?;
        if is_won_early(&position)
            || position.cups.iter().any(|cup| cup.shows_any(cup.unknown()))
            || needs_a_look(start, &position.cups[pour.from], &poured)
        {
            moves.truncate(index + 1);
            let ending = if is_won_early(&position) { Ending::Wins } else { Ending::Uncovers };
            return Ok(SafePart { moves, ending });
        }
        if poured.reveals > 0 {
            to_last_reveal = index + 1;
        }
    }
    Err(Error::check_failed("Advice uncovers nothing."))
}
