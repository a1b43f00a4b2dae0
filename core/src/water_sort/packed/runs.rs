//! A position as the top run of each cup.
//!
//! A pour goes only onto its own colour or into an empty cup, so it never changes what lies under a
//! cup's top run. Those lower runs can therefore be looked up in a [`RunTable`] of the starting
//! board, and a position needs only the top ones.
//!
//! A cup is *pure* when it has one run and *mixed* when it has more. A hidden layer ends a run as
//! another colour does, so a mixed cup may have two runs of one colour side by side.

use crate::water_sort::board::{Board, Cup, MAX_LAYERS, Pour, Reveal, UNKNOWN};
use crate::water_sort::sets::{Array, CupSet, PerColor, PerCup};

/// A run in a cup: layers `base..height` are of `color`.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[repr(align(4))]
pub(crate) struct Run {
    pub(crate) color: u8,
    pub(crate) base: u8,
    pub(crate) height: u8,
    pub(crate) capacity: u8,
}

/// The colour of an empty cup. No board has this many colours.
pub(crate) const NO_COLOR: u8 = UNKNOWN + 1;

impl Run {
    /// The top run of a cup as it stands.
    pub(crate) fn on_top_of(cup: &Cup) -> Self {
        let (height, capacity) = (cup.height() as u8, cup.capacity() as u8);
        let base = height - cup.top_run() as u8;
        Self { color: cup.top().unwrap_or(NO_COLOR), base, height, capacity }
    }

    #[inline]
    pub(crate) fn len(self) -> u8 {
        self.height - self.base
    }

    #[inline]
    pub(crate) fn room(self) -> u8 {
        self.capacity - self.height
    }

    #[inline]
    pub(crate) fn is_pure(self) -> bool {
        self.base == 0
    }

    /// The most layers that this run can come to have while it stays where it is.
    #[inline]
    pub(crate) fn headroom(self) -> u8 {
        self.capacity - self.base
    }
}

/// The runs of a board as it was given.
pub(crate) struct RunTable {
    /// For each cup and height, the run that shows when the cup is poured down to that height.
    tops: Vec<[Run; MAX_LAYERS + 1]>,
}

impl RunTable {
    pub(crate) fn of(board: &Board) -> Self {
        Self::of_cups(&board.cups, board.reveal)
    }

    pub(crate) fn of_cups(cups: &[Cup], reveal: Reveal) -> Self {
        let per_cup = cups.iter().map(|cup| {
            let empty = Run { color: NO_COLOR, base: 0, height: 0, capacity: cup.capacity() as u8 };
            let (mut tops, mut top, bases) =
                ([empty; MAX_LAYERS + 1], empty, cup.run_bases(reveal));
            for (level, &color) in (0..).zip(cup.layers()) {
                let base = if bases >> level & 1 == 1 { level } else { top.base };
                top = Run { color, base, height: level + 1, ..top };
                tops[usize::from(level) + 1] = top;
            }
            tops
        });
        Self { tops: per_cup.collect() }
    }

    #[inline]
    pub(crate) fn at(&self, cup: u8, height: u8) -> Run {
        self.tops[usize::from(cup)][usize::from(height)]
    }

    /// The run that shows once `run` has been poured off.
    #[inline]
    pub(crate) fn under(&self, cup: u8, run: Run) -> Run {
        self.at(cup, run.base)
    }

    /// `top` and the runs under it, from the highest down. An empty cup has none.
    #[inline]
    pub(crate) fn runs(&self, cup: u8, top: Run) -> impl Iterator<Item = Run> {
        let next = move |run: &Run| (run.base > 0).then(|| self.under(cup, *run));
        std::iter::successors((top.height > 0).then_some(top), next)
    }
}

/// A pour that was made, with what is needed to take it back.
#[derive(Clone, Copy)]
pub(crate) struct PackedPour {
    pub(crate) from: u8,
    pub(crate) to: u8,
    pub(crate) source: Run,
    pub(crate) target: Run,
}

impl PackedPour {
    /// The top runs of the source and the target after the pour has moved this many layers.
    #[inline(always)]
    pub(crate) fn result(&self, layers: u8, run_table: &RunTable) -> (Run, Run) {
        let Self { from, source, target, .. } = *self;
        let left = if layers == source.len() {
            run_table.under(from, source)
        } else {
            Run { height: source.height - layers, ..source }
        };
        (left, Run { color: source.color, height: target.height + layers, ..target })
    }

    pub(crate) fn pour(&self) -> Pour {
        Pour { from: self.from.into(), to: self.to.into() }
    }
}

/// The top run of each cup, and an index of the cups by their top colour.
#[derive(Clone)]
pub(crate) struct TopRuns<S> {
    pub(crate) tops: PerCup<Run>,
    /// The cups with each colour on top. [`NO_COLOR`] has the empty ones.
    pub(crate) showing: PerColor<S>,
}

impl<S: CupSet> TopRuns<S> {
    pub(crate) fn new(board: &Board, run_table: &RunTable) -> Self {
        let mut cups = Self { tops: Array::default(), showing: Array::default() };
        for (cup, given) in (0..).zip(&board.cups) {
            let top = run_table.at(cup, given.height() as u8);
            cups.tops[cup] = top;
            cups.showing[top.color] = cups.showing[top.color] | S::of(cup);
        }
        cups
    }

    #[inline]
    pub(crate) fn empty(&self) -> S {
        self.showing[NO_COLOR]
    }

    /// Every run of every cup.
    pub(crate) fn runs(&self, run_table: &RunTable) -> impl Iterator<Item = (u8, Run)> {
        let cups = 0..run_table.tops.len() as u8;
        cups.flat_map(|cup| run_table.runs(cup, self.tops[cup]).map(move |run| (cup, run)))
    }

    #[inline(always)]
    pub(crate) fn take_back(&mut self, made: &PackedPour) {
        self.set(made.from, made.source);
        self.set(made.to, made.target);
    }

    #[inline]
    pub(crate) fn set(&mut self, cup: u8, top: Run) {
        let old = std::mem::replace(&mut self.tops[cup], top);
        self.showing[old.color] = self.showing[old.color] ^ S::of(cup);
        self.showing[top.color] = self.showing[top.color] ^ S::of(cup);
    }
}
