//! A [`hint`] and a [`review`] that rest only on what the player has seen.

mod hint;
mod review;
#[cfg(test)]
mod tests;
mod thrift;

pub use hint::blind_hint;
pub use review::blind_review;

use super::board::Board;
use super::search::Knowledge;
use crate::sight::Sight;

/// What the player knows of a position, or `None` if that is all of it. Positions that look alike give
/// equal values, so whatever is worked out from one alone cannot tell of an unseen layer.
fn knowledge(position: &Board, sight: &Sight) -> Option<Knowledge> {
    let board = position.without(sight.unseen()).numbered_by_sight();
    let known = Knowledge::new(board, |cup, layer| sight.was_revealed(cup, layer));
    Some(known).filter(|known| !known.is_complete())
}
