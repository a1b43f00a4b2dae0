//! Rules, exact solvers, generators and scoring for three puzzles: [`jugs`], [`water_sort`] and
//! [`hypercups`].
//!
//! Each kind checks its input once, into a type that implements [`Puzzle`]. What the kinds share
//! is written against that trait: [`solve`], [`Play`], [`hint`], [`score`], [`review`] and
//! [`pack`].
//!
//! # Playing
//!
//! ```
//! use pourhouse_core::water_sort::{Board, Pour};
//! use pourhouse_core::{Action, Play, Puzzle};
//!
//! let mut play = Play::new("ABAB/BABA/-/-".parse::<Board>()?)?;
//! assert_eq!(play.position().legal_moves().count(), 4);
//!
//! play.act(Action::Move(Pour { from: 0, to: 2 }))?;
//! assert_eq!(play.position().to_string(), "ABA/BABA/B/-");
//!
//! let refusal = play.act(Action::Move(Pour { from: 3, to: 0 })).unwrap_err();
//! assert_eq!(refusal.to_string(), "Cup 3 is empty, so there is nothing to pour.");
//! # Ok::<(), pourhouse_core::Error>(())
//! ```
//!
//! # Hints and stars
//!
//! ```
//! use pourhouse_core::jugs::Jugs;
//! use pourhouse_core::{Action, Budget, Hint, Play, StarRule, hint, score};
//!
//! let mut play = Play::new("0/5 0/3 -> 4".parse::<Jugs>()?)?;
//! let budget = Budget::default();
//! while let Hint::Solvable { next, .. } = hint(&play, &(), &budget)? {
//!     play.act(Action::Move(next))?;
//! }
//! assert_eq!(play.move_count(), 6);
//! assert_eq!(score(&play, &StarRule::default(), &(), &budget)?.stars, Some(3));
//! # Ok::<(), pourhouse_core::Error>(())
//! ```
//!
//! # Making levels
//!
//! ```
//! use pourhouse_core::water_sort::{Grade, Settings};
//! use pourhouse_core::{Budget, Code, pack};
//!
//! let mut settings = Settings::default();
//! (settings.colors, settings.difficulty) = (Some(7), Some(Grade::Medium));
//! for level in pack(&settings, &Code::classic(), 3, &Budget::default())? {
//!     assert_eq!(level.details.difficulty.grade, Grade::Medium);
//!     println!("{}: {} in {} pours", level.code, level.details.layout, level.moves.len());
//! }
//! # Ok::<(), pourhouse_core::Error>(())
//! ```

mod allowance;
mod budget;
mod cache;
mod change;
mod code;
mod count;
mod day;
mod error;
mod fingerprint;
mod generator;
mod graph;
mod hint;
mod level;
mod notation;
mod numbering;
mod outcome;
mod pack1;
mod par;
mod plan;
mod play;
mod puzzle;
mod reason;
mod review;
mod rng;
mod score;
mod secret;
mod sight;
mod spelling;
mod stars;
mod text;

pub mod hypercups;
pub mod jugs;
pub mod water_sort;

pub use budget::Budget;
pub use cache::{Cache, CacheEntry, NormalForm};
pub use change::Change;
pub use code::Code;
pub use count::Count;
pub use error::{Error, ErrorKind};
pub use fingerprint::{Fingerprint, fingerprint};
pub use generator::{Generator, Workers, pack};
pub use graph::{Edge, Graph, Node};
pub use hint::{Hint, hint};
pub use level::{Level, MoveRange};
pub use outcome::{Outcome, Solution};
pub use plan::Plan;
pub use play::{Action, Event, MOST_EXTRA_CUPS, Play};
pub use puzzle::{Puzzle, is_winnable, solve};
pub use reason::{Arg, Reason};
pub use review::{Review, ReviewedMove, review};
pub use score::{Score, score};
pub use secret::Secret;
pub use stars::{StarLimits, StarRule};
