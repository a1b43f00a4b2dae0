use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::Rng;
use sha2::{Digest, Sha256};

use crate::Code;
use crate::text::folded;

/// The seeded random number generator behind every level. Its output is frozen: stored codes depend on it.
///
/// Only raw words are taken from `rand_pcg`, because `rand` changes its ranges and shuffles
/// between releases.
pub(crate) struct SeededRng(Pcg64Mcg);

impl SeededRng {
    /// The stream for a code. Each `purpose` gets an unrelated stream.
    pub(crate) fn for_code(code: &Code, purpose: &str) -> Self {
        Self::for_bytes(folded(code.as_str()).as_bytes(), purpose)
    }

    pub(crate) fn for_bytes(bytes: &[u8], purpose: &str) -> Self {
        let digest =
            Sha256::new().chain_update(purpose).chain_update([0]).chain_update(bytes).finalize();
        let seed = digest[..16].iter().fold(0, |seed, &byte| seed << 8 | u128::from(byte));
        Self(Pcg64Mcg::new(seed))
    }

    #[cfg(test)]
    pub(crate) fn for_test(seed: u64) -> Self {
        Self::for_bytes(&seed.to_le_bytes(), "test")
    }

    pub(crate) fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number in `0..bound`, even to within one part in 2^64 / `bound`.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.word()) * bound as u128) >> 64) as usize
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
