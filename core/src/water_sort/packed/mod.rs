//! Compact forms of a position, which the search, the simulated players and advice share.
//!
//! A [`Board`](super::Board) is slow to copy and to compare. These forms keep less, so each is
//! right only for boards with certain [`Features`](super::board::Features).
//!
//! - [`runs`] keeps only each cup's top run, and has the pour between two such runs.
//! - [`digs`] keeps only how far each cup has been dug out, which is enough to tell whether a board
//!   of plain cups of one height can be sorted.
//! - [`witness`] turns what was found on such a form back into pours on the board.

mod digs;
mod runs;
pub(super) mod witness;

pub(super) use digs::DigState;
pub(super) use runs::{NO_COLOR, PackedPour, Run, RunTable, TopRuns};
