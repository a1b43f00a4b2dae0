//! Generator 1. It is frozen, because users store codes, level numbers and dates.
//!
//! Whatever decides a level stands here, its star rule and its test for equal boards included. Of
//! the search it asks only facts: whether a board can be won, and in how few moves.
//!
//! [`generate`] draws a tiny level from the complete [`catalog`], and leaves any other to [`tuning`],
//! which changes a [`deal`] until its length and score are as wanted. [`rating`] finds those two, the
//! score by a simulated [`player`]. [`identity`] says which boards count as the same. [`campaign`] and
//! [`daily`] choose the size and the score for a level number or a date.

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
