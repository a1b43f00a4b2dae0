//! The board and its plain rules. Everything else in water sort is held against these, so they are
//! written to be read, and tuned only lightly.
//!
//! - [`cup_rule`], [`lock`] and [`cup`] describe one cup, [`goal`] when a board is finished, and
//!   [`rules`] the board and the pour.
//! - [`obstacle`] words the refusal of a pour. [`changes`] has extra cups and boosters.
//! - [`features`] says how a board differs from the common one, which decides the engine for it.
//! - [`kinds`] says which cups are interchangeable. [`cache_key`] and [`standard_order`] build on
//!   that to name a board whatever the order of its cups: the first is quick and may change, and
//!   the second is exact and frozen.
//! - [`reading`] checks a caller's input, with [`balance`] and [`labels`], and [`notation`] writes
//!   a layout. [`unknown`] is for boards with `?` layers.

pub(super) mod balance;
pub(super) mod cache_key;
mod changes;
mod cup;
mod cup_rule;
mod features;
mod goal;
mod kinds;
mod labels;
mod lock;
mod notation;
mod obstacle;
mod reading;
mod rules;
pub(super) mod standard_order;
mod unknown;

pub use cup::{Cup, Reveal};
pub(super) use cup::{MAX_COLORS, MAX_LAYERS, UNKNOWN};
pub use cup_rule::CupRule;
pub(super) use features::Features;
pub use goal::Goal;
pub(super) use labels::Labels;
pub use lock::Lock;
pub(super) use lock::LockView;
pub use reading::{Draft, LockSpec, Order, Spec, SpecialCup};
pub(super) use rules::MAX_CUPS;
pub use rules::{Board, Pour, Poured, Rules};
