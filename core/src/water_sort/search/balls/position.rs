//! A position as three words of bits.
//!
//! A colour that has its home is left out: each of its balls goes there as soon as it comes to the
//! top, so none is ever in the way. Every other ball is in one of three states. It is *unmoved*, or
//! *stashed* on top of an unmoved run of its colour, or *parked* in a temporary cup that was empty.

use super::slots::{SlotRun, Slots, ones};
use crate::water_sort::sets::CupSet;

#[derive(Clone, Copy)]
pub(crate) struct Position<B> {
    /// The slots of the balls that have not moved.
    pub(super) unmoved: B,
    /// The slots of the stashed balls. A floor's bit here means instead that its bottom run has
    /// been given up, which makes its cup temporary.
    pub(super) stashed: B,
    /// For each colour, how many of its balls are parked, in a field of [`Slots::count_bits`] bits.
    pub(super) parked: B,
    /// How many cups are neither homes nor used for parking.
    pub(super) cups: u8,
    /// The pile that has given up some of its balls, and must give up the rest next.
    pub(super) clearing: Pile,
    /// How many balls are left in the `clearing` pile.
    pub(super) left_to_clear: u8,
}

/// Balls of one colour that lie together, away from home. A pile is either a run on top of its cup
/// or the colour's *parking*, which is a cup that was empty and that the colour will leave again.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Pile(pub(super) u8);

impl Pile {
    pub(super) const NOWHERE: Self = Self(u8::MAX);
    const FIRST_PARKING: u8 = 128;

    /// The pile of a top run, named by the slot of any of its balls.
    #[inline(always)]
    pub(super) fn run(slot: u8) -> Self {
        Self(slot)
    }

    #[inline(always)]
    pub(super) fn parking(color: u8) -> Self {
        Self(Self::FIRST_PARKING + color)
    }

    /// `Ok` with a run's slot, or `Err` with a parking's colour.
    #[inline(always)]
    pub(super) fn slot(self) -> Result<u8, u8> {
        self.0.checked_sub(Self::FIRST_PARKING).map_or(Ok(self.0), Err)
    }
}

/// One step of the search. A run is named by one of its slots. The alignment lets a step be copied
/// as one word.
#[derive(Clone, Copy)]
#[repr(align(4))]
pub(crate) enum Step {
    /// Moves as many balls as fit.
    Shift { from: Pile, to: Pile },
    /// Gives the run's colour an empty cup as its home.
    StartHome(u8),
    /// Makes a bottom run's cup its colour's home.
    Keep(u8),
    /// Makes a bottom run's cup temporary.
    GiveUp(u8),
}

impl<B: CupSet> Slots<'_, B> {
    pub(super) fn start(&self) -> Position<B> {
        let (none, cups) = (B::zero(), self.board.cups.len() as u8);
        Position {
            unmoved: self.all,
            stashed: none,
            parked: none,
            cups,
            clearing: Pile::NOWHERE,
            left_to_clear: 0,
        }
    }

    #[inline(always)]
    pub(super) fn color_of(&self, pile: Pile) -> u8 {
        match pile.slot() {
            Ok(slot) => self.runs[slot].color,
            Err(color) => color,
        }
    }

    /// Names a pile by the slot of its bottom ball, so that the name stays the same until the pile
    /// is cleared.
    #[inline(always)]
    fn by_its_base(&self, pile: Pile) -> Pile {
        match pile.slot() {
            Ok(slot) => Pile::run(
                (self.runs[slot].brim + self.runs[slot].headroom - 1).min(self.runs[slot].floor),
            ),
            Err(_) => pile,
        }
    }

    /// How many more balls fit on a run, which must be on top of its cup.
    #[inline(always)]
    pub(super) fn room_on(&self, now: &Position<B>, run: SlotRun) -> u8 {
        ((now.unmoved | now.stashed) >> run.brim.into()).trailing_zeros() as u8
    }

    #[inline(always)]
    pub(super) fn parked(&self, now: &Position<B>, color: u8) -> u8 {
        let count = now.parked >> (color * self.count_bits).into() & ones(self.count_bits);
        count.to_u8().unwrap_or(0)
    }

    /// What this many parked balls of a colour add to [`Position::parked`].
    #[inline(always)]
    pub(super) fn as_parked(&self, color: u8, balls: u8) -> B {
        B::from(balls).unwrap_or_default() << (color * self.count_bits).into()
    }

    /// How many balls a pile holds, and how many more it has room for.
    #[inline(always)]
    pub(super) fn fill(&self, now: &Position<B>, pile: Pile) -> (u8, u8) {
        match pile.slot() {
            // A bottom run has only one bit, which cannot show that some of its balls have left. So
            // the pile that is being cleared keeps its own count.
            Ok(_) if pile == now.clearing => (now.left_to_clear, 0),
            Ok(slot) => {
                let room = self.room_on(now, self.runs[slot]);
                (self.runs[slot].headroom - room, room)
            }
            Err(color) => {
                let balls = self.parked(now, color);
                (balls, self.capacity - balls)
            }
        }
    }

    /// Moves as many balls as fit, and gives their number.
    #[inline(always)]
    pub(super) fn shift(&self, now: &mut Position<B>, from: Pile, to: Pile) -> u8 {
        let (held, (there, room)) = (self.fill(now, from).0, self.fill(now, to));
        let count = held.min(room);
        let balls = |first: u8| ones::<B>(count) << first.into();
        match from.slot() {
            Ok(slot) => {
                let run = self.runs[slot];
                let stays = B::of(run.floor).when(count < held);
                let gone = balls(run.brim + self.room_on(now, run)) & self.around(run) & !stays;
                (now.unmoved, now.stashed) = (now.unmoved & !gone, now.stashed & !gone);
            }
            Err(color) => {
                now.parked = now.parked - self.as_parked(color, count);
                now.cups += u8::from(count == held);
            }
        }
        match to.slot() {
            Ok(slot) => now.stashed = now.stashed | balls(self.runs[slot].brim + room - count),
            Err(color) => {
                now.parked = now.parked + self.as_parked(color, count);
                now.cups -= u8::from(there == 0);
            }
        }
        now.clearing = if count < held { self.by_its_base(from) } else { Pile::NOWHERE };
        now.left_to_clear = held - count;
        count
    }

    /// Gives a colour its home, and removes all its balls from the position.
    #[inline(always)]
    pub(super) fn house(&self, now: &mut Position<B>, color: u8) {
        if now.stashed != B::zero() {
            for slot in (self.tops(now.unmoved) & self.of_color[color]).cups() {
                now.stashed = now.stashed & !self.around(self.runs[slot]);
            }
        }
        let parked = self.parked(now, color);
        now.parked = now.parked - self.as_parked(color, parked);
        now.unmoved = now.unmoved & !self.of_color[color];
        now.cups -= u8::from(parked == 0);
    }

    /// Marks a bottom run that has just come to show as one that will not stay.
    #[inline(always)]
    pub(super) fn give_up(&self, now: &mut Position<B>, slot: u8) {
        now.stashed = now.stashed | B::of(slot);
    }
}
