//! A second opinion on small puzzles, from the plain rules alone.

use super::{Jugs, Move};
use crate::{Count, Error, Outcome, Puzzle};

const MOST_JUGS: usize = 3;
const MOST_LITRES: u64 = 20;

/// Confirms that a small puzzle has no shorter solution than the search found, or none at all.
pub(super) fn confirm(jugs: &Jugs, outcome: &Outcome<Move>) -> Result<(), Error> {
    let small = jugs.count <= MOST_JUGS && jugs.largest_capacity() <= MOST_LITRES;
    if !small || !outcome.is_proved() {
        return Ok(());
    }
    let claimed = outcome.fewest_moves().and_then(Count::get);
    if can_finish_in_fewer(jugs, claimed.unwrap_or(u64::MAX)) {
        return Err(Error::check_failed(
            "The plain rules found a solution that the search missed.",
        ));
    }
    Ok(())
}

/// Grows the reachable states level by level.
fn can_finish_in_fewer(start: &Jugs, moves: u64) -> bool {
    let number = |jugs: &Jugs| {
        let digits = jugs.amounts().iter().zip(jugs.capacities());
        digits.fold(0, |number, (amount, size)| number * (size + 1) + amount) as usize
    };
    let mut seen = vec![false; start.capacities().iter().map(|&size| size as usize + 1).product()];
    seen[number(start)] = true;
    let steps: Vec<Move> = start.every_move().collect();
    let mut jugs = start.clone();
    let mut level = vec![start.amounts];
    for _ in 0..moves {
        let mut next = Vec::with_capacity(2 * level.len());
        for &amounts in &level {
            jugs.amounts = amounts;
            if jugs.is_finished() {
                return true;
            }
            for &step in &steps {
                if jugs.attempt(step).is_ok() {
                    if !std::mem::replace(&mut seen[number(&jugs)], true) {
                        next.push(jugs.amounts);
                    }
                    jugs.amounts = amounts;
                }
            }
        }
        if next.is_empty() {
            break;
        }
        level = next;
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{ErrorKind, Reason, Solution};

    #[test]
    fn a_false_claim_is_caught() {
        let jugs = Jugs::classic(&[5, 3], 4);
        let taking = |moves| Outcome::Solved(Solution::shortest(vec![Move::Fill { to: 0 }; moves]));
        assert_eq!(confirm(&jugs, &taking(6)), Ok(()));
        for claim in [taking(7), Outcome::Unsolvable(Reason::new("unreachable", ""))] {
            assert_eq!(confirm(&jugs, &claim).unwrap_err().kind(), ErrorKind::CheckFailed);
        }
    }
}
