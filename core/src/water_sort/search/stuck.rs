//! Tells apart the three ways in which an unsolvable board is stuck.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, RandomState};

use crate::budget::Stopped;
use crate::water_sort::{Board, Cup, Pour, Poured};
use crate::{Budget, Puzzle, Reason};

/// A reason is not worth more positions than this. Boards from real games have a few hundred.
const MOST_POSITIONS: usize = 1 << 16;

/// The reason for a board that is already proved unsolvable. It names no cup and no colour, so
/// that it holds for every rearrangement of the board.
pub(super) fn reason(board: &Board, budget: &Budget) -> Reason {
    let is_special = !board.is_plain() || board.hidden_layers() > 0;
    let reason =
        |code, plain: &str, special| Reason::new(code, if is_special { special } else { plain });
    if board.legal_moves().next().is_none() {
        return reason(
            "no_moves",
            "No pour is possible: no cup with room can take another's top colour.",
            "No pour is possible: no cup that may receive can take a colour that another may give.",
        );
    }
    // No pour hides a layer or closes a lock, so their sum falls with each reveal and opening.
    let closed =
        |board: &Board| board.hidden_layers() + board.cups.iter().filter_map(Cup::lock).count();
    let (runs, closed_now) = (board.runs(), closed(board));
    let is_progress = |next: &Board| next.runs() < runs || is_special && closed(next) < closed_now;
    match can_reach(board, budget, |next| Ok(is_progress(next))) {
        Ok(true) => reason(
            "lost",
            "Some colours can still be joined, but no sequence of pours sorts them all.",
            "Some progress can still be made, but no sequence of pours finishes the board.",
        ),
        Ok(false) => reason(
            "loops",
            "Pours are possible, but they only move the same layers back and forth.",
            "Pours are possible, but they never join more layers, reveal one or open a lock.",
        ),
        Err(Stopped) => Reason::general(),
    }
}

/// A position on the path: the pour that led to it, and how many of its own have been tried.
struct Visit {
    arrival: Option<(Pour, Poured)>,
    fingerprint: u128,
    tried: usize,
}

/// Whether any sequence of pours leads to a `wanted` position, by the plain rules.
pub(crate) fn can_reach(
    start: &Board,
    budget: &Budget,
    mut wanted: impl FnMut(&Board) -> Result<bool, Stopped>,
) -> Result<bool, Stopped> {
    // The path doubles as it grows, and the tree's nodes may be half empty.
    let position_bytes = 3 * size_of::<Visit>() + 3 * size_of::<u128>();
    let most_positions = MOST_POSITIONS.min(budget.bytes() / position_bytes);
    let hasher = Hasher::for_positions_of(start);
    let fingerprint = hasher.of_board(start);
    let (mut seen, mut meter) = (BTreeSet::new(), budget.meter());
    let (mut position, mut path) =
        (start.clone(), vec![Visit { arrival: None, fingerprint, tried: 0 }]);
    while let Some(visit) = path.last_mut() {
        let mut onward = None;
        for pour in position.legal_moves().skip(visit.tried).collect::<Vec<_>>() {
            meter.step()?;
            visit.tried += 1;
            let ends = |board: &Board| {
                hasher.of_cup(board, pour.from).wrapping_add(hasher.of_cup(board, pour.to))
            };
            let others = visit.fingerprint.wrapping_sub(ends(&position));
            let Ok(poured) = position.play(&pour) else { continue };
            let fingerprint = match poured.opens().next() {
                None => others.wrapping_add(ends(&position)),
                Some(_) => hasher.of_board(&position),
            };
            if seen.insert(fingerprint) {
                onward = Some(Visit { arrival: Some((pour, poured)), fingerprint, tried: 0 });
                break;
            }
            position.unpour(&pour, &poured);
        }
        meter.steps(position.cups.len() / 8 + 1)?;
        if onward.is_none() {
            if let Some((pour, poured)) = path.pop().and_then(|visit| visit.arrival) {
                position.unpour(&pour, &poured);
            }
        } else if wanted(&position)? {
            return Ok(true);
        } else if seen.len() > most_positions {
            return Err(Stopped);
        } else {
            path.extend(onward);
        }
    }
    Ok(false)
}

/// A keyed 128-bit hash that ignores the order of interchangeable cups.
struct Hasher {
    keys: RandomState,
    /// For each cup, the number of the first of its kind with the same lock.
    classes: Vec<u32>,
}

impl Hasher {
    fn for_positions_of(start: &Board) -> Self {
        let kinds: Vec<_> = start.kinds().zip(start.cups.iter().map(Cup::lock)).collect();
        let class = |kind| kinds.iter().take_while(|&other| other != kind).count() as u32;
        Self { keys: RandomState::new(), classes: kinds.iter().map(class).collect() }
    }

    fn of_cup(&self, board: &Board, index: usize) -> u128 {
        let cup = &board.cups[index];
        let vessel = u64::from(cup.traits().shape) << 32 | u64::from(self.classes[index]) << 1;
        let half = |which: u64| u128::from(self.keys.hash_one((vessel | which, cup.layers())));
        half(0) << 64 | half(1)
    }

    fn of_board(&self, board: &Board) -> u128 {
        (0..board.cups.len()).map(|index| self.of_cup(board, index)).fold(0, u128::wrapping_add)
    }
}
