//! What the player knows of the layers that are still hidden, and so what the opponent may uncover.

use crate::play::MOST_EXTRA_CUPS;
use crate::water_sort::board::{Board, Cup, MAX_COLORS, MAX_CUPS, Reveal, UNKNOWN};
use crate::water_sort::sets::CupSet;

/// The hidden layers' colours, without their places.
#[derive(Clone)]
pub(super) struct Bag {
    counts: [u16; MAX_COLORS],
    total: u16,
    /// The colours that have a layer in the bag.
    colors: u64,
    /// Where runs are revealed, the hidden layer under a revealed run is known not to be of its
    /// colour. This has that colour for each cup, or [`UNKNOWN`].
    ruled_out: [u8; MAX_CUPS + MOST_EXTRA_CUPS],
    /// The cups that rule a colour out.
    ruling: u128,
}

/// What a pour or a dig uncovers: so many layers of one colour.
#[derive(Clone, Copy)]
pub(super) struct Uncovered {
    pub(super) color: u8,
    pub(super) layers: u8,
}

/// How many hidden layers could be revealed at once when a cup is poured down to `height`: the
/// hidden ones that lie together there, if runs are revealed.
pub(super) fn most_revealed(cup: &Cup, height: usize, reveal: Reveal) -> u8 {
    let together = (0..height).rev().take_while(|&layer| cup.is_hidden(layer)).count() as u8;
    if reveal == Reveal::Run { together } else { together.min(1) }
}

impl Bag {
    pub(super) fn of(board: &Board) -> Self {
        let mut bag =
            Self { counts: [0; _], total: 0, colors: 0, ruled_out: [UNKNOWN; _], ruling: 0 };
        for cup in &board.cups {
            for (_, &color) in
                cup.layers().iter().enumerate().filter(|&(layer, _)| cup.is_hidden(layer))
            {
                bag.counts[usize::from(color)] += 1;
                bag.total += 1;
                bag.colors |= u64::of(color);
            }
        }
        bag
    }

    pub(super) fn colors(&self) -> u64 {
        self.colors
    }

    pub(super) fn count(&self, color: u8) -> u16 {
        self.counts[usize::from(color)]
    }

    /// Each cup whose next hidden layer is known not to be of some colour, with that colour.
    pub(super) fn ruled_out(&self) -> impl Iterator<Item = (u8, u8)> {
        self.ruling.cups().map(|cup| (cup, self.ruled_out[usize::from(cup)]))
    }

    /// The bag once this is uncovered in `cup`, where up to `most` layers could have been. `None` if
    /// no way of dealing the bag leads to that.
    pub(super) fn after(
        &self,
        cup: u8,
        Uncovered { color, layers }: Uncovered,
        most: u8,
    ) -> Option<Self> {
        let left = self.count(color).checked_sub(layers.into())?;
        if self.ruled_out[usize::from(cup)] == color {
            return None;
        }
        let mut bag = self.clone();
        bag.counts[usize::from(color)] = left;
        bag.total -= u16::from(layers);
        bag.colors = bag.colors.with(color, left > 0);
        let rules_out = layers < most && left > 0;
        bag.ruled_out[usize::from(cup)] = if rules_out { color } else { UNKNOWN };
        bag.ruling = bag.ruling.with(cup, rules_out);
        bag.can_be_dealt().then_some(bag)
    }

    /// By Hall's theorem, it can unless more places rule a colour out than there are other layers.
    /// Places that rule out different colours can take any layer between them.
    fn can_be_dealt(&self) -> bool {
        self.ruled_out().all(|(_, color)| {
            let places = self.ruled_out().filter(|&(_, other)| other == color).count();
            places <= usize::from(self.total - self.count(color))
        })
    }
}
