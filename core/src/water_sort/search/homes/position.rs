//! A position: the top runs, and what has been decided about each pure cup.

use super::facts::Facts;
use crate::water_sort::Rules;
use crate::water_sort::packed::{PackedPour, Run, TopRuns};
use crate::water_sort::search::deadlock::Throttle;
use crate::water_sort::search::sleep_set::SleepSet;
use crate::water_sort::sets::CupSet;

#[derive(Clone)]
pub(crate) struct Homes<'a, S> {
    pub(super) facts: &'a Facts<'a, S>,
    /// The cups whose fate is never decided.
    pub(super) never_decided: S,
    pub(super) cups: TopRuns<S>,
    pub(super) now: Checkpoint<S>,
    /// The pours made, and how many layers each moved.
    pub(super) path: Vec<(PackedPour, u8)>,
    pub(super) throttle: Throttle,
}

/// The parts of a position that are cheaper to restore whole than to take back pour by pour.
#[derive(Clone, Copy, Default)]
pub(crate) struct Checkpoint<S> {
    pub(super) key: u128,
    pub(super) mixed: S,
    /// The cups that are not full, empty ones included.
    pub(super) roomy: S,
    pub(super) homes: S,
    /// The pure cups that are not yet homes or temporary.
    pub(super) undecided: S,
    pub(super) locked: S,
    /// The cups whose top colour is in `settled`.
    pub(super) homeward: S,
    /// The colours whose homes have room for all their layers.
    pub(super) settled: u64,
    /// The colours whose runs cannot be [packed](super::packing) whole.
    pub(super) must_split: u64,
    pub(super) asleep: SleepSet<S>,
    /// Under ball rules, the cup whose top run has partly moved. The next step must move more of
    /// it. See [`clearing`](super::clearing).
    pub(super) clearing: Option<u8>,
    /// The length of the path.
    pub(super) depth: u32,
}

#[derive(Clone, Copy)]
pub(crate) struct Step {
    pub(super) action: Action,
    pub(super) waste: u8,
    /// Whether this step is the last of its group to be tried, after which the group can go to
    /// sleep. A group is all of one cup's pours onto its colour, or all its pours into empty cups.
    pub(super) is_last: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Action {
    /// Makes an undecided cup a home.
    Keep(u8),
    /// Makes an undecided cup temporary.
    GiveUp(u8),
    /// Pours from one cup into another. If the target was empty, it becomes temporary.
    Pour { from: u8, to: u8, layers: u8 },
    /// Pours into an empty cup, which becomes a home.
    StartHome { from: u8, to: u8, layers: u8 },
}

impl<'a, S: CupSet> Homes<'a, S> {
    pub(crate) fn new(facts: &'a Facts<'a, S>) -> Self {
        Self::with_never_decided(S::zero(), facts)
    }

    /// A search space that never decides the fate of a cup that can be poured from. Only the other
    /// cups ever become homes.
    pub(crate) fn without_decisions(facts: &'a Facts<'a, S>) -> Self {
        Self::with_never_decided(facts.givers, facts)
    }

    fn with_never_decided(never_decided: S, facts: &'a Facts<'a, S>) -> Self {
        let cups = TopRuns::new(facts.board, facts.run_table);
        let now = Checkpoint { locked: facts.locks.cups, ..Checkpoint::default() };
        let (path, throttle) = (Vec::with_capacity(80), Throttle::default());
        let mut space = Self { facts, never_decided, cups, now, path, throttle };
        for cup in facts.all.cups() {
            let top = space.cups.tops[cup];
            space.note_if_undecided(cup, top);
            space.put(cup, top);
        }
        facts.packed_colors.cups().for_each(|color| space.note_packing(color));
        space
    }

    /// A cup awaits a decision if the run that has come to its top is its only one, and is of a colour
    /// that needs homes.
    #[inline(always)]
    fn note_if_undecided(&mut self, cup: u8, top: Run) {
        let may_stay = top.is_pure() && top.height > 0 && !self.facts.free_colors.has(top.color);
        self.now.undecided = self.now.undecided.with(cup, may_stay) & !self.never_decided;
    }

    /// The Zobrist word of one cup. The position's hash is the sum of these.
    #[inline]
    pub(super) fn word(&self, cup: u8) -> u128 {
        let (top, facts, now) = (self.cups.tops[cup], self.facts.cup(cup), &self.now);
        if top.is_pure() {
            let role = u8::from(now.homes.has(cup)) | u8::from(now.undecided.has(cup)) << 1;
            // A locked cup is not interchangeable with an open one.
            let kind = if now.locked.has(cup) { cup | 128 } else { facts.kind };
            self.facts.zobrist.of_pure(kind, role, top)
        } else if now.locked.has(cup) {
            self.facts.zobrist.of_pure(cup | 128, 3, top)
        } else {
            self.facts.zobrist.of_mixed(facts.twins[usize::from(top.base)], top)
        }
    }

