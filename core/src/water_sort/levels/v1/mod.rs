//! Generator 1. It is frozen, because users store codes, level numbers and dates.
//!
//! Everything that decides a level is in this folder, including its own copy of the rule for stars
//! and its own test for equal boards. It asks the solver only for facts, which no change to the
//! solver can alter: whether a board can be won, and in how few moves.
//!
//! - [`generate`] draws a level of a tiny size from the complete [`catalog`]. It leaves any other
//!   size to [`tuning`], a local search that changes a [`deal`] until its length and score are as
//!   wanted.
//! - [`rating`] finds a deal's length and score. The score comes from a simulated [`player`].
//! - [`identity`] says which boards count as the same.
//! - [`campaign`] and [`daily`] choose the size and the score for a level number or a date.

mod campaign;
pub(crate) mod catalog;
mod daily;
pub(crate) mod deal;
mod generate;
pub(crate) mod identity;
pub(crate) mod player;
pub(crate) mod rating;
pub(crate) mod tuning;

pub use campaign::{Shift, campaign_level};
pub use daily::daily_level;
