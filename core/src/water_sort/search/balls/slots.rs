//! The layout of a position's bits, and what lay at each bit at the start.
//!
//! A *slot* is a bit that stands for a spot where a ball can lie. Each cup that starts with balls
//! has one slot for its whole bottom run, called its *floor*, and one for each spot above that. The
//! spot at the very top is its *brim*. A cup's bits run from the brim, which is the lowest bit, to
//! the floor. So its top ball is its lowest set bit, and one subtraction finds the top of every
//! cup.

use crate::water_sort::packed::RunTable;
use crate::water_sort::sets::{Array, CupSet, PerColor};
use crate::water_sort::{Board, Cup};

/// A run of the board as it was given.
#[derive(Clone, Copy, Default)]
pub(super) struct SlotRun {
    pub(super) color: u8,
    /// The slots at its cup's brim and floor.
    pub(super) brim: u8,
    pub(super) floor: u8,
    /// The most balls that it can come to have.
    pub(super) headroom: u8,
}

/// The facts about a board that never change. `B` is the integer that holds a set of slots.
pub(crate) struct Slots<'a, B> {
    pub(super) board: &'a Board,
    pub(super) run_table: &'a RunTable,
    pub(super) capacity: u8,
    /// The bits that it takes to count a cup's balls.
    pub(super) count_bits: u8,
    /// The run of each slot's ball.
    pub(super) runs: Array<SlotRun, 128>,
    /// The cup of each slot's ball.
    pub(super) cups: Array<u8, 128>,
    /// The balls of each colour.
    pub(super) of_color: PerColor<B>,
    /// For each colour, the balls of all the colours with higher numbers.
    pub(super) of_later_colors: PerColor<B>,
    pub(super) brims: B,
    pub(super) floors: B,
    /// The lowest ball of each run that is not a bottom one.
    pub(super) bases: B,
    /// The floors whose run has several balls.
    pub(super) long_floors: B,
    /// The balls above a bottom run that have the same colour as that run.
    pub(super) over_their_own: B,
    /// Every ball.
    pub(super) all: B,
}

/// How many bits a position of this board needs in each of its sets. Its cups must be alike.
pub(crate) fn slot_count(board: &Board) -> usize {
    let filled = board.cups.iter().filter(|cup| !cup.is_empty());
    let slots = filled.map(|cup| cup.capacity() + 1 - usize::from(bottom_length(cup, board)));
    slots.sum::<usize>().max(board.color_count() * usize::from(count_bits(board)))
}

fn bottom_length(cup: &Cup, board: &Board) -> u8 {
    let second_base = (cup.run_bases(board.reveal) >> 1).trailing_zeros() + 1;
    second_base.min(cup.height() as u32) as u8
}

fn count_bits(board: &Board) -> u8 {
    board.cups[0].capacity().ilog2() as u8 + 1
}

/// The lowest `count` bits. No cup holds enough to overflow.
#[inline(always)]
pub(super) fn ones<B: CupSet>(count: u8) -> B {
    B::of(count) - B::one()
}

impl<'a, B: CupSet> Slots<'a, B> {
    pub(crate) fn of(board: &'a Board, run_table: &'a RunTable) -> Self {
        let (capacity, none) = (board.cups[0].capacity() as u8, B::zero());
        let mut slots = Self {
            board,
            run_table,
            capacity,
            count_bits: count_bits(board),
            runs: Array::default(),
            cups: Array::default(),
            of_color: Array::default(),
            of_later_colors: Array::default(),
            brims: none,
            floors: none,
            bases: none,
            long_floors: none,
            over_their_own: none,
            all: none,
        };
        let mut brim = 0;
        for (cup, given) in (0..).zip(&board.cups).filter(|(_, cup)| !cup.is_empty()) {
            let bottom = bottom_length(given, board);
            let floor = brim + (capacity - bottom);
            slots.brims = slots.brims | B::of(brim);
            slots.floors = slots.floors | B::of(floor);
            slots.long_floors = slots.long_floors | B::of(floor).when(bottom > 1);
            for height in bottom..=given.height() as u8 {
                let (top, slot) = (run_table.at(cup, height), brim + (capacity - height));
                let (ball, color) = (B::of(slot), top.color);
                let is_over_its_own = !top.is_pure() && color == run_table.at(cup, 1).color;
                slots.runs[slot] = SlotRun { color, brim, floor, headroom: top.headroom() };
                slots.cups[slot] = cup;
                slots.of_color[color] = slots.of_color[color] | ball;
                slots.bases = slots.bases | ball.when(top.len() == 1 && !top.is_pure());
                slots.over_their_own = slots.over_their_own | ball.when(is_over_its_own);
                slots.all = slots.all | ball;
            }
            brim = floor + 1;
        }
        for color in (1..board.color_count() as u8).rev() {
            slots.of_later_colors[color - 1] = slots.of_later_colors[color] | slots.of_color[color];
        }
        slots
    }

    /// Every slot of a run's cup.
    #[inline(always)]
    pub(super) fn around(&self, run: SlotRun) -> B {
        ones::<B>(run.floor + 1 - run.brim) << run.brim.into()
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
