//! Keyed 128-bit fingerprints of positions.
//!
//! A position's fingerprint is the sum of one random word for each cup. The words are drawn when
//! the process starts, so no caller can build two positions that collide.

use std::hash::{BuildHasher, RandomState};
use std::hint::select_unpredictable;
use std::sync::LazyLock;

use super::sets::CupSet;
use super::stacks::Top;

/// Enough for any index that is built here.
const WORDS: usize = 1 << 16;

pub(super) struct Words(Box<[u128; WORDS]>);

pub(super) fn words() -> &'static Words {
    static DRAWN: LazyLock<Words> = LazyLock::new(|| {
        // The standard library's hash has a random key where the platform has a source of chance,
        // and still works where it has none.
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

    /// The fingerprint of a position that is three sets and a small number: each 64 bits of it times
    /// a word. The low half of such a sum follows only the low bits, so the high half is mixed in.
    #[inline(always)]
    pub(super) fn of_sets<S: CupSet>(&self, sets: [S; 3], number: u16) -> u128 {
        let mut sum = self.0[6].wrapping_mul(number.into());
        for (set, words) in sets.into_iter().zip(self.0.chunks(2)) {
            let bits = set.to_u128().unwrap_or_default();
            sum = sum.wrapping_add(words[0].wrapping_mul((bits as u64).into()));
            sum = sum.wrapping_add(words[1].wrapping_mul(bits >> 64));
        }
        sum ^ sum >> 64
    }

    /// The word for a mixed cup. Nothing under its top run has ever moved, so the cup's number and
    /// the ends of that run say everything.
    #[inline]
    pub(super) fn of_mixed(&self, cup: u8, top: Top) -> u128 {
        let (cup, base) = (usize::from(cup & 127), usize::from(top.base & 15));
        let height = usize::from(top.height & 15);
        self.0[cup << 8 | base << 4 | height]
    }

    /// The word for any cup of a board whose cups are all of one kind.
    #[inline]
    pub(super) fn of_plain(&self, cup: u8, top: Top) -> u128 {
        let row = select_unpredictable(top.is_pure(), top.color | 64, cup);
        self.of_mixed(row, top)
    }

    /// The word for a pure cup of some kind, in one of four roles. The cup's number is left out,
    /// so that reordered positions match. A table of every case would be too large, so it is the
    /// product of two words.
    #[inline]
    pub(super) fn of_pure(&self, kind: u8, role: u8, top: Top) -> u128 {
        let cup = usize::from(kind) << 2 | usize::from(role & 3);
        let run = usize::from(top.color & 63) << 5 | usize::from(top.height & 31);
        self.0[2 << 14 | cup].wrapping_mul(self.0[3 << 14 | run])
    }
}
