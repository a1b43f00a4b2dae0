//! A level for each date. It is frozen.

use std::ops::RangeInclusive;

use super::{Hypercups, Settings};
use crate::day::Day;
use crate::{Budget, Code, Error, Level, MoveRange};

/// The fewest moves, from Monday. No two days share a length, and so a puzzle.
const WEEK: [RangeInclusive<u64>; 7] = [3..=4, 5..=6, 7..=8, 9..=9, 10..=10, 11..=12, 13..=16];
/// Large enough to give each day of the week a year of puzzles.
const MOST_CUPS: u64 = 15;
const MOST_SIDES: u64 = 6;

/// The level for a date written `YYYY-MM-DD`, in the series that `code` names. From Monday to
/// Sunday each takes more moves than the last, and none comes twice in 365 days. In each, some cup
/// has to be turned past its goal and round again.
pub fn daily_level(
    code: &Code,
    date: &str,
    budget: &Budget,
) -> Result<Level<Hypercups, ()>, Error> {
    let day = Day::read(date)?;
    let (min, max) = WEEK[usize::from(day.weekday())].clone().into_inner();
    let moves = MoveRange { min: Some(min), max: Some(max) };
    let settings = Settings { max_cups: Some(MOST_CUPS), max_sides: Some(MOST_SIDES), moves };
    let puzzles: Vec<_> = settings.qualifying(budget)?.filter(|one| one.goes_round()).collect();
    settings.level(Some(puzzles[day.choose(puzzles.len(), code, "hypercups")]), code, budget)
}
