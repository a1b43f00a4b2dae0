//! The packed position that the searches change in place.
//!
//! A pour never changes what lies under a cup's top run, so a cup is just that run. A cup is
//! *pure* when it has one run and *mixed* when it has more.

use super::fingerprint::{Words, words};
use super::sets::{CupSet, Each, EachColor, EachCup};
use crate::water_sort::board::MAX_LAYERS;
use crate::water_sort::board::balance::shared_capacity;
use crate::water_sort::{Board, Pour};

/// A cup's top run: layers `base..height` are of `color`.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[repr(align(4))]
pub(super) struct Top {
    pub(super) color: u8,
    pub(super) base: u8,
    pub(super) height: u8,
    pub(super) capacity: u8,
}

/// The colour of an empty cup. No board has this many colours.
pub(super) const NO_COLOR: u8 = 63;

impl Top {
    #[inline]
    pub(super) fn len(self) -> u8 {
        self.height - self.base
    }

    #[inline]
    pub(super) fn room(self) -> u8 {
        self.capacity - self.height
    }

    #[inline]
    pub(super) fn is_pure(self) -> bool {
        self.base == 0
    }

    /// The most layers that this run can come to have while it stays where it is.
    #[inline]
    pub(super) fn headroom(self) -> u8 {
        self.capacity - self.base
    }
}

/// The runs of a board as it was given.
pub(super) struct Strata {
    /// For each cup and height, the run that shows when the cup is poured down to that height.
    tops: Vec<[Top; MAX_LAYERS + 1]>,
}

impl Strata {
    pub(super) fn of(board: &Board) -> Self {
        let strata = board.cups.iter().map(|cup| {
            let empty = Top { color: NO_COLOR, base: 0, height: 0, capacity: cup.capacity() as u8 };
            let mut tops = [empty; MAX_LAYERS + 1];
            let mut top = empty;
            for (level, &color) in (0..).zip(cup.layers()) {
                let base = if color == top.color { top.base } else { level };
                top = Top { color, base, height: level + 1, ..top };
                tops[usize::from(level) + 1] = top;
            }
            tops
        });
        Self { tops: strata.collect() }
    }

    #[inline]
    pub(super) fn at(&self, cup: u8, height: u8) -> Top {
        self.tops[usize::from(cup)][usize::from(height)]
    }

    /// `top` and the runs under it, from the highest down. An empty cup has none.
    #[inline]
    pub(super) fn runs(&self, cup: u8, top: Top) -> impl Iterator<Item = Top> {
        let next = move |run: &Top| (run.base > 0).then(|| self.at(cup, run.base));
        std::iter::successors((top.height > 0).then_some(top), next)
    }
}

/// A pour that was made, with what is needed to take it back.
#[derive(Clone, Copy)]
pub(super) struct Made {
    pub(super) from: u8,
    pub(super) to: u8,
    pub(super) source: Top,
    pub(super) target: Top,
}

impl Made {
    pub(super) fn pour(&self) -> Pour {
        Pour { from: self.from.into(), to: self.to.into() }
    }
}

/// The parts of a position that are cheaper to restore whole than to take back pour by pour.
#[derive(Clone, Copy, Default)]
pub(super) struct Summary<S> {
    pub(super) key: u128,
    pub(super) mixed: S,
    /// The cups that are not full, empty ones included.
    pub(super) roomy: S,
}

#[derive(Clone)]
pub(super) struct Stacks<'a, S> {
    pub(super) strata: &'a Strata,
    pub(super) tops: EachCup<Top>,
    /// The cups with each colour on top. [`NO_COLOR`] has the empty ones.
    pub(super) showing: EachColor<S>,
    pub(super) summary: Summary<S>,
    pub(super) count: u8,
    /// Whether all cups have one capacity.
    pub(super) alike: bool,
    words: &'static Words,
}

