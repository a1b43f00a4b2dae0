//! What never changes: a bit for each place where a ball can lie, and what lay there at the start.
//!
//! Each cup that starts with balls has as many bits as it holds. Its *brim* is the lowest of them
//! and its *floor* the highest, so one subtraction finds the top ball of every cup.

use crate::water_sort::Board;
use crate::water_sort::search::sets::{CupSet, Each, EachColor};
use crate::water_sort::search::stacks::Strata;

/// A run of the board as it was given.
#[derive(Clone, Copy, Default)]
pub(super) struct Run {
    pub(super) cup: u8,
    pub(super) color: u8,
    /// The slot at its cup's brim.
    pub(super) brim: u8,
    /// The most balls that it can come to have.
    pub(super) headroom: u8,
}

pub(crate) struct Slots<'a, B> {
    pub(super) board: &'a Board,
    pub(super) strata: &'a Strata,
    pub(super) capacity: u8,
    /// The run of each slot's ball.
    pub(super) runs: Each<Run, 128>,
    pub(super) of_color: EachColor<B>,
    /// The balls of every colour that has a higher number.
    pub(super) of_later_colors: EachColor<B>,
    pub(super) brims: B,
    pub(super) floors: B,
    /// The lowest ball of each run.
    pub(super) bases: B,
    /// The balls of the runs that lie on a floor.
    pub(super) bottoms: B,
    /// The other balls that have the colour of their cup's bottom.
    pub(super) over_their_own: B,
    /// Every ball.
    pub(super) all: B,
}

/// How many bits a board of like cups takes.
pub(crate) fn slot_count(board: &Board) -> usize {
    board.cups.iter().filter(|cup| !cup.is_empty()).map(|cup| cup.capacity()).sum()
}

/// The lowest `count` bits. No cup holds enough to overflow.
#[inline(always)]
pub(super) fn ones<B: CupSet>(count: u8) -> B {
    B::of(count) - B::one()
}

impl<'a, B: CupSet> Slots<'a, B> {
    pub(crate) fn of(board: &'a Board, strata: &'a Strata) -> Self {
        let (capacity, none) = (board.cups[0].capacity() as u8, B::zero());
        let mut slots = Self {
            board,
            strata,
            capacity,
            runs: Each::default(),
            of_color: Each::default(),
            of_later_colors: Each::default(),
            brims: none,
            floors: none,
            bases: none,
            bottoms: none,
            over_their_own: none,
            all: none,
        };
        let filled = (0..).zip(&board.cups).filter(|(_, cup)| !cup.is_empty());
        for (field, (cup, given)) in filled.enumerate() {
            let brim = field as u8 * capacity;
            slots.brims = slots.brims | B::of(brim);
            slots.floors = slots.floors | B::of(brim + capacity - 1);
            for height in 1..=given.height() as u8 {
                let (top, slot) = (strata.at(cup, height), brim + capacity - height);
                let (ball, color) = (B::of(slot), top.color);
                let is_over_its_own = !top.is_pure() && color == strata.at(cup, 1).color;
                slots.runs[slot] = Run { cup, color, brim, headroom: top.headroom() };
                slots.of_color[color] = slots.of_color[color] | ball;
                slots.bases = slots.bases | ball.when(top.len() == 1);
                slots.bottoms = slots.bottoms | ball.when(top.is_pure());
                slots.over_their_own = slots.over_their_own | ball.when(is_over_its_own);
                slots.all = slots.all | ball;
            }
        }
        for color in (1..board.color_count() as u8).rev() {
            slots.of_later_colors[color - 1] = slots.of_later_colors[color] | slots.of_color[color];
        }
        slots
    }

    /// Every slot of a run's cup.
    #[inline(always)]
    pub(super) fn around(&self, run: Run) -> B {
        ones::<B>(self.capacity) << run.brim.into()
    }

    /// The highest of these balls in each cup.
    #[inline(always)]
    pub(super) fn tops(&self, balls: B) -> B {
        balls & !((balls | self.floors) - self.brims)
    }

    /// The floors of the cups that have any of these balls.
    #[inline(always)]
    pub(super) fn in_use(&self, balls: B) -> B {
        (balls | ((balls | self.floors) - self.brims)) & self.floors
    }
}
