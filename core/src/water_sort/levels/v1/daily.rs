//! A level for each date, growing harder from Monday to Sunday.

use time::{Date, Month};

use super::generate::stall_level;
use crate::dice::Dice;
use crate::water_sort::{Board, Details};
use crate::{Budget, Code, Error, Level};

/// The flavours and the aimed difficulty score, from Monday.
const WEEK: [(usize, u8); 7] = [(6, 15), (7, 27), (7, 39), (8, 51), (9, 63), (10, 75), (11, 87)];

/// The level for a date written `YYYY-MM-DD`, in the series that `code` names.
pub fn daily_level(
    code: &Code,
    date: &str,
    budget: &Budget,
) -> Result<Level<Board, Details>, Error> {
    let day = read_date(date).ok_or_else(|| {
        Error::invalid("date", "That is no date in the calendar. Write one like 2027-03-01.")
    })?;
    let (flavours, score) = WEEK[usize::from(day.weekday().number_days_from_monday())];
    let dice = Dice::for_code(code, &format!("daily {date}"));
    stall_level(flavours, score, |_| Ok(true), code, dice, budget)
}

/// Accepts one spelling of each date, because the text seeds the dice.
fn read_date(text: &str) -> Option<Date> {
    let fits =
        |(byte, mark): (u8, u8)| if mark == b'-' { byte == mark } else { byte.is_ascii_digit() };
    if text.len() != 10 || !text.bytes().zip(*b"YYYY-MM-DD").all(fits) {
        return None;
    }
    let month = Month::try_from(text[5..7].parse::<u8>().ok()?).ok()?;
    Date::from_calendar_date(text[..4].parse().ok()?, month, text[8..].parse().ok()?).ok()
}
