//! A puzzle as its author writes it, and the checks that make it a valid position.

use super::avoid::{ANY, Avoid};
use super::{Goal, Jugs, MAX_JUGS, Unit};
use crate::error::in_range;
use crate::reason::{Counted, reason};
use crate::text::counted;
use crate::{Arg, Error, Reason};

const MAX_LITRES: u64 = 1_000_000;
const MAX_AVOIDED: usize = 100;

/// A jug puzzle, not yet checked. [`Jugs::new`] checks it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Spec {
    /// The size of each jug: 1 to 8 jugs of 1 to 1,000,000 units.
    pub capacities: Vec<u64>,
    /// What each jug holds at first. By default all are empty.
    pub start: Option<Vec<u64>>,
    /// Whether jugs may be filled. By default they may.
    pub tap: Option<bool>,
    /// Whether jugs may be emptied. By default they may.
    pub drain: Option<bool>,
    /// The amount to measure.
    pub target: Option<u64>,
    /// Where the target counts. By default, in any one jug.
    pub target_in: Option<TargetIn>,
    /// Instead of `target`: the amount wanted in each jug, `None` for any.
    pub goal: Option<Vec<Option<u64>>>,
    /// Up to 100 positions that no move may lead to, each an amount for each jug, `None` for any.
    /// The start may be one of them.
    pub avoid: Vec<Vec<Option<u64>>>,
    /// What the amounts are measured in.
    pub unit: Unit,
}

/// Where a target counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TargetIn {
    /// In any one jug.
    #[default]
    Any,
    /// In all the jugs together.
    Total,
}

impl Jugs {
    /// Checks a puzzle. A goal that does not fit in the jugs is valid, and unsolvable.
    pub fn new(spec: &Spec) -> Result<Self, Error> {
        let vessels = spec.vessels()?;
        Ok(Self { goal: spec.checked_goal()?, ..vessels })
    }
}

impl Spec {
    /// The checked jugs and their contents, with a goal that stands in until one is chosen.
    pub(super) fn vessels(&self) -> Result<Jugs, Error> {
        let count = self.capacities.len();
        if count == 0 {
            let detail = "There are no jugs. List their sizes in `capacities`, such as [5, 3].";
            let reason = reason!("no_jugs", "There are no jugs.");
            return Err(Error::invalid("capacities", detail).because(reason));
        }
        if count > MAX_JUGS {
            let detail = format!("There are {count} jugs. The limit is {MAX_JUGS}.");
            let reason =
                reason!("too_many_jugs", "There can be at most {most} jugs.", most = MAX_JUGS);
            return Err(Error::over_limit("capacities", detail).because(reason));
        }
        let mut capacities = [0; MAX_JUGS];
        for (jug, &capacity) in self.capacities.iter().enumerate() {
            let field = format!("capacities[{jug}]");
            capacities[jug] = in_range(&field, capacity, 1..=MAX_LITRES)? as u32;
        }
        Ok(Jugs {
            amounts: self.checked_start()?,
            tap: self.tap.unwrap_or(true),
            drain: self.drain.unwrap_or(true),
            avoid: self.checked_avoid()?,
            unit: self.unit,
            ..Jugs::classic(&capacities[..count], 0)
        })
    }

    fn checked_start(&self) -> Result<[u32; MAX_JUGS], Error> {
        let mut amounts = [0; MAX_JUGS];
        let Some(start) = &self.start else { return Ok(amounts) };
        self.check_one_for_each_jug("start", start.len(), "0 for an empty one")?;
        for (jug, (&amount, &capacity)) in start.iter().zip(&self.capacities).enumerate() {
            if amount > capacity {
                let detail = format!(
                    "Jug {jug} holds at most {}, so it cannot start with {amount}. \
                     Give a number from 0 to {capacity}.",
                    self.unit.of(capacity)
                );
                let reason = self.overfull(jug, amount);
                return Err(Error::invalid(format!("start[{jug}]"), detail).because(reason));
            }
            amounts[jug] = amount as u32;
        }
        Ok(amounts)
    }

    fn checked_avoid(&self) -> Result<Avoid, Error> {
        if self.avoid.len() > MAX_AVOIDED {
            let detail = format!(
                "`avoid` lists {} positions. The limit is {MAX_AVOIDED}: list fewer, \
                 with null for a jug that may hold any amount.",
                self.avoid.len()
            );
            return Err(Error::over_limit("avoid", detail).because(reason!(
                "too_many_avoided",
                "There can be at most {most} positions to avoid.",
                most = MAX_AVOIDED,
            )));
        }
        let mut patterns = vec![[ANY; MAX_JUGS]; self.avoid.len()];
        for (index, (entry, pattern)) in self.avoid.iter().zip(&mut patterns).enumerate() {
            let field = format!("avoid[{index}]");
            self.check_one_for_each_jug(&field, entry.len(), "null for any amount")?;
            for (jug, (&amount, &capacity)) in entry.iter().zip(&self.capacities).enumerate() {
                let Some(amount) = amount else { continue };
                if amount > capacity {
                    let detail = format!(
                        "Jug {jug} holds at most {}, so there is no position with {amount} in it. \
                         Give a number from 0 to {capacity}, or null for any amount.",
                        self.unit.of(capacity)
                    );
                    let reason = self.overfull(jug, amount);
                    return Err(Error::invalid(format!("{field}[{jug}]"), detail).because(reason));
                }
                pattern[jug] = amount as u32;
            }
        }
        Ok(Avoid::new(patterns))
    }

    fn checked_goal(&self) -> Result<Goal, Error> {
        match (self.target, self.target_in, &self.goal) {
            (Some(target), None | Some(TargetIn::Any), None) => Ok(Goal::AnyJug(target)),
            (Some(target), Some(TargetIn::Total), None) => Ok(Goal::Total(target)),
            (None, None, Some(goal)) => {
                self.check_one_for_each_jug("goal", goal.len(), "null for any amount")?;
                Ok(Goal::Each(goal.clone()))
            }
            (Some(_), _, Some(_)) => Err(Error::conflict(
                "goal",
                "`target` and `goal` both say what to measure. Give only one of them.",
            )),
            (None, Some(_), Some(_)) => Err(Error::conflict(
                "target_in",
                "`target_in` goes with `target`, but this puzzle has a `goal`. Leave it out.",
            )),
            (None, _, None) => Err(Error::invalid(
                "target",
                format!(
                    "There is nothing to measure. Give a `target` in {}s, \
                     or a `goal` with an amount for each jug.",
                    self.unit.name()
                ),
            )
            .because(reason!("no_goal", "There is nothing to measure."))),
        }
    }

    fn check_one_for_each_jug(&self, field: &str, given: usize, tip: &str) -> Result<(), Error> {
        let jugs = self.capacities.len();
        if given == jugs {
            return Ok(());
        }
        let reason = reason!(
            "not_one_for_each_jug",
            "The puzzle gives {amounts} for {jugs}.",
            amounts = Counted(given, "amount"),
            jugs = Counted(jugs, "jug"),
        );
        let (given, jugs) = (counted(given, "amount"), counted(jugs, "jug"));
        let detail = format!("`{field}` has {given} for {jugs}. Give one for each jug, {tip}.");
        Err(Error::invalid(field, detail).because(reason))
    }

    fn overfull(&self, jug: usize, amount: u64) -> Reason {
        reason!(
            "jug_overfull",
            "Jug {jug} holds at most {capacity}, so it cannot have {amount} in it.",
            jug = Arg::index(jug),
            capacity = Counted(self.capacities[jug], self.unit.name()),
            amount = amount,
        )
        .with("unit", self.unit.name())
    }
}
