use time::{Date, Month};

use crate::Error;

/// The day of the week, from 0 for Monday. Only `YYYY-MM-DD` is read, because the text seeds dice.
pub(super) fn weekday(text: &str) -> Result<u8, Error> {
    let date = read(text).ok_or_else(|| {
        Error::invalid("date", "That is no date in the calendar. Write one like 2027-03-01.")
    })?;
    Ok(date.weekday().number_days_from_monday())
}

fn read(text: &str) -> Option<Date> {
    let fits =
        |(byte, mark): (u8, u8)| if mark == b'-' { byte == mark } else { byte.is_ascii_digit() };
    if text.len() != 10 || !text.bytes().zip(*b"YYYY-MM-DD").all(fits) {
        return None;
    }
    let month = Month::try_from(text[5..7].parse::<u8>().ok()?).ok()?;
    Date::from_calendar_date(text[..4].parse().ok()?, month, text[8..].parse().ok()?).ok()
}
