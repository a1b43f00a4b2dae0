//! Where the four layers of one colour lie on the board, and the pours that the colour can make by
//! itself.
//!
//! Each of the colour's original runs is numbered, and that number is its *place*. Pours move
//! layers between places, so nothing here needs to know which cup a run is in.

use self::Stage::{Buried, Gone, Showing};

pub(super) const LAYERS: u8 = 4;
/// A colour starts with at most this many runs, and no pour splits one for good.
pub(super) const PLACES: usize = LAYERS as usize;

/// What has become of one of the colour's original runs. It has `len` layers, and `base` layers lie
/// under it. A run that is poured into an empty cup keeps its place, and gets a base of 0.
///
/// If this were an enum, the bytes of a run that is gone would be unset. The optimiser compares
/// them along with the tag, which is harmless, but valgrind reports it to users of the C library.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct RunState {
    pub(super) stage: Stage,
    pub(super) base: u8,
    pub(super) len: u8,
}

/// Whether a run is still covered, is on top of its cup, or has been poured onto another run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Stage {
    Buried,
    Showing,
    Gone,
}

impl RunState {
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

/// A pour between two places. If `from` and `to` are equal, the run goes into an empty cup.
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

/// The state of all of one colour's runs, indexed by place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Placement(pub(super) [RunState; PLACES]);

impl Placement {
    /// More than any [`Self::start_number`].
    pub(super) const STARTS: usize = 1 << (3 * LAYERS);

    /// Every placement that a colour can start from: all its runs are buried, and are in ascending
    /// order of base.
    pub(super) fn starts() -> Vec<Self> {
        Self([RunState::GONE; PLACES]).each_completion(0, LAYERS, 0)
    }

    /// Every way to complete this placement with `layers` more layers, in buried runs that take the
    /// places from `place` on and have bases of at least `lowest`.
    fn each_completion(self, place: u8, layers: u8, lowest: u8) -> Vec<Self> {
        if layers == 0 {
            return vec![self];
        }
        let mut all = Vec::new();
        for base in lowest..LAYERS {
            for len in 1..=layers.min(LAYERS - base) {
                let longer = self.with(place, RunState { stage: Buried, base, len });
                all.extend(longer.each_completion(place + 1, layers - len, base));
            }
        }
        all
    }

    /// A distinct number for each of the [`Self::starts`].
    ///
    /// Each of the four layers has three bits. They are zero unless a run starts at that layer, in
    /// which case they hold a marker bit and the run's base.
    pub(super) fn start_number(self) -> usize {
        self.0.into_iter().fold(0, |number, place| match place {
            RunState { stage: Buried, base, len } => {
                (number << 3 | 4 | usize::from(base)) << (3 * (len - 1))
            }
            _ => number,
        })
    }

    fn at(self, place: u8) -> RunState {
        self.0[usize::from(place)]
    }

    fn with(mut self, place: u8, now: RunState) -> Self {
        self.0[usize::from(place)] = now;
        self
    }

    /// The placement after the run at `place` is uncovered. `None` unless that run is buried.
    pub(super) fn uncovered(self, place: u8) -> Option<Self> {
        let RunState { stage: Buried, base, len } = self.at(place) else { return None };
        Some(self.with(place, RunState::showing(base, len)))
    }

    pub(super) fn pure_cups(self) -> u8 {
        self.0.into_iter().filter(|place| place.is_pure_cup()).count() as u8
    }

    /// Whether this placement has dug out every run that `other` has dug out, and takes up no more
    /// pure cups. If so, it is at least as good as `other` for every other colour.
    pub(super) fn covers(self, other: Self) -> bool {
        let is_out = |place: RunState| place == RunState::GONE || place.is_pure_cup();
        let mut pairs = self.0.into_iter().zip(other.0);
        pairs.all(|(ours, theirs)| is_out(ours) || !is_out(theirs))
            && self.pure_cups() <= other.pure_cups()
    }

    /// This colour's share of the lower bound: its runs, less one if any is at a bottom.
    pub(super) fn bound(self) -> u8 {
        let runs = self.0.iter().filter(|&&place| place != RunState::GONE).count();
        runs as u8 - u8::from(self.0.into_iter().any(RunState::is_bottom))
    }

    /// A canonical form, which is equal for placements that differ only in which runs became the
    /// pure cups.
    pub(super) fn identity(self) -> [Self; 2] {
        let only =
            |pure| self.0.map(|at| if at.is_pure_cup() == pure { at } else { RunState::GONE });
        let mut pure_cups = only(true);
        pure_cups.sort_unstable();
        [Self(only(false)), Self(pure_cups)]
    }

    /// The pours that move a whole run, if `whole`, or else those that move part of one.
    pub(super) fn pours(self, whole: bool) -> impl Iterator<Item = (PlacePour, Self)> {
        let pours = (0..LAYERS).flat_map(|from| (0..LAYERS).map(move |to| PlacePour { from, to }));
        pours.filter_map(move |pour| {
            let RunState { stage: Showing, base, len } = self.at(pour.from) else { return None };
            if pour.takes_a_cup() {
                let next = self.with(pour.from, RunState::showing(0, len));
                return (whole && base > 0).then_some((pour, next));
            }
            let RunState { stage: Showing, base: under, len: there } = self.at(pour.to) else {
                return None;
            };
            let moved = len.min(LAYERS - under - there);
            let left = if whole { RunState::GONE } else { RunState::showing(base, len - moved) };
            let filled = RunState::showing(under, there + moved);
            let next = self.with(pour.from, left).with(pour.to, filled);
            (moved > 0 && (moved == len) == whole).then_some((pour, next))
        })
    }

    /// Each placement that partial pours can reach, with a shortest sequence of pours to it. This
    /// placement itself comes first.
    pub(super) fn rearrangements(self) -> Vec<(Vec<PlacePour>, Self)> {
        let mut found = vec![(Vec::new(), self)];
        let mut visited = 0;
        while let Some((way, placement)) = found.get(visited).cloned() {
            for (pour, next) in placement.pours(false) {
                if found.iter().all(|(_, known)| *known != next) {
                    found.push(([&way[..], &[pour]].concat(), next));
                }
            }
            visited += 1;
        }
        found
    }
}
