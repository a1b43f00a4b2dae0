//! Deals the colours that are missing into the unknown layers, at random.

use super::openings::Sample;
use super::totals::{Totals, rng};
use crate::Budget;
use crate::budget::Stopped;
use crate::rng::SeededRng;
use crate::water_sort::board::{Board, MAX_COLORS, Reveal, UNKNOWN};
use crate::water_sort::packed::DigState;

/// Among cups of several heights, how many ways to share the unknown layers are drawn from.
const SHARINGS: usize = 64;
const MOST_SWAPS_TRIED: usize = 8;

pub(super) struct Sampler {
    /// Each has a colour for every unknown layer.
    bags: Vec<Vec<u8>>,
    /// For each unknown layer, the colour that it is taken not to have. Where runs are revealed,
    /// it would have come to light with a known layer of its colour right above it.
    unlikely: Vec<u8>,
    rng: SeededRng,
}

impl Sampler {
    pub(super) fn new(board: &Board, totals: &Totals, budget: &Budget) -> Result<Self, Stopped> {
        let (mut bags, mut rng) = (Vec::new(), rng());
        for _ in 0..if totals.is_certain() { 1 } else { SHARINGS } {
            budget.check()?;
            let missing = totals.missing_layers(&mut rng, budget)?.ok_or(Stopped)?;
            // With more cups than there can be colours, some colours fill two.
            let colors = (0..MAX_COLORS as u8).cycle().zip(missing);
            bags.push(colors.flat_map(|(color, count)| vec![color; count]).collect());
        }
        let above = |(cup, place): (usize, usize)| match board.cups[cup].layers().get(place + 1) {
            Some(&color) if board.reveal == Reveal::Run => color,
            _ => UNKNOWN,
        };
        Ok(Self { bags, unlikely: board.unknown_layers().map(above).collect(), rng })
    }

    /// Whether [`DigState`] covers every sample. Sealing matters or not by the colours' totals, so
    /// one sample of each bag is asked.
    pub(super) fn can_dig(&self, board: &Board) -> bool {
        self.bags.iter().all(|bag| DigState::COVERS.contains(board.filled_in(bag).features()))
    }

    pub(super) fn next(&mut self, board: &Board) -> Sample {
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
        Sample::new(board, board.filled_in(bag))
    }
}
