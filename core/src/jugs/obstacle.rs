//! Proofs that a goal is out of reach which need no search.
//!
//! `avoid` only takes moves away, so what is out of reach without it stays out of reach.

use num_integer::gcd;

use super::avoid::ANY;
use super::{Goal, Jugs, MAX_JUGS};
use crate::Reason;

impl Jugs {
    /// Why this unfinished position can never be finished, if there is a short argument.
    pub(super) fn obstacle(&self) -> Option<Reason> {
        let reason = |code| move |text| Reason::new(code, text);
        (self.too_large().map(reason("too_large")))
            .or_else(|| self.not_a_multiple().map(reason("gcd")))
            .or_else(|| self.wrong_total().map(reason("unreachable")))
            .or_else(|| self.no_last_move().map(reason("unreachable")))
            .or_else(|| self.goal_is_avoided().map(reason("unreachable")))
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

    fn too_large(&self) -> Option<String> {
        let (holder, most, wanted) = match &self.goal {
            &Goal::AnyJug(target) if target > self.largest_capacity() => {
                ("the largest jug holds".into(), self.largest_capacity(), target)
            }
            &Goal::Total(target) if target > self.total_capacity() => {
                ("the jugs together hold".into(), self.total_capacity(), target)
            }
            Goal::Each(goal) => goal.iter().enumerate().find_map(|(jug, wanted)| {
                let most = self.capacities[jug].into();
                let wanted = wanted.filter(|&wanted| wanted > most)?;
                Some((format!("{} holds", self.name(jug)), most, wanted))
            })?,
            _ => return None,
        };
        let (wanted, most) = (self.unit.of(wanted), self.unit.of(most));
        Some(format!("There is no room for {wanted}: {holder} only {most}."))
    }

    fn not_a_multiple(&self) -> Option<String> {
        let divisor = self.divisor();
        let misfit = |amount: &u64| !amount.is_multiple_of(divisor);
        let wanted = match &self.goal {
            Goal::AnyJug(target) | Goal::Total(target) => Some(*target).filter(misfit),
            Goal::Each(goal) => goal.iter().flatten().copied().find(misfit),
        }?;
        let of = if self.water() == 0 { "their sizes" } else { "their sizes and contents" };
        Some(format!(
            "Every amount these jugs can hold is a multiple of {divisor}, \
             the greatest common divisor of {of}, and {wanted} is not."
        ))
    }

    /// Without a tap the water cannot grow, and without a drain it cannot shrink.
    fn wrong_total(&self) -> Option<String> {
        let (least, most) = match &self.goal {
            &Goal::AnyJug(target) => (target, u64::MAX),
            &Goal::Total(target) => (target, target),
            Goal::Each(goal) => {
                let fullest = |(wanted, &size): (&Option<u64>, &u32)| wanted.unwrap_or(size.into());
                (goal.iter().flatten().sum(), goal.iter().zip(self.capacities()).map(fullest).sum())
            }
        };
        let water = self.water();
        if !self.tap && water < least {
            let (least, water) = (self.unit.of(least), self.unit.of(water));
            Some(format!("The goal needs {least}, but the jugs hold {water} and there is no tap."))
        } else if !self.drain && water > most {
            let (most, water) = (self.unit.of(most), self.unit.of(water));
            Some(format!(
                "The goal has room for {most}, but the jugs hold {water} and there is no drain."
            ))
        } else {
            None
        }
    }

    fn no_last_move(&self) -> Option<String> {
        let Goal::Each(goal) = &self.goal else { return None };
        let part_full = |(wanted, &size): (&Option<u64>, &u32)| {
            wanted.is_some_and(|wanted| (1..size.into()).contains(&wanted))
        };
        goal.iter().zip(self.capacities()).all(part_full).then(|| {
            "Every move leaves some jug full or empty, and in the goal no jug is either.".into()
        })
    }

    /// For a goal that fits in the jugs.
    fn goal_is_avoided(&self) -> Option<String> {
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
        is_so.then(|| "Every position that meets the goal is one to avoid.".into())
    }
}
