//! Whether a board's colours add up to whole cups.

use super::Cup;

/// The fewest and the most of these cups that `layers` can fill exactly, if any can.
pub(crate) fn fewest_and_most_cups(cups: &[Cup], layers: usize) -> Option<(usize, usize)> {
    if let Some(capacity) = shared_capacity(cups) {
        return layers.is_multiple_of(capacity).then_some((layers / capacity, layers / capacity));
    }
    // Bit k of `ways[n]` says that some k cups hold exactly n layers.
    let mut ways = vec![0u128; layers + 1];
    ways[0] = 1;
    for cup in cups {
        for held in (cup.capacity()..=layers).rev() {
            ways[held] |= ways[held - cup.capacity()] << 1;
        }
    }
    let counts = ways[layers];
    counts.checked_ilog2().map(|most| (counts.trailing_zeros() as usize, most as usize))
}

pub(crate) fn shared_capacity(cups: &[Cup]) -> Option<usize> {
    let first = cups.first()?.capacity();
    cups.iter().all(|cup| cup.capacity() == first).then_some(first)
}
