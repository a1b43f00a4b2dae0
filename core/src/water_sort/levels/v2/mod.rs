//! Generator 2 and the scale of difficulty. All of it is frozen, because users store codes, level
//! numbers and scores. It asks the solver only for facts, which no change to the solver can alter:
//! whether a board can be won, and in how few moves.
//!
//! **Making a level.** [`settings`] are checked and turned into a description of the [`wanted`]
//! level, whose [`frame`] is a [`shape`] or a [`template`]. [`generate`] uses the code to pick one of
//! the [`bands`] of scores, and [`local_search`] changes a [`deal`] until it lies in that band and has
//! no [`idle_cups`]. [`palette`] names its colours, or [`refusal`] says why there is no level.
//! [`campaign`] chooses the settings for a level number or a date.
//!
//! **Scoring a board.** [`players`] says how three simulated players choose among the pours that
//! they see in a [`position`], and [`game_state`] makes those pours. [`simulation`] finds each
//! player's chance of winning, and [`scale`] turns the chances into a score.

mod bands;
mod campaign;
mod deal;
mod frame;
mod game_state;
mod generate;
mod idle_cups;
mod local_search;
pub(crate) mod palette;
mod players;
mod position;
mod refusal;
mod scale;
mod settings;
mod shape;
mod simulation;
mod template;
#[cfg(test)]
mod tests;
mod wanted;

pub use campaign::{Mechanic, campaign_level2, daily_level2};
pub use scale::difficulty;
pub use settings::Settings2;
