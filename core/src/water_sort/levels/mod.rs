//! Levels: what can be asked for, and a folder for each generator.

mod difficulty;
mod flavours;
mod settings;
pub(super) mod v1;

pub use difficulty::{Difficulty, Grade};
pub use flavours::Flavour;
pub use settings::{Details, Settings};
pub use v1::{Shift, campaign_level, daily_level};
