//! Generator 1's test for equal boards. It puts the cups in a standard order, which is the same for
//! boards that differ only in cup order and colour names.
//!
//! The method is colour refinement, as used for graph isomorphism. Each colour is hashed from the
//! cups that hold it, and each cup from the colours in it, round after round. If some cups still
//! tie, each of them is singled out in turn, and the choice that gives the lowest overall hash is
//! kept.
//!
//! Difficulty is measured on this order and packs drop repeats by it, so every bit of it is frozen.
//! The cache has an order of its own, which is free to change.

use crate::water_sort::board::{Board, Cup, MAX_COLORS};

/// The cups in standard order, with their colours numbered as they first appear.
pub(crate) fn standard_cups(board: &Board) -> Vec<Cup> {
    let (mut numbers, mut next) = ([None; MAX_COLORS], 0);
    let renumbered = |index: u8| {
        let cup = &board.cups[usize::from(index)];
        let mut renamed = Cup::new(cup.capacity(), &[]);
        for &color in cup.layers() {
            renamed.push(*numbers[usize::from(color)].get_or_insert_with(|| {
                next += 1;
                next - 1
            }));
        }
        renamed
    };
    order(board).into_iter().map(renumbered).collect()
}

/// Equal for two boards of one shape if they count as the same level.
pub(crate) fn key(board: &Board) -> Vec<u8> {
    let spelled = |cup: &Cup| [&[cup.height() as u8], cup.layers()].concat();
    standard_cups(board).iter().flat_map(spelled).collect()
}

fn order(board: &Board) -> Vec<u8> {
    let cups = &board.cups;
    let shape = |cup: &Cup| mix((cup.capacity() << 8 | cup.height()) as u64);
    let mut hashes: Vec<u64> = cups.iter().map(shape).collect();
    let mut order: Vec<u8> = (0..cups.len() as u8).collect();
    refine(cups, &mut hashes, &mut order);
    for round in 0..cups.len() as u64 {
        let Some(tied) = first_tie(cups, &hashes, &order) else { break };
        let singled_out = |&cup: &u8| {
            let (mut hashes, mut order) = (hashes.clone(), order.clone());
            hashes[usize::from(cup)] = mix(hashes[usize::from(cup)] ^ round);
            refine(cups, &mut hashes, &mut order);
            (hashes, order)
        };
        let whole = |(hashes, _): &(Vec<u64>, Vec<u8>)| {
            hashes.iter().fold(0u64, |sum, &hash| sum.wrapping_add(mix(hash)))
        };
        let Some(best) = tied.iter().map(singled_out).min_by_key(whole) else { break };
        (hashes, order) = best;
    }
    order
}

/// Refines the cups' hashes until they tell no more cups apart, and sorts `order` by them.
fn refine(cups: &[Cup], hashes: &mut [u64], order: &mut [u8]) {
    let mut classes = 0;
    loop {
        let mut colors = [0u64; MAX_COLORS];
        for (cup, &hash) in cups.iter().zip(&*hashes) {
            for (level, &color) in cup.layers().iter().enumerate() {
                // The cups' hashes alone cannot show that two layers of one cup have the same
                // colour, so the lowest level at which this colour lies in the cup is mixed in.
                let first = cup.layers().iter().position(|&other| other == color).unwrap_or(0);
                let place = mix(hash.wrapping_add((level << 8 | first) as u64));
                colors[usize::from(color)] = colors[usize::from(color)].wrapping_add(place);
            }
        }
        for (cup, hash) in cups.iter().zip(&mut *hashes) {
            let layers = cup.layers().iter().map(|&color| colors[usize::from(color)]);
            *hash = layers.fold(*hash, |hash, color| mix(hash ^ color));
        }
        order.sort_by_key(|&cup| hashes[usize::from(cup)]);
        let now = tied_groups(hashes, order).count();
        if now == classes || first_tie(cups, hashes, order).is_none() {
            return;
        }
        classes = now;
    }
}

/// The first group of cups that share a hash without all being copies of each other.
fn first_tie<'a>(cups: &[Cup], hashes: &'a [u64], order: &'a [u8]) -> Option<&'a [u8]> {
    let cup = |index: &u8| &cups[usize::from(*index)];
    tied_groups(hashes, order)
        .find(|tied| tied[1..].iter().any(|other| cup(other) != cup(&tied[0])))
}

fn tied_groups<'a>(hashes: &'a [u64], order: &'a [u8]) -> impl Iterator<Item = &'a [u8]> {
    order.chunk_by(|&a, &b| hashes[usize::from(a)] == hashes[usize::from(b)])
}

/// Scrambles a word: multiplies by an odd constant and folds the halves of the product together.
fn mix(word: u64) -> u64 {
    let product = u128::from(word ^ 0x243f_6a88_85a3_08d3) * 0x9e37_79b9_7f4a_7c15;
    product as u64 ^ (product >> 64) as u64
}
