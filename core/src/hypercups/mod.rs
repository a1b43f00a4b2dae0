//! Hypercups: bring every cup to its goal side, turning a fixed number of cups at each move.
//!
//! The theorems that the solvers cite are proved under "Proofs" in `docs/hypercups.md`.
//!
//! ```
//! use pourhouse_core::Budget;
//! use pourhouse_core::hypercups::{Hypercups, Spec, check};
//!
//! let mut spec = Spec::default();
//! spec.cups = Some(100);
//! spec.flips = 93;
//!
//! let verdict = check(&Hypercups::new(&spec)?, &Budget::default())?;
//! assert_eq!(verdict.fewest_moves, Some(16.into()));
//! # Ok::<(), pourhouse_core::Error>(())
//! ```

// How the files fit together:
//
// - `spec` and `notation` check a puzzle into the position of `rules`.
// - Nothing is searched. `needs` reduces a position to each cup's distance from its goal, and
//   `verdict` picks the theorem for it: `lockstep`, `alike`, or `mixed` with its helper `coins`.
// - `solve` turns a verdict into moves, and `check` into one of the `reasons`.
// - `generate` and `daily` make levels. `graph`, `components` and `spelling` describe a puzzle.

mod alike;
mod check;
mod coins;
mod components;
mod daily;
mod generate;
mod graph;
mod lockstep;
mod mixed;
mod modular;
mod needs;
mod notation;
mod reasons;
mod rules;
mod solve;
mod spec;
mod spelling;
mod verdict;

pub use check::{Check, check};
pub use components::components;
pub use daily::daily_level;
pub use generate::{Settings, Settings2};
pub use graph::graph;
pub use rules::{Cup, Hypercups, Move};
pub use spec::{CupSpec, Spec};

/// The most cups that can be listed one by one, or played with hints and scores.
const MAX_PLAYED_CUPS: u64 = 1_000;
/// A solution with more single flips than this is counted but not listed.
const MAX_LISTED_FLIPS: u64 = 200_000;
