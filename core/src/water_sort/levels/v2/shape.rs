//! The boards that settings describe: full cups, then empty ones.
//!
//! The special cups stay where they are while layers are swapped. The first cups have the hidden
//! layers, the last full cups are locked, lock `i` opens on colour `i`, and the one-colour cups
//! take the last colours. The finished level's cups and colours are shuffled, which hides this
//! pattern.

use std::iter::repeat_n;
use std::sync::{Arc, LazyLock};

use crate::water_sort::board::{Board, Cup, CupRule, Labels, Lock, Reveal, Rules};

pub(super) const MOST_COLORS: usize = 20;

/// What all the candidates for a level have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Shape {
    pub(super) colors: usize,
    pub(super) capacity: usize,
    pub(super) empty_cups: usize,
    pub(super) rules: Rules,
    pub(super) hidden_layers: usize,
    pub(super) needs_no_luck: bool,
    pub(super) reveal: Reveal,
    pub(super) locked_cups: usize,
    pub(super) receive_only_cups: usize,
    pub(super) one_color_cups: usize,
    pub(super) spare_cups: usize,
    pub(super) spare_capacity: usize,
}

impl Shape {
    pub(super) fn has_special_cups(&self) -> bool {
        self.locked_cups + self.receive_only_cups + self.one_color_cups + self.spare_cups > 0
    }

    /// A board of these cups, with nameless colours.
    pub(super) fn board(&self, cups: Vec<Cup>) -> Board {
        static NAMELESS: LazyLock<Arc<Labels>> =
            LazyLock::new(|| Arc::new(repeat_n(String::new(), MOST_COLORS).collect()));
        let mut board = Board::from_cups(cups, self.rules, NAMELESS.clone());
        board.reveal = self.reveal;
        board
    }

    /// Layers for the full cups with no run, and no colour [behind its lock](Self::is_locked_in).
    /// Each cup alternates its own colour with a partner cup's. The last two cups are each other's
    /// partners, and the others form a ring.
    pub(super) fn first_layers(&self) -> Vec<u8> {
        let Self { colors, capacity, .. } = *self;
        let ring = if colors > 3 { colors - 2 } else { colors };
        let partner = |cup: usize| match cup.checked_sub(ring) {
            Some(place) => ring + 1 - place,
            None => (cup + ring - 1) % ring,
        };
        let layer =
            |slot: usize| [slot / capacity, partner(slot / capacity)][slot % capacity % 2] as u8;
        (0..colors * capacity).map(layer).collect()
    }

    /// The cups with these layers, and each colour `c` renumbered as `names[c]`. One cup hides up
    /// to `depth` layers, if that leaves room for them all.
    pub(super) fn cups(&self, layers: &[u8], depth: usize, names: &[u8]) -> Vec<Cup> {
        let Self { colors, capacity, .. } = *self;
        let full = layers.chunks(capacity).enumerate().map(|(index, layers)| {
            let mut cup = Cup::new(capacity, &[]);
            layers.iter().for_each(|&color| cup.push(names[usize::from(color)]));
            let lock = self.lock_of(index).map(|color| Lock::Color(names[color]));
            cup.special((1 << self.hidden_in(index, depth)) - 1, CupRule::PLAIN, lock)
        });
        let empty = |capacity, rule| Cup::new(capacity, &[]).special(0, rule, None);
        let plain = CupRule::PLAIN;
        let only = |&color| empty(capacity, CupRule { only: Some(color), ..plain });
        let receives_only = empty(capacity, CupRule { gives: false, ..plain });
        let spare = empty(self.spare_capacity, CupRule { spare: true, ..plain });
        full.chain(repeat_n(empty(capacity, plain), self.empty_cups))
            .chain(names[colors - self.one_color_cups..colors].iter().map(only))
            .chain(repeat_n(receives_only, self.receive_only_cups))
            .chain(repeat_n(spare, self.spare_cups))
            .collect()
    }

    /// The first cups hide `depth` layers each. What that leaves over lies one layer higher, and so
    /// on up.
    fn hidden_in(&self, cup: usize, depth: usize) -> usize {
        let Self { colors, hidden_layers, .. } = *self;
        match hidden_layers.checked_sub(colors * depth) {
            None => hidden_layers.saturating_sub(cup * depth).min(depth),
            Some(over) => depth + over / colors + usize::from(cup < over % colors),
        }
    }

    /// Whether a colour would lie behind a lock that cannot open without it. Each lock's colour may
    /// lie only in open cups and behind earlier locks, so that all the locks can open in turn.
    pub(super) fn is_locked_in(&self, color: u8, cup: usize) -> bool {
        self.lock_of(cup).is_some_and(|lock| usize::from(color) <= lock)
    }

    /// The number of a cup's lock, which is also the colour that opens it.
    fn lock_of(&self, cup: usize) -> Option<usize> {
        (cup + self.locked_cups).checked_sub(self.colors)
    }
}
