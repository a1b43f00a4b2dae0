//! All that the candidates for a level have in common, which is everything but their layers.

use std::ops::Range;
use std::sync::Arc;

use super::shape::Shape;
use super::template::Template;
use crate::water_sort::board::{Cup, Rules};

#[derive(Clone, Debug)]
pub(super) enum Frame {
    Shape(Shape),
    Template(Arc<Template>),
}

impl Frame {
    pub(super) fn rules(&self) -> Rules {
        match self {
            Self::Shape(shape) => shape.rules,
            Self::Template(template) => template.board.rules,
        }
    }

    pub(super) fn needs_no_luck(&self) -> bool {
        match self {
            Self::Shape(shape) => shape.needs_no_luck,
            Self::Template(template) => template.needs_no_luck,
        }
    }

    /// The most layers that a cup is dealt.
    pub(super) fn height(&self) -> usize {
        match self {
            Self::Shape(shape) => shape.capacity,
            Self::Template(template) => {
                template.board.cups.iter().map(Cup::height).max().unwrap_or(1)
            }
        }
    }

    /// The layers are numbered through all the cups. This gives those of the cup that has `slot`.
    pub(super) fn cup_of(&self, slot: usize) -> Range<usize> {
        match self {
            Self::Shape(Shape { capacity, .. }) => {
                let bottom = slot - slot % capacity;
                bottom..bottom + capacity
            }
            Self::Template(template) => template.cup_of(slot),
        }
    }

    /// How boldly the disorder is changed for a given gap in the score. A template with many layers is
    /// slow to score, and takes more change for each point.
    pub(super) fn pace(&self) -> i64 {
        match self {
            Self::Shape(_) => 1,
            Self::Template(template) => (template.layer_count() as i64 / 20).max(1),
        }
    }

    /// The most disorder that a board is given unless more is asked for. Beyond it, proving the
    /// fewest moves takes too long too often.
    pub(super) fn most_disorder(&self) -> u64 {
        let has_special_cups = match self {
            Self::Shape(shape) => shape.has_special_cups(),
            Self::Template(template) => template.has_special_cups(),
        };
        let taller = self.height().clamp(4, 8) as u64 - 4;
        match (self.rules(), has_special_cups) {
            (Rules::Water | Rules::WholeRun, false) => 72 - 3 * taller,
            (Rules::Water | Rules::WholeRun, true) => 42 - taller,
            (Rules::Ball, false) => 48 - 4 * taller,
            (Rules::Ball, true) => 30 - taller,
        }
    }
}
