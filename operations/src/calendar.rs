//! Today's date, which an operation never finds out by itself: whatever runs it brings a calendar.

use std::time::Duration;

use jiff::Timestamp;
use jiff::tz::TimeZoneDatabase;

/// Tells the date in any time zone.
pub trait Calendar {
    /// `None` if no zone has this IANA name, in any letter case.
    fn today(&self, time_zone: &str) -> Option<Today>;
}

/// The date in one time zone.
#[derive(Debug, PartialEq, Eq)]
pub struct Today {
    /// Written YYYY-MM-DD.
    pub date: String,
    /// How long it is sure to stay that date.
    pub time_left: Duration,
}

/// The machine's clock, with the time zones that are built into the program.
pub struct SystemCalendar;

impl Calendar for SystemCalendar {
    fn today(&self, time_zone: &str) -> Option<Today> {
        Timestamp::now().today(time_zone)
    }
}

/// A clock that stands still.
impl Calendar for Timestamp {
    fn today(&self, time_zone: &str) -> Option<Today> {
        let zone = TimeZoneDatabase::bundled().get(time_zone).ok()?;
        let now = (!zone.is_unknown()).then(|| self.to_zoned_datetime(zone))?;
        let next_day =
            now.date().tomorrow().ok()?.to_zoned_datetime(now.time_zone().clone()).ok()?;
        let time_left = now.duration_until(&next_day).try_into().unwrap_or_default();
        Some(Today { date: now.date().to_string(), time_left })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_lasts_until_the_next_begins_however_the_clocks_change() {
        for (now, zone, date, minutes_left) in [
            ("2027-03-01T23:59:00Z", "UTC", "2027-03-01", 1),
            ("2027-03-01T10:00:00Z", "pacific/kiritimati", "2027-03-02", 24 * 60),
            ("2027-03-01T10:00:00Z", "Pacific/Pago_Pago", "2027-02-28", 60),
            ("2027-03-01T18:00:00Z", "Asia/Kathmandu", "2027-03-01", 15),
            // Days of 23 and 25 hours, and the eve of a day that begins at 1 o'clock.
            ("2024-03-30T23:00:00Z", "Europe/Berlin", "2024-03-31", 23 * 60),
            ("2024-10-26T22:00:00Z", "Europe/Berlin", "2024-10-27", 25 * 60),
            ("2024-09-08T03:30:00Z", "America/Santiago", "2024-09-07", 30),
        ] {
            let today = Today { date: date.into(), time_left: Duration::from_mins(minutes_left) };
            assert_eq!(now.parse::<Timestamp>().unwrap().today(zone), Some(today), "{zone}");
        }
        for unknown in ["Mars/Olympus", "Etc/Unknown", "../UTC", ""] {
            assert_eq!(SystemCalendar.today(unknown), None, "{unknown}");
        }
    }
}
