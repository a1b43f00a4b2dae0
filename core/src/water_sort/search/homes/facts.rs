//! Facts about a board that no pour changes, worked out once in the form that the search needs.

use num_bigint::BigUint;

use super::endings::{Destination, Ending};
use super::lock_facts::{Locks, set_of};
use crate::water_sort::board::{Board, Cup, CupRule, MAX_LAYERS, Rules};
use crate::water_sort::packed::{Run, RunTable};
use crate::water_sort::search::savings::Saving;
use crate::water_sort::search::zobrist::{Zobrist, zobrist};
use crate::water_sort::sets::CupSet;

/// A colour with more layers than this is never treated as a [debtor](super::debts), because there
/// would be too many ways of moving its runs to try.
pub(super) const MOST_DEBTOR_LAYERS: usize = 8;

pub(crate) struct Facts<'a, S> {
    pub(super) board: &'a Board,
    pub(super) run_table: &'a RunTable,
    pub(super) zobrist: &'static Zobrist,
    pub(super) has_balls: bool,
    pub(super) all: S,
    /// The cups whose rule lets them be poured from.
    pub(super) givers: S,
    /// The cups that can be a home of some colour.
    pub(super) homes: S,
    /// The cups that, once empty, can take all of any run and give it back.
    pub(super) take_any_run: S,
    /// The cups whose bottom colour lies higher up in them too.
    pub(super) repeat_their_bottom: S,
    /// The possible homes whose bottom colour may be a [debtor](super::debts).
    pub(super) may_cause_debt: S,
    /// The colours that a named goal does not need. They have no homes, and may end anywhere.
    pub(super) free_colors: u64,
    /// The colours of water that fill several cups, all of one height: see [`packing`](super::packing).
    pub(super) packed_colors: u64,
    pub(super) targets: S,
    pub(super) cups: Vec<CupFacts<S>>,
    pub(super) colors: Vec<ColorFacts<S>>,
    pub(super) locks: Locks<S>,
    /// Whether the possible homes differ in height, or from one colour to another. If they do,
    /// giving a cup to one colour can leave some colour with no set of cups that it fills exactly.
    pub(crate) has_scarce_homes: bool,
}

pub(super) struct CupFacts<S> {
    /// The cups of the same kind as this one, which are interchangeable with it.
    pub(super) alike: S,
    /// The lowest-numbered cup of `alike`, which stands for the kind.
    pub(super) kind: u8,
    /// The cups that are like this one, except for a rule that makes them of less use.
    pub(super) humbler: S,
    /// For each base that the top run can have, the first cup of this kind that started with the
    /// same runs up to that level. Hashing a mixed cup under that number makes positions match when
    /// they only swap such cups.
    pub(super) twins: [u8; MAX_LAYERS],
    pub(super) saving: Saving,
    /// Each run that starts at this level or above must move, even if its colour is free: it lies on
    /// a colour that the goal needs, or in a target.
    pub(super) floor: u8,
}

pub(super) struct ColorFacts<S> {
    pub(super) layers: u16,
    /// The cups that hold some of this colour at the start.
    pub(super) holders: S,
    /// The cups that it may be poured into.
    pub(super) takers: S,
    /// The cups that can be complete with it.
    pub(super) keepers: S,
    /// The colour's possible homes: the keepers that belong to some set of keepers which the colour
    /// fills exactly.
    pub(super) homes: S,
    /// Those of its possible homes that have it at the bottom at the start.
    pub(super) bottoms: S,
    /// The cups from which a ball of this colour cannot go straight home while the cup is
    /// temporary. [`Homes::has_better_home`](super::Homes::has_better_home) gives the reason.
    pub(super) detours: S,
    /// The most homes that it can have.
    pub(super) most_homes: u8,
    /// Whether the colour has more layers than some keeper holds. It could then complete that cup
    /// for a while without ending there, which may open a lock.
    pub(super) overfills: bool,
}

impl<'a, S: CupSet> Facts<'a, S> {
    /// For a board that must be sorted whole, and may end in any way.
    pub(crate) fn of(board: &'a Board, run_table: &'a RunTable) -> Self {
        Self::new(board, run_table, None)
    }

    pub(crate) fn for_ending(board: &'a Board, run_table: &'a RunTable, ending: &Ending) -> Self {
        Self::new(board, run_table, Some(ending))
    }

