//! A lower bound on the pours that a position of the plain board still needs.

use crate::water_sort::board::{Board, Features, MAX_COLORS, Rules};

/// Which argument gives the bound.
#[derive(Clone, Copy)]
pub(super) enum Bound {
    /// Every run must be poured, or under ball rules every ball, unless it lies at the bottom of a
    /// cup in which its colour ends.
    Runs { most_homes: [u8; MAX_COLORS] },
    /// An unfinished position needs a pour. That is true under any rules, so a mechanic that no
    /// better argument covers is still searched exactly, only slowly.
    Trivial,
}

impl Bound {
    pub(super) fn for_board(board: &Board) -> Self {
        use Features as F;
        let covered = F::BALLS | F::HIDING | F::SIZES | F::CUP_RULES | F::LOCKS | F::SEALING;
        if !covered.contains(board.features()) {
            return Self::Trivial;
        }
        let mut most_homes = [0; MAX_COLORS];
        for (color, &total) in (0..).zip(board.totals()) {
            let keepers = board.cups.iter().filter(|cup| cup.rule().can_keep(color));
            let shortest = keepers.map(|cup| cup.capacity()).min().unwrap_or(usize::MAX);
            most_homes[usize::from(color)] = (usize::from(total) / shortest).min(255) as u8;
        }
        Self::Runs { most_homes }
    }

    pub(super) fn of(&self, position: &Board) -> u32 {
        let Self::Runs { most_homes } = self else { return u32::from(!position.is_won()) };
        let (mut pours, mut homes_left) = (0, *most_homes);
        for cup in position.cups.iter().filter(|cup| !cup.is_empty()) {
            let color = cup.layers()[0];
            let bases = cup.run_bases(position.reveal);
            let homes_left = &mut homes_left[usize::from(color)];
            let may_stay = *homes_left > 0 && cup.rule().can_keep(color);
            *homes_left -= u8::from(may_stay);
            pours += match position.rules {
                // Whichever bottom runs stay, they may as well be counted as the first ones.
                Rules::Water => bases.count_ones() - u32::from(may_stay),
                // Bottom runs of balls differ in length, so any of them may be the best to keep.
                Rules::Ball => {
                    cup.layers().iter().skip_while(|&&ball| ball == color).count() as u32
                }
            };
        }
        pours
    }
}
