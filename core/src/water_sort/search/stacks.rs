//! The packed position that the searches change in place.
//!
//! A pour never changes what lies under a cup's top run, so a cup is just that run. A cup is
//! *pure* when it has one run and *mixed* when it has more. A hidden layer ends a run as another
//! colour does, so a mixed cup may have two runs of one colour side by side.

use super::sets::{CupSet, Each, EachColor, EachCup};
use crate::water_sort::board::MAX_LAYERS;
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
            let (mut tops, mut top, bases) =
                ([empty; MAX_LAYERS + 1], empty, cup.run_bases(board.reveal));
            for (level, &color) in (0..).zip(cup.layers()) {
                let base = if bases >> level & 1 == 1 { level } else { top.base };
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
    /// The tops of its two cups once it has moved this many layers.
    #[inline(always)]
    pub(super) fn result(&self, layers: u8, strata: &Strata) -> (Top, Top) {
        let Self { from, source, target, .. } = *self;
        let left = if layers == source.len() {
            strata.at(from, source.base)
        } else {
            Top { height: source.height - layers, ..source }
        };
        (left, Top { color: source.color, height: target.height + layers, ..target })
    }

    pub(super) fn pour(&self) -> Pour {
        Pour { from: self.from.into(), to: self.to.into() }
    }
}

#[derive(Clone)]
pub(super) struct Stacks<S> {
    pub(super) tops: EachCup<Top>,
    /// The cups with each colour on top. [`NO_COLOR`] has the empty ones.
    pub(super) showing: EachColor<S>,
}

impl<S: CupSet> Stacks<S> {
    pub(super) fn new(board: &Board, strata: &Strata) -> Self {
        let mut stacks = Self { tops: Each::default(), showing: Each::default() };
        for (cup, given) in (0..).zip(&board.cups) {
            let top = strata.at(cup, given.height() as u8);
            stacks.tops[cup] = top;
            stacks.showing[top.color] = stacks.showing[top.color] | S::of(cup);
        }
        stacks
    }

    #[inline]
    pub(super) fn empty(&self) -> S {
        self.showing[NO_COLOR]
    }

    /// Every run of every cup.
    pub(super) fn runs(&self, strata: &Strata) -> impl Iterator<Item = (u8, Top)> {
        let cups = 0..strata.tops.len() as u8;
        cups.flat_map(|cup| strata.runs(cup, self.tops[cup]).map(move |run| (cup, run)))
    }

    #[inline(always)]
    pub(super) fn take_back(&mut self, made: &Made) {
        self.set(made.from, made.source);
        self.set(made.to, made.target);
    }

    #[inline]
    pub(super) fn set(&mut self, cup: u8, top: Top) {
        let old = std::mem::replace(&mut self.tops[cup], top);
        self.showing[old.color] = self.showing[old.color] ^ S::of(cup);
        self.showing[top.color] = self.showing[top.color] ^ S::of(cup);
    }
}
