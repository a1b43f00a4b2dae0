//! Water jugs: measure an amount by filling, emptying and pouring between unmarked jugs.
//!
//! ```
//! use pourhouse_core::jugs::{Jugs, Spec};
//! use pourhouse_core::{Budget, Outcome, solve};
//!
//! let mut spec = Spec::default();
//! spec.capacities = vec![5, 3];
//! spec.target = Some(4);
//! let jugs = Jugs::new(&spec)?;
//!
//! let Outcome::Solved(solution) = solve(&jugs, &Budget::default())? else { unreachable!() };
//! let moves = solution.moves().expect("a short solution is listed");
//! assert_eq!(moves.len(), 6);
//! assert_eq!(moves[1], pourhouse_core::jugs::Move::Pour { from: 0, to: 1 });
//! # Ok::<(), pourhouse_core::Error>(())
//! ```

// How the files fit together:
//
// - `spec` and `notation` check a puzzle into the position of `rules`, which has its `avoid` list
//   and its `unit`. `words` explains an illegal move.
// - `solve` first looks for an `obstacle` that needs no search. It then runs the breadth-first
//   search of `explore`, over `space` and `seen`, and has `confirm` check small answers.
// - `amounts`, `details`, `graph` and `least_water` answer other questions about a puzzle, the
//   last by a search of its own over `next`. `spelling` writes it for a fingerprint.
// - A `survey` finds all the puzzles on one set of jugs. `list` keeps those of small jugs, and
//   `sample` draws among large ones. `generate`, `generate2` and `daily` choose from them by the
//   `settings`.

mod amounts;
mod avoid;
mod confirm;
mod daily;
mod details;
mod explore;
mod generate;
mod generate2;
mod graph;
mod least_water;
mod list;
mod next;
mod notation;
mod obstacle;
mod rules;
mod sample;
mod seen;
mod settings;
mod solve;
mod space;
mod spec;
mod spelling;
mod survey;
mod unit;
mod words;

pub use amounts::{Amount, amounts};
pub use daily::daily_level;
pub use details::{Details, details};
pub use graph::graph;
pub use least_water::{LeastWater, least_water};
pub use list::warm_up;
pub use rules::{Goal, Jugs, Move};
pub use settings::{Settings, Settings2};
pub use spec::{Spec, TargetIn};
pub use unit::Unit;

const MAX_JUGS: usize = 8;
