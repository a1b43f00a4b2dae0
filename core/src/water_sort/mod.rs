//! Water sort: pour coloured layers between cups until each cup is empty or full of one colour.
//!
//! ```
//! use pourhouse_core::water_sort::Board;
//! use pourhouse_core::{Budget, solve};
//!
//! let board: Board = "ABAB/BABA/-/-".parse()?;
//! let outcome = solve(&board, &Budget::default())?;
//! assert_eq!(outcome.fewest_moves(), Some(&7.into()));
//! # Ok::<(), pourhouse_core::Error>(())
//! ```

// Each module uses only those above it.
mod sets;

mod board;

mod packed;

mod search;

mod engine;

mod advice;

mod blind;
mod levels;
mod shuffle;

#[cfg(test)]
mod tests;

pub use advice::{Advice, Deduced, Next, PartialBoard, advise};
pub use blind::{blind_hint, blind_review};
pub use board::{
    Board, Cup, CupRule, Draft, Goal, Lock, LockSpec, Order, Pour, Poured, Reveal, Rules, Spec,
    SpecialCup,
};
pub use levels::{
    Details, Difficulty, Flavour, Grade, Mechanic, Settings, Settings2, Shift, campaign_level,
    campaign_level2, daily_level, daily_level2, difficulty,
};
pub use search::{needs_luck, warm_up};
pub use shuffle::saving_shuffle;
