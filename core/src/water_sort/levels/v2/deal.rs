//! A candidate for a level: layers in a frame, and the swaps that change them.

use std::sync::Arc;

use super::frame::Frame;
use super::shape::{MOST_COLORS, Shape};
use super::template::Template;
use crate::Budget;
use crate::budget::Stopped;
use crate::rng::SeededRng;
use crate::water_sort::board::{Board, Cup, MAX_COLORS, Rules};
use crate::water_sort::search;

/// How many whole shuffles of a template are tried before its own layers are swapped one by one.
const MOST_SHUFFLES: usize = 8;

#[derive(Clone)]
pub(super) struct Deal {
    frame: Frame,
    /// The layers of all the cups, one cup after another.
    layers: Vec<u8>,
    /// In a shape, the most layers of one colour that may lie together. It is less than a cupful.
    longest_run: usize,
    /// In a shape, how many layers one cup hides, from its bottom up.
    hidden_depth: usize,
}

impl Deal {
    pub(super) fn shuffled(shape: Shape, longest_run: usize, rng: &mut SeededRng) -> Self {
        let (longest_run, hidden_depth) = (longest_run.min(shape.capacity - 1), shape.capacity - 1);
        let (frame, layers) = (Frame::Shape(shape), shape.first_layers());
        Self { frame, layers, longest_run, hidden_depth }.reshuffled(rng)
    }

    /// The template's own layers.
    pub(super) fn of_template(template: &Arc<Template>) -> Self {
        let frame = Frame::Template(template.clone());
        Self { frame, layers: template.layers(), longest_run: 0, hidden_depth: 0 }
    }

    /// A shuffle that can be won, if one is found.
    ///
    /// Under some rules next to none can, as when a cup that gives nothing starts partly full. Then
    /// this deal is changed a swap at a time instead, keeping each swap that leaves it winnable.
    pub(super) fn shuffled_winnably(
        mut self,
        rng: &mut SeededRng,
        budget: &Budget,
    ) -> Result<Self, Stopped> {
        let is_winnable =
            |deal: &Self| budget.check().and(search::is_winnable(&deal.board(), budget));
        for _ in 0..MOST_SHUFFLES {
            let shuffled = self.clone().reshuffled(rng);
            if is_winnable(&shuffled)? {
                return Ok(shuffled);
            }
        }
        if !is_winnable(&self)? {
            return Ok(self.reshuffled(rng));
        }
        let slots = self.layers.len();
        for slot in (0..slots).cycle().take(3 * slots) {
            let other = rng.below(slots);
            if self.swap(slot, other) && !is_winnable(&self)? {
                self.layers.swap(slot, other);
            }
        }
        Ok(self)
    }

    /// Shuffles by `swap`, which never makes a flaw.
    fn reshuffled(mut self, rng: &mut SeededRng) -> Self {
        let slots = self.layers.len();
        for slot in (0..slots).cycle().take(4 * slots) {
            self.swap(slot, rng.below(slots));
        }
        self
    }

    /// The cups of a deal in this shape, with each colour `c` renumbered as `names[c]`.
    pub(super) fn cups(&self, shape: &Shape, names: &[u8]) -> Vec<Cup> {
        shape.cups(&self.layers, self.hidden_depth, names)
    }

    pub(super) fn board(&self) -> Board {
        match &self.frame {
            Frame::Shape(shape) => {
                let names: [u8; MOST_COLORS] = std::array::from_fn(|color| color as u8);
                shape.board(self.cups(shape, &names))
            }
            Frame::Template(template) => template.board.redealt(&self.layers),
        }
    }

    /// Spreads a shape's hidden layers over more cups, and so this many layers lower down. They then
    /// come to light later, when a player has more room.
    pub(super) fn hide_lower(&mut self, layers: usize) {
        self.hidden_depth = (self.frame.height() - 1).saturating_sub(layers).max(1);
    }

