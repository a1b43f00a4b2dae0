//! The board: its plain rules, and how it is read and written.

pub(super) mod balance;
pub(super) mod canonical;
mod cup;
mod labels;
mod lock;
mod notation;
mod obstacle;
mod reading;
mod rules;
mod special;
mod unknown;

pub use cup::Cup;
pub(super) use cup::MAX_LAYERS;
pub(super) use labels::Labels;
pub use lock::Lock;
pub use reading::{LockSpec, Order, Spec, SpecialCup};
pub use rules::{Board, Pour, Poured, Rules};
pub(super) use rules::{MAX_COLORS, MAX_CUPS};
pub use special::{CupRule, Reveal};
pub(super) use unknown::UNKNOWN;
