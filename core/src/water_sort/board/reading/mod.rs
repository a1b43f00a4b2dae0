//! Boards as people write them.

mod layout;
mod spec;

pub use spec::{Order, Spec};
