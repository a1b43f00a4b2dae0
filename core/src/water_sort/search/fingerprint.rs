//! Keyed 128-bit fingerprints of positions.
//!
//! A position's fingerprint is the sum of one random word for each cup. The words are drawn when
//! the process starts, so no caller can build two positions that collide.

use std::hash::{BuildHasher, RandomState};
use std::hint::select_unpredictable;
use std::sync::LazyLock;

use super::stacks::Top;

/// Enough for any index that [`Words::of`] builds.
const WORDS: usize = 1 << 16;

pub(super) struct Words(Box<[u128; WORDS]>);

pub(super) fn words() -> &'static Words {
    static DRAWN: LazyLock<Words> = LazyLock::new(|| {
        // The standard library's keyed hash is secret wherever the platform offers chance, and
        // needs none where it does not.
        let keyed = RandomState::new();
        let half = |index: usize| u128::from(keyed.hash_one(index));
        let word = |index| half(2 * index) << 64 | half(2 * index + 1);
        Words((0..WORDS).map(word).collect::<Box<[u128]>>().try_into().expect("the right length"))
    });
    &DRAWN
}

impl Words {
    /// The word for one colour of the [`tabled`](super::tabled) search.
    #[inline]
    pub(super) fn of_state(&self, color: u8, identity: u8) -> u128 {
        self.0[usize::from(u16::from_be_bytes([color, identity]))]
    }

    /// The word for one cup.
    ///
    /// Nothing under a mixed cup's top run has ever moved, so the cup's number and the ends of
    /// that run say everything. A pure cup's number is left out, so that reordered positions match.
    #[inline]
    pub(super) fn of(&self, cup: u8, top: Top) -> u128 {
        let mixed = u16::from(cup) << 4 | u16::from(top.base);
        let pure = 1 << 11 | u16::from(top.capacity & 15) << 6 | u16::from(top.color);
        let row = select_unpredictable(top.is_pure(), pure, mixed);
        self.0[usize::from(row << 4 | u16::from(top.height & 15))]
    }
}
