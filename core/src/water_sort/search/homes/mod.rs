//! The engine for boards that are not the common one: water or balls, in cups of any heights, with
//! colours that fill several cups, and with special cups.
//!
//! Whenever a cup comes to hold one run, the search decides its fate at once. Either it is a *home*,
//! which is never emptied again, or it is *temporary*, and counts as if all of it must move on. Every
//! solution makes these choices somehow, so none is lost. Making them early pays twice: the waste
//! in a temporary cup is counted as it goes in, and a colour that has its homes needs no more
//! thought. A search for any solution gains too little from that, so it decides nothing about cups
//! that can give, and ends when the cups happen to be complete.
//!
//! [`facts`] and [`lock_facts`] hold what never changes, and [`position`] and [`locks`] what does.
//! [`bound`] is the lower bound, and [`debts`] adds to it. [`pours`] lists the steps to try, and [`clearing`] those for balls.
//! [`space`], [`snapshots`] and [`beam_score`] fit all this to the three searches.

mod beam_score;
mod bound;
mod clearing;
mod debts;
mod facts;
mod lock_facts;
mod locks;
mod position;
mod pours;
mod snapshots;
mod space;

pub(super) use facts::Facts;
pub(super) use position::Homes;
pub(super) use snapshots::{MOST_SNAPSHOT_CUPS, Snapshots};

use crate::water_sort::board::Features;

/// The features that the bound and every pruning rule here have an argument for.
pub(super) fn claims(features: Features) -> bool {
    use Features as F;
    (F::BALLS | F::HIDING | F::SIZES | F::CUP_RULES | F::LOCKS | F::SEALING).contains(features)
}
