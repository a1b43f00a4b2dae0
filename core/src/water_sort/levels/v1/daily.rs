//! A level for each date, growing harder from Monday to Sunday.

use super::generate::stall_level;
use crate::day::Day;
use crate::rng::SeededRng;
use crate::water_sort::{Board, Details};
use crate::{Budget, Code, Error, Level};

/// The number of flavours and the target score for each day of the week, from Monday.
const WEEK: [(usize, u8); 7] = [(6, 15), (7, 27), (7, 39), (8, 51), (9, 63), (10, 75), (11, 87)];

/// The level for a date written `YYYY-MM-DD`, in the series that `code` names.
pub fn daily_level(
    code: &Code,
    date: &str,
    budget: &Budget,
) -> Result<Level<Board, Details>, Error> {
    let (flavours, score) = WEEK[usize::from(Day::read(date)?.weekday())];
    let rng = SeededRng::for_code(code, &format!("daily {date}"));
    stall_level(flavours, score, |_| Ok(true), code, rng, budget)
}
