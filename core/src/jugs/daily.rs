//! A level for each date. It is frozen.

use std::ops::RangeInclusive;

use super::list::List;
use super::{Details, Jugs, Settings};
use crate::day::Day;
use crate::{Budget, Code, Error, Level};

/// The jugs and the fewest moves, from Monday. No two days share a length, and so a puzzle.
const WEEK: [(u64, RangeInclusive<u16>); 7] =
    [(2, 4..=4), (3, 5..=5), (3, 6..=6), (3, 7..=7), (3, 8..=8), (3, 9..=9), (3, 10..=13)];

/// The level for a date written `YYYY-MM-DD`, in the series that `code` names. From Monday to
/// Sunday each takes more moves than the last, and none comes twice in 365 days.
pub fn daily_level(
    code: &Code,
    date: &str,
    budget: &Budget,
) -> Result<Level<Jugs, Details>, Error> {
    let day = Day::read(date)?;
    let (jugs, moves) = &WEEK[usize::from(day.weekday())];
    let settings =
        Settings { jugs: Some(*jugs), needs_every_jug: Some(true), ..Default::default() };
    let list = List::covering(&settings.checked()?, budget)?.expect("small jugs are listed");
    let families = list.by_solution(budget)?.iter();
    let puzzles: Vec<_> =
        families.filter(|family| moves.contains(&family[0].fewest_moves)).flatten().collect();
    puzzles[day.choose(puzzles.len(), code, "jugs")].level(code, budget)
}
