//! The game that plays any board: water or balls, in any cups, with any special rules.
//!
//! **Homes.** Whenever a cup comes to hold one run, the search decides its fate at once. Either it
//! is a *home*, which is never emptied again, or it is *temporary*, and counts as if it must all
//! move on. Every solution makes these choices somehow, so none is lost. Making them early pays
//! twice: the waste in a temporary cup is counted as it goes in, and a colour that has its homes
//! needs no more thought. A search for any solution gains too little from that, so there the fate of
//! every cup that can give is *left open*, and the game ends when the cups happen to be complete.
//!
//! **The bound** is in [`bound`], and [`debts`] adds to it. The steps that are tried are in [`pours`],
//! and for balls in [`clearing`].

mod bound;
mod clearing;
mod debts;
mod facts;
mod kept;
mod locks;
mod outlook;
mod pours;

pub(super) use facts::Facts;
pub(super) use kept::{Kept, MOST_KEPT_CUPS};

use self::debts::Allowance;
use super::game::Game;
use super::knots::Lookout;
use super::sets::CupSet;
use super::sleep::Asleep;
use super::stacks::{Made, Stacks, Top};
use crate::water_sort::Pour;

#[derive(Clone)]
pub(super) struct Homing<'a, S> {
    facts: &'a Facts<'a, S>,
    /// The cups whose fate is never decided.
    left_open: S,
    stacks: Stacks<S>,
    now: Mark<S>,
    /// The pours made, and how many layers each moved.
    path: Vec<(Made, u8)>,
    lookout: Lookout,
}

/// The parts of a position that are cheaper to restore whole than to take back pour by pour.
#[derive(Clone, Copy, Default)]
pub(super) struct Mark<S> {
    key: u128,
    mixed: S,
    /// The cups that are not full, empty ones included.
    roomy: S,
    homes: S,
    /// The pure cups that are not yet homes or temporary.
    undecided: S,
    locked: S,
    /// The cups whose top colour is settled.
    homeward: S,
    /// The colours whose homes have room for all their layers.
    settled: u64,
    asleep: Asleep<S>,
    /// The cup whose top run has begun to move, and must go on.
    clearing: Option<u8>,
    depth: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Step {
    action: Action,
    waste: u8,
    /// Whether it is the last to be tried of its source's pours onto a colour, or into empty cups.
    is_last: bool,
}

#[derive(Clone, Copy)]
enum Action {
    /// Makes an undecided cup a home.
    Keep(u8),
    /// Makes an undecided cup temporary.
    GiveUp(u8),
    /// An empty target becomes temporary.
    Pour { from: u8, to: u8, layers: u8 },
    /// Pours into an empty cup, which becomes a home.
    StartHome { from: u8, to: u8, layers: u8 },
}

impl<'a, S: CupSet> Homing<'a, S> {
    pub(super) fn new(facts: &'a Facts<'a, S>) -> Self {
        Self::leaving_open(S::zero(), facts)
    }

    /// Only a cup that cannot give ever becomes a home.
    pub(super) fn left_open(facts: &'a Facts<'a, S>) -> Self {
        Self::leaving_open(facts.givers, facts)
    }

    fn leaving_open(left_open: S, facts: &'a Facts<'a, S>) -> Self {
        let stacks = Stacks::new(facts.board, facts.strata);
        let now = Mark { locked: facts.locks.cups, ..Mark::default() };
        let (path, lookout) = (Vec::with_capacity(80), Lookout::default());
        let mut game = Self { facts, left_open, stacks, now, path, lookout };
        for cup in facts.all.cups() {
            let top = game.stacks.tops[cup];
            game.now.undecided =
                game.now.undecided | S::of(cup).when(top.is_pure() && top.height > 0) & !left_open;
            game.put(cup, top);
        }
        game
    }

    #[inline]
    fn word(&self, cup: u8) -> u128 {
        let (top, facts, now) = (self.stacks.tops[cup], self.facts.cup(cup), &self.now);
        if top.is_pure() {
            let role = u8::from(now.homes.has(cup)) | u8::from(now.undecided.has(cup)) << 1;
            // A locked cup is not interchangeable with an open one.
            let kind = if now.locked.has(cup) { cup | 128 } else { facts.kind };
            self.facts.words.of_pure(kind, role, top)
        } else if now.locked.has(cup) {
            self.facts.words.of_pure(cup | 128, 3, top)
        } else {
            self.facts.words.of_mixed(facts.twins[usize::from(top.base) % 16], top)
        }
    }

