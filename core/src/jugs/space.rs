//! The states of `N` jugs as the searches see them. `N` is a constant so that loops unroll.

use super::Move;

/// A move in two bytes.
#[derive(Clone, Copy)]
pub(super) struct Step {
    from: u8,
    to: u8,
}

impl Step {
    /// The tap or the drain.
    const OUTSIDE: usize = u8::MAX as usize;

    fn new(from: usize, to: usize) -> Self {
        Self { from: from as u8, to: to as u8 }
    }

    pub(super) fn touches(self, jug: usize) -> bool {
        usize::from(self.from) == jug || usize::from(self.to) == jug
    }
}

impl From<Step> for Move {
    fn from(step: Step) -> Self {
        match (step.from.into(), step.to.into()) {
            (Step::OUTSIDE, to) => Self::Fill { to },
            (from, Step::OUTSIDE) => Self::Empty { from },
            (from, to) => Self::Pour { from, to },
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Space<const N: usize> {
    pub(super) capacities: [u32; N],
    pub(super) tap: bool,
    pub(super) drain: bool,
}

impl<const N: usize> Space<N> {
    /// No state has more moves than this.
    pub(super) const MOST_MOVES: usize = N * (N + 1);

    /// Gives `reach` each legal move and the state after it. The order decides which of the
    /// shortest solutions is found, but never which level a code makes.
    #[inline(always)]
    pub(super) fn for_each_move(&self, state: [u32; N], mut reach: impl FnMut(Step, [u32; N])) {
        for jug in 0..N {
            if self.tap && state[jug] < self.capacities[jug] {
                reach(Step::new(Step::OUTSIDE, jug), with(state, jug, self.capacities[jug]));
            }
            if state[jug] == 0 {
                continue;
            }
            for to in (0..N).filter(|&to| to != jug && state[to] < self.capacities[to]) {
                let litres = state[jug].min(self.capacities[to] - state[to]);
                let poured_out = with(state, jug, state[jug] - litres);
                reach(Step::new(jug, to), with(poured_out, to, state[to] + litres));
            }
            if self.drain {
                reach(Step::new(jug, Step::OUTSIDE), with(state, jug, 0));
            }
        }
    }

    /// For two jugs of which just one is full or empty: the state after emptying or filling that
    /// one, if that is allowed, and the state after the only possible pour.
    #[inline(always)]
    pub(super) fn chain_moves(&self, state: [u32; N]) -> (Option<[u32; N]>, [u32; N]) {
        let around = |jug: usize, other: usize| {
            let (size, other_size) = (self.capacities[jug], self.capacities[other]);
            let poured = |here, there| with(with(state, jug, here), other, there);
            if state[jug] == 0 {
                let litres = state[other].min(size);
                (self.tap.then(|| with(state, jug, size)), poured(litres, state[other] - litres))
            } else {
                let litres = size.min(other_size - state[other]);
                (
                    self.drain.then(|| with(state, jug, 0)),
                    poured(size - litres, state[other] + litres),
                )
            }
        };
        if state[0] == 0 || state[0] == self.capacities[0] { around(0, 1) } else { around(1, 0) }
    }
}

/// Built afresh rather than changed in place, which keeps the state in registers.
#[inline(always)]
fn with<const N: usize>(state: [u32; N], jug: usize, amount: u32) -> [u32; N] {
    std::array::from_fn(|other| if other == jug { amount } else { state[other] })
}

/// Numbers the states in which some jug is full or empty, as one is after every move.
///
/// They are the faces of the box of all states: for three jugs of 500 litres, one state in 83.
pub(super) struct Faces<const N: usize> {
    capacities: [u32; N],
    /// Where the numbers begin for the states in which this jug is the first full or empty one.
    starts: [usize; N],
    pub(super) count: usize,
}

impl<const N: usize> Faces<N> {
    /// `None` if there are too many to number.
    pub(super) fn new(capacities: [u32; N]) -> Option<Self> {
        let (mut starts, mut count) = ([0; N], 0usize);
        for (jug, start) in starts.iter_mut().enumerate() {
            *start = count;
            let both_faces = (0..N)
                .filter(|&other| other != jug)
                .try_fold(2usize, |size, other| size.checked_mul(capacities[other] as usize + 1))?;
            count = count.checked_add(both_faces)?;
        }
        Some(Self { capacities, starts, count })
    }

    /// The number of a state that some move has led to.
    #[inline(always)]
    pub(super) fn number(&self, state: [u32; N]) -> usize {
        for jug in 0..N {
            if state[jug] == 0 || state[jug] == self.capacities[jug] || jug == N - 1 {
                let mut place = 0;
                for (other, (&amount, &size)) in state.iter().zip(&self.capacities).enumerate() {
                    if other != jug {
                        place = place * (size as usize + 1) + amount as usize;
                    }
                }
                return self.starts[jug] + 2 * place + usize::from(state[jug] != 0);
            }
        }
        unreachable!("there is at least one jug")
    }
}
