//! The starting boards that the generator chooses among: full cups, then empty ones.
//!
//! The special cups stay where they are while layers are swapped. The first cups have the hidden
//! layers, the last full cups are locked, lock `i` opens on colour `i`, and the one-colour cups
//! take the last colours. The finished level's cups and colours are shuffled, which hides this
//! pattern.

use std::iter::repeat_n;
use std::sync::{Arc, LazyLock};

use crate::rng::SeededRng;
use crate::water_sort::board::{Board, Cup, CupRule, Labels, Lock, Reveal, Rules};

pub(super) const MOST_COLORS: usize = 20;

/// What all the candidates for a level have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Shape {
    pub(super) colors: usize,
    pub(super) capacity: usize,
    pub(super) empty_cups: usize,
    pub(super) rules: Rules,
    pub(super) hidden_layers: usize,
    pub(super) needs_no_luck: bool,
    pub(super) reveal: Reveal,
    pub(super) locked_cups: usize,
    pub(super) receive_only_cups: usize,
    pub(super) one_color_cups: usize,
    pub(super) spare_cups: usize,
    pub(super) spare_capacity: usize,
}

impl Shape {
    /// The most disorder that a board is given unless the move range asks for more. Beyond it,
    /// proving the fewest moves takes too long too often.
    pub(super) fn most_disorder(&self) -> u64 {
        let special = self.locked_cups + self.receive_only_cups + self.one_color_cups;
        let taller = self.capacity.saturating_sub(4) as u64;
        match (self.rules, special + self.spare_cups) {
            (Rules::Water | Rules::WholeRun, 0) => 72 - 3 * taller,
            (Rules::Water | Rules::WholeRun, _) => 42 - taller,
            (Rules::Ball, 0) => 48 - 4 * taller,
            (Rules::Ball, _) => 30 - taller,
        }
    }

    /// A board of these cups, with nameless colours.
    pub(super) fn board(&self, cups: Vec<Cup>) -> Board {
        static NAMELESS: LazyLock<Arc<Labels>> =
            LazyLock::new(|| Arc::new(repeat_n(String::new(), MOST_COLORS).collect()));
        let mut board = Board::from_cups(cups, self.rules, NAMELESS.clone());
        board.reveal = self.reveal;
        board
    }
}

#[derive(Clone)]
pub(super) struct Deal {
    pub(super) shape: Shape,
    /// The layers of the full cups, one cup after another.
    layers: Vec<u8>,
    /// The most layers of one colour that may lie together. It is less than a cupful.
    longest_run: usize,
    /// The most layers that one cup hides, from its bottom up.
    hidden_depth: usize,
}

impl Deal {
    pub(super) fn shuffled(shape: Shape, longest_run: usize, rng: &mut SeededRng) -> Self {
        let Shape { colors, capacity, .. } = shape;
        // Begin with a deal that has no flaw (see `is_flawed`), and shuffle it by `swap`, which
        // never makes one. In that first deal each cup alternates its own colour with a partner
        // cup's. The last two cups are each other's partners, and the others form a ring.
        let ring = if colors > 3 { colors - 2 } else { colors };
        let partner = |cup: usize| match cup.checked_sub(ring) {
            Some(place) => ring + 1 - place,
            None => (cup + ring - 1) % ring,
        };
        let layer =
            |slot: usize| [slot / capacity, partner(slot / capacity)][slot % capacity % 2] as u8;
        let layers = (0..colors * capacity).map(layer).collect();
        let (longest_run, hidden_depth) = (longest_run.min(capacity - 1), capacity - 1);
        let mut deal = Self { shape, layers, longest_run, hidden_depth };
        for slot in (0..colors * capacity).cycle().take(4 * colors * capacity) {
            deal.swap(slot, rng.below(colors * capacity));
        }
        deal
    }

