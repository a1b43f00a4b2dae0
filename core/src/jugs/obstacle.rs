//! Proofs that a goal is out of reach which need no search.
//!
//! `avoid` only takes moves away, so what is out of reach without it stays out of reach.

use num_integer::gcd;

use super::avoid::ANY;
use super::{Goal, Jugs, MAX_JUGS};
use crate::Reason;
use crate::reason::{Counted, reason};

impl Jugs {
    /// Why this unfinished position can never be finished, if there is a short argument.
    pub(super) fn obstacle(&self) -> Option<Reason> {
        (self.too_large().or_else(|| self.not_a_multiple()))
            .or_else(|| self.wrong_total())
            .or_else(|| self.no_last_move())
            .or_else(|| self.goal_is_avoided())
    }

    /// Moves only add and subtract sizes and amounts, so this divides every amount to come.
    pub(super) fn divisor(&self) -> u64 {
        self.capacities()
            .iter()
            .chain(self.amounts())
            .fold(0, |all, &litres| gcd(all, litres))
            .into()
    }

    pub(super) fn largest_capacity(&self) -> u64 {
        self.capacities().iter().fold(0, |largest, &size| largest.max(size.into()))
    }

    pub(super) fn total_capacity(&self) -> u64 {
        self.capacities().iter().map(|&size| u64::from(size)).sum()
    }

    fn too_large(&self) -> Option<Reason> {
        let no_room = |case: &str, holder: &str, most: u64, wanted: u64| {
            let (needed, room) = (self.unit.of(wanted), self.unit.of(most));
            let text = format!("There is no room for {needed}: {holder} only {room}.");
            Reason::new("too_large", text).with("case", case).with("wanted", wanted)
        };
        let beyond = |case, holder, most: u64, wanted: u64| {
            let reason = (wanted > most).then(|| no_room(case, holder, most, wanted))?;
            Some(reason.with("capacity", most).with("unit", self.unit.name()))
        };
        match &self.goal {
            &Goal::AnyJug(target) => {
                beyond("any_jug", "the largest jug holds", self.largest_capacity(), target)
            }
            &Goal::Total(target) => {
                beyond("total", "the jugs together hold", self.total_capacity(), target)
            }
            Goal::Each(goal) => goal.iter().enumerate().find_map(|(jug, wanted)| {
                let most = self.capacities[jug].into();
                let wanted = wanted.filter(|&wanted| wanted > most)?;
                let holder = format!("{} holds", self.name(jug));
                Some(self.naming(jug, no_room("one_jug", &holder, most, wanted)))
            }),
        }
    }

    fn not_a_multiple(&self) -> Option<Reason> {
        let divisor = self.divisor();
        let misfit = |amount: &u64| !amount.is_multiple_of(divisor);
        let wanted = match &self.goal {
            Goal::AnyJug(target) | Goal::Total(target) => Some(*target).filter(misfit),
            Goal::Each(goal) => goal.iter().flatten().copied().find(misfit),
        }?;
        let (case, of) = match self.water() {
            0 => ("empty_jugs", "their sizes"),
            _ => ("filled_jugs", "their sizes and contents"),
        };
        let text = format!(
            "Every amount these jugs can hold is a multiple of {divisor}, \
             the greatest common divisor of {of}, and {wanted} is not."
        );
        Some(
            Reason::new("gcd", text).with("case", case).with("gcd", divisor).with("wanted", wanted),
        )
    }

    /// Without a tap the water cannot grow, and without a drain it cannot shrink.
    fn wrong_total(&self) -> Option<Reason> {
        let (least, most) = match &self.goal {
            &Goal::AnyJug(target) => (target, u64::MAX),
            &Goal::Total(target) => (target, target),
            Goal::Each(goal) => {
                let fullest = |(wanted, &size): (&Option<u64>, &u32)| wanted.unwrap_or(size.into());
                (goal.iter().flatten().sum(), goal.iter().zip(self.capacities()).map(fullest).sum())
            }
        };
        let (water, unit) = (self.water(), self.unit.name());
        let reason = if !self.tap && water < least {
            reason!(
                "unreachable",
                "The goal needs {wanted}, but the jugs hold {water} and there is no tap.",
                wanted = Counted(least, unit),
                water = Counted(water, unit),
            )
            .with("case", "no_tap")
        } else if !self.drain && water > most {
            reason!(
                "unreachable",
                "The goal has room for {wanted}, but the jugs hold {water} and there is no drain.",
                wanted = Counted(most, unit),
                water = Counted(water, unit),
            )
            .with("case", "no_drain")
        } else {
            return None;
        };
        Some(reason.with("unit", unit))
    }

    fn no_last_move(&self) -> Option<Reason> {
        let Goal::Each(goal) = &self.goal else { return None };
        let part_full = |(wanted, &size): (&Option<u64>, &u32)| {
            wanted.is_some_and(|wanted| (1..size.into()).contains(&wanted))
        };
        goal.iter().zip(self.capacities()).all(part_full).then(|| {
            let text =
                "Every move leaves some jug full or empty, and in the goal no jug is either.";
            Reason::new("unreachable", text).with("case", "no_last_move")
        })
    }

    /// For a goal that fits in the jugs.
    fn goal_is_avoided(&self) -> Option<Reason> {
        let is_avoided = |wanted: &dyn Fn(usize) -> Option<u64>| {
            let amounts: [u32; MAX_JUGS] =
                std::array::from_fn(|jug| wanted(jug).map_or(ANY, |amount| amount as u32));
            self.avoid.find(&amounts).is_some()
        };
        let is_so = match &self.goal {
            _ if self.avoid.is_empty() => false,
            &Goal::AnyJug(target) => (0..self.count)
                .filter(|&holder| target <= self.capacities[holder].into())
                .all(|holder| is_avoided(&|jug| (jug == holder).then_some(target))),
            Goal::Total(_) => is_avoided(&|_| None),
            Goal::Each(goal) => is_avoided(&|jug| *goal.get(jug)?),
        };
        let text = "Every position that meets the goal is one to avoid.";
        is_so.then(|| Reason::new("unreachable", text).with("case", "goal_avoided"))
    }
}
