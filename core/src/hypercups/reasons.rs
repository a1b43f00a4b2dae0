//! The words for why a puzzle can or cannot be solved.

use super::needs::{Needs, Run};
use crate::reason::{Counted, reason};
use crate::{Arg, Count, Reason};

pub(super) fn finished() -> Reason {
    reason!("finished", "Every cup is already on its goal side.")
}

pub(super) fn gcd_forbids(needs: &Needs) -> Reason {
    let (gcd, turns, flips) = (needs.gcd(), needs.turns, needs.flips);
    let lap = match needs.common_sides() {
        Some(sides) => format!("a cup comes full circle in {sides}"),
        None => format!("every cup comes full circle in a multiple of {gcd}"),
    };
    let text = format!(
        "The cups need {} in all, plus any full circles. A move makes {flips} turns and {lap}, \
         so the turns needed must be a multiple of the greatest common divisor, {gcd}, \
         and {turns} is not.",
        Counted(turns, "turn"),
    );
    about_divisor("gcd", text, needs)
}

pub(super) fn gcd_divides(needs: &Needs) -> Reason {
    let sides = match needs.common_sides() {
        Some(sides) => format!("the {sides} sides"),
        None => "every cup's number of sides".into(),
    };
    let text = format!(
        "The greatest common divisor of the {} and {sides} is {}, which divides the {} that \
         the cups need in all. As a move can leave a cup out, that is enough.",
        Counted(needs.flips, "flip"),
        needs.gcd(),
        Counted(needs.turns, "turn")
    );
    about_divisor("gcd_divides", text, needs)
}

fn about_divisor(code: &'static str, text: String, needs: &Needs) -> Reason {
    let reason = Reason::new(code, text).with("gcd", needs.gcd());
    let reason = reason.with("turns", needs.turns).with("flips", needs.flips);
    match needs.common_sides() {
        Some(sides) => reason.with("case", "like_cups").with("sides", sides),
        None => reason.with("case", "mixed_cups"),
    }
}

pub(super) fn out_of_step([one, other]: [Run; 2]) -> Reason {
    let arrival = |run: Run, laps: u64| run.distance + laps * run.sides;
    reason!(
        "lockstep",
        "Every move turns all the cups. Cup {cup} is on its goal side after {first}, {second}, \
         {third}, ... moves and cup {other_cup} after {other_first}, {other_second}, \
         {other_third}, ... moves, and no number is in both lists.",
        cup = Arg::index(one.first),
        first = arrival(one, 0),
        second = arrival(one, 1),
        third = arrival(one, 2),
        other_cup = Arg::index(other.first),
        other_first = arrival(other, 0),
        other_second = arrival(other, 1),
        other_third = arrival(other, 2),
    )
}

pub(super) fn in_step(moves: &Count) -> Reason {
    reason!(
        "in_step",
        "Every move turns all the cups, and after {moves} each is on its goal side.",
        moves = Counted(moves, "move"),
    )
}