    /// The deal's cups, with each colour `c` renumbered as `names[c]`.
    pub(super) fn cups(&self, names: &[u8]) -> Vec<Cup> {
        let Shape { colors, capacity, .. } = self.shape;
        let full = self.layers.chunks(capacity).enumerate().map(|(index, layers)| {
            let mut cup = Cup::new(capacity, &[]);
            layers.iter().for_each(|&color| cup.push(names[usize::from(color)]));
            let lock = self.lock_of(index).map(|color| Lock::Color(names[color]));
            cup.special((1 << self.hidden_in(index)) - 1, CupRule::PLAIN, lock)
        });
        let empty = |capacity, rule| Cup::new(capacity, &[]).special(0, rule, None);
        let plain = CupRule::PLAIN;
        let only = |&color| empty(capacity, CupRule { only: Some(color), ..plain });
        let receives_only = empty(capacity, CupRule { gives: false, ..plain });
        let spare = empty(self.shape.spare_capacity, CupRule { spare: true, ..plain });
        full.chain(repeat_n(empty(capacity, plain), self.shape.empty_cups))
            .chain(names[colors - self.shape.one_color_cups..colors].iter().map(only))
            .chain(repeat_n(receives_only, self.shape.receive_only_cups))
            .chain(repeat_n(spare, self.shape.spare_cups))
            .collect()
    }

    /// How many layers a full cup hides. The first cups hide `hidden_depth` each. What that leaves
    /// over lies one layer higher, and so on up.
    fn hidden_in(&self, cup: usize) -> usize {
        let (Shape { colors, hidden_layers, .. }, depth) = (self.shape, self.hidden_depth);
        match hidden_layers.checked_sub(colors * depth) {
            None => hidden_layers.saturating_sub(cup * depth).min(depth),
            Some(over) => depth + over / colors + usize::from(cup < over % colors),
        }
    }

    /// Spreads the hidden layers over more cups, and so lower down. They then come to light later,
    /// when a player has more room.
    pub(super) fn hide_lower(&mut self, layers: usize) {
        self.hidden_depth = (self.shape.capacity - 1).saturating_sub(layers).max(1);
    }

    pub(super) fn board(&self) -> Board {
        self.shape.board(self.cups(&std::array::from_fn::<_, MOST_COLORS, _>(|color| color as u8)))
    }

    /// The deal's *disorder*, which is a lower bound on the moves: everything must be poured,
    /// except one bottom run of each colour.
    pub(super) fn disorder(&self) -> u64 {
        let (mut pours, mut staying) = (0, [0; MOST_COLORS]);
        for cup in self.layers.chunks(self.shape.capacity) {
            let (all, bottom) = match self.shape.rules {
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
            if disorder > target && slot % self.shape.capacity > 0 {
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
        for _ in 0..2 * self.shape.capacity {
            if self.disorder() <= most || self.stir(most, rng) <= most {
                return;
            }
            self.allow_longer_runs();
        }
    }

    pub(super) fn allow_longer_runs(&mut self) {
        self.longest_run = (self.longest_run + 1).min(self.shape.capacity - 1);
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

    /// Whether the layer at `slot` is a *flaw*: it is part of too long a run, or lies behind a lock
    /// that cannot open without it. Each lock's colour may lie only in open cups and behind earlier
    /// locks, so that all the locks can open in turn.
    fn is_flawed(&self, slot: usize) -> bool {
        let (capacity, color) = (self.shape.capacity, self.layers[slot]);
        let cup = &self.layers[slot - slot % capacity..][..capacity];
        let (below, above) = cup.split_at(slot % capacity);
        let is_same = |layer: &&u8| **layer == color;
        let run = below.iter().rev().take_while(is_same).chain(above.iter().take_while(is_same));
        run.count() > self.longest_run
            || self.lock_of(slot / capacity).is_some_and(|lock| usize::from(color) <= lock)
    }

    /// The number of a cup's lock, which is also the colour that opens it.
    fn lock_of(&self, cup: usize) -> Option<usize> {
        (cup + self.shape.locked_cups).checked_sub(self.shape.colors)
    }
}