impl<'a, S: CupSet> Stacks<'a, S> {
    pub(super) fn new(board: &Board, strata: &'a Strata) -> Self {
        let mut stacks = Self {
            strata,
            tops: Each::default(),
            showing: Each::default(),
            summary: Summary::default(),
            count: board.cups.len() as u8,
            alike: shared_capacity(&board.cups).is_some(),
            words: words(),
        };
        for (cup, given) in (0..).zip(&board.cups) {
            let top = strata.at(cup, given.height() as u8);
            stacks.tops[cup] = top;
            stacks.showing[top.color] = stacks.showing[top.color] | S::of(cup);
            stacks.summarise(cup, top);
        }
        stacks
    }

    #[inline]
    pub(super) fn empty(&self) -> S {
        self.showing[NO_COLOR]
    }

    /// The pure cups of a colour.
    #[inline]
    pub(super) fn pure(&self, color: u8) -> S {
        self.showing[color] & !self.summary.mixed
    }

    /// The cups that have both liquid and room.
    #[inline]
    pub(super) fn hosts(&self) -> S {
        self.summary.roomy & !self.empty()
    }

    /// The cups that can be poured onto their own colour.
    #[inline]
    pub(super) fn guests(&self) -> S {
        let others = |host: u8| self.showing[self.tops[host].color] ^ S::of(host);
        self.hosts().cups().fold(S::zero(), |guests, host| guests | others(host))
    }

    /// Every run of every cup.
    #[inline]
    pub(super) fn runs(&self) -> impl Iterator<Item = (u8, Top)> {
        (0..self.count)
            .flat_map(|cup| self.strata.runs(cup, self.tops[cup]).map(move |run| (cup, run)))
    }

    /// Makes the top run of a mixed cup vanish, for a search that does not track where it goes.
    #[inline(always)]
    pub(super) fn dig(&mut self, cup: u8) -> Made {
        let source = self.tops[cup];
        let left = self.strata.at(cup, source.base);
        self.summary.key = self.summary.key.wrapping_add(self.words.of(cup, source));
        self.summary.mixed = self.summary.mixed ^ S::of(cup).when(left.is_pure());
        self.set(cup, left);
        Made { from: cup, to: cup, source, target: source }
    }

    /// Moves `layers` of the top run of `from` into `to`.
    #[inline(always)]
    pub(super) fn pour(&mut self, from: u8, to: u8, layers: u8) -> Made {
        let (source, target) = (self.tops[from], self.tops[to]);
        let left = if layers == source.len() {
            self.strata.at(from, source.base)
        } else {
            Top { height: source.height - layers, ..source }
        };
        let filled = Top { color: source.color, height: target.height + layers, ..target };
        let before = self.words.of(from, source).wrapping_add(self.words.of(to, target));
        self.summary.key = self.summary.key.wrapping_sub(before);
        self.set(from, left);
        self.set(to, filled);
        self.summarise(from, left);
        self.summarise(to, filled);
        Made { from, to, source, target }
    }

    /// Takes back the last pour, except for the [`Summary`], which the caller restores.
    #[inline]
    pub(super) fn unpour(&mut self, made: &Made) {
        self.set(made.from, made.source);
        self.set(made.to, made.target);
    }

    #[inline]
    pub(super) fn set(&mut self, cup: u8, top: Top) {
        let old = std::mem::replace(&mut self.tops[cup], top);
        self.showing[old.color] = self.showing[old.color] ^ S::of(cup);
        self.showing[top.color] = self.showing[top.color] ^ S::of(cup);
    }

    #[inline]
    fn summarise(&mut self, cup: u8, top: Top) {
        let with = |set: S, member: bool| set & !S::of(cup) | S::of(cup).when(member);
        self.summary = Summary {
            key: self.summary.key.wrapping_add(self.words.of(cup, top)),
            mixed: with(self.summary.mixed, !top.is_pure()),
            roomy: with(self.summary.roomy, top.room() > 0),
        };
    }
}
