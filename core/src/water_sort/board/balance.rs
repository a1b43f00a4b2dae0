//! Whether a board's colours add up to whole cups.

use super::{Board, Cup};
use crate::Puzzle;
use crate::text::{counted, listed};

/// Says what is wrong with a board that was surely mistyped.
pub(crate) fn check(board: &Board) -> Result<(), String> {
    let totals = board.totals();
    let fits = |total: u16| fewest_and_most_cups(&board.cups, total.into()).is_some();
    let odd: Vec<u8> = (0..).zip(totals).filter(|(_, n)| !fits(**n)).map(|(c, _)| c).collect();
    if !odd.is_empty() {
        return Err(imbalance(board, &odd));
    }
    if board.cups.iter().all(|cup| cup.room() == 0) && !board.is_finished() {
        return Err("No cup has a free slot, so nothing can be poured. List the empty cups or set \
                    `empty_cups`; if a label such as 0 stands for an empty slot, name it in `empty`."
            .into());
    }
    Ok(())
}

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

fn imbalance(board: &Board, odd: &[u8]) -> String {
    const MOST_NAMED: usize = 8;

    let total = |color: u8| board.totals()[usize::from(color)];
    let named = odd.iter().take(MOST_NAMED).enumerate().map(|(place, &color)| {
        let layers =
            if place == 0 { counted(total(color), "layer") } else { total(color).to_string() };
        format!("{} has {layers}", board.label(color))
    });
    let rest = (odd.len() > MOST_NAMED).then(|| format!("{} more are off", odd.len() - MOST_NAMED));
    let size = shared_capacity(&board.cups).map_or(String::new(), |size| format!(" of {size}"));
    let all_alike = board.totals().iter().all(|&other| other == total(0));
    let mend = if all_alike && (2..=16).contains(&total(0)) {
        format!("If each colour is to fill one cup, set `capacity` to {}.", total(0))
    } else {
        "Check the labels for a typo; if one stands for an empty slot, name it in `empty`.".into()
    };
    format!("Each colour must fill whole cups{size}, but {}. {mend}", listed(named.chain(rest)))
}
