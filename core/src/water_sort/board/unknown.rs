//! Layers whose colour nobody has seen. Only advice and the search for luck work on a board that has
//! them.

use std::ops::Range;

use super::{Board, Cup, MAX_COLORS, UNKNOWN};
use crate::water_sort::sets::cups_in;

impl Cup {
    /// A bit for each unknown layer, from the bottom.
    pub(crate) fn unknown(&self) -> u32 {
        self.layers().iter().rev().fold(0, |all, &layer| all << 1 | u32::from(layer == UNKNOWN))
    }

    /// Whether the player now sees any of these layers, given as bits.
    pub(crate) fn shows_any(&self, layers: u32) -> bool {
        !self.is_locked && layers & !(self.hidden & !self.top_bit()) != 0
    }

    /// Gives these layers a colour, or makes them unknown. The board's totals stay as they are.
    pub(crate) fn paint(&mut self, layers: Range<usize>, color: u8) {
        self.slots[layers].fill(color);
    }

    fn top_bit(&self) -> u32 {
        1 << self.height >> 1
    }
}

impl Board {
    /// The board as its player sees it, with every hidden layer unknown. The totals still count them.
    pub(crate) fn as_seen(&self) -> Self {
        let mut board = self.clone();
        for cup in &mut board.cups {
            cups_in(cup.hidden).for_each(|layer| cup.slots[layer] = UNKNOWN);
        }
        board
    }

    /// The cup and the place of each unknown layer.
    pub(crate) fn unknown_layers(&self) -> impl Iterator<Item = (usize, usize)> {
        self.cups.iter().enumerate().flat_map(|(index, cup)| {
            let places = (0..cup.height()).filter(|&place| cup.slots[place] == UNKNOWN);
            places.map(move |place| (index, place))
        })
    }

    /// The board with these colours for its unknown layers, in the order of `unknown_layers`.
    pub(crate) fn filled_in(&self, colors: &[u8]) -> Self {
        let mut board = Self { totals: [0; MAX_COLORS], ..self.clone() };
        let mut colors = colors.iter();
        for cup in &mut board.cups {
            cup.hidden &= !cup.top_bit();
            for slot in &mut cup.slots[..cup.height.into()] {
                if *slot == UNKNOWN
                    && let Some(&color) = colors.next()
                {
                    *slot = color;
                }
                board.totals[usize::from(*slot)] += 1;
            }
        }
        board
    }

    /// Notes that more of a colour is hidden than shows, so that no cup of it is served yet.
    pub(crate) fn expect_more(&mut self, color: u8) {
        self.totals[usize::from(color)] += 1;
    }
}
