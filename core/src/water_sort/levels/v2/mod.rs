//! Generator 2, its scale of difficulty and the fingerprint. All of it is frozen, because users
//! store codes, level numbers, scores and fingerprints.
//!
//! Of the search it asks only facts: whether a board can be won, and in how few moves. Of the
//! board it uses the rules of play, such as `Cup::run_bases` and `CupRule::can_keep`.

mod campaign;
mod deal;
mod games;
mod generate;
pub(crate) mod identity;
mod idle_cups;
pub(crate) mod palette;
mod players;
mod position;
mod scale;
mod settings;
#[cfg(test)]
mod tests;
mod walk;
mod wanted;

pub use campaign::{Mechanic, campaign_level2, daily_level2};
pub use scale::difficulty;
pub use settings::Settings2;
