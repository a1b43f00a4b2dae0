//! The engine for boards other than the common ones: water or balls, in cups of any heights, with
//! colours that fill several cups, and with special cups.
//!
//! Whenever a cup becomes pure, the search decides its fate at once. Either it is a *home*, which
//! is never emptied again, or it is *temporary*, and the bound assumes that all its contents must
//! move on. Every solution makes these choices one way or the other, so branching on them loses
//! none. Making them early has two benefits. The waste of using a temporary cup is counted as soon
//! as the liquid goes in. And once a colour is *settled*, which means that its homes have room for
//! all its layers, its pours are forced.
//!
//! A search for any solution gains too little from those benefits. It decides nothing about cups
//! that can be poured from, and ends when the cups happen to be complete.
//!
//! - [`facts`] and [`lock_facts`] hold what never changes, and [`position`] and [`locks`] what
//!   does.
//! - [`bound`] is the lower bound, and [`debts`] strengthens it.
//! - [`pours`] lists the steps to try, and [`clearing`] lists fewer of them for balls.
//! - [`space`], [`snapshots`] and [`beam_score`] present the engine to the depth-first search, the
//!   best-first search and the beam.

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

/// Whole runs only forbid partial pours, so the bounds stay true. No pruning rule here turns a whole
/// pour into a partial one, so the solution that it keeps stays legal.
///
/// The features that the bound and every pruning rule here have an argument for.
pub(super) fn claims(features: Features) -> bool {
    use Features as F;
    (F::BALLS | F::WHOLE_RUNS | F::HIDING | F::SIZES | F::CUP_RULES | F::LOCKS | F::SEALING)
        .contains(features)
}
