//! The shortest solution, or the reason why there is none.

use super::confirm::confirm;
use super::explore::{Ending, explore};
use super::spelling::spelling;
use super::{Goal, Jugs, Move};
use crate::puzzle::Engine;
use crate::spelling::Spelling;
use crate::{Budget, Error, Outcome, Reason, Solution};

impl Engine<Move, u32> for Jugs {
    fn search(&self, budget: &Budget) -> Result<Outcome<Move>, Error> {
        let outcome = self.shortest(budget);
        confirm(self, &outcome)?;
        Ok(outcome)
    }

    fn spelling(&self, budget: &Budget) -> Result<Spelling, Error> {
        Ok(spelling(self, budget)?)
    }

    fn take_back(&mut self, step: &Move, litres: &u32) {
        self.reverse(*step, *litres);
    }

    fn normal_form(&self) -> (Vec<u8>, Vec<u8>) {
        let mut key = Vec::with_capacity(16 + 17 * self.count);
        // The unit is part of the key because a cache entry holds its reason in words.
        key.extend([b'j', self.count as u8, self.tap.into(), self.drain.into(), self.unit as u8]);
        key.extend(self.capacities().iter().chain(self.amounts()).flat_map(|n| n.to_le_bytes()));
        let mut write = |tag: u8, amount: u64| {
            key.push(tag);
            key.extend(amount.to_le_bytes());
        };
        match &self.goal {
            Goal::AnyJug(target) => write(b'a', *target),
            Goal::Total(target) => write(b't', *target),
            Goal::Each(goal) => {
                goal.iter().for_each(|wanted| write(wanted.is_some().into(), wanted.unwrap_or(0)));
            }
        }
        for pattern in self.avoid.patterns() {
            key.extend(pattern[..self.count].iter().flat_map(|n| n.to_le_bytes()));
        }
        (key, Vec::new())
    }
}

impl Jugs {
    fn shortest(&self, budget: &Budget) -> Outcome<Move> {
        if meets(&self.goal, self.amounts()) {
            return Outcome::Solved(Solution::shortest(Vec::new()));
        }
        if let Some(reason) = self.obstacle() {
            return Outcome::Unsolvable(reason);
        }
        match explore(self, budget, |state, _| meets(&self.goal, state)) {
            Ending::Found { depth, opening } if opening.len() as u64 == depth => {
                Outcome::Solved(Solution::shortest(opening))
            }
            Ending::Found { depth, opening } => {
                Outcome::Solved(Solution::unlisted(depth.into(), opening[0]))
            }
            Ending::Exhausted => Outcome::Unsolvable(self.all_tried()),
            Ending::Stopped { depth } => Outcome::Unknown { lower_bound: depth + 1 },
        }
    }

    /// The reason when a search has met no goal.
    pub(super) fn all_tried(&self) -> Reason {
        let how = if self.avoid.is_empty() { "" } else { " without passing one to avoid" };
        let text = format!(
            "Every position that these jugs can reach from here{how} was tried, \
             and none of them meets the goal."
        );
        let case = if self.avoid.is_empty() { "all_tried" } else { "all_allowed_tried" };
        Reason::new("unreachable", text).with("case", case)
    }
}

/// The search's own test of a state, kept apart from the plain rules that check its answers.
#[inline(always)]
pub(super) fn meets(goal: &Goal, state: &[u32]) -> bool {
    match goal {
        Goal::AnyJug(target) => state.iter().any(|&amount| u64::from(amount) == *target),
        Goal::Total(target) => u64::from(state.iter().sum::<u32>()) == *target,
        Goal::Each(goal) => {
            !state.iter().zip(goal).any(|(&held, wanted)| wanted.is_some_and(|w| w != held.into()))
        }
    }
}
