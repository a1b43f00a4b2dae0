//! Zobrist hashing of positions, in 128 bits.
//!
//! A position's hash combines one random word for each cup or colour, so a pour updates it cheaply.
//! The words are drawn afresh in each process, so no caller can build two positions that collide.

use std::hash::{BuildHasher, RandomState};
use std::hint::select_unpredictable;
use std::sync::LazyLock;

use crate::water_sort::Cup;
use crate::water_sort::board::MAX_LAYERS;
use crate::water_sort::packed::{NO_COLOR, Run};
use crate::water_sort::sets::CupSet;

/// Enough for any index that is built here.
const WORDS: usize = 1 << 16;

/// The table of random words.
pub(super) struct Zobrist(Box<[u128; WORDS]>);

pub(super) fn zobrist() -> &'static Zobrist {
    static DRAWN: LazyLock<Zobrist> = LazyLock::new(|| {
        // The standard library's hasher is randomly keyed where the platform has a source of
        // randomness, and still works where it has none.
        let keyed = RandomState::new();
        let half = |index: usize| u128::from(keyed.hash_one(index));
        let word = |index| half(2 * index) << 64 | half(2 * index + 1);
        Zobrist((0..WORDS).map(word).collect::<Box<[u128]>>().try_into().expect("the right length"))
    });
    &DRAWN
}

impl Zobrist {
    /// The word for one colour's state in the [`by_color`](super::by_color) engine.
    #[inline]
    pub(super) fn of_state(&self, color: u8, identity: u8) -> u128 {
        self.0[usize::from(u16::from_be_bytes([color, identity]))]
    }

    /// The hash of a position of the [`balls`](super::balls) engine, which is three sets and a
    /// small number. Each 64-bit piece is multiplied by a random word, and the products are summed.
    /// The low bits of that sum depend only on the low bits of the pieces, so the high half is
    /// folded into the low half.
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

    /// The word for a [`Cup`] with any contents. Cups of one `class` are interchangeable, so they
    /// have the same word when their contents are the same.
    #[inline]
    pub(super) fn of_cup(&self, class: u8, cup: &Cup) -> u128 {
        let layer =
            |(level, &color): (usize, &u8)| self.0[(level << 6 | usize::from(color)) % WORDS];
        let layers = cup.layers().iter().enumerate().map(layer).fold(0, u128::wrapping_add);
        // The product ties the layers to each other and to their cup. With sums alone, two cups
        // could swap their layers at one level and leave the position's hash as it was.
        let cup_word = self.0[1 << 14 | usize::from(class)] ^ u128::from(cup.traits().shape) << 1;
        let tied = (layers ^ self.0[1 << 15]).wrapping_mul(cup_word | 1);
        (tied ^ tied >> 64).wrapping_mul(self.0[1 << 15 | 1] | 1).rotate_left(64)
    }

    /// A word by its number, for a search that numbers the parts of its positions itself.
    #[inline]
    pub(super) fn word(&self, index: usize) -> u128 {
        self.0[index]
    }

    /// The word for one of a board's endings.
    #[inline]
    pub(super) fn of_ending(&self, ending: u16) -> u128 {
        self.0[usize::from(ending)].rotate_left(64)
    }

    /// The word for a mixed cup. Nothing under its top run has ever moved, so the cup's number and
    /// the ends of that run say everything.
    #[inline]
    pub(super) fn of_mixed(&self, cup: u8, top: Run) -> u128 {
        // A row is a cup's number, or 64 plus a colour for `of_plain`.
        const ROWS: usize = 64 + NO_COLOR as usize + 1;
        const { assert!((MAX_LAYERS * (MAX_LAYERS - 1) + 2) * ROWS <= WORDS) };
        // A run's height is above its base, so no two runs get the same number.
        let ends = usize::from(top.base) * (MAX_LAYERS - 1) + usize::from(top.height);
        self.0[(ends * ROWS + usize::from(cup)) % WORDS]
    }

    /// The word for any cup of a board whose cups are all of one kind. A pure cup is identified by
    /// its colour instead of its number, so that positions which only reorder pure cups match.
    #[inline]
    pub(super) fn of_plain(&self, cup: u8, top: Run) -> u128 {
        let row = select_unpredictable(top.is_pure(), top.color | 64, cup);
        self.of_mixed(row, top)
    }

    /// The word for a pure cup of a given `kind`. `role` is two more bits of the caller's state,
    /// such as whether the cup is a home. The cup's number is left out, so that reordered positions
    /// match. A table of every case would be too large, so the word is a product of two.
    #[inline]
    pub(super) fn of_pure(&self, kind: u8, role: u8, top: Run) -> u128 {
        let cup = usize::from(kind) << 2 | usize::from(role & 3);
        let run = usize::from(top.color & 63) << 5 | usize::from(top.height & 31);
        self.0[2 << 14 | cup].wrapping_mul(self.0[3 << 14 | run])
    }
}

/// Spreads `bits` over a word, so that sums of such words tell positions apart.
pub(crate) fn scrambled(bits: u128) -> u128 {
    const ODD: u128 = 0x2360_ed05_1fc6_5da4_4385_df64_9fcc_f645;
    let round = |word: u128| (word ^ word >> 64).wrapping_mul(ODD);
    round(round(round(bits.wrapping_add(ODD))))
}
