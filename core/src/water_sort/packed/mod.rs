//! Compact forms of a position, which the search, the simulated players and advice share.
//!
//! A [`Board`](super::Board) is slow to copy and to compare. These forms keep less, so each is
//! right only for boards with certain [`Features`](super::board::Features).
//!
//! A *run* is a stretch of adjacent layers of one colour. A cup is *pure* when it has one run, and
//! *mixed* when it has more. To *dig* a cup is to pour off its top run.
//!
//! - [`runs`] keeps only each cup's top run, and has the pour between two such runs.
//! - [`digs`] keeps only how far each cup has been dug out, which is enough to tell whether a board
//!   of plain cups of one height can be sorted.
//! - [`witness`] turns a solution found on such a form back into pours on the board.

mod digs;
mod runs;
pub(super) mod witness;

pub(super) use digs::DigState;
pub(super) use runs::{NO_COLOR, PackedPour, Run, RunTable, TopRuns};
