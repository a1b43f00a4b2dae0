//! All that a player knows of a position.

use super::bag::Bag;
use crate::rng::SeededRng;
use crate::water_sort::board::{Board, Reveal};

/// A board with unknown layers, and which colours those have between them.
///
/// A layer that is hidden but not unknown is *remembered*: the player saw it before an undo or a
/// restart. In each cup the remembered layers lie above the unknown ones, and no top layer is unknown.
pub(crate) struct Knowledge {
    /// Its totals count the unknown layers too.
    pub(crate) board: Board,
    pub(super) bag: Bag,
}

impl Knowledge {
    /// `was_revealed` says whether the player saw the layer at some cup and place come to light. Where
    /// runs are revealed, an unknown layer right under such a one has another colour.
    pub(crate) fn new(board: Board, was_revealed: impl Fn(usize, usize) -> bool) -> Self {
        let mut bag = Bag::of(&board);
        for (index, cup) in board.cups.iter().enumerate().filter(|_| board.reveal == Reveal::Run) {
            let above = cup.unknown().checked_ilog2().map(|highest| highest as usize + 1);
            if let Some(above) = above.filter(|&above| was_revealed(index, above)) {
                bag.rule_out(index as u8, cup.layers()[above]);
            }
        }
        Self { board, bag }
    }

    /// The colours of the unknown layers, in no order that tells of their places.
    pub(crate) fn missing_layers(&self) -> Vec<u8> {
        self.bag.layers()
    }

    /// Whether counting gives every layer's colour.
    pub(crate) fn is_complete(&self) -> bool {
        self.bag.colors().count_ones() <= 1
    }

    /// How many unknown layers are known not to be of some colour.
    pub(crate) fn rules_out(&self) -> usize {
        self.bag.ruled_out().count()
    }

    /// Whether the unknown layers can be dealt in some way that agrees with it.
    pub(crate) fn is_possible(&self) -> bool {
        self.bag.can_be_dealt()
    }

    /// Some of the boards that the position could be, drawn from a stream that is fixed by `purpose`.
    pub(crate) fn deals(&self, purpose: &str) -> impl Iterator<Item = Board> {
        /// Where runs are revealed, some draws have a colour where it is ruled out.
        const MOST_DRAWS: usize = 256;

        let (mut layers, mut rng) = (self.bag.layers(), SeededRng::for_bytes(&[], purpose));
        let draw = move |_| {
            rng.shuffle(&mut layers);
            self.board.filled_in(&layers)
        };
        (0..MOST_DRAWS).map(draw).filter(|deal| self.bag.allows(&self.board, deal))
    }
}
