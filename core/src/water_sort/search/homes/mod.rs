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
//! - [`bound`] is the lower bound, and [`debts`] and [`packing`] strengthen it.
//! - [`endings`] splits a board into cases with better bounds, and [`any_ending`] searches them
//!   as one.
//! - [`pours`] lists the steps to try, and [`clearing`] lists fewer of them for balls.
//! - [`space`], [`snapshots`] and [`beam_score`] present the engine to the depth-first search, the
//!   best-first search and the beam.

mod any_ending;
mod beam_score;
mod bound;
mod clearing;
mod debts;
pub(super) mod endings;
mod facts;
mod lock_facts;
mod locks;
mod packing;
mod position;
mod pours;
mod snapshots;
mod space;

pub(super) use any_ending::Endings;
pub(super) use facts::Facts;
pub(super) use position::Homes;
pub(super) use snapshots::{MOST_SNAPSHOT_CUPS, Snapshots};

use crate::water_sort::board::{Board, Features};

/// The features that the bound and every pruning rule here have an argument for.
///
/// Whole runs only forbid partial pours, so the bounds stay true. No pruning rule turns a whole pour
/// into a partial one, so the solution that it keeps stays legal.
const COVERS: Features = Features::WHOLE_RUNS
    .union(Features::HIDING)
    .union(Features::SIZES)
    .union(Features::CUP_RULES)
    .union(Features::LOCKS)
    .union(Features::SEALING);

pub(super) fn claims(features: Features) -> bool {
    (COVERS | Features::BALLS).contains(features)
}

/// Under a named goal, the colours that an ending needs are searched as on any board. The others
/// get no homes and no forced pours, so every pour of theirs is tried. The rules for balls assume
/// that every colour has a home, so balls are left out.
pub(super) fn claims_named_goal(board: &Board, features: Features) -> bool {
    (COVERS | Features::NAMED_GOAL).contains(features)
        && board.cups.len() <= u64::BITS as usize
        && endings::by_target(board).is_some()
}
