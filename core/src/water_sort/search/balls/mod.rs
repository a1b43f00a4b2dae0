//! The common ball board: plain cups of one height, a cup for each colour, and up to 128 slots.
//!
//! It plays as [`homing`](super::homing) does. A cup that comes to hold one run is at once a home or
//! temporary, a colour that has its home goes there as soon as it shows, and any other ball moves
//! only to clear its run. Here a position fits in three words, so a search can keep them all.

mod bound;
mod moves;
mod order;
mod position;
mod slots;
mod steps;

pub(super) use slots::slot_count;

use self::order::Awake;
use self::position::Position;
use self::slots::Slots;
use self::steps::Step;
use super::best_first::Roaming;
use super::fingerprint::{Words, words};
use super::sets::CupSet;
use super::stacks::Strata;
use crate::water_sort::{Board, Pour};

pub(super) struct Balls<'a, B> {
    slots: Slots<'a, B>,
    words: &'static Words,
    now: Position<B>,
    /// The last step, and the balls that were unmoved before it.
    last: Option<(Step, B)>,
}

impl<'a, B: CupSet> Balls<'a, B> {
    pub(super) fn new(board: &'a Board, strata: &'a Strata) -> Self {
        let slots = Slots::of(board, strata);
        Self { now: slots.start(), slots, words: words(), last: None }
    }
}

impl<B: CupSet> Roaming for Balls<'_, B> {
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
            self.words.of_sets(sets, u16::from_be_bytes([now.clearing.0, now.left_to_clear]))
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
