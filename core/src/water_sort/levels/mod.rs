//! Levels: boards that are made from a code, with a proved shortest solution and a difficulty.
//!
//! Users store codes, so a generator never changes once it is released, and a better one gets a new
//! number and a folder of its own: [`v1`] and [`v2`]. They share the basic [`settings`], the grades
//! of [`difficulty`](mod@difficulty) and the built-in [`flavours`].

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
