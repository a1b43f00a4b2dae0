//! Breadth-first search over the states of any jugs.

use super::avoid::Avoid;
use super::seen::{Bits, Seen, StateSet};
use super::space::{Space, Step};
use super::{Jugs, MAX_JUGS, Move};
use crate::Budget;
use crate::allowance::Allowance;
use crate::budget::{Meter, Stopped};
use crate::outcome::MAX_LISTED_MOVES;

/// The link of the starting state, which no move led to.
const START: u32 = u32::MAX;

pub(super) enum Ending {
    /// The state that was wanted lies `depth` moves away. `opening` holds the first 10,000.
    Found { depth: u64, opening: Vec<Move> },
    /// Every state that can be reached was offered.
    Exhausted,
    /// The budget ended. Every state up to `depth` moves away was offered.
    Stopped { depth: u64 },
}

/// Offers each reachable state and its distance to `is_wanted`, nearest first, until it agrees.
pub(super) fn explore(
    jugs: &Jugs,
    budget: &Budget,
    mut is_wanted: impl FnMut(&[u32], u64) -> bool,
) -> Ending {
    if is_wanted(jugs.amounts(), 0) {
        return Ending::Found { depth: 0, opening: Vec::new() };
    }
    match jugs.count {
        1 => explore_sized::<1>(jugs, budget, is_wanted),
        2 => explore_sized::<2>(jugs, budget, is_wanted),
        3 => explore_sized::<3>(jugs, budget, is_wanted),
        4 => explore_sized::<4>(jugs, budget, is_wanted),
        5 => explore_sized::<5>(jugs, budget, is_wanted),
        6 => explore_sized::<6>(jugs, budget, is_wanted),
        7 => explore_sized::<7>(jugs, budget, is_wanted),
        _ => explore_sized::<MAX_JUGS>(jugs, budget, is_wanted),
    }
}

fn explore_sized<const N: usize>(
    jugs: &Jugs,
    budget: &Budget,
    is_wanted: impl FnMut(&[u32], u64) -> bool,
) -> Ending {
    let capacities = std::array::from_fn(|jug| jugs.capacities[jug]);
    let mut search = Search::<N> {
        space: Space { capacities, tap: jugs.tap, drain: jugs.drain },
        avoid: &jugs.avoid,
        allowance: Allowance::of(budget),
        meter: budget.meter(),
        trail: Vec::new(),
        level: Vec::new(),
        depth: 0,
    };
    let start = std::array::from_fn(|jug| jugs.amounts[jug]);
    let found = match Bits::new(capacities, &mut search.allowance) {
        Some(bits) => search.run(start, bits, is_wanted),
        None => search.run(start, StateSet::default(), is_wanted),
    };
    match found {
        Ok(Some(link)) => Ending::Found { depth: search.depth + 1, opening: search.moves_to(link) },
        Ok(None) => Ending::Exhausted,
        Err(Stopped) => Ending::Stopped { depth: search.depth },
    }
}

/// Takes the states to avoid out of `states[first..]`. They stay seen, so each is tested once.
#[cold]
fn drop_avoided<const N: usize>(states: &mut Vec<([u32; N], u32)>, first: usize, avoid: &Avoid) {
    for index in (first..states.len()).rev() {
        if avoid.find(&states[index].0).is_some() {
            states.remove(index);
        }
    }
}

/// The move that first led to a state, and the link of the state that it was made in.
#[derive(Clone, Copy)]
struct Link {
    previous: u32,
    step: Step,
}

struct Search<'a, const N: usize> {
    space: Space<N>,
    avoid: &'a Avoid,
    allowance: Allowance<'a>,
    meter: Meter<'a>,
    trail: Vec<Link>,
    /// The states whose moves are being tried, each with its link, and their distance.
    level: Vec<([u32; N], u32)>,
    depth: u64,
}

impl<const N: usize> Search<'_, N> {
    /// The link of the first wanted state.
    ///
    /// The start is not recorded in `seen`, as it may have no jug full or empty. Meeting it a
    /// second time leads nowhere new.
    fn run(
        &mut self,
        start: [u32; N],
        mut seen: impl Seen<N>,
        mut is_wanted: impl FnMut(&[u32], u64) -> bool,
    ) -> Result<Option<u32>, Stopped> {
        let (mut next, avoids) = (Vec::new(), !self.avoid.is_empty());
        self.allowance.reserve(&mut self.level, 1)?;
        self.level.push((start, START));
        while !self.level.is_empty() {
            // A state too far away for its moves to be listed keeps its ancestor's link.
            let listed = self.depth < MAX_LISTED_MOVES as u64;
            if N == 2 && !listed && !avoids {
                return self.follow_chains(seen, is_wanted);
            }
            for &(state, previous) in &self.level {
                // Each move may touch a page of memory for the first time.
                self.meter.steps(Space::<N>::MOST_MOVES / 4 + 1)?;
                seen.reserve(Space::<N>::MOST_MOVES, &mut self.allowance, &mut self.meter)?;
                self.allowance.reserve(&mut next, Space::<N>::MOST_MOVES)?;
                self.allowance.reserve(&mut self.trail, Space::<N>::MOST_MOVES)?;
                let known = next.len();
                self.space.for_each_move(state, |step, after| {
                    if seen.insert(after) {
                        next.push((after, if listed { self.trail.len() as u32 } else { previous }));
                        if listed {
                            self.trail.push(Link { previous, step });
                        }
                    }
                });
                if avoids {
                    drop_avoided(&mut next, known, self.avoid);
                }
                let mut new = next[known..].iter();
                if let Some(&(_, link)) = new.find(|(after, _)| is_wanted(after, self.depth + 1)) {
                    return Ok(Some(link));
                }
            }
            self.level.clear();
            std::mem::swap(&mut self.level, &mut next);
            self.depth += 1;
        }
        Ok(None)
    }

    /// Carries on a long search of two jugs, in which each state has only one way forward.
    ///
    /// The states with both jugs full or empty are met within two moves, or never. Any other
    /// state has two moves that miss them, and one of those undoes the move that led to it.
    /// With positions to avoid the first can be met late, so this is not for those puzzles.
    fn follow_chains(
        &mut self,
        mut seen: impl Seen<N>,
        mut is_wanted: impl FnMut(&[u32], u64) -> bool,
    ) -> Result<Option<u32>, Stopped> {
        let (space, mut chains) = (self.space, std::mem::take(&mut self.level));
        while !chains.is_empty() {
            self.meter.step()?;
            seen.reserve(chains.len(), &mut self.allowance, &mut self.meter)?;
            let mut chain = 0;
            while let Some((state, link)) = chains.get_mut(chain) {
                let (switched, poured) = space.chain_moves(*state);
                *state = match switched {
                    Some(switched) if seen.insert(switched) => switched,
                    _ if seen.insert(poured) => poured,
                    _ => {
                        chains.remove(chain);
                        continue;
                    }
                };
                if is_wanted(state, self.depth + 1) {
                    return Ok(Some(*link));
                }
                chain += 1;
            }
            self.depth += 1;
        }
        Ok(None)
    }

    fn moves_to(&self, mut link: u32) -> Vec<Move> {
        let mut moves = Vec::new();
        while link != START {
            let Link { previous, step } = self.trail[link as usize];
            moves.push(step.into());
            link = previous;
        }
        moves.reverse();
        moves
    }
}
