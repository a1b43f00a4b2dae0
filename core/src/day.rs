//! The dates of daily levels. What is worked out here is frozen with them.

use time::{Date, Month};

use crate::reason::reason;
use crate::rng::SeededRng;
use crate::{Code, Error};

/// How often one day of the week can come round in 365 days.
const MOST_IN_A_YEAR: usize = 53;

/// A date, as its Julian day number. Day 0 was a Monday.
#[derive(Clone, Copy)]
pub(crate) struct Day(u32);

impl Day {
    /// Only `YYYY-MM-DD` is read, because the text may be a seed.
    pub(crate) fn read(text: &str) -> Result<Self, Error> {
        let day = date(text).and_then(|date| date.to_julian_day().try_into().ok());
        day.map(Self).ok_or_else(|| {
            Error::invalid("date", "That is no date in the calendar. Write one like 2027-03-01.")
                .because(reason!("no_such_date", "That is no date in the calendar."))
        })
    }

    /// From 0 for Monday.
    pub(crate) fn weekday(self) -> u8 {
        (self.0 % 7) as u8
    }

    /// This week's choice from a list of `count` that belongs to its day of the week. The code
    /// shuffles the list and the weeks go round it, so nothing comes again for `count` weeks.
    pub(crate) fn choose(self, count: usize, code: &Code, kind: &str) -> usize {
        debug_assert!(count >= MOST_IN_A_YEAR, "{count} would repeat within a year");
        let mut order: Vec<usize> = (0..count).collect();
        SeededRng::for_code(code, &format!("daily {kind} {}", self.weekday())).shuffle(&mut order);
        order[(self.0 / 7) as usize % count]
    }
}

fn date(text: &str) -> Option<Date> {
    let fits =
        |(byte, mark): (u8, u8)| if mark == b'-' { byte == mark } else { byte.is_ascii_digit() };
    if text.len() != 10 || !text.bytes().zip(*b"YYYY-MM-DD").all(fits) {
        return None;
    }
    let month = Month::try_from(text[5..7].parse::<u8>().ok()?).ok()?;
    Date::from_calendar_date(text[..4].parse().ok()?, month, text[8..].parse().ok()?).ok()
}
