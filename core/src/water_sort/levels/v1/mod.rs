//! Generator 1. It is frozen, because users store codes, level numbers and dates.
//!
//! Whatever decides a level stands here, its star rule and its test for equal boards included. Of
//! the search it asks only facts: whether a board can be won, and in how few moves.

mod campaign;
pub(crate) mod census;
mod daily;
pub(crate) mod deal;
mod generate;
pub(crate) mod identity;
pub(crate) mod player;
pub(crate) mod rating;
pub(crate) mod tuning;

pub use campaign::{Shift, campaign_level};
pub use daily::daily_level;
