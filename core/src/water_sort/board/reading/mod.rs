//! Boards as people write them, and the one way from there to a valid [`Board`](super::Board).
//!
//! A text can often be split into cups of labels in several ways, each called a reading. A layout
//! is first read plainly. Stored layouts rest on that reading, so the looser ones are tried only
//! when it is refused. A reading must give colours that fill whole cups, which is what keeps a
//! wrong guess from being accepted. Where the goal does not need that and no reading gives it,
//! `loose` takes one reading, and is stricter about how it looks.
//!
//! `choice` tries the readings of a `spec` in that order. Each passes through these steps:
//!
//! 1. `layout` splits the text plainly. For other text `pasted` finds the cups, with the help of
//!    `brackets`, `numbering`, `quotes` and `tabs`, and `cells` finds their layers.
//! 2. `written` checks the limits and numbers the colours, which gives the `contents`.
//! 3. `heights` settles how tall the cups are, from what their `padding` shows.
//! 4. `assembly` makes the board, and `special_cups` and `goal` add its rules.
//!
//! `syntax_error`, `diagnosis` and `several` explain a refusal. `unknown` reads a board with `?`
//! layers. `draft` reads one that does not add up yet, which `color_names` and `typed` help with.

mod assembly;
mod brackets;
mod cells;
mod choice;
mod color_names;
mod contents;
mod diagnosis;
mod draft;
mod goal;
mod heights;
mod layout;
mod loose;
mod numbering;
mod padding;
mod pasted;
mod quotes;
mod several;
mod spec;
mod special_cups;
mod syntax_error;
mod tabs;
#[cfg(test)]
mod tests;
mod typed;
mod unknown;
mod written;

pub use draft::Draft;
pub use spec::{LockSpec, Order, Spec, SpecialCup};
