//! Deals the colours that are missing into the unknown layers, at random.

use super::loose;
use super::openings::Sample;
use super::plausible::is_plausible;
use super::totals::{Totals, rng};
use crate::Budget;
use crate::budget::Stopped;
use crate::rng::SeededRng;
use crate::water_sort::board::{Board, MAX_COLORS, Reveal, UNKNOWN};
use crate::water_sort::packed::DigState;

/// When cups differ in height or need not be filled, the unknown layers can be shared among the
/// colours in several ways. This many such sharings are drawn, and each sample uses one of them.
const SHARINGS: usize = 64;
const MOST_SWAPS_TRIED: usize = 8;
/// After this many implausible samples in a row, the board is no longer taken to come from a
/// solvable deal.
const MOST_REJECTED: usize = 2000;

pub(super) struct Sampler {
    /// The sharings. Each *bag* holds one colour for every unknown layer, in no particular order.
    bags: Vec<Vec<u8>>,
    /// For each unknown layer, a colour that samples avoid giving it. When whole runs are revealed,
    /// that is the colour of the known layer directly above: had the two matched, they would have
    /// been revealed together.
    unlikely: Vec<u8>,
    is_solvable_deal: bool,
    rng: SeededRng,
}

impl Sampler {
    /// `totals` is `None` where the colours need not fill whole cups.
    pub(super) fn new(
        board: &Board,
        totals: Option<&Totals>,
        budget: &Budget,
    ) -> Result<Self, Stopped> {
        let (mut bags, mut rng) = (Vec::new(), rng());
        for _ in 0..if totals.is_some_and(Totals::is_certain) { 1 } else { SHARINGS } {
            budget.check()?;
            let missing = match totals {
                Some(totals) => totals.missing_layers(&mut rng, budget)?.ok_or(Stopped)?,
                None => loose::missing_layers(board, &mut rng),
            };
            // With more cups than there can be colours, some colours fill two.
            let colors = (0..MAX_COLORS as u8).cycle().zip(missing);
            bags.push(colors.flat_map(|(color, count)| vec![color; count]).collect());
        }
        Ok(Self::of_bags(board, bags))
    }

    pub(super) fn of_bags(board: &Board, bags: Vec<Vec<u8>>) -> Self {
        let above = |(cup, place): (usize, usize)| match board.cups[cup].layers().get(place + 1) {
            Some(&color) if board.reveal == Reveal::Run => color,
            _ => UNKNOWN,
        };
        let unlikely = board.unknown_layers().map(above).collect();
        Self { bags, unlikely, is_solvable_deal: true, rng: rng() }
    }

    /// The colours of the unknown layers, if counting leaves no doubt about them.
    pub(super) fn only_bag(&self) -> Option<&[u8]> {
        (self.bags.len() == 1).then(|| &self.bags[0][..])
    }

    /// Whether [`DigState`] covers every sample. A board's features depend on its colours' totals,
    /// which decide whether sealing matters, but not on where the colours lie. So it is enough to
    /// test one sample from each bag.
    pub(super) fn can_dig(&self, board: &Board) -> bool {
        self.bags.iter().all(|bag| DigState::COVERS.contains(board.filled_in(bag).features()))
    }

    /// Draws a sample that [`is_plausible`], and says how many deals it took.
    pub(super) fn next(
        &mut self,
        board: &Board,
        budget: &Budget,
    ) -> Result<(Sample, usize), Stopped> {
        let mut deals = 0;
        loop {
            let deal = self.deal(board);
            deals += 1;
            self.is_solvable_deal &= deals < MOST_REJECTED;
            if !self.is_solvable_deal || is_plausible(&deal, &mut self.rng, budget)? {
                return Ok((Sample::new(board, deal), deals));
            }
        }
    }

    fn deal(&mut self, board: &Board) -> Board {
        let (unlikely, rng) = (&self.unlikely, &mut self.rng);
        let chosen = rng.below(self.bags.len());
        let bag = &mut self.bags[chosen];
        rng.shuffle(bag);
        for place in 0..bag.len() {
            for _ in 0..MOST_SWAPS_TRIED {
                if bag[place] != unlikely[place] {
                    break;
                }
                let other = rng.below(bag.len());
                if bag[place] != unlikely[other] {
                    bag.swap(place, other);
                }
            }
        }
        board.filled_in(bag)
    }
}
