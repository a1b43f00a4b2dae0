//! The steps that are worth trying.

use super::order::Awake;
use super::position::{Pile, Position, Step};
use super::slots::Slots;
use crate::water_sort::sets::CupSet;

impl<B: CupSet> Slots<'_, B> {
    /// Calls `out` with each step that is worth trying, and its waste.
    #[inline(always)]
    pub(super) fn steps(
        &self,
        now: &Position<B>,
        awake: Awake<B>,
        out: &mut impl FnMut(Step, i32),
    ) {
        let tops = self.tops(now.unmoved);
        if now.clearing == Pile::NOWHERE
            && let Some(slot) = (tops & self.floors & !now.stashed).lowest()
        {
            return self.decisions(now, slot, out);
        }
        let has_empty_cup = u32::from(now.cups) > self.in_use(now.unmoved).count_ones();
        // `parked` is the balls of every colour that has a parking, and `given_up` is the balls of
        // every colour that has given up a bottom run.
        let (mut parked, mut given_up) = (B::zero(), B::zero());
        for color in self.parked_colors(now) {
            parked = parked | self.of_color[color];
        }
        for floor in (now.stashed & self.floors).cups() {
            given_up = given_up | self.of_color[self.runs[floor].color];
        }
        // A colour takes no empty cup while it has a temporary one, which would serve as well.
        let cupless = (!(parked | given_up)).when(has_empty_cup);
        if now.clearing != Pile::NOWHERE {
            let pile = now.clearing;
            if let Ok(slot) = pile.slot()
                && (parked | cupless).has(slot)
            {
                self.park(now, slot, out);
            }
            return self.shifts(now, pile, tops, parked | cupless, out);
        }
        self.new_homes(now, tops & cupless & awake.to_start_home, out);
        // Emptying a temporary cup can wait until no other cup is empty.
        let sources = tops & !self.floors.when(has_empty_cup);
        for slot in (sources & (parked | cupless) & (awake.to_park | self.floors)).cups() {
            self.park(now, slot, out);
        }
        let mut with_a_target = B::zero();
        for slot in (tops & !self.brims).cups() {
            with_a_target = with_a_target | self.of_color[self.runs[slot].color] & !B::of(slot);
        }
        for slot in (sources & with_a_target & (awake.to_shift | self.floors)).cups() {
            self.shifts(now, Pile::run(slot), tops, parked | cupless, out);
        }
        for color in self.parked_colors(now).filter(|_| !has_empty_cup) {
            self.shifts(now, Pile::parking(color), tops, B::zero(), out);
        }
    }

    #[inline(always)]
    fn parked_colors(&self, now: &Position<B>) -> impl Iterator<Item = u8> {
        let mut parked = now.parked;
        std::iter::from_fn(move || {
            let color = parked.lowest()? / self.count_bits;
            parked = parked & !self.as_parked(color, (1 << self.count_bits) - 1);
            Some(color)
        })
    }

    /// Offers an empty cup as a home to each colour that is among these top balls.
    #[inline(always)]
    fn new_homes(&self, now: &Position<B>, mut tops: B, out: &mut impl FnMut(Step, i32)) {
        while let Some(slot) = tops.lowest() {
            let color = self.runs[slot].color;
            tops = tops & !self.of_color[color];
            out(Step::StartHome(slot), self.spared(now, color).into());
        }
    }

    /// Offers the fates of a bottom run that has just come to the top. Its cup may become the home
    /// only if no temporary cup of the colour holds as many balls, since that cup would have been
    /// as good a home.
    fn decisions(&self, now: &Position<B>, slot: u8, out: &mut impl FnMut(Step, i32)) {
        let (color, length) = (self.runs[slot].color, self.bottom_length(slot));
        let before = self.correction(now, color);
        let mut given_up = *now;
        self.give_up(&mut given_up, slot);
        out(Step::GiveUp(slot), self.correction(&given_up, color) - before);
        if self.temporary_cups(now, color).all(|(_, balls)| balls < length) {
            out(Step::Keep(slot), -i32::from(length) - before);
        }
    }

    /// Offers each shift of a pile onto another run of its colour. It offers none unless the whole
    /// pile can be cleared, onto those runs or by parking.
    #[inline(always)]
    fn shifts(
        &self,
        now: &Position<B>,
        from: Pile,
        tops: B,
        may_park: B,
        out: &mut impl FnMut(Step, i32),
    ) {
        let (color, balls) = (self.color_of(from), self.fill(now, from).0);
        let showing = tops & self.of_color[color];
        let targets = match from.slot() {
            Ok(slot) => showing & !self.around(self.runs[slot]),
            Err(_) => showing,
        } & !self.brims;
        let room = |slot: u8| self.room_on(now, self.runs[slot]);
        let all_room = || targets.cups().map(|slot| u32::from(room(slot))).sum::<u32>();
        let can_park = from.slot().is_ok_and(|slot| may_park.has(slot));
        if balls > 1 && !can_park && all_room() < balls.into() {
            return;
        }
        for slot in targets.cups().filter(|&slot| room(slot) > 0) {
            let to = Pile::run(slot);
            let waste = self.waste_of_shift(now, from, to, balls.min(room(slot)));
            out(Step::Shift { from, to }, waste);
        }
    }

    #[inline(always)]
    fn park(&self, now: &Position<B>, slot: u8, out: &mut impl FnMut(Step, i32)) {
        let (from, to) = (Pile::run(slot), Pile::parking(self.runs[slot].color));
        out(Step::Shift { from, to }, self.waste_of_shift(now, from, to, self.fill(now, from).0));
    }
}