    #[inline(always)]
    fn take_out_of_key(&mut self, cup: u8) {
        self.now.key = self.now.key.wrapping_sub(self.word(cup));
    }

    #[inline(always)]
    fn add_to_key(&mut self, cup: u8) {
        self.now.key = self.now.key.wrapping_add(self.word(cup));
    }

    /// Gives a cup its top run. Its old one must be out of the key.
    #[inline]
    fn put(&mut self, cup: u8, top: Top) {
        self.stacks.set(cup, top);
        let now = &mut self.now;
        now.mixed = now.mixed.with(cup, !top.is_pure());
        now.roomy = now.roomy.with(cup, top.room() > 0);
        now.homeward = now.homeward.with(cup, now.settled.has(top.color));
        self.add_to_key(cup);
    }

    /// Whether balls move by the rule in [`clearing`].
    #[inline(always)]
    fn clears_runs(&self) -> bool {
        self.facts.has_balls && (self.left_open | self.now.locked) == S::zero()
    }

    /// How many layers one pour moves.
    #[inline(always)]
    fn layers_poured(&self, from: u8, to: u8) -> u8 {
        if self.facts.has_balls { 1 } else { self.layers_that_fit(from, to) }
    }

    #[inline(always)]
    fn layers_that_fit(&self, from: u8, to: u8) -> u8 {
        self.stacks.tops[from].len().min(self.stacks.tops[to].room())
    }

    #[inline]
    fn pour(&mut self, from: u8, to: u8, layers: u8) {
        let (source, target) = (self.stacks.tops[from], self.stacks.tops[to]);
        let made = Made { from, to, source, target };
        let (left, filled) = made.result(layers, self.facts.strata);
        self.take_out_of_key(from);
        self.take_out_of_key(to);
        if left.height == source.base {
            self.now.clearing = None;
            self.now.undecided =
                self.now.undecided.with(from, left.is_pure() && left.height > 0) & !self.left_open;
        }
        self.put(from, left);
        self.put(to, filled);
        self.path.push((made, layers));

        // A cup that is emptied offers something new unless another of its kind has stayed empty.
        // A run of balls may need several short cups at once, so one of those is not enough.
        let stays_empty = self.stacks.empty().with(from, false) & !self.now.locked;
        let stays_empty =
            if self.facts.has_balls { stays_empty & self.facts.take_any_run } else { stays_empty };
        let frees_nothing_new =
            left.height > 0 || stays_empty & self.facts.cup(from).alike != S::zero();
        let related = self.stacks.showing[source.color] | self.stacks.showing[left.color];
        self.now.asleep = self.now.asleep.after(related, frees_nothing_new);
        if self.facts.has_balls && !frees_nothing_new {
            // A run that begins to move onto its colour may end in the new empty cup.
            self.now.asleep = Asleep::default();
        }
        if self.now.locked != S::zero()
            && (filled.room() == 0 || self.facts.locks.key_holders.has(from))
        {
            self.open_locks();
        }
    }

    fn decide(&mut self, cup: u8, is_home: bool) {
        self.take_out_of_key(cup);
        self.now.undecided = self.now.undecided.with(cup, false);
        self.now.homes = self.now.homes.with(cup, is_home);
        self.add_to_key(cup);
        let color = self.stacks.tops[cup].color;
        self.now.asleep = self.now.asleep.after(self.stacks.showing[color], true);
        if is_home && self.homeless(color) == 0 {
            self.now.settled |= u64::of(color);
            self.now.homeward = self.now.homeward | self.stacks.showing[color];
        }
    }

    #[inline]
    fn list_steps(&self, allowance: Allowance, out: &mut Vec<Step>) {
        if let Some(cup) = self.now.undecided.lowest() {
            self.decisions(cup, allowance.of(self.stacks.tops[cup].color), out);
        } else if self.clears_runs() {
            self.all_shifts(allowance.spare, out);
        } else {
            self.all_pours(allowance, out);
        }
    }