    fn new(board: &'a Board, run_table: &'a RunTable, ending: Option<&Ending>) -> Self {
        let set = |is_member: &dyn Fn(&Cup) -> bool| set_of::<S>(board, is_member);
        // A tall cup with a special rule may be full of one colour and still be poured from. A
        // plain cup that took that run would be served, and could not give it back. So no cup
        // counts as taking any run unless all the tallest cups are plain.
        let tallest = board.cups.iter().map(Cup::capacity).max().unwrap_or(0);
        let is_tall = |cup: &Cup| cup.capacity() == tallest;
        let are_plain = board.cups.iter().all(|cup| !is_tall(cup) || cup.rule() == CupRule::PLAIN);
        let mut facts = Self {
            board,
            run_table,
            zobrist: zobrist(),
            has_balls: board.rules == Rules::Ball,
            all: set(&|_| true),
            givers: set(&|cup| cup.rule().gives),
            homes: S::zero(),
            take_any_run: set(&|cup| are_plain && is_tall(cup)),
            repeat_their_bottom: S::zero(),
            may_cause_debt: S::zero(),
            free_colors: 0,
            packed_colors: 0,
            targets: set(&|cup| cup.rule().target),
            cups: Vec::with_capacity(board.cups.len()),
            colors: Vec::with_capacity(board.color_count()),
            locks: Locks::of(board),
            has_scarce_homes: false,
        };
        for (color, &layers) in (0..).zip(board.totals()) {
            facts.add_color(color, layers, ending.map(|ending| ending[usize::from(color)]));
        }
        facts.has_scarce_homes = facts.colors.iter().any(|color| {
            let heights = color.homes.cups().fold(0u32, |all, cup| all | 1 << facts.capacity(cup));
            let overlaps = |other: &ColorFacts<S>| {
                other.homes != color.homes && other.homes & color.homes != S::zero()
            };
            // An ending has counted the cups, so colours whose homes are apart cannot compete.
            let competes = match ending {
                Some(_) => facts.colors.iter().any(overlaps),
                None => color.homes != facts.colors[0].homes,
            };
            competes || heights.count_ones() > 1
        });
        let kinds: Vec<_> = board.kinds().collect();
        for (cup, kind) in (0..).zip(&kinds) {
            let (mut alike, mut humbler) = (S::zero(), S::zero());
            for (other, other_kind) in (0..).zip(&kinds) {
                alike = alike | S::of(other).when(other_kind == kind);
                humbler = humbler | S::of(other).when(other_kind.is_humbler_than(*kind));
            }
            // Each target has a colour of its own in an ending, so no other cup can stand in for it.
            let alike = if facts.targets.has(cup) { S::of(cup) } else { alike };
            facts.add_cup(cup, alike, humbler);
        }
        if facts.has_balls && facts.locks.cups == S::zero() {
            for color in &mut facts.colors {
                let is_alike =
                    |cup: u8| color.homes & !facts.cups[usize::from(cup)].alike == S::zero();
                let is_long =
                    |cup| run_table.at(cup, 2).height == 2 && run_table.at(cup, 2).is_pure();
                let has_detours = color.most_homes == 1
                    && color.homes.lowest().is_some_and(is_alike)
                    && !color.bottoms.cups().any(is_long);
                color.detours = color.homes.when(has_detours);
            }
        }
        facts
    }

    /// `destination` is the colour's entry in the ending, if there is one.
    fn add_color(&mut self, color: u8, layers: u16, destination: Option<Option<Destination>>) {
        let takers = set_of(self.board, &|cup| cup.rule().takes(color));
        let keepers: S = set_of(self.board, &|cup| cup.rule().can_keep(color));
        let is_like = |other: &&ColorFacts<S>| (other.layers, other.keepers) == (layers, keepers);
        let (homes, most_homes) = match destination {
            Some(Some(Destination { cups, count })) => (S::from(cups).unwrap_or_default(), count),
            Some(None) => {
                self.free_colors |= u64::of(color);
                (S::zero(), 0)
            }
            None => match self.colors.iter().find(is_like) {
                Some(other) => (other.homes, other.most_homes),
                None => self.ways_to_fill(keepers, layers),
            },
        };
        let overfills = keepers.cups().any(|cup| u16::from(self.capacity(cup)) < layers);
        let bottoms = S::zero();
        self.homes = self.homes | homes;
        let is_shared_evenly =
            |cup| u16::from(self.capacity(cup)) * u16::from(most_homes) == layers;
        let is_packed = !self.has_balls && most_homes > 1 && homes.cups().all(is_shared_evenly);
        self.packed_colors |= u64::of(color).when(is_packed);
        self.colors.push(ColorFacts {
            layers,
            holders: set_of(self.board, &|cup| cup.layers().contains(&color)),
            takers,
            keepers,
            homes,
            bottoms,
            detours: S::zero(),
            most_homes,
            overfills,
        });
    }

