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
//! assert_eq!(jugs.describe(&moves[1]), "Pour the 5-litre jug into the 3-litre jug");
//! # Ok::<(), pourhouse_core::Error>(())
//! ```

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
mod solve;
mod space;
mod spec;
mod spelling;
mod survey;
mod unit;
mod words;

pub use amounts::{Amount, amounts};
pub use daily::daily_level;
pub use details::details;
pub use generate::{Details, Settings, Settings2};
pub use graph::graph;
pub use least_water::{LeastWater, least_water};
pub use list::warm_up;
pub use rules::{Goal, Jugs, Move};
pub use spec::{Spec, TargetIn};
pub use unit::Unit;

const MAX_JUGS: usize = 8;
