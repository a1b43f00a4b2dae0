//! The key under which a position's verdict is remembered.

use super::{MOST_CUPS, Position, Search};
use crate::water_sort::board::{MAX_LAYERS, UNKNOWN};
use crate::water_sort::search::zobrist::scrambled;
use crate::water_sort::sets::{Array, CupSet};

impl Search<'_> {
    /// Equal for positions that differ only in the names of their colours, or by swapping cups that
    /// have nothing known under their tops. Each colour is described by where its layers lie.
    pub(super) fn hash(&self, position: &Position) -> u128 {
        let word = |part: Part, row: u8, column: u8| {
            let row = part as usize * MOST_CUPS + usize::from(row);
            self.zobrist.word(row * MAX_LAYERS + usize::from(column))
        };
        let (bag, mut places) = (&position.bag, Array::<u128, MOST_CUPS>::default());
        let mut add = |color: u8, word: u128| places[color] = places[color].wrapping_add(word);
        let (mut hash, mut ruling) = (word(Part::Player, position.kept.is_some().into(), 0), 0);
        for (cup, color) in bag.ruled_out() {
            add(color, word(Part::RuledOut, cup, 0));
            ruling |= u32::of(cup);
        }
        for cup in position.mixed.cups() {
            let top = position.tops[cup];
            let mut is_named = ruling.has(cup);
            for run in self.run_table.runs(cup, top).skip(1).filter(|run| run.color != UNKNOWN) {
                add(run.color, word(Part::Buried, cup, run.base));
                is_named = true;
            }
            // The board has fewer cups, so none has this number.
            let name = if is_named { cup } else { MOST_CUPS as u8 - 1 };
            add(top.color, word(Part::Top, name, top.base));
            hash = hash.wrapping_add(word(Part::Depth, name, top.base));
        }
        let are_alike = !bag.ruled_out().any(|(_, color)| position.is_settled(color));
        for (color, &total) in (0..).zip(self.totals) {
            if !(are_alike && position.is_settled(color)) {
                let counts = u128::from(total) << 17 | u128::from(bag.count(color)) << 1;
                let rest = counts | u128::from(position.is_kept(color));
                hash = hash.wrapping_add(scrambled(places[color].wrapping_add(rest)));
            }
        }
        hash
    }
}

/// What a word of the hash stands for.
#[derive(Clone, Copy)]
enum Part {
    Player,
    Depth,
    Top,
    Buried,
    RuledOut,
}
