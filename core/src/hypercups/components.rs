//! Into how many parts the graph of all positions falls.

use num_bigint::BigUint;
use num_integer::Integer;

use super::needs::Needs;
use super::{Hypercups, MAX_PLAYED_CUPS};
use crate::Count;

/// How many classes the cups' positions fall into, where moves lead only within a class.
///
/// It is `None` only for more than 1,000 cups and a move that leaves none out, when the count could
/// have billions of digits.
pub fn components(puzzle: &Hypercups) -> Option<Count> {
    let needs = Needs::of(puzzle);
    if needs.flips < needs.cups {
        // Moves keep the sum of the sides shown, modulo the gcd, and nothing else (Theorem 2).
        return Some(needs.gcd().into());
    }
    if needs.cups > MAX_PLAYED_CUPS {
        return None;
    }
    let sides = || puzzle.cups().map(|cup| BigUint::from(cup.sides));
    let positions: BigUint = sides().product();
    if needs.flips > needs.cups {
        return Some(Count(positions));
    }
    // The one move goes round a cycle, whose length is the least common multiple of the sides.
    let cycle = sides().fold(BigUint::from(1u8), |cycle, sides| {
        let shared = (&cycle % &sides).gcd(&sides);
        cycle * sides / shared
    });
    Some(Count(positions / cycle))
}
