//! What one search says about all the puzzles on a set of small, empty jugs.

use super::space::{Faces, Space};
use super::{Details, Jugs, Move};
use crate::budget::{Meter, Stopped};
use crate::{Budget, Code, Count, Error, Level};

/// A set of amounts up to 127 litres, a bit for each.
pub(super) type Amounts = u128;

/// A puzzle that a generator may choose.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    /// Descending. The last is 0 when there are two jugs.
    sizes: [u8; 3],
    target: u8,
    pub(super) fewest_moves: u16,
    pub(super) needs_every_jug: bool,
    shortest_answers: u64,
    /// See [`Ways::opening`].
    pub(super) opening: u64,
}

impl Candidate {
    pub(super) fn puzzle(&self) -> Jugs {
        Jugs::classic(&self.sizes.map(u32::from)[..self.jugs()], self.target.into())
    }

    pub(super) fn details(&self) -> Details {
        Details { shortest_answers: self.shortest_answers, needs_every_jug: self.needs_every_jug }
    }

    /// The level, once the solver and the plain rules agree with the survey.
    pub(super) fn level(
        &self,
        code: &Code,
        budget: &Budget,
    ) -> Result<Level<Jugs, Details>, Error> {
        Level::proved(code, self.puzzle(), self.fewest_moves.into(), self.details(), budget)
    }

    pub(super) fn smallest(&self) -> u8 {
        self.sizes[self.jugs() - 1]
    }

    pub(super) fn largest(&self) -> u8 {
        self.sizes[0]
    }

    /// Whether it is another puzzle with every amount multiplied.
    pub(super) fn is_scaled_up(&self) -> bool {
        self.sizes.into_iter().fold(0, num_integer::gcd) > 1
    }

    fn jugs(&self) -> usize {
        if self.sizes[2] == 0 { 2 } else { 3 }
    }
}

/// The targets that make a puzzle: those that can be measured, but not by plain filling.
pub(super) fn fair_targets<const N: usize>(sizes: [u8; N]) -> Amounts {
    let largest = sizes[0];
    let multiples = |of: u8| (of..=largest).step_by(of.into()).fold(0, |set, n| set | 1 << n);
    let mut targets: Amounts = multiples(sizes.into_iter().fold(0, num_integer::gcd));
    for (jug, &size) in sizes.iter().enumerate() {
        targets &= !multiples(size);
        for sum in sizes[..jug].iter().map(|other| other + size).filter(|&sum| sum <= largest) {
            targets &= !(1 << sum);
        }
    }
    targets
}

/// The shortest ways to a state, or to a target.
#[derive(Clone, Copy, Default)]
struct Ways {
    count: u64,
    /// A bit for each jug that at least one of them leaves untouched.
    spare_jugs: u8,
    /// The first 16 moves of the way that comes first in dictionary order, four bits to a move.
    opening: u64,
}

/// A move's place in that order, which is frozen: generator 2 tells solutions apart by it.
fn digit(step: Move) -> u64 {
    let (jug, action) = match step {
        Move::Fill { to } => (to, 0),
        Move::Pour { from, to } => (from, 1 + to),
        Move::Empty { from } => (from, 4),
    };
    (5 * jug + action) as u64
}

impl Ways {
    fn add(&mut self, other: Self) {
        self.opening =
            if self.count == 0 { other.opening } else { self.opening.min(other.opening) };
        self.count = (self.count + other.count).min(Count::MAX_SAFE);
        self.spare_jugs |= other.spare_jugs;
    }
}

/// The puzzles on jugs of descending `sizes` for each of `targets` that takes at most
/// `most_moves`, by moves and then by target.
pub(super) fn survey<const N: usize>(
    sizes: [u8; N],
    mut targets: Amounts,
    most_moves: u64,
    meter: &mut Meter,
) -> Result<Vec<Candidate>, Stopped> {
    let space = Space { capacities: sizes.map(u32::from), tap: true, drain: true };
    let faces = Faces::new(space.capacities).expect("three small jugs have few states");
    let mut states = vec![([0; N], Ways { count: 1, spare_jugs: (1 << N) - 1, opening: 0 })];
    // For each state, one more than its place in `states`; 0 until it is met.
    let mut places = vec![0u32; faces.count];
    places[faces.number([0; N])] = 1;
    let mut ways_to_target = [Ways::default(); Amounts::BITS as usize];
    let (mut candidates, mut level, mut moves) = (Vec::new(), 0..1, 0);
    while targets != 0 && !level.is_empty() && u64::from(moves) < most_moves {
        for place in level.clone() {
            meter.step()?;
            let (state, ways) = states[place];
            space.for_each_move(state, |step, after| {
                let place = &mut places[faces.number(after)];
                if *place == 0 {
                    states.push((after, Ways::default()));
                    *place = states.len() as u32;
                }
                if *place as usize > level.end {
                    let used =
                        (0..N).fold(0, |used, jug| used | u8::from(step.touches(jug)) << jug);
                    let opening = if moves < 16 {
                        ways.opening << 4 | digit(step.into())
                    } else {
                        ways.opening
                    };
                    let onward = Ways { spare_jugs: ways.spare_jugs & !used, opening, ..ways };
                    states[*place as usize - 1].1.add(onward);
                }
            });
        }
        (level, moves) = (level.end..states.len(), moves + 1);

        let mut reached: Amounts = 0;
        for (state, ways) in &states[level.clone()] {
            let held = targets & state.iter().fold(0, |held, amount| held | 1 << amount);
            members(held).for_each(|target| ways_to_target[usize::from(target)].add(*ways));
            reached |= held;
        }
        targets &= !reached;
        candidates.extend(members(reached).map(|target| {
            let ways = ways_to_target[usize::from(target)];
            Candidate {
                sizes: std::array::from_fn(|jug| sizes.get(jug).copied().unwrap_or(0)),
                target,
                fewest_moves: moves,
                needs_every_jug: ways.spare_jugs == 0,
                shortest_answers: ways.count,
                opening: ways.opening,
            }
        }));
    }
    Ok(candidates)
}

fn members(mut set: Amounts) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let least = (set != 0).then(|| set.trailing_zeros() as u8)?;
        set &= set - 1;
        Some(least)
    })
}

/// Every two different sizes from 2 to `largest`, each pair descending.
pub(super) fn pairs(largest: u8) -> impl Iterator<Item = [u8; 2]> {
    (2..=largest).flat_map(|first| (2..first).map(move |second| [first, second]))
}

/// Every three different sizes from 2 to `largest`, each triple descending.
pub(super) fn triples(largest: u8) -> impl Iterator<Item = [u8; 3]> {
    pairs(largest).flat_map(|[first, second]| (2..second).map(move |third| [first, second, third]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_vast_number_of_answers_stops_at_what_json_holds() {
        let found = survey([55, 47, 4], 1 << 49, u64::MAX, &mut Budget::default().meter()).unwrap();
        assert_eq!(found[0].details().shortest_answers, Count::MAX_SAFE);
    }
}
