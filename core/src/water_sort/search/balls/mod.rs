//! The engine for the common ball board: plain cups of one height, one cupful of each colour, and
//! at most 128 [`slots`].
//!
//! Solutions for balls waste many moves, which suits a best-first search, but that search must keep
//! every position. This engine exists to make a position small enough for that: three words of
//! bits.
//!
//! It follows the same rules as [`homes`](super::homes). A cup that becomes pure is at once made a
//! home or temporary, a colour that has its home goes there as soon as it comes to the top, and any
//! other ball moves only in order to clear its run.
//!
//! - [`slots`] assigns the bits, and [`position`] is the position and the changes to it.
//! - [`bound`] is the lower bound.
//! - [`steps`] lists the steps to try, and [`order`] prunes those that only reorder others.
//! - [`moves`] turns the steps of a solution into moves on the board.

mod bound;
mod moves;
mod order;
mod position;
mod slots;
mod steps;

use self::order::Awake;
use self::position::{Position, Step};
use self::slots::{Slots, slot_count};
use super::best_first::BestFirstSpace;
use super::zobrist::{Zobrist, zobrist};
use crate::water_sort::board::Features;
use crate::water_sort::packed::RunTable;
use crate::water_sort::sets::CupSet;
use crate::water_sort::{Board, Pour};

pub(super) struct Balls<'a, B> {
    slots: Slots<'a, B>,
    zobrist: &'static Zobrist,
    now: Position<B>,
    /// The last step, and the balls that were unmoved before it. [`order`] prunes by these.
    last: Option<(Step, B)>,
}

impl<'a, B: CupSet> Balls<'a, B> {
    pub(super) fn claims(board: &Board, features: Features) -> bool {
        features - Features::HIDING == Features::BALLS && slot_count(board) <= 8 * size_of::<B>()
    }

    pub(super) fn new(board: &'a Board, run_table: &'a RunTable) -> Self {
        let slots = Slots::of(board, run_table);
        Self { now: slots.start(), slots, zobrist: zobrist(), last: None }
    }
}

impl<B: CupSet> BestFirstSpace for Balls<'_, B> {
    type Step = Step;
    type Position = Position<B>;

    fn first_bound(&self) -> u32 {
        self.slots.bound(&self.slots.start())
    }

    #[inline(always)]
    fn position(&self) -> Position<B> {
        self.now
    }

    #[inline(always)]
    fn go_to(&mut self, position: &Position<B>) {
        self.now = *position;
    }

    #[inline(always)]
    fn each_step(&mut self, mut out: impl FnMut(Step, u32)) {
        let Self { slots, now, last, .. } = &*self;
        let awake = last.map_or(Awake::all(), |(step, before)| slots.awake(before, step, now));
        slots.steps(now, awake, &mut |step, waste| {
            debug_assert!(waste >= 0, "no step beats the bound");
            out(step, waste as u32);
        });
    }

    #[inline]
    fn take(&mut self, step: Step) -> Option<u128> {
        let (slots, now) = (&self.slots, &mut self.now);
        self.last = Some((step, now.unmoved));
        let color = match step {
            Step::Shift { from, to } => {
                slots.shift(now, from, to);
                slots.color_of(from)
            }
            Step::StartHome(slot) | Step::Keep(slot) => {
                slots.house(now, slots.runs[slot].color);
                slots.runs[slot].color
            }
            Step::GiveUp(slot) => {
                slots.give_up(now, slot);
                slots.runs[slot].color
            }
        };
        let sets = [now.unmoved, now.stashed, now.parked];
        (!slots.is_stranded(now, color)).then(|| {
            self.zobrist.of_sets(sets, u16::from_be_bytes([now.clearing.0, now.left_to_clear]))
        })
    }

    #[inline(always)]
    fn is_won(&self) -> bool {
        self.now.unmoved | self.now.parked == B::zero()
    }

    fn pours_of(&mut self, steps: &[Step]) -> Vec<Pour> {
        self.slots.moves(steps)
    }
}
