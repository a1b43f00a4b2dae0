//! Lists the decisions and pours to try, and holds the pruning rules that force or leave out a
//! pour.

use super::debts::SlackByColor;
use super::position::{Action, Homes, Step};
use crate::water_sort::search::space::ANY_WASTE;
use crate::water_sort::sets::CupSet;

impl<S: CupSet> Homes<'_, S> {
    /// Pruning rule: a settled colour, whose homes have room for all its layers, is poured home as
    /// soon as it comes to the top. Gives the source and the target of such a pour.
    ///
    /// Take any solution, and change it to follow this rule. Each run of the colour then moves
    /// once, which is the least possible. The colour lies in no cup where it did not lie before,
    /// and whatever it covered is uncovered no later, so every other colour's pours stay legal.
    /// Under water rules the whole run must fit, which is certain when one home is left to fill,
    /// or when the runs can be [packed](super::packing) into those that are.
    ///
    /// Locks open no later either, unless the solution opened one by filling some smaller cup for a
    /// while, or by pouring a home down to a key. Where that is possible nothing is forced.
    #[inline]
    pub(super) fn forced_pour(&self) -> Option<(u8, u8)> {
        let now = &self.now;
        let sources = now.homeward & !now.homes & !now.locked & self.facts.givers;
        sources.cups().find_map(|from| {
            let color = self.cups.tops[from].color;
            let homes = self.homes_of(color) & now.roomy;
            let to = match homes.lowest()? {
                to if self.facts.has_balls || homes == S::of(to) => to,
                _ => self.home_in_a_packing(from, homes)?,
            };
            let may_open_a_lock = || {
                self.facts.color(color).overfills
                    || homes & (now.locked | self.facts.locks.key_holders) != S::zero()
            };
            let is_safe = now.locked == S::zero() || !may_open_a_lock();
            (is_safe && !self.is_served(from)).then_some((from, to))
        })
    }

    #[inline(always)]
    fn is_served(&self, cup: u8) -> bool {
        let top = self.cups.tops[cup];
        top.len() == top.capacity && self.serves(cup, top.color)
    }

    /// Whether a cup gives no more once it is full of this colour.
    #[inline(always)]
    pub(super) fn serves(&self, cup: u8, color: u8) -> bool {
        let color = self.facts.color(color);
        let holds_all = color.layers == self.cups.tops[cup].capacity.into();
        color.keepers.has(cup) && (holds_all || self.facts.board.seals_full_cups)
    }

    /// Whether `cup` can become a home of `color`. Every colour must be left with some set of cups
    /// that it fills exactly.
    #[inline]
    fn can_be_home(&self, cup: u8, color: u8) -> bool {
        let capacity = u16::from(self.cups.tops[cup].capacity);
        let leaves_homes = |other: u8| {
            let free = self.facts.color(other).homes & !self.now.homes & !S::of(cup);
            let housed = if other == color { capacity } else { 0 };
            (self.now.settled | self.facts.free_colors).has(other)
                || self.facts.may_fill(free, self.homeless(other) - housed)
        };
        self.facts.color(color).homes.has(cup)
            && self.homeless(color) >= capacity
            && self.homes_to_come(color) > 0
            && !self.has_better_home(cup, color)
            && (!self.facts.has_scarce_homes
                || (0..self.facts.colors.len() as u8).all(leaves_homes))
    }

    /// Lists the fates that an undecided cup can be given within `slack`.
    pub(super) fn decisions(&self, cup: u8, slack: u32, out: &mut Vec<Step>) {
        let can_give = self.facts.givers.has(cup) && !self.is_served(cup);
        if can_give {
            let waste = self.waste_of_decision(cup, false);
            add(Action::GiveUp(cup), waste, slack, out);
        }
        if self.can_be_home(cup, self.cups.tops[cup].color) {
            add(Action::Keep(cup), self.waste_of_decision(cup, true), slack, out);
        }
    }

    /// Lists the pours that `slacks` affords and that are worth trying.
    #[inline]
    pub(super) fn all_pours(&self, slacks: SlackByColor, out: &mut Vec<Step>) {
        let (now, cups) = (&self.now, &self.cups);
        // A pour out of a home is always waste.
        let sources =
            self.facts.givers & !now.locked & !cups.empty() & !now.homes.when(slacks.shared == 0);
        let sources = sources & !self.served(sources);
        if cups.empty() & !now.locked != S::zero() {
            for from in (sources & !now.asleep.into_empty).cups() {
                let slack = slacks.of(cups.tops[from].color);
                list_group(slack, out, |out| {
                    self.pours_into_empty(from, slack, |to, _| self.layers_poured(from, to), out)
                });
            }
        }
        let receivers = now.roomy & !now.locked & !cups.empty();
        for from in (sources & self.sources_for(receivers) & !now.asleep.onto_color).cups() {
            let color = cups.tops[from].color;
            let slack = slacks.of(color);
            let targets =
                receivers & cups.showing[color] & self.facts.color(color).takers & !S::of(from);
            list_group(slack, out, |out| {
                for to in targets.cups() {
                    let layers = self.layers_poured(from, to);
                    if layers > 0 && !(now.homes.has(from) && layers == cups.tops[from].height) {
                        let waste = self.waste_of_pour(from, to, layers, false);
                        add(Action::Pour { from, to, layers }, waste, slack, out);
                    }
                }
            });
        }
    }

    /// The cups whose top colour is also on top of some other cup among `receivers`.
    #[inline(always)]
    pub(super) fn sources_for(&self, receivers: S) -> S {
        let others = |receiver| self.cups.showing[self.cups.tops[receiver].color] ^ S::of(receiver);
        receivers.cups().fold(S::zero(), |all, receiver| all | others(receiver))
    }

    #[inline(always)]
    pub(super) fn served(&self, cups: S) -> S {
        let full_and_pure = cups & !self.now.mixed & !self.now.roomy;
        full_and_pure.cups().fold(S::zero(), |all, cup| all | S::of(cup).when(self.is_served(cup)))
    }

    /// Pruning rule: if two empty cups would each hold all of a colour, the colour's home is the
    /// *humbler* one, whose rule makes it of less use to other colours. That home settles the
    /// colour, so the colour needs no other cup. Anything else that would have used the humbler cup
    /// can use the other one instead.
    #[inline]
    fn has_humbler_home(&self, from: u8, to: u8, empty: S) -> bool {
        let color = self.facts.color(self.cups.tops[from].color);
        empty & self.facts.cup(to).humbler & color.homes != S::zero()
            && color.layers == self.cups.tops[to].capacity.into()
            && !color.overfills
    }

    /// Lists the pours from a cup into one empty cup of each kind. `layers` gives how many layers
    /// would move, from the target and from whether the target becomes a home.
    #[inline]
    pub(super) fn pours_into_empty(
        &self,
        from: u8,
        slack: u32,
        layers: impl Fn(u8, bool) -> u8,
        out: &mut Vec<Step>,
    ) {
        let source = self.cups.tops[from];
        let all = self.cups.empty() & self.facts.color(source.color).takers & !self.now.locked;
        let mut empty = all;
        while let Some(to) = empty.lowest() {
            let alike = self.facts.cup(to).alike;
            empty = empty & !alike;
            // To move all of a cup into another of its kind changes nothing.
            let must_not_empty = (alike | self.now.homes).has(from);
            let layers = |starts_home| {
                Some(layers(to, starts_home))
                    .filter(|&layers| layers > 0 && !(must_not_empty && layers == source.height))
            };
            let may_be_no_home =
                self.facts.givers.has(to) || self.facts.free_colors.has(source.color);
            if may_be_no_home && let Some(layers) = layers(false) {
                add(
                    Action::Pour { from, to, layers },
                    self.waste_of_pour(from, to, layers, false),
                    slack,
                    out,
                );
            }
            if !self.never_decided.has(to)
                && let Some(layers) = layers(true)
                && self.can_be_home(to, source.color)
                && !self.has_humbler_home(from, to, all)
            {
                add(
                    Action::StartHome { from, to, layers },
                    self.waste_of_pour(from, to, layers, true),
                    slack,
                    out,
                );
            }
        }
    }
}

/// Calls `list` to add one group of steps: a cup's pours onto its colour, or its pours into empty
/// cups. Then marks the step that will be tried last, after which the group can go to sleep.
///
/// A search for any solution skips positions that are still on its path. A step that fails there
/// has not been refuted, so no step is marked and nothing sleeps.
#[inline]
pub(super) fn list_group(slack: u32, out: &mut Vec<Step>, list: impl FnOnce(&mut Vec<Step>)) {
    let first = out.len();
    list(out);
    if let Some(last) = out[first..].iter_mut().rev().max_by_key(|step| step.waste) {
        last.is_last = slack != ANY_WASTE;
    }
}

/// Adds a step to `out` if `slack` affords its waste.
#[inline(always)]
pub(super) fn add(action: Action, waste: u8, slack: u32, out: &mut Vec<Step>) {
    if u32::from(waste) <= slack {
        out.push(Step { action, waste, is_last: false });
    }
}