    #[inline(always)]
    pub(super) fn take_out_of_key(&mut self, cup: u8) {
        self.now.key = self.now.key.wrapping_sub(self.word(cup));
    }

    #[inline(always)]
    pub(super) fn add_to_key(&mut self, cup: u8) {
        self.now.key = self.now.key.wrapping_add(self.word(cup));
    }

    /// Sets a cup's top run. The cup's old word must already have been taken out of the hash.
    #[inline]
    fn put(&mut self, cup: u8, top: Run) {
        self.cups.set(cup, top);
        let now = &mut self.now;
        now.mixed = now.mixed.with(cup, !top.is_pure());
        now.roomy = now.roomy.with(cup, top.room() > 0);
        now.homeward = now.homeward.with(cup, now.settled.has(top.color));
        self.add_to_key(cup);
    }

    /// Whether the pruning rule in [`clearing`](super::clearing) applies.
    #[inline(always)]
    pub(super) fn clears_runs(&self) -> bool {
        self.facts.has_balls && (self.never_decided | self.now.locked) == S::zero()
    }

    /// How many layers one pour moves: none if the rules forbid it.
    #[inline(always)]
    pub(super) fn layers_poured(&self, from: u8, to: u8) -> u8 {
        let layers = self.layers_that_fit(from, to);
        match self.facts.board.rules {
            Rules::Water => layers,
            Rules::Ball => 1,
            Rules::WholeRun => layers * u8::from(layers == self.cups.tops[from].len()),
        }
    }

    #[inline(always)]
    pub(super) fn layers_that_fit(&self, from: u8, to: u8) -> u8 {
        self.cups.tops[from].len().min(self.cups.tops[to].room())
    }

    #[inline]
    pub(super) fn pour(&mut self, from: u8, to: u8, layers: u8) {
        let (source, target) = (self.cups.tops[from], self.cups.tops[to]);
        let made = PackedPour { from, to, source, target };
        let (left, filled) = made.result(layers, self.facts.run_table);
        self.take_out_of_key(from);
        self.take_out_of_key(to);
        if left.height == source.base {
            self.now.clearing = None;
            self.note_if_undecided(from, left);
        }
        self.put(from, left);
        self.put(to, filled);
        self.path.push((made, layers));

        // Emptying a cup makes new pours possible, which must be awake, unless another cup of its
        // kind was empty all along. Under ball rules that other cup must be able to take any run,
        // because a run of balls may need several short cups at once.
        let stays_empty = self.cups.empty().with(from, false) & !self.now.locked;
        let stays_empty =
            if self.facts.has_balls { stays_empty & self.facts.take_any_run } else { stays_empty };
        let frees_nothing_new =
            left.height > 0 || stays_empty & self.facts.cup(from).alike != S::zero();
        let related = self.cups.showing[source.color] | self.cups.showing[left.color];
        self.now.asleep = self.now.asleep.after(related, frees_nothing_new);
        if self.facts.has_balls && !frees_nothing_new {
            // Pours onto a colour wake too, because a run of balls that starts by moving onto its
            // colour may finish in the newly emptied cup.
            self.now.asleep = SleepSet::default();
        }
        if self.now.locked != S::zero()
            && (filled.room() == 0 || self.facts.locks.key_holders.has(from))
        {
            self.open_locks();
        }
    }

    /// Makes a pure cup a home, or else temporary.
    pub(super) fn decide(&mut self, cup: u8, is_home: bool) {
        self.take_out_of_key(cup);
        self.now.undecided = self.now.undecided.with(cup, false);
        self.now.homes = self.now.homes.with(cup, is_home);
        self.add_to_key(cup);
        let color = self.cups.tops[cup].color;
        self.now.asleep = self.now.asleep.after(self.cups.showing[color], true);
        if is_home && self.homeless(color) == 0 {
            self.now.settled |= u64::of(color);
            self.now.homeward = self.now.homeward | self.cups.showing[color];
        }
    }

    #[inline(always)]
    pub(super) fn homes_of(&self, color: u8) -> S {
        self.cups.showing[color] & self.now.homes
    }

    /// How many layers of a colour do not fit in the homes that it has so far.
    #[inline(always)]
    pub(super) fn homeless(&self, color: u8) -> u16 {
        let held = self.homes_of(color).cups().map(|cup| u16::from(self.cups.tops[cup].capacity));
        self.facts.color(color).layers - held.sum::<u16>()
    }
}
