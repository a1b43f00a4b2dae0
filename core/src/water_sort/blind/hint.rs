//! The hint that gives no hidden layer away.

use super::knowledge;
use super::thrift::sure_pour;
use crate::hint::unless_stopped;
use crate::water_sort::advice::{Advice, Next, likeliest_opening};
use crate::water_sort::board::{Board, Pour};
use crate::water_sort::search::Knowledge;
use crate::{Budget, Cache, Error, Hint, Play, Puzzle, Reason, hint};

/// How far back a hint looks for an opening that the player is following.
const MOST_POURS_BACK: usize = 12;

/// A hint that rests only on what the player has seen, in this attempt or an earlier one, and on
/// which colours the other layers have between them.
///
/// It keeps to a [sure](Hint::Sure) way if there is one, and otherwise is [advice](super::super::advise).
/// Once every layer has been seen or follows from counting, it is the ordinary [`hint`].
pub fn blind_hint(
    play: &Play<Board>,
    cache: &dyn Cache,
    budget: &Budget,
) -> Result<Hint<Pour>, Error> {
    let known = knowledge(play.position(), play.sight()).filter(|_| !play.position().is_finished());
    let Some(known) = known else { return hint(play, cache, budget) };
    let blind = from_knowledge(&known, budget)?;
    let Hint::Uncertain { next, win_percent, complete: true } = blind else { return Ok(blind) };
    let followed = unless_stopped(opening_being_followed(play, budget))?;
    Ok(Hint::Uncertain {
        next: followed.flatten().unwrap_or(next),
        win_percent,
        complete: followed.is_some(),
    })
}

/// The playouts come first, so that there is a hint if the proof runs out of time.
pub(super) fn from_knowledge(known: &Knowledge, budget: &Budget) -> Result<Hint<Pour>, Error> {
    let Some(advice) = unless_stopped(likeliest_opening(known, budget))? else {
        return Ok(Hint::Unknown);
    };
    let (next, win_chance) = match &advice.next {
        Next::Reveal { moves, win_chance } => (moves[0], *win_chance),
        Next::Solved(_) => (pours(&advice)[0], 1.0),
        Next::Stuck(_) => return Ok(stuck(&known.board)),
        Next::Unknown => return Ok(Hint::Unknown),
    };
    Ok(match sure_pour(known, budget) {
        Ok(Some(next)) => Hint::Sure { next },
        settled => Hint::Uncertain {
            next,
            win_percent: (win_chance * 100.0).round() as u8,
            complete: advice.is_complete && settled.is_ok(),
        },
    })
}

fn pours(advice: &Advice) -> &[Pour] {
    match &advice.next {
        Next::Reveal { moves, .. } => moves,
        Next::Solved(solution) => &solution.opening,
        Next::Stuck(_) | Next::Unknown => &[],
    }
}

/// The next pour of an opening that was advised a few pours ago, and has been followed since.
///
/// Playouts may prefer another opening after each pour, and so could lead a player back and forth. That
/// cannot happen across a pour that [is for good](Board::is_for_good), so only the pours since the last of those count.
fn opening_being_followed(play: &Play<Board>, budget: &Budget) -> Result<Option<Pour>, Error> {
    let (mut position, mut earlier) = (play.position().clone(), Vec::new());
    for turn in play.turns().iter().rev().take(MOST_POURS_BACK) {
        if turn.changes < play.changes().len() {
            break;
        }
        position.unpour(&turn.step, &turn.effect);
        if position.is_for_good(&turn.step) {
            break;
        }
        earlier.extend(knowledge(&position, play.sight()));
    }
    for (back, known) in earlier.iter().enumerate().rev() {
        let made = play.turns()[play.move_count() - back - 1..].iter().map(|turn| &turn.step);
        let advice = likeliest_opening(known, budget)?;
        if let Some((followed, [next, ..])) = pours(&advice).split_at_checked(back + 1)
            && made.eq(followed)
        {
            return Ok(Some(*next));
        }
    }
    Ok(None)
}

/// Which undo or extra cup would help depends on the unseen layers, so none is named.
fn stuck(board: &Board) -> Hint<Pour> {
    let (code, text) = match board.legal_moves().next() {
        None => ("no_moves", "No pour is possible, so no hidden layer can be revealed."),
        Some(_) => ("no_reveal", "Pours are possible, but none ever leads to a new layer."),
    };
    Hint::Stuck {
        reason: Reason::new(code, text).with("case", "hidden_layers"),
        undo: None,
        extra_cup_helps: None,
        extra_cups_needed: None,
        complete: true,
    }
}
