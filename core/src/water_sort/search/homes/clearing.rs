//! Pruning rule: balls move only in order to clear a run, and then as many at a time as fit.
//!
//! Call the balls of one colour that lie together on top of a cup a *pile*. A pile is open from
//! when it comes to the top until its last ball leaves, which *clears* it. A move that is not part
//! of clearing its pile can be put off until that pile is cleared. If the move's target is cleared
//! first, the ball goes straight to where it would have gone next. If another ball needs the room
//! that the move would have made, that ball makes the move instead. Neither change adds a move.
//!
//! So a ball moves again exactly when its pile is cleared, and it is best off in the pile that
//! stays open longest. That is a home, if one has room. Otherwise the search tries each pile in
//! turn, and fills it before it goes on to another.
//!
//! None of this holds while a lock is closed, since a move may then be made just to open the lock.

use super::position::{Action, Homes, Step};
use super::pours::{add, list_group};
use crate::water_sort::sets::CupSet;

impl<S: CupSet> Homes<'_, S> {
    /// Lists the shifts that `slack` affords and that are worth trying. A *shift* moves as many
    /// balls as fit from one cup to another.
    #[inline]
    pub(super) fn all_shifts(&self, slack: u32, out: &mut Vec<Step>) {
        let (now, cups, empty) = (&self.now, &self.cups, self.cups.empty());
        let sources = now.clearing.map_or(self.facts.givers & !empty & !now.homes, S::of);
        let sources = sources & !self.served(sources);
        let receivers = now.roomy & !empty;
        let (bound_for_home, with_a_target) =
            (self.sources_for(receivers & now.homes), self.sources_for(receivers & !now.homes));
        // The sources whose balls may go somewhere other than a home. With no slack, that is
        // possible only for balls which the bound already counts twice.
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
            list_group(slack, out, |out| self.pours_into_empty(from, slack, layers, out));
        }
        for from in
            ((sources & bound_for_home | strays & with_a_target) & !now.asleep.onto_color).cups()
        {
            let color = cups.tops[from].color;
            let receivers =
                receivers & cups.showing[color] & self.facts.color(color).takers & !S::of(from);
            let home = (receivers & now.homes).lowest();
            list_group(slack, out, |out| {
                for to in home.map_or(receivers, S::of).cups() {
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

    /// Pruning rule: a cup does not become a home while a temporary cup of its kind holds at least
    /// as many balls of the colour. The two cups could swap roles, making the temporary one the
    /// home, at no cost in moves.
    ///
    /// The bound uses a consequence. Suppose that a colour needs one home, that all its possible
    /// homes are of one kind, and that none of its bottom runs there is longer than one ball. Then
    /// it gets its home only after it has left every temporary cup of that kind. Those cups are its
    /// *detours*: each ball in them must move at least twice more.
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

    /// How many balls a shift moves. A temporary cup is left one ball short of being served, since
    /// a served cup could never be emptied.
    #[inline(always)]
    fn balls_that_fit(&self, from: u8, to: u8, is_home: bool) -> u8 {
        let (source, target) = (self.cups.tops[from], self.cups.tops[to]);
        let stops_short = !is_home && target.is_pure() && self.serves(to, source.color);
        source.len().min(target.room() - u8::from(stops_short))
    }
}