    fn filled_cups(&self) -> impl Iterator<Item = &[u8]> {
        let cup_at = |slot: usize| (slot < self.layers.len()).then(|| self.frame.cup_of(slot));
        std::iter::successors(cup_at(0), move |cup| cup_at(cup.end)).map(|cup| &self.layers[cup])
    }

    /// The deal's *disorder*, which counts the pours that are plain to see: everything must be
    /// poured, except one bottom run of each colour. For a shape it is a lower bound on the moves.
    pub(super) fn disorder(&self) -> u64 {
        let (mut pours, mut staying) = (0, [0; MAX_COLORS]);
        for cup in self.filled_cups() {
            let (all, bottom) = match self.frame.rules() {
                Rules::Water | Rules::WholeRun => (cup.chunk_by(u8::eq).count(), 1),
                Rules::Ball => {
                    (cup.len(), cup.iter().take_while(|&&layer| layer == cup[0]).count())
                }
            };
            let best = &mut staying[usize::from(cup[0])];
            pours += all - bottom.saturating_sub(*best);
            *best = bottom.max(*best);
        }
        pours as u64
    }

    /// Makes one random swap, if it finds one that is allowed, and then more until the disorder
    /// equals `target` or stops coming closer. Gives the new disorder.
    pub(super) fn stir(&mut self, target: u64, rng: &mut SeededRng) -> u64 {
        let slots = self.layers.len();
        (0..slots).any(|_| self.swap(rng.below(slots), rng.below(slots)));
        let (mut disorder, mut tries_left) = (self.disorder(), 2 * slots);
        while disorder != target && tries_left > 0 {
            tries_left -= 1;
            let (slot, mut other) = (rng.below(slots), rng.below(slots));
            // A random swap seldom joins two layers, so pick a layer that matches the one below.
            if disorder > target && slot > self.frame.cup_of(slot).start {
                while self.layers[other] != self.layers[slot - 1] {
                    other = rng.below(slots);
                }
            }
            if self.swap(slot, other) {
                let now = self.disorder();
                if now.abs_diff(target) < disorder.abs_diff(target) {
                    (disorder, tries_left) = (now, 2 * slots);
                } else {
                    self.layers.swap(slot, other);
                }
            }
        }
        disorder
    }

    /// Tries to bring the disorder down to `most`, allowing longer runs if it cannot otherwise.
    pub(super) fn tidy(&mut self, most: u64, rng: &mut SeededRng) {
        for _ in 0..2 * self.frame.height() {
            if self.disorder() <= most || self.stir(most, rng) <= most {
                return;
            }
            self.allow_longer_runs();
        }
    }

    pub(super) fn allow_longer_runs(&mut self) {
        self.longest_run = (self.longest_run + 1).min(self.frame.height() - 1);
    }

    /// Swaps two layers, unless that changes nothing or makes a flaw.
    fn swap(&mut self, slot: usize, other: usize) -> bool {
        self.layers.swap(slot, other);
        let differ = self.layers[slot] != self.layers[other];
        let is_kept = differ && !self.is_flawed(slot) && !self.is_flawed(other);
        if !is_kept {
            self.layers.swap(slot, other);
        }
        is_kept
    }

    /// A deal of a template can have flaws left over from the template's own layers.
    pub(super) fn has_flaw(&self) -> bool {
        (0..self.layers.len()).any(|slot| self.is_flawed(slot))
    }

    /// Whether the layer at `slot` is a *flaw*: it is part of too long a run, or is locked in.
    fn is_flawed(&self, slot: usize) -> bool {
        let (cup, color) = (self.frame.cup_of(slot), self.layers[slot]);
        let (below, above) = (&self.layers[cup.start..slot], &self.layers[slot..cup.end]);
        let is_same = |layer: &&u8| **layer == color;
        let run = below.iter().rev().take_while(is_same).chain(above.iter().take_while(is_same));
        match &self.frame {
            Frame::Shape(shape) => {
                run.count() > self.longest_run || shape.is_locked_in(color, slot / shape.capacity)
            }
            Frame::Template(template) => run.count() > template.longest_run(slot),
        }
    }
}
