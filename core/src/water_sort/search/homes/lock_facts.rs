//! What can be said about the locks before the search begins.

use crate::water_sort::board::{Board, Cup, Lock};
use crate::water_sort::sets::CupSet;

pub(super) struct Locks<S> {
    /// The cups that are locked at the start.
    pub(super) cups: S,
    /// The cups that hold a key.
    pub(super) key_holders: S,
}

impl<S: CupSet> Locks<S> {
    pub(super) fn of(board: &Board) -> Self {
        let key_holder = |lock| match lock {
            Lock::Key { cup, layer: _ } => S::of(cup),
            _ => S::zero(),
        };
        let locks = board.cups.iter().filter_map(Cup::lock);
        let key_holders = locks.fold(S::zero(), |all, lock| all | key_holder(lock));
        Self { cups: set_of(board, &|cup| cup.lock().is_some()), key_holders }
    }

    /// Whether some liquid would stay locked in even if any layer of an open cup could go anywhere.
    pub(super) fn keep_liquid_in(&self, board: &Board) -> bool {
        let cup = |index: u8| &board.cups[usize::from(index)];
        let mut locked = self.cups;
        while locked != S::zero() {
            let open =
                || (0..board.cups.len() as u8).filter(move |&index| !locked.has(index)).map(cup);
            let most_complete = |color: u8| {
                let layers = open().flat_map(Cup::layers).filter(|&&layer| layer == color).count();
                let keepers = open().filter(|cup| cup.rule().can_keep(color));
                keepers.map(Cup::capacity).min().map_or(0, |smallest| layers / smallest)
            };
            let may_open = |&index: &u8| match cup(index).lock() {
                Some(Lock::Color(color)) => most_complete(color) > 0,
                Some(Lock::Completed(count)) => {
                    (0..board.color_count() as u8).map(most_complete).sum::<usize>() >= count.into()
                }
                Some(Lock::Cups(cups)) => cups.cups().any(|cup| !locked.has(cup)),
                Some(Lock::Key { cup, layer: _ }) => !locked.has(cup),
                Some(Lock::ColorCups { color, count }) => most_complete(color) >= count.into(),
                Some(Lock::Moves(_)) | None => true,
            };
            let Some(opened) = locked.cups().find(may_open) else { break };
            locked = locked ^ S::of(opened);
        }
        locked.cups().any(|index| !cup(index).is_empty())
    }
}

/// The set of the board's cups that satisfy `is_member`.
pub(super) fn set_of<S: CupSet>(board: &Board, is_member: &dyn Fn(&Cup) -> bool) -> S {
    (0..)
        .zip(&board.cups)
        .fold(S::zero(), |set, (index, cup)| set | S::of(index).when(is_member(cup)))
}
