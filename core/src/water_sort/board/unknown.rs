//! Layers whose colour nobody has seen. Only advice, blind hints and the search for luck work on a
//! board that has them.

use std::cmp::Reverse;
use std::ops::Range;

use super::{Board, Cup, Lock, MAX_COLORS, UNKNOWN};
use crate::water_sort::sets::cups_in;

impl Cup {
    /// A bit for each unknown layer, from the bottom.
    pub(crate) fn unknown(&self) -> u32 {
        self.layers().iter().rev().fold(0, |all, &layer| all << 1 | u32::from(layer == UNKNOWN))
    }

    pub(crate) fn is_unknown(&self, layer: usize) -> bool {
        self.slots[layer] == UNKNOWN
    }

    /// A bit for each hidden layer, from the bottom.
    pub(crate) fn hidden(&self) -> u32 {
        self.hidden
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
    /// The board as a new player sees it, with every hidden layer unknown.
    pub(crate) fn as_seen(&self) -> Self {
        self.without(&self.cups.iter().map(Cup::hidden).collect::<Vec<_>>())
    }

    /// The board with these layers unknown, given as bits for each cup. The totals still count them.
    pub(crate) fn without(&self, unseen: &[u32]) -> Self {
        let mut board = self.clone();
        for (cup, &layers) in board.cups.iter_mut().zip(unseen) {
            cups_in(layers).for_each(|layer| cup.slots[layer] = UNKNOWN);
        }
        board
    }

    /// The board with its colours numbered by what shows. As it was read, they are numbered by all
    /// of its layers, so the numbers tell of the unknown ones.
    pub(crate) fn numbered_by_sight(&self) -> Self {
        let shown = self.cups.iter().flat_map(Cup::layers).copied();
        let named =
            self.cups.iter().flat_map(|cup| [cup.rule.only, cup.lock.and_then(Lock::color)]);
        let met: Vec<u8> = shown.chain(named.flatten()).collect();
        // Colours that tie are unseen and alike in every way, so their order changes nothing.
        let mut order: Vec<u8> = (0..self.color_count() as u8).collect();
        order.sort_by_cached_key(|&color| {
            let place = met.iter().position(|&other| other == color).unwrap_or(usize::MAX);
            (place, Reverse(self.goal_cups[usize::from(color)]), self.totals[usize::from(color)])
        });
        self.renumbered(&order)
    }

    /// The board with totals that count these colours for its unknown layers.
    pub(crate) fn expecting(&self, colors: &[u8]) -> Self {
        Self { totals: self.filled_in(colors).totals, ..self.clone() }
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
