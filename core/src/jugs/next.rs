//! The moves from a state, for the searches that have one copy for any number of jugs.

use super::space::{Space, Step};
use super::{Jugs, MAX_JUGS};

/// A legal move and where it leads.
pub(super) struct Next {
    pub(super) step: Step,
    pub(super) state: [u32; MAX_JUGS],
    pub(super) water: u32,
}

impl Jugs {
    /// Replaces `moves` with those that are legal in `state`.
    pub(super) fn list_moves(&self, state: &[u32], moves: &mut Vec<Next>) {
        // The places beyond the last jug are jugs of size 0, which no move touches.
        let space = Space { capacities: self.capacities, tap: self.tap, drain: self.drain };
        let mut before = [0; MAX_JUGS];
        before[..self.count].copy_from_slice(state);
        moves.clear();
        space.for_each_move(before, |step, state| moves.push(Next { step, state, water: 0 }));
        moves.retain_mut(|next| {
            let changes = state.iter().zip(next.state).map(|(was, is)| was.abs_diff(is));
            next.water = changes.max().unwrap_or(0);
            self.avoid.find(&next.state[..self.count]).is_none()
        });
    }
}
