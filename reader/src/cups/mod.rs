//! Finds where the cups are, by template matching with a template learnt from the picture itself.
//!
//! No fixed template would do, because every game draws its own cups. But the cups of one game are
//! drawn alike. So a few that are easy to see give an outline, and a search for that outline finds
//! the rest, however faint or empty.
//!
//! `finder.rs` runs these steps, at one of a few scales:
//!
//! 1. `edges.rs` detects edges, and `background.rs` drops those of a noisy or ruled background.
//! 2. `walls.rs` finds pairs of long vertical edges that may be cups, and groups them by size.
//! 3. `overlay.rs` lays the members of a group over each other, and `outline.rs` traces the
//!    outermost edges that they share.
//! 4. `matching.rs` searches the picture for that outline.
//! 5. `rows.rs` decides which matches are cups, with `heights.rs` for taller and shorter ones
//!    and `pegs.rs` for the pegs of nut and hoop games.
//!
//! The result is one or more of the [`Arrangement`]s of `arrangement.rs`. Lengths are in pixels of
//! the scaled picture. A cup's *walls* are its two sides, and its *foot* is its lowest part.

mod arrangement;
mod background;
mod edges;
mod finder;
mod heights;
mod matching;
mod outline;
mod overlay;
mod pegs;
mod rows;
mod walls;

pub(crate) use self::arrangement::{Arrangement, Location};
pub(crate) use self::finder::{Finder, SCALES};
