//! How one colour of four layers lies on the board, and the pours that it can make by itself.

use self::Stage::{Buried, Gone, Showing};

pub(super) const LAYERS: u8 = 4;
/// A colour starts with at most this many runs, and no pour splits one for good.
pub(super) const PLACES: usize = LAYERS as usize;

/// What has become of one of the colour's original runs. `base` layers of other colours lie
/// under it. Poured into an empty cup, a run keeps its place and has a base of 0.
///
/// As an enum it would leave the bytes of a run that is gone unset. The optimiser compares them
/// along with the tag, which is harmless, but valgrind reports it to users of the C library.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Place {
    pub(super) stage: Stage,
    pub(super) base: u8,
    pub(super) len: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Stage {
    Buried,
    Showing,
    Gone,
}

impl Place {
    pub(super) const GONE: Self = Self { stage: Gone, base: 0, len: 0 };

    fn showing(base: u8, len: u8) -> Self {
        Self { stage: Showing, base, len }
    }

    fn is_pure_cup(self) -> bool {
        self.stage == Showing && self.base == 0
    }

    fn is_bottom(self) -> bool {
        self.stage != Gone && self.base == 0
    }
}

/// A pour between two places. From a place to itself means into an empty cup.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct PlacePour {
    pub(super) from: u8,
    pub(super) to: u8,
}

impl PlacePour {
    fn takes_a_cup(self) -> bool {
        self.from == self.to
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Spread(pub(super) [Place; PLACES]);

impl Spread {
    /// More than any [`Self::start_number`].
    pub(super) const STARTS: usize = 1 << (3 * LAYERS);

    /// Every spread whose runs are all buried, and in ascending order of base.
    pub(super) fn starts() -> Vec<Self> {
        Self([Place::GONE; PLACES]).each_completion(0, LAYERS, 0)
    }

    /// Every way to bury `layers` more, from `place` on, in runs no lower than `lowest`.
    fn each_completion(self, place: u8, layers: u8, lowest: u8) -> Vec<Self> {
        if layers == 0 {
            return vec![self];
        }
        let mut all = Vec::new();
        for base in lowest..LAYERS {
            for len in 1..=layers.min(LAYERS - base) {
                let longer = self.with(place, Place { stage: Buried, base, len });
                all.extend(longer.each_completion(place + 1, layers - len, base));
            }
        }
        all
    }

    /// A number for one of the [`Self::starts`].
    ///
    /// Each of the four layers has three bits, which hold the base of any run that starts there.
    pub(super) fn start_number(self) -> usize {
        self.0.into_iter().fold(0, |number, place| match place {
            Place { stage: Buried, base, len } => {
                (number << 3 | 4 | usize::from(base)) << (3 * (len - 1))
            }
            _ => number,
        })
    }

    fn at(self, place: u8) -> Place {
        self.0[usize::from(place)]
    }

    fn with(mut self, place: u8, now: Place) -> Self {
        self.0[usize::from(place)] = now;
        self
    }

    /// `None` unless that place is buried.
    pub(super) fn uncovered(self, place: u8) -> Option<Self> {
        let Place { stage: Buried, base, len } = self.at(place) else { return None };
        Some(self.with(place, Place::showing(base, len)))
    }

    pub(super) fn pure_cups(self) -> u8 {
        self.0.into_iter().filter(|place| place.is_pure_cup()).count() as u8
    }

    /// Whether this has dug out every run that `other` has, and holds no more cups.
    pub(super) fn covers(self, other: Self) -> bool {
        let is_out = |place: Place| place == Place::GONE || place.is_pure_cup();
        let mut pairs = self.0.into_iter().zip(other.0);
        pairs.all(|(ours, theirs)| is_out(ours) || !is_out(theirs))
            && self.pure_cups() <= other.pure_cups()
    }

    /// This colour's share of the lower bound: its runs, less one if any is at a bottom.
    pub(super) fn bound(self) -> u8 {
        let runs = self.0.iter().filter(|&&place| place != Place::GONE).count();
        runs as u8 - u8::from(self.0.into_iter().any(Place::is_bottom))
    }

    /// The same for spreads that differ only in which runs became the pure cups.
    pub(super) fn identity(self) -> [Self; 2] {
        let only = |pure| self.0.map(|at| if at.is_pure_cup() == pure { at } else { Place::GONE });
        let mut pure_cups = only(true);
        pure_cups.sort_unstable();
        [Self(only(false)), Self(pure_cups)]
    }

    /// The pours that move a whole run, if `whole`, or else those that move part of one.
    pub(super) fn pours(self, whole: bool) -> impl Iterator<Item = (PlacePour, Self)> {
        let pours = (0..LAYERS).flat_map(|from| (0..LAYERS).map(move |to| PlacePour { from, to }));
        pours.filter_map(move |pour| {
            let Place { stage: Showing, base, len } = self.at(pour.from) else { return None };
            if pour.takes_a_cup() {
                let next = self.with(pour.from, Place::showing(0, len));
                return (whole && base > 0).then_some((pour, next));
            }
            let Place { stage: Showing, base: under, len: there } = self.at(pour.to) else {
                return None;
            };
            let moved = len.min(LAYERS - under - there);
            let left = if whole { Place::GONE } else { Place::showing(base, len - moved) };
            let filled = Place::showing(under, there + moved);
            let next = self.with(pour.from, left).with(pour.to, filled);
            (moved > 0 && (moved == len) == whole).then_some((pour, next))
        })
    }

    /// Each spread that partial pours lead to, this one first, with a shortest way there.
    pub(super) fn rearrangements(self) -> Vec<(Vec<PlacePour>, Self)> {
        let mut found = vec![(Vec::new(), self)];
        let mut visited = 0;
        while let Some((way, spread)) = found.get(visited).cloned() {
            for (pour, next) in spread.pours(false) {
                if found.iter().all(|(_, known)| *known != next) {
                    found.push(([&way[..], &[pour]].concat(), next));
                }
            }
            visited += 1;
        }
        found
    }
}
