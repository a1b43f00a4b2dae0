pub(crate) const MAX_LAYERS: usize = 16;

/// One cup. A layer is the number of its colour on the [`Board`](super::Board).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cup {
    capacity: u8,
    height: u8,
    /// Zero above `height`, so that equal cups compare equal.
    slots: [u8; MAX_LAYERS],
}

impl Cup {
    pub(crate) fn new(capacity: usize, layers: &[u8]) -> Self {
        let mut slots = [0; MAX_LAYERS];
        slots[..layers.len()].copy_from_slice(layers);
        Self { capacity: capacity as u8, height: layers.len() as u8, slots }
    }

    /// The layers, bottom first.
    pub fn layers(&self) -> &[u8] {
        &self.slots[..self.height()]
    }

    /// How many layers it can hold.
    pub fn capacity(&self) -> usize {
        self.capacity.into()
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

    /// How many layers of one colour lie on top.
    pub(crate) fn top_run(&self) -> usize {
        self.layers().iter().rev().take_while(|&&layer| Some(layer) == self.top()).count()
    }

    pub(crate) fn runs(&self) -> usize {
        self.layers().chunk_by(u8::eq).count()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.height == 0
    }

    pub(crate) fn is_full_of_one_color(&self) -> bool {
        self.room() == 0 && self.top_run() == self.capacity()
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
