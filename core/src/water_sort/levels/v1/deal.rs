//! The starting boards that the generator chooses among: full cups, then empty ones.

use std::sync::{Arc, LazyLock};

use crate::rng::SeededRng;
use crate::water_sort::board::{Board, Cup, Labels, Rules};

/// What all the candidates for a level have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Shape {
    pub(crate) colors: usize,
    pub(crate) capacity: usize,
    pub(crate) empty_cups: usize,
    pub(crate) rules: Rules,
}

impl Shape {
    /// The shape of campaign and daily levels: water, in cups of four layers, with two empty cups.
    pub(crate) fn stall(colors: usize) -> Self {
        Self { colors, capacity: 4, empty_cups: 2, rules: Rules::Water }
    }

    pub(crate) fn layers(&self) -> usize {
        self.colors * self.capacity
    }
}

/// The layers of the full cups, one cup after another. No cup is of one colour.
#[derive(Clone, Debug)]
pub(crate) struct Deal {
    pub(crate) shape: Shape,
    layers: Vec<u8>,
}

impl Deal {
    /// `None` if a cup would start served.
    pub(crate) fn new(shape: Shape, layers: &[u8]) -> Option<Self> {
        let deal = Self { shape, layers: layers.to_vec() };
        (0..layers.len()).step_by(shape.capacity).all(|slot| deal.is_mixed(slot)).then_some(deal)
    }

    pub(crate) fn shuffled(shape: Shape, rng: &mut SeededRng) -> Self {
        let mut layers: Vec<u8> =
            (0..shape.layers()).map(|slot| (slot / shape.capacity) as u8).collect();
        loop {
            rng.shuffle(&mut layers);
            if let Some(deal) = Self::new(shape, &layers) {
                return deal;
            }
        }
    }

    /// The board, with nameless colours.
    pub(crate) fn board(&self) -> Board {
        static NAMELESS: LazyLock<Arc<Labels>> =
            LazyLock::new(|| Arc::new(std::iter::repeat_n(String::new(), 20).collect()));
        self.board_with(NAMELESS.clone())
    }

    pub(crate) fn board_with(&self, labels: Arc<Labels>) -> Board {
        let Shape { capacity, empty_cups, rules, .. } = self.shape;
        let full = self.cups().map(|layers| Cup::new(capacity, layers));
        let empty = std::iter::repeat_n(Cup::new(capacity, &[]), empty_cups);
        Board::from_cups(full.chain(empty).collect(), rules, labels)
    }

    pub(crate) fn shuffle_cups(&mut self, rng: &mut SeededRng) {
        let mut cups: Vec<&[u8]> = self.cups().collect();
        rng.shuffle(&mut cups);
        self.layers = cups.concat();
    }

    /// The deal's *disorder*, which is a simple lower bound on the fewest moves, and usually within
    /// a few moves of it. It counts the runs, or under ball rules the layers, leaving out one
    /// bottom run for each colour that has any.
    pub(crate) fn disorder(&self) -> u64 {
        let size = |run: &[u8]| if self.shape.rules == Rules::Ball { run.len() as u64 } else { 1 };
        let (mut total, mut staying) = (0, [0; 20]);
        for cup in self.cups() {
            for (place, run) in cup.chunk_by(u8::eq).enumerate() {
                total += size(run);
                if place == 0 {
                    staying[usize::from(run[0])] = size(run).max(staying[usize::from(run[0])]);
                }
            }
        }
        total - staying.iter().sum::<u64>()
    }

    pub(crate) fn runs(&self) -> usize {
        self.cups().map(|cup| cup.chunk_by(u8::eq).count()).sum()
    }

    /// Swaps two layers at random.
    pub(crate) fn nudge(&mut self, rng: &mut SeededRng) {
        let slots = self.layers.len();
        while !self.swap(rng.below(slots), rng.below(slots)) {}
    }

    /// Swaps layers at random until the disorder equals `target` or stops coming closer. Any swap
    /// that leads away from the target is undone. The result is as well shuffled as that disorder
    /// allows.
    pub(crate) fn steer(&mut self, target: u64, rng: &mut SeededRng) {
        let slots = self.layers.len();
        let (mut disorder, mut in_vain) = (self.disorder(), 0);
        while disorder != target && in_vain < 3 * slots {
            in_vain += 1;
            let (slot, mut other) = (rng.below(slots), rng.below(slots));
            // A random swap seldom joins two layers. So when the disorder must fall, pick a layer
            // that matches the one below `slot`.
            if disorder > target && !slot.is_multiple_of(self.shape.capacity) {
                while self.layers[other] != self.layers[slot - 1] {
                    other = rng.below(slots);
                }
            }
            if !self.swap(slot, other) {
                continue;
            }
            let now = self.disorder();
            if now.abs_diff(target) > disorder.abs_diff(target) {
                self.layers.swap(slot, other);
                continue;
            }
            if now.abs_diff(target) < disorder.abs_diff(target) {
                in_vain = 0;
            }
            disorder = now;
        }
    }

    /// Swaps two layers, unless that changes nothing or would serve a cup.
    fn swap(&mut self, slot: usize, other: usize) -> bool {
        self.layers.swap(slot, other);
        let changed = self.layers[slot] != self.layers[other];
        let allowed = changed && self.is_mixed(slot) && self.is_mixed(other);
        if !allowed {
            self.layers.swap(slot, other);
        }
        allowed
    }

    fn cups(&self) -> impl Iterator<Item = &[u8]> {
        self.layers.chunks(self.shape.capacity)
    }

    /// Whether the cup that holds `slot` has more than one colour.
    fn is_mixed(&self, slot: usize) -> bool {
        let bottom = slot - slot % self.shape.capacity;
        let cup = &self.layers[bottom..bottom + self.shape.capacity];
        cup.iter().any(|&layer| layer != cup[0])
    }
}