    #[inline(always)]
    fn homes_of(&self, color: u8) -> S {
        self.stacks.showing[color] & self.now.homes
    }

    /// The layers of a colour that its homes so far have no room for.
    #[inline(always)]
    fn homeless(&self, color: u8) -> u16 {
        let held = self.homes_of(color).cups().map(|cup| u16::from(self.stacks.tops[cup].capacity));
        self.facts.color(color).layers - held.sum::<u16>()
    }
}

impl<S: CupSet> Game for Homing<'_, S> {
    type Step = Step;
    type Mark = Mark<S>;

    #[inline(always)]
    fn mark(&self) -> Mark<S> {
        Mark { depth: self.path.len() as u32, ..self.now }
    }

    #[inline]
    fn rewind(&mut self, mark: &Mark<S>) {
        self.path[mark.depth as usize..]
            .iter()
            .rev()
            .for_each(|(made, _)| self.stacks.take_back(made));
        self.path.truncate(mark.depth as usize);
        self.now = *mark;
    }

    #[inline(always)]
    fn key(&self) -> Option<u128> {
        // The positions right after it are remembered anyway.
        let is_last_decision = self.now.undecided.count_ones() == 1;
        (!is_last_decision && self.now.clearing.is_none()).then_some(self.now.key)
    }

    #[inline]
    fn is_finished(&self) -> bool {
        let Mark { mixed, roomy, locked, .. } = self.now;
        let filled = self.facts.all & !self.stacks.empty();
        let is_kept = |cup| self.facts.color(self.stacks.tops[cup].color).keepers.has(cup);
        filled & (mixed | roomy | locked) == S::zero() && filled.cups().all(is_kept)
    }

    #[inline]
    fn steps(&self, slack: u32, out: &mut Vec<Step>) {
        let Some(allowance) = self.allowance(slack) else { return };
        let may_be_knotted = allowance.spare == 0 && !self.facts.has_balls;
        if may_be_knotted && self.lookout.finds(|| self.has_knot(allowance.debtors)) {
            return;
        }
        let first = out.len();
        self.list_steps(allowance, out);
        if slack > 0 {
            out[first..].sort_by_key(|step| std::cmp::Reverse(step.waste));
        }
    }

    #[inline]
    fn make(&mut self, step: Step, _slack: u32) -> Option<u32> {
        match step.action {
            Action::Keep(cup) => self.decide(cup, true),
            Action::GiveUp(cup) => self.decide(cup, false),
            Action::Pour { from, to, layers } | Action::StartHome { from, to, layers } => {
                self.now.clearing = self.clears_runs().then_some(from);
                self.pour(from, to, layers);
                if let Action::StartHome { .. } = step.action {
                    self.decide(to, true);
                }
            }
        }
        while let Some((from, to)) = self.forced_pour() {
            if self.now.asleep.onto_color.has(from) {
                return None;
            }
            self.pour(from, to, self.layers_that_fit(from, to));
        }
        Some(step.waste.into())
    }

    #[inline]
    fn note_tried(&self, step: Step, Mark { asleep, .. }: &mut Mark<S>) {
        if let Action::Pour { from, to, .. } | Action::StartHome { from, to, .. } = step.action {
            let is_empty = self.stacks.empty().has(to);
            let sort = if is_empty { &mut asleep.into_empty } else { &mut asleep.onto_color };
            *sort = *sort | S::of(from).when(step.is_last);
        }
    }

    fn pours(&self) -> Vec<Pour> {
        let count = |layers: u8| if self.facts.has_balls { layers.into() } else { 1 };
        self.path.iter().flat_map(|&(made, layers)| vec![made.pour(); count(layers)]).collect()
    }

    fn path_bytes(&self) -> usize {
        size_of_val(&self.path[..])
    }

    fn position_cost(&self) -> usize {
        // With scarce homes, each pour into an empty cup is checked against every colour.
        let checks = if self.facts.has_scarce_homes { self.facts.colors.len() / 8 + 1 } else { 1 };
        checks * self.facts.cups.len().pow(2) / 256 + 1
    }
}
