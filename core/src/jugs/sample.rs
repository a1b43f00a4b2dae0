//! Levels for three jugs of up to 100 litres, where the puzzles are too many to list.
//!
//! Candidates are drawn evenly until one qualifies. Long puzzles are rare, so a cheap upper bound
//! on the moves first sets aside what is certain to be too short. That favours no puzzle that
//! qualifies over another.

use std::collections::{BTreeMap, HashSet};
use std::sync::OnceLock;

use super::settings::{MAX_LITRES, Request};
use super::survey::{Amounts, Candidate, fair_targets, survey, triples};
use crate::budget::{Stopped, get_or_build};
use crate::rng::SeededRng;
use crate::{Budget, Error};

/// How many candidates are searched before giving up. Frozen: codes depend on it.
const CANDIDATES: usize = 2_000;

/// Every three sizes that make a puzzle, with a number of moves that is enough for any of their
/// targets, highest first. The bound and the order are frozen: codes depend on them.
pub(super) fn sets(budget: &Budget) -> Result<&'static Vec<([u8; 3], u8)>, Stopped> {
    static SETS: OnceLock<Vec<([u8; 3], u8)>> = OnceLock::new();

    get_or_build(&SETS, || {
        let (mut by_moves, mut meter) = (BTreeMap::<u8, Vec<_>>::new(), budget.meter());
        for sizes in triples(MAX_LITRES) {
            meter.step()?;
            let targets = fair_targets(sizes);
            if targets != 0
                && let Some(rounds) =
                    measured_by_rounds(sizes).position(|done| targets & !done == 0)
            {
                let enough = 2 * rounds as u8;
                by_moves.entry(enough).or_default().push((sizes, enough));
            }
        }
        Ok(by_moves.into_values().rev().collect::<Vec<_>>().concat())
    })
}

pub(super) fn draw(
    request: &Request,
    rng: &mut SeededRng,
    budget: &Budget,
) -> Result<Candidate, Error> {
    let pool = pool(request, budget)?;
    // A small pool offers the same long search many times over.
    let mut tried = HashSet::new();
    for _ in 0..CANDIDATES {
        budget.check()?;
        let (sizes, target) = candidate(&pool, request, rng);
        if tried.insert((sizes, target))
            && let Some(&found) =
                survey(sizes, target, request.moves.most(), &mut budget.meter())?.first()
            && request.moves.contains(found.fewest_moves.into())
            && (found.needs_every_jug || !request.needs_every_jug)
        {
            return Ok(found);
        }
    }
    let detail = format!(
        "No puzzle that takes {} was found among {CANDIDATES} candidates. \
         Widen the move range or the sizes, or try another code.",
        request.moves
    );
    Err(Error::no_such_puzzle("min_moves", detail))
}

/// The sets of sizes that may hold a puzzle as long as `request` wants. Never empty.
fn pool(request: &Request, budget: &Budget) -> Result<Vec<[u8; 3]>, Error> {
    let mut fitting = (sets(budget)?.iter())
        .filter(|([largest, _, smallest], _)| {
            *smallest >= request.smallest && *largest <= request.largest
        })
        .peekable();
    let &&(_, enough_for_all) = fitting.peek().ok_or_else(|| request.sizes_refusal())?;
    if request.moves.least() > enough_for_all.into() {
        let detail = format!(
            "No puzzle with these settings takes {}: none needs more than {enough_for_all}. \
             Lower `min_moves`.",
            request.moves
        );
        return Err(Error::no_such_puzzle("min_moves", detail));
    }
    let long_enough = fitting.take_while(|&&(_, enough)| request.moves.least() <= enough.into());
    Ok(long_enough.map(|&(sizes, _)| sizes).collect())
}

/// Sizes and one target that the bound does not rule out. Every set in the pool has such a
/// target, so this takes at most a hundred draws on average.
fn candidate(pool: &[[u8; 3]], request: &Request, rng: &mut SeededRng) -> ([u8; 3], Amounts) {
    let rounds_too_short = request.moves.least().saturating_sub(1) as usize / 2;
    loop {
        let sizes = pool[rng.below(pool.len())];
        let target = fair_targets(sizes) & 1 << rng.below(request.largest.into());
        let too_short = || measured_by_rounds(sizes).nth(rounds_too_short).unwrap_or(0);
        if target != 0 && target & too_short() == 0 {
            return (sizes, target);
        }
    }
}

/// Amounts that the largest jug can surely hold after 0, 1, 2, ... rounds of two moves.
///
/// One round adds a smaller jug's worth (fill it, pour it in) or takes it away (pour into it,
/// empty it). If the largest jug overflows or runs dry meanwhile, emptying or filling it and
/// pouring on takes a second round.
fn measured_by_rounds([largest, smaller @ ..]: [u8; 3]) -> impl Iterator<Item = Amounts> {
    let fits: Amounts = (1 << (largest + 1)) - 1;
    let rounds =
        std::iter::successors(Some((0, 1)), move |&(earlier, last): &(Amounts, Amounts)| {
            let next = smaller.iter().fold(last | 1 << largest, |next, &size| {
                let wrapped = largest - size;
                next | last << size | last >> size | earlier << wrapped | earlier >> wrapped
            });
            Some((last, next & fits))
        });
    rounds.map(|(_, measured)| measured)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_puzzle_takes_longer_than_the_bound() {
        for sizes in triples(16).chain(triples(MAX_LITRES).step_by(997)) {
            for (rounds, measured) in measured_by_rounds(sizes).take(30).enumerate() {
                let claimed = measured & fair_targets(sizes);
                let found =
                    survey(sizes, claimed, 2 * rounds as u64, &mut Budget::default().meter())
                        .unwrap();
                assert_eq!(found.len() as u32, claimed.count_ones(), "{sizes:?}, {rounds} rounds");
                if claimed == fair_targets(sizes) {
                    break;
                }
            }
        }
    }
}
