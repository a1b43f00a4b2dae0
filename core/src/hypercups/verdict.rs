//! Decides a position by the theorem that applies to it.

use super::needs::{Needs, Plan};
use super::reasons::{gcd_forbids, out_of_step};
use super::{alike, lockstep, mixed};
use crate::{Budget, Count, Reason};

pub(super) enum Verdict {
    Finished,
    /// Every move turns every cup, and this many finish the puzzle.
    InStep(Count),
    Planned(Plan),
    Unsolvable(Reason),
    /// There is a solution, but the budget ended before the shortest was found.
    Stopped {
        lower_bound: u64,
    },
}

pub(super) fn verdict(needs: &Needs, budget: &Budget) -> Verdict {
    if needs.turns == 0 {
        return Verdict::Finished;
    }
    if needs.flips > needs.cups {
        return Verdict::Unsolvable(Reason::too_few_cups(needs.flips, needs.cups));
    }
    if !needs.turns.is_multiple_of(needs.gcd()) {
        return Verdict::Unsolvable(gcd_forbids(needs));
    }
    if needs.flips == needs.cups {
        return match lockstep::fewest_moves(&needs.runs) {
            Ok(moves) => Verdict::InStep(Count(moves)),
            Err(rivals) => Verdict::Unsolvable(out_of_step(rivals)),
        };
    }
    match needs.common_sides() {
        Some(sides) => Verdict::Planned(alike::plan(needs, sides).expect("the gcd divides")),
        None => mixed::plan(needs, budget)
            .map_or_else(|lower_bound| Verdict::Stopped { lower_bound }, Verdict::Planned),
    }
}
