//! Which hidden layers a player has seen during a game.

use std::sync::Arc;

/// What a player has seen of the layers as they were last dealt, at the start or by a shuffle. Each
/// entry has a bit for each layer of one cup, from the bottom. There are none if nothing was hidden.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sight {
    dealt_hidden: Arc<[u32]>,
    unseen: Arc<[u32]>,
}

impl Sight {
    pub(crate) fn of_deal(hidden: impl Iterator<Item = u32>) -> Self {
        let hidden: Arc<[u32]> = hidden.collect();
        let hides_any = hidden.iter().any(|&layers| layers != 0);
        if hides_any {
            Self { dealt_hidden: hidden.clone(), unseen: hidden }
        } else {
            Self::default()
        }
    }

    /// Notes a position in which only these layers are hidden.
    pub(crate) fn look(&mut self, hidden: impl Iterator<Item = u32>) {
        for (cup, hidden) in hidden.enumerate().take(self.unseen.len()) {
            if self.unseen[cup] & !hidden != 0 {
                Arc::make_mut(&mut self.unseen)[cup] &= hidden;
            }
        }
    }

    pub(crate) fn unseen(&self) -> &[u32] {
        &self.unseen
    }

    /// Whether the player has seen this layer come to light.
    pub(crate) fn was_revealed(&self, cup: usize, layer: usize) -> bool {
        let has = |all: &[u32]| all.get(cup).is_some_and(|layers| layers >> layer & 1 == 1);
        has(&self.dealt_hidden) && !has(&self.unseen)
    }
}
