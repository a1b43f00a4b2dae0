//! The text that a fingerprint hashes. It is frozen.

use super::{Goal, Jugs};
use crate::fingerprint::Spelling;
use crate::sort::sort_short;

/// The jugs go by size, then contents, then the amount wanted in them.
pub(super) fn spelling(jugs: &Jugs) -> Spelling {
    let Jugs { count, capacities, amounts, tap, drain, goal } = jugs;
    let wanted = |jug: usize| if let Goal::Each(each) = goal { each[jug] } else { None };
    let mut sorted: Vec<_> = (0..*count).map(|i| (capacities[i], amounts[i], wanted(i))).collect();
    sort_short(&mut sorted, |jug| jug);
    let mut text = Spelling::of_kind('j');
    for (capacity, amount, wanted) in sorted {
        text.field("jug", [capacity.into(), amount.into()].into_iter().chain(wanted));
    }
    match *goal {
        Goal::AnyJug(target) => text.field("target", [target]),
        Goal::Total(target) => text.field("total", [target]),
        Goal::Each(_) => {}
    }
    text.flag("no_tap", !tap);
    text.flag("no_drain", !drain);
    text
}
