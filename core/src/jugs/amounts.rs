//! Everything that a set of jugs can measure.

use super::explore::{Ending, explore};
use super::{Spec, TargetIn};
use crate::budget::Stopped;
use crate::{Budget, Error};

const MAX_AMOUNTS: u64 = 100_000;

/// An amount that can be measured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Amount {
    /// In the puzzle's unit.
    pub amount: u64,
    /// The fewest moves that measure it: 0 if it is there at the start.
    pub fewest_moves: u64,
}

/// Every amount above 0 that the jugs can measure, ascending. `spec` has no target and no goal.
///
/// Jugs whose list could pass 100,000 entries are refused. When the budget ends the result is an
/// error, never a part of the list.
pub fn amounts(spec: &Spec, budget: &Budget) -> Result<Vec<Amount>, Error> {
    let jugs = spec.vessels()?;
    if let Some(field) = spec.target.map(|_| "target").or(spec.goal.as_ref().map(|_| "goal")) {
        let detail = format!("Every amount is listed, so there is no `{field}`. Leave it out.");
        return Err(Error::invalid(field, detail));
    }
    let target_in = spec.target_in.unwrap_or_default();
    let room = match target_in {
        TargetIn::Any => jugs.largest_capacity(),
        TargetIn::Total => jugs.total_capacity(),
    };
    let divisor = jugs.divisor();
    let possible = if jugs.tap { room } else { room.min(jugs.water()) } / divisor;
    if possible > MAX_AMOUNTS {
        let detail = format!(
            "These jugs might measure {possible} different amounts. The limit is {MAX_AMOUNTS}: \
             use smaller jugs, or solve for one target."
        );
        return Err(Error::over_limit("capacities", detail));
    }

    let table_bytes = (possible as usize + 1) * size_of::<Option<u32>>();
    let rest = budget.clone().with_bytes(budget.bytes().checked_sub(table_bytes).ok_or(Stopped)?);
    let mut fewest: Vec<Option<u32>> = vec![None; possible as usize + 1];
    let mut missing = possible;
    let ending = explore(&jugs, &rest, |state, depth| {
        let mut note = |amount: u32| {
            let entry = &mut fewest[(amount / divisor as u32) as usize];
            if amount > 0 && entry.is_none() {
                *entry = Some(depth as u32);
                missing -= 1;
            }
        };
        match target_in {
            TargetIn::Any => state.iter().copied().for_each(note),
            TargetIn::Total => note(state.iter().sum()),
        }
        missing == 0
    });
    if let Ending::Stopped { .. } = ending {
        return Err(Stopped.into());
    }
    let measured = fewest.into_iter().zip(0..).filter_map(|(moves, multiple)| {
        Some(Amount { amount: multiple * divisor, fewest_moves: moves?.into() })
    });
    Ok(measured.collect())
}
