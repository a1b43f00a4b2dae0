//! What the player knows of the layers that are still unknown, and so what the opponent may uncover.

use crate::play::MOST_EXTRA_CUPS;
use crate::water_sort::board::{Board, Cup, MAX_COLORS, MAX_CUPS, Reveal, UNKNOWN};
use crate::water_sort::sets::CupSet;

/// The unknown layers' colours, without their places.
#[derive(Clone)]
pub(super) struct Bag {
    counts: [u16; MAX_COLORS],
    total: u16,
    /// The colours that have a layer in the bag.
    colors: u64,
    /// Where runs are revealed, the unknown layer under a revealed run is known not to be of its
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

/// How many unknown layers could be revealed at once when a cup is poured down to `height`: the
/// ones that lie together there, if runs are revealed.
pub(super) fn most_revealed(cup: &Cup, height: usize, reveal: Reveal) -> u8 {
    let together = (0..height).rev().take_while(|&layer| cup.is_unknown(layer)).count() as u8;
    if reveal == Reveal::Run { together } else { together.min(1) }
}

impl Bag {
    /// The layers that the board's totals count, and that do not show.
    pub(super) fn of(board: &Board) -> Self {
        let mut counts = [0; MAX_COLORS];
        counts[..board.color_count()].copy_from_slice(board.totals());
        for &color in board.cups.iter().flat_map(Cup::layers).filter(|&&color| color != UNKNOWN) {
            counts[usize::from(color)] -= 1;
        }
        let colors = counts.iter().rev().fold(0, |all, &count| all << 1 | u64::from(count > 0));
        Self { counts, total: counts.iter().sum(), colors, ruled_out: [UNKNOWN; _], ruling: 0 }
    }

    /// Notes that the next unknown layer of `cup` is not of this colour.
    pub(super) fn rule_out(&mut self, cup: u8, color: u8) {
        if self.count(color) > 0 {
            self.ruled_out[usize::from(cup)] = color;
            self.ruling = self.ruling.with(cup, true);
        }
    }

    /// Every layer in it, by colour.
    pub(super) fn layers(&self) -> Vec<u8> {
        self.colors.cups().flat_map(|color| vec![color; self.count(color).into()]).collect()
    }

    pub(super) fn colors(&self) -> u64 {
        self.colors
    }

    pub(super) fn count(&self, color: u8) -> u16 {
        self.counts[usize::from(color)]
    }

    /// Each cup whose next unknown layer is known not to be of some colour, with that colour.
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

    /// Whether `deal`, which fills in the unknown layers of `board`, has no colour where it is ruled out.
    pub(super) fn allows(&self, board: &Board, deal: &Board) -> bool {
        self.ruled_out().all(|(cup, color)| {
            let highest = board.cups[usize::from(cup)].unknown().ilog2();
            deal.cups[usize::from(cup)].layers()[highest as usize] != color
        })
    }

    /// By Hall's theorem, it can unless more places rule a colour out than there are other layers.
    /// Places that rule out different colours can take any layer between them.
    pub(super) fn can_be_dealt(&self) -> bool {
        self.ruled_out().all(|(_, color)| {
            let places = self.ruled_out().filter(|&(_, other)| other == color).count();
            places <= usize::from(self.total - self.count(color))
        })
    }
}
