//! The text that a fingerprint hashes. It is frozen.

use std::collections::BTreeMap;

use super::rules::Row;
use super::{Cup, Hypercups};
use crate::spelling::Spelling;

/// Like cups are counted, however they were given.
pub(super) fn spelling(Hypercups { row, flips }: &Hypercups) -> Spelling {
    let mut counts = BTreeMap::<[u64; 3], u64>::new();
    let mut add = |&Cup { sides, side, goal }: &Cup, count: u64| {
        *counts.entry([sides, side, goal].map(u64::from)).or_default() += count;
    };
    match row {
        Row::Like { count, cup } => add(cup, *count),
        Row::Each(cups) => cups.iter().for_each(|cup| add(cup, 1)),
    }
    let mut text = Spelling::of_kind('h');
    for ([sides, side, goal], count) in counts {
        text.field("cups", [count, sides, side, goal]);
    }
    text.field("flips", [*flips]);
    text
}
