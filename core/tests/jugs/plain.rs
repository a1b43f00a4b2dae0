//! The rules written afresh, and random puzzles to hold the searches against them.

use std::collections::HashSet;

use pourhouse_core::jugs::{Goal, Jugs, Move, Spec, TargetIn};
use pourhouse_core::{Budget, Outcome, solve};
use rand::Rng;
use rand_pcg::Pcg64Mcg;

pub fn spec(capacities: &[u64], change: impl FnOnce(&mut Spec)) -> Spec {
    let mut spec = Spec::default();
    spec.capacities = capacities.to_vec();
    change(&mut spec);
    spec
}

pub fn classic(capacities: &[u64], target: u64) -> Jugs {
    Jugs::new(&spec(capacities, |spec| spec.target = Some(target))).unwrap()
}

pub fn outcome(jugs: &Jugs) -> Outcome<Move> {
    solve(jugs, &Budget::default()).unwrap()
}

pub fn fewest(outcome: &Outcome<Move>) -> Option<u64> {
    assert!(outcome.is_proved());
    outcome.fewest_moves().map(|count| count.get().unwrap())
}

pub fn start(spec: &Spec) -> Vec<u64> {
    spec.start.clone().unwrap_or(vec![0; spec.capacities.len()])
}

fn matches(state: &[u64], pattern: &[Option<u64>]) -> bool {
    state.iter().zip(pattern).all(|(held, named)| named.is_none_or(|named| *held == named))
}

pub fn meets(state: &[u64], goal: &Goal) -> bool {
    match goal {
        Goal::AnyJug(target) => state.contains(target),
        Goal::Total(target) => state.iter().sum::<u64>() == *target,
        Goal::Each(goal) => matches(state, goal),
    }
}

/// The state after each legal move, and the water that it moves.
pub fn successors(spec: &Spec, state: &[u64]) -> Vec<(Vec<u64>, u64)> {
    let (sizes, mut all) = (&spec.capacities, Vec::new());
    let mut reach = |water: u64, changes: &[(usize, u64)]| {
        let mut after = state.to_vec();
        changes.iter().for_each(|&(jug, amount)| after[jug] = amount);
        if water > 0 && !spec.avoid.iter().any(|pattern| matches(&after, pattern)) {
            all.push((after, water));
        }
    };
    for jug in 0..sizes.len() {
        if spec.tap != Some(false) {
            reach(sizes[jug] - state[jug], &[(jug, sizes[jug])]);
        }
        if spec.drain != Some(false) {
            reach(state[jug], &[(jug, 0)]);
        }
        for to in (0..sizes.len()).filter(|&to| to != jug) {
            let water = state[jug].min(sizes[to] - state[to]);
            reach(water, &[(jug, state[jug] - water), (to, state[to] + water)]);
        }
    }
    all
}

/// Every reachable state with its distance, nearest first.
pub fn reachable(spec: &Spec) -> Vec<(Vec<u64>, u64)> {
    let (mut seen, mut states) = (HashSet::from([start(spec)]), vec![(start(spec), 0)]);
    let mut done = 0;
    while let Some((state, depth)) = states.get(done).cloned() {
        for (after, _) in successors(spec, &state) {
            if seen.insert(after.clone()) {
                states.push((after, depth + 1));
            }
        }
        done += 1;
    }
    states
}

pub fn plain_fewest(states: &[(Vec<u64>, u64)], goal: &Goal) -> Option<u64> {
    states.iter().find(|(state, _)| meets(state, goal)).map(|&(_, depth)| depth)
}

pub struct Chance(pub Pcg64Mcg);

impl Chance {
    pub fn up_to(&mut self, most: u64) -> u64 {
        self.0.next_u64() % (most + 1)
    }

    pub fn vessels(&mut self, capacities: &[u64]) -> Spec {
        spec(capacities, |spec| {
            (spec.tap, spec.drain) = (Some(self.up_to(2) > 0), Some(self.up_to(2) > 0));
            let mut amount = |size| [0, size, self.up_to(size)][self.up_to(2) as usize];
            spec.start = Some(capacities.iter().map(|&size| amount(size)).collect());
        })
    }

    /// One to four small jugs, often of equal sizes, with up to three positions to avoid.
    pub fn small_vessels(&mut self) -> Spec {
        let (jugs, largest) =
            [(1, 9), (2, 20), (2, 9), (3, 9), (3, 4), (4, 3)][self.up_to(5) as usize];
        let capacities: Vec<_> = (0..jugs).map(|_| 1 + self.up_to(largest - 1)).collect();
        let mut vessels = self.vessels(&capacities);
        vessels.avoid = (0..self.up_to(3)).map(|_| self.pattern(&capacities)).collect();
        vessels
    }

    pub fn pattern(&mut self, capacities: &[u64]) -> Vec<Option<u64>> {
        let mut amount =
            |size| [None, Some(0), Some(size), Some(self.up_to(size))][self.up_to(3) as usize];
        capacities.iter().map(|&size| amount(size)).collect()
    }

    /// The jugs with a goal of any sort, often taken from a state that can be reached.
    pub fn puzzle(&mut self, vessels: &Spec, states: &[(Vec<u64>, u64)]) -> Jugs {
        let mut state = states[self.up_to(states.len() as u64 - 1) as usize].0.clone();
        let jug = self.up_to(state.len() as u64 - 1) as usize;
        if self.up_to(2) == 0 {
            state[jug] = self.up_to(vessels.capacities[jug] + 1);
        }
        let mut spec = vessels.clone();
        match self.up_to(2) {
            0 => spec.target = Some(state[jug]),
            1 => (spec.target, spec.target_in) = (Some(state.iter().sum()), Some(TargetIn::Total)),
            _ => {
                spec.goal = Some(state.iter().map(|&n| (self.up_to(3) > 0).then_some(n)).collect())
            }
        }
        Jugs::new(&spec).unwrap()
    }
}
