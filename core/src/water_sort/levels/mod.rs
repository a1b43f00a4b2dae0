//! Levels: what can be asked for, and a folder for each generator.

mod difficulty;
mod flavours;
mod settings;
pub(super) mod v1;
pub(super) mod v2;

pub use difficulty::{Difficulty, Grade};
pub use flavours::Flavour;
pub use settings::{Details, Settings};
pub use v1::{Shift, campaign_level, daily_level};
pub use v2::{Mechanic, Settings2, campaign_level2, daily_level2, difficulty};