    /// Solves the subset-sum problem of filling some of the `keepers` exactly with `layers`. Gives
    /// the cups that occur in any such set, and an upper bound on the size of such a set.
    fn ways_to_fill(&self, keepers: S, layers: u16) -> (S, u8) {
        let sums = |cups: S| {
            cups.cups().fold(BigUint::from(1u8), |sums, cup| (&sums << self.capacity(cup)) | sums)
        };
        let mut is_home = [None; MAX_LAYERS + 1];
        let homes = keepers.cups().filter(|&cup| {
            let rest = layers.checked_sub(self.capacity(cup).into());
            *is_home[usize::from(self.capacity(cup))].get_or_insert_with(|| {
                rest.is_some_and(|rest| rest == 0 || sums(keepers ^ S::of(cup)).bit(rest.into()))
            })
        });
        let homes = homes.fold(S::zero(), |all, cup| all | S::of(cup));
        let mut capacities: Vec<u16> = homes.cups().map(|cup| self.capacity(cup).into()).collect();
        capacities.sort_unstable();
        let held = capacities
            .iter()
            .scan(0, |held, capacity| Some(*held + capacity).inspect(|&now| *held = now));
        (homes, held.take_while(|&held| held <= layers).count() as u8)
    }

    /// Whether `layers` might fill some set of these cups exactly. False is certain, but true is
    /// not, because 128 layers or more are not checked.
    #[inline]
    pub(super) fn may_fill(&self, cups: S, layers: u16) -> bool {
        let Some(wanted) = 1u128.checked_shl(layers.into()) else { return true };
        let mut sums = 1u128;
        layers == 0
            || cups.cups().any(|cup| {
                sums |= sums << self.capacity(cup);
                sums & wanted != 0
            })
    }

    fn add_cup(&mut self, cup: u8, alike: S, humbler: S) {
        let (run_table, given) = (self.run_table, &self.board.cups[usize::from(cup)]);
        let top = run_table.at(cup, given.height() as u8);
        let (mut twins, mut same) = ([cup; MAX_LAYERS], alike & (S::of(cup) - S::one()));
        for level in 0..top.height {
            let differs =
                |&other: &u8| run_table.at(other, level + 1) != run_table.at(cup, level + 1);
            same = same.cups().filter(differs).fold(same, |same, other| same.with(other, false));
            twins[usize::from(level)] = same.lowest().unwrap_or(cup);
        }
        let mut has_one_home = false;
        if let Some(&bottom) = given.layers().first() {
            let color = &mut self.colors[usize::from(bottom)];
            color.bottoms = color.bottoms | S::of(cup) & color.homes;
            has_one_home = color.most_homes == 1;
            let repeats = run_table.runs(cup, top).any(|run| run.color == bottom && !run.is_pure());
            self.repeat_their_bottom = self.repeat_their_bottom | S::of(cup).when(repeats);
            let is_small = usize::from(color.layers) <= MOST_DEBTOR_LAYERS;
            let may_cause_debt = repeats && has_one_home && is_small && !self.has_balls;
            self.may_cause_debt =
                self.may_cause_debt | S::of(cup).when(may_cause_debt) & color.homes;
        }
        let saving = Saving::of(cup, top, run_table, has_one_home);
        let is_free = |color: &&u8| self.free_colors.has(**color) && !self.targets.has(cup);
        self.cups.push(CupFacts {
            floor: given.layers().iter().take_while(is_free).count() as u8,
            alike,
            humbler,
            kind: alike.lowest().unwrap_or(cup),
            twins,
            saving,
        });
    }

    /// Whether a run of a free colour must leave the place where it lies.
    #[inline(always)]
    pub(super) fn is_in_the_way(&self, cup: u8, run: Run) -> bool {
        if run.is_pure() { self.targets.has(cup) } else { run.base >= self.cup(cup).floor }
    }

    /// Whether some colour may end in several cups.
    pub(crate) fn has_shared_colors(&self) -> bool {
        self.colors.iter().any(|color| color.most_homes > 1)
    }

    pub(super) fn capacity(&self, cup: u8) -> u8 {
        self.run_table.at(cup, 0).capacity
    }

    #[inline(always)]
    pub(super) fn cup(&self, cup: u8) -> &CupFacts<S> {
        &self.cups[usize::from(cup)]
    }

    #[inline(always)]
    pub(super) fn color(&self, color: u8) -> &ColorFacts<S> {
        &self.colors[usize::from(color)]
    }

    /// Whether it is obvious, with no search, that the board cannot be sorted.
    pub(crate) fn is_hopeless(&self) -> bool {
        let is_stuck = |cup: u8| {
            let top = self.run_table.at(cup, self.board.cups[usize::from(cup)].height() as u8);
            top.height > 0 && !(top.is_pure() && self.color(top.color).homes.has(cup))
        };
        self.colors.iter().any(|color| color.homes == S::zero())
            || (self.all & !self.givers).cups().any(is_stuck)
            || self.locks.keep_liquid_in(self.board)
    }
}
