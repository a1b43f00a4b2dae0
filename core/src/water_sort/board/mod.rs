//! The board: its plain rules, and how it is read and written.

pub(super) mod balance;
pub(super) mod canonical;
mod cup;
mod labels;
mod notation;
mod reading;
mod rules;
mod special;

pub use cup::Cup;
pub(super) use cup::MAX_LAYERS;
pub(super) use labels::Labels;
pub use reading::{Order, Spec};
pub use rules::{Board, Pour, Poured, Rules};
pub(super) use rules::{MAX_COLORS, MAX_CUPS};
pub use special::{CupRule, Lock, Reveal};
