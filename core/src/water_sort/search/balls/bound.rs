//! The lower bound: one move for each ball that is away from home, with two corrections for each
//! colour.
//!
//! - A colour may keep one bottom run where it is. That spares a move for each ball of the run, and
//!   costs one for each ball of the colour higher up in that cup, which must move twice.
//! - A *temporary* cup is a pure cup that is not a home. Its balls can go straight home only if
//!   their colour keeps a bottom run with more balls than it holds, since otherwise this cup would
//!   have been as good a home. If no such run is left, they must move twice, and there must be
//!   mixed cups that can take them in between.
//!
//! Most of the positions searched come before the first cup is dug out, where no cheap bound sees
//! much of the waste to come. Stronger bounds, from cycles among the bottom colours or from the
//! cheapest cup to dig, save at most half of the positions, which does not pay for them.

use super::position::{Pile, Position};
use super::slots::Slots;
use crate::water_sort::sets::CupSet;

impl<B: CupSet> Slots<'_, B> {
    /// The lower bound for a position in which no ball has moved.
    pub(super) fn bound(&self, start: &Position<B>) -> u32 {
        let colors = 0..self.board.color_count() as u8;
        u32::from(self.capacity) * self.board.color_count() as u32
            - colors.map(|color| u32::from(self.spared(start, color))).sum::<u32>()
    }

    /// The sum of the two corrections for a colour. It is negative if more moves are spared than
    /// added.
    pub(super) fn correction(&self, now: &Position<B>, color: u8) -> i32 {
        i32::from(self.moving_twice(now, color)) - i32::from(self.spared(now, color))
    }

    /// The waste of a shift that moves this many balls.
    #[inline(always)]
    pub(super) fn waste_of_shift(&self, now: &Position<B>, from: Pile, to: Pile, balls: u8) -> i32 {
        let is_among = |pile: Pile, runs: B| pile.slot().is_ok_and(|slot| runs.has(slot));
        let color = self.color_of(from);
        if is_among(from, self.over_their_own)
            || is_among(to, self.over_their_own)
            || now.unmoved & self.of_color[color] & self.long_floors != B::zero()
        {
            return self.waste_of_any_shift(now, from, to);
        }
        // Here the shift cannot change what a bottom run spares. Each ball wastes its move, since
        // it does not go home. The bound also counts a ball twice while it is in a pure cup, so
        // entering one wastes a move more, and leaving one wastes a move less.
        let is_mixed = |pile| i32::from(is_among(pile, !self.floors));
        i32::from(balls) * (1 + is_mixed(from) - is_mixed(to))
    }

    /// The waste of a shift in the general case, found by making the shift on a copy.
    #[inline(never)]
    fn waste_of_any_shift(&self, now: &Position<B>, from: Pile, to: Pile) -> i32 {
        let (color, mut next) = (self.color_of(from), *now);
        let balls = self.shift(&mut next, from, to);
        i32::from(balls) + self.correction(&next, color) - self.correction(now, color)
    }

    /// Whether a colour has a temporary cup that it can never leave.
    #[inline(always)]
    pub(super) fn is_stranded(&self, now: &Position<B>, color: u8) -> bool {
        self.has_temporary_cup(now, color)
            && !self.may_leave_pure_cups(now, color)
            && self.moving_twice(now, color) > 0
    }

    #[inline(always)]
    fn has_temporary_cup(&self, now: &Position<B>, color: u8) -> bool {
        let given_up = now.stashed & self.floors & self.of_color[color];
        (self.parked(now, color) > 0) | (given_up != B::zero())
    }

    /// The balls in a colour's temporary cups that cannot go straight home.
    #[inline(always)]
    fn moving_twice(&self, now: &Position<B>, color: u8) -> u8 {
        let lengths = self.floors_to_keep(now, color).map(|floor| self.bottom_length(floor));
        let longest = lengths.max().unwrap_or(0);
        let twice =
            |(pile, balls)| if balls >= longest || now.clearing == pile { balls } else { 0 };
        self.temporary_cups(now, color).map(twice).sum()
    }

    /// The most moves that keeping a bottom run would spare a colour.
    #[inline(always)]
    pub(super) fn spared(&self, now: &Position<B>, color: u8) -> u8 {
        let saving = |floor: u8| {
            let cup = self.around(self.runs[floor]);
            let own = now.unmoved & self.over_their_own & cup;
            if own == B::zero() {
                return self.bottom_length(floor);
            }
            let on_top = (now.stashed & cup).when(own & self.tops(now.unmoved) != B::zero());
            self.bottom_length(floor).saturating_sub((own | on_top).count_ones() as u8)
        };
        self.floors_to_keep(now, color).map(saving).max().unwrap_or(0)
    }

    /// A colour's temporary cups, and how many balls each holds.
    #[inline(always)]
    pub(super) fn temporary_cups(
        &self,
        now: &Position<B>,
        color: u8,
    ) -> impl Iterator<Item = (Pile, u8)> {
        let given_up = now.stashed & self.floors & self.of_color[color];
        let piles = given_up.cups().map(Pile::run).chain([Pile::parking(color)]);
        piles.map(|pile| (pile, self.fill(now, pile).0)).filter(|&(_, balls)| balls > 0)
    }

    /// The floors of a colour's bottom runs that have neither moved nor been given up.
    #[inline(always)]
    fn floors_to_keep(&self, now: &Position<B>, color: u8) -> impl Iterator<Item = u8> {
        (now.unmoved & !now.stashed & self.floors & self.of_color[color]).cups()
    }

    #[inline(always)]
    pub(super) fn bottom_length(&self, floor: u8) -> u8 {
        self.capacity - (floor - self.runs[floor].brim)
    }

    /// Whether the colour would fit into mixed cups if all its runs there showed at once.
    #[inline(always)]
    fn may_leave_pure_cups(&self, now: &Position<B>, color: u8) -> bool {
        let targets = now.unmoved & self.of_color[color] & self.bases;
        let buried = self.floors_to_keep(now, color).map(|floor| self.bottom_length(floor));
        let room = targets.cups().map(|base| self.runs[base].headroom).chain(buried);
        room.map(u32::from).sum::<u32>() >= self.capacity.into()
    }
}
