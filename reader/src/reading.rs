//! What the reader gives back.

use pourhouse_core::water_sort::Rules;

/// The board in a picture.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// In reading order: rows from the top, each from the left.
    pub cups: Vec<Cup>,
    /// Whether the cups hold balls or water.
    pub rules: Rules,
    /// The places that a person should check, in order.
    pub doubts: Vec<Doubt>,
}

impl Reading {
    /// Whether the colours add up and nothing is in doubt.
    pub fn is_sure(&self) -> bool {
        self.doubts.is_empty()
    }

    /// Removes a cup, and puts a doubt on its neighbour so that a person checks the gap.
    pub(crate) fn leave_out(&mut self, cup: usize) {
        self.cups.remove(cup);
        self.doubts.retain(|doubt| doubt.cup != cup);
        self.doubts.iter_mut().filter(|doubt| doubt.cup > cup).for_each(|doubt| doubt.cup -= 1);
        self.doubts.push(Doubt { cup: cup.saturating_sub(1), layer: None });
    }
}

/// A cup, and where it is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cup {
    /// Bottom first.
    pub layers: Vec<Layer>,
    /// How many layers it can hold.
    pub capacity: usize,
    /// Its outline's box.
    pub bounds: Bounds,
}

/// A layer of water, or a ball.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Layer {
    /// Red, green and blue, which are the same for every layer of one colour.
    Color([u8; 3]),
    /// It is marked `?`.
    Hidden,
}

/// A box in the pixels of the picture as it is shown, which is after any EXIF rotation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bounds {
    /// From the left.
    pub x: u32,
    /// From the top.
    pub y: u32,
    /// In pixels.
    pub width: u32,
    /// In pixels.
    pub height: u32,
}

/// A place that may have been misread.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Doubt {
    /// From 0.
    pub cup: usize,
    /// From 0 at the bottom. `None` if the doubt is about the whole cup, or one missing beside it.
    pub layer: Option<usize>,
}
