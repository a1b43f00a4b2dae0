//! Pruning rule: balls move only to clear a run, and then as many at a time as fit.
//!
//! A run's place is open from when it shows until its last ball leaves. A move that does not clear
//! its place can wait until then. If its target is cleared first, the ball goes straight to where it
//! would have gone next. If another ball wants the room that it would have made, that ball makes the
//! move instead. Neither adds a move.
//!
//! So a ball moves again just when its place is cleared, and it is best off in the place that stays
//! open longest. That is a home if one has room. Otherwise the search tries each place in turn, and
//! fills it before it goes on to another.
//!
//! None of this holds while a lock is shut, since a move may then be made to open it.

use super::position::{Action, Homes, Step};
use super::pours::{add, one_sort};
use crate::water_sort::sets::CupSet;

impl<S: CupSet> Homes<'_, S> {
    /// The *shifts*, or moves of several balls, that `slack` affords and that are worth trying.
    #[inline]
    pub(super) fn all_shifts(&self, slack: u32, out: &mut Vec<Step>) {
        let (now, cups, empty) = (&self.now, &self.cups, self.cups.empty());
        let sources = now.clearing.map_or(self.facts.givers & !empty & !now.homes, S::of);
        let sources = sources & !self.served(sources);
        let hosts = now.roomy & !empty;
        let (bound_for_home, guests) =
            (self.guests(hosts & now.homes), self.guests(hosts & !now.homes));
        // The sources that may give to other cups than homes. With no slack, that is only where the
        // bound counts a ball twice.
        let strays =
            if slack == 0 { self.over_their_own(sources) | sources & !now.mixed } else { sources };
        // A temporary cup need not be emptied while another of its kind is empty and takes any run.
        let roomy_empty = empty & self.facts.take_any_run;
        let can_wait =
            roomy_empty.cups().fold(S::zero(), |all, cup| all | self.facts.cup(cup).alike);
        let strays = strays & !(can_wait & !now.mixed).when(now.clearing.is_none());

        let into_empty =
            sources.when(empty & self.facts.homes != S::zero()) | strays.when(empty != S::zero());
        for from in (into_empty & !bound_for_home & !now.asleep.into_empty).cups() {
            let layers = |to, is_home: bool| {
                if is_home || strays.has(from) { self.balls_that_fit(from, to, is_home) } else { 0 }
            };
            one_sort(slack, out, |out| self.pours_into_empty(from, slack, layers, out));
        }
        for from in ((sources & bound_for_home | strays & guests) & !now.asleep.onto_color).cups() {
            let color = cups.tops[from].color;
            let hosts = hosts & cups.showing[color] & self.facts.color(color).takers & !S::of(from);
            let home = (hosts & now.homes).lowest();
            one_sort(slack, out, |out| {
                for to in home.map_or(hosts, S::of).cups() {
                    let layers = self.balls_that_fit(from, to, home.is_some());
                    if layers > 0 {
                        let waste = self.waste_of_pour(from, to, layers, false);
                        add(Action::Pour { from, to, layers }, waste, slack, out);
                    }
                }
            });
        }
    }

    /// The cups that hold only this colour, and will not stay so.
    #[inline(always)]
    pub(super) fn temporary(&self, color: u8) -> S {
        self.cups.showing[color] & !(self.now.mixed | self.now.homes | self.now.undecided)
    }

    /// Pruning rule: no cup becomes a home while a temporary one of its kind has as many balls of
    /// the colour. That one could have been the home, with this one in its role, for no more moves.
    ///
    /// So a colour with one home of one kind, and no bottom run longer than a ball, gets that home
    /// only after it has left such cups. They are its *detours*: each ball in them moves twice more.
    #[inline]
    pub(super) fn has_better_home(&self, cup: u8, color: u8) -> bool {
        let is_fuller = |other| self.cups.tops[other].height >= self.cups.tops[cup].height;
        self.facts.locks.cups == S::zero()
            && self.clears_runs()
            && (self.temporary(color) & self.facts.cup(cup).alike).cups().any(is_fuller)
    }

    /// Those of these cups whose top colour is also at their bottom, under another.
    #[inline(always)]
    fn over_their_own(&self, cups: S) -> S {
        let is_own = |cup| self.facts.color(self.cups.tops[cup].color).bottoms.has(cup);
        let cups = cups & self.now.mixed & self.facts.repeat_their_bottom;
        cups.cups().fold(S::zero(), |all, cup| all | S::of(cup).when(is_own(cup)))
    }

    /// A temporary cup stops one short of being served, after which it could not be emptied.
    #[inline(always)]
    fn balls_that_fit(&self, from: u8, to: u8, is_home: bool) -> u8 {
        let (source, target) = (self.cups.tops[from], self.cups.tops[to]);
        let stops_short = !is_home && target.is_pure() && self.serves(to, source.color);
        source.len().min(target.room() - u8::from(stops_short))
    }
}
