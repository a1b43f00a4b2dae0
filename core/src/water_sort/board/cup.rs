use super::{CupRule, Lock};

pub(crate) const MAX_LAYERS: usize = 24;
pub(crate) const MAX_COLORS: usize = 48;
/// The number that stands for `?`. No colour has it, and no total counts it.
pub(crate) const UNKNOWN: u8 = MAX_COLORS as u8;

/// How much is revealed when a hidden layer comes to the top.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reveal {
    /// That layer.
    #[default]
    Layer,
    /// That layer, and the hidden layers of its colour directly below it.
    Run,
}

/// One cup. A layer is the number of its colour on the [`Board`](super::Board).
// All that changes during a game is kept in the cups, because searches tell positions apart by
// their cups alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cup {
    pub(super) capacity: u8,
    pub(super) height: u8,
    /// Zero above `height`, so that equal cups compare equal.
    pub(super) slots: [u8; MAX_LAYERS],
    /// A bit for each hidden layer, from the bottom. The top one is never hidden.
    pub(super) hidden: u32,
    pub(super) rule: CupRule,
    /// It stays after it has opened, so that an undo can close it again.
    pub(super) lock: Option<Lock>,
    pub(super) is_locked: bool,
}

impl Cup {
    pub(crate) fn new(capacity: usize, layers: &[u8]) -> Self {
        let mut slots = [0; MAX_LAYERS];
        slots[..layers.len()].copy_from_slice(layers);
        let (capacity, height) = (capacity as u8, layers.len() as u8);
        let rule = CupRule { spare: capacity == 1, ..CupRule::PLAIN };
        Self { capacity, height, slots, hidden: 0, rule, lock: None, is_locked: false }
    }

    /// The same cup made special. `hidden` has a bit for each hidden layer, from the bottom.
    pub(crate) fn special(self, hidden: u32, rule: CupRule, lock: Option<Lock>) -> Self {
        let rule = CupRule { spare: rule.spare || self.capacity == 1, ..rule };
        Self { hidden, rule, lock, is_locked: lock.is_some(), ..self }
    }

    /// The layers, bottom first, hidden ones included.
    pub fn layers(&self) -> &[u8] {
        &self.slots[..self.height()]
    }

    /// How many layers it can hold.
    pub fn capacity(&self) -> usize {
        self.capacity.into()
    }

    /// Whether the player cannot see the layer at this place, counted from the bottom.
    pub fn is_hidden(&self, layer: usize) -> bool {
        layer < MAX_LAYERS && self.hidden >> layer & 1 == 1
    }

    /// What may be done with it.
    pub fn rule(&self) -> CupRule {
        self.rule
    }

    /// Its lock, for as long as that is closed.
    pub fn lock(&self) -> Option<Lock> {
        self.lock.filter(|_| self.is_locked)
    }

    /// Whether it is open, full of one colour that it can keep, and hides nothing.
    pub fn is_complete(&self) -> bool {
        self.room() == 0 && self.is_unmixed()
    }

    /// Whether it would be complete if it were filled up with the colour that it holds.
    pub(crate) fn is_unmixed(&self) -> bool {
        self.layers().iter().rev().all(|&layer| layer == self.slots[0])
            && self.hidden == 0
            && !self.is_locked
            && self.rule.can_keep(self.slots[0])
    }

    pub(crate) fn height(&self) -> usize {
        self.height.into()
    }

    pub(crate) fn room(&self) -> usize {
        self.capacity() - self.height()
    }

    pub(crate) fn top(&self) -> Option<u8> {
        self.layers().last().copied()
    }

    /// How many layers of one colour can be seen on top.
    pub(crate) fn top_run(&self) -> usize {
        let visible = &self.layers()[(u32::BITS - self.hidden.leading_zeros()) as usize..];
        visible.iter().rev().take_while(|&layer| Some(layer) == visible.last()).count()
    }

    /// A bit for each layer that will be the lowest of a top run, as the cup is poured out. No pour
    /// changes what lies under the top run, so this is all that hidden layers mean to a search.
    pub(crate) fn run_bases(&self, reveal: Reveal) -> u32 {
        let revealed_together = match reveal {
            Reveal::Layer => 0,
            Reveal::Run => self.hidden,
        };
        let pairs = self.layers().windows(2).enumerate();
        let changes =
            pairs.fold(0, |all, (below, pair)| all | u32::from(pair[0] != pair[1]) << (below + 1));
        changes | (self.hidden << 1 & !revealed_together) | u32::from(self.height > 0)
    }

    /// Reveals what a pour has uncovered, and says how many layers that is.
    pub(super) fn reveal(&mut self, reveal: Reveal) -> usize {
        if self.hidden == 0 {
            return 0;
        }
        let most = match reveal {
            Reveal::Layer => 1,
            Reveal::Run => MAX_LAYERS,
        };
        let is_uncovered =
            |&layer: &usize| self.is_hidden(layer) && Some(self.slots[layer]) == self.top();
        let count = (0..self.height()).rev().take(most).take_while(is_uncovered).count();
        self.toggle_hidden_on_top(count);
        count
    }

    pub(super) fn toggle_hidden_on_top(&mut self, layers: usize) {
        self.hidden ^= ((1 << layers) - 1) << (self.height() - layers);
    }

    pub(crate) fn runs(&self) -> usize {
        self.layers().chunk_by(u8::eq).count()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.height == 0
    }

    pub(crate) fn push(&mut self, color: u8) {
        self.slots[self.height()] = color;
        self.height += 1;
    }

    pub(crate) fn pop(&mut self) {
        self.height -= 1;
        self.slots[self.height()] = 0;
    }
}
